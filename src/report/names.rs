//! Players' names, as a reader sees them.

use crate::language::{Message, messages};
use crate::scoring::assignment::TEACHERS_SCRIPT;

messages! {
    enum StandIn in "stand-in-" { You, Secret, Refuter, TeachersScript }
}

/// A name as records and JSON hold it. Some are Sakusen's own words, and are translated.
pub fn player_name(stored: &str) -> Message {
    match stored {
        "you" => StandIn::You.into(),
        "the secret" => StandIn::Secret.into(),
        "the refuter" => StandIn::Refuter.into(),
        TEACHERS_SCRIPT => StandIn::TeachersScript.into(),
        _ => Message::verbatim(stored),
    }
}
