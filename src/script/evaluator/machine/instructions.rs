//! The loop that runs instructions. Most of a script's time is spent here.

use std::rc::Rc;

use super::interruptions::Interruption;
use super::{Machine, Ran, Unwind, loops};
use crate::script::evaluator::code::{Bytecode, Op, window};
use crate::script::evaluator::library::simple::{self, FUNCTIONS};
use crate::script::evaluator::library::{Operator, decimal_at_most, decimal_less};
use crate::script::evaluator::value::Value;
use crate::script::sizes::as_index;

impl<'a> Machine<'a> {
    /// Runs a function whose registers start at `base`, and leaves its result in the first.
    pub(super) fn run(&mut self, code: &'a Bytecode, base: usize) -> Ran<()> {
        let mut upcoming = code.instructions.iter();
        // The tick at which the fuel runs out.
        let mut deadline = self.fuel;
        'frame: loop {
            let registers = window(&mut self.stack, base);
            // The fast loop. It breaks whenever an instruction needs the slow path in `resume`.
            let interruption = loop {
                let Some(it) = upcoming.next() else { return Err(Unwind::Declined) };
                macro_rules! r {
                    ($field:ident) => {
                        registers[usize::from(it.$field)]
                    };
                }
                macro_rules! or_step {
                    ($option:expr) => {
                        match $option {
                            Some(value) => value,
                            None => break Interruption::Step,
                        }
                    };
                }
                macro_rules! set {
                    ($option:expr) => {{
                        let value = or_step!($option);
                        r!(a).set(value)
                    }};
                }
                macro_rules! jump_if {
                    ($condition:expr) => {
                        if $condition {
                            if deadline < i64::from(it.tick) {
                                break Interruption::Jump;
                            }
                            deadline += i64::from(it.skipped);
                            upcoming = code.instructions[it.target as usize..].iter();
                        }
                    };
                }
                macro_rules! test {
                    ($option:expr) => {
                        jump_if!(u8::from(or_step!($option)) == it.a)
                    };
                }
                macro_rules! arithmetic {
                    ($checked:ident, $symbol:tt) => {
                        match (&r!(b), &r!(c)) {
                            (&Value::Int(x), &Value::Int(y)) => set!(x.$checked(y).map(Value::Int)),
                            (&Value::Float(x), y) => {
                                set!(y.number().map(|y| Value::float(f64::from_bits(x) $symbol y)))
                            }
                            _ => break Interruption::Step,
                        }
                    };
                }
                macro_rules! with_number {
                    (|$x:ident, $n:ident| $result:expr) => {{
                        let ($x, $n) = (or_step!(r!(b).int()), i64::from(it.number));
                        set!($result.map(Value::Int))
                    }};
                }
                macro_rules! finish {
                    ($value:expr) => {{
                        self.fuel = deadline - i64::from(it.tick);
                        if self.fuel < 0 {
                            break Interruption::Again;
                        }
                        let value = $value;
                        registers[0].set(value);
                        return Ok(());
                    }};
                }
                match it.op {
                    Op::Step => break Interruption::Step,
                    Op::Unit => r!(a).set(Value::Unit),
                    Op::Bool => r!(a).set(Value::truth(it.number != 0)),
                    Op::Int => r!(a).set(Value::Int(it.number.into())),
                    Op::Literal => r!(a).set(code.literals[it.number as usize].copy()),
                    Op::Copy => set!(Some(r!(b).copy())),
                    Op::Move => set!(Some(r!(b).take())),
                    Op::Load => set!(r!(b).load()),
                    Op::Store => {
                        let value = r!(b).copy();
                        or_step!(store(&mut r!(a), value))
                    }
                    Op::Add => arithmetic!(checked_add, +),
                    Op::Subtract => arithmetic!(checked_sub, -),
                    Op::Multiply => arithmetic!(checked_mul, *),
                    Op::Divide => arithmetic!(checked_div, /),
                    Op::AddInt => with_number!(|x, n| x.checked_add(n)),
                    Op::SubtractFromInt => with_number!(|x, n| n.checked_sub(x)),
                    Op::MultiplyByInt => with_number!(|x, n| x.checked_mul(n)),
                    Op::DivideByInt => with_number!(|x, n| x.checked_div(n)),
                    Op::ModuloInt => with_number!(|x, n| x.checked_rem(n)),
                    Op::Integers => {
                        let (x, y) = or_step!(r!(b).int().zip(r!(c).int()));
                        set!(Operator::ALL[it.number as usize].0.on_integers(x, y))
                    }
                    Op::Negate => match r!(b) {
                        Value::Int(x) => set!(x.checked_neg().map(Value::Int)),
                        ref other => set!(other.decimal().map(|x| Value::float(-x))),
                    },
                    Op::Not => set!(r!(b).bool().map(|truth| Value::truth(!truth))),
                    Op::Jump => jump_if!(true),
                    Op::JumpIf => test!(r!(b).bool()),
                    Op::JumpIfUnit => test!(Some(matches!(r!(b), Value::Unit))),
                    Op::JumpIfLess => match (&r!(b), &r!(c)) {
                        (Value::Int(x), Value::Int(y)) => test!(Some(x < y)),
                        (x, y) => {
                            test!(x.decimal().zip(y.decimal()).map(|(x, y)| decimal_less(x, y)))
                        }
                    },
                    Op::JumpIfAtMost => match (&r!(b), &r!(c)) {
                        (Value::Int(x), Value::Int(y)) => test!(Some(x <= y)),
                        (x, y) => {
                            test!(x.decimal().zip(y.decimal()).map(|(x, y)| decimal_at_most(x, y)))
                        }
                    },
                    Op::JumpIfEqual => test!(r!(b).int().zip(r!(c).int()).map(|(x, y)| x == y)),
                    Op::JumpIfLessThanInt => test!(r!(b).int().map(|x| x < it.number.into())),
                    Op::JumpIfMoreThanInt => test!(r!(b).int().map(|x| x > it.number.into())),
                    Op::JumpIfEqualToInt => test!(r!(b).int().map(|x| x == i64::from(it.number))),
                    Op::Switch => {
                        let table = &code.tables[it.number as usize];
                        let label = r!(b).int().filter(|_| deadline >= i64::from(it.tick));
                        let place =
                            code.labels[*or_step!(label.and_then(|n| table.get(as_index(n))))];
                        deadline += i64::from(place.tick) - i64::from(it.tick);
                        upcoming = code.instructions[place.instruction..].iter();
                    }
                    Op::First => jump_if!(!or_step!(loops::first(registers, it.b, it.a))),
                    Op::Next => jump_if!(or_step!(loops::next(registers, it.b, it.a))),
                    Op::FirstInRange => {
                        jump_if!(!or_step!(loops::first_in_range(registers, it.b, it.a, it.number)))
                    }
                    Op::NextInRange => {
                        jump_if!(or_step!(loops::next_in_range(registers, it.b, it.a)))
                    }
                    Op::Call => {
                        self.fuel = deadline - i64::from(it.tick);
                        let callee = self.evaluator.code(self.host, it.number as usize);
                        let start = base + usize::from(it.a);
                        if self.fuel < 0 || start + callee.registers > self.reached {
                            break Interruption::Call(start + callee.registers);
                        }
                        let outcome =
                            self.enter(callee, start, || code.ticks[it.tick as usize - 1]);
                        if let Err(failure) = outcome {
                            break Interruption::Failure(failure);
                        }
                        deadline = self.fuel + i64::from(it.tick);
                        continue 'frame;
                    }
                    Op::Return => finish!(r!(b).take()),
                    Op::ReturnInt => finish!(Value::Int(it.number.into())),
                    Op::Item => match (&r!(b), &r!(c)) {
                        (array, &Value::Int(index)) => set!(item(array, index)),
                        (map, key) => set!(field(map, key, it.number != 0)),
                    },
                    Op::ItemAt => set!(item(&r!(b), it.number.into())),
                    Op::Field => set!(field(&r!(b), &code.literals[it.number as usize], it.c != 0)),
                    Op::SetItem => {
                        let (key, value) = (r!(b).copy(), r!(c).copy());
                        or_step!(set_item(&mut r!(a), &key, value));
                        key.discard();
                    }
                    Op::SetField => {
                        let value = r!(c).copy();
                        or_step!(set_item(&mut r!(a), &code.literals[it.number as usize], value))
                    }
                    Op::Push => {
                        let value = or_step!(Some(&r!(b)).filter(|it| it.is_plain())).copy();
                        let Value::Array(items) = &mut r!(a) else { break Interruption::Step };
                        or_step!(Rc::get_mut(items)).push(value);
                        r!(c).set(Value::Unit);
                    }
                    Op::Method if matches!(r!(b), Value::Map(_)) => break Interruption::Step,
                    Op::Function | Op::Method => {
                        set!((FUNCTIONS[it.number as usize].apply)(&r!(b), &r!(c)))
                    }
                    Op::Len => set!(
                        r!(b)
                            .len()
                            .or_else(|| letters(&r!(b)))
                            .map(|length| Value::Int(length as i64))
                    ),
                    Op::IsEmpty => set!(r!(b).is_empty_array().map(Value::truth)),
                    Op::Compare => {
                        let (x, y) = or_step!(r!(b).int().zip(r!(c).int()));
                        set!(Some(Value::truth(it.number >> (x.cmp(&y) as i32 + 1) & 1 == 1)))
                    }
                    Op::Winner => set!(simple::winner(&r!(b))),
                    Op::Progress => set!(simple::progress(&r!(b), &r!(c))),
                    Op::Moves => set!(simple::moves(&r!(b), &r!(c))),
                    Op::AfterMove => set!(simple::after_move(&r!(b), &r!(c))),
                    Op::Landing => set!(simple::landing(&r!(b), &r!(c))),
                    Op::Sim => set!(simple::sim(&r!(b), &r!(c))),
                    Op::Rand => {
                        let bound =
                            r!(b).int().filter(|&n| n > 0 && deadline >= i64::from(it.tick));
                        let bound = or_step!(bound) as u64;
                        set!(self.meter.draw(|stream| Value::Int(stream.below(bound) as i64)).ok())
                    }
                }
            };
            let current = code.instructions.len() - upcoming.len() - 1;
            let place = self.resume(code, base, current, deadline, interruption)?;
            deadline = self.fuel + i64::from(place.tick);
            upcoming = code.instructions[place.instruction..].iter();
        }
    }
}

