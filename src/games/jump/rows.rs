//! Every arrangement of one row, numbered so that a move always leads to a lower number.

use super::board::triple_number;
use super::{Board, Colour, Width};

/// Stands for a move that does not exist. It is no row's number.
pub const NO_ROW: u16 = 0;

pub struct Row {
    /// For each colour, the rows that its moves lead to, filled up with [`NO_ROW`].
    pub next: [[u16; 3]; 2],
    /// For each colour, whether its three stones are home.
    pub finished: [bool; 2],
}

pub struct Rows {
    /// By number. The entry for [`NO_ROW`] has no moves.
    pub rows: Vec<Row>,
    number_by_stones: Vec<u16>,
}

impl Rows {
    pub fn new(width: Width) -> Rows {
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

#[inline]
fn slot([black, white]: [u16; 2]) -> usize {
    (triple_number(black) << 7 | triple_number(white)) as usize
}
