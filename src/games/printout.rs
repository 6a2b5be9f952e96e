//! What a script printed, and which call printed what.

use serde::{Deserialize, Serialize};

use crate::language::{Message, messages};
use crate::text::grouped;

/// The text before and after the number in the line that [`Printout::text`] puts where output was
/// dropped.
const DROPPED: [&str; 2] = ["\n(more than ", " bytes were printed, and some were dropped here)\n"];

messages! {
    pub enum PrintoutNote in "printout-" { Dropped { limit: u64 } }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Printout {
    /// In the order of the calls. The text of all calls past [`Printout::MAX_CALLS`] goes into one
    /// entry with no cause.
    pub calls: Vec<PrintedCall>,
    /// The limit in bytes, if text past it was dropped.
    pub dropped_past: Option<u64>,
    /// The last text that was printed, if the limit was passed. To make room for it, the end of
    /// `calls` is not shown: see [`Printout::start`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub end: Vec<PrintedCall>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrintedCall {
    /// A one-line description of the call that printed the text.
    pub cause: Option<Message>,
    pub text: String,
}

impl Printout {
    /// The most calls that get an entry of their own. The limit on output counts only the printed
    /// text, so this keeps the descriptions in `cause` from growing without bound.
    pub const MAX_CALLS: usize = 4000;

    pub fn is_empty(&self) -> bool {
        self.calls.is_empty() && self.dropped_past.is_none()
    }

    pub fn append(&mut self, other: Printout) {
        if self.dropped_past.is_none() {
            self.calls.extend(other.calls);
            (self.dropped_past, self.end) = (other.dropped_past, other.end);
        } else {
            self.end.extend(if other.dropped_past.is_some() { other.end } else { other.calls });
        }
    }

    /// The first part of the output to show. If the limit was passed, this is `calls` cut short to
    /// leave room for `end`. Otherwise it is all of `calls`.
    pub fn start(&self) -> Vec<PrintedCall> {
        let Some(limit) = self.dropped_past.map(|it| it as usize) else {
            return self.calls.clone();
        };
        let end: usize = self.end.iter().map(|it| it.text.len()).sum();
        let mut room = limit - end.min(limit / 4);
        let kept = self.calls.iter().map_while(|PrintedCall { cause, text }| {
            let kept = &text[..text.floor_char_boundary(room)];
            room = room.saturating_sub(text.len());
            (!kept.is_empty()).then(|| PrintedCall { cause: cause.clone(), text: kept.to_owned() })
        });
        kept.collect()
    }

    /// The printed text without the calls' descriptions, as in the JSON key `printed`. It is the
    /// same in every language.
    pub fn text(&self) -> String {
        let lines = |calls: &[PrintedCall]| String::from_iter(calls.iter().map(|it| &*it.text));
        match self.dropped_past {
            None => lines(&self.calls),
            Some(limit) => {
                [lines(&self.start()), DROPPED.join(&grouped(limit)), lines(&self.end)].concat()
            }
        }
    }

    /// Turns the result of [`Printout::text`] into a message, so that the line about dropped text
    /// is shown in the reader's language.
    pub fn in_words(text: &str) -> Message {
        let parts = || {
            let (before, end) = text.split_once(DROPPED[1])?;
            let (start, limit) = before.rsplit_once(DROPPED[0])?;
            let note = PrintoutNote::Dropped { limit: limit.replace(',', "").parse().ok()? };
            Some([format!("{start}\n").into(), Message::from(note), format!("\n{end}").into()])
        };
        parts()
            .map_or_else(|| Message::verbatim(text), |it| Message::joined(it, Message::default()))
    }
}
