//! Players' names, as a reader sees them.

use crate::language::{Message, messages};
use crate::scoring::assignment::TEACHERS_SCRIPT;

messages! {
    enum OwnName in "stand-in-" { You, Secret, Refuter, TeachersScript }
}

/// A name as records and JSON hold it. Some are Sakusen's own words, and are translated.
pub fn player_name(stored: &str) -> Message {
    match stored {
        "you" => OwnName::You.into(),
        "the secret" => OwnName::Secret.into(),
        "the refuter" => OwnName::Refuter.into(),
        TEACHERS_SCRIPT => OwnName::TeachersScript.into(),
        _ => Message::verbatim(stored),
    }
}
