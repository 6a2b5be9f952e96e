//! What to do about a fault, where that depends on more than its kind.

use crate::games::{Fault, Verdict};
use crate::language::{Message, Phrase, messages};

messages! {
    pub enum Advice in "advice-" {
        Also { number: i64, cause: Message, finding: Message },
        SameOnLines { lines: Message, count: usize },
        CloseAfter { number: i64 },
        DefineFunction { name: String },
        WithoutADot { call: String },
        ArgumentCount { count: usize, call: String },
        HelperForms { calls: Message, example: String },
        CheckArguments,
        WhereNothingComesFrom,
        NegateAComparison,
        FillAnArray,
        BitPrecedence,
        TrueIsNotOne,
        ToInt,
        ParseInt,
        FormatText,
        RepeatText,
        PrintEachSide,
        HistoryLength { name: String },
        MakeItConstant { name: String },
        KeepItInThis { name: String, value: String },
        DeclareFirst { name: String, near: Message },
        Declare { name: String, near: Message },
        ItIsAFunction { name: String },
        OutOfScope,
        DefineEntry { game: Message, call: String },
        TestEmptiness,
        CompareTheNumber,
        StringKey,
        ReadByName,
        WorksInPlace,
        IndexTypes,
        UnsetField { name: String },
        ThisInClosure,
        ThisAtThePrompt { name: String },
        DigitsOfAGuess,
        BoardAtThePrompt,
        CodeFence,
        IsARulesFile { file: String },
        OtherEnding { file: String },
        FieldOfAnEntry { name: String },
        MethodParentheses { near: Message },
        ReturnOneCell,
        ReturnTheCell,
        ReturnWithoutQuotes,
        LegalMoves { moves: String },
        MovableCells { cells: String },
        NumberForms,
        CharacterArithmetic,
        CharacterCodes,
    }
}

/// What is wrong, and any advice to show in addition to the summary's own `.help` text in the
/// language catalogue.
#[derive(Clone, PartialEq)]
pub struct Finding {
    pub summary: Message,
    pub advice: Vec<Message>,
}

impl Finding {
    pub fn new(summary: impl Into<Message>) -> Finding {
        Finding { summary: summary.into(), advice: Vec::new() }
    }

    pub fn advise(mut self, advice: impl Into<Message>) -> Finding {
        self.advice.push(advice.into());
        self
    }

    pub fn into_fault(self, verdict: Verdict, file: &str) -> Fault {
        self.advice.into_iter().fold(Fault::new(verdict, file, self.summary), Fault::advise)
    }
}

impl<P: Phrase> From<P> for Finding {
    fn from(summary: P) -> Finding {
        Finding::new(summary)
    }
}