#[inline(never)]
fn letters(text: &Value) -> Option<usize> {
    Some(text.text()?.chars().count())
}

#[inline(always)]
fn item(array: &Value, index: i64) -> Option<Value> {
    array.item(if index < 0 { array.place(index)? } else { as_index(index) })
}

#[inline(always)]
fn field(map: &Value, key: &Value, must_exist: bool) -> Option<Value> {
    let Value::Map(map) = map else { return None };
    map.get(key.text()?).map(Value::copy).or_else(|| (!must_exist).then_some(Value::Unit))
}

#[inline]
fn set_item(container: &mut Value, key: &Value, value: Value) -> Option<()> {
    let slot = match container {
        _ if !value.is_plain() => return None,
        Value::Array(items) => Rc::get_mut(items)?.get_mut(as_index(key.int()?))?,
        Value::Map(map) => Rc::get_mut(map)?.entry(key.text()?)?,
        _ => return None,
    };
    slot.set(value);
    Some(())
}

#[inline]
fn store(variable: &mut Value, value: Value) -> Option<()> {
    match variable {
        Value::Captured(variable) if variable.is_constant => return None,
        Value::Captured(variable) => variable.value.try_borrow_mut().ok()?.set(value),
        plain => plain.set(value),
    }
    Some(())
}
