//! Small games, and assignments on them.

use crate::common::{Folder, project};
use crate::support::{HIGHEST, LOWEST, class};

/// The rules of a game in which the sides take turns to fill one of 36 cells. The game has too many
/// positions to solve, and always ends in a draw.
pub const TOO_LARGE: &str = r#"const TITLE = "Fill";
const WIDTHS = [6];
fn start_board(width) { let board = []; board.pad(36, 0); board }
fn legal_moves(board, width) { let cells = []; for i in 0..36 { if board[i] == 0 { cells.push(i); } } cells }
fn play(board, width, cell) {
    board[cell] = 1;
    board
}
fn result(board, width) { if !board.contains(0) { "draw" } }
"#;

/// The text of a game in `rules/`.
pub fn shipped(name: &str) -> String {
    std::fs::read_to_string(project(&format!("rules/{name}.rhai"))).unwrap()
}

/// Replaces the first `old` in `text` with `new`. Panics if `text` does not contain `old`.
#[track_caller]
pub fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "`{old}` is not in:\n{text}");
    text.replacen(old, new, 1)
}

/// The TOML of a test of `game.rhai` worth 10 points. `keys` holds its other lines, separated by a
/// semicolon and a space.
pub fn test(keys: &str) -> String {
    format!("\n[[test]]\ngame = 'game.rhai'\npoints = 10\n{}\n", keys.replace("; ", "\n"))
}

/// The TOML of a test that scores wins against `opponent`, with the student moving first.
pub fn wins(opponent: &str, width: u8) -> String {
    test(&format!("opponent = '{opponent}'; width = {width}; seat = 'first'"))
}

/// A folder with a class of two students, `low` and `high`, who play the lowest and the highest
/// move. `rules` is written to `game.rhai`, and `tests` is added to the assignment `a.toml`.
pub fn class_under(rules: &str, tests: &str) -> Folder {
    let assignment = format!("format = 1\nseed = 1\nlimits.jump_games = 20\n{tests}");
    let folder = class(&assignment, &[("low", LOWEST), ("high", HIGHEST)]);
    folder.write("game.rhai", rules);
    folder
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}
