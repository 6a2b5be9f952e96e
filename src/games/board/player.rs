//! What a board game asks of a player.

use std::rc::Rc;

use super::{Arrival, Board, BoardGame, Move, Opponent};
use crate::games::chance::Stream;
use crate::games::{CallContext, Fault, GameMemory, Player, Remembered, Scripted};
use crate::language::{Message, messages};

/// A script always sees itself as black. The positions and moves here are the real ones.
pub trait BoardScript<G: BoardGame>: Scripted {
    /// The script's move for the side to move, which must have a legal move.
    fn choose_move(
        &self,
        game: &G,
        position: &G::Position,
        stream: &mut Stream,
        memory: &mut GameMemory,
    ) -> Result<Move, Rc<Fault>>;

    /// The script's cached answer for this position as black. Only an answer that is the same every
    /// time is cached.
    fn recall_move(&self, game: &G, position: &G::Position) -> Option<Remembered<Move>>;

    /// Brings the cached answers for these positions into the processor's cache. Reading many at once
    /// is much quicker than waiting for memory at each.
    fn prefetch_moves(&self, _arrivals: &[Arrival]) {}

    /// Caches an answer that another worker got from the same script.
    fn learn_move(&self, game: &G, position: &G::Position, answer: Remembered<Move>);
}

pub type BoardPlayer<G> = Player<Opponent, dyn BoardScript<G>>;

impl<G: BoardGame> BoardPlayer<G> {
    pub fn scripted(&self) -> Option<&dyn Scripted> {
        self.script().map(|script| script as _)
    }

    pub fn builtin(&self) -> Option<Opponent> {
        if let Player::Builtin(opponent) = *self { Some(opponent) } else { None }
    }

    /// The player's move for the side to move, which must have a legal move.
    #[inline]
    pub fn choose(
        &self,
        game: &G,
        position: &G::Position,
        stream: &mut Stream,
        memory: &mut GameMemory,
    ) -> Result<Move, Rc<Fault>> {
        match self {
            Player::Builtin(opponent) => Ok(opponent.choose(game, position, stream)),
            Player::Script(script) => script.choose_move(game, position, stream, memory),
        }
    }
}

messages! {
    enum BoardContext in "occasion-" {
        Board { board: String, picture: Message },
        BriefBoard { board: String },
    }
}

/// Describes the `myplay` call that was given this board, for a fault's explanation.
pub fn context(board: Board) -> CallContext {
    CallContext {
        description: BoardContext::Board { board: board.into(), picture: board.picture() }.into(),
        brief: brief_context(board),
        flag: format!("--position {board}"),
        keys: [("position".to_owned(), board.to_string().into())].into_iter().collect(),
    }
}

/// [`CallContext::brief`] alone, which is much quicker to make.
pub fn brief_context(board: Board) -> Message {
    BoardContext::BriefBoard { board: board.into() }.into()
}
