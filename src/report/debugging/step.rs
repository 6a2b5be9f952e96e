//! One step of a call: its line, the calls in progress and their variables.

use std::ops::RangeInclusive;

use super::SourceLines;
use crate::games::{Fault, Picture, ShownValue, Variable};
use crate::language::{Message, messages};
use crate::report::{Block, Document, Tone};
use crate::script::Source;
use crate::script::tracing::{Breakpoint, CallView, Halt, StepView, Tried};
use crate::text::{clipped, harmless, joined};

/// Source lines, values and arguments are clipped to these lengths, in characters.
const LONGEST_LINE: usize = 160;
const LONGEST_VALUE: usize = 64;
const LONGEST_ARGUMENT: usize = 24;

messages! {
    enum StepText in "debug-step-" {
        Heading { step: u64, total: u64 },
        AtTheEnd,
        Call { number: usize, function: Message, arguments: String, line: usize },
        MoreCalls { count: usize },
        Returned { function: Message, value: String },
        Printed,
    }

    enum HaltText in "debug-halt-" {
        Breakpoint { line: usize },
        ConditionFailed { line: usize, cause: Message },
        NoBreakpoint,
        AtTheStart,
        Changes { name: String },
        Passes { name: String },
        Given { name: String },
        NeverChanged { name: String },
        NoSuchVariable { name: String },
    }
}

pub fn halt(halt: Halt) -> Message {
    Message::from(match halt {
        Halt::Breakpoint { line } => HaltText::Breakpoint { line },
        Halt::ConditionFailed { line, fault } => {
            HaltText::ConditionFailed { line, cause: fault.summary().clone() }
        }
        Halt::NoBreakpoint => HaltText::NoBreakpoint,
        Halt::AtTheStart => HaltText::AtTheStart,
        Halt::Changes { name } => HaltText::Changes { name },
        Halt::Passes { name } => HaltText::Passes { name },
        Halt::Given { name } => HaltText::Given { name },
        Halt::NeverChanged { name } => HaltText::NeverChanged { name },
        Halt::NoSuchVariable { name } => HaltText::NoSuchVariable { name },
    })
}

pub fn heading(view: &StepView, total: u64) -> Message {
    let step = view.step;
    if step > total { StepText::AtTheEnd } else { StepText::Heading { step, total } }.into()
}

/// A line that says which function has returned since the previous step, and its value, if any.
pub fn returned(view: &StepView) -> Option<Message> {
    let (function, value) = view.returned.as_ref().map(|it| (it.function.clone(), &it.value))?;
    Some(StepText::Returned { function, value: value.short(LONGEST_VALUE) }.into())
}

/// These lines, with `>` at the current one and `*` at each breakpoint.
pub fn listing(
    source: &Source,
    shown: RangeInclusive<usize>,
    current: usize,
    breakpoints: &[Breakpoint],
) -> Block {
    let lines = SourceLines::of(source);
    let shown = (*shown.start()).max(1)..=(*shown.end()).min(lines.0.len());
    let width = shown.end().to_string().len();
    let row = |line: usize| {
        let stop = if breakpoints.iter().any(|it| it.line == line) { '*' } else { ' ' };
        let arrow = if line == current { '>' } else { ' ' };
        let text = harmless(&clipped(lines.whole(line), LONGEST_LINE));
        format!("{stop}{arrow} {line:>width$} | {text}").trim_end().to_owned()
    };
    Block::Lines(joined(shown.map(row), "\n").into())
}

/// The call stack: the innermost `most` calls, numbered from 1. A `>` marks the `selected` call,
/// whose variables are shown.
pub fn calls(calls: &[CallView], selected: usize, most: usize) -> Block {
    let row = |(index, it): (usize, &CallView)| {
        let arguments =
            joined(it.arguments.iter().map(|it| it.value.short(LONGEST_ARGUMENT)), ", ");
        let call = StepText::Call {
            number: index + 1,
            function: it.function.clone(),
            arguments,
            line: it.line,
        };
        let arrow = if index == selected && calls.len() > 1 { " > " } else { "   " };
        Message::joined([Message::verbatim(arrow), call.into()], String::new())
    };
    let rows = calls.iter().enumerate().filter(|it| it.0 < most || it.0 == selected).map(row);
    let more = calls.len().checked_sub(most).filter(|&count| count > 0).map(|count| {
        Message::joined(
            [Message::verbatim("   "), StepText::MoreCalls { count }.into()],
            String::new(),
        )
    });
    Block::Lines(Message::lines(rows.chain(more)))
}

/// One line for each variable, with `*` marking those that have changed. A value's picture, such as
/// a board, is drawn only under the first variable that holds it.
pub fn variables(variables: &[Variable]) -> Option<Block> {
    let mut drawn: Vec<&Picture> = Vec::new();
    let mut rows = Vec::new();
    for it in variables {
        rows.push(
            format!(" {} {}", if it.changed { '*' } else { ' ' }, it.short(LONGEST_VALUE)).into(),
        );
        if let Some(picture) = it.value.picture.as_ref().filter(|it| !drawn.contains(it)) {
            rows.push(picture.drawing());
            drawn.push(picture);
        }
    }
    (!rows.is_empty()).then(|| Block::Lines(Message::lines(rows)))
}

pub fn printed(text: &str) -> Document {
    let mut document = Document::default();
    document.printed_under(StepText::Printed, text);
    document
}

/// Why an expression typed in the debugger has no value. If the fault is in the expression itself,
/// only its summary is given: there is no line to show, and the usual advice is meant for scripts.
pub fn why_no_value(fault: &Fault) -> Message {
    if fault.line().is_some() { fault.explanation() } else { fault.summary().clone() }
}

pub fn tried(Tried { value, printed: text }: Tried) -> Document {
    let mut document = printed(&text);
    match value {
        Ok(ShownValue { text, picture }) => {
            document.say(Tone::Plain, text);
            document.blocks.extend(picture.map(|it| Block::Lines(it.drawing())));
        }
        Err(fault) if fault.line().is_some() => document.add(Block::Fault(fault)),
        Err(fault) => document.say(Tone::Bad, why_no_value(&fault)),
    }
    document
}
