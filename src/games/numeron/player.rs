//! What Numeron asks of a player.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Code, NumeronOpponent, Turn, written_history};
use crate::games::chance::Stream;
use crate::games::{CallContext, Fault, GameFamily, GameMemory, Player, Remembered, Scripted};
use crate::language::{Message, messages};
use crate::text::quoted;

/// A legal reply from `make_guess`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Guess {
    Code(Code),
    /// The script returned -1, and it is true that no number fits the history.
    Contradiction,
}

impl Guess {
    pub fn code(self) -> Option<Code> {
        match self {
            Guess::Code(code) => Some(code),
            Guess::Contradiction => None,
        }
    }
}

pub trait NumeronScript: Scripted {
    fn guess_with(
        &self,
        history: &[Turn],
        stream: &mut Stream,
        memory: &mut GameMemory,
    ) -> Result<Guess, Rc<Fault>>;

    /// The script's guess outside any game. A script that uses `this` is first called on each
    /// shorter prefix of the history, as it would have been in a game.
    fn guess(&self, history: &[Turn], stream: &mut Stream) -> Result<Guess, Rc<Fault>> {
        let mut memory = GameMemory::default();
        let mut earlier = Ok(());
        if self.mentions_this(GameFamily::Numeron) {
            self.off_the_record(&mut || {
                let mut ask = |turns| self.guess_with(&history[..turns], stream, &mut memory);
                earlier = (0..history.len()).try_for_each(|turns| ask(turns).map(drop));
            });
        }
        earlier.and_then(|()| self.guess_with(history, stream, &mut memory))
    }

    /// The script's cached guess after this history. A guess that used chance or `this` is not
    /// cached.
    fn recall_guess(&self, history: &[Turn]) -> Option<Remembered<Guess>>;

    /// Caches a guess that another worker got from the same script.
    fn learn_guess(&self, history: &[Turn], answer: Remembered<Guess>);

    fn has_set_answer(&self) -> bool;

    /// The result of `set_answer`, which the script must have.
    fn secret_with(&self, stream: &mut Stream, memory: &mut GameMemory) -> Result<Code, Rc<Fault>>;

    /// Calls `set_answer` outside any game, with an empty `this`.
    fn secret(&self, stream: &mut Stream) -> Result<Code, Rc<Fault>> {
        self.secret_with(stream, &mut GameMemory::default())
    }
}

pub type NumeronPlayer = Player<NumeronOpponent, dyn NumeronScript>;

impl NumeronPlayer {
    pub fn scripted(&self) -> Option<&dyn Scripted> {
        self.script().map(|script| script as _)
    }
}

messages! {
    enum NumeronContext in "occasion-" {
        EmptyHistory,
        History { turns: Message },
        SetAnswer,
        BriefEmptyHistory,
        BriefHistory { turns: String },
        BriefSetAnswer,
    }
}

/// Describes the `make_guess` call that was given this history, for a fault's explanation.
pub fn guess_context(history: &[Turn]) -> CallContext {
    let description = match history {
        [] => NumeronContext::EmptyHistory,
        _ => {
            NumeronContext::History { turns: Message::lines(history.iter().map(|it| it.line(""))) }
        }
    };
    CallContext {
        description: description.into(),
        brief: brief_guess_context(history),
        flag: format!("--history {}", quoted(&written_history(history))),
        keys: [("history".to_owned(), serde_json::json!(history))].into_iter().collect(),
    }
}

/// [`CallContext::brief`] alone, which is much quicker to make.
pub fn brief_guess_context(history: &[Turn]) -> Message {
    Message::from(match history {
        [] => NumeronContext::BriefEmptyHistory,
        _ => NumeronContext::BriefHistory { turns: written_history(history) },
    })
}

/// Describes a `set_answer` call, for a fault's explanation.
pub fn secret_context() -> CallContext {
    let description = NumeronContext::SetAnswer.into();
    CallContext {
        description,
        brief: NumeronContext::BriefSetAnswer.into(),
        flag: "--set-answer".to_owned(),
        keys: Default::default(),
    }
}
