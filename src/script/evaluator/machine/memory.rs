//! The memory limit, and copying a container only when that is needed.
//!
//! The allocator counts what a call really holds. A few values, above all large maps, take more
//! memory in this evaluator than in Rhai, so a call that passes the limit here is declined. A
//! script therefore fails only if it passes the limit in Rhai too.

use super::{Machine, OrDecline, Ran, Unwind};
use crate::guard;
use crate::script::evaluator::value::Value;

/// An array with fewer items is cheaper to copy than to unshare by clearing the dead registers. The
/// thresholds for maps and strings are scaled from this.
const MIN_SWEPT: usize = 32;

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn check_memory(&self) -> Ran<()> {
        if self.meter.is_out_of_memory() { Err(Unwind::Declined) } else { Ok(()) }
    }

    /// Reserves room for `more` items, or declines the call if that would pass the memory limit.
    pub(super) fn reserve(&self, items: &mut Vec<Value>, more: usize) -> Ran<()> {
        let bytes = more.saturating_mul(size_of::<Value>());
        guard::has_room(bytes).then(|| items.reserve(more)).or_decline()
    }

    /// Prepares a value to be stored in a container: copies it if it is shared, and
    /// checks the memory.
    #[inline(always)]
    pub(super) fn own(&mut self, value: Value) -> Ran<Value> {
        if value.is_plain() { Ok(value) } else { self.own_container(value) }
    }

    fn own_container(&mut self, value: Value) -> Ran<Value> {
        self.has_stored_closure |= matches!(&value, Value::Function(it) if !it.curried.is_empty());
        let value = value.unshared();
        self.check_memory().map(|()| value)
    }

    /// Before a large shared container is changed, clears the registers of finished calls. They may
    /// be its only other holders, and then it need not be copied.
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
