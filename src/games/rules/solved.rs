//! A solved game, which is played by looking up its tables, with no call to its rules file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::source::{KnownMoves, MoveList, Moves};
use super::table::{COST_UNKNOWN, MAX_MOVES, MAX_POSITIONS, PASS, Table, hash_of};
use crate::games::Outcome;
use crate::games::board::{
    Board, BoardGame, BoardRules, Colour, Diagram, GameInfo, Move, Opponent, Perspective,
    PositionNumber, SolvedGame, Value, WalkSize, Width,
};
use crate::language::{Message, messages};

/// For estimating the size of a walk: a simple strategy is assumed to be asked about one in this
/// many of a game's positions, as it is in Jump.
const POSITIONS_FOR_EACH_ASKED: usize = 40;

/// The bits of a [`PositionNumber`] from this one upwards hold the index of the position's table.
const TABLE_SHIFT: u32 = (2 * MAX_POSITIONS).next_power_of_two().ilog2();

/// Why a game has no table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TooLarge {
    /// Random games show that the game has at least about this many positions.
    Estimated(u64),
    Positions,
    Moves,
}

messages! {
    enum SizeError in "rules-too-large-" {
        Estimated { game: Message, width: usize, millions: u64, limit: usize },
        Positions { game: Message, width: usize, limit: usize },
        Moves { game: Message, width: usize, limit: usize },
    }
}

impl TooLarge {
    pub fn explanation(self, info: &GameInfo, width: Width) -> Message {
        let (game, width, limit) = (info.title.clone(), width.cells(), MAX_POSITIONS);
        Message::from(match self {
            TooLarge::Estimated(positions) => {
                SizeError::Estimated { game, width, millions: positions / 1_000_000, limit }
            }
            TooLarge::Positions => SizeError::Positions { game, width, limit },
            TooLarge::Moves => SizeError::Moves { game, width, limit: MAX_MOVES },
        })
    }
}

/// The tables that one job needs: usually one for each width.
pub struct SolvedRules {
    info: GameInfo,
    tables: Vec<Arc<Table>>,
    /// The number of turns in the longest game of any of the tables.
    longest_game: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    table: u16,
    number: u32,
    to_move: Colour,
}

impl SolvedRules {
    pub fn new(info: GameInfo, tables: Vec<Arc<Table>>) -> SolvedRules {
        assert!(tables.len() <= 1 << (u32::BITS - TABLE_SHIFT), "a job needs a table a width");
        let longest_game = tables.iter().map(|it| it.longest_game()).max().unwrap_or(0);
        SolvedRules { info, tables, longest_game }
    }

    #[inline]
    fn table(&self, position: &Position) -> &Table {
        &self.tables[usize::from(position.table)]
    }

    /// The board as the side to move sees it.
    #[inline]
    pub fn view(&self, position: &Position) -> Board {
        self.table(position).board(position.number)
    }

    /// What the rules answered for [`view`](Self::view), so that a strategy need not ask them again.
    #[inline]
    pub fn known_moves(&self, position: &Position) -> Option<KnownMoves> {
        let table = self.table(position);
        let cost = table.costs[position.number as usize];
        let moves = table.moves_at(position.number).collect();
        (cost != COST_UNKNOWN).then_some(KnownMoves { moves, operations: cost.into() })
    }

    /// Converts a move between the real board's cell numbers and those in the view of the side to
    /// move. The same conversion works in both directions.
    #[inline]
    fn as_seen_by(&self, position: &Position, played: Move) -> Move {
        match position.to_move {
            Colour::Black => played,
            Colour::White => {
                self.table(position).roots[0].other_view_of(played, self.info.perspective)
            }
        }
    }
}

impl BoardGame for SolvedRules {
    type Position = Position;
    type Moves = Moves;

    fn rules(&self) -> BoardRules {
        self.info.rules.clone()
    }

    fn start(&self, width: Width) -> Board {
        self.info.start(Some(width)).expect("the width was checked")
    }

