//! Players' names, as a reader sees them.

use crate::language::{Message, messages};
use crate::scoring::assignment::TEACHERS_SCRIPT;

messages! {
    enum OwnName in "stand-in-" { You, Secret, Refuter, TeachersScript }
}

/// The name to show for a name stored in a record or in JSON. Sakusen's own names, such as `you`,
/// are translated.
pub fn player_name(stored: &str) -> Message {
    match stored {
        "you" => OwnName::You.into(),
        "the secret" => OwnName::Secret.into(),
        "the refuter" => OwnName::Refuter.into(),
        TEACHERS_SCRIPT => OwnName::TeachersScript.into(),
        _ => Message::verbatim(stored),
    }
}
