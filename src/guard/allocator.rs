//! Counts the bytes that each thread has allocated.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use super::call::{self, Alarm, Cause, Exit};

/// A call that passes its memory limit is stopped at its next operation. The process is ended only
/// if a single operation goes this many bytes beyond the limit.
const GRACE_BYTES: isize = 64 << 20;

const BLOATED_BYTES: isize = 192 << 20;
const UNLIMITED: isize = isize::MAX;

thread_local! {
    static LIVE: Cell<isize> = const { Cell::new(0) };
    static CEILING: Cell<isize> = const { Cell::new(UNLIMITED) };
    /// How many bytes past `CEILING` may be allocated before the process is ended.
    static GRACE: Cell<isize> = const { Cell::new(GRACE_BYTES) };
}

/// The system's allocator, with a count of the bytes in use. A program that serves as its own
/// worker must make this its `#[global_allocator]`, since it enforces the memory limit.
///
/// ```
/// #[global_allocator]
/// static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;
///
/// fn main() {
///     sakusen::serve_if_worker();
/// }
/// ```
pub struct Allocator;

#[allow(unsafe_code)]
// SAFETY: each method hands its arguments to `System` unchanged and returns what that returns.
// The counters are thread-locals that need no allocation, and nothing here unwinds.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        grow(layout.size() as isize);
        // SAFETY: the caller keeps the contract of `alloc`.
        granted(unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        grow(layout.size() as isize);
        // SAFETY: the caller keeps the contract of `alloc_zeroed`.
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        grow(size as isize - layout.size() as isize);
        // SAFETY: the caller keeps the contract of `realloc`, and `block` came from `System`.
        granted(unsafe { System.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LIVE.set(LIVE.get().wrapping_sub(layout.size() as isize));
        // SAFETY: the caller keeps the contract of `dealloc`, and `block` came from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Ends the worker if the system refused the allocation. A script that passes its limit is stopped
/// before that can happen, so this is never blamed on the script.
#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        call::exit(Exit::OutOfMemory);
    }
    block
}

#[inline]
fn grow(bytes: isize) {
    let live = LIVE.get().saturating_add(bytes);
    LIVE.set(live);
    if live >= CEILING.get() {
        over_limit(live);
    }
}

#[cold]
fn over_limit(live: isize) {
    if CEILING.get() == UNLIMITED {
        return;
    }
    call::raise(Alarm::Memory);
    if live.saturating_sub(CEILING.get()) > GRACE.get() {
        CEILING.set(UNLIMITED);
        call::kill_running_call(Cause::Memory);
    }
}

/// The bytes that this thread has allocated and not freed.
pub fn live_bytes() -> isize {
    LIVE.get()
}

/// Whether a worker holds so much memory between jobs that it should be replaced. Rhai closures
/// that refer to each other are never freed, so memory can build up.
pub fn is_bloated() -> bool {
    live_bytes() > BLOATED_BYTES
}

/// Whether the running call can allocate this much more within its limit.
#[inline]
pub fn has_room(bytes: usize) -> bool {
    usize::try_from(CEILING.get().saturating_sub(LIVE.get())).is_ok_and(|room| bytes <= room)
}

thread_local! {
    /// The bytes that `unmetered` work has left allocated during the running call. They are not
    /// charged to the script.
    static EXEMPT: Cell<isize> = const { Cell::new(0) };
}

pub(super) fn metered<T>(bytes: isize, work: impl FnOnce() -> T) -> (T, isize) {
    let before = LIVE.get();
    EXEMPT.set(0);
    GRACE.set(GRACE_BYTES);
    CEILING.set(before.saturating_add(bytes));
    let result = work();
    CEILING.set(UNLIMITED);
    (result, LIVE.get() - before - EXEMPT.get())
}

/// Runs Sakusen's own work in the middle of a script's call, without charging its memory to the
/// script.
pub fn unmetered<T>(work: impl FnOnce() -> T) -> T {
    unmetered_with_bytes(work).0
}

/// As [`unmetered`], and also gives the bytes that the work left allocated. That is negative if it
/// freed more than it allocated.
#[inline]
pub fn unmetered_with_bytes<T>(work: impl FnOnce() -> T) -> (T, isize) {
    let (before, exempt, ceiling) = (LIVE.get(), EXEMPT.get(), CEILING.replace(UNLIMITED));
    let result = work();
    let kept = LIVE.get() - before;
    EXEMPT.set(exempt + kept);
    CEILING.set(if ceiling == UNLIMITED { ceiling } else { ceiling + kept });
    (result, kept)
}

/// Runs a part of a call whose memory the caller keeps count of, such as the memory in `this`, and
/// gives the bytes that the work left allocated. `held` is the caller's count so far. It lowers the
/// limit at which the call is stopped, but not the limit at which the worker is ended.
pub fn on_own_account<T>(held: isize, work: impl FnOnce() -> T) -> (T, isize) {
    let shift_ceiling = |bytes| {
        CEILING.set(if CEILING.get() == UNLIMITED { UNLIMITED } else { CEILING.get() + bytes })
    };
    let (before, grace) = (LIVE.get() - EXEMPT.get(), GRACE.replace(GRACE.get() + held));
    shift_ceiling(-held);
    let result = work();
    let kept = LIVE.get() - EXEMPT.get() - before;
    shift_ceiling(held + kept);
    GRACE.set(grace);
    EXEMPT.set(EXEMPT.get() + kept);
    (result, kept)
}
