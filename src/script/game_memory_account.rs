//! Counts the bytes that a script holds in `this`, summed over all its live `GameMemory` values.
//!
//! The allocator cannot tell bytes that a call left in `this` from bytes that it leaked in a cycle
//! of closures. Both are counted here. Whatever remains when no `GameMemory` is alive was leaked.

use std::cell::Cell;

use crate::guard;

#[derive(Default)]
pub struct GameMemoryAccount {
    bytes: Cell<isize>,
    alive: Cell<usize>,
}

impl GameMemoryAccount {
    /// Runs a call that may change `this`. The bytes already held count against the call's limit.
    pub fn metered<T>(&self, call: impl FnOnce() -> T) -> T {
        self.add(guard::on_own_account(self.bytes.get().max(0), call))
    }

    /// Runs `work`, which allocates or frees the contents of a `GameMemory`. The bytes go to this
    /// account, and not to the running call.
    pub fn unmetered<T>(&self, work: impl FnOnce() -> T) -> T {
        self.add(guard::unmetered_with_bytes(work))
    }

    fn add<T>(&self, (result, kept): (T, isize)) -> T {
        self.bytes.update(|bytes| bytes + kept);
        result
    }

    pub fn note_created(&self) {
        self.alive.update(|count| count + 1);
    }

    pub fn note_dropped(&self) {
        self.alive.update(|count| count - 1);
    }

    pub fn take_leaked(&self) -> isize {
        if self.alive.get() == 0 { self.bytes.take() } else { 0 }
    }
}
