//! A quick lower estimate of the number of positions in a game, from how seldom random games reach
//! the same position.
//!
//! If random games hardly ever come to the same position twice, there must be very many positions.
//! Chao's estimator turns the numbers of positions seen once and twice into a lower bound on the
//! total. It is applied to each turn separately, since early positions repeat in any game.

use rustc_hash::FxHashMap;

use super::table::MAX_POSITIONS;
use super::unsolved::UnsolvedRules;
use crate::games::board::{Board, BoardGame, Colour, Diagram, Opponent};
use crate::games::chance::Stream;

const FIRST_GAMES: usize = 32;
const MOST_GAMES: usize = 8192;
/// More games are played only while each doubling of their number multiplies the estimate by more
/// than this. The factor is 4 while no position repeats, and much less once the estimate is near
/// the truth.
const GROWTH_TO_GO_ON: f64 = 2.4;
/// The estimate must be this many times the limit before a game is called too large. It has random
/// error, and a game within the limit must never be refused.
const MARGIN: f64 = 2.0;

/// The estimated number of positions, if it is clearly more than [`MAX_POSITIONS`]. The seed is
/// fixed, so it is the same on every run.
pub fn clear_excess(game: &UnsolvedRules, root: Board) -> Option<u64> {
    let start = game.position(Diagram { board: root, to_move: Colour::Black });
    // For each board, the first turn at which it was seen, and how often it was seen.
    let mut seen: FxHashMap<Board, (usize, u32)> = FxHashMap::default();
    let (mut stream, mut played, mut last_estimate) = (Stream::default(), 0, 0.0);
    while played < MOST_GAMES {
        let games = played.max(FIRST_GAMES);
        for _ in 0..games {
            let mut turn = start.clone();
            while game.result(&turn).is_none() {
                seen.entry(turn.view).or_insert((game.stage(&turn), 0)).1 += 1;
                let can_move = game.moves(&turn).len() > 0;
                let next = can_move.then(|| Opponent::Random.choose(game, &turn, &mut stream));
                turn = game.after(&turn, next);
            }
        }
        played += games;
        let estimate = chao(seen.values().copied());
        if estimate > MARGIN * MAX_POSITIONS as f64 {
            return Some(estimate as u64);
        }
        if estimate <= GROWTH_TO_GO_ON * last_estimate {
            break;
        }
        last_estimate = estimate;
    }
    None
}

/// Chao's estimate of the number of positions. Each item is one position that was seen: its turn,
/// and how often it was seen.
fn chao(positions: impl ExactSizeIterator<Item = (usize, u32)>) -> f64 {
    let (count, mut by_turn) = (positions.len(), Vec::<[f64; 2]>::new());
    for (turn, times) in positions.filter(|&(_, times)| times <= 2) {
        by_turn.resize(by_turn.len().max(turn + 1), [0.0; 2]);
        by_turn[turn][times as usize - 1] += 1.0;
    }
    let unseen = by_turn.iter().map(|[once, twice]| once * (once - 1.0) / (2.0 * (twice + 1.0)));
    count as f64 + unseen.sum::<f64>()
}
