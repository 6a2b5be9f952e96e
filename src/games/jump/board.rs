//! Stones on two rows, and how they move.

use serde::{Deserialize, Serialize};

use super::cell::{Cells, SECOND_ROW, Width, bit, cell_at};
use crate::games::board::{self, Cell, Colour};

const BOTH_ROWS: u32 = 1 | 1 << SECOND_ROW;

/// Indexed by one colour's stones in one row, as a bit mask: the sum of their columns, and their
/// number.
static COLUMNS: [(u8, u8); 1024] = {
    let (mut table, mut row) = ([(0, 0); 1024], 1_usize);
    while row < table.len() {
        let (sum, count) = table[row & (row - 1)];
        table[row] = (sum + row.trailing_zeros() as u8, count + 1);
        row += 1;
    }
    table
};

/// Two tables: every bit mask of three stones in a row, in ascending order; and, indexed by such a
/// mask, its index in the first table.
static TRIPLES: ([u16; 128], [u8; 1024]) = {
    let (mut triples, mut places, mut row, mut count) = ([0; 128], [0; 1024], 0_usize, 0);
    while row < places.len() {
        if row.count_ones() == 3 {
            (triples[count], places[row]) = (row as u16, count as u8);
            count += 1;
        }
        row += 1;
    }
    (triples, places)
};

/// A 7-bit number that identifies a row's bit mask of three stones.
#[inline]
pub(super) fn triple_number(row: u16) -> u32 {
    TRIPLES.1[usize::from(row) % 1024].into()
}

/// Any arrangement of stones, since scripts may build their own boards. A `Position` holds a board
/// that is valid in a real game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Board {
    stones: [u32; 2],
    width: Width,
}

impl Board {
    pub fn start(width: Width) -> Board {
        Board { stones: [Colour::White, Colour::Black].map(|side| goal(side, width)), width }
    }

    /// The board whose cells hold these numbers, if they make one.
    #[inline]
    pub fn from_numbers(numbers: impl ExactSizeIterator<Item = i64>) -> Option<Board> {
        let width = Width::of(numbers.len() / 2).filter(|_| numbers.len().is_multiple_of(2))?;
        let (mut black, mut white, mut all) = (0, 0, 0);
        for (cell, number) in numbers.enumerate() {
            black |= (number as u32 & 1) << cell;
            white |= (number as u32 >> 1 & 1) << cell;
            all |= number;
        }
        let row = (1 << width.cells()) - 1;
        let stones = [black, white].map(|bits| bits & row | bits >> width.cells() << SECOND_ROW);
        (all & !3 == 0 && black & white == 0).then_some(Board { stones, width })
    }

    pub fn of_plain(board: &board::Board) -> Option<Board> {
        Board::from_numbers(board.numbers().map(i64::from)).filter(|_| board.rows() == 2)
    }

    /// Converts to the general board type, in which all games' boards are stored and shown.
    pub fn plain(self) -> board::Board {
        let plain = board::Board::from_numbers(
            self.numbers().map(i64::from),
            board::Width(self.width as u8),
        );
        plain.expect("two rows of stones are a board")
    }

    /// A board with stones in the first row only. `stones` holds black's and white's bit masks.
    pub(super) fn from_row(stones: [u16; 2], width: Width) -> Board {
        Board { stones: stones.map(u32::from), width }
    }

    /// Black's and white's stones in one row, as bit masks.
    #[inline]
    pub(super) fn row(self, row: u32) -> [u16; 2] {
        let ([black, white], shift) = (self.stones, row * SECOND_ROW);
        [(black >> shift) as u16, (white >> shift) as u16]
    }

    pub(super) fn with_rows_swapped(self) -> Board {
        Board { stones: self.stones.map(|bits| bits.rotate_left(SECOND_ROW)), ..self }
    }

    pub fn width(self) -> Width {
        self.width
    }

    /// The cell with this number, if it is on the board.
    #[inline]
    pub fn cell(self, number: i64) -> Option<Cell> {
        (0..2 * self.width as i64).contains(&number).then_some(Cell(number as u8))
    }

    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> {
        (0..2 * self.width as u8).map(Cell)
    }

