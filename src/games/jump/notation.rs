//! A board as text: its written form, and its drawing.

use std::fmt;
use std::str::FromStr;

use super::{Board, Cell, Colour};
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
    pub(super) enum PositionFlaw in "position-" {
        NoSlash,
        WrongDigit { found: char },
        WrongLength { top: usize, bottom: usize },
        WrongStones { row: usize, black: u32, white: u32 },
        BothFinished,
    }

    enum Notation in "notation-" {
        Unreadable { flaw: Message },
        Drawing { drawing: String },
    }
}

impl PositionError {
    pub(super) fn new(flaw: PositionFlaw) -> PositionError {
        PositionError(Notation::Unreadable { flaw: flaw.into() }.into())
    }
}

impl From<PositionError> for Message {
    fn from(error: PositionError) -> Message {
        error.0
    }
}

impl Board {
    /// Four lines: the rows, between their cells' numbers.
    pub fn drawing(self) -> String {
        let row = |row: usize, draw: &dyn Fn(Cell) -> String| {
            let cells = self.cells().skip(row * self.width().cells()).take(self.width().cells());
            crate::text::joined(cells.map(|cell| format!("{:>2}", draw(cell))), " ")
        };
        let number = |cell: Cell| cell.to_string();
        let stone = |cell| match self.stone(cell) {
            None => ".".to_owned(),
            Some(Colour::Black) => "●".to_owned(),
            Some(Colour::White) => "○".to_owned(),
        };
        [row(0, &number), row(0, &stone), row(1, &stone), row(1, &number)].join("\n")
    }

    /// The drawing, in stones that line up in the terminals of the reader's language.
    pub fn picture(self) -> Message {
        Board::with_pictures(self.drawing())
    }

    /// Any text, with the drawings in it as [`Board::picture`] shows them.
    pub fn with_pictures(text: String) -> Message {
        Notation::Drawing { drawing: text }.into()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut text, width) = ([b'/'; 21], self.width().cells());
        for (cell, number) in self.numbers().enumerate() {
            text[cell + usize::from(cell >= width)] = b'0' + number;
        }
        f.write_str(str::from_utf8(&text[..=2 * width]).map_err(|_| fmt::Error)?)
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
            return Err(PositionError::new(PositionFlaw::NoSlash));
        };
        let (top, bottom) = (top.trim(), bottom.trim());
        let digits = [top, bottom].concat();
        if let Some(found) = digits.chars().find(|c| !('0'..='2').contains(c)) {
            return Err(PositionError::new(PositionFlaw::WrongDigit { found }));
        }
        let (top, bottom) = (top.len(), bottom.len());
        Board::from_numbers(digits.bytes().map(|digit| i64::from(digit - b'0')))
            .filter(|_| top == bottom)
            .ok_or_else(|| PositionError::new(PositionFlaw::WrongLength { top, bottom }))
    }
}

crate::text::stored_as_text!(Board);
