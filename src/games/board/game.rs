//! What a game on a board must provide.

use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::{Board, BoardRules, Colour, Diagram, Move, Opponent, Perspective, Value, Width};
use crate::games::Outcome;

/// The rules of a game for two, with no chance and nothing hidden, in which no position comes twice.
pub trait BoardGame {
    /// A board and the side to move, in whatever form is quickest for this game.
    type Position: Clone;
    type Moves: MoveSet;

    fn rules(&self) -> BoardRules;

    /// The starting board. `width` must be one of the game's widths.
    fn start(&self, width: Width) -> Board;

    /// The diagram must have been checked against this game.
    fn position(&self, diagram: Diagram) -> Self::Position;

    fn diagram(&self, position: &Self::Position) -> Diagram;

    fn to_move(&self, position: &Self::Position) -> Colour;

    /// Black's result, once the game is over.
    fn result(&self, position: &Self::Position) -> Option<Outcome>;

    /// The legal moves in a game that is not over. If there are none, the side to move passes.
    fn moves(&self, position: &Self::Position) -> Self::Moves;

    /// The position after a legal move, or after a pass for `None`.
    fn after(&self, position: &Self::Position, played: Option<Move>) -> Self::Position;

    /// How far into a game the position lies: a number that every move raises.
    fn stage(&self, position: &Self::Position) -> usize;

    fn perspective(&self) -> Perspective;

    /// The moves among which a built-in opponent chooses, when it does not play at random.
    fn preferred_moves(&self, opponent: Opponent, position: &Self::Position) -> Self::Moves;

    /// Black's result under best play, unless the game has not been solved.
    fn best_result(&self, position: &Self::Position) -> Option<Outcome>;

    /// This position, or the next if the side to move has to pass.
    #[inline]
    fn skipping_a_pass(&self, position: Self::Position) -> Self::Position {
        let must_pass = self.result(&position).is_none() && self.moves(&position).len() == 0;
        if must_pass { self.after(&position, None) } else { position }
    }
}

/// A game whose positions are all numbered and valued.
pub trait SolvedGame: BoardGame<Position: Copy + Ord + Hash + Send + Sync> + Sync {
    /// The position's value under best play, for the side to move.
    fn value(&self, position: &Self::Position) -> Value;

    fn number(&self, position: &Self::Position) -> PositionNumber;

    fn numbered(&self, number: PositionNumber) -> Self::Position;

    /// The same game with the colours swapped.
    fn swapped(&self, position: &Self::Position) -> Self::Position;

    /// The estimated size of an exact walk that starts from this position.
    fn walk_size(&self, position: &Self::Position) -> WalkSize;

    /// Describes a table with an entry for each position after `start` in which black has no forced
    /// win. Gives an id that tells this table from the game's other such tables, and its length.
    fn unwon_table(&self, start: &Self::Position) -> (u64, usize);

    /// The position's index in the table that `unwon_table` describes. `None` if black has a forced
    /// win.
    fn unwon_place(&self, position: &Self::Position) -> Option<usize>;

    /// If several positions share one `unwon_place`, gives the same one of them for all.
    #[inline]
    fn canonical(&self, position: &Self::Position) -> Self::Position {
        *position
    }

    /// The value of a move for the side that makes it. The number of turns includes the move
    /// itself.
    #[inline]
    fn value_of_move(&self, position: &Self::Position, played: Move) -> Value {
        self.value(&self.after(position, Some(played))).a_turn_earlier()
    }

    /// The moves with the best value: the quickest wins, or else the draws, or else the slowest
    /// losses.
    #[inline]
    fn best_moves(&self, position: &Self::Position) -> Self::Moves {
        self.moves(position).best_by(|played| self.value_of_move(position, played))
    }
}

/// A number that identifies a position of a solved game. The numbers need not be consecutive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PositionNumber(pub u32);

/// How large an exact walk is, for estimating its cost and its progress.
#[derive(Clone, Copy)]
pub struct WalkSize {
    /// The highest [`BoardGame::stage`].
    pub last_stage: usize,
    /// About how many positions a simple strategy is asked to move in, against an opponent that may
    /// play any move.
    pub usual_positions: u64,
}

/// Some moves of one position, in ascending order.
pub trait MoveSet: ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
    fn contains(&self, played: Move) -> bool;

    /// Picks one move from a set that is not empty. `choose` is given the number of moves, and
    /// returns the index of one.
    fn pick(self, choose: impl FnOnce(usize) -> usize) -> Move;

    /// The moves for which `key` is largest.
    fn best_by<K: Ord>(self, key: impl Fn(Move) -> K) -> Self;
}
