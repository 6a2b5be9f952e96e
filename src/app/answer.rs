//! The trait that every command's answer implements, and the types that it returns.

use serde::Serialize;

use crate::games::Failure;
use crate::language::Message;
use crate::report::Document;
use crate::text::percent;

/// Serialised, an answer is its command's public JSON: keys may be added, but never changed.
pub trait CommandAnswer: Serialize {
    fn into_document(self) -> Document;

    fn status(&self) -> Status {
        Status::Done
    }

    /// Warnings that the user must be shown even when the output is JSON.
    fn notices(&self) -> Vec<Message> {
        Vec::new()
    }

    /// The key results, which `:watch` compares between one save of a script and the next.
    fn figures(&self) -> Vec<Figure> {
        Vec::new()
    }
}

/// How a command ended. The numbers are the program's exit statuses.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Done = 0,
    ScriptAtFault = 1,
    Failed = 2,
}

impl Status {
    pub fn of(failure: &Failure) -> Status {
        if matches!(failure, Failure::Script(_)) { Status::ScriptAtFault } else { Status::Failed }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Figure {
    pub name: Message,
    pub shown: Message,
    /// The number, in the same unit as `shown`: for example, 50.0 for `50%`.
    pub value: Option<f64>,
}

impl Figure {
    pub fn new(
        name: impl Into<Message>,
        shown: impl Into<Message>,
        value: impl Into<Option<f64>>,
    ) -> Figure {
        Figure { name: name.into(), shown: shown.into(), value: value.into() }
    }

    pub fn share(name: impl Into<Message>, share: f64) -> Figure {
        Figure::new(name, percent(share), 100.0 * share)
    }

    pub fn count(name: impl Into<Message>, count: u64) -> Figure {
        Figure::new(name, count.to_string(), count as f64)
    }
}
