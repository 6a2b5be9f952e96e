//! One progress bar for work that several threads share.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering};

/// Adds up the progress of equal parts that run on several threads.
pub(super) struct SharedProgress<'a> {
    parts: usize,
    ticks: AtomicU64,
    report: &'a (dyn Fn(f64) + Sync),
}

impl<'a> SharedProgress<'a> {
    const TICKS_IN_A_PART: f64 = 1e6;

    pub fn new(parts: usize, report: &'a (dyn Fn(f64) + Sync)) -> SharedProgress<'a> {
        SharedProgress { parts, ticks: AtomicU64::new(0), report }
    }

    /// The progress function for one part. It ignores a decrease, which happens when a test gives
    /// up an exact walk and starts sampling.
    pub fn of_one_part(&self) -> impl Fn(f64) {
        let reached = Cell::new(0);
        move |share| {
            let now = reached.get().max((share * Self::TICKS_IN_A_PART) as u64);
            let gain = now - reached.replace(now);
            let ticks = self.ticks.fetch_add(gain, Ordering::Relaxed) + gain;
            (self.report)(ticks as f64 / Self::TICKS_IN_A_PART / self.parts as f64);
        }
    }
}
