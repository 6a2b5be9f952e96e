//! A class's faults, totalled by kind.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{ClassColumn, ClassText};
use crate::classroom::graded::Graded;
use crate::games::Verdict;
use crate::language::Message;
use crate::report::{Document, Table, cells};

const EXAMPLES_SHOWN: usize = 3;

/// For each message code: how many students had that fault, and one student's message as an
/// example.
type Examples<'a> = BTreeMap<Option<&'a str>, (usize, &'a Message)>;

pub fn common_faults<'a>(class: impl Iterator<Item = &'a Graded>) -> Document {
    let mut kinds = BTreeMap::<Verdict, Examples>::new();
    for Graded { submission, fault, .. } in class {
        if let Some(fault) = fault.as_ref().filter(|_| !submission.undecided && !submission.excused)
        {
            let examples = kinds.entry(submission.verdict).or_default();
            examples.entry(fault.summary.code()).or_insert((0, &fault.summary)).0 += 1;
        }
    }
    let total = |examples: &Examples| examples.values().map(|it| it.0).sum::<usize>();
    let mut kinds = Vec::from_iter(kinds);
    kinds.sort_by_key(|(_, examples)| Reverse(total(examples)));
    let mut table = Table::new([ClassColumn::Verdict, ClassColumn::Students, ClassColumn::SuchAs]);
    for (verdict, examples) in kinds {
        let (students, mut examples) = (total(&examples), Vec::from_iter(examples.into_values()));
        examples.sort_by_key(|it| Reverse(it.0));
        let shown = |&(count, example): &(usize, &Message)| match count == students {
            true => example.clone(),
            false => ClassText::Example { example: example.clone(), count }.into(),
        };
        table.row(cells![
            verdict,
            students,
            Message::lines(examples.iter().take(EXAMPLES_SHOWN).map(shown))
        ]);
    }
    let mut document = Document::default();
    document.heading(ClassText::CommonFaults);
    if table.rows.is_empty() {
        document.text(ClassText::NoFaults)
    } else {
        document.table(table)
    }
    document
}
