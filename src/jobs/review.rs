//! The review of a game of either kind.

use serde::{Deserialize, Serialize};

use super::record::{Play, Record};
use crate::games::Progress;
use crate::games::jump::review::{Judge, JumpReview};
use crate::games::numeron::review::{self as numeron, NumeronReview};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum GameReview {
    Jump(JumpReview),
    Numeron(NumeronReview),
}

/// Reviews side A's play. `judge` is kept for the next game.
pub fn review_game(record: Record, judge: &mut Option<Judge>, progress: Progress) -> GameReview {
    match record.play.clone() {
        Play::Jump(play) => {
            let record = record.map(|_| play);
            GameReview::Jump(Judge::of(&record, judge).review(record))
        }
        Play::Numeron(play) => GameReview::Numeron(numeron::review(record.map(|_| play), progress)),
    }
}
