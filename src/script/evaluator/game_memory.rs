//! The inside of a game's [`GameMemory`].
//!
//! A call changes `this` in place, so that a write costs the same however large `this` is. If the
//! call is then declined or ends in a fault, the old value is gone. Calls are pure, so that value
//! is rebuilt by replaying the game's earlier calls, which the memory records.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::arguments::{Arguments, EntryPoint, KeptArguments};
use super::conversion::MAX_NESTING;
use super::map::Map;
use super::value::{Value, Variable};
use crate::games::{Asked, GameMemory};
use crate::guard;
use crate::script::meter::{Mark, Meter};

/// The value of `this`.
pub struct This {
    pub value: Value,
    /// Whether it may hold a closure, and with it a captured variable.
    pub has_closures: bool,
}

impl Default for This {
    fn default() -> This {
        This { value: Value::Map(Rc::new(Map::Small(Vec::new()))), has_closures: false }
    }
}

impl Drop for This {
    /// Takes the value apart without recursion, since this may run outside a call's guard. It also
    /// empties the captured variables: closures that hold each other would never be freed.
    fn drop(&mut self) {
        let (mut value, mut left) = (self.value.take(), Vec::new());
        loop {
            let mut add = |part: Value| match part.is_plain() || part.text().is_some() {
                true => part.discard(),
                false => left.push(part),
            };
            match value {
                Value::Captured(variable) => add(variable.value.take()),
                Value::Array(items) => Rc::into_inner(items).into_iter().flatten().for_each(add),
                Value::Map(map) => {
                    Rc::into_inner(map).into_iter().flat_map(Map::into_values).for_each(add)
                }
                Value::Function(it) => {
                    Rc::into_inner(it).into_iter().flat_map(|it| it.curried).for_each(add)
                }
                _ => {}
            }
            let Some(next) = left.pop() else { return };
            value = next;
        }
    }
}

impl This {
    /// A copy that shares no memory with the value. `None` if it is nested too deeply.
    pub fn detached(value: &Value) -> Option<This> {
        let mut copier = Copier::default();
        let value = copier.copy(value.clone(), 0);
        let copy = This { value, has_closures: !copier.variables.is_empty() };
        (!copier.is_too_deep).then_some(copy)
    }

    /// A copy that can be changed without changing this one.
    fn fork(&self) -> Option<This> {
        match self.has_closures {
            true => This::detached(&self.value),
            false => Some(This { value: self.value.clone(), has_closures: false }),
        }
    }

    pub fn unless_empty(self) -> Option<This> {
        (!matches!(&self.value, Value::Map(map) if map.len() == 0)).then_some(self)
    }
}

/// A call that left something in `this`, with all that is needed to make it again.
pub struct PastCall {
    pub entry: EntryPoint,
    pub arguments: KeptArguments,
    pub start: Mark,
    /// Whether Rhai ran this call or an earlier one. Later calls then work on a copy of `this`, so
    /// that a game is replayed at most once.
    was_any_declined: bool,
    previous: Option<Rc<PastCall>>,
}

struct WrittenMemory {
    /// `None` once a call has taken it.
    this: RefCell<Option<This>>,
    last_call: Rc<PastCall>,
    /// A hash of the calls that wrote this memory.
    lineage: u64,
    meter: Rc<Meter>,
}

impl WrittenMemory {
    /// Oldest first.
    fn calls(&self) -> Vec<&PastCall> {
        let mut calls: Vec<&PastCall> =
            std::iter::successors(Some(&*self.last_call), |call| call.previous.as_deref())
                .collect();
        calls.reverse();
        calls
    }
}

impl Drop for WrittenMemory {
    fn drop(&mut self) {
        self.meter.memory.unmetered(|| drop(self.this.take()));
        self.meter.memory.note_dropped();
    }
}

/// A hash of the calls that wrote the memory, or 0 if the memory is blank.
#[inline]
pub fn lineage(memory: &GameMemory) -> u64 {
    memory.content::<WrittenMemory>().map_or(0, |written| written.lineage)
}

/// `this`, for a call to change. It is moved out of the memory, unless the old value is likely to
/// be needed again: then it is copied. That is so if the memory is shared, or a call was declined.
pub fn take(memory: &GameMemory) -> Option<This> {
    match memory.content::<WrittenMemory>() {
        Some(written) if !memory.is_shared() && !written.last_call.was_any_declined => {
            written.this.take()
        }
        _ => fork(memory),
    }
}

