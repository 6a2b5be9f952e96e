//! Jump's widths, and sets of cells as bit masks.

use std::fmt;
use std::hint::select_unpredictable;

use serde::{Deserialize, Serialize};

use crate::games::board::{Cell, Move, MoveSet};

/// The number of cells in a row.
///
/// ```
/// assert_eq!(sakusen::jump::Width::Ten.to_string(), "10");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Width {
    /// 2×9.
    Nine = 9,
    /// 2×10.
    Ten = 10,
}

impl Width {
    pub(crate) const ALL: [Width; 2] = [Width::Nine, Width::Ten];

    /// 9 or 10.
    ///
    /// ```
    /// assert_eq!(sakusen::jump::Width::Nine.cells(), 9);
    /// ```
    pub fn cells(self) -> usize {
        self as usize
    }

    pub(crate) fn of(cells: impl TryInto<usize>) -> Option<Width> {
        let cells = cells.try_into().ok()?;
        Width::ALL.into_iter().find(|width| width.cells() == cells)
    }

    /// This width's place in [`Width::ALL`].
    pub(crate) fn index(self) -> usize {
        self.cells() - 9
    }

    /// The width that is stored in the lowest bits of a `Board::key` or a `Cells::key`.
    #[inline]
    pub(super) fn from_key(key: u64) -> Width {
        if key & 1 == 1 { Width::Nine } else { Width::Ten }
    }
}

impl From<Width> for u8 {
    fn from(width: Width) -> u8 {
        width as u8
    }
}

impl TryFrom<u8> for Width {
    type Error = &'static str;

    fn try_from(cells: u8) -> Result<Width, Self::Error> {
        Width::of(cells).ok_or("the width is 9 or 10")
    }
}

impl fmt::Display for Width {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cells().fmt(f)
    }
}

/// The index of the second row's first bit. The unused bits between the rows stop a move at the
/// edge of the board.
pub(super) const SECOND_ROW: u32 = 16;

/// A set of cells. Iterating gives each cell in ascending order, as the `Move` of the stone on that
/// cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells {
    pub(super) bits: u32,
    pub(super) width: Width,
}

impl Cells {
    /// A number that no other set has.
    #[inline]
    pub(crate) fn key(self) -> u64 {
        u64::from(self.bits) << 32 | self.width as u64
    }

    /// The set whose [`Cells::key`] this is.
    #[inline]
    pub(crate) fn from_key(key: u64) -> Cells {
        Cells { bits: (key >> 32) as u32, width: Width::from_key(key) }
    }

    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> {
        self.map(|played| played.cell)
    }

    /// As [`MoveSet::best_by`], but with no branch that depends on `measure`. The processor can
    /// then overlap several slow reads from a large table.
    #[inline]
    pub(super) fn with_the_most(self, measure: impl Fn(Cell) -> u8) -> Cells {
        let (mut rest, mut bits, mut most) = (self.bits, 0, 0);
        while rest != 0 {
            let (lowest, amount) = (rest & rest.wrapping_neg(), measure(cell_at(rest, self.width)));
            bits = select_unpredictable(amount > most, 0, bits)
                | select_unpredictable(amount >= most, lowest, 0);
            (rest, most) = (rest ^ lowest, most.max(amount));
        }
        Cells { bits, ..self }
    }

    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    pub fn has(self, cell: Cell) -> bool {
        cell.index() < 2 * self.width.cells() && self.bits & bit(cell, self.width) != 0
    }
}

impl MoveSet for Cells {
    #[inline]
    fn contains(&self, played: Move) -> bool {
        played.to.is_none() && self.has(played.cell)
    }

    /// The set must have at most six cells, as the moves of a real game do.
    #[inline]
    fn pick(self, choose: impl FnOnce(usize) -> usize) -> Move {
        // Always take the same number of steps. A loop that stopped at a random index would be
        // mispredicted.
        let (mut rest, mut count) = ([self.bits; 6], 1);
        for place in 1..rest.len() {
            rest[place] = rest[place - 1] & rest[place - 1].wrapping_sub(1);
            count += usize::from(rest[place] != 0);
        }
        cell_at(rest[choose(count)], self.width).into()
    }

    #[inline]
    fn best_by<K: Ord>(self, key: impl Fn(Move) -> K) -> Cells {
        let (mut bits, mut best) = (0, None);
        for played @ Move { cell, .. } in self {
            let key = Some(key(played));
            if key > best {
                (bits, best) = (bit(cell, self.width), key);
            } else if key == best {
                bits |= bit(cell, self.width);
            }
        }
        Cells { bits, ..self }
    }
}

impl Iterator for Cells {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let lowest = (self.bits != 0).then(|| cell_at(self.bits, self.width).into());
        self.bits &= self.bits.wrapping_sub(1);
        lowest
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.bits.count_ones() as usize;
        (count, Some(count))
    }
}

impl DoubleEndedIterator for Cells {
    fn next_back(&mut self) -> Option<Move> {
        let highest = 1 << self.bits.checked_ilog2()?;
        self.bits ^= highest;
        Some(cell_at(highest, self.width).into())
    }
}

impl ExactSizeIterator for Cells {}

#[inline]
pub(super) fn bit(cell: Cell, width: Width) -> u32 {
    let (cell, width) = (u32::from(cell.0), width as u32);
    1 << if cell < width { cell } else { cell - width + SECOND_ROW }
}

#[inline]
pub(super) fn cell_at(bits: u32, width: Width) -> Cell {
    let bit = bits.trailing_zeros();
    Cell((bit % SECOND_ROW + bit / SECOND_ROW * width as u32) as u8)
}

/// The number that `cell` has in the other side's mirrored view of the board.
#[inline]
pub fn mirrored(cell: Cell, width: Width) -> Cell {
    let row_start = if cell.0 < width as u8 { 0 } else { width as u8 };
    Cell(2 * row_start + width as u8 - 1 - cell.0)
}
