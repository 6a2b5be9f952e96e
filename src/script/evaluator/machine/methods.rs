//! Finds what a method or a function means, in Rhai's order, and calls it.

use rhai::Position;

use super::{Machine, OrDecline, Ran, Unwind};
use crate::script::evaluator::library::{Change, Iteration, Native, Reading, simple};
use crate::script::evaluator::step::{Access, ChainLink, MethodStep, Operand, Site};
use crate::script::evaluator::value::{Pointer, Value};

impl Machine<'_> {
    pub(super) fn method(
        &mut self,
        method: &MethodStep,
        object: &mut Value,
        access: Access,
        link: &ChainLink,
    ) -> Ran<Value> {
        let (site, position) = (&method.site, method.site.position);
        match (site.builtin.native, &*object) {
            (Some(Native::Curry), Value::Function(_)) => {
                return self.curry(object, &method.operands, false);
            }
            (Some(Native::IsShared), _) => return Err(Unwind::Declined),
            _ => {}
        }
        let own = match (site.builtin.native, &*object) {
            (Some(Native::Call | Native::Curry), _) => None,
            (_, Value::Map(map)) if let Some(Value::Function(own)) = map.get(&method.name) => {
                Some(own.clone())
            }
            _ => None,
        };
        if own.is_none()
            && let Some(function) = self.evaluator.method_of(&method.functions, object)
        {
            for (place, &operand) in method.operands.iter().enumerate() {
                let argument = self.fetch(operand);
                self.pass(place, argument);
            }
            return self.invoke(function.or_decline()?, Some((object, access)), 0, position);
        }
        self.with_arguments(&method.operands, |it, arguments| {
            let result = match (own, site.builtin.native, &*object, &*arguments) {
                (Some(own), ..) => it.call(&own, Some((object, access)), arguments, position)?,
                (_, Some(Native::Call), Value::Function(pointer), _) => {
                    it.call(pointer, None, arguments, position)?
                }
                (_, Some(Native::Call), _, [Value::Function(pointer), others @ ..]) => {
                    it.call(pointer, Some((object, access)), others, position)?
                }
                _ => it.builtin(site, object, access, arguments)?,
            };
            result.map_or_else(
                || it.links_in_rhai(object, Some(access), &[(link, arguments)], None),
                Ok,
            )
        })
    }

    /// A quicker way for the likes of `array.map(|x| ..)`, which often run for only a few items.
    #[inline(always)]
    pub(super) fn with_closure(
        &mut self,
        method: &MethodStep,
        object: &mut Value,
        access: Access,
    ) -> Ran<Option<Value>> {
        let (Some(Native::CallsBack(iteration)), &[Operand::Temporary(register)], []) =
            (method.site.builtin.native, &method.operands[..], &method.functions[..])
        else {
            return Ok(None);
        };
        let mut arguments = [self.register(register).take()];
        let result = self.iterate(iteration, &method.site, object, access, &mut arguments)?;
        let [closure] = arguments;
        if result.is_some() {
            self.recycle(closure)
        } else {
            self.register(register).set(closure)
        }
        Ok(result)
    }

    /// Calls a pointer, if it means a function of the script that takes these arguments.
    fn call(
        &mut self,
        pointer: &Pointer,
        this: Option<(&mut Value, Access)>,
        arguments: &[Value],
        position: Position,
    ) -> Ran<Option<Value>> {
        let curried = pointer.curried.len();
        let fits = |&function: &usize| self.evaluator.arity(function) == curried + arguments.len();
        let Some(function) = pointer.callee.function.filter(fits) else { return Ok(None) };
        let mut captured = self.pass_all(&pointer.curried);
        for (place, argument) in (curried..).zip(arguments) {
            captured = if matches!(argument, Value::Captured(_)) { place + 1 } else { captured };
            self.pass(place, argument.copy());
        }
        self.invoke(function, this, captured, position).map(Some)
    }

    /// `call(f, ..)`.
    pub(super) fn call_pointer(&mut self, site: &Site, operands: &[Operand]) -> Ran<Value> {
        self.with_arguments(operands, |it, operands| {
            let [Value::Function(pointer), arguments @ ..] = &*operands else {
                return Err(Unwind::Declined);
            };
            // A closure passes on a captured variable itself. Whether any other pointer does
            // depends on how the pointer was made, which only Rhai knows.
            let has_captured = arguments.iter().any(|it| matches!(it, Value::Captured(_)));
            if has_captured && !pointer.callee.pointer.is_anonymous() {
                return Err(Unwind::Declined);
            }
            match it.call(pointer, None, arguments, site.position)? {
                Some(result) => Ok(result),
                // Rhai would pass a variable in the first argument to a built-in function by
                // reference, and we have only a copy.
                None if has_captured || arguments.first().is_some_and(|it| !it.is_plain()) => {
                    Err(Unwind::Declined)
                }
                None => it.function_in_rhai(site, None, operands),
            }
        })
    }

    /// Calls a built-in function that is written as `f(first, others..)`. If the first argument is
    /// passed by reference, it comes with [`Access::Writable`].
    pub(super) fn function(
        &mut self,
        site: &Site,
        first: Option<(&mut Value, Access)>,
        others: &mut [Value],
    ) -> Ran<Value> {
        let Some((first, access)) = first else {
            let result = self.builtin(site, &mut Value::Unit, Access::Copy, others)?;
            return result.map_or_else(|| self.function_in_rhai(site, None, &[]), Ok);
        };
        match self.builtin(site, first, access, others)? {
            Some(result) => Ok(result),
            None if access == Access::Writable => self.function_in_rhai(site, Some(first), others),
            None => self.function_in_rhai(site, None, &[&[first.take()], &*others].concat()),
        }
    }

    /// Runs a built-in function. Gives `None`, having changed and counted nothing, if Rhai must
    /// evaluate the call as an expression.
    fn builtin(
        &mut self,
        site: &Site,
        object: &mut Value,
        access: Access,
        arguments: &mut [Value],
    ) -> Ran<Option<Value>> {
        if let Some(place) = site.builtin.simple
            && let Some(result) =
                (simple::FUNCTIONS[place].apply)(object, arguments.first().unwrap_or(object))
        {
            return self.ticks(1, site.position).map(|()| Some(result));
        }
        let may_change = access != Access::ReadOnly;
        let result = match (site.builtin.native, &*arguments) {
            (Some(Native::CallsBack(iteration)), [Value::Function(pointer)])
                if matches!(object, Value::Map(_)) =>
            {
                self.iterate_over_map(iteration, site, object, access, pointer)?
            }
            (Some(Native::CallsBack(Iteration::Drain)), [Value::Foreign(_)]) if may_change => {
                self.change(Change::Drain, object, arguments)?
            }
            (Some(Native::CallsBack(Iteration::Retain)), [Value::Foreign(_)]) if may_change => {
                self.change(Change::Retain, object, arguments)?
            }
            (Some(Native::CallsBack(iteration)), _) => {
                self.iterate(iteration, site, object, access, arguments)?
            }
            (Some(Native::Reads(Reading::IndexOf)), [Value::Function(_), ..]) => {
                self.iterate(Iteration::IndexOf, site, object, access, arguments)?
            }
            (Some(Native::Reads(reading)), _) => self.read(reading, object, arguments),
            (Some(Native::Asks(asking)), _) => self.ask_the_rules(asking, object, arguments),
            (Some(Native::Lists(listing)), _) => self.list(listing, object, arguments)?,
            (Some(Native::Changes(change)), _) if may_change => {
                self.change(change, object, arguments)?
            }
            _ => None,
        };
        match result {
            None if site.builtin.is_direct => {
                self.call_directly(&site.call.name, site.position, object, access, arguments)
            }
            result => Ok(result),
        }
    }
}
