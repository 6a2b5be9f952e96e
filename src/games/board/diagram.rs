//! A board and a position as plain data, in any game.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Cell, Colour, Move, Width};

pub const MAX_CELLS: usize = 100;
const CELLS_IN_A_WORD: usize = 32;
/// The lower bit of every cell in a word.
const LOW_BITS: u64 = u64::MAX / 3;

/// Rows of cells. Each holds 0 (empty), 1 (black), 2 (white) or 3 (nobody's).
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Board {
    /// Two bits for each cell.
    words: [u64; MAX_CELLS.div_ceil(CELLS_IN_A_WORD)],
    length: u8,
    width: Width,
}

/// How the board is rearranged to give white's view of it. The colours are always swapped too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Perspective {
    Same,
    /// Each row is reversed.
    Mirrored,
    /// The rows are in reverse order.
    Flipped,
}

/// A board, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Diagram {
    pub board: Board,
    pub to_move: Colour,
}

impl Board {
    /// `None` unless the numbers are 0 to 3, and make whole rows of at most [`MAX_CELLS`] in all.
    #[inline]
    pub fn from_numbers(
        mut numbers: impl ExactSizeIterator<Item = i64>,
        width: Width,
    ) -> Option<Board> {
        let length = numbers.len();
        ((1..=MAX_CELLS).contains(&length) && length.is_multiple_of(width.cells())).then_some(())?;
        let (mut words, mut all) = ([0; _], 0);
        for word in &mut words[..length.div_ceil(CELLS_IN_A_WORD)] {
            *word = (0..u64::BITS).step_by(2).zip(&mut numbers).fold(0, |word, (shift, number)| {
                all |= number;
                word | (number as u64 & 3) << shift
            });
        }
        (all & !3 == 0).then_some(Board { words, length: length as u8, width })
    }

    pub fn width(&self) -> Width {
        self.width
    }

    pub fn cell_count(&self) -> usize {
        self.length.into()
    }

    pub fn rows(&self) -> usize {
        self.cell_count() / self.width.cells()
    }

    pub fn has_the_size_of(&self, other: &Board) -> bool {
        (self.length, self.width) == (other.length, other.width)
    }

    /// The cell with this number, if it is on the board.
    #[inline]
    pub fn cell(&self, number: i64) -> Option<Cell> {
        (0..i64::from(self.length)).contains(&number).then_some(Cell(number as u8))
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + use<> {
        (0..self.length).map(Cell)
    }

    /// What a cell holds, from 0 to 3.
    #[inline]
    pub fn number(&self, cell: Cell) -> u8 {
        let index = cell.index();
        (self.words[index / CELLS_IN_A_WORD] >> (index % CELLS_IN_A_WORD * 2)) as u8 & 3
    }

    #[inline]
    pub fn numbers(&self) -> impl ExactSizeIterator<Item = u8> {
        let mut rest = 0;
        (0..self.cell_count()).map(move |index| {
            let is_first = index % CELLS_IN_A_WORD == 0;
            rest = if is_first { self.words[index / CELLS_IN_A_WORD] } else { rest >> 2 };
            rest as u8 & 3
        })
    }

    pub fn stone(&self, cell: Cell) -> Option<Colour> {
        Colour::from_number(self.number(cell).into())
    }

    /// The cells packed two bits each, in as few 64-bit words as will hold them.
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words[..self.cell_count().div_ceil(CELLS_IN_A_WORD)]
    }

    /// A board of the same size as this one, with its cells taken from packed
    /// [`words`](Self::words).
    #[inline]
    pub fn with_words(&self, words: &[u64]) -> Board {
        Board { words: std::array::from_fn(|at| words.get(at).copied().unwrap_or(0)), ..*self }
    }

    /// The board as the other player sees it.
    #[inline]
    pub fn other_view(&self, perspective: Perspective) -> Board {
        let mut words = self.words;
        if perspective != Perspective::Same {
            words = [0; _];
            let (width, rows) = (self.width.cells(), self.rows());
            for row in 0..rows {
                for column in 0..width {
                    let to = match perspective {
                        Perspective::Flipped => (rows - 1 - row) * width + column,
                        _ => row * width + width - 1 - column,
                    };
                    let number = u64::from(self.number(Cell((row * width + column) as u8)));
                    words[to / CELLS_IN_A_WORD] |= number << (to % CELLS_IN_A_WORD * 2);
                }
            }
        }
        // Swapping a cell's two bits swaps 1 and 2, and leaves 0 and 3.
        let words = words.map(|word| (word & LOW_BITS) << 1 | word >> 1 & LOW_BITS);
        Board { words, ..*self }
    }

    /// The same move in the cell numbers of the other player's view of the board.
    #[inline]
    pub fn other_view_of(&self, played: Move, perspective: Perspective) -> Move {
        let width = self.width.0;
        played.map(|Cell(index)| {
            Cell(match perspective {
                Perspective::Same => index,
                Perspective::Mirrored => index - index % width + (width - 1 - index % width),
                Perspective::Flipped => {
                    self.length - width - (index - index % width) + index % width
                }
            })
        })
    }
}

/// Boards of one size are ordered by their black stones and then by their white stones, each read
/// as a binary number with one bit for each cell.
impl Ord for Board {
    fn cmp(&self, other: &Board) -> Ordering {
        let key = |board: &Board| {
            let [a, b, c, d] = board.words;
            let bits = |shift: u32| [d, c, b, a].map(|word| word >> shift & LOW_BITS);
            (board.width, board.length, bits(0), bits(1))
        };
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Board {
    fn partial_cmp(&self, other: &Board) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Diagram {
    /// The same game with the colours swapped.
    pub fn swapped(self, perspective: Perspective) -> Diagram {
        Diagram { board: self.board.other_view(perspective), to_move: self.to_move.other() }
    }

    /// The board as the player to move sees it.
    pub fn movers_view(self, perspective: Perspective) -> Board {
        match self.to_move {
            Colour::Black => self.board,
            Colour::White => self.board.other_view(perspective),
        }
    }
}
