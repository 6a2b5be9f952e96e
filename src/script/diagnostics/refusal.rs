//! The errors that Sakusen's own functions raise in a script.
//!
//! A script that catches one of these errors gets English text, whatever the user's language, so
//! that it plays the same everywhere. The translatable message is stored as JSON in an
//! `ErrorInModule` that wraps the English error. `catch` sees only the inner error, and scripts
//! cannot import modules, so nothing else makes an `ErrorInModule`.

use rhai::{EvalAltResult, Position};

use crate::guard;
use crate::language::{Language, Message, messages};

messages! {
    pub enum CallError in "call-" {
        BadCell { number: i64, value: Message },
        BadBoardLength { number: i64 },
        BadPlayer { number: i64 },
        BadWidth { number: i64 },
        BadPosition { cause: Message },
        CannotMove { number: i64, board: String, cause: Message },
        BadRulesCell { number: i64, value: Message },
        BadRulesBoardLength { number: i64, sizes: Message },
        BadRulesWidth { number: i64, widths: Message },
        NotWholeRows { number: i64 },
        IllegalMove { value: Message, player: i64, board: String },
        UnknownWidth { number: i64 },
        RulesFailed { board: String, cause: Message },
        ViewAtTopLevel,
        BadNumber { value: Message, cause: Message },
        BadHistory { value: Message },
        BadPlaces,
        BadDigits { number: i64 },
        BadBound { number: i64 },
        ChanceAtTopLevel,
        Sleep,
        NotJson { cause: Message },
        ComparatorNotANumber,
        ComparatorNotATruth,
        EmptyPadding,
        ConstantTooDeep { name: String, count: usize },
    }
}

/// The error that makes the running call of a helper or a built-in function fail.
#[cold]
pub fn refuse(cause: impl FnOnce() -> CallError) -> Box<EvalAltResult> {
    let texts = guard::unmetered(|| {
        let message = Message::from(cause());
        let packed = serde_json::to_string(&message).expect("a message has a JSON form");
        (packed, message.text(Language::English))
    });
    // The script frees these copies, so they must be counted as its own.
    let caught = EvalAltResult::from(texts.1.as_str());
    let error = EvalAltResult::ErrorInModule(texts.0.clone(), caught.into(), Position::NONE);
    guard::unmetered(|| drop(texts));
    error.into()
}

/// The message in an error that [`refuse`] made.
pub(super) fn refusal_in(error: &EvalAltResult) -> Option<Message> {
    let EvalAltResult::ErrorInModule(packed, ..) = error else { return None };
    serde_json::from_str(packed).ok()
}
