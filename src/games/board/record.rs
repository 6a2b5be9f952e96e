//! A board game written down. Side A is black.

use serde::{Deserialize, Serialize};

use super::{BoardGame, BoardRules, Line, Perspective};
use crate::games::Outcome;
use crate::games::record::GameRecord;
use crate::language::{Result, bail, ensure, messages};

/// The moves of a recorded game. Every board is stored too, so the game can be shown without its
/// rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardPlay {
    pub rules: BoardRules,
    pub perspective: Perspective,
    pub line: Line,
}

pub type BoardRecord = GameRecord<BoardPlay>;

messages! {
    enum RecordError in "record-" { Unfinished, WrongResult }
}

impl BoardPlay {
    pub fn new(game: &impl BoardGame, line: Line) -> BoardPlay {
        BoardPlay { rules: game.rules(), perspective: game.perspective(), line }
    }

    /// The same game with the colours swapped.
    pub fn swapped(self) -> BoardPlay {
        BoardPlay { line: self.line.swapped(self.perspective), ..self }
    }
}

impl BoardRecord {
    /// Fails unless the moves lead to the result.
    pub fn check(&self) -> Result<()> {
        let line = &self.play.line;
        let result = match line.result {
            Some(result) => result,
            None if self.forfeit.is_some() => Outcome::won_by(line.end.to_move.other().side()),
            None => bail!(RecordError::Unfinished),
        };
        ensure!(self.result == result, RecordError::WrongResult);
        Ok(())
    }
}
