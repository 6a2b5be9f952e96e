//! The limit on a call's CPU time. The host checks it from outside, so that calls never read a clock.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::time::Duration;

use super::call::{self, Cause, OPERATIONS};

/// A counter that goes up when a call starts and when it ends, so it is odd while a call is
/// running.
static EPOCH: AtomicU64 = AtomicU64::new(0);
static ALLOWED_MILLIS: AtomicU64 = AtomicU64::new(0);
static USED_MILLIS: AtomicU64 = AtomicU64::new(0);

/// The CPU time of this worker, as of the last [`note_cpu_time`].
pub fn cpu_time() -> Duration {
    Duration::from_millis(USED_MILLIS.load(Relaxed))
}

pub fn note_cpu_time(time: Duration) {
    USED_MILLIS.store(time.as_millis() as u64, Relaxed);
}

/// The time limit of the running call.
pub fn allowed_time() -> Duration {
    Duration::from_millis(ALLOWED_MILLIS.load(Relaxed))
}

pub(super) fn arm(time: Duration) {
    ALLOWED_MILLIS.store(time.as_millis() as u64, Relaxed);
    restart_clock();
}

/// Restarts the running call's time limit, so that it has its full time again.
pub fn restart_clock() {
    EPOCH.store((EPOCH.load(Relaxed) + 1) | 1, Release);
}

pub(super) fn disarm() {
    EPOCH.store((EPOCH.load(Relaxed) | 1) + 1, Release);
}

/// What the last check saw. Times are the worker's CPU time, in milliseconds.
#[derive(Default)]
pub struct Watchdog {
    epoch: u64,
    call_started_at: u64,
    operations: u64,
    last_advanced_at: u64,
}

impl Watchdog {
    /// Ends the worker if the running call is out of time. Call it several times a second.
    pub fn check(&mut self, cpu_time: Duration) {
        let now = cpu_time.as_millis() as u64;
        note_cpu_time(cpu_time);
        let (epoch, operations) = (EPOCH.load(Acquire), OPERATIONS.load(Relaxed));
        if (self.epoch, self.operations) != (epoch, operations) {
            (self.operations, self.last_advanced_at) = (operations, now);
        }
        if self.epoch != epoch {
            (self.epoch, self.call_started_at) = (epoch, now);
        }
        let allowed = allowed_time().as_millis() as u64;
        if epoch % 2 == 1 && now - self.call_started_at > allowed && EPOCH.load(Acquire) == epoch {
            // The next worker replays the call up to the operation given here, to find a line to
            // show. If the call is in a slow loop, and not stuck in one operation, an earlier
            // operation in the loop will do, and is reached sooner.
            let is_stuck = now - self.last_advanced_at > allowed / 2;
            call::kill(Cause::Time, if is_stuck { operations } else { operations.div_ceil(4) });
        }
    }
}
