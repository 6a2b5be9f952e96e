//! Small games, and assignments on them.

use crate::common::{Folder, project};
use crate::support::{HIGHEST, LOWEST, class};

/// Each side takes an empty cell. It has too many positions to solve, and every game is a draw.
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

/// The text with one part replaced, which must be there.
#[track_caller]
pub fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "`{old}` is not in:\n{text}");
    text.replacen(old, new, 1)
}

/// A test of `game.rhai` worth 10 points, with these keys.
pub fn test(keys: &str) -> String {
    format!("\n[[test]]\ngame = 'game.rhai'\npoints = 10\n{}\n", keys.replace("; ", "\n"))
}

/// A test of winning, moving first.
pub fn wins(opponent: &str, width: u8) -> String {
    test(&format!("opponent = '{opponent}'; width = {width}; seat = 'first'"))
}

/// A class of `low` and `high`, whose `a.toml` has these keys and tests, with these rules as
/// `game.rhai`.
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