    /// What each cell holds: 0, 1 or 2.
    #[inline]
    pub fn numbers(self) -> impl ExactSizeIterator<Item = u8> {
        self.cells().map(move |cell| self.stone(cell).map_or(0, Colour::number))
    }

    #[inline]
    pub fn stone(self, cell: Cell) -> Option<Colour> {
        let bit = bit(cell, self.width);
        [Colour::Black, Colour::White].into_iter().find(|&side| self.of(side) & bit != 0)
    }

    /// One side's stones, as a bit mask. It avoids indexing `stones` by the side, which would force
    /// the board out of registers and into memory on every move.
    #[inline]
    fn of(self, side: Colour) -> u32 {
        let [black, white] = self.stones;
        if side == Colour::Black { black } else { white }
    }

    #[inline]
    fn empty(self) -> u32 {
        (((1 << self.width.cells()) - 1) * BOTH_ROWS) & !(self.stones[0] | self.stones[1])
    }

    #[inline]
    pub fn movable(self, side: Colour) -> Cells {
        let (own, enemy) = (self.of(side), self.of(side.other()));
        let turn = if side == Colour::Black { 31 } else { 1 };
        let back = |bits: u32| bits.rotate_left(turn);
        // Walk back from each empty cell, through enemy stones, to the stone that would land there.
        // Four steps cover the longest jump of a real game, so the outer loop then runs once and is
        // never mispredicted.
        let (mut reached, mut bits) = (back(self.empty()), 0);
        loop {
            for _ in 0..4 {
                bits |= reached & own;
                reached = back(reached & enemy);
            }
            if reached == 0 {
                break;
            }
        }
        Cells { bits, width: self.width }
    }

    /// The bit of the first cell ahead of `from` that holds no enemy stone. It uses no loop, since
    /// a loop's end would be mispredicted.
    #[inline(always)]
    fn past_the_enemy(self, side: Colour, from: u32) -> u32 {
        let no_enemy = !self.of(side.other());
        match side {
            Colour::Black => 1 << (no_enemy & from.wrapping_neg() << 1).trailing_zeros(),
            Colour::White => (no_enemy & (from - 1)).checked_ilog2().map_or(0, |it| 1 << it),
        }
    }

    #[inline(always)]
    fn with_stone_moved(self, side: Colour, from: u32, to: u32) -> Board {
        let ([black, white], change) = (self.stones, from | to);
        let stones =
            if side == Colour::Black { [black ^ change, white] } else { [black, white ^ change] };
        Board { stones, ..self }
    }

    /// As [`after`](Board::after), for a move that is known to be legal.
    #[inline(always)]
    pub(super) fn after_legal(self, side: Colour, from: Cell) -> Board {
        debug_assert!(self.movable(side).has(from));
        let from = bit(from, self.width);
        self.with_stone_moved(side, from, self.past_the_enemy(side, from))
    }

    /// The colour of the stone on `from`, and the bit of the cell where it lands. `None` if no move
    /// starts there.
    #[inline(always)]
    fn route(self, from: Cell) -> Option<(Colour, u32)> {
        let side = self.stone(from)?;
        let to = self.past_the_enemy(side, bit(from, self.width));
        (to & self.empty() != 0).then_some((side, to))
    }

    #[inline(always)]
    pub fn landing(self, from: Cell) -> Option<Cell> {
        self.route(from).map(|(_, to)| cell_at(to, self.width))
    }

    #[inline(always)]
    pub fn after(self, from: Cell) -> Option<Board> {
        let (side, to) = self.route(from)?;
        Some(self.with_stone_moved(side, bit(from, self.width), to))
    }

