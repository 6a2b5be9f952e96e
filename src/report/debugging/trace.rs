//! A call's steps, a line each, with what each one changed.

use super::SourceLines;
use crate::games::Variable;
use crate::language::{Message, messages};
use crate::report::{Block, Document};
use crate::script::Source;
use crate::script::tracing::ListedStep;
use crate::text::{joined, width_of};

/// Source lines and values are clipped to these lengths, in characters.
const LONGEST_CODE: usize = 48;
const LONGEST_VALUE: usize = 40;
/// Deeper calls are indented no further.
const DEEPEST_INDENT: usize = 8;

messages! {
    enum TraceText in "debug-trace-" {
        Columns,
        Returns { value: String },
        Part { first: u64, last: u64, total: u64, next: String },
        LastPart { first: u64, last: u64 },
        NoSuchSteps { total: u64 },
    }
}

fn assignments<'a>(variables: impl IntoIterator<Item = &'a Variable>) -> String {
    joined(variables.into_iter().map(|it| it.short(LONGEST_VALUE)), ", ")
}

/// Lists `steps`, which are some or all of the `total` steps of a call.
pub fn steps(source: &Source, steps: &[ListedStep], total: u64) -> Document {
    let mut document = Document::default();
    let Some((first, last)) = steps.first().zip(steps.last()) else {
        document.aside(TraceText::NoSuchSteps { total });
        return document;
    };
    let (lines, shallowest) = (SourceLines::of(source), steps.iter().map(|it| it.depth).min());
    let indent =
        |it: &ListedStep| "  ".repeat((it.depth - shallowest.unwrap_or(1)).min(DEEPEST_INDENT));
    let code =
        |it: &ListedStep| format!("{}  {}", indent(it), lines.trimmed(it.line, LONGEST_CODE));
    let code_width = steps.iter().map(|it| width_of(&code(it))).max().unwrap_or(0);
    let step_width = last.step.to_string().len();
    let line_width = steps.iter().map(|it| it.line.to_string().len()).max().unwrap_or(0);
    let margin = " ".repeat(step_width + line_width + 5);
    let verbatim = |text: String| Message::verbatim(text);

    let mut rows = Vec::new();
    for it in steps {
        let given =
            assignments(it.variables.iter().filter(|variable| it.given.contains(&variable.name)));
        if it.is_first {
            let name = [verbatim(format!("{margin}{}", indent(it))), it.function.clone()];
            rows.push(Message::joined(
                name.into_iter().chain([verbatim(format!("({given})"))]),
                String::new(),
            ));
        } else if !given.is_empty() {
            rows.push(verbatim(format!("{margin}{}  ({given})", indent(it))));
        }
        let returns =
            it.returned.as_ref().map(|it| TraceText::Returns { value: it.short(LONGEST_VALUE) });
        let effect = Message::joined(
            [assignments(&it.changed).into(), Message::from(returns)],
            ", ".to_owned(),
        );
        let (step, line, code) = (it.step, it.line, code(it));
        let gap = if effect.is_empty() { 0 } else { code_width - width_of(&code) + 3 };
        let start = format!("{step:>step_width$}  {line:>line_width$} | {code}{:gap$}", "");
        rows.push(Message::joined([verbatim(start), effect], String::new()));
    }
    document.aside(TraceText::Columns);
    document.add(Block::Lines(Message::lines(rows)));
    let (first, last) = (first.step, last.step);
    if last < total {
        document.aside(TraceText::Part { first, last, total, next: (last + 1).to_string() });
    } else if first > 1 {
        document.aside(TraceText::LastPart { first, last });
    }
    document
}
