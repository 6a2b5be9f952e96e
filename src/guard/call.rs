//! Which call is running, the reasons to stop it, and how the host ends a call that cannot be
//! stopped.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};

use serde::{Deserialize, Serialize};

/// Names a call by its script and its arguments, the same way in every worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CallId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Memory,
    Time,
    Crash,
}

/// A call that could be stopped only by ending its worker.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct KilledCall {
    pub call: CallId,
    pub cause: Cause,
    /// The call can safely be run again for this many operations, to find the line that it had
    /// reached.
    pub safe_operations: Option<u64>,
}

/// Why a worker must end.
pub enum Exit {
    Killed(KilledCall),
    /// The system has refused memory, so the host must not allocate while it ends the worker.
    OutOfMemory,
}

/// What the guard needs of its host.
pub struct Hooks {
    /// Called with the call that is now running, or `None` when it ends. It is used only while a
    /// job is traced.
    pub announce: fn(Option<CallId>),
    /// Ends the worker. It may be called from inside the allocator, so it must not panic.
    pub exit: fn(Exit) -> !,
    /// Runs work on an empty stack. `None` if the worker's own stack is large enough for any script.
    pub on_new_stack: Option<fn(&mut dyn FnMut())>,
}

/// A reason to stop the running call at its next operation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alarm {
    Memory = 1,
    Interrupt = 2,
}

pub(super) static HOOKS: OnceLock<Hooks> = OnceLock::new();
pub(super) static ALARM: AtomicU8 = AtomicU8::new(0);
pub(super) static CALL: AtomicU64 = AtomicU64::new(0);
/// How many operations the running call has done.
pub(super) static OPERATIONS: AtomicU64 = AtomicU64::new(0);

/// Lets the guard end this worker. Only the first call has any effect.
pub fn install(hooks: Hooks) {
    HOOKS.set(hooks).ok();
}

#[inline]
pub fn publish_operations(count: u64) {
    OPERATIONS.store(count, Relaxed);
}

pub fn raise(alarm: Alarm) {
    ALARM.store(alarm as u8, Relaxed);
}

/// Clears the memory alarm, if it is raised. Call this once the memory that raised it has been
/// freed.
#[inline]
pub fn clear_memory_alarm() {
    if alarm() == Some(Alarm::Memory) {
        ALARM.store(0, Relaxed);
    }
}

#[inline]
pub fn alarm() -> Option<Alarm> {
    match ALARM.load(Relaxed) {
        0 => None,
        1 => Some(Alarm::Memory),
        _ => Some(Alarm::Interrupt),
    }
}

/// Ends the worker through the host's hook. In a process that is not a worker, it returns and does
/// nothing.
#[cold]
pub(super) fn exit(exit: Exit) {
    if let Some(hooks) = HOOKS.get() {
        (hooks.exit)(exit);
    }
}

/// Ends the worker, and blames the operation that the running call has reached.
pub fn kill_running_call(cause: Cause) {
    kill(cause, OPERATIONS.load(Relaxed));
}

/// Ends the worker, and reports the running call as the cause. `operations` is how far the call is
/// said to have got; a replay stops one operation before that.
pub(super) fn kill(cause: Cause, operations: u64) {
    let call = CallId(CALL.load(Relaxed));
    exit(Exit::Killed(KilledCall { call, cause, safe_operations: operations.checked_sub(1) }));
}
