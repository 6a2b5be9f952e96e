//! Lets a new save interrupt the work that the previous save started.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::jobs::runner::Interrupt;

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Idle,
    Working,
    Outdated,
}

/// How the work that a save started has ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Halt {
    Finished,
    /// Another save interrupted the work, so the work should start again.
    Outdated,
    /// The user stopped the work.
    Stopped,
}

#[derive(Clone)]
pub struct Restart {
    interrupt: Interrupt,
    phase: Arc<Mutex<Phase>>,
}

impl Restart {
    pub fn new(interrupt: Interrupt) -> Restart {
        Restart { interrupt, phase: Arc::default() }
    }

    /// Runs work that a save may interrupt. No other job is ever interrupted by a save.
    pub fn during(&self, work: impl FnOnce()) -> Halt {
        *self.phase() = Phase::Working;
        work();
        let mut phase = self.phase();
        if std::mem::take(&mut *phase) == Phase::Outdated {
            self.interrupt.clear();
            return Halt::Outdated;
        }
        if self.interrupt.check().is_ok() { Halt::Finished } else { Halt::Stopped }
    }

    pub fn on_save(&self) {
        let mut phase = self.phase();
        if *phase == Phase::Working && !self.interrupt.set() {
            *phase = Phase::Outdated;
        }
    }

    /// Interrupts the work, and keeps it from starting again.
    pub fn stop(&self) {
        let mut phase = self.phase();
        *phase = Phase::Idle;
        self.interrupt.set();
    }

    fn phase(&self) -> MutexGuard<'_, Phase> {
        self.phase.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
