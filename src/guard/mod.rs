//! The worker process's last defences: against a call that eats memory, or that never returns.
//!
//! This state is global because the allocator is. Outside a worker nothing installs it, and it
//! does nothing.

mod allocator;
mod watchdog;

use std::cell::RefCell;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use allocator::{
    Allocator, has_room, live_bytes, on_own_account, unmetered, unmetered_with_bytes,
};
pub use watchdog::{cpu_time, restart_clock};

/// Names a call by its script and its arguments, the same way in every process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CallId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Memory,
    Time,
    Crash,
}

/// A call that took its process with it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Death {
    pub call: CallId,
    pub cause: Cause,
    /// Stopping the call after this many operations is harmless, and shows where it was.
    pub safe_operations: Option<u64>,
}

/// What the guard tells the parent process.
#[derive(Debug, Serialize, Deserialize)]
pub enum GuardNote {
    /// The call now running, if any. Sent only while tracing.
    Running(Option<CallId>),
    Died(Death),
}

/// A reason to stop the running call at its next operation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alarm {
    Memory = 1,
    Interrupt = 2,
}

/// The exit status of a worker that the system has refused memory.
pub const OUT_OF_MEMORY: i32 = 3;

static SEND: OnceLock<fn(GuardNote)> = OnceLock::new();
static TRACING: AtomicBool = AtomicBool::new(false);
static ALARM: AtomicU8 = AtomicU8::new(0);
static CALL: AtomicU64 = AtomicU64::new(0);
static OPERATIONS: AtomicU64 = AtomicU64::new(0);

thread_local! {
    static DEATHS: RefCell<Vec<Death>> = const { RefCell::new(Vec::new()) };
}

/// Turns the guard on for this process. It reports through `send`.
pub fn install(send: fn(GuardNote)) {
    if SEND.set(send).is_ok() {
        std::thread::spawn(watchdog::watch);
    }
}

/// Sets the calls that killed earlier workers, and whether to announce every call.
pub fn begin_job(deaths: Vec<Death>, tracing: bool) {
    DEATHS.set(deaths);
    TRACING.store(tracing, Relaxed);
    ALARM.store(0, Relaxed);
}

pub fn earlier_death(call: CallId) -> Option<Death> {
    DEATHS.with_borrow(|deaths| deaths.iter().find(|death| death.call == call).copied())
}

/// Runs `work` as `call`, ending the process if it goes far past `bytes` or past `time`.
/// Also returns how many bytes it left allocated.
pub fn enter<T>(
    call: CallId,
    bytes: isize,
    time: Duration,
    work: impl FnOnce() -> T,
) -> (T, isize) {
    rename(call);
    publish_operations(0);
    watchdog::arm(time);
    let outcome = allocator::metered(bytes, work);
    watchdog::disarm();
    clear_memory_alarm();
    announce(None);
    outcome
}

/// Gives the running call another name.
pub fn rename(call: CallId) {
    CALL.store(call.0, Relaxed);
    announce(Some(call));
}

fn announce(call: Option<CallId>) {
    if TRACING.load(Relaxed)
        && let Some(send) = SEND.get()
    {
        unmetered(|| send(GuardNote::Running(call)));
    }
}

#[inline]
pub fn publish_operations(count: u64) {
    OPERATIONS.store(count, Relaxed);
}

pub fn raise(alarm: Alarm) {
    ALARM.store(alarm as u8, Relaxed);
}

/// For when the memory that raised it has been freed.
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

/// Ends a worker with a status, since sending a note would need memory.
#[cold]
fn starve() {
    if SEND.get().is_some() {
        std::process::exit(OUT_OF_MEMORY);
    }
}

fn die(cause: Cause, operations: u64) -> ! {
    if let Some(send) = SEND.get() {
        let call = CallId(CALL.load(Relaxed));
        send(GuardNote::Died(Death { call, cause, safe_operations: operations.checked_sub(1) }));
    }
    std::process::exit(1)
}
