//! The meaning of each of Rhai's parse errors.

use rhai::{LexError, ParseErrorType as Error};

use super::habits::Habit;
use super::kinds::{RuntimeError, SyntaxError};
use crate::language::Message;
use crate::script::lexer::{KEYWORDS, is_word_character};

/// The message for an error, chosen without looking at the source.
pub(super) fn meaning(error: &Error) -> Message {
    let meaning = match error.clone() {
        Error::BadInput(error) => return of_lexer(error),
        Error::UnexpectedEOF => SyntaxError::Unfinished,
        Error::MissingToken(token, _) if token == "{" => SyntaxError::MissingBraces,
        Error::MissingToken(word, _) => SyntaxError::MissingToken { word },
        Error::Reserved(word) if word.starts_with(is_word_character) => {
            SyntaxError::ReservedWord { word }
        }
        Error::Reserved(word) | Error::UnknownOperator(word) => {
            SyntaxError::UnknownOperator { word }
        }
        Error::MalformedIndexExpr(_) => SyntaxError::BadIndex,
        Error::MalformedCapture(_) => SyntaxError::BadCapture,
        Error::DuplicatedProperty(name)
        | Error::DuplicatedVariable(name)
        | Error::FnDuplicatedParam(_, name)
        | Error::VariableExists(name) => SyntaxError::RepeatedName { name },
        Error::FnDuplicatedDefinition(name, count) => SyntaxError::RepeatedFunction { name, count },
        Error::WrongSwitchIntegerCase => SyntaxError::CaseAfterRange,
        Error::WrongSwitchDefaultCase => SyntaxError::DefaultNotLast,
        Error::WrongSwitchCaseCondition => SyntaxError::DefaultWithCondition,
        Error::PropertyExpected => SyntaxError::FieldExpected,
        Error::VariableExpected => SyntaxError::VariableExpected,
        Error::ForbiddenVariable(word) => SyntaxError::BadName { word },
        Error::MismatchedType(wanted, _) if wanted.contains("iterable") => SyntaxError::NotIterable,
        Error::MismatchedType(..) => SyntaxError::NotACondition,
        Error::ExprExpected(wanted) if wanted.contains("literal") => SyntaxError::CaseNotLiteral,
        Error::ExprExpected(_) | Error::MissingSymbol(_) => SyntaxError::ValueExpected,
        Error::WrongDocComment => SyntaxError::MisplacedDocComment,
        Error::WrongFnDefinition => SyntaxError::NestedFunction,
        Error::FnMissingName => SyntaxError::FunctionWithoutName,
        Error::FnMissingParams(name) => SyntaxError::FunctionWithoutParameters { name },
        Error::FnMissingBody(_) => SyntaxError::FunctionWithoutBody,
        Error::WrongExport => SyntaxError::MisplacedExport,
        Error::AssignmentToConstant(name) if !name.is_empty() => {
            SyntaxError::ConstantChanged { name }
        }
        Error::AssignmentToConstant(_) | Error::AssignmentToInvalidLHS(_) => {
            SyntaxError::NotAssignable
        }
        Error::VariableUndefined(name) | Error::ModuleUndefined(name) => {
            SyntaxError::Undefined { name }
        }
        Error::ExprTooDeep => SyntaxError::TooDeep,
        Error::TooManyFunctions => SyntaxError::TooManyFunctions,
        Error::LiteralTooLarge(_, count) => SyntaxError::LiteralTooLarge { count },
        Error::LoopBreak => SyntaxError::BreakOutsideLoop,
        // Only variants that Rhai no longer uses are left.
        _ => SyntaxError::Invalid,
    };
    meaning.into()
}

fn of_lexer(error: LexError) -> Message {
    let meaning = match error {
        LexError::UnexpectedInput(word) => SyntaxError::Unexpected { word },
        LexError::UnterminatedString => SyntaxError::UnclosedString,
        LexError::StringTooLong(count) => SyntaxError::LiteralTooLarge { count },
        LexError::MalformedEscapeSequence(word) => SyntaxError::BadEscape { word },
        LexError::MalformedNumber(word) => SyntaxError::BadNumber { word },
        LexError::MalformedChar(_) => SyntaxError::BadCharacter,
        LexError::MalformedIdentifier(word) => SyntaxError::BadName { word },
        LexError::ImproperSymbol(word, _) => match word.as_str() {
            "this" => return RuntimeError::NoThis.into(),
            "=" => return Habit::AssignmentAsCondition.into(),
            "<-" => SyntaxError::LessThanNegative,
            known if KEYWORDS.contains(&known) => SyntaxError::Unexpected { word },
            other if other.starts_with(is_word_character) => SyntaxError::ReservedWord { word },
            "!" | "+=" | "-=" | "*=" | "/=" | "%=" => SyntaxError::Unexpected { word },
            _ => SyntaxError::UnknownOperator { word },
        },
        _ => SyntaxError::Invalid,
    };
    meaning.into()
}
