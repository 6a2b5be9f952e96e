//! The kinds of fault.

use serde::{Deserialize, Serialize};

use crate::language::{Message, messages};

/// How a script fared.
///
/// ```
/// assert_eq!(sakusen::Verdict::IllegalMove.to_string(), "illegal_move");
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// No fault.
    Ok,
    /// No file, or no such function.
    Missing,
    /// Not a text file, empty, or too large.
    Unreadable,
    /// Not valid Rhai.
    CompileError,
    /// An error while running.
    RuntimeError,
    /// An illegal move, guess or secret.
    IllegalMove,
    /// Too many operations in one call.
    OperationLimit,
    /// Calls nested too deeply.
    RecursionLimit,
    /// Too much memory.
    MemoryLimit,
    /// The backstop on CPU time.
    TimeLimit,
    /// The call brought the interpreter down.
    Crashed,
    /// A fault of Sakusen's, never of the script.
    GraderError,
}

impl Verdict {
    pub(crate) fn is_limit(self) -> bool {
        (Verdict::OperationLimit..=Verdict::Crashed).contains(&self)
    }
}

messages! {
    enum VerdictName in "verdict-" {
        Ok,
        Missing,
        Unreadable,
        CompileError,
        RuntimeError,
        IllegalMove,
        OperationLimit,
        RecursionLimit,
        MemoryLimit,
        TimeLimit,
        Crashed,
        GraderError,
    }
}

/// The verdict for a person to read. `Display` gives the keyword that JSON and CSV hold.
impl From<Verdict> for Message {
    fn from(verdict: Verdict) -> Message {
        Message::from(match verdict {
            Verdict::Ok => VerdictName::Ok,
            Verdict::Missing => VerdictName::Missing,
            Verdict::Unreadable => VerdictName::Unreadable,
            Verdict::CompileError => VerdictName::CompileError,
            Verdict::RuntimeError => VerdictName::RuntimeError,
            Verdict::IllegalMove => VerdictName::IllegalMove,
            Verdict::OperationLimit => VerdictName::OperationLimit,
            Verdict::RecursionLimit => VerdictName::RecursionLimit,
            Verdict::MemoryLimit => VerdictName::MemoryLimit,
            Verdict::TimeLimit => VerdictName::TimeLimit,
            Verdict::Crashed => VerdictName::Crashed,
            Verdict::GraderError => VerdictName::GraderError,
        })
    }
}
