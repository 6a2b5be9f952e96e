//! A game of Numeron written down: a duel, or a search for one secret.

use serde::{Deserialize, Serialize};

use super::{Answer, Code, MAX_GUESSES, Turn};
use crate::games::record::GameRecord;
use crate::language::{Result, bail, ensure, messages};

/// Side B's name in a game in which only A guesses.
pub const NO_OPPONENT: &str = "the secret";

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(tag = "game", rename = "numeron")]
pub struct NumeronPlay {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub a_secret: Option<Code>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub b_secret: Option<Code>,
    /// A's guesses at B's secret.
    pub a_turns: Vec<Turn>,
    pub b_turns: Vec<Turn>,
}

pub type NumeronRecord = GameRecord<NumeronPlay>;

messages! {
    enum NumeronRecordError in "record-" {
        TooManyGuesses { limit: usize },
        GuessesAfterTheHit,
        WrongAnswer { guess: String },
    }
}

impl NumeronPlay {
    pub fn swapped(self) -> NumeronPlay {
        let NumeronPlay { a_secret, b_secret, a_turns, b_turns } = self;
        NumeronPlay { a_secret: b_secret, b_secret: a_secret, a_turns: b_turns, b_turns: a_turns }
    }

    /// Fails unless both sides' turns are those of a real game.
    pub fn check(&self) -> Result<()> {
        for (turns, secret) in [(&self.a_turns, self.b_secret), (&self.b_turns, self.a_secret)] {
            let limit = MAX_GUESSES;
            ensure!(turns.len() <= limit, NumeronRecordError::TooManyGuesses { limit });
            let early = turns.iter().rev().skip(1).any(|turn| turn.answer == Answer::SOLVED);
            ensure!(!early, NumeronRecordError::GuessesAfterTheHit);
            if let Some(wrong) = turns.iter().find(|turn| secret.is_some_and(|it| !turn.allows(it)))
            {
                bail!(NumeronRecordError::WrongAnswer { guess: wrong.guess.into() });
            }
        }
        Ok(())
    }
}
