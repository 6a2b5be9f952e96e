//! A move as a player names it, and as a diagram shows it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Diagram};
use crate::text::typed;

/// In JSON and in a script, a cell or `[from, to]`. Moves sort by their cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "WrittenMove", into = "WrittenMove")]
pub struct Move {
    pub cell: Cell,
    /// The second cell, if the move has two.
    pub to: Option<Cell>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Move"))]
enum WrittenMove {
    Cell(Cell),
    Pair(Cell, Cell),
}

crate::text::typescript_as!(Move => WrittenMove);

impl From<WrittenMove> for Move {
    fn from(written: WrittenMove) -> Move {
        match written {
            WrittenMove::Cell(cell) => cell.into(),
            WrittenMove::Pair(cell, to) => Move { cell, to: Some(to) },
        }
    }
}

impl From<Move> for WrittenMove {
    fn from(Move { cell, to }: Move) -> WrittenMove {
        to.map_or(WrittenMove::Cell(cell), |to| WrittenMove::Pair(cell, to))
    }
}

impl From<Cell> for Move {
    #[inline]
    fn from(cell: Cell) -> Move {
        Move { cell, to: None }
    }
}

impl Move {
    #[inline]
    pub(super) fn map(self, change: impl Fn(Cell) -> Cell) -> Move {
        Move { cell: change(self.cell), to: self.to.map(change) }
    }

    /// A number that identifies the move. For a move of one cell, it is that cell's index.
    #[inline]
    pub fn key(self) -> u16 {
        u16::from_le_bytes([self.cell.0, self.to.map_or(0, |to| to.0 + 1)])
    }

    #[inline]
    pub fn from_key(key: u16) -> Move {
        let [cell, to] = key.to_le_bytes();
        Move { cell: Cell(cell), to: to.checked_sub(1).map(Cell) }
    }

    /// The numbers in a move as a person types it: `4`, `6 3`, `6-3`, `6→3` or `[6, 3]`.
    pub fn typed_numbers(text: &str) -> Option<Vec<i64>> {
        let text = typed(text);
        if let Ok(number) = text.parse() {
            return Some(vec![number]);
        }
        let words = text.split([' ', ',', '、', '-', 'ー', '>', '→', '[', ']']);
        let numbers = words.filter(|word| !word.is_empty()).map(|word| word.parse().ok());
        numbers.collect::<Option<Vec<i64>>>().filter(|numbers| (1..=2).contains(&numbers.len()))
    }

    /// `None` unless these are one or two cells of the board.
    pub fn of_numbers(numbers: &[i64], board: &Board) -> Option<Move> {
        match *numbers {
            [cell] => Some(board.cell(cell)?.into()),
            [cell, to] => Some(Move { cell: board.cell(cell)?, to: Some(board.cell(to)?) }),
            _ => None,
        }
    }
}

/// The move as a script writes it: `4` or `[6, 3]`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.to {
            None => self.cell.fmt(f),
            Some(to) => write!(f, "[{}, {to}]", self.cell),
        }
    }
}

/// A move, with the cells that a diagram marks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Route {
    #[serde(rename = "move")]
    pub played: Move,
    /// The cell that a stone leaves. `None` if the move places a new stone.
    pub from: Option<Cell>,
    /// The cell on which the stone lands. `None` if the move only removes a stone.
    pub to: Option<Cell>,
}

impl Route {
    /// Works out the route from the boards before and after the move. A move of one cell names
    /// either a stone that leaves or a cell to fill, and only the boards show which.
    pub fn between(before: Diagram, played: Move, after: &Board) -> Route {
        let is_own = |board: &Board, cell| board.stone(cell) == Some(before.to_move);
        let leaves = before.board.number(played.cell) != 0 && after.number(played.cell) == 0;
        let (from, to) = match played.to {
            Some(to) => (Some(played.cell), Some(to)),
            None if leaves => {
                let mut gained =
                    after.cells().filter(|&it| is_own(after, it) && !is_own(&before.board, it));
                (Some(played.cell), gained.next().filter(|_| gained.next().is_none()))
            }
            None => (None, Some(played.cell)),
        };
        Route { played, from, to }
    }

    /// Whether a person who typed these numbers may mean this move.
    pub fn fits(&self, numbers: &[i64]) -> bool {
        let is = |cell: Option<Cell>, number| cell.is_some_and(|it| i64::from(it.0) == number);
        match *numbers {
            [cell] => is(Some(self.played.cell), cell),
            [from, to] => is(self.from, from) && is(self.to, to),
            _ => false,
        }
    }
}

/// `2→3`, or a cell alone.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.from.zip(self.to) {
            Some((from, to)) => write!(f, "{from}→{to}"),
            None => self.played.cell.fmt(f),
        }
    }
}
