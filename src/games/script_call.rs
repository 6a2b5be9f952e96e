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
    /// Rhai code that calls the script's functions. It runs under the limits of `game`, or under
    /// the REPL's limits if `game` is `None`.
    Code {
        code: String,
        game: Option<GameFamily>,
    },
    /// Rhai code that calls a rules file's functions, and may use the variables `board` and
    /// `width`. If there is no board, the width is `width`, or else the game's smallest.
    Rules {
        code: String,
        board: Option<Board>,
        width: Option<Width>,
    },
    TopLevel,
}

/// A call's input, and the script's random stream before that call. `None` continues the stream
/// from the previous call.
pub type Asked = (CallInput, Option<Stream>);

/// Everything that determines what a call does, since a call depends only on its arguments, its
/// stream and `this`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScriptCall {
    pub input: CallInput,
    /// The random stream before the call. `None` continues the stream from the last call in
    /// `earlier`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stream: Option<Stream>,
    /// The script's earlier calls in this game. Replaying them rebuilds `this` and advances the
    /// stream.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Asked>,
    /// If set, the calls in `earlier` are replayed only for a script that uses `this`. Any other
    /// script skips them, and this call gets the stream of the first of them.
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

    /// A one-line description, such as "at 111000222/111000222".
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
    /// A call outside any game, with no earlier calls.
    pub fn alone(input: CallInput, stream: Stream) -> ScriptCall {
        ScriptCall {
            input,
            stream: Some(stream),
            earlier: Vec::new(),
            earlier_only_for_this: false,
        }
    }

    /// A call that follows the calls `earlier` in one game. The stream was `first` before the first
    /// call, and each call continued it.
    pub fn in_game(
        earlier: impl IntoIterator<Item = CallInput>,
        input: CallInput,
        first: Stream,
    ) -> ScriptCall {
        let mut stream = Some(first);
        let earlier = earlier.into_iter().map(|it| (it, stream.take())).collect();
        ScriptCall { input, stream, earlier, earlier_only_for_this: false }
    }

    /// The `make_guess` call for `history`, preceded as in a real game by one call for each shorter
    /// prefix of the history.
    pub fn after_guesses(history: &[Turn], first: Stream) -> ScriptCall {
        let after = |turns: usize| CallInput::History(history[..turns].to_vec());
        ScriptCall::in_game((0..history.len()).map(after), after(history.len()), first)
    }
}
