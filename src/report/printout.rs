//! What a script printed, under the position or the history of each call.

use rustc_hash::FxHashMap;

use crate::games::board::Board;
use crate::games::{PrintedCall, Printout, PrintoutNote};
use crate::language::{Message, messages};
use crate::text::clipped;

/// Lines, headings included, that leave room for a result on a small screen.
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
    /// The call that faulted is the last.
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
    /// Of the whole.
    pub lines: usize,
}

impl PrintoutView {
    /// Calls that were asked and printed the same are shown once, with their number.
    fn distinct_calls(&self, last_first: bool) -> Vec<(&PrintedCall, usize)> {
        let mut calls: Vec<&PrintedCall> = self.printout.calls.iter().collect();
        if last_first {
            calls.reverse();
        }
        let mut distinct: Vec<(&PrintedCall, usize)> = Vec::new();
        let mut places = FxHashMap::default();
        for call in calls {
            // A message has no hash, but its JSON has.
            let key = (&call.text, serde_json::to_string(&call.cause).ok());
            let place = *places.entry(key).or_insert(distinct.len());
            match distinct.get_mut(place) {
                Some((_, times)) => *times += 1,
                None => distinct.push((call, 1)),
            }
        }
        distinct
    }

    pub(super) fn excerpt(&self, extent: Extent) -> Excerpt {
        let from_end = extent == Extent::LastScreenful;
        let calls = self.distinct_calls(from_end);
        let lines = calls.iter().map(|(call, _)| call.text.lines().count()).sum();
        let (mut room, width) = if extent == Extent::Whole {
            (usize::MAX, usize::MAX)
        } else {
            (SCREENFUL, LONGEST_LINE)
        };
        let (mut parts, mut shown, mut is_clipped) = (Vec::new(), 0, false);
        for (call, times) in calls {
            let all: Vec<&str> = call.text.lines().collect();
            // Only the first call is ever cut short.
            if all.len() >= room && !parts.is_empty() {
                break;
            }
            let count = all.len().min(room - 1);
            let kept = if from_end { &all[all.len() - count..] } else { &all[..count] };
            (room, shown) = (room - count - 1, shown + count);
            is_clipped |= kept.iter().any(|line| line.chars().count() > width);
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
            .extend(self.printout.dropped_past.map(|limit| PrintoutNote::Dropped { limit }.into()));
        let abridged =
            (shown < lines || is_clipped).then(|| PrintoutText::Abridged { shown, lines }.into());
        Excerpt { text: Message::lines(parts), abridged, lines }
    }
}
