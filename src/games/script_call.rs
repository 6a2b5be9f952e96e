//! One call of a script, as plain data from which it can be made again.

use serde::{Deserialize, Serialize};

use super::GameFamily;
use super::board::{self, Board, Width};
use super::chance::Stream;
use super::numeron::{self, Turn};
use crate::language::{Message, messages};
use crate::text::{clipped, harmless_line};

messages! {
    enum CallName in "call-name-" { TopLevel, Code { code: String }, CodeOnBoard { code: String, board: String } }
}

/// What a script is asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CallInput {
    /// `myplay`, with the board as the script sees it.
    Board(Board),
    History(Vec<Turn>),
    Secret,
    /// Rhai that calls the script's functions. It has this game's limits, or else the prompt's.
    Code {
        code: String,
        game: Option<GameFamily>,
    },
    /// Rhai that calls a rules file's functions, and may use `board` and `width`. Without a board
    /// the width is the one given, or else the game's least.
    Rules {
        code: String,
        board: Option<Board>,
        width: Option<Width>,
    },
    TopLevel,
}

/// An input, with the script's stream before it. `None` goes on from the call before.
pub type Asked = (CallInput, Option<Stream>);

/// Calls are pure, so this settles all that a call does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScriptCall {
    pub input: CallInput,
    /// `None` goes on from the last of `earlier`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stream: Option<Stream>,
    /// The game's earlier calls, which fill `this` and move the stream on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Asked>,
    /// If set, a script without `this` is not asked `earlier`, and gets the first one's stream.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub earlier_only_for_this: bool,
}

impl CallInput {
    pub fn family(&self) -> Option<GameFamily> {
        match self {
            CallInput::Board(_) | CallInput::Rules { .. } => Some(GameFamily::Board),
            CallInput::History(_) | CallInput::Secret => Some(GameFamily::Numeron),
            CallInput::Code { game, .. } => *game,
            CallInput::TopLevel => None,
        }
    }

    /// In a line, such as "at 111000222/111000222".
    pub fn brief(&self) -> Message {
        let short = |code: &str| harmless_line(&clipped(code, 120));
        match self {
            CallInput::Board(board) => board::brief_context(*board),
            CallInput::History(history) => numeron::brief_guess_context(history),
            CallInput::Secret => numeron::secret_context().brief,
            CallInput::Rules { code, board: Some(board), .. } => {
                CallName::CodeOnBoard { code: short(code), board: board.to_string() }.into()
            }
            CallInput::Code { code, .. } | CallInput::Rules { code, .. } => {
                CallName::Code { code: short(code) }.into()
            }
            CallInput::TopLevel => CallName::TopLevel.into(),
        }
    }
}

impl ScriptCall {
    /// Outside any game.
    pub fn alone(input: CallInput, stream: Stream) -> ScriptCall {
        ScriptCall {
            input,
            stream: Some(stream),
            earlier: Vec::new(),
            earlier_only_for_this: false,
        }
    }

    /// In a game whose stream began as `first`, and went on from call to call.
    pub fn in_game(
        earlier: impl IntoIterator<Item = CallInput>,
        input: CallInput,
        first: Stream,
    ) -> ScriptCall {
        let mut stream = Some(first);
        let earlier = earlier.into_iter().map(|it| (it, stream.take())).collect();
        ScriptCall { input, stream, earlier, earlier_only_for_this: false }
    }

    /// The guess after this history, in a game that asked about each earlier part of it.
    pub fn after_guesses(history: &[Turn], first: Stream) -> ScriptCall {
        let after = |turns: usize| CallInput::History(history[..turns].to_vec());
        ScriptCall::in_game((0..history.len()).map(after), after(history.len()), first)
    }
}
