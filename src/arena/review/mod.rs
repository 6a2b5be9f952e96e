//! Why games were lost.

mod jump_game;
mod jump_match;
mod numeron;

use serde::{Deserialize, Serialize};

use super::Progress;
use super::record::{Play, Record};
pub use jump_game::{Choice, Judge, JumpReview, Mistake};
pub use jump_match::{CostlyMove, MatchReview, SeatReview, review_match};
pub use numeron::NumeronReview;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum GameReview {
    Jump(JumpReview),
    Numeron(NumeronReview),
}

/// Reviews side A's play. `judge` is kept for the next game.
pub fn review_game(record: Record, judge: &mut Option<Judge>, progress: Progress) -> GameReview {
    match &record.play {
        Play::Jump { .. } => GameReview::Jump(Judge::of(&record, judge).review(record)),
        Play::Numeron { a_turns, .. } => GameReview::Numeron(NumeronReview {
            guesses: numeron::review(a_turns, progress),
            record,
        }),
    }
}

/// The heaviest first; equals stay in their order.
pub(super) fn by_weight<T>(items: impl IntoIterator<Item = (T, f64)>) -> Vec<(T, f64)> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort_by(|a, b| b.1.total_cmp(&a.1));
    items
}
