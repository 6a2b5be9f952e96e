//! A worker's last defences: against a call that takes too much memory, or that never returns.
//!
//! The guard's state is global because the allocator is. The host supplies the clock and the hook
//! that ends a worker. Outside a worker they are not installed, so the guard never ends the
//! process.

mod allocator;
mod call;
mod stack;
mod watchdog;

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

pub use allocator::{
    Allocator, has_room, is_bloated, live_bytes, on_own_account, unmetered, unmetered_with_bytes,
};
use call::{ALARM, CALL, HOOKS};
pub use call::{
    Alarm, CallId, Cause, Exit, Hooks, KilledCall, alarm, clear_memory_alarm, install,
    publish_operations, raise,
};
pub use stack::at_depth;
pub use watchdog::{Watchdog, cpu_time, restart_clock};
// Only the browser host needs these, since it has no thread for a `Watchdog`.
#[allow(unused_imports)]
pub use {
    call::kill_running_call,
    watchdog::{allowed_time, note_cpu_time},
};

static TRACING: AtomicBool = AtomicBool::new(false);

thread_local! {
    static KILLED_CALLS: RefCell<Vec<KilledCall>> = const { RefCell::new(Vec::new()) };
}

/// Prepares the guard for a new job. `killed_calls` are the calls that ended earlier workers on
/// this job. If `tracing` is set, every call is announced to the host.
pub fn begin_job(killed_calls: Vec<KilledCall>, tracing: bool) {
    KILLED_CALLS.set(killed_calls);
    TRACING.store(tracing, Relaxed);
    ALARM.store(0, Relaxed);
}

/// How this call ended an earlier worker, if it did.
pub fn earlier_death(call: CallId) -> Option<KilledCall> {
    KILLED_CALLS.with_borrow(|killed| killed.iter().find(|it| it.call == call).copied())
}

/// Runs `work` as the call `call`. The worker is ended if the work allocates far more than `bytes`,
/// or takes more CPU time than `time`. Also returns how many bytes the work left allocated.
pub fn enter<T>(
    call: CallId,
    bytes: isize,
    time: Duration,
    work: impl FnOnce() -> T,
) -> (T, isize) {
    publish_operations(0);
    watchdog::arm(time);
    rename(call);
    let outcome = allocator::metered(bytes, work);
    watchdog::disarm();
    clear_memory_alarm();
    announce(None);
    outcome
}

/// From now on, this is the call that is blamed if the worker has to end.
pub fn rename(call: CallId) {
    CALL.store(call.0, Relaxed);
    announce(Some(call));
}

fn announce(call: Option<CallId>) {
    if TRACING.load(Relaxed)
        && let Some(hooks) = HOOKS.get()
    {
        unmetered(|| (hooks.announce)(call));
    }
}
