//! The meaning of each of Rhai's run-time errors.
//!
//! Some errors differ only in their text, so this code matches on Rhai's wording. Rhai's version is
//! pinned, and tests check the wording.

use rhai::EvalAltResult as Error;

use super::advice::{Advice, Finding};
use super::foreign::instead_of;
use super::kinds::{RuntimeError, SyntaxError};
use super::refusal::refusal_in;
use super::values::{TypeName, described};
use crate::language::{Message, did_you_mean};
use crate::script::helpers::numeron::FIELDS;
use crate::text::clipped;

/// The message for an error, chosen without looking at the source.
pub(super) fn meaning(error: &Error) -> Finding {
    if let Some(refusal) = refusal_in(error) {
        return Finding::new(refusal);
    }
    Finding::new(match *error {
        Error::ErrorArrayBounds(0, index, _) => RuntimeError::EmptyArray { index },
        Error::ErrorArrayBounds(count, index, _) => {
            RuntimeError::OutsideArray { index, count, last: count as i64 - 1 }
        }
        Error::ErrorStringBounds(count, index, _) => RuntimeError::OutsideString { index, count },
        Error::ErrorBitFieldBounds(_, index, _) => RuntimeError::NumberIndexed { index },
        Error::ErrorMismatchDataType(ref wanted, ref found, _)
        | Error::ErrorMismatchOutputType(ref wanted, ref found, _) => {
            return wrong_type(TypeName::of(wanted), TypeName::of(found));
        }
        Error::ErrorArithmetic(ref text, _) => arithmetic(text),
        Error::ErrorIndexingType(ref types, _) => return not_indexable(types),
        Error::ErrorDotExpr(ref text, _) => {
            let mut quoted = text.split('\'').skip(1).step_by(2);
            let field = quoted.next().unwrap_or_default();
            return no_field(field, TypeName::of(quoted.next().unwrap_or_default()));
        }
        Error::ErrorPropertyNotFound(ref field, _) => return no_field(field, TypeName::Map),
        Error::ErrorFunctionNotFound(..) => RuntimeError::Unsortable,
        Error::ErrorDataRace(..) => RuntimeError::ValueInUse,
        Error::ErrorFor(_) => RuntimeError::NotIterable,
        Error::ErrorAssignmentToConstant(..) | Error::ErrorNonPureMethodCallOnConstant(..) => {
            RuntimeError::ConstantChanged
        }
        Error::ErrorModuleNotFound(ref name, _) => RuntimeError::NoModule { name: name.clone() },
        Error::ErrorUnboundThis(_) => RuntimeError::NoThis,
        Error::ErrorVariableExists(ref name, _) | Error::ErrorForbiddenVariable(ref name, _) => {
            RuntimeError::BadVariable { name: name.clone() }
        }
        Error::ErrorRuntime(ref thrown, _) => match thrown.as_immutable_string_ref() {
            Ok(text) if !text.is_empty() => RuntimeError::ThrownText { text: clipped(&text, 400) },
            _ => RuntimeError::ThrownValue { value: described(thrown) },
        },
        Error::ErrorIndexNotFound(ref index, _) => {
            RuntimeError::NoIndex { value: described(index) }
        }
        Error::LoopBreak(..) => RuntimeError::BreakOutsideLoop,
        Error::ErrorDataTooLarge(..) => RuntimeError::TooLarge,
        Error::ErrorParsing(..) | Error::ErrorCustomSyntax(..) => {
            return SyntaxError::Invalid.into();
        }
        // What remains are Rhai's internal signals and its limits. Those limits are either switched
        // off or reported by the meter.
        _ => RuntimeError::Stopped,
    })
}

fn wrong_type(wanted: TypeName, found: TypeName) -> Finding {
    let advice = match (wanted, found) {
        (TypeName::Integer, TypeName::Range) => return RuntimeError::RangeAsIndex.into(),
        (_, TypeName::Nothing) => Some(Advice::WhereNothingComesFrom),
        (TypeName::Truth, TypeName::Array | TypeName::Text) => Some(Advice::TestEmptiness),
        (TypeName::Truth, _) => Some(Advice::CompareTheNumber),
        (TypeName::Text, _) => Some(Advice::StringKey),
        (_, TypeName::Decimal) => Some(Advice::ToInt),
        (TypeName::Integer, TypeName::Character) => Some(Advice::CharacterArithmetic),
        (TypeName::Integer, TypeName::Text) => Some(Advice::IndexTypes),
        _ => None,
    };
    Finding::new(RuntimeError::WrongType { wanted: wanted.into(), found: found.into() })
        .advise(advice)
}

fn arithmetic(text: &str) -> RuntimeError {
    let calculation = text.split_once(": ").map_or("", |it| it.1).to_owned();
    let says = |words| text.contains(words);
    match text.split_once('\'').and_then(|it| it.1.rsplit_once('\'')) {
        Some((numeral, _)) if text.starts_with("Error parsing") => {
            RuntimeError::NotANumeral { value: described(&numeral.into()) }
        }
        _ if says("radix") => RuntimeError::BadRadix,
        _ if says("by zero") && !text.ends_with("-1") => RuntimeError::DivisionByZero,
        _ if says("negative") => RuntimeError::NegativePower { calculation },
        _ if says("overflow") && !calculation.is_empty() => RuntimeError::Overflow { calculation },
        _ if says("step value") => RuntimeError::ZeroStep,
        _ => RuntimeError::Arithmetic,
    }
}

/// `types` is like `array [string]`.
fn not_indexable(types: &str) -> Finding {
    let (object, index) = types.split_once(" [").unwrap_or((types, ""));
    let (object, index) = (TypeName::of(object), index.split(']').next().unwrap_or_default());
    let summary =
        RuntimeError::NotIndexable { object: object.into(), found: TypeName::of(index).into() };
    Finding::new(summary).advise(match object {
        TypeName::Nothing => Advice::WorksInPlace,
        _ => Advice::IndexTypes,
    })
}

fn no_field(field: &str, object: TypeName) -> Finding {
    let name = field.to_owned();
    let advice: Message = match instead_of(field) {
        _ if object == TypeName::Nothing => Advice::WhereNothingComesFrom.into(),
        Some(advice) => advice,
        None if FIELDS.iter().any(|it| it.0 == field) => {
            Advice::FieldOfAnEntry { name: name.clone() }.into()
        }
        None => Advice::MethodParentheses { near: did_you_mean(field, ["len", "is_empty"]) }.into(),
    };
    Finding::new(RuntimeError::NoField { object: object.into(), name }).advise(advice)
}
