//! What a script printed, under the position or the history of each call.

use rustc_hash::FxHashMap;

use crate::games::board::Board;
use crate::games::{PrintedCall, Printout, PrintoutNote};
use crate::language::{Message, messages};
use crate::text::clipped;

/// How many lines of printed text to show, headings included. This leaves room for the command's
/// result on a small screen.
const SCREENFUL: usize = 18;
const LONGEST_LINE: usize = 200;

messages! {
    pub(super) enum PrintoutText in "printout-" {
        Call { cause: Message, times: usize },
        LaterCalls,
        Abridged { shown: usize, lines: usize },
        Flag,
        All { lines: usize },
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    FirstScreenful,
    /// The last lines. Used before a fault, since the call with the fault is the last one.
    LastScreenful,
    Whole,
}

pub struct PrintoutView {
    pub(super) caption: Message,
    pub(super) printout: Printout,
    pub(super) extent: Extent,
}

/// Some or all of a printout.
pub(super) struct Excerpt {
    pub text: Message,
    /// Says how much is shown, unless that is everything.
    pub abridged: Option<Message>,
    /// The number of lines in the whole printout.
    pub lines: usize,
}

/// Merges the calls that had the same input and printed the same text, and counts the repeats.
fn distinct_calls(calls: &[PrintedCall], last_first: bool) -> Vec<(&PrintedCall, usize)> {
    let mut calls: Vec<&PrintedCall> = calls.iter().filter(|it| !it.text.is_empty()).collect();
    if last_first {
        calls.reverse();
    }
    let mut distinct: Vec<(&PrintedCall, usize)> = Vec::new();
    let mut places = FxHashMap::default();
    for call in calls {
        // `Message` does not implement `Hash`, so use its JSON in the key.
        let key = (&call.text, serde_json::to_string(&call.cause).ok());
        let place = *places.entry(key).or_insert(distinct.len());
        match distinct.get_mut(place) {
            Some((_, times)) => *times += 1,
            None => distinct.push((call, 1)),
        }
    }
    distinct
}

/// Counts the lines of an excerpt as it is made.
#[derive(Default)]
struct LineCount {
    shown: usize,
    all: usize,
    is_clipped: bool,
}

impl LineCount {
    /// The first or the last calls that fit into `room` lines, or all of them.
    fn take(&mut self, calls: &[PrintedCall], from_end: bool, room: Option<usize>) -> Vec<Message> {
        let calls = distinct_calls(calls, from_end);
        self.all += calls.iter().map(|(call, _)| call.text.lines().count()).sum::<usize>();
        let (mut room, width) = room.map_or((usize::MAX, usize::MAX), |it| (it, LONGEST_LINE));
        let mut parts = Vec::new();
        for (call, times) in calls {
            let all: Vec<&str> = call.text.lines().collect();
            // A call that does not fit is left out, unless it is the first, which is cut short.
            if all.len() >= room && !parts.is_empty() {
                break;
            }
            let count = all.len().min(room - 1);
            let kept = if from_end { &all[all.len() - count..] } else { &all[..count] };
            (room, self.shown) = (room - count - 1, self.shown + count);
            self.is_clipped |= kept.iter().any(|line| line.chars().count() > width);
            let indented: Vec<String> =
                kept.iter().map(|line| format!("  {}", clipped(line, width))).collect();
            let heading = match call.cause.clone() {
                Some(cause) => PrintoutText::Call { cause, times },
                None => PrintoutText::LaterCalls,
            };
            parts.push(Message::lines([heading.into(), Board::with_pictures(indented.join("\n"))]));
        }
        if from_end {
            parts.reverse();
        }
        parts
    }
}

impl PrintoutView {
    pub(super) fn excerpt(&self, extent: Extent) -> Excerpt {
        let (Printout { calls, dropped_past, end }, mut count) =
            (&self.printout, LineCount::default());
        let room = |lines: usize| (extent != Extent::Whole).then_some(lines);
        let parts = match *dropped_past {
            None => count.take(calls, extent == Extent::LastScreenful, room(SCREENFUL)),
            Some(limit) => [
                count.take(&self.printout.start(), false, room(SCREENFUL / 2)),
                vec![PrintoutNote::Dropped { limit }.into()],
                count.take(end, true, room(SCREENFUL / 2)),
            ]
            .concat(),
        };
        let LineCount { shown, all: lines, is_clipped } = count;
        let abridged =
            (shown < lines || is_clipped).then(|| PrintoutText::Abridged { shown, lines }.into());
        Excerpt { text: Message::lines(parts), abridged, lines }
    }
}
