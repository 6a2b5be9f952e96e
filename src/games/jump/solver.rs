//! The value of every position, by one sweep over pairs of rows from the end of the game.

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::rows::{NO_ROW, Row, Rows};
use super::{Cell, Colour, Position, Width};
use crate::games::board;
use crate::language::Message;

/// The result under best play for the side to move: the winner hurries and the loser delays.
///
/// ```
/// assert_eq!(sakusen::jump::Value::Loss(56).to_string(), "loses in 56 turns");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "value", content = "turns", rename_all = "lowercase")]
pub enum Value {
    /// It wins in this many turns. A pass is a turn.
    Win(u8),
    /// It loses in this many turns.
    Loss(u8),
}

impl From<Value> for board::Value {
    #[inline]
    fn from(value: Value) -> board::Value {
        match value {
            Value::Win(turns) => board::Value::Win(turns.into()),
            Value::Loss(turns) => board::Value::Loss(turns.into()),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Message::from(board::Value::from(*self)).fmt(f)
    }
}

/// A move and its value for the side that makes it, the move itself counted.
///
/// ```
/// # use sakusen::jump::*;
/// let start = Position::start(Width::Nine, Colour::Black);
/// let SolvedMove { from, to, value, .. } = start.solved_moves()[0];
/// assert_eq!((from.index(), to.index(), value), (2, 3, Value::Loss(56)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SolvedMove {
    /// The stone's cell.
    pub from: Cell,
    /// Where it lands.
    pub to: Cell,
    /// The value for the side that makes the move.
    #[serde(flatten)]
    pub value: Value,
}

/// A value in a byte, where more is better: a loss in `t` turns is `t`, and a win in `t` turns is
/// `255 - t`. No game is long enough for the two ranges to overlap.
type Merit = u8;

/// Worse than any move, since a move takes at least a turn.
const NO_MOVE: Merit = 0;
const LOST: Merit = 0;
const WON: Merit = 255;

/// The merit of the turn that leads to a position whose own merit is `merit`.
#[inline]
fn a_turn_earlier(merit: Merit) -> Merit {
    if merit < 128 { 254_u8.wrapping_sub(merit) } else { merit.wrapping_neg() }
}

fn value_of(merit: Merit) -> Value {
    if merit < 128 { Value::Loss(merit) } else { Value::Win(255 - merit) }
}

/// The values of all positions of one width.
pub struct Solver {
    rows: &'static Rows,
    /// For each colour, the merit for that colour of a turn that leads to each board. The index is
    /// `top * row count + bottom`, from the numbers of the board's two rows.
    arrivals: [Vec<Merit>; 2],
}

impl Solver {
    #[inline]
    pub fn of(width: Width) -> &'static Solver {
        static SOLVERS: [OnceLock<Solver>; 2] = [OnceLock::new(), OnceLock::new()];
        SOLVERS[width.index()].get_or_init(|| Solver::solve(width))
    }

    fn solve(width: Width) -> Solver {
        let rows = Rows::of(width);
        let count = rows.rows.len();
        let mut arrivals = [(); 2].map(|()| vec![NO_MOVE; count * count]);
        let mut solved = vec![[[NO_MOVE; LANES]; 2]; count];
        let mut first = usize::from(NO_ROW) + 1;
        while first < count {
            let is_ready =
                |top: &&Row| top.next.as_flattened().iter().all(|&next| usize::from(next) < first);
            let lanes = rows.rows[first..].iter().take(LANES).take_while(is_ready).count();
            solve_strip(first..first + lanes, &rows.rows, &mut arrivals, &mut solved);
            first += lanes;
        }
        Solver { rows, arrivals }
    }

    pub fn rows(&self) -> &Rows {
        self.rows
    }

    /// For each bottom row in the order of their numbers, whether black loses the position with
    /// that bottom row and this top row.
    pub fn black_loses(&self, top: usize, to_move: Colour) -> impl Iterator<Item = bool> {
        let count = self.rows.rows.len();
        let line = &self.arrivals[to_move.other() as usize][top * count..][..count];
        line.iter().map(move |&merit| {
            matches!(value_of(merit), Value::Win(_)) == (to_move == Colour::Black)
        })
    }

    /// The merit of the turn that led to `position`, for the side that took that turn.
    #[inline]
    pub fn arrival(&self, position: Position) -> Merit {
        let [top, bottom] = self.rows.numbers(position.board());
        self.arrivals[position.to_move().other() as usize][top * self.rows.rows.len() + bottom]
    }
}

