//! A person's game of Jump, as black.

use super::{PlayOpponent, PlayProblem};
use crate::app::App;
use crate::games::chance::Stream;
use crate::games::jump::{Board, Cell, Colour, JumpPlay, Position};
use crate::games::{Failure, Outcome, Side};
use crate::jobs::record::Record;
use crate::jobs::turns::{AskMove, Reply};
use crate::language::{Message, ensure, messages};

messages! {
    enum MoveProblem in "app-play-" { CannotMove { cell: i64, cause: Message } }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JumpTurn {
    Person,
    Opponent,
    /// This colour has no move.
    Pass(Colour),
    Over,
}

pub struct JumpTable {
    rival: PlayOpponent,
    start: Position,
    position: Position,
    moves: Vec<Cell>,
    /// Before each of the person's moves. With the stream, undoing cannot fish for another reply.
    checkpoints: Vec<(Position, usize, Stream)>,
    /// The opponent's turns so far, each with its stream before it.
    asked: Vec<(Position, Stream)>,
}

impl JumpTable {
    pub(super) fn new(rival: PlayOpponent, first: Side, board: Board) -> JumpTable {
        let start = Position::of(board, Colour::of(first)).expect("the board was checked");
        JumpTable {
            rival,
            start,
            position: start,
            moves: Vec::new(),
            checkpoints: Vec::new(),
            asked: Vec::new(),
        }
    }

    pub fn opponent(&self) -> &str {
        self.rival.player.name()
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn turn(&self) -> JumpTurn {
        match self.position.to_move() {
            _ if self.position.winner().is_some() || self.rival.forfeit.is_some() => JumpTurn::Over,
            colour if self.position.moves().is_empty() => JumpTurn::Pass(colour),
            Colour::Black => JumpTurn::Person,
            Colour::White => JumpTurn::Opponent,
        }
    }

    pub fn pass(&mut self) -> Result<(), Failure> {
        ensure!(matches!(self.turn(), JumpTurn::Pass(_)), PlayProblem::OutOfTurn);
        self.position = self.position.passed();
        Ok(())
    }

    /// Moves the person's stone from the cell with this number, or says why it cannot move.
    pub fn person_moves(&mut self, number: i64) -> Result<(), Failure> {
        ensure!(self.turn() == JumpTurn::Person, PlayProblem::OutOfTurn);
        let (board, movable) = (self.position.board(), self.position.moves());
        let from = board.cell(number).filter(|&cell| movable.contains(cell)).ok_or_else(|| {
            MoveProblem::CannotMove { cell: number, cause: board.obstacle_for_black(number).into() }
        })?;
        self.checkpoints.push((self.position, self.moves.len(), self.rival.stream));
        self.advance(from);
        Ok(())
    }

    pub fn opponent_moves(&mut self, app: &mut App) -> Result<Reply<Cell>, Failure> {
        ensure!(self.turn() == JumpTurn::Opponent, PlayProblem::OutOfTurn);
        let (position, earlier, before) = (self.position, self.asked.clone(), self.rival.stream);
        let reply = self.rival.consult(app, |player, stream| AskMove {
            player,
            position,
            stream,
            earlier,
        })?;
        self.asked.push((position, before));
        if let Ok(from) = reply.choice {
            self.advance(from);
        }
        Ok(reply)
    }

    /// Takes back the person's last move and all since. False if they have made none.
    pub fn undo(&mut self) -> bool {
        let Some((position, moves, stream)) = self.checkpoints.pop() else { return false };
        (self.position, self.rival.stream, self.rival.forfeit) = (position, stream, None);
        self.moves.truncate(moves);
        self.asked.retain(|(asked, _)| asked.stage() < position.stage());
        true
    }

    /// `None` until the game is over.
    pub fn record(&self) -> Option<Record> {
        let play = JumpPlay { start: self.start.board(), moves: self.moves.clone() };
        let outcome = Outcome::won_by(self.position.winner().map_or(Side::A, Colour::side));
        let record = self.rival.record(self.start.to_move().side(), play.into(), outcome);
        (self.turn() == JumpTurn::Over).then_some(record)
    }

    fn advance(&mut self, from: Cell) {
        self.moves.push(from);
        self.position = self.position.after(from);
    }
}
