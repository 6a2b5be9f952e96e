//! Every arrangement of one row, numbered so that a move always leads to a lower number.

use std::sync::OnceLock;

use super::board::triple_number;
use super::{Board, Colour, Width};

/// Stands for a move that does not exist. It is no row's number.
pub const NO_ROW: u16 = 0;

pub struct Row {
    /// For each colour, the numbers of the rows that its moves lead to, padded with [`NO_ROW`].
    pub next: [[u16; 3]; 2],
    /// For each colour, whether its three stones have reached the far end of the row.
    pub finished: [bool; 2],
}

pub struct Rows {
    /// Indexed by a row's number. The entry for [`NO_ROW`] has no moves.
    pub rows: Vec<Row>,
    number_by_stones: Vec<u16>,
}

impl Rows {
    #[inline]
    pub fn of(width: Width) -> &'static Rows {
        static ALL: [OnceLock<Rows>; 2] = [OnceLock::new(), OnceLock::new()];
        ALL[width.index()].get_or_init(|| Rows::new(width))
    }

    fn new(width: Width) -> Rows {
        let triples: Vec<u16> =
            (0..1 << width.cells()).filter(|bits: &u16| bits.count_ones() == 3).collect();
        let mut boards: Vec<Board> = (triples.iter())
            .flat_map(|&black| triples.iter().map(move |&white| [black, white]))
            .filter(|[black, white]| black & white == 0)
            .map(|stones| Board::from_row(stones, width))
            .collect();
        boards.sort_by_cached_key(|row| -row.progress(Colour::Black) - row.progress(Colour::White));

        let nothing = Row { next: [[NO_ROW; 3]; 2], finished: [false; 2] };
        let mut all = Rows { rows: vec![nothing], number_by_stones: vec![NO_ROW; 1 << 14] };
        let home = [0b111 << (width.cells() - 3), 0b111];
        for board in boards {
            let stones = board.row(0);
            let next = [Colour::Black, Colour::White].map(|side| {
                let mut after = board.movable(side).cells().filter_map(|from| board.after(from));
                [(); 3].map(|()| after.next().map_or(NO_ROW, |next| all.number(next.row(0)) as u16))
            });
            all.number_by_stones[slot(stones)] = all.rows.len() as u16;
            all.rows.push(Row { next, finished: [0, 1].map(|side| stones[side] == home[side]) });
        }
        assert_eq!(all.rows.len(), ROW_COUNTS[width.index()]);
        all
    }

    #[inline]
    fn number(&self, stones: [u16; 2]) -> usize {
        usize::from(self.number_by_stones[slot(stones)])
    }

    /// The numbers of a position's two rows.
    #[inline(always)]
    pub fn numbers(&self, board: Board) -> [usize; 2] {
        [self.number(board.row(0)), self.number(board.row(1))]
    }
}

/// How many row numbers there are on widths 9 and 10, counting [`NO_ROW`].
const ROW_COUNTS: [usize; 2] = [1681, 4201];

/// An index for every valid board of both widths, with hardly any gaps. Boards at the same stage of
/// a game have indexes that are close together.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct BoardIndex(u32);

impl BoardIndex {
    pub const COUNT: usize = ROW_COUNTS[0].pow(2) + ROW_COUNTS[1].pow(2);

    /// The board must have three stones of each colour in each row.
    #[inline]
    pub fn of(board: Board) -> BoardIndex {
        let (width, [top, bottom]) =
            (board.width().index(), Rows::of(board.width()).numbers(board));
        BoardIndex((width * ROW_COUNTS[0].pow(2) + top * ROW_COUNTS[width] + bottom) as u32)
    }

    #[inline]
    pub fn get(self) -> usize {
        self.0 as usize
    }
}

#[inline]
fn slot([black, white]: [u16; 2]) -> usize {
    (triple_number(black) << 7 | triple_number(white)) as usize
}
