//! Jump as a [`BoardGame`].

use super::lost::LostPositions;
use super::solver::Solver;
use super::{Board, Cell, Cells, Position, Width};
use crate::games::GameFamily;
use crate::games::Outcome;
use crate::games::board::{
    self, BoardGame, BoardRules, Colour, Diagram, GameInfo, Move, Opponent, Perspective,
    PositionNumber, SolvedGame, Value, WalkSize,
};

pub struct Jump;

impl Jump {
    pub fn info() -> GameInfo {
        GameInfo {
            rules: BoardRules::Jump,
            title: GameFamily::Board.into(),
            about: None,
            starts: Width::ALL.map(|width| Board::start(width).plain()).into(),
            perspective: Perspective::Mirrored,
        }
    }
}

impl BoardGame for Jump {
    type Position = Position;
    type Moves = Cells;

    fn rules(&self) -> BoardRules {
        BoardRules::Jump
    }

    fn start(&self, width: board::Width) -> board::Board {
        Board::start(Width::of(width.cells()).expect("the width was checked")).plain()
    }

    fn position(&self, diagram: Diagram) -> Position {
        let board =
            Board::of_plain(&diagram.board).and_then(|it| Position::of(it, diagram.to_move).ok());
        board.expect("the position was checked")
    }

    fn diagram(&self, position: &Position) -> Diagram {
        Diagram { board: position.board().plain(), to_move: position.to_move() }
    }

    #[inline]
    fn to_move(&self, position: &Position) -> Colour {
        position.to_move()
    }

    #[inline]
    fn result(&self, position: &Position) -> Option<Outcome> {
        position.board().winner().map(|colour| Outcome::won_by(colour.side()))
    }

    #[inline]
    fn moves(&self, position: &Position) -> Cells {
        position.moves()
    }

    #[inline]
    fn after(&self, position: &Position, played: Option<Move>) -> Position {
        played.map_or(position.passed(), |it| position.after(it.cell))
    }

    /// The total number of cells that both sides' stones have advanced.
    #[inline]
    fn stage(&self, position: &Position) -> usize {
        (position.board().progress(Colour::Black) + position.board().progress(Colour::White))
            as usize
    }

    fn perspective(&self) -> Perspective {
        Perspective::Mirrored
    }

    #[inline(always)]
    fn preferred_moves(&self, opponent: Opponent, position: &Position) -> Cells {
        match opponent {
            Opponent::Random => position.moves(),
            Opponent::Greedy => {
                let length = |from: Cell| position.landing(from).0.abs_diff(from.0);
                position.moves().with_the_most(length)
            }
            Opponent::Expert | Opponent::Perfect => self.best_moves(position),
        }
    }

    #[inline]
    fn best_result(&self, position: &Position) -> Option<Outcome> {
        // The results from the starting boards are hard-coded, so that a plain match need not wait
        // for the solver. A test checks them against the solver.
        let mover_wins = match position.board() == Board::start(position.width()) {
            true => position.width() == Width::Ten,
            false => self.value(position).is_win(),
        };
        let mover = position.to_move();
        Some(Outcome::won_by(if mover_wins { mover } else { mover.other() }.side()))
    }
}

impl SolvedGame for Jump {
    #[inline]
    fn value(&self, position: &Position) -> Value {
        position.value().into()
    }

    #[inline]
    fn number(&self, position: &Position) -> PositionNumber {
        PositionNumber(position.board().number() << 1 | position.to_move() as u32)
    }

    #[inline]
    fn numbered(&self, PositionNumber(number): PositionNumber) -> Position {
        let to_move = if number & 1 == 0 { Colour::Black } else { Colour::White };
        Position::unchecked(Board::numbered(number >> 1), to_move)
    }

    #[inline]
    fn swapped(&self, position: &Position) -> Position {
        position.mirrored()
    }

    fn walk_size(&self, position: &Position) -> WalkSize {
        let usual_positions = if position.width() == Width::Nine { 60_000 } else { 150_000 };
        // Each of the twelve stones can advance by the width less three cells.
        WalkSize { last_stage: 12 * (position.width().cells() - 3), usual_positions }
    }

    fn unwon_table(&self, start: &Position) -> (u64, usize) {
        (start.width() as u64, LostPositions::of(start.width()).count())
    }

    #[inline]
    fn unwon_place(&self, position: &Position) -> Option<usize> {
        LostPositions::of(position.width()).number(*position)
    }

    /// Swapping the rows changes nothing in the game.
    #[inline]
    fn canonical(&self, position: &Position) -> Position {
        (*position).min(position.with_rows_swapped())
    }

    #[inline]
    fn best_moves(&self, position: &Position) -> Cells {
        let solver = Solver::of(position.width());
        position.moves().with_the_most(|from| solver.arrival(position.after(from)))
    }
}
