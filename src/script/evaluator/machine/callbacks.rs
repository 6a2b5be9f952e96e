//! The library's functions that call a closure for each item of an array.

use std::rc::Rc;

use rhai::{EvalAltResult, Position};

use super::{Machine, OrDecline, Ran, Unwind};
use crate::script::builtins;
use crate::script::evaluator::code::Bytecode;
use crate::script::evaluator::compile::Variant;
use crate::script::evaluator::library::Iteration;
use crate::script::evaluator::library::parts::clamped;
use crate::script::evaluator::step::{Access, Site};
use crate::script::evaluator::value::{Pointer, Value};

/// How to call a closure for each item. Rhai first tries passing the item as `this`, then as an
/// argument, and then with its index too. Each try that does not fit costs an operation.
pub(super) struct Callback<'p, 'a> {
    pub pointer: &'p Pointer,
    pub code: &'a Bytecode,
    pub failed_tries: u64,
    /// Set if the item is passed as `this`, and not as an argument.
    pub this: Option<Access>,
    pub has_index: bool,
    /// The built-in function, such as `map`, that is named in the stack of an error in the closure.
    pub caller: &'p str,
    pub position: Position,
}

impl<'a> Machine<'a> {
    pub(super) fn iterate(
        &mut self,
        iteration: Iteration,
        site: &Site,
        array: &mut Value,
        access: Access,
        arguments: &mut [Value],
    ) -> Ran<Option<Value>> {
        use Iteration::*;
        let (pointer, extra): (&Rc<Pointer>, _) = match (iteration, arguments) {
            (Zip, [other, Value::Function(pointer)]) if other.len().is_some() => {
                (pointer, other.copy())
            }
            (Zip, _) => return Ok(None),
            (_, [Value::Function(pointer)]) => (pointer, Value::Unit),
            (Reduce | ReduceRev, [Value::Function(pointer), initial]) => (pointer, initial.copy()),
            (_, [Value::Function(pointer), start @ Value::Int(_)]) => (pointer, start.copy()),
            _ => return Ok(None),
        };
        let (Option::Some(length), Option::Some(function)) = (array.len(), pointer.callee.function)
        else {
            return Ok(None);
        };
        let wanted = self.evaluator.arity(function).wrapping_sub(pointer.curried.len());
        let (failed_tries, is_this, has_index) = match (iteration, wanted) {
            (ForEach | Drain | Retain | Sort, _) if access == Access::ReadOnly => return Ok(None),
            (Sort | Order | Zip, 2) => (0, false, false),
            (Zip, 3) => (1, false, true),
            (ForEach, 0 | 1) => (wanted, true, wanted == 1),
            (Reduce | ReduceRev, 1..=3) => (wanted - 1, wanted == 1, wanted == 3),
            (Sort | Order | Zip | ForEach | Reduce | ReduceRev, _) => return Ok(None),
            _ if wanted <= 2 => (wanted, wanted == 0, wanted == 2),
            _ => return Ok(None),
        };
        self.ticks(1, site.position)?;
        let callback = Callback {
            failed_tries: failed_tries as u64,
            has_index,
            caller: if iteration == Find { "index_of" } else { &site.call.name },
            ..self.callback(site, pointer, function, is_this.then_some(access))
        };
        self.run_over(iteration, &callback, array, length, extra).map(Option::Some)
    }

