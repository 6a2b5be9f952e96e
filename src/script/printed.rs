//! What a script prints, kept up to a limit.

use crate::games::{PrintedCall, Printout};
use crate::language::{Message, messages};
use crate::text::harmless_char;

messages! {
    pub enum PrintedBy in "printed-by-" { TopLevel }
}

pub struct Printed {
    ended: Printout,
    /// Of the running call.
    text: String,
    limit: u64,
    /// `None` once something had to be dropped.
    room: Option<usize>,
}

/// A moment in the running call.
#[derive(Clone, Copy)]
pub struct PrintedMark {
    length: usize,
    room: Option<usize>,
}

impl Printed {
    pub fn new(limit: u64) -> Printed {
        Printed {
            ended: Printout::default(),
            text: String::new(),
            limit,
            room: Some(limit as usize),
        }
    }

    pub fn is_full(&self) -> bool {
        self.room.is_none()
    }

    pub fn push_line(&mut self, line: &str) {
        self.push(line.chars().chain(['\n']));
    }

    pub fn push(&mut self, text: impl Iterator<Item = char>) {
        for c in text.map(harmless_char) {
            let Some(room) = self.room else { return };
            match room.checked_sub(c.len_utf8()) {
                Some(left) => self.room = Some(left),
                None => return self.overflow(),
            }
            self.text.push(c);
        }
    }

    fn overflow(&mut self) {
        (self.room, self.ended.dropped_past) = (None, Some(self.limit));
    }

    /// Drops all later text, and leaves no note of that.
    pub fn close(&mut self) {
        self.room = None;
    }

    /// Adds what another copy of the script printed. That copy had at least as much room.
    pub fn adopt(&mut self, printout: Printout) {
        for PrintedCall { cause, text } in printout.calls {
            self.push(text.chars());
            if let Some(cause) = cause {
                self.end_call(|| cause);
            }
        }
        if printout.dropped_past.is_some() && !self.is_full() {
            self.overflow();
        }
    }

    /// What the running call has printed since the mark, unless some of it was dropped.
    pub fn since(&self, mark: PrintedMark) -> Option<&str> {
        self.room.and(self.text.get(mark.length..))
    }

    pub fn mark(&self) -> PrintedMark {
        PrintedMark { length: self.text.len(), room: self.room }
    }

    /// Takes back what was printed since the mark.
    pub fn rewind(&mut self, mark: PrintedMark) {
        self.text.truncate(mark.length);
        self.room = mark.room;
        if !self.is_full() {
            self.ended.dropped_past = None;
        }
    }

    /// Files the lines since the last call's end, if any were kept, under their cause.
    pub fn end_call(&mut self, cause: impl FnOnce() -> Message) {
        if !self.text.is_empty() && self.ended.calls.len() < Printout::MAX_CALLS {
            let text = std::mem::take(&mut self.text);
            self.ended.calls.push(PrintedCall { cause: Some(cause()), text });
        }
    }

    /// What was printed since the last time. It goes on counting against the limit.
    pub fn take_printout(&mut self) -> Printout {
        let (mut printout, text) =
            (std::mem::take(&mut self.ended), std::mem::take(&mut self.text));
        printout.calls.extend((!text.is_empty()).then_some(PrintedCall { cause: None, text }));
        printout
    }

    /// The same, as plain lines.
    pub fn take(&mut self) -> String {
        self.take_printout().text()
    }
}
