//! Where a script's operations go.

use std::cmp::Reverse;

use super::SourceLines;
use crate::games::ScriptCall;
use crate::language::{Message, messages};
use crate::report::{Document, Table, Tone, cells};
use crate::script::Source;
use crate::script::tracing::Profile;
use crate::text::percent;

const MOST_FUNCTIONS: usize = 15;
const MOST_LINES: usize = 10;
/// Source lines in the table are clipped to this many characters.
const LONGEST_CODE: usize = 44;
/// A call that uses more than this share of the operation limit is highlighted, since it is likely
/// to exceed the limit in some other position.
const WORRYING_SHARE: f64 = 0.8;

messages! {
    enum ProfileText in "debug-profile-" {
        OfGames { script: String, operations: u64 },
        OfCall { script: String, occasion: Message },
        Costliest { occasion: Message, operations: u64, share: String, limit: u64 },
        Used { operations: u64, share: String, limit: u64 },
        AboutOwn,
    }

    enum ProfileColumn in "debug-column-" { Function, Calls, Operations, Share, Line, Steps, Code }
}

pub struct CostliestCall {
    pub call: ScriptCall,
    pub operations: u64,
    pub limit: u64,
}

impl CostliestCall {
    fn share(&self) -> f64 {
        self.operations as f64 / self.limit.max(1) as f64
    }

    /// A sentence that says how near the call came to the operation limit. If `is_among_many`, the
    /// sentence also says which call it was.
    pub fn verdict(&self, is_among_many: bool) -> Message {
        let (operations, share, limit) = (self.operations, percent(self.share()), self.limit);
        Message::from(match is_among_many {
            true => ProfileText::Costliest {
                occasion: self.call.input.brief(),
                operations,
                share,
                limit,
            },
            false => ProfileText::Used { operations, share, limit },
        })
    }
}

pub fn report(
    source: &Source,
    profile: &Profile,
    costliest: Option<&CostliestCall>,
    is_of_games: bool,
) -> Document {
    use ProfileColumn::{Calls, Code, Function, Line, Operations, Share, Steps};
    let (mut document, script) = (Document::default(), source.name.clone());
    document.heading(match costliest.filter(|_| !is_of_games) {
        Some(it) => ProfileText::OfCall { script, occasion: it.call.input.brief() },
        None => ProfileText::OfGames { script, operations: profile.operations },
    });
    if let Some(it) = costliest {
        let tone = if it.share() > WORRYING_SHARE { Tone::Bad } else { Tone::Plain };
        document.say(tone, it.verdict(is_of_games));
    }
    if profile.functions.is_empty() {
        return document;
    }
    let share = |operations: u64| percent(operations as f64 / profile.operations.max(1) as f64);
    let mut functions = Table::new(cells![Function, Line, Calls, Operations, Share]);
    for it in profile.functions.iter().take(MOST_FUNCTIONS) {
        let line = it.line.to_string();
        functions.row(cells![it.name.clone(), line, it.calls, it.operations, share(it.operations)]);
    }
    document.table(functions);

    let (text, mut costly) = (SourceLines::of(source), profile.lines.clone());
    costly.sort_by_key(|it| Reverse(it.operations));
    let mut lines = Table::new(cells![Line, Steps, Operations, Share, Code]);
    for it in costly.iter().take(MOST_LINES) {
        let (line, code) = (it.line.to_string(), text.trimmed(it.line, LONGEST_CODE));
        lines.row(cells![line, it.steps, it.operations, share(it.operations), code]);
    }
    document.table(lines);
    document.aside(ProfileText::AboutOwn);
    document
}
