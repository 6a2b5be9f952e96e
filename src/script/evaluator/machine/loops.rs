//! Runs `for` loops. A loop's state is in three registers. They hold either a sequence and the next
//! index in it, or the set of cells that are left, or the next number with the end and the step.
//!
//! The functions here return whether they found another item, or `None` if the registers hold a
//! kind of state that they do not handle.

use std::rc::Rc;

use rhai::{Dynamic, EvalAltResult, Position};

use super::{Machine, OrDecline, Ran};
use crate::games::jump::Cells;
use crate::script::builtins::Characters;
use crate::script::evaluator::code::{Register, Window, window};
use crate::script::evaluator::conversion::Conversion;
use crate::script::evaluator::library::parts::bounds;
use crate::script::evaluator::step::{Access, Site};
use crate::script::evaluator::value::Value;
use crate::script::side_engine;

/// The overhead of having Rhai list one item, in the unit of `spend`: values converted.
const LISTING_EFFORT: u64 = 64;

#[inline(always)]
fn at(state: Register, offset: u8) -> usize {
    state.wrapping_add(offset).into()
}

#[inline(always)]
pub fn first(registers: &mut Window, state: Register, variable: Register) -> Option<bool> {
    registers[at(state, 0)].len()?;
    registers[at(state, 1)].set(Value::Int(0));
    next(registers, state, variable)
}

#[inline(always)]
pub fn next(registers: &mut Window, state: Register, variable: Register) -> Option<bool> {
    let Some(place) = registers[at(state, 1)].int() else {
        return next_otherwise(registers, state, variable);
    };
    let item = match &mut registers[at(state, 0)] {
        Value::Array(items) => {
            let Some(item) = items.get(place as usize).map(Value::copy) else { return Some(false) };
            advance(&mut registers[at(state, 1)]);
            item
        }
        Value::Cells(key) => {
            let mut cells = Cells::from_key(*key);
            let Some(played) = cells.next() else { return Some(false) };
            *key = cells.key();
            Value::Int(played.cell.index() as i64)
        }
        _ => return next_otherwise(registers, state, variable),
    };
    registers[usize::from(variable)].set(item);
    Some(true)
}

#[inline(always)]
fn advance(counter: &mut Value) {
    if let Value::Int(number) = counter {
        *number = number.wrapping_add(1);
    }
}

#[inline(never)]
fn next_otherwise(registers: &mut Window, state: Register, variable: Register) -> Option<bool> {
    let second = &registers[at(state, 1)];
    let item = match registers[at(state, 0)] {
        Value::Float(bits) => {
            let (number, end) = (f64::from_bits(bits), second.decimal()?);
            let step = registers[at(state, 2)].decimal()?;
            let is_inside = if step > 0.0 { number < end } else { number > end };
            let following = Value::float(number + step);
            is_inside.then(|| std::mem::replace(&mut registers[at(state, 0)], following))
        }
        Value::Int(number) => {
            let (second, step) = (second.int()?, registers[at(state, 2)].int()?);
            let is_inside = if step > 0 { number < second } else { number > second };
            let following = Value::Int(number.saturating_add(step));
            is_inside.then(|| std::mem::replace(&mut registers[at(state, 0)], following))
        }
        Value::Text(ref text) => {
            let offset = second.int()? as usize;
            let letter = text.get(offset..)?.chars().next();
            let following = offset + letter.map_or(0, char::len_utf8);
            registers[at(state, 1)].set(Value::Int(following as i64));
            letter.map(|letter| Value::Char(letter.into()))
        }
        Value::Foreign(ref blob) => {
            let byte = blob.as_blob_ref().ok()?.get(second.int()? as usize).copied();
            advance(&mut registers[at(state, 1)]);
            // Rhai gives a blob's bytes as `u8`, and not as its usual `i64`.
            byte.map(|byte| Value::Foreign(Rc::new(Dynamic::from(byte))))
        }
        ref board => {
            let item = board.item(second.int()? as usize);
            advance(&mut registers[at(state, 1)]);
            item
        }
    };
    Some(item.map(|item| registers[usize::from(variable)].set(item)).is_some())
}

/// `extra` is 1 if the range includes its end.
#[inline(always)]
pub fn first_in_range(
    registers: &mut Window,
    state: Register,
    variable: Register,
    extra: i32,
) -> Option<bool> {
    registers[at(state, 0)].int()?;
    let Value::Int(end) = &mut registers[at(state, 1)] else { return None };
    *end = end.checked_add(extra.into())?;
    next_in_range(registers, state, variable)
}

#[inline(always)]
pub fn next_in_range(registers: &mut Window, state: Register, variable: Register) -> Option<bool> {
    let (number, end) = (registers[at(state, 0)].int()?, registers[at(state, 1)].int()?);
    if number < end {
        advance(&mut registers[at(state, 0)]);
        registers[usize::from(variable)].set(Value::Int(number));
    }
    Some(number < end)
}

impl Machine<'_> {
    pub(super) fn start_loop(
        &mut self,
        state: Register,
        variable: Register,
        range: Option<&Site>,
        position: Position,
    ) -> Ran<bool> {
        let [mut over, second, third] =
            [0, 1, 2].map(|offset| self.register(state + offset).take());
        let counting = |from, to, step| [from, to, step].map(Value::Int);
        let start = match (range, &over, &second, &third) {
            (Some(site), &Value::Int(from), &Value::Int(to), &Value::Int(step))
                if site.call.args.len() == 3 && step != 0 =>
            {
                self.ticks(1, site.position)?;
                counting(from, to, step)
            }
            (Some(site), ..)
                if site.call.args.len() == 3
                    && let [Some(from), Some(to), Some(step)] =
                        [&over, &second, &third].map(Value::decimal)
                    && (from + to + step).is_finite()
                    && from + step != from =>
            {
                self.ticks(1, site.position)?;
                [from, to, step].map(Value::float)
            }
            _ => {
                over = match range {
                    Some(site) if site.operator.is_some() => self.binary(site, over, second)?,
                    Some(site) => {
                        let others = &mut [second, third][..site.call.args.len() - 1];
                        self.function(site, Some((&mut over, Access::Copy)), others)?
                    }
                    None => over,
                };
                match bounds(&over) {
                    Some((from, to)) => counting(from, to.or_decline()?, 1),
                    None => [self.listed(over, position)?, Value::Int(0), Value::Unit],
                }
            }
        };
        for (offset, value) in (0..).zip(start) {
            self.register(state + offset).set(value);
        }
        next(window(&mut self.stack, self.base), state, variable).or_decline()
    }

    /// Anything that a loop can run over, as an array, a string or a blob.
    fn listed(&mut self, over: Value, position: Position) -> Ran<Value> {
        match &over {
            Value::Foreign(value) if let Some(Characters(text)) = value.read_lock().as_deref() => {
                Ok(Value::Text(text.clone()))
            }
            Value::Foreign(value) if value.is_blob() => Ok(over),
            Value::Foreign(value) => {
                let items = side_engine::items((**value).clone()).or_decline()?;
                let items = Conversion::new(self.evaluator).import(&items).or_decline()?;
                self.spend(LISTING_EFFORT * items.len().or_decline()? as u64).map(|()| items)
            }
            _ if over.len().is_some() || over.text().is_some() => Ok(over),
            _ => Err(EvalAltResult::ErrorFor(position).into()),
        }
    }
}
