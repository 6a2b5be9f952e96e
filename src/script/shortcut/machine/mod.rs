//! Runs compiled functions: calls, statements and limits. `None` always means giving up.

mod expressions;

use rhai::Dynamic;

use super::Value;
use super::operators::Operator;
use super::tree::{Block, Code, Node, Place, Sequence, Statement};
use crate::guard;
use crate::numeron::Sieve;
use crate::script::meter::Meter;

/// A value in Rhai takes 16 bytes, an array may have room for twice what it holds, and while it
/// grows it exists twice.
const BYTES_PER_WEIGHT: usize = 64;
/// Rhai's own needs, and the weight of a board or a history.
const SPARE_BYTES: usize = 1 << 20;
const LEAST_WEIGHT: usize = 64;
/// Dropping an array is recursive, and its weight is the only bound on its nesting.
const MAX_WEIGHT: usize = 200_000;

const MAX_INDEXES: usize = 4;

/// Kept between calls for speed. No call can tell.
#[derive(Default)]
pub struct Scratch {
    slots: Vec<Value>,
    pub numbers: Option<Value>,
    pub sieve: Sieve,
}

enum Flow {
    Next,
    Break,
    Continue,
    Return,
}

pub struct Machine<'a> {
    code: &'a Code,
    pub meter: &'a Meter,
    pub scratch: &'a mut Scratch,
    pub operations: u64,
    max_operations: u64,
    /// Of the running function's slots.
    base: usize,
    depth_left: u64,
    /// The value of the last statement, or the one being returned.
    result: Value,
    /// Rhai would copy what is shared here. It cannot need more than `footprint` values that each
    /// weigh `heaviest`; if even that fits, it would not have met the memory limit.
    footprint: usize,
    largest_footprint: usize,
    heaviest: usize,
    weight_allowed: usize,
}

impl<'a> Machine<'a> {
    /// The function's result, and the operations that Rhai would have counted.
    pub fn run(
        code: &'a Code,
        meter: &'a Meter,
        scratch: &'a mut Scratch,
        name: &str,
        arguments: &[Value],
    ) -> Option<(Dynamic, u64)> {
        let function = code
            .functions
            .iter()
            .position(|it| it.name == name && it.parameters == arguments.len())?;
        let room = meter.room();
        let weight_allowed = (room.bytes.checked_sub(SPARE_BYTES)? / BYTES_PER_WEIGHT)
            .checked_sub(code.constants_weight)?;
        scratch.slots.extend_from_slice(arguments);
        let mut machine = Machine {
            code,
            meter,
            scratch,
            operations: 0,
            max_operations: room.operations,
            base: 0,
            depth_left: room.depth,
            result: Value::Unit,
            footprint: 0,
            largest_footprint: 0,
            heaviest: arguments.iter().map(Value::weight).fold(LEAST_WEIGHT, usize::max),
            weight_allowed,
        };
        let value = machine.enter(function, 0);
        machine.scratch.slots.clear();
        machine.check()?;
        Some((value?.to_rhai()?, machine.operations))
    }

    #[inline]
    fn check(&self) -> Option<()> {
        guard::publish_operations(self.operations);
        (self.operations <= self.max_operations).then_some(())
    }

    fn fits(&self) -> Option<()> {
        (self.heaviest <= MAX_WEIGHT
            && self.heaviest * self.largest_footprint <= self.weight_allowed)
            .then_some(())
    }

    #[inline]
    pub fn hold_weight(&mut self, weight: usize) -> Option<()> {
        if weight > self.heaviest {
            self.heaviest = weight;
            return self.fits();
        }
        Some(())
    }

    /// Every array passes through here when it is made, and when it grows.
    #[inline]
    pub fn hold(&mut self, value: Value) -> Option<Value> {
        self.hold_weight(value.weight()).map(|()| value)
    }

    /// Runs a function whose arguments are in the slots from `base` on.
    fn enter(&mut self, function: usize, base: usize) -> Option<Value> {
        // The call, and the statement and expression of the hook around every function.
        const CALL_OPERATIONS: u64 = 3;
        let function = &self.code.functions[function];
        self.operations += CALL_OPERATIONS;
        self.check()?;
        self.depth_left = self.depth_left.checked_sub(1)?;
        self.footprint += function.footprint;
        if self.footprint > self.largest_footprint {
            self.largest_footprint = self.footprint;
            self.fits()?;
        }
        self.scratch.slots.resize_with(base + function.slots, Value::default);
        let outer = std::mem::replace(&mut self.base, base);
        self.block(&function.body)?;
        self.scratch.slots.truncate(base);
        self.base = outer;
        self.footprint -= function.footprint;
        self.depth_left += 1;
        Some(std::mem::take(&mut self.result))
    }

    #[inline(always)]
    fn slot(&mut self, slot: usize) -> &mut Value {
        &mut self.scratch.slots[self.base + slot]
    }

