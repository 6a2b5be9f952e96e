//! The kinds of warning.

use rhai::Position;

use crate::language::messages;
use crate::script::diagnostics::Finding;

messages! {
    pub enum Lint in "warning-" {
        ChainedComparison,
        TruthComparedWithNumber { name: String },
        GuessComparedWithString,
        HistoryComparedWithNumber { name: String },
        IntegerDivision,
        CommonLogarithm,
        TwoIndexes,
        IndexedGuess,
        CellComparedWithText,
        GuessForArray { function: String, name: String },
        UnknownField { name: String },
        BypassedFunction { name: String },
        EmptyRange,
        UnusedSetAnswer { call: String },
        SwappedParameters,
        UnusedComparison,
        UnusedResult { name: String },
        UnusedValue,
        UnusedVariable { name: String },
        ConstantChanged { name: String },
        ArgumentChanged { function: String, name: String },
        NodeChanged { function: String, name: String },
        CopyChanged { name: String, original: String },
        GivesNothing { name: String },
        ReturnInFirstRound,
    }
}

pub type Found = (Finding, Position);

pub fn found(lint: Lint, position: Position) -> Option<Found> {
    Some((lint.into(), position))
}
