//! What a script prints, kept up to a limit. Past it, the end is kept as well as the start.
//!
//! A test may make millions of calls, whose text would be slow to go on collecting. So the end is
//! usually that of the call which passed the limit, and later calls' text is dropped.

use std::collections::VecDeque;

use crate::games::{PrintedCall, Printout};
use crate::language::{Message, messages};
use crate::text::harmless;

messages! {
    pub enum PrintedBy in "printed-by-" { TopLevel }
}

pub struct Printed {
    /// The text of the finished calls, up to the limit.
    start: Vec<PrintedCall>,
    /// The most recent output past the limit, from calls that have finished. `end_bytes` is its
    /// length.
    end: VecDeque<PrintedCall>,
    end_bytes: usize,
    /// From byte `call_start` on: what the running call has printed within the limit. Before that
    /// byte: the text of earlier calls that came after `start` had [`Printout::MAX_CALLS`] entries.
    text: String,
    call_start: usize,
    /// `overflow` is the latest text that the running call has printed past the limit. `overflowed`
    /// counts all the bytes that it has printed past the limit, kept or not.
    overflow: String,
    overflowed: usize,
    limit: u64,
    room: usize,
    /// Whether a call that has ended passed the limit.
    is_cut: bool,
    /// Whether a call has passed the limit since the last [`Printed::take_printout`].
    has_dropped: bool,
    is_closed: bool,
    follows_later_calls: bool,
}

/// How much had been printed at one moment of the running call, to rewind to later.
#[derive(Clone, Copy)]
pub struct PrintedMark {
    length: usize,
    overflowed: usize,
}

/// The longest suffix of `text` that has at most this many bytes.
fn last_bytes(text: &str, bytes: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(bytes))..]
}

impl Printed {
    pub fn new(limit: u64) -> Printed {
        Printed {
            start: Vec::new(),
            end: VecDeque::new(),
            end_bytes: 0,
            text: String::new(),
            call_start: 0,
            overflow: String::new(),
            overflowed: 0,
            limit,
            room: limit as usize,
            is_cut: false,
            has_dropped: false,
            is_closed: false,
            follows_later_calls: false,
        }
    }

    /// Keeps collecting text after a call has passed the limit, so that the end of the printout
    /// comes from the very last call.
    pub fn follow_later_calls(&mut self) {
        self.follows_later_calls = true;
    }

    /// Whether all further text is dropped.
    pub fn is_full(&self) -> bool {
        self.is_closed
    }

    /// How many bytes are kept from the end of the text, once the limit is passed.
    fn end_room(&self) -> usize {
        self.limit as usize / 4
    }

    pub fn push_line(&mut self, line: &str) {
        self.push(line);
        self.push("\n");
    }

    pub fn push(&mut self, mut text: &str) {
        if self.is_closed {
            return;
        }
        if !self.is_cut && self.overflowed == 0 {
            // `harmless` never makes text shorter, so nothing after the first `room` bytes can fit.
            let (near, far) = text.split_at(text.ceil_char_boundary(self.room.min(text.len())));
            let near = harmless(near);
            let (kept, rest) = near.split_at(near.floor_char_boundary(self.room));
            self.text += kept;
            self.room -= kept.len();
            self.push_past_the_limit(rest);
            text = far;
        }
        self.push_past_the_limit(text);
    }

    /// A script may print in an endless loop, so this must be cheap. It only copies bytes, and
    /// `end_of_call` makes them harmless later.
    fn push_past_the_limit(&mut self, text: &str) {
        // The 4 extra bytes allow for a cut that falls inside a UTF-8 character.
        let most = self.end_room() + 4;
        self.overflowed += text.len();
        if text.len() >= most {
            self.overflow.clear();
        } else if self.overflow.len() > 4 * most {
            self.overflow = last_bytes(&self.overflow, most).to_owned();
        }
        self.overflow += last_bytes(text, most);
    }

    /// Drops all later text, and leaves no note of that.
    pub fn close(&mut self) {
        self.is_closed = true;
    }

    /// Adds what another copy of the script printed. That copy had at least as much room.
    pub fn adopt(&mut self, printout: Printout) {
        let Printout { mut calls, dropped_past, end } = printout;
        let cut_call = dropped_past.and_then(|_| calls.pop());
        for PrintedCall { cause, text } in calls {
            self.push(&text);
            if let Some(cause) = cause {
                self.end_call(|| cause);
            }
        }
        if let Some(PrintedCall { cause, text }) = cut_call.filter(|_| !self.is_closed) {
            self.push(&text);
            let end = end.into_iter().map(|it| it.text).collect();
            self.cut(cause, end);
        }
    }

    /// What the running call has printed since the mark, unless some of it was dropped.
    pub fn since(&self, mark: PrintedMark) -> Option<&str> {
        match self.overflowed {
            _ if self.is_closed => None,
            0 => self.text.get(mark.length..),
            all if self.is_cut && all == self.overflow.len() => {
                self.overflow.get(mark.overflowed..)
            }
            _ => None,
        }
    }

    pub fn mark(&self) -> PrintedMark {
        PrintedMark { length: self.text.len(), overflowed: self.overflowed }
    }

    /// Takes back what was printed since the mark.
    pub fn rewind(&mut self, mark: PrintedMark) {
        self.room += self.text.len().saturating_sub(mark.length);
        self.text.truncate(mark.length);
        let excess = self.overflowed.saturating_sub(mark.overflowed);
        let kept = self.overflow.floor_char_boundary(self.overflow.len().saturating_sub(excess));
        self.overflow.truncate(kept);
        self.overflowed -= excess;
    }

