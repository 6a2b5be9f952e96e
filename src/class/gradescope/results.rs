//! One student's marks, in the form of Gradescope's `results.json`.

use serde_json::{Value, json};

use crate::class::assignment::{ManualTest, Test, two_places};
use crate::class::marking::Marks;
use crate::class::score::TestResult;
use crate::contest::Verdict;
use crate::language::{Language, Message, messages, to_json};
use crate::text::clipped;

/// Keeps the file far below any size that Gradescope would refuse.
const MAX_PRINTED: usize = 2000;

messages! {
    enum GradescopeNote in "gradescope-" {
        Printed { text: String },
        GraderFailed,
        Undecided,
        TimeRanOut { done: usize, planned: usize },
        HiddenTests { count: usize },
    }
}

/// The results so far, of the `planned` tests. `notes` are about the student's files.
pub fn results(
    marks: &Marks,
    planned: &[&Test],
    manual: &[ManualTest],
    notes: &[Message],
    language: Language,
) -> Value {
    let hidden: Vec<&Test> = planned.iter().copied().filter(|test| test.hidden).collect();
    let visible = marks.tests.iter().zip(planned).filter(|(_, plan)| !plan.hidden);
    let mut tests: Vec<Value> =
        visible.map(|(test, plan)| visible_test(test, plan, marks)).collect();
    tests.extend(manual.iter().filter(|test| !test.hidden).map(manual_test));
    tests.extend((!hidden.is_empty()).then(|| hidden_tests(&hidden, marks)));

    let (done, planned) = (marks.tests.len(), planned.len());
    let unscored = marks.tests.iter().find(|test| test.score.is_none());
    let remarks = [
        unscored.map(|test| match test.verdict {
            Verdict::GraderError => GradescopeNote::GraderFailed,
            _ => GradescopeNote::Undecided,
        }),
        (done < planned).then_some(GradescopeNote::TimeRanOut { done, planned }),
        (!hidden.is_empty()).then_some(GradescopeNote::HiddenTests { count: hidden.len() }),
    ];
    let warnings = marks.feedback.warnings.iter();
    let warnings = warnings.map(|(file, warning)| warning.render(file, language).into());
    let output = notes.iter().cloned().chain(remarks.map(Message::from)).chain(warnings);
    let results = json!({
        "score": total(&marks.tests),
        "output": paragraphs(output),
        "output_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": tests,
    });
    to_json(&results, language)
}

/// The results that stand if the program never writes any.
pub(super) fn grader_failed(language: Language) -> Value {
    let output = Message::from(GradescopeNote::GraderFailed).text(language);
    json!({ "score": 0, "output_format": "text", "output": output })
}

fn visible_test(test: &TestResult, plan: &Test, marks: &Marks) -> Value {
    // The rest of the message is a position from one of the games.
    let is_private = plan.has_secret_opponent() && test.result.is_some();
    let message = if is_private { test.account() } else { &test.message };
    let printed = marks.feedback.printed.iter().find(|(name, _)| *name == test.name);
    let printed =
        printed.map(|(_, it)| GradescopeNote::Printed { text: clipped(&it.text(), MAX_PRINTED) });
    let hint = plan.hint.clone().filter(|_| !test.passes(plan));
    json!({
        "name": test.name,
        "score": test.score.unwrap_or(0.0),
        "max_score": test.max_score,
        "status": if test.score >= Some(test.max_score) { "passed" } else { "failed" },
        "output": paragraphs([message.clone(), hint.into(), printed.into()]),
        "output_format": "text",
        "name_format": "text",
        "visibility": "visible",
    })
}

fn manual_test(test: &ManualTest) -> Value {
    json!({
        "name": test.name,
        "score": 0.0,
        "max_score": test.points,
        "output": TestResult::unmarked(test).message,
        "output_format": "text",
        "name_format": "text",
        "visibility": "visible",
    })
}

/// One nameless entry for them all. By one version of Gradescope's specification, an entry that is
/// `hidden` keeps the total from students for ever. This one shows only a sum, once grades are out.
fn hidden_tests(planned: &[&Test], marks: &Marks) -> Value {
    json!({
        "score": total(marks.tests.iter().filter(|test| test.hidden)),
        "max_score": two_places(planned.iter().map(|test| test.points).sum()),
        "output_format": "text",
        "visibility": "after_published",
    })
}

fn total<'a>(tests: impl IntoIterator<Item = &'a TestResult>) -> f64 {
    two_places(tests.into_iter().filter_map(|test| test.score).sum())
}

fn paragraphs(parts: impl IntoIterator<Item = Message>) -> Message {
    Message::joined(parts, Message::verbatim("\n\n"))
}
