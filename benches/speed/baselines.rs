//! The baselines that are Rust: Rhai embedded the ordinary way, and a plain solver.

use std::collections::HashMap;

use rhai::{Array, Dynamic, Engine, Map, Scope};
use sakusen::numeron::Code;

use super::stock::similarity;

/// The stock embedding plays one secret in this many, since all would take minutes.
pub const SECRET_STRIDE: usize = 10;

/// Plays `scan.rhai` game by game, under Rhai's own limits.
pub fn stock_sweep() {
    let mut engine = Engine::new();
    engine
        .set_max_operations(100_000_000)
        .set_max_array_size(1_000_000)
        .set_max_string_size(1 << 20);
    engine.register_fn("sim", similarity);
    engine.register_fn("nums", || {
        Code::all().map(|it| Dynamic::from(it.number())).collect::<Array>()
    });
    let ast = engine.compile(include_str!("scripts/scan.rhai")).unwrap();
    for secret in Code::all().map(Code::number).skip(SECRET_STRIDE / 2).step_by(SECRET_STRIDE) {
        let (mut history, mut guess) = (Array::new(), -1);
        while guess != secret {
            guess =
                engine.call_fn(&mut Scope::new(), &ast, "make_guess", (history.clone(),)).unwrap();
            let entry = [("guess", guess), ("sim", similarity(guess, secret))];
            history
                .push(Map::from(entry.map(|(name, number)| (name.into(), number.into()))).into());
        }
    }
}

const WIDTH: usize = 10;
type Cells = [u8; 2 * WIDTH];

/// Solves width 10 by a search that is memoised in a standard `HashMap`, keyed by the cells.
pub fn plain_solve() {
    let start = std::array::from_fn(|cell| [1, 1, 1, 0, 0, 0, 0, 2, 2, 2][cell % WIDTH]);
    assert_eq!(value(start, 1, &mut HashMap::new()), 1000 - 71);
}

/// 1000 less the turns for a win, and the turns less 1000 for a loss.
fn value(cells: Cells, player: u8, memo: &mut HashMap<(Cells, u8), i16>) -> i16 {
    let (other, home, step) = if player == 1 { (2, 0, 1) } else { (1, WIDTH - 3, -1) };
    if (home..home + 3).all(|cell| cells[cell] == other && cells[cell + WIDTH] == other) {
        return -1000;
    }
    if let Some(&known) = memo.get(&(cells, player)) {
        return known;
    }
    let mut worst_for_them = None;
    for from in (0..2 * WIDTH).filter(|&cell| cells[cell] == player) {
        let ahead = (1..).map_while(|distance| from.checked_add_signed(distance * step));
        let to = ahead.take_while(|to| to / WIDTH == from / WIDTH).find(|&to| cells[to] != other);
        if let Some(to) = to.filter(|&to| cells[to] == 0) {
            let mut after = cells;
            after.swap(from, to);
            worst_for_them = Some(value(after, other, memo).min(worst_for_them.unwrap_or(1000)));
        }
    }
    let theirs = worst_for_them.unwrap_or_else(|| value(cells, other, memo));
    let ours = theirs.signum() - theirs;
    memo.insert((cells, player), ours);
    ours
}
