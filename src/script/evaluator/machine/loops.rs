//! `for`. A loop's three registers hold an array and the next place in it, the cells that are
//! left, or the next integer with the end and the step.
//!
//! The functions here say whether they found an item, and give `None` for any other state.

use std::ops::{Range, RangeInclusive};

use rhai::{EvalAltResult, Position};

use super::instructions::{Window, window};
use super::{Machine, OrDecline, Ran};
use crate::jump::Cells;
use crate::script::evaluator::code::Register;
use crate::script::evaluator::crossing::Crossing;
use crate::script::evaluator::step::{Access, Site};
use crate::script::evaluator::value::Datum;
use crate::script::side_engine;

#[inline(always)]
fn at(state: Register, offset: u8) -> usize {
    state.wrapping_add(offset).into()
}

#[inline(always)]
pub fn first(registers: &mut Window, state: Register, variable: Register) -> Option<bool> {
    registers[at(state, 0)].len()?;
    registers[at(state, 1)].set(Datum::Int(0));
    next(registers, state, variable)
}

#[inline(always)]
pub fn next(registers: &mut Window, state: Register, variable: Register) -> Option<bool> {
    let place = registers[at(state, 1)].int()?;
    let item = match &mut registers[at(state, 0)] {
        Datum::Array(items) => {
            let Some(item) = items.get(place as usize).map(Datum::copy) else { return Some(false) };
            advance(&mut registers[at(state, 1)]);
            item
        }
        Datum::Cells(key) => {
            let mut cells = Cells::from_key(*key);
            let Some(cell) = cells.next() else { return Some(false) };
            *key = cells.key();
            Datum::Int(cell.index() as i64)
        }
        _ => return next_otherwise(registers, state, variable),
    };
    registers[usize::from(variable)].set(item);
    Some(true)
}

#[inline(always)]
fn advance(counter: &mut Datum) {
    if let Datum::Int(number) = counter {
        *number = number.wrapping_add(1);
    }
}

#[inline(never)]
fn next_otherwise(registers: &mut Window, state: Register, variable: Register) -> Option<bool> {
    let second = registers[at(state, 1)].int()?;
    let item = match registers[at(state, 0)] {
        Datum::Int(number) => {
            let step = registers[at(state, 2)].int()?;
            let is_inside = if step > 0 { number < second } else { number > second };
            let following = Datum::Int(number.saturating_add(step));
            is_inside.then(|| std::mem::replace(&mut registers[at(state, 0)], following))
        }
        ref board => {
            let item = board.item(second as usize);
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
    let Datum::Int(end) = &mut registers[at(state, 1)] else { return None };
    *end = end.checked_add(extra.into())?;
    next_in_range(registers, state, variable)
}

#[inline(always)]
pub fn next_in_range(registers: &mut Window, state: Register, variable: Register) -> Option<bool> {
    let (number, end) = (registers[at(state, 0)].int()?, registers[at(state, 1)].int()?);
    if number < end {
        advance(&mut registers[at(state, 0)]);
        registers[usize::from(variable)].set(Datum::Int(number));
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
        let counting = |from, to, step| [from, to, step].map(Datum::Int);
        let start = match (range, &over, &second, &third) {
            (Some(site), &Datum::Int(from), &Datum::Int(to), &Datum::Int(step))
                if site.call.args.len() == 3 && step != 0 =>
            {
                self.ticks(1, site.position)?;
                counting(from, to, step)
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
                    None => [self.listed(over, position)?, Datum::Int(0), Datum::Unit],
                }
            }
        };
        for (offset, value) in (0..).zip(start) {
            self.register(state + offset).set(value);
        }
        next(window(&mut self.stack, self.base), state, variable).or_decline()
    }

    /// The items of anything that a loop can run over, as an array.
    fn listed(&mut self, over: Datum, position: Position) -> Ran<Datum> {
        match &over {
            Datum::Text(text) if text.len() <= side_engine::MAX_ITEMS => {
                Ok(Datum::array(text.chars().map(|letter| Datum::Char(letter.into())).collect()))
            }
            Datum::Text(_) => None.or_decline(),
            Datum::Foreign(value) => {
                let items = side_engine::items((**value).clone()).or_decline()?;
                let items = Crossing::new(self.evaluator).import(&items).or_decline()?;
                // The loop may end at its first item.
                self.spend(2 * items.len().or_decline()? as u64).map(|()| items)
            }
            _ if over.len().is_some() => Ok(over),
            _ => Err(EvalAltResult::ErrorFor(position).into()),
        }
    }
}

/// A range's start, and the integer after its last if there is one.
fn bounds(range: &Datum) -> Option<(i64, Option<i64>)> {
    let Datum::Foreign(range) = range else { return None };
    match range.read_lock::<Range<i64>>() {
        Some(range) => Some((range.start, Some(range.end))),
        None => range
            .read_lock::<RangeInclusive<i64>>()
            .map(|it| (*it.start(), it.end().checked_add(1))),
    }
}
