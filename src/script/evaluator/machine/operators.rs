//! Operators and assignments that count operations, or that build something.

use rhai::Position;

use super::{Machine, OrDecline, Ran};
use crate::script::evaluator::library::{Operator, equal, text};
use crate::script::evaluator::step::{AssignStep, Site};
use crate::script::evaluator::value::Value;

impl Machine<'_> {
    pub(super) fn binary(&mut self, site: &Site, mut left: Value, right: Value) -> Ran<Value> {
        let Some(operator) = site.operator else {
            return self.function_in_rhai(site, None, &[left, right]);
        };
        if let Some(value) = operator.apply(&left, &right) {
            left.discard();
            right.discard();
            return Ok(value);
        }
        let result = match (operator, &left, &right) {
            (Operator::Add, Value::Text(_), Value::Unit) => Some(left.take()),
            (Operator::Add, Value::Text(_), _) => {
                self.add_text(&mut left, &right).map(|()| left.take())
            }
            (Operator::Add, Value::Unit | Value::Char(_), _) => None,
            (Operator::Add, _, Value::Text(end)) => self
                .written(&left)
                .map(|()| Value::Text([&self.text, end.as_str()].concat().into())),
            (Operator::Add, ..)
                if left.len().and(right.len()).and_then(|_| self.afford(1)).is_some() =>
            {
                self.extend(&mut left, &right)?;
                Some(left.take())
            }
            (Operator::Add, Value::Map(_), Value::Map(more)) if self.afford(1).is_some() => {
                self.mix_in(&mut left, more)?;
                Some(left.take())
            }
            (Operator::Equal | Operator::NotEqual, ..)
                if left.len().is_some() || matches!(left, Value::Map(_)) =>
            {
                let mut cost = 0;
                let same = equal(&left, &right, &mut cost).filter(|_| self.afford(cost).is_some());
                same.map(|same| Value::truth(same == (operator == Operator::Equal)))
            }
            _ => None,
        };
        result.map_or_else(|| self.function_in_rhai(site, None, &[left, right]), Ok)
    }

    /// Writes the value as text into `self.text`. Counts the operations of Rhai's `to_string`, plus
    /// one for the operator that calls it.
    fn written(&mut self, value: &Value) -> Option<()> {
        let mut cost = 1;
        self.text.clear();
        text::display(value, &mut self.text, &mut cost)?;
        self.afford(cost)
    }

    /// Appends to a string a value that is neither a string nor a character.
    fn add_text(&mut self, string: &mut Value, part: &Value) -> Option<()> {
        self.prepare_to_change(string);
        let Value::Text(string) = string else { return None };
        self.written(part).map(|()| string.make_mut().push_str(&self.text))
    }

    pub(super) fn extend(&mut self, array: &mut Value, more: &Value) -> Ran<()> {
        let (items, more) = (self.writable_array(array)?, more.items().or_decline()?);
        self.reserve(items, more.len())?;
        for item in more {
            items.push(self.own(item)?);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn assign(&mut self, place: &mut Value, assignment: &AssignStep) -> Ran<()> {
        let value = self.fetch(assignment.value);
        let Some(operator) = assignment.operator else {
            place.set(if assignment.is_nested { self.own(value)? } else { value });
            return Ok(());
        };
        if let (&mut Value::Int(x), &Value::Int(y)) = (&mut *place, &value)
            && operator != Operator::Power
            && let Some(result) = operator.on_integers(x, y)
        {
            place.set(result);
            value.discard();
            return Ok(());
        }
        self.update(place, operator, value, assignment)
    }

    #[inline(never)]
    fn update(
        &mut self,
        place: &mut Value,
        operator: Operator,
        value: Value,
        assignment: &AssignStep,
    ) -> Ran<()> {
        let position: Position = assignment.how.position();
        let is_add = operator == Operator::Add;
        let is_done = match (&*place, &value) {
            // In Rhai, `**=` counts an extra operation and then takes it back (see `maths`). That
            // matters only just below the limit, so leave that case to Rhai.
            _ if operator == Operator::Power && self.fuel < 3 => false,
            (Value::Int(_), Value::Int(_))
            | (Value::Float(_), Value::Int(_) | Value::Float(_))
            | (Value::False | Value::True, Value::False | Value::True) => {
                operator.apply(place, &value).map(|result| place.set(result)).is_some()
            }
            // This costs two operations: Rhai looks for a function such as `+=`, and then for `+`.
            (Value::Int(_), Value::Float(_))
                if let Some(result) = operator.apply(place, &value) =>
            {
                self.ticks(2, position)?;
                place.set(result);
                true
            }
            (Value::Text(_), Value::Text(_) | Value::Char(_)) if is_add => {
                self.prepare_to_change(place);
                join(place, &value).is_some()
            }
            (Value::Map(_), Value::Map(more)) if is_add => {
                self.ticks(1, position)?;
                self.mix_in(place, more)?;
                true
            }
            (Value::Text(_), Value::Unit) => false,
            (Value::Text(_), _) if is_add => self.add_text(place, &value).is_some(),
            (array, _) if is_add && array.len().is_some() => {
                if value.len().is_some() {
                    return self.extend(place, &value);
                }
                let item = self.own(value)?;
                self.writable_array(place)?.push(item);
                return Ok(());
            }
            _ => false,
        };
        if is_done {
            Ok(())
        } else {
            self.links_in_rhai(place, None, &[], Some((assignment, value))).map(drop)
        }
    }
}

/// Adds a string or a character to a string.
fn join(string: &mut Value, end: &Value) -> Option<()> {
    let Value::Text(string) = string else { return None };
    match end.text() {
        Some(end) => *string += end,
        None => *string += end.char()?,
    }
    Some(())
}
