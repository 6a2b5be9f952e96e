//! The written form of Jump's boards.

use std::fmt;
use std::str::FromStr;

use super::board::Board;
use crate::language::{Message, messages};

/// Why some text is not a position.
///
/// ```
/// use sakusen::jump::{Colour, Position};
///
/// let error = Position::parse("111000222", Colour::Black).unwrap_err();
/// assert!(error.to_string().contains("no `/`"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PositionError(Message);

messages! {
    pub(super) enum PositionProblem in "position-" {
        NoSlash,
        WrongDigit { found: char },
        WrongLength { top: usize, bottom: usize },
        WrongStones { row: usize, black: u32, white: u32 },
        BothFinished,
    }

    enum Notation in "notation-" {
        Unreadable { flaw: Message },
    }
}

impl PositionError {
    pub(super) fn new(flaw: PositionProblem) -> PositionError {
        PositionError(Notation::Unreadable { flaw: flaw.into() }.into())
    }
}

impl From<PositionError> for Message {
    fn from(error: PositionError) -> Message {
        error.0
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.plain().fmt(f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Board {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Board, PositionError> {
        let text = crate::text::typed(text);
        let Some((top, bottom)) = text.split_once('/') else {
            return Err(PositionError::new(PositionProblem::NoSlash));
        };
        let (top, bottom) = (top.trim(), bottom.trim());
        let digits = [top, bottom].concat();
        if let Some(found) = digits.chars().find(|c| !('0'..='2').contains(c)) {
            return Err(PositionError::new(PositionProblem::WrongDigit { found }));
        }
        let (top, bottom) = (top.len(), bottom.len());
        Board::from_numbers(digits.bytes().map(|digit| i64::from(digit - b'0')))
            .filter(|_| top == bottom)
            .ok_or_else(|| PositionError::new(PositionProblem::WrongLength { top, bottom }))
    }
}

crate::text::stored_as_text!(Board);
