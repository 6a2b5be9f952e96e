//! Views of the inside of a call: its trace, one of its steps, and its profile.

pub mod profile;
pub mod step;
pub mod trace;

use super::{Block, Document, Tone};
use crate::games::CallInput;
use crate::jobs::debugging::CallSummary;
use crate::language::{Message, messages};
use crate::script::Source;
use crate::script::tracing::{Choice, Subject};
use crate::text::{clipped, harmless_line};

messages! {
    pub enum CallFigure in "debug-figure-" { Steps, Operations, CostliestCall }

    enum CallText in "debug-call-" {
        Heading { script: String, occasion: Message },
        Turned,
        Returns { choice: String },
        Ends,
        Cost { steps: u64, operations: u64, limit: u64 },
        PlayedOtherwise { played: String },
    }
}

/// Which call it is, in a line.
pub fn title(subject: &Subject) -> Message {
    CallText::Heading { script: subject.source.name.clone(), occasion: subject.call.input.brief() }
        .into()
}

/// A note that the script plays white and so sees the board flipped. `None` if it does not.
pub fn turned_note(is_turned: bool) -> Option<Message> {
    is_turned.then(|| CallText::Turned.into())
}

pub fn opening(subject: &Subject, is_turned: bool) -> Document {
    let mut document = Document::default();
    document.heading(title(subject));
    turned_note(is_turned).into_iter().for_each(|it| document.aside(it));
    if let CallInput::Board(board) | CallInput::Rules { board: Some(board), .. } =
        subject.call.input
    {
        document.board(board);
    }
    document
}

fn written(choice: &Choice) -> Option<String> {
    match choice {
        Choice::Move(played) => Some(serde_json::json!(played).to_string().replace(',', ", ")),
        Choice::Number(code) => Some(code.map_or("-1".into(), String::from)),
        Choice::Value(text) => Some(text.clone()).filter(|it| it != "()"),
        Choice::Nothing => None,
    }
}

/// A note if the call now returns something other than `played`, which is what it returned in the
/// recorded game.
pub fn other_choice_note(summary: &CallSummary, played: Option<&Choice>) -> Option<Message> {
    let other = played.filter(|it| summary.ending.choice.as_ref() != Ok(it))?;
    Some(CallText::PlayedOtherwise { played: written(other)? }.into())
}

/// What the call gave, or its fault, and what it cost.
pub fn ending(summary: &CallSummary, played: Option<&Choice>) -> Document {
    let (mut document, ending) = (Document::default(), &summary.ending);
    match &ending.choice {
        Ok(choice) => {
            let returns = written(choice).map(|choice| CallText::Returns { choice });
            document.say(Tone::Good, returns.unwrap_or(CallText::Ends));
        }
        Err(fault) => document.add(Block::Fault(fault.clone())),
    }
    let (operations, limit) = (ending.operations, ending.operation_limit);
    document.aside(CallText::Cost { steps: summary.total, operations, limit });
    other_choice_note(summary, played).into_iter().for_each(|it| document.say(Tone::Bad, it));
    document
}

/// As [`ending`], but a fault leaves out the variables, for views that already show them.
pub fn ending_beside_variables(summary: &CallSummary, played: Option<&Choice>) -> Document {
    let mut summary = summary.clone();
    summary.ending.choice = summary.ending.choice.map_err(|it| it.without_variables());
    ending(&summary, played)
}

/// A script's lines, for showing some of them.
struct SourceLines<'a>(Vec<&'a str>);

impl<'a> SourceLines<'a> {
    fn of(source: &'a Source) -> SourceLines<'a> {
        SourceLines(source.text.lines().collect())
    }

    /// The line with this number, counted from 1, including its indentation.
    fn whole(&self, line: usize) -> &'a str {
        line.checked_sub(1).and_then(|index| self.0.get(index)).copied().unwrap_or_default()
    }

    fn trimmed(&self, line: usize, length: usize) -> String {
        harmless_line(&clipped(self.whole(line).trim(), length))
    }
}
