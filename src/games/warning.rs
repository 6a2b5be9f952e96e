//! A warning about code that is allowed, but is probably not what the script's author meant.

use serde::{Deserialize, Serialize};

use super::Fault;
use super::fault::MAX_TEXT;
use crate::language::{Diagnostic, Language, Message, Place, Severity};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Warning {
    /// The warning takes its code from this message. If the catalogue gives the message a `.help`,
    /// that is shown as the first advice.
    pub summary: Message,
    pub advice: Message,
    pub place: Place,
}

impl Warning {
    /// Whether `fault` reports the same problem as this warning, so that only one of them need be
    /// shown.
    pub fn foretold(&self, fault: &Fault) -> bool {
        // A call with the wrong number of arguments is worded differently as a fault, which also
        // names the arguments' types. So it is matched by its line.
        let is_same_call = self.summary.code() == Some("name-wrong-count")
            && fault.line() == Some(self.place.line);
        is_same_call || *fault.summary() == self.summary
    }

    pub fn new(summary: impl Into<Message>, advice: impl Into<Message>, place: Place) -> Warning {
        let [summary, advice] = [summary.into(), advice.into()].map(|it| it.bounded(MAX_TEXT));
        Warning { summary, advice, place }
    }

    /// The whole explanation, as plain text.
    pub fn render(&self, file: &str, language: Language) -> String {
        self.diagnostic(file).render(language)
    }

    pub fn explanation(&self, file: &str) -> Message {
        self.diagnostic(file).into()
    }

    pub fn diagnostic(&self, file: &str) -> Diagnostic {
        Diagnostic {
            severity: Severity::Warning,
            title: self.summary.clone(),
            file: file.to_owned(),
            place: Some(self.place.clone()),
            advice: vec![self.advice.clone()],
            notes: Vec::new(),
        }
    }
}
