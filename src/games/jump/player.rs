//! What Jump asks of a player.

use std::rc::Rc;

use super::{Board, Cell, Colour, JumpOpponent, Position};
use crate::games::chance::Stream;
use crate::games::{CallContext, Fault, GameMemory, Player, Remembered, Scripted};
use crate::language::{Message, messages};

pub trait JumpScript: Scripted {
    /// The script's move as black, on a board where black has one.
    fn choose_move_with(
        &self,
        board: Board,
        stream: &mut Stream,
        memory: &mut GameMemory,
    ) -> Result<Cell, Rc<Fault>>;

    /// Its move if this were the first of a game.
    fn choose_move(&self, board: Board, stream: &mut Stream) -> Result<Cell, Rc<Fault>> {
        self.choose_move_with(board, stream, &mut GameMemory::default())
    }

    /// How it has answered about this board, if it will always answer so.
    fn recall_move(&self, board: Board) -> Option<Remembered<Cell>>;

    /// Takes over what another instance of the same script recalls.
    fn learn_move(&self, board: Board, answer: Remembered<Cell>);
}

pub type JumpPlayer = Player<JumpOpponent, dyn JumpScript>;

impl JumpPlayer {
    pub fn scripted(&self) -> Option<&dyn Scripted> {
        self.script().map(|script| script as _)
    }

    /// The move of the side to move, which has one. A script sees itself as black.
    #[inline]
    pub fn choose(
        &self,
        position: Position,
        stream: &mut Stream,
        memory: &mut GameMemory,
    ) -> Result<Cell, Rc<Fault>> {
        match (self, position.to_move()) {
            (Player::Builtin(opponent), _) => Ok(opponent.choose(position, stream)),
            (Player::Script(script), Colour::Black) => {
                script.choose_move_with(position.board(), stream, memory)
            }
            (Player::Script(script), Colour::White) => {
                let cell = script.choose_move_with(position.board().mirrored(), stream, memory)?;
                Ok(cell.mirrored(position.width()))
            }
        }
    }
}

messages! {
    enum BoardContext in "occasion-" {
        Board { board: String, picture: Message },
        BriefBoard { board: String },
    }
}

/// For a fault in the call that was given this board.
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
