//! What is asked of a rules file.

use smallvec::SmallVec;

use crate::games::board::{Board, GameInfo, Move, MoveSet};
use crate::games::{Fault, Outcome};
use crate::language::Message;

/// The most turns that a game may have. The limit bounds recursion, since searches of a table go as
/// deep as its longest game.
pub const MAX_TURNS: usize = 1000;

/// A position's legal moves, in ascending order.
pub type MoveList = SmallVec<[Move; 16]>;

/// What `legal_moves` answered for a board, and the operations that it used.
#[derive(Clone)]
pub struct KnownMoves {
    pub moves: MoveList,
    pub operations: u64,
}

/// The functions of a rules file. Every board is given as the side to move sees it, with that side
/// as player 1.
pub trait Rules {
    fn info(&self) -> &GameInfo;

    /// Player 1's result, if the game is over.
    fn result(&self, board: &Board) -> Result<Option<Outcome>, Fault>;

    fn legal_moves(&self, board: &Board) -> Result<MoveList, Fault>;

    /// The board after a legal move, still as player 1 sees it.
    fn play(&self, board: &Board, played: Move) -> Result<Board, Fault>;

    /// The operations that the last call used.
    fn operations(&self) -> u64;

    /// Makes a fault for a problem that no single call shows, such as a game that never ends. The
    /// fault points at `function`, which is the likeliest to need fixing.
    fn fault_in(&self, function: RulesFunction, summary: Message) -> Fault;
}

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum RulesFunction {
    StartBoard,
    LegalMoves,
    Play,
    Result,
}

impl RulesFunction {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn parameters(self) -> &'static [&'static str] {
        match self {
            RulesFunction::StartBoard => &["width"],
            RulesFunction::LegalMoves | RulesFunction::Result => &["board", "width"],
            RulesFunction::Play => &["board", "width", "move"],
        }
    }
}

pub type Moves = smallvec::IntoIter<[Move; 16]>;

impl MoveSet for Moves {
    fn contains(&self, played: Move) -> bool {
        self.as_slice().contains(&played)
    }

    fn pick(self, choose: impl FnOnce(usize) -> usize) -> Move {
        self.as_slice()[choose(self.len())]
    }

    fn best_by<K: Ord>(self, key: impl Fn(Move) -> K) -> Moves {
        let (mut best, mut best_key) = (MoveList::new(), None);
        for played in self {
            let key = Some(key(played));
            if key > best_key {
                best.clear();
                best_key = key;
                best.push(played);
            } else if key == best_key {
                best.push(played);
            }
        }
        best.into_iter()
    }
}
