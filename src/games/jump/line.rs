//! A run of turns, passes included.

use serde::{Deserialize, Serialize};

use super::{Cell, Colour, Position};
use crate::language::{Result, ensure, messages};

messages! {
    enum LineError in "line-" {
        AfterTheEnd { number: usize },
        Illegal { number: usize, side: Colour, cell: usize, board: String },
    }
}

/// One turn of Jump.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ply {
    /// Before the turn.
    pub position: Position,
    /// `None` for a pass.
    pub from: Option<Cell>,
}

impl Ply {
    pub fn after(self) -> Position {
        self.from.map_or(self.position.passed(), |from| self.position.after(from))
    }

    /// The cells from which and to which the stone goes.
    pub fn route(self) -> Option<(Cell, Cell)> {
        self.from.map(|from| (from, self.position.landing(from)))
    }
}

/// A game of Jump whose moves are known to be legal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Line {
    pub plies: Vec<Ply>,
    pub end: Position,
}

impl Line {
    pub fn new(start: Position, moves: &[Cell]) -> Result<Line> {
        let mut line = Line { plies: Vec::new(), end: start };
        for (&cell, number) in moves.iter().zip(1..) {
            ensure!(line.end.winner().is_none(), LineError::AfterTheEnd { number });
            line.pass_if_blocked();
            let (side, board) = (line.end.to_move(), line.end.board());
            ensure!(
                line.end.moves().contains(cell),
                LineError::Illegal { number, side, cell: cell.index(), board: board.into() }
            );
            line.push(Some(cell));
        }
        line.pass_if_blocked();
        Ok(line)
    }

    /// Best play by both sides, to the end.
    pub fn best_from(start: Position) -> Line {
        let mut line = Line { plies: Vec::new(), end: start };
        while line.end.winner().is_none() {
            line.push(line.end.best_moves().next());
        }
        line
    }

    fn pass_if_blocked(&mut self) {
        if self.end.winner().is_none() && self.end.moves().is_empty() {
            self.push(None);
        }
    }

    fn push(&mut self, from: Option<Cell>) {
        let ply = Ply { position: self.end, from };
        self.plies.push(ply);
        self.end = ply.after();
    }
}
