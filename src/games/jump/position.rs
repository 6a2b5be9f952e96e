//! A board of a real game, and whose turn it is.

use serde::{Deserialize, Serialize};

use super::notation::PositionProblem;
use super::{Board, Cell, Cells, Colour, PositionError, Width};

/// Three stones of each colour in each row, and the side to move.
///
/// ```
/// # use sakusen::jump::*;
/// let position = Position::parse("110122002/111000222", Colour::Black)?;
/// assert_eq!(position.solved_moves().len(), 3);
/// # Ok::<(), PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Position {
    board: Board,
    to_move: Colour,
}

#[derive(Deserialize)]
struct Unchecked {
    board: Board,
    to_move: Colour,
}

impl TryFrom<Unchecked> for Position {
    type Error = PositionError;

    fn try_from(Unchecked { board, to_move }: Unchecked) -> Result<Position, PositionError> {
        for row in 0..2 {
            let [black, white] = board.row(row).map(u16::count_ones);
            if (black, white) != (3, 3) {
                let flaw = PositionProblem::WrongStones { row: row as usize + 1, black, white };
                return Err(PositionError::new(flaw));
            }
        }
        if board.has_finished(Colour::Black) && board.has_finished(Colour::White) {
            return Err(PositionError::new(PositionProblem::BothFinished));
        }
        Ok(Position { board, to_move })
    }
}

impl Position {
    /// The start of a game.
    ///
    /// ```
    /// # use sakusen::jump::*;
    /// let start = Position::start(Width::Nine, Colour::Black);
    /// assert_eq!(Position::parse("111000222/111000222", Colour::Black), Ok(start));
    /// ```
    pub fn start(width: Width, to_move: Colour) -> Position {
        Position { board: Board::start(width), to_move }
    }

    /// Reads a position such as `111000222/111000222`.
    ///
    /// ```
    /// # use sakusen::jump::*;
    /// assert!(Position::parse("110122002/111000222", Colour::White).is_ok());
    /// assert!(Position::parse("111111111/111000222", Colour::White).is_err());
    /// ```
    pub fn parse(text: &str, to_move: Colour) -> Result<Position, PositionError> {
        Position::of(text.parse()?, to_move)
    }

    pub(crate) fn of(board: Board, to_move: Colour) -> Result<Position, PositionError> {
        Unchecked { board, to_move }.try_into()
    }

    /// Makes a position without checking it. The board must have three stones of each colour in
    /// each row.
    #[inline]
    pub(super) fn unchecked(board: Board, to_move: Colour) -> Position {
        Position { board, to_move }
    }

    pub(crate) fn board(self) -> Board {
        self.board
    }

    pub(crate) fn width(self) -> Width {
        self.board.width()
    }

    pub(crate) fn to_move(self) -> Colour {
        self.to_move
    }

    #[inline]
    pub(crate) fn moves(self) -> Cells {
        self.board.movable(self.to_move)
    }

    /// The next turn, after a move that must be legal. The other side may have to pass.
    #[inline(always)]
    pub(crate) fn after(self, from: Cell) -> Position {
        let board = self.board.after_legal(self.to_move, from);
        Position { board, to_move: self.to_move.other() }
    }

    /// Where a move, which must be legal, lands.
    pub(crate) fn landing(self, from: Cell) -> Cell {
        self.board.landing(from).expect("the move is legal")
    }

    pub(crate) fn passed(self) -> Position {
        Position { to_move: self.to_move.other(), ..self }
    }

    #[inline]
    pub(super) fn with_rows_swapped(self) -> Position {
        Position { board: self.board.with_rows_swapped(), ..self }
    }

    /// The same game with the sides swapped.
    #[inline]
    pub(crate) fn mirrored(self) -> Position {
        Position { board: self.board.mirrored(), to_move: self.to_move.other() }
    }
}
