//! A board as text: its written form, and its drawing.

use std::fmt;
use std::str::FromStr;

use super::{Board, Cell, MAX_CELLS, Width};
use crate::language::{Message, bail, ensure, messages};
use crate::text::{joined, typed};

messages! {
    enum NotationError in "board-" {
        WrongDigit { found: char },
        UnevenRows,
        TooLarge { limit: usize },
    }
    enum Notation in "notation-" { Drawing { drawing: String } }
}

impl Board {
    /// The board as lines of text. The cells' numbers go above a single row, above and below two
    /// rows, and to the right of three or more.
    pub fn drawing(&self) -> String {
        let row = |row: usize, draw: &dyn Fn(Cell) -> String| {
            let cells = self.cells().skip(row * self.width().cells()).take(self.width().cells());
            joined(cells.map(|cell| format!("{:>2}", draw(cell))), " ")
        };
        let number = |cell: Cell| cell.to_string();
        let stone = |cell| [".", "●", "○", "#"][usize::from(self.number(cell))].to_owned();
        match self.rows() {
            1 => [row(0, &number), row(0, &stone)].join("\n"),
            2 => [row(0, &number), row(0, &stone), row(1, &stone), row(1, &number)].join("\n"),
            rows => joined(
                (0..rows).map(|at| format!("{}  | {}", row(at, &stone), row(at, &number))),
                "\n",
            ),
        }
    }

    /// The drawing as a message. In Japanese the stones are replaced by kanji, which line up in
    /// every terminal.
    pub fn picture(&self) -> Message {
        Board::with_pictures(self.drawing())
    }

    /// Turns text that contains drawings into a message, which shows them as [`Board::picture`]
    /// does.
    pub fn with_pictures(text: String) -> Message {
        Notation::Drawing { drawing: text }.into()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::with_capacity(2 * self.cell_count());
        for (index, number) in self.numbers().enumerate() {
            text.extend((index > 0 && index.is_multiple_of(self.width().cells())).then_some('/'));
            text.push(char::from(b'0' + number));
        }
        f.write_str(&text)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Board {
    type Err = Message;

    /// Reads rows of digits, joined by `/`.
    fn from_str(text: &str) -> Result<Board, Message> {
        let text = typed(text);
        let rows: Vec<&str> = text.split('/').map(str::trim).collect();
        let digits = rows.concat();
        if let Some(found) = digits.chars().find(|it| !('0'..='3').contains(it)) {
            bail!(NotationError::WrongDigit { found });
        }
        ensure!(digits.len() <= MAX_CELLS, NotationError::TooLarge { limit: MAX_CELLS });
        let numbers = digits.bytes().map(|digit| i64::from(digit - b'0'));
        Board::from_numbers(numbers, Width(rows[0].len() as u8))
            .filter(|_| rows.iter().all(|row| row.len() == rows[0].len()))
            .ok_or_else(|| NotationError::UnevenRows.into())
    }
}

crate::text::stored_as_text!(Board);
