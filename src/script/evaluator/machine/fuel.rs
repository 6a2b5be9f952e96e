//! Counts operations for the meter, a slice at a time.

use rhai::{EvalAltResult, Position};

use super::{Machine, Ran, Unwind};

/// The machine reports operations to the meter, and checks for alarms, once per this many.
pub const SLICE: u64 = 1 << 14;

/// One of Rhai's operations takes about as long as visiting this many values.
const WORK_PER_OPERATION: u64 = 8;
const FREE_WORK: u64 = 1 << 20;

/// Whether converting so many values has cost more than Rhai would need for these operations.
pub fn is_too_much_work(work: u64, operations: u64) -> bool {
    work > FREE_WORK + WORK_PER_OPERATION * operations
}

impl Machine<'_> {
    /// Tells the meter of the operations so far.
    #[inline]
    pub(super) fn flush(&mut self) {
        self.meter.add(self.granted - self.fuel);
        (self.fuel, self.granted) = (0, 0);
    }

    /// The call's operations so far.
    #[inline(always)]
    pub(super) fn operations(&self) -> u64 {
        self.meter.operations().wrapping_add_signed(self.granted - self.fuel)
    }

    pub(super) fn grant(&mut self) {
        self.granted = self.meter.room().operations.min(SLICE) as i64;
        self.fuel = self.granted;
    }

    /// Called when the fuel is below zero: reports to the meter and gets more, or fails at the
    /// limit. `locate(n)` must give the position of the nth most recent operation.
    #[cold]
    #[inline(never)]
    pub(super) fn refuel(&mut self, locate: &dyn Fn(usize) -> Position) -> Ran<()> {
        self.check_memory()?;
        let (used, room) = ((self.granted - self.fuel) as u64, self.meter.room().operations);
        let is_allowed = self.meter.allows(used);
        self.grant();
        if is_allowed {
            return Ok(());
        }
        // Rhai would have stopped at the first operation too many.
        let excess = used.saturating_sub(room).max(1);
        self.meter.add(1 - excess as i64);
        let position = locate(excess as usize);
        Err(EvalAltResult::ErrorTerminated(().into(), position).into())
    }

    #[inline(always)]
    pub(super) fn ticks(&mut self, count: u64, position: Position) -> Ran<()> {
        self.fuel -= count as i64;
        if self.fuel < 0 { self.refuel(&|_| position) } else { Ok(()) }
    }

    /// Counts the operations of a built-in function. If they would pass the limit, counts nothing
    /// and gives `None`: Rhai's version must then run, to stop at exactly the same place.
    #[inline]
    pub(super) fn afford(&mut self, cost: u64) -> Option<()> {
        if cost as i64 <= self.fuel {
            self.fuel -= cost as i64;
            return Some(());
        }
        self.flush();
        let has_room = cost <= self.meter.room().operations;
        self.meter.add(if has_room { cost as i64 } else { 0 });
        self.grant();
        has_room.then_some(())
    }

    /// Adds to `extra_work`, and declines the call if that overhead now makes it
    /// slower than in Rhai.
    pub(super) fn spend(&mut self, work: u64) -> Ran<()> {
        self.extra_work += work;
        if is_too_much_work(self.extra_work, self.meter.operations()) {
            Err(Unwind::Declined)
        } else {
            Ok(())
        }
    }
}