    fn block(&mut self, block: &Block) -> Option<Flow> {
        self.result = Value::Unit;
        for statement in block {
            self.operations += statement.operations;
            let flow = match &statement.it {
                Statement::Value(node) => {
                    self.result = self.value(node)?;
                    continue;
                }
                Statement::Return(node) => {
                    self.result = self.value(node)?;
                    Flow::Return
                }
                Statement::If(condition, then, otherwise) => {
                    let branch = if self.truth(condition)? { then } else { otherwise };
                    if branch.is_empty() { self.nothing() } else { self.block(branch)? }
                }
                Statement::Assign(place, operator, node) => {
                    self.assign(place, *operator, node)?;
                    self.nothing()
                }
                Statement::Block(block) => self.block(block)?,
                Statement::While(condition, body) => self.repeat(body, |machine| {
                    let Some(condition) = condition else { return Some(true) };
                    machine.operations += condition.operations;
                    machine.truth(&condition.it)
                })?,
                Statement::For { slot, counter, over, body } => {
                    self.for_each(*slot, *counter, over, body)?
                }
                Statement::Break => Flow::Break,
                Statement::Continue => Flow::Continue,
            };
            if !matches!(flow, Flow::Next) {
                return Some(flow);
            }
        }
        Some(Flow::Next)
    }

    #[inline(always)]
    fn nothing(&mut self) -> Flow {
        self.result = Value::Unit;
        Flow::Next
    }

    #[inline(always)]
    fn repeat(
        &mut self,
        body: &Block,
        mut goes_on: impl FnMut(&mut Self) -> Option<bool>,
    ) -> Option<Flow> {
        while goes_on(self)? {
            self.check()?;
            match self.block(body)? {
                Flow::Next | Flow::Continue => {}
                Flow::Break => break,
                Flow::Return => return Some(Flow::Return),
            }
        }
        Some(self.nothing())
    }

    #[inline(never)]
    fn for_each(
        &mut self,
        slot: usize,
        counter: Option<usize>,
        over: &Sequence,
        body: &Block,
    ) -> Option<Flow> {
        let mut count = 0;
        let mut bind = |machine: &mut Self, item: Option<Value>| {
            let Some(item) = item else { return Some(false) };
            *machine.slot(slot) = item;
            counter.into_iter().for_each(|counter| *machine.slot(counter) = Value::Int(count));
            count += 1;
            Some(true)
        };
        match over {
            Sequence::Array(node) => {
                let array = self.value(node)?;
                let mut places = 0..array.len()?;
                self.repeat(body, |machine| {
                    bind(machine, places.next().and_then(|place| array.item(place)))
                })
            }
            Sequence::Range { from, to, step, inclusive } => {
                let (mut next, to, step) =
                    (self.int(from)?, self.int(to)?, self.int(step).filter(|&step| step != 0)?);
                let end = to.checked_add(i64::from(*inclusive))?;
                self.repeat(body, |machine| {
                    let number = next;
                    next = number.checked_add(step)?;
                    bind(
                        machine,
                        (if step > 0 { number < end } else { number > end })
                            .then_some(Value::Int(number)),
                    )
                })
            }
        }
    }

    #[inline(always)]
    fn assign(&mut self, place: &Place, operator: Option<Operator>, node: &Node) -> Option<()> {
        let value = self.value(node)?;
        match (operator, &value, &mut self.scratch.slots[self.base + place.slot]) {
            (None, _, variable) if place.indexes.is_empty() => *variable = value,
            (Some(operator), &Value::Int(b), Value::Int(a)) if place.indexes.is_empty() => {
                *a = operator.calculate(*a, b)?
            }
            _ => self.change(place, |_, target| {
                match (operator, target.int()) {
                    (None, _) => *target = value,
                    (Some(operator), Some(number)) => {
                        *target = Value::Int(operator.calculate(number, value.int()?)?)
                    }
                    (Some(operator), None) => {
                        let list = target.list_mut().filter(|_| operator == Operator::Add)?;
                        list.weight += value.items()?.map(|item| item.weight()).sum::<usize>();
                        list.items.extend(value.items()?);
                    }
                }
                Some(())
            })?,
        }
        Some(())
    }

    /// Changes a variable, or an element somewhere inside it.
    #[inline(never)]
    fn change<T>(
        &mut self,
        place: &Place,
        change: impl FnOnce(&mut Self, &mut Value) -> Option<T>,
    ) -> Option<T> {
        fn descend<T>(
            value: &mut Value,
            indexes: &[i64],
            change: impl FnOnce(&mut Value) -> Option<T>,
        ) -> Option<T> {
            let Some((&index, deeper)) = indexes.split_first() else { return change(value) };
            let (place, list) = (value.place(index)?, value.list_mut()?);
            let before = list.items[place].weight();
            let result = descend(&mut list.items[place], deeper, change)?;
            list.weight = list.weight - before + list.items[place].weight();
            Some(result)
        }
        let mut room = [0; MAX_INDEXES];
        let indexes = self.indexes(&place.indexes, &mut room)?;
        let mut variable = std::mem::take(self.slot(place.slot));
        let result = descend(&mut variable, indexes, |target| change(self, target))?;
        *self.slot(place.slot) = self.hold(variable)?;
        Some(result)
    }
}
