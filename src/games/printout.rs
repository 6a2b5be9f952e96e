//! What a script printed, and which call printed what.

use serde::{Deserialize, Serialize};

use crate::language::{Message, messages};
use crate::text::grouped;

/// What stands around the limit in the last line of [`Printout::text`], if text was dropped.
const DROPPED: [&str; 2] = ["\n(what was printed past ", " bytes was dropped)\n"];

messages! {
    pub enum PrintoutNote in "printout-" { Dropped { limit: u64 } }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Printout {
    /// In order. A call with no cause stands for all those past [`Printout::MAX_CALLS`].
    pub calls: Vec<PrintedCall>,
    /// The limit in bytes, if text past it was dropped.
    pub dropped_past: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrintedCall {
    /// What the script was asked, in a line.
    pub cause: Option<Message>,
    pub text: String,
}

impl Printout {
    /// Bounds the size of the causes, as the limit on output bounds the text.
    pub const MAX_CALLS: usize = 4000;

    pub fn is_empty(&self) -> bool {
        self.calls.is_empty() && self.dropped_past.is_none()
    }

    pub fn append(&mut self, other: Printout) {
        self.calls.extend(other.calls);
        self.dropped_past = self.dropped_past.or(other.dropped_past);
    }

    /// The lines alone, as JSON's `printed` holds them: the same in every language.
    pub fn text(&self) -> String {
        let note = self.dropped_past.map(|limit| DROPPED.join(&grouped(limit)));
        self.calls.iter().map(|call| call.text.as_str()).chain(note.as_deref()).collect()
    }

    /// A [`Printout::text`] for a person, with its last line in their language.
    pub fn in_words(text: &str) -> Message {
        let parts = text.strip_suffix(DROPPED[1]).and_then(|it| it.rsplit_once(DROPPED[0]));
        match parts.and_then(|(kept, limit)| Some((kept, limit.replace(',', "").parse().ok()?))) {
            Some((kept, limit)) => {
                let parts = [
                    Message::verbatim(format!("{kept}\n")),
                    PrintoutNote::Dropped { limit }.into(),
                    Message::verbatim('\n'),
                ];
                Message::joined(parts, Message::default())
            }
            None => Message::verbatim(text),
        }
    }
}
