//! Runs a chain such as `a[i].b.c()`. The root value is moved out of its register while the links
//! run, and put back afterwards.

use std::rc::Rc;

use rhai::{EvalAltResult, Position};
use rustc_hash::FxHashSet;

use super::{Machine, OrDecline, Ran, Unwind};
use crate::script::evaluator::library::{Operator, parts, simple};
use crate::script::evaluator::step::{Access, Chain, ChainLink, LinkKind, Operand};
use crate::script::evaluator::value::{Value, Variable};

/// Where an element is in its container.
enum Key {
    Place(usize),
    Name(rhai::ImmutableString),
}

impl Key {
    #[inline]
    fn of<'v>(&self, container: &'v mut Value) -> Option<&'v mut Value> {
        match self {
            Key::Place(place) => container.array_mut()?.get_mut(*place),
            Key::Name(name) => container.map_mut()?.entry(name),
        }
    }
}

impl Machine<'_> {
    pub(super) fn chain(&mut self, chain: &Chain) -> Ran<()> {
        if let Some(to) = chain.to {
            // The fast path may have left a part of the root in `to` before it gave up. Clear it,
            // or that part would count as shared and be copied.
            self.register(to).set(Value::Unit);
        }
        let mut root = self.register(chain.root).take();
        let outcome = match &root {
            Value::Captured(variable) => self.through_variable(variable, chain),
            _ => self.follow(&mut root, chain.access, &chain.links, chain),
        };
        self.register(chain.root).set(root);
        let value = outcome?;
        match chain.to {
            Some(to) => self.register(to).set(value),
            None => value.discard(),
        }
        Ok(())
    }

    /// Runs a chain whose root is a captured variable. Rhai reports a data race if a method reaches
    /// that variable again, even through an argument, so such a call is declined.
    fn through_variable(&mut self, variable: &Rc<Variable>, chain: &Chain) -> Ran<Value> {
        let mut value = variable.value.try_borrow_mut().ok().or_decline()?;
        if chain.has_method {
            let mut search = CaptureSearch {
                wanted: variable,
                seen: None,
                work: 0,
                is_deep: self.has_stored_closure,
            };
            let mut operands = chain.links.iter().flat_map(|link| match &link.kind {
                LinkKind::Method(method) => &method.operands[..],
                _ => &[],
            });
            let is_met = operands.any(|operand| match *operand {
                Operand::Variable(at) | Operand::Temporary(at) => {
                    search.finds_in(&self.stack[self.base + usize::from(at)])
                }
                Operand::Int(_) => false,
            });
            if is_met || search.finds_in(&value) {
                return Err(Unwind::Declined);
            }
            self.spend(search.work / 4)?;
        }
        let access = if variable.is_constant { Access::ReadOnly } else { chain.access };
        if access == Access::ReadOnly && chain.assignment.is_some() {
            return Err(Unwind::Declined);
        }
        self.follow(&mut value, access, &chain.links, chain)
    }

    #[inline(always)]
    fn follow(
        &mut self,
        object: &mut Value,
        access: Access,
        links: &[ChainLink],
        chain: &Chain,
    ) -> Ran<Value> {
        if let [ChainLink { kind: LinkKind::Method(method), .. }] = links
            && let Some(result) = self.with_closure(method, object, access)?
        {
            return Ok(result);
        }
        self.follow_any(object, access, links, chain)
    }

    fn follow_any(
        &mut self,
        object: &mut Value,
        access: Access,
        links: &[ChainLink],
        chain: &Chain,
    ) -> Ran<Value> {
        let Some((link, rest)) = links.split_first() else {
            return self
                .assign(object, chain.assignment.as_ref().or_decline()?)
                .map(|()| Value::Unit);
        };
        if link.is_optional && matches!(object, Value::Unit) {
            return Ok(Value::Unit);
        }
        let is_map = matches!(object, Value::Map(_));
        let key = match &link.kind {
            LinkKind::Method(method) => {
                let mut result = self.method(method, object, access, link)?;
                return match rest {
                    [] => Ok(result),
                    _ => self.follow(&mut result, Access::Writable, rest, chain),
                };
            }
            LinkKind::Property(name, _) if is_map => Key::Name(name.clone()),
            LinkKind::Property(name, property) => {
                let is_read = rest.is_empty() && chain.assignment.is_none();
                let value = match name.as_str() {
                    "len" => simple::len(object).map(|length| Value::Int(length as i64)),
                    "is_empty" => simple::is_empty(object).map(Value::truth),
                    _ => None,
                };
                let Some(value) = value.filter(|_| is_read) else {
                    if is_read && let Some(value) = self.call_getter(property, object, access)? {
                        return Ok(value);
                    }
                    return self.rest_in_rhai(object, access, links, chain);
                };
                return self.ticks(1, property.position()).map(|()| value);
            }
            &LinkKind::Index(index, position) => match (self.peek(index), object.len()) {
                (Value::Text(name), _) if is_map => Key::Name(name),
                (Value::Int(index), Some(length)) => match object.place(index) {
                    Some(place) => Key::Place(place),
                    None => {
                        self.ticks(1, Position::NONE)?;
                        return Err(EvalAltResult::ErrorArrayBounds(length, index, position).into());
                    }
                },
                (index, None)
                    if rest.is_empty()
                        && let Some(value) = self.part(object, &index, chain) =>
                {
                    return self.ticks(1, Position::NONE).map(|()| value);
                }
                _ => return self.rest_in_rhai(object, access, links, chain),
            },
        };
        self.follow_element(object, &key, access, links, chain)
    }

    #[inline(always)]
    fn follow_element(
        &mut self,
        container: &mut Value,
        key: &Key,
        access: Access,
        links: &[ChainLink],
        chain: &Chain,
    ) -> Ran<Value> {
        let rest = &links[1..];
        let access = if access == Access::Copy { Access::Writable } else { access };
        if rest.is_empty()
            && let Some(assignment) = &chain.assignment
        {
            self.ticks(1, Position::NONE)?;
            self.prepare_to_change(container);
            return self.assign(key.of(container).or_decline()?, assignment).map(|()| Value::Unit);
        }
        let element = match (key, &*container) {
            (Key::Name(name), Value::Map(map)) => map.get(name).map(Value::copy),
            (&Key::Place(place), array) => array.item(place),
            _ => None,
        };
        let Some(mut element) = element else {
            if rest.first().is_some_and(|next| !next.is_optional) {
                // The key is missing, so Rhai must handle the remaining links. An empty map gives
                // the same result, and saves converting the real one.
                let empty = &mut Value::map([]);
                return self.rest_in_rhai(empty, access, links, chain);
            }
            return self.ticks(1, Position::NONE).map(|()| Value::Unit);
        };
        self.ticks(1, Position::NONE)?;
        if rest.is_empty() {
            return Ok(element);
        }
        let is_ours =
            matches!(container, Value::Array(_) | Value::Map(_)) && !container.is_shared();
        if is_ours || chain.assignment.is_some() {
            element.discard();
            self.prepare_to_change(container);
            return self.follow(key.of(container).or_decline()?, access, rest, chain);
        }
        // The container is copied only if a method does change the element.
        let original = element.copy();
        let outcome = self.follow(&mut element, access, rest, chain);
        if !element.is_identical(&original) {
            key.of(container).or_decline()?.set(element);
        }
        outcome
    }

    /// Reads or assigns a part of a string, an integer or a blob, in the usual cases.
    fn part(&mut self, whole: &mut Value, index: &Value, chain: &Chain) -> Option<Value> {
        let Some(assignment) = &chain.assignment else { return parts::part(whole, index) };
        let value = match (assignment.operator, self.peek(assignment.value)) {
            (None, value) => value,
            (Some(Operator::Power), _) => return None,
            (Some(operator), value) => {
                operator.on_integers(parts::part(whole, index)?.int()?, value.int()?)?
            }
        };
        self.prepare_to_change(whole);
        parts::set_part(whole, index, &value).map(|()| Value::Unit)
    }

    /// A copy of an operand's value. The register keeps its value, in case Rhai must run the chain.
    #[inline(always)]
    fn peek(&mut self, operand: Operand) -> Value {
        match operand {
            Operand::Variable(register) | Operand::Temporary(register) => {
                self.register(register).copy()
            }
            Operand::Int(number) => Value::Int(number.into()),
        }
    }

    #[inline(never)]
    fn rest_in_rhai(
        &mut self,
        object: &mut Value,
        access: Access,
        links: &[ChainLink],
        chain: &Chain,
    ) -> Ran<Value> {
        let mut operands = Vec::new();
        for link in links {
            operands.push(match &link.kind {
                LinkKind::Index(index, _) => vec![self.fetch(*index)],
                LinkKind::Property(..) => Vec::new(),
                LinkKind::Method(method) => {
                    method.operands.iter().map(|&it| self.fetch(it)).collect()
                }
            });
        }
        let links: Vec<_> = links.iter().zip(operands.iter().map(Vec::as_slice)).collect();
        let assignment = chain.assignment.as_ref().map(|it| (it, self.fetch(it.value)));
        self.links_in_rhai(object, Some(access), &links, assignment)
    }
}

/// Looks for a captured variable in all that can be reached from a value.
struct CaptureSearch<'v> {
    wanted: &'v Rc<Variable>,
    seen: Option<FxHashSet<*const Variable>>,
    /// Whether arrays and maps can hold closures at all.
    is_deep: bool,
    work: u64,
}

impl CaptureSearch<'_> {
    fn finds_in(&mut self, value: &Value) -> bool {
        self.work += 1;
        match value {
            Value::Function(pointer) => pointer.curried.iter().any(|part| self.finds_in(part)),
            Value::Array(items) if self.is_deep => items.iter().any(|part| self.finds_in(part)),
            Value::Map(map) if self.is_deep => map.entries().any(|entry| self.finds_in(entry.1)),
            Value::Captured(variable) if Rc::ptr_eq(variable, self.wanted) => true,
            Value::Captured(variable) => variable.value.try_borrow().map_or(true, |held| {
                let may_lead_on =
                    matches!(*held, Value::Function(_)) || self.is_deep && !held.is_plain();
                may_lead_on
                    && self.seen.get_or_insert_default().insert(Rc::as_ptr(variable))
                    && self.finds_in(&held)
            }),
            _ => false,
        }
    }
}
