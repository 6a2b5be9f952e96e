//! A game of Jump written down. Side A is black.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Colour, Line, Position};
use crate::games::Outcome;
use crate::games::record::GameRecord;
use crate::language::{Result, bail, ensure, messages};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", rename = "jump")]
pub struct JumpPlay {
    pub start: Board,
    /// Both sides' cells, never mirrored. Passes are left out.
    pub moves: Vec<Cell>,
}

pub type JumpRecord = GameRecord<JumpPlay>;

messages! {
    enum JumpRecordError in "record-" { Unfinished, WrongResult }
}

impl JumpPlay {
    /// The same game with the colours swapped.
    pub fn mirrored(self) -> JumpPlay {
        let moves = self.moves.iter().map(|cell| cell.mirrored(self.start.width())).collect();
        JumpPlay { start: self.start.mirrored(), moves }
    }
}

impl JumpRecord {
    pub fn line(&self) -> Line {
        self.checked_line().expect("records are checked when they are made or read")
    }

    /// Whether best play would have won it for A.
    pub fn was_won_at_the_start(&self) -> bool {
        let start = Position::of(self.play.start, Colour::of(self.first));
        start.is_ok_and(|it| it.value().is_win() == (it.to_move() == Colour::Black))
    }

    fn checked_line(&self) -> Result<Line> {
        Line::new(Position::of(self.play.start, Colour::of(self.first))?, &self.play.moves)
    }

    /// Fails unless the moves are legal, and lead to the result.
    pub fn check(&self) -> Result<()> {
        let end = self.checked_line()?.end;
        let winner = match end.winner() {
            Some(colour) => colour,
            None if self.forfeit.is_some() => end.to_move().other(),
            None => bail!(JumpRecordError::Unfinished),
        };
        ensure!(self.result == Outcome::won_by(winner.side()), JumpRecordError::WrongResult);
        Ok(())
    }
}
