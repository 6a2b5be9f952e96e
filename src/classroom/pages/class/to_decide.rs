//! The one list of what a teacher has left to decide.

use std::collections::BTreeMap;

use crate::classroom::doubt::DoubtKind;
use crate::classroom::intake::names::few_names;
use crate::classroom::submission::Submission;
use crate::language::{Message, messages};
use crate::report::{Document, Tone};

messages! {
    enum DecisionText in "to-decide-" {
        Heading { count: usize },
        Item { question: DoubtKind, students: Message },
        LeftOut,
    }
}

/// A line for each kind of doubt, however many students it concerns, and what to do about it.
pub fn to_decide<'a>(submissions: impl Iterator<Item = &'a Submission>) -> Document {
    let (mut kinds, mut count) = (BTreeMap::<DoubtKind, Vec<String>>::new(), 0);
    for submission in submissions.filter(|it| !it.settled) {
        count += 1;
        // The doubts come sorted by kind.
        for same in submission.to_decide.chunk_by(|a, b| a.kind == b.kind) {
            kinds.entry(same[0].kind).or_default().push(submission.label());
        }
    }
    let mut document = Document::default();
    if count > 0 {
        document.heading(DecisionText::Heading { count });
        document.text(DecisionText::LeftOut);
    }
    for (question, students) in kinds {
        document
            .say(Tone::Bad, DecisionText::Item { question, students: few_names(students.iter()) });
        document.aside(Message::from(question).advice());
    }
    document
}
