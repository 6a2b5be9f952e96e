//! The bytes that a script holds in `this`, over all the memory of it that are alive.
//!
//! The allocator cannot tell what a call left in `this` from what it leaked in closures that hold
//! each other. Both are counted here, and whatever remains once no memory are alive was leaked.

use std::cell::Cell;

use crate::guard;

#[derive(Default)]
pub struct GameMemoryAccount {
    bytes: Cell<isize>,
    alive: Cell<usize>,
}

impl GameMemoryAccount {
    /// Runs a call that may change `this`. What the memory hold counts against its limit.
    pub fn metered<T>(&self, call: impl FnOnce() -> T) -> T {
        self.add(guard::on_own_account(self.bytes.get().max(0), call))
    }

    /// Makes or frees the contents of memory, without charging the running call.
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
