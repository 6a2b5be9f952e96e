//! The parts of a replay that are the same for board games and Numeron.

use super::{Document, player_name};
use crate::games::record::GameRecord;
use crate::games::{Outcome, Side};
use crate::language::{Message, messages};

messages! {
    enum GameEnd in "ending-" {
        Forfeit { loser: Message, verdict: Message, reason: Message },
        Draw,
        Won { winner: Message },
    }
}

/// One turn, as a replay tells it.
pub struct ToldTurn {
    /// The side that was asked for a move. `None` for a pass.
    pub asked: Option<Side>,
    pub account: Document,
}

pub fn ending<Play>(record: &GameRecord<Play>) -> Message {
    let winner = if record.is_loss() { Side::B } else { Side::A };
    Message::from(match &record.forfeit {
        Some(forfeit) => GameEnd::Forfeit {
            loser: player_name(record.name(winner.other())),
            verdict: forfeit.verdict.into(),
            reason: forfeit.reason.clone(),
        },
        None if record.result == Outcome::Draw => GameEnd::Draw,
        None => GameEnd::Won { winner: player_name(record.name(winner)) },
    })
}
