//! Converts values to text. Each function adds to `cost` the operations that Rhai's own version
//! would count.

use std::fmt::Write;

use rhai::FloatWrapper;

use crate::script::evaluator::conversion::MAX_NESTING;
use crate::script::evaluator::value::Value;

/// As `to_string` does.
pub fn display(value: &Value, text: &mut String, cost: &mut u64) -> Option<()> {
    match value {
        Value::Unit => {}
        Value::Text(part) => text.push_str(part),
        Value::Float(_) => write!(text, "{}", FloatWrapper::new(value.decimal()?)).ok()?,
        _ => return debug(value, text, cost),
    }
    *cost += 1;
    Some(())
}

/// As `to_debug` does.
pub fn debug(value: &Value, text: &mut String, cost: &mut u64) -> Option<()> {
    debug_within(MAX_NESTING, value, text, cost)
}

fn debug_within(levels: usize, value: &Value, text: &mut String, cost: &mut u64) -> Option<()> {
    *cost += 1;
    let levels = levels.checked_sub(1)?;
    match value {
        Value::Unit => text.push_str("()"),
        Value::False => text.push_str("false"),
        Value::True => text.push_str("true"),
        &Value::Int(number) => integer(number, text),
        Value::Float(_) => write!(text, "{:?}", FloatWrapper::new(value.decimal()?)).ok()?,
        Value::Char(_) => text.push(value.char()?),
        Value::Text(part) => write!(text, "{:?}", part.as_str()).ok()?,
        Value::Board(_) => {
            let cells = value.board()?.numbers();
            *cost += cells.len() as u64;
            text.push('[');
            cells.for_each(|cell| text.push_str(["0, ", "1, ", "2, "][usize::from(cell)]));
            text.truncate(text.len() - 2);
            text.push(']');
        }
        Value::Map(map) => {
            text.push_str("#{");
            for (place, (key, value)) in map.sorted()?.into_iter().enumerate() {
                write!(text, "{}{:?}: ", if place > 0 { ", " } else { "" }, key.as_str()).ok()?;
                debug_within(levels, value, text, cost)?;
            }
            text.push('}');
        }
        _ => {
            text.push('[');
            for (place, item) in value.items()?.enumerate() {
                text.push_str(if place > 0 { ", " } else { "" });
                debug_within(levels, &item, text, cost)?;
            }
            text.push(']');
        }
    }
    Some(())
}

/// As Rhai's `to_json` does. It has no `cost`, since Rhai counts no operations for the elements.
pub fn json(value: &Value, text: &mut String) -> Option<()> {
    json_within(MAX_NESTING, value, text)
}

fn json_within(levels: usize, value: &Value, text: &mut String) -> Option<()> {
    let levels = levels.checked_sub(1)?;
    let quote = |words: &str, text: &mut String| {
        let is_plain = !words.bytes().any(|byte| matches!(byte, ..b' ' | b'"' | b'\\'));
        is_plain.then(|| text.extend(["\"", words, "\""]))
    };
    match value {
        Value::Unit => text.push_str("null"),
        Value::False | Value::True | Value::Int(_) => debug(value, text, &mut 0)?,
        Value::Float(_) if value.decimal()?.is_finite() => debug(value, text, &mut 0)?,
        Value::Text(words) => quote(words, text)?,
        Value::Map(map) => {
            text.push('{');
            for (place, (key, value)) in map.sorted()?.into_iter().enumerate() {
                text.push_str(if place > 0 { "," } else { "" });
                quote(key, text)?;
                text.push(':');
                json_within(levels, value, text)?;
            }
            text.push('}');
        }
        _ => {
            text.push('[');
            for (place, item) in value.items()?.enumerate() {
                text.push_str(if place > 0 { "," } else { "" });
                json_within(levels, &item, text)?;
            }
            text.push(']');
        }
    }
    Some(())
}

#[inline]
fn integer(number: i64, text: &mut String) {
    match u8::try_from(number) {
        Ok(digit @ 0..10) => text.push(char::from(b'0' + digit)),
        _ => write!(text, "{number}").expect("a string takes anything"),
    }
}