    /// Why no move starts from the cell with this number.
    pub fn obstacle(self, number: i64) -> Obstacle {
        let Some(from) = self.cell(number) else {
            return Obstacle::OffTheBoard { last: 2 * self.width.cells() - 1 };
        };
        let Some(side) = self.stone(from) else { return Obstacle::Empty };
        let step = if side == Colour::Black { 1 } else { -1 };
        let row = |cell: Cell| cell.index() / self.width.cells();
        let mut ahead = (1..).map_while(|distance| self.cell(number + distance * step));
        match ahead.find(|&cell| row(cell) != row(from) || self.stone(cell) != Some(side.other())) {
            Some(cell) if row(cell) == row(from) => Obstacle::Blocked { cell: cell.index() },
            _ => Obstacle::EndOfRow,
        }
    }

    /// Why black may not move from the cell with this number.
    pub fn obstacle_for_black(self, number: i64) -> Obstacle {
        match self.cell(number).and_then(|cell| self.stone(cell)) {
            Some(Colour::White) => Obstacle::OpponentsStone,
            _ => self.obstacle(number),
        }
    }

    /// Cells advanced from the start, summed over a side's six stones.
    #[inline]
    pub fn progress(self, side: Colour) -> i64 {
        const AT_THE_START: i64 = 2 * (1 + 2);
        let bits = self.of(side) as usize;
        let [(top_sum, top_count), (bottom_sum, bottom_count)] =
            [bits, bits >> SECOND_ROW].map(|row| COLUMNS[row % COLUMNS.len()]);
        let (sum, count) = (i64::from(top_sum + bottom_sum), i64::from(top_count + bottom_count));
        let from_the_left = side == Colour::Black;
        (if from_the_left { sum } else { count * (self.width as i64 - 1) - sum }) - AT_THE_START
    }

    #[inline]
    pub fn has_finished(self, side: Colour) -> bool {
        goal(side, self.width) & !self.of(side) == 0
    }

    #[inline]
    pub fn winner(self) -> Option<Colour> {
        [Colour::Black, Colour::White].into_iter().find(|&side| self.has_finished(side))
    }

    /// The board as white sees it: each row reversed, and the colours swapped.
    #[inline]
    pub fn mirrored(self) -> Board {
        let shift = SECOND_ROW - self.width as u32;
        let flip = |bits: u32| bits.reverse_bits().rotate_left(SECOND_ROW) >> shift;
        Board { stones: [flip(self.stones[1]), flip(self.stones[0])], ..self }
    }

    /// A 29-bit number that identifies the board, which must have three stones of each colour in
    /// each row. Within one width, the numbers sort as the boards do.
    #[inline]
    pub fn number(self) -> u32 {
        let of = |bits: u32| {
            triple_number((bits >> SECOND_ROW) as u16) << 7 | triple_number(bits as u16)
        };
        (self.width.index() as u32) << 28 | of(self.stones[0]) << 14 | of(self.stones[1])
    }

    /// The board with this [`number`](Board::number).
    #[inline]
    pub(super) fn numbered(number: u32) -> Board {
        let row = |shift: u32| u32::from(TRIPLES.0[(number >> shift) as usize % 128]);
        let stones = [row(21) << SECOND_ROW | row(14), row(7) << SECOND_ROW | row(0)];
        Board { stones, width: Width::ALL[(number >> 28) as usize % 2] }
    }

    /// A number that no other board has, whatever stones it holds.
    #[inline]
    pub fn key(self) -> u64 {
        u64::from(self.stones[0]) << 32 | u64::from(self.stones[1]) << 4 | self.width as u64
    }

    /// The board with this [`key`](Board::key).
    #[inline]
    pub fn from_key(key: u64) -> Board {
        Board { stones: [(key >> 32) as u32, key as u32 >> 4], width: Width::from_key(key) }
    }
}

#[inline]
fn goal(side: Colour, width: Width) -> u32 {
    (0b111 * BOTH_ROWS) << if side == Colour::Black { width.cells() - 3 } else { 0 }
}

crate::language::messages! {
    /// Why no move starts from a cell.
    pub enum Obstacle in "obstacle-" {
        OffTheBoard { last: usize },
        Empty,
        OpponentsStone,
        Blocked { cell: usize },
        EndOfRow,
    }
}