    /// A `Callback` with no failed tries and no index argument. If the item is passed as `this`,
    /// the parameter `this` is the access to the item's container.
    #[inline(always)]
    pub(super) fn callback<'p>(
        &mut self,
        site: &'p Site,
        pointer: &'p Pointer,
        function: usize,
        this: Option<Access>,
    ) -> Callback<'p, 'a> {
        let this = this.map(|it| if it == Access::ReadOnly { it } else { Access::Writable });
        let captured = pointer.curried.iter().rposition(|it| matches!(it, Value::Captured(_)));
        let variant = Variant { this, captured: captured.map_or(0, |last| last + 1) };
        let (code, caller, position) =
            (self.prepare(function, variant), &site.call.name, site.position);
        Callback { pointer, code, failed_tries: 0, this, has_index: false, caller, position }
    }

    #[inline(always)]
    fn run_over(
        &mut self,
        iteration: Iteration,
        callback: &Callback<'_, 'a>,
        array: &mut Value,
        length: usize,
        extra: Value,
    ) -> Ran<Value> {
        let mut results = Vec::new();
        match iteration {
            Iteration::Sort | Iteration::Order => {
                return self.sort(iteration, callback, array, length);
            }
            Iteration::Drain | Iteration::Retain => {
                return self.sift(iteration, callback, array, length);
            }
            Iteration::Reduce | Iteration::ReduceRev => {
                let is_forward = iteration == Iteration::Reduce;
                return (0..length).try_fold(extra, |so_far, round| {
                    let place = if is_forward { round } else { length - 1 - round };
                    self.visit(callback, array, place, Some(so_far))
                });
            }
            Iteration::Zip => {
                let mut others = extra;
                for place in 0..length.min(others.len().or_decline()?) {
                    let result =
                        self.visit_in_any_way(callback, &mut others, place, array.item(place))?;
                    results.push(self.own(result)?);
                }
                return Ok(Value::array(results));
            }
            Iteration::Map => results.reserve_exact(length),
            _ => {}
        }
        for place in extra.int().map_or(0, |start| clamped(start, length))..length {
            let result = self.visit(callback, array, place, None)?;
            match (iteration, matches!(result, Value::True)) {
                (Iteration::Map, _) => results.push(self.own(result)?),
                (Iteration::Filter, true) => {
                    results.push(self.own(array.item(place).or_decline()?)?)
                }
                (Iteration::Some, true) => return Ok(Value::True),
                (Iteration::All, false) => return Ok(Value::False),
                (Iteration::IndexOf, true) => return Ok(Value::Int(place as i64)),
                (Iteration::Find, true) => return array.item(place).or_decline(),
                (Iteration::FindMap, _) if !matches!(result, Value::Unit) => return Ok(result),
                _ => result.discard(),
            }
        }
        Ok(match iteration {
            Iteration::Map | Iteration::Filter => Value::array(results),
            Iteration::Some | Iteration::All => Value::truth(iteration == Iteration::All),
            Iteration::IndexOf => Value::Int(-1),
            _ => Value::Unit,
        })
    }

    /// Calls the closure for one item. `first` is an argument that goes before it.
    #[inline(always)]
    pub(super) fn visit(
        &mut self,
        callback: &Callback<'_, 'a>,
        array: &mut Value,
        place: usize,
        first: Option<Value>,
    ) -> Ran<Value> {
        if callback.this.is_some() || callback.has_index || self.fuel < callback.failed_tries as i64
        {
            return self.visit_in_any_way(callback, array, place, first);
        }
        self.fuel -= callback.failed_tries as i64;
        self.pass_all(&callback.pointer.curried);
        let next = callback.pointer.curried.len() + usize::from(first.is_some());
        if let Some(first) = first {
            self.pass(next - 1, first);
        }
        self.pass(next, array.item(place).or_decline()?);
        self.invoke_code(callback.code, None, callback.position).map_err(|it| passed(callback, it))
    }

    #[inline(never)]
    fn visit_in_any_way(
        &mut self,
        callback: &Callback<'_, 'a>,
        array: &mut Value,
        place: usize,
        first: Option<Value>,
    ) -> Ran<Value> {
        self.ticks(callback.failed_tries, callback.position).map_err(|it| passed(callback, it))?;
        self.pass_all(&callback.pointer.curried);
        let mut next = callback.pointer.curried.len();
        let mut add = |it: &mut Self, argument| {
            it.pass(next, argument);
            next += 1;
        };
        if let Some(first) = first {
            add(self, first);
        }
        let mut item = array.item(place).or_decline()?;
        if callback.this.is_none() {
            add(self, item.take());
        }
        if callback.has_index {
            add(self, Value::Int(place as i64));
        }
        let this = callback.this.map(|access| (&mut item, access));
        let outcome = self.invoke_code(callback.code, this, callback.position);
        if callback.this.is_some() && !item.is_identical(&array.item(place).or_decline()?) {
            self.writable_array(array)?[place] = item;
        } else {
            item.discard();
        }
        outcome.map_err(|failure| passed(callback, failure))
    }

    /// `drain` and `retain`, which give the items that they take out.
    #[inline(never)]
    fn sift(
        &mut self,
        iteration: Iteration,
        callback: &Callback<'_, 'a>,
        array: &mut Value,
        length: usize,
    ) -> Ran<Value> {
        let mut goes = Vec::new();
        let outcome = (0..length).try_for_each(|place| {
            let is_chosen =
                matches!(self.visit_in_any_way(callback, array, place, None)?, Value::True);
            goes.push(is_chosen == (iteration == Iteration::Drain));
            Ok(())
        });
        let mut goes = goes.into_iter();
        let taken =
            self.writable_array(array)?.extract_if(.., |_| goes.next() == Some(true)).collect();
        outcome.map(|()| Value::array(taken))
    }

    #[inline(never)]
    fn sort(
        &mut self,
        iteration: Iteration,
        callback: &Callback<'_, 'a>,
        array: &mut Value,
        length: usize,
    ) -> Ran<Value> {
        let (curried, position) = (&callback.pointer.curried, callback.position);
        let order = builtins::sorted_order(length, |a, b| {
            self.pass_all(curried);
            self.pass(curried.len(), array.item(a).or_decline()?);
            self.pass(curried.len() + 1, array.item(b).or_decline()?);
            let order = self.invoke_code(callback.code, None, position)?;
            order.number().map(|number| number < 0.0).or(order.bool()).ok_or_else(|| {
                let mut error = builtins::not_an_order();
                error.set_position(position);
                Unwind::Error(error)
            })
        })?;
        let mut copy = if iteration == Iteration::Order { array.copy() } else { Value::Unit };
        let items =
            self.writable_array(if iteration == Iteration::Order { &mut copy } else { array })?;
        *items = order.into_iter().map(|place| items[place].take()).collect();
        Ok(copy)
    }
}

#[cold]
fn passed(callback: &Callback, failure: Unwind) -> Unwind {
    let Unwind::Error(error) = failure else { return failure };
    EvalAltResult::ErrorInFunctionCall(
        callback.caller.to_owned(),
        String::new(),
        error,
        callback.position,
    )
    .into()
}
