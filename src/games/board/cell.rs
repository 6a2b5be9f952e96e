//! The basic types of every board game: colours, cells and widths.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::games::Side;
use crate::language::{Message, messages};

/// The number of cells in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Width(pub u8);

impl Width {
    pub fn cells(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Width {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The colour of a stone, or of the player who owns it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
///
/// ```
/// assert_eq!(sakusen::jump::Colour::White.to_string(), "white");
/// ```
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Colour {
    /// Player 1, who moves right in Jump.
    Black,
    /// Player 2, who moves left in Jump.
    White,
}

impl Colour {
    /// Side A is black.
    pub(crate) fn of(side: Side) -> Colour {
        if side == Side::A { Colour::Black } else { Colour::White }
    }

    pub(crate) fn side(self) -> Side {
        if self == Colour::Black { Side::A } else { Side::B }
    }

    pub(crate) fn other(self) -> Colour {
        match self {
            Colour::Black => Colour::White,
            Colour::White => Colour::Black,
        }
    }

    /// What a cell with this side's stone holds: 1 or 2.
    pub(crate) fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) fn from_number(number: i64) -> Option<Colour> {
        match number {
            1 => Some(Colour::Black),
            2 => Some(Colour::White),
            _ => None,
        }
    }
}

messages! {
    enum ColourName in "colour-" { Black, White }
}

impl From<Colour> for Message {
    fn from(colour: Colour) -> Message {
        if colour == Colour::Black { ColourName::Black } else { ColourName::White }.into()
    }
}

/// A cell's number, counted row by row from the top left.
///
/// ```
/// # use sakusen::jump::*;
/// let start = Position::start(Width::Nine, Colour::Black);
/// assert_eq!(start.solved_moves()[1].from.to_string(), "11");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(pub(in crate::games) u8);

impl Cell {
    /// Its index in a board.
    ///
    /// ```
    /// # use sakusen::jump::*;
    /// let start = Position::start(Width::Nine, Colour::Black);
    /// assert_eq!(start.solved_moves()[0].from.index(), 2);
    /// ```
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
