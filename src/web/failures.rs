//! Failures as the page shows them.

use crate::games::{Failure, Fault};
use crate::report::{Block, Document, Tone};
use crate::script::Source;

pub fn fault_document(fault: &Fault, source: Option<&Source>) -> Document {
    let mut document = Document::default();
    document.add(Block::Fault(fault.clone()));
    if let Some((source, line)) = source.zip(fault.line()) {
        document.add(Block::Source(source.text.to_string(), vec![(line, fault.summary().clone())]));
    }
    document
}

pub fn refusal_document(failure: &Failure) -> Document {
    let mut document = Document::default();
    document.say(Tone::Bad, failure.explanation());
    document
}