    /// A count of bytes that grows whenever the running call prints, to detect new text cheaply.
    pub fn bytes_of_call(&self) -> usize {
        self.text.len() + self.overflowed
    }

    /// What the running call has printed so far, as [`Printout::text`] gives it.
    pub fn text_of_call(&self) -> String {
        let call = |text| vec![PrintedCall { cause: None, text }];
        let mut printout = Printout {
            calls: call(self.text[self.call_start..].to_owned()),
            ..Printout::default()
        };
        if self.overflowed > 0 {
            (printout.dropped_past, printout.end) = (Some(self.limit), call(self.end_of_call()));
        }
        printout.text()
    }

    /// The last text of a running call that has passed the limit.
    fn end_of_call(&self) -> String {
        let room = self.end_room();
        let before = last_bytes(&self.text[self.call_start..], room);
        last_bytes(&[before, &harmless(&self.overflow)].concat(), room).to_owned()
    }

    /// Ends the running call, and stores the text that it printed, if any was kept. `cause` gives
    /// the heading that names the call.
    pub fn end_call(&mut self, cause: impl FnOnce() -> Message) {
        if self.overflowed > 0 {
            return self.cut(Some(cause()), self.end_of_call());
        }
        if !self.text.is_empty() && self.start.len() < Printout::MAX_CALLS {
            let text = std::mem::take(&mut self.text);
            self.start.push(PrintedCall { cause: Some(cause()), text });
        }
        self.call_start = self.text.len();
    }

    /// Ends a call that went past the limit, and whose last text is `end`.
    fn cut(&mut self, cause: Option<Message>, end: String) {
        if !self.is_cut {
            // Push this call's entry even if its text is empty, since `adopt` expects the call that
            // passed the limit to be the last in the list.
            let cause = cause.clone().filter(|_| self.call_start == 0);
            self.start.push(PrintedCall { cause, text: std::mem::take(&mut self.text) });
        }
        if self.overflowed > end.len() {
            // Part of this call's text was dropped. Drop the earlier calls in `end` too, so that
            // `end` has no gap in the middle.
            self.end.clear();
            self.end_bytes = 0;
        }
        self.end_bytes += end.len();
        self.end.push_back(PrintedCall { cause, text: end });
        while self.end_bytes > self.end_room() || self.end.len() > Printout::MAX_CALLS {
            self.end_bytes -= self.end.pop_front().map_or(0, |it| it.text.len());
        }
        self.overflow.clear();
        (self.overflowed, self.call_start) = (0, 0);
        (self.is_cut, self.has_dropped, self.is_closed) = (true, true, !self.follows_later_calls);
    }

    /// Takes the text printed since this was last called. That text still counts against the limit.
    pub fn take_printout(&mut self) -> Printout {
        if self.overflowed > 0 {
            self.cut(None, self.end_of_call());
        }
        let (mut calls, text) = (std::mem::take(&mut self.start), std::mem::take(&mut self.text));
        calls.extend((!text.is_empty()).then_some(PrintedCall { cause: None, text }));
        (self.call_start, self.end_bytes) = (0, 0);
        let dropped_past = std::mem::take(&mut self.has_dropped).then_some(self.limit);
        Printout { calls, dropped_past, end: std::mem::take(&mut self.end).into() }
    }

    /// Like `take_printout`, but as plain lines.
    pub fn take(&mut self) -> String {
        self.take_printout().text()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const LIMIT: u64 = 40;

    fn print(printed: &mut Printed, call: &[String]) {
        call.iter().for_each(|line| printed.push_line(line));
        printed.end_call(|| Message::verbatim(call.len()));
    }

    fn calls() -> impl Strategy<Value = Vec<Vec<String>>> {
        prop::collection::vec(prop::collection::vec("[abあ]{0,12}", 0..4), 0..8)
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn the_start_and_the_end_are_kept_within_the_limit(calls in calls()) {
            let mut printed = Printed::new(LIMIT);
            printed.follow_later_calls();
            calls.iter().for_each(|call| print(&mut printed, call));
            let whole: String = calls.concat().iter().map(|line| format!("{line}\n")).collect();
            let printout = printed.take_printout();
            let [start, end] = [printout.start(), printout.end.clone()]
                .map(|calls| String::from_iter(calls.into_iter().map(|it| it.text)));
            prop_assert!(whole.starts_with(&start) && whole.ends_with(&end));
            prop_assert!(start.len() + end.len() <= LIMIT as usize);
            let is_cut = whole.len() > LIMIT as usize;
            prop_assert_eq!([start != whole, !end.is_empty()], [is_cut; 2]);
        }

        #[test]
        fn sharing_calls_with_an_assistant_changes_nothing(own in calls(), shared in calls()) {
            let [mut alone, mut main, mut assistant] = [(); 3].map(|()| Printed::new(LIMIT));
            own.iter().chain(&shared).for_each(|call| print(&mut alone, call));
            own.iter().for_each(|call| print(&mut main, call));
            for game in shared.chunks(2) {
                game.iter().for_each(|call| print(&mut assistant, call));
                main.adopt(assistant.take_printout());
            }
            prop_assert_eq!(main.take_printout(), alone.take_printout());
        }
    }
}
