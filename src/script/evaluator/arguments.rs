//! What the functions of a strategy or of a rules file are given.

use rhai::{Dynamic, INT};

use crate::games::CallInput;
use crate::games::board::{Board, Move, Width};
use crate::games::jump;
use crate::games::numeron::Turn;
use crate::script::helpers::history_value;
use crate::script::helpers::values::{board_value, move_value};

#[derive(Clone, Copy)]
pub enum Arguments<'a> {
    None,
    /// The board and its width.
    Jump(jump::Board),
    /// The board and its width, in a game from a rules file.
    Plain(&'a Board),
    /// The board, its width and a move.
    Play(&'a Board, Move),
    Width(Width),
    History(&'a [Turn]),
}

impl Arguments<'_> {
    pub(super) fn for_rhai(self) -> Vec<Dynamic> {
        let number = |cells: usize| Dynamic::from_int(cells as INT);
        let plain = |board: &Board| {
            vec![board_value(board.numbers()).into(), number(board.width().cells())]
        };
        match self {
            Arguments::None => Vec::new(),
            Arguments::Jump(board) => plain(&board.plain()),
            Arguments::Plain(board) => plain(board),
            Arguments::Play(board, played) => [plain(board), vec![move_value(played)]].concat(),
            Arguments::Width(width) => vec![number(width.cells())],
            Arguments::History(turns) => vec![history_value(turns).into()],
        }
    }

    /// These arguments as the input of a strategy's call, in the form that a fault records.
    pub fn input(self) -> CallInput {
        match self.kept() {
            KeptArguments::None => CallInput::Secret,
            KeptArguments::Jump(board) => CallInput::Board(board.plain()),
            KeptArguments::Plain(board) => CallInput::Board(board),
            KeptArguments::History(turns) => CallInput::History(turns),
        }
    }

    /// An owned copy, for replaying the call. Only a strategy has `this`, so only its calls are
    /// replayed, and `Play` and `Width` need not be kept.
    pub(super) fn kept(self) -> KeptArguments {
        match self {
            Arguments::None | Arguments::Play(..) | Arguments::Width(_) => KeptArguments::None,
            Arguments::Jump(board) => KeptArguments::Jump(board),
            Arguments::Plain(board) => KeptArguments::Plain(*board),
            Arguments::History(turns) => KeptArguments::History(turns.to_vec()),
        }
    }
}

pub enum KeptArguments {
    None,
    Jump(jump::Board),
    Plain(Board),
    History(Vec<Turn>),
}

impl KeptArguments {
    pub fn lent(&self) -> Arguments<'_> {
        match self {
            KeptArguments::None => Arguments::None,
            KeptArguments::Jump(board) => Arguments::Jump(*board),
            KeptArguments::Plain(board) => Arguments::Plain(board),
            KeptArguments::History(turns) => Arguments::History(turns),
        }
    }
}

/// One of the functions that a game calls.
#[derive(Clone, Copy)]
pub struct EntryPoint {
    pub(super) name: &'static str,
    pub(super) function: Option<usize>,
    /// Whether it mentions `this`. If not, its calls neither read nor write the game's memory.
    pub mentions_this: bool,
}