/// A copy of `this` for a call to change.
pub fn fork(memory: &GameMemory) -> Option<This> {
    inspect(memory, This::fork)
}

/// Passes `this` to `look`. `None` if a call has taken `this` out of the memory.
pub fn inspect<T>(memory: &GameMemory, look: impl FnOnce(&This) -> Option<T>) -> Option<T> {
    match memory.content::<WrittenMemory>() {
        None => look(&This::default()),
        Some(written) => look(written.this.borrow().as_ref()?),
    }
}

/// The calls that would make `this` again, oldest first, if it has been taken.
pub fn calls_to_replay(memory: &GameMemory) -> Option<Vec<&PastCall>> {
    let written = memory.content::<WrittenMemory>().filter(|it| it.this.borrow().is_none())?;
    Some(written.calls())
}

/// The calls that wrote the memory, oldest first.
pub fn earlier_calls(memory: &GameMemory) -> Vec<Asked> {
    let calls = memory.content::<WrittenMemory>().into_iter().flat_map(WrittenMemory::calls);
    calls.map(|it| (it.arguments.lent().input(), it.start.stream())).collect()
}

/// Moves `this` from `replayed`, which a replay has built, into `memory`, which had lost it.
pub fn restore(memory: &GameMemory, replayed: &GameMemory) {
    let [lost, found] = [memory, replayed].map(GameMemory::content::<WrittenMemory>);
    if let Some((lost, found)) = lost.zip(found) {
        lost.this.swap(&found.this);
    }
}

/// The running call of a function that mentions `this`.
#[derive(Clone, Copy)]
pub struct CurrentCall<'a> {
    pub entry: EntryPoint,
    pub arguments: Arguments<'a>,
    pub start: Mark,
    /// A hash of this call and of the earlier calls that wrote the memory.
    pub lineage: u64,
}

/// The game's memory after `call`. `this` is the value that the call left, or `None` if empty.
pub fn after(
    memory: &GameMemory,
    call: CurrentCall,
    this: Option<This>,
    was_declined: bool,
    meter: &Rc<Meter>,
) -> GameMemory {
    if this.is_none() {
        return GameMemory::default();
    }
    meter.memory.note_created();
    guard::unmetered(|| {
        let previous = memory.content::<WrittenMemory>().map(|written| written.last_call.clone());
        let was_any_declined =
            was_declined || previous.as_ref().is_some_and(|it| it.was_any_declined);
        let CurrentCall { entry, start, lineage, .. } = call;
        let last_call = Rc::new(PastCall {
            entry,
            arguments: call.arguments.kept(),
            start,
            was_any_declined,
            previous,
        });
        GameMemory::holding(WrittenMemory {
            this: this.into(),
            last_call,
            lineage,
            meter: meter.clone(),
        })
    })
}

/// Makes a deep copy of a value. Closures that shared a variable share its copy.
#[derive(Default)]
struct Copier {
    variables: FxHashMap<*const Variable, Rc<Variable>>,
    is_too_deep: bool,
}

impl Copier {
    fn copy(&mut self, value: Value, depth: usize) -> Value {
        self.is_too_deep |= depth > 2 * MAX_NESTING;
        match &value {
            _ if self.is_too_deep => Value::Unit,
            Value::Captured(original) => {
                if let Some(copy) = self.variables.get(&Rc::as_ptr(original)) {
                    return Value::Captured(copy.clone());
                }
                let is_constant = original.is_constant;
                let copy = Rc::new(Variable { value: Value::Unit.into(), is_constant });
                self.variables.insert(Rc::as_ptr(original), copy.clone());
                copy.value.replace(self.copy(original.value.borrow().clone(), depth + 1));
                Value::Captured(copy)
            }
            Value::Text(text) => Value::Text(text.as_str().into()),
            Value::Map(map) => {
                Value::Map(Rc::new(Map::new((map.entries()).map(|(key, value)| {
                    (key.as_str().into(), self.copy(value.clone(), depth + 1))
                }))))
            }
            _ if value.is_plain() => value,
            _ => value.with_parts(|part| self.copy(part, depth + 1)),
        }
    }
}
