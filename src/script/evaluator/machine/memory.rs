//! The memory limit, and copying a container only when that is needed.
//!
//! The allocator counts what a call really holds. A call that passes the limit here is declined,
//! since a few values are larger here than in Rhai, a large map above all. So a script fits if it
//! fits on either, and the verdict is always Rhai's.

use super::{Machine, OrDecline, Ran, Unwind};
use crate::guard;
use crate::script::evaluator::value::Value;

/// A container of fewer items is copied rather than searched for among the dead registers.
const MIN_SWEPT: usize = 32;

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn check_memory(&self) -> Ran<()> {
        if self.meter.is_out_of_memory() { Err(Unwind::Declined) } else { Ok(()) }
    }

    /// Makes room for more items, unless that is too much.
    pub(super) fn reserve(&self, items: &mut Vec<Value>, more: usize) -> Ran<()> {
        let bytes = more.saturating_mul(size_of::<Value>());
        guard::has_room(bytes).then(|| items.reserve(more)).or_decline()
    }

    /// The value, fit to be put in a container.
    #[inline(always)]
    pub(super) fn own(&mut self, value: Value) -> Ran<Value> {
        if value.is_plain() { Ok(value) } else { self.own_container(value) }
    }

    fn own_container(&mut self, value: Value) -> Ran<Value> {
        self.has_stored_closure |= matches!(&value, Value::Function(it) if !it.curried.is_empty());
        let value = value.unshared();
        self.check_memory().map(|()| value)
    }

    /// Clears the registers of finished calls, which may be all that shares this container.
    #[inline(always)]
    pub(super) fn prepare_to_change(&mut self, container: &Value) {
        let is_large = || match container {
            Value::Map(map) => map.len() >= MIN_SWEPT / 4,
            Value::Text(text) => text.len() >= 16 * MIN_SWEPT,
            Value::Foreign(value) => value.is_blob(),
            array => array.len().is_some_and(|length| length >= MIN_SWEPT),
        };
        let is_shared =
            container.is_shared() || container.text().is_some_and(|it| it.strong_count() > 1);
        if is_shared && is_large() {
            let dead = self.stack[..self.reached].iter_mut().skip(self.top);
            dead.for_each(|register| register.set(Value::Unit));
        }
    }

    #[inline]
    pub(super) fn writable_array<'v>(&mut self, array: &'v mut Value) -> Ran<&'v mut Vec<Value>> {
        self.prepare_to_change(array);
        array.array_mut().or_decline()
    }
}
