//! The value of every position, by one sweep over pairs of rows from the end of the game.

use std::fmt;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::rows::{NO_ROW, Row, Rows};
use super::{Cell, Cells, Position, Width};
use crate::text::counted;

/// The result under best play for the side to move: the winner hurries and the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "value", content = "turns", rename_all = "lowercase")]
pub enum Value {
    /// It wins in this many turns. A pass is a turn.
    Win(u8),
    /// It loses in this many turns.
    Loss(u8),
}

impl Value {
    pub(crate) fn turns(self) -> u8 {
        let (Value::Win(turns) | Value::Loss(turns)) = self;
        turns
    }

    pub(crate) fn is_win(self) -> bool {
        matches!(self, Value::Win(_))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Value::Win(turns) => write!(f, "wins in {}", counted(turns, "turn")),
            Value::Loss(turns) => write!(f, "loses in {}", counted(turns, "turn")),
        }
    }
}

/// A move and its value for the side that makes it, the move itself counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SolvedMove {
    /// The stone's cell.
    pub from: Cell,
    /// Where it lands.
    pub to: Cell,
    /// The value.
    #[serde(flatten)]
    pub value: Value,
}

/// A value in a byte, where more is better: a loss in `t` turns is `t`, a win `255 - t`.
/// No game is long enough for the two to meet.
type Merit = u8;

/// Worse than any move, since a move takes at least a turn.
const NO_MOVE: Merit = 0;
const LOST: Merit = 0;
const WON: Merit = 255;

/// The merit of the turn that leads to a position whose own merit is `merit`.
#[inline]
fn a_turn_earlier(merit: Merit) -> Merit {
    if merit < 128 { 254 - merit } else { merit.wrapping_neg() }
}

fn value_of(merit: Merit) -> Value {
    if merit < 128 { Value::Loss(merit) } else { Value::Win(255 - merit) }
}

/// The values of all positions of one width.
pub struct Solver {
    rows: Rows,
    /// For each colour, the merit of a turn of its own that leads to a pair of rows.
    arrivals: [Vec<Merit>; 2],
}

impl Solver {
    pub fn of(width: Width) -> &'static Solver {
        static SOLVERS: [OnceLock<Solver>; 2] = [OnceLock::new(), OnceLock::new()];
        SOLVERS[width.index()].get_or_init(|| Solver::solve(width))
    }

    fn solve(width: Width) -> Solver {
        let rows = Rows::new(width);
        let count = rows.rows.len();
        let mut arrivals = [(); 2].map(|()| vec![NO_MOVE; count * count]);
        for (number, top) in rows.rows.iter().enumerate().skip(1) {
            let lines = [0, 1].map(|side| {
                // The best move in the top row, for all bottom rows at once.
                let [a, b, c] = top.next[side]
                    .map(|next| &arrivals[side][usize::from(next) * count..][..count]);
                a.iter().zip(b).zip(c).map(|((&a, &b), &c)| a.max(b).max(c)).collect::<Vec<_>>()
            });
            let [black, white] = &mut arrivals;
            let out = [black, white].map(|table| &mut table[number * count..][..count]);
            solve_line(top, &rows.rows, &lines, out);
        }
        Solver { rows, arrivals }
    }

    pub fn rows(&self) -> &Rows {
        &self.rows
    }

    /// The merit, for the side that has just had its turn, of having reached `position`.
    #[inline]
    fn arrival(&self, position: Position) -> Merit {
        let [top, bottom] = self.rows.numbers(position.board());
        self.arrivals[position.to_move().other() as usize][top * self.rows.rows.len() + bottom]
    }
}

impl Position {
    /// The value for the side to move. The first call for a width solves it; the table is kept.
    pub fn value(self) -> Value {
        match value_of(Solver::of(self.width()).arrival(self)) {
            Value::Win(turns) => Value::Loss(turns - 1),
            Value::Loss(turns) => Value::Win(turns - 1),
        }
    }

    /// Every legal move by ascending cell: none for a pass, or once the game is over.
    pub fn solved_moves(self) -> Vec<SolvedMove> {
        self.moves().filter(|_| self.winner().is_none()).map(|from| self.solved(from)).collect()
    }

    /// The value of a move, which must be legal.
    pub(crate) fn solved(self, from: Cell) -> SolvedMove {
        let value = value_of(Solver::of(self.width()).arrival(self.after(from)));
        SolvedMove { from, to: self.landing(from), value }
    }

    /// The moves with the best value and distance.
    pub(crate) fn best_moves(self) -> Cells {
        let solver = Solver::of(self.width());
        self.moves().best_by(|from| solver.arrival(self.after(from)))
    }
}

/// Fills in every pair with this top row, given the best moves in the top row.
fn solve_line(top: &Row, rows: &[Row], top_moves: &[Vec<Merit>; 2], out: [&mut [Merit]; 2]) {
    let [by_black, by_white] = out;
    for (number, bottom) in rows.iter().enumerate().skip(usize::from(NO_ROW) + 1) {
        let best = |side: usize, line: &[Merit]| {
            let [a, b, c] = bottom.next[side].map(|next| line[usize::from(next)]);
            a.max(b).max(c).max(top_moves[side][number])
        };
        let (black, white) = (best(0, by_black), best(1, by_white));
        let (black, white) = if top.finished[0] && bottom.finished[0] {
            (WON, LOST)
        } else if top.finished[1] && bottom.finished[1] {
            (LOST, WON)
        } else if black == NO_MOVE {
            (a_turn_earlier(white), white)
        } else if white == NO_MOVE {
            (black, a_turn_earlier(black))
        } else {
            (black, white)
        };
        by_black[number] = a_turn_earlier(white);
        by_white[number] = a_turn_earlier(black);
    }
}
