//! Something that a script may do, and that its author hardly means.

use serde::{Deserialize, Serialize};

use super::Fault;
use super::fault::MAX_TEXT;
use crate::language::{Diagnostic, Language, Message, Place, Severity};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Warning {
    /// Its `.help` in the catalogue is the first advice, and its code is the warning's.
    pub summary: Message,
    pub advice: Message,
    pub place: Place,
}

impl Warning {
    /// Whether the fault says the same, so that only one of them need be shown.
    pub fn foretold(&self, fault: &Fault) -> bool {
        // Only a run can tell the types of a call's arguments, so the fault has other words.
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