impl Position {
    /// The value for the side to move. The first call for a width solves it; the table is kept.
    ///
    /// ```
    /// # use sakusen::jump::*;
    /// let start = Position::start(Width::Nine, Colour::Black);
    /// assert_eq!(start.value(), Value::Loss(56));
    /// ```
    pub fn value(self) -> Value {
        match value_of(Solver::of(self.width()).arrival(self)) {
            Value::Win(turns) => Value::Loss(turns - 1),
            Value::Loss(turns) => Value::Win(turns - 1),
        }
    }

    /// Every legal move by ascending cell: none for a pass, or once the game is over.
    ///
    /// ```
    /// # use sakusen::jump::*;
    /// let start = Position::start(Width::Nine, Colour::Black);
    /// assert_eq!(start.solved_moves().len(), 2);
    /// ```
    pub fn solved_moves(self) -> Vec<SolvedMove> {
        let solved = |from| {
            let value = value_of(Solver::of(self.width()).arrival(self.after(from)));
            SolvedMove { from, to: self.landing(from), value }
        };
        self.moves().cells().filter(|_| self.board().winner().is_none()).map(solved).collect()
    }
}

/// The most top rows that are solved together, as a strip, in loops that vectorise. No row of a
/// strip may lead to another row of it.
const LANES: usize = 16;
/// How many bottom rows are handled at a time, so that transposing their merits into one lane for
/// each top row stays in the L1 cache.
const TILE: usize = 128;

/// For each colour, a merit for each top row of a strip.
type StripMerits = [[Merit; LANES]; 2];

/// Fills in `arrivals` for every board whose top row is in `strip`. `solved` is scratch space for
/// the strip's merits, indexed by the bottom row.
fn solve_strip(
    strip: Range<usize>,
    rows: &[Row],
    arrivals: &mut [Vec<Merit>; 2],
    solved: &mut [StripMerits],
) {
    let (count, tops) = (rows.len(), &rows[strip.clone()]);
    let mut top_moves = [[[NO_MOVE; TILE]; LANES]; 2];
    for start in (usize::from(NO_ROW) + 1..count).step_by(TILE) {
        let length = TILE.min(count - start);
        for (side, table) in arrivals.iter().enumerate() {
            for (top, best) in tops.iter().zip(&mut top_moves[side]) {
                let [a, b, c] = top.next[side]
                    .map(|next| &table[usize::from(next) * count + start..][..length]);
                for (best, ((&a, &b), &c)) in best.iter_mut().zip(a.iter().zip(b).zip(c)) {
                    *best = a.max(b).max(c);
                }
            }
        }
        for (column, bottom) in rows[start..start + length].iter().enumerate() {
            let mut best: StripMerits = [[NO_MOVE; LANES]; 2];
            for side in 0..2 {
                let [a, b, c] = bottom.next[side].map(|next| solved[usize::from(next)][side]);
                for lane in 0..LANES {
                    best[side][lane] =
                        a[lane].max(b[lane]).max(c[lane]).max(top_moves[side][lane][column % TILE]);
                }
            }
            solved[start + column] = arrivals_at(best, tops, bottom);
        }
        for (side, table) in arrivals.iter_mut().enumerate() {
            for (lane, top) in strip.clone().enumerate() {
                for (out, lanes) in
                    table[top * count + start..][..length].iter_mut().zip(&solved[start..])
                {
                    *out = lanes[side][lane % LANES];
                }
            }
        }
    }
}

/// Computes the `arrivals` entries for the boards made of each row in `tops` and `bottom`. `best`
/// holds the merit of each colour's best move on those boards.
#[inline]
fn arrivals_at(best: StripMerits, tops: &[Row], bottom: &Row) -> StripMerits {
    let mut arrivals = best;
    for side in 0..2 {
        for lane in 0..LANES {
            let (own, other) = (best[side][lane], best[1 - side][lane]);
            let reply = if other == NO_MOVE { a_turn_earlier(own) } else { other };
            arrivals[side][lane] = a_turn_earlier(reply);
        }
    }
    for side in (0..2).filter(|&side| bottom.finished[side]) {
        for (lane, _) in tops.iter().enumerate().filter(|(_, top)| top.finished[side]) {
            arrivals[side][lane] = a_turn_earlier(LOST);
            arrivals[1 - side][lane] = a_turn_earlier(WON);
        }
    }
    arrivals
}
