//! How a raw score became a grade.

use super::points;
use crate::classroom::overrides::{Adjustment, AdjustmentKind};
use crate::classroom::submission::Submission;
use crate::language::{Message, messages};
use crate::report::Document;
use crate::report::Table;
use crate::report::cells;
use crate::scoring::assignment::Assignment;
use crate::scoring::score::TestResult;

messages! {
    enum AdjustmentsText in "adjustments-" {
        Heading,
        RawAndFinal { raw: Message, score: Message },
        HiddenTest,
        ScriptChanged,
    }

    enum AdjustmentsColumn in "adjustments-column-" { Student, Raw, Change, Before, After, Comment, Final }
}

fn figure(score: Option<f64>) -> Option<String> {
    score.map(|score| format!("{score:.2}"))
}

/// The scores before and after, and the comment.
fn details(it: &Adjustment) -> [Message; 3] {
    let [before, after] = [it.before, it.after]
        .map(|score| figure(score.filter(|_| it.kind != AdjustmentKind::Comment)));
    cells![before, after, it.comment.clone()]
}

/// The table of adjustments for a student's own page. It hides the names and scores of hidden
/// tests.
pub fn of_student(
    submission: &Submission,
    tests: &[TestResult],
    assignment: &Assignment,
) -> Document {
    use AdjustmentsColumn::*;
    let (mut document, mut table) =
        (Document::default(), Table::new([Change, Before, After, Comment]));
    let is_hidden = |name: &String| tests.iter().any(|test| test.hidden && test.name == *name);
    let is_of_hidden_test =
        |it: &Adjustment| it.kind == AdjustmentKind::Test && it.test.iter().any(is_hidden);
    for it in &submission.adjustments {
        if is_of_hidden_test(it) {
            table.row(cells![
                AdjustmentsText::HiddenTest,
                None::<String>,
                None::<String>,
                it.comment.clone()
            ]);
            continue;
        }
        let mut it = it.clone();
        it.late_parts.retain(|name| !is_hidden(name));
        table.row([it.described(assignment)].into_iter().chain(details(&it)));
    }
    if !table.rows.is_empty() {
        document.heading(AdjustmentsText::Heading);
        // Showing both totals would reveal an override of a hidden test's score.
        if submission.is_adjusted()
            && !submission.adjustments.iter().any(is_of_hidden_test)
            && submission.score.is_some()
        {
            let [raw, score] =
                [submission.raw_score, submission.score].map(|it| points(it, submission.max_score));
            document.text(AdjustmentsText::RawAndFinal { raw, score });
        }
        document.table(table);
    }
    document
}

pub fn of_class<'a>(
    submissions: impl Iterator<Item = &'a Submission>,
    assignment: &Assignment,
) -> Document {
    use AdjustmentsColumn::*;
    let (mut document, mut table) =
        (Document::default(), Table::new([Student, Raw, Final, Change, Before, After, Comment]));
    for submission in submissions {
        for it in &submission.adjustments {
            let change = Message::clauses([
                it.described(assignment),
                it.script_changed.then_some(AdjustmentsText::ScriptChanged).into(),
            ]);
            let whose = cells![
                submission.label(),
                figure(submission.raw_score),
                figure(submission.score),
                change
            ];
            table.row(whose.into_iter().chain(details(it)));
            table.links.push(submission.feedback.clone());
        }
    }
    if !table.rows.is_empty() {
        document.heading(AdjustmentsText::Heading);
        document.table(table);
    }
    document
}
