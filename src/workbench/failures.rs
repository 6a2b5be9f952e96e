//! Failures as the page shows them.

use crate::games::{Failure, Fault, ScriptCall};
use crate::language::messages;
use crate::report::{Block, Document, Tone};
use crate::script::Source;

messages! {
    enum FailureNote in "workbench-" { RulesAtFault }
}

pub fn fault_document(fault: &Fault, source: Option<&Source>) -> Document {
    let mut document = Document::default();
    document.add(Block::Fault(fault.clone()));
    if let Some((source, line)) = source.zip(fault.line()) {
        document.add(Block::Source(source.text.to_string(), vec![(line, fault.summary().clone())]));
    }
    document
}

/// HTML that `fragment` in `widgets.js` turns into a link, which opens the debugger at the end of
/// this call.
pub fn debug_marker(script: &str, call: &ScriptCall) -> String {
    let call = serde_json::to_string(call).expect("a call has a JSON form");
    maud::html! { div.to-debug data-script=(script) data-call=(call) {} }.into_string()
}

/// `source` is the text of the script, if one is at fault.
pub fn failure_document(failure: &Failure, source: Option<&Source>) -> Document {
    let mut document = Document::default();
    match failure {
        Failure::Script(fault) => return fault_document(fault, source),
        Failure::Rules(fault) => {
            document.say(Tone::Bad, FailureNote::RulesAtFault);
            document.add(Block::Fault(fault.clone()));
        }
        other => document.say(Tone::Bad, other.explanation()),
    }
    document
}
