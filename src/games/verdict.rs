//! The kinds of fault.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::language::messages;

messages! {
    /// The kind of fault that a script had, or `Ok` if it had none.
    ///
    /// ```
    /// assert_eq!(sakusen::Verdict::IllegalMove.to_string(), "illegal_move");
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[derive(Serialize, Deserialize, strum::VariantArray)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    #[cfg_attr(test, derive(ts_rs::TS))]
    pub enum Verdict in "verdict-" {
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
        /// Too much CPU time. This limit catches slow calls that the operation limit does not stop.
        TimeLimit,
        /// The call crashed the interpreter.
        Crashed,
        /// An error in Sakusen itself, for which the script is not to blame.
        GraderError,
    }
}

impl Verdict {
    pub(crate) fn is_limit(self) -> bool {
        (Verdict::OperationLimit..=Verdict::Crashed).contains(&self)
    }
}

/// The keyword that JSON and CSV hold. People are shown its `Message`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