    fn position(&self, diagram: Diagram) -> Position {
        let (view, to_move) = (diagram.movers_view(self.info.perspective), diagram.to_move);
        let mut tables = self.tables.iter().zip(0..);
        let found = tables.find_map(|(it, table)| {
            Some(Position { table, number: it.number_of(&view)?, to_move })
        });
        found.expect("the job has a table for each of its starts")
    }

    fn diagram(&self, position: &Position) -> Diagram {
        let seen = Diagram { board: self.view(position), to_move: position.to_move };
        Diagram { board: seen.movers_view(self.info.perspective), ..seen }
    }

    #[inline]
    fn to_move(&self, position: &Position) -> Colour {
        position.to_move
    }

    #[inline]
    fn result(&self, position: &Position) -> Option<Outcome> {
        self.table(position)
            .turns(position.number)
            .is_empty()
            .then(|| self.best_result(position))?
    }

    #[inline]
    fn moves(&self, position: &Position) -> Moves {
        let seen = self.table(position).moves_at(position.number);
        let mut moves: MoveList = seen.map(|it| self.as_seen_by(position, it)).collect();
        if position.to_move == Colour::White {
            moves.sort_unstable();
        }
        moves.into_iter()
    }

    #[inline]
    fn after(&self, position: &Position, played: Option<Move>) -> Position {
        let (table, key) =
            (self.table(position), played.map_or(PASS, |it| self.as_seen_by(position, it).key()));
        let turn = table.turns(position.number).find(|&turn| table.moves[turn] == key);
        let number = table.targets[turn.expect("the move is legal")];
        Position { number, to_move: position.to_move.other(), ..*position }
    }

    #[inline]
    fn stage(&self, position: &Position) -> usize {
        self.longest_game - usize::from(self.table(position).heights[position.number as usize])
    }

    fn perspective(&self) -> Perspective {
        self.info.perspective
    }

    #[inline]
    fn preferred_moves(&self, opponent: Opponent, position: &Position) -> Moves {
        if opponent.needs_the_solver() { self.best_moves(position) } else { self.moves(position) }
    }

    #[inline]
    fn best_result(&self, position: &Position) -> Option<Outcome> {
        let outcome = self.value(position).outcome();
        Some(if position.to_move == Colour::Black { outcome } else { outcome.reversed() })
    }

    #[inline]
    fn skipping_a_pass(&self, position: Position) -> Position {
        let table = self.table(&position);
        let must_pass = table.moves[table.turns(position.number)] == [PASS];
        if must_pass { self.after(&position, None) } else { position }
    }
}

impl SolvedGame for SolvedRules {
    #[inline]
    fn value(&self, position: &Position) -> Value {
        Value::from_rank(self.table(position).ranks[position.number as usize])
    }

    #[inline]
    fn number(&self, position: &Position) -> PositionNumber {
        let in_table = position.number << 1 | position.to_move as u32;
        PositionNumber(u32::from(position.table) << TABLE_SHIFT | in_table)
    }

    #[inline]
    fn numbered(&self, PositionNumber(all): PositionNumber) -> Position {
        let to_move = if all & 1 == 0 { Colour::Black } else { Colour::White };
        Position {
            table: (all >> TABLE_SHIFT) as u16,
            number: all % (1 << TABLE_SHIFT) / 2,
            to_move,
        }
    }

    fn swapped(&self, position: &Position) -> Position {
        Position { to_move: position.to_move.other(), ..*position }
    }

    fn walk_size(&self, position: &Position) -> WalkSize {
        let usual_positions =
            self.table(position).positions().div_ceil(POSITIONS_FOR_EACH_ASKED) as u64;
        WalkSize { last_stage: self.longest_game, usual_positions }
    }

    fn unwon_table(&self, start: &Position) -> (u64, usize) {
        let table = self.table(start);
        let roots = table.roots.iter().flat_map(|it| it.words().iter().copied());
        let size = [table.roots[0].width().cells() as u64];
        (hash_of(&Vec::from_iter(roots.chain(size))), 2 * table.positions())
    }

    #[inline]
    fn unwon_place(&self, position: &Position) -> Option<usize> {
        let is_won = self.best_result(position) == Some(Outcome::Win);
        (!is_won).then_some(2 * position.number as usize + position.to_move as usize)
    }
}
