//! Runs a step: the slow path for whatever the instructions could not handle.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use rhai::{EvalAltResult, ImmutableString, Position};

use super::{Machine, OrDecline, Ran, Unwind};
use crate::script::evaluator::code::{Label, Register};
use crate::script::evaluator::conversion::Conversion;
use crate::script::evaluator::library::text;
use crate::script::evaluator::map::Map;
use crate::script::evaluator::step::{Access, Blame, GlobalUsage, Operand, Site, Step};
use crate::script::evaluator::value::{Pointer, Value};
use crate::script::host::switch_hash;

pub enum Flow {
    Next,
    /// To the target of the step's last instruction.
    Jump,
    Goto(Label),
}

fn jump_if(condition: bool) -> Flow {
    if condition { Flow::Jump } else { Flow::Next }
}

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn step(&mut self, step: &Step) -> Ran<Flow> {
        let (to, value) = match *step {
            Step::Chain(ref chain) => return self.chain(chain).map(|()| Flow::Next),
            Step::Binary { to, ref site, operands } => {
                let (left, right) = (self.fetch(operands[0]), self.fetch(operands[1]));
                (to, self.binary(site, left, right)?)
            }
            Step::Compare { when, ref site, operands } => {
                let (left, right) = (self.fetch(operands[0]), self.fetch(operands[1]));
                return Ok(jump_if(self.binary(site, left, right)?.bool().or_decline()? == when));
            }
            Step::Capture { variable, is_constant } => {
                let register = self.register(variable);
                if matches!(register, Value::Captured(_)) {
                    return Ok(Flow::Next);
                }
                (variable, Value::captured(register.take(), is_constant))
            }
            Step::Curry { to, pointer, ref values, is_lent } => {
                let pointer = self.fetch(pointer);
                (to, self.curry(&pointer, values, is_lent)?)
            }
            Step::Append { to, part, position } => {
                return self.append(to, part, position).map(|()| Flow::Next);
            }
            Step::Function { to, ref site, ref operands, by_reference } => {
                (to, self.library_call(site, operands, by_reference)?)
            }
            Step::Gather { to, is_first, ref values, ref keys } => {
                (to, self.gather((!is_first).then_some(to), values.clone(), keys.as_deref())?)
            }
            _ => return self.rare_step(step),
        };
        self.register(to).set(value);
        Ok(Flow::Next)
    }

    #[inline(never)]
    fn rare_step(&mut self, step: &Step) -> Ran<Flow> {
        let (to, value) = match *step {
            Step::Fail(error, position) => return Err(error(position).into()),
            Step::Throw(value, position) => {
                let (value, mut conversion) = (self.fetch(value), Conversion::new(self.evaluator));
                let thrown = conversion.export(&value).filter(|_| !conversion.has_variables());
                return Err(EvalAltResult::ErrorRuntime(thrown.or_decline()?, position).into());
            }
            Step::Unary { to, ref site, operand } => {
                let operand = self.fetch(operand);
                (to, self.function_in_rhai(site, None, &[operand])?)
            }
            Step::Mismatch(condition, ref blame) => {
                let condition = self.fetch(condition);
                match blame {
                    Blame::Condition(position) => self.condition_in_rhai(&condition, *position)?,
                    Blame::Not(site) => self.function_in_rhai(site, None, &[condition])?,
                };
                return Err(Unwind::Declined);
            }
            Step::Global { to, ref name, position, usage } => {
                (to, self.global(name, position, usage)?)
            }
            Step::Publish(ref name, register) => {
                let (value, mut conversion) =
                    (self.register(register).clone(), Conversion::new(self.evaluator));
                if !self.host.functions.is_empty() {
                    let value = conversion.export(&value).filter(|_| conversion.leave_variables());
                    self.host.publish(name, value.or_decline()?);
                }
                return Ok(Flow::Next);
            }
            Step::CallPointer { to, ref site, ref operands } => {
                (to, self.call_pointer(site, operands)?)
            }
            Step::First { state, variable, ref range, position } => {
                return Ok(jump_if(!self.start_loop(state, variable, range.as_ref(), position)?));
            }
            Step::Switch { subject, ref cases, otherwise } => {
                let subject = self.register(subject).clone();
                if !may_be_a_case(&subject) {
                    return Ok(Flow::Goto(otherwise));
                }
                let hash =
                    switch_hash(&Conversion::new(self.evaluator).export(&subject).or_decline()?);
                return Ok(Flow::Goto(cases.get(&hash).copied().unwrap_or(otherwise)));
            }
            Step::JumpUnlessIn(subject, ref range) => {
                return Ok(jump_if(!match *self.register(subject) {
                    Value::Int(number) => range.contains_int(number),
                    ref other => other.decimal().is_some_and(|number| range.contains_float(number)),
                }));
            }
            _ => return Err(Unwind::Declined),
        };
        self.register(to).set(value);
        Ok(Flow::Next)
    }

    /// Hands `work` the values of these operands, without allocating for the usual few.
    #[inline(always)]
    pub(super) fn with_arguments<T>(
        &mut self,
        operands: &[Operand],
        work: impl FnOnce(&mut Self, &mut [Value]) -> T,
    ) -> T {
        let (mut few, mut many) = ([Value::Unit, Value::Unit], Vec::new());
        let arguments = match few.get_mut(..operands.len()) {
            Some(few) => few,
            None => {
                many.resize(operands.len(), Value::Unit);
                &mut many[..]
            }
        };
        arguments
            .iter_mut()
            .zip(operands)
            .for_each(|(slot, &operand)| slot.set(self.fetch(operand)));
        let result = work(self, arguments);
        let [first, second] = few;
        self.recycle(first);
        second.discard();
        result
    }

    fn library_call(
        &mut self,
        site: &Site,
        operands: &[Operand],
        by_reference: bool,
    ) -> Ran<Value> {
        let Some((&first, others)) = operands.split_first() else {
            return self.function(site, None, &mut []);
        };
        self.with_arguments(others, |it, others| match first {
            Operand::Variable(variable)
                if by_reference && !matches!(it.register(variable), Value::Captured(_)) =>
            {
                let mut object = it.register(variable).take();
                let result = it.function(site, Some((&mut object, Access::Writable)), others);
                it.register(variable).set(object);
                result
            }
            _ => {
                let mut copy = match it.fetch(first) {
                    captured @ Value::Captured(_) => captured.load().or_decline()?,
                    value => value,
                };
                it.function(site, Some((&mut copy, Access::Copy)), others)
            }
        })
    }

    pub(super) fn curry(
        &mut self,
        pointer: &Value,
        values: &[Operand],
        is_lent: bool,
    ) -> Ran<Value> {
        let Value::Function(pointer) = pointer else { return Err(Unwind::Declined) };
        let mut result = self.spare_pointers.pop().unwrap_or_else(|| {
            Rc::new(Pointer { callee: pointer.callee.clone(), curried: Vec::new() })
        });
        let Pointer { callee, curried } = Rc::get_mut(&mut result).or_decline()?;
        callee.clone_from(&pointer.callee);
        for value in &pointer.curried {
            curried.push(self.own(value.clone())?);
        }
        for &value in values {
            let value = self.fetch(value);
            let is_as_it_is = is_lent || matches!(value, Value::Captured(_));
            curried.push(if is_as_it_is { value } else { self.own(value)? });
        }
        Ok(Value::Function(result))
    }

    /// Keeps the memory of a closure that nothing holds any more, since a loop will make another.
    #[inline]
    pub(super) fn recycle(&mut self, value: Value) {
        match value {
            Value::Function(mut pointer) if self.spare_pointers.len() < 16 => {
                if let Some(it) = Rc::get_mut(&mut pointer) {
                    while let Some(value) = it.curried.pop() {
                        value.discard();
                    }
                    self.spare_pointers.push(pointer);
                }
            }
            other => other.discard(),
        }
    }

    fn gather(
        &mut self,
        so_far: Option<Register>,
        values: Range<Register>,
        keys: Option<&[ImmutableString]>,
    ) -> Ran<Value> {
        let mut whole = match (so_far, keys) {
            (Some(register), _) => self.register(register).take(),
            (None, None) => Value::array(Vec::with_capacity(values.len())),
            (None, Some(_)) => Value::Map(Rc::new(Map::Small(Vec::with_capacity(values.len())))),
        };
        for (place, register) in values.enumerate() {
            let value = self.register(register).take();
            let value = self.own(value)?;
            match keys {
                Some(keys) if so_far.is_some() => {
                    whole.map_mut().or_decline()?.entry(&keys[place]).or_decline()?.set(value)
                }
                Some(keys) => whole
                    .map_mut()
                    .or_decline()?
                    .insert_new(keys[place].clone(), value)
                    .or_decline()?,
                None => whole.array_mut().or_decline()?.push(value),
            }
        }
        Ok(whole)
    }

    fn append(&mut self, to: Register, part: Operand, position: Position) -> Ran<()> {
        let part = self.fetch(part);
        let mut cost = 0;
        self.text.clear();
        if part.text().is_none()
            && text::display(&part, &mut self.text, &mut cost)
                .and_then(|()| self.afford(cost))
                .is_none()
        {
            self.text = self.text_in_rhai(&part, position)?.text().or_decline()?.to_string();
        }
        let Value::Text(whole) = &mut self.stack[self.base + usize::from(to)] else {
            return Err(Unwind::Declined);
        };
        whole.make_mut().push_str(part.text().map_or(&self.text, |part| part.as_str()));
        Ok(())
    }

    fn global(
        &mut self,
        name: &ImmutableString,
        position: Position,
        usage: GlobalUsage,
    ) -> Ran<Value> {
        let (value, is_constant) = match self.evaluator.constant(self.host, name) {
            Some((value, _)) => (value, true),
            None => self.global_in_rhai(name, position)?,
        };
        match usage {
            GlobalUsage::Check if !is_constant => {
                Err(EvalAltResult::ErrorVariableNotFound(name.to_string(), position).into())
            }
            GlobalUsage::Capture if is_constant => Ok(Value::captured(value, false)),
            _ => Ok(value),
        }
    }
}

/// Whether the value could equal a case of a `switch`, which must be a literal. Other values are
/// not hashed, since Rhai cannot hash every type.
fn may_be_a_case(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().all(may_be_a_case),
        Value::Map(map) => map.entries().all(|entry| may_be_a_case(entry.1)),
        Value::Function(pointer) => pointer.curried.is_empty(),
        Value::Foreign(value) => value.is::<Range<i64>>() || value.is::<RangeInclusive<i64>>(),
        _ => true,
    }
}
