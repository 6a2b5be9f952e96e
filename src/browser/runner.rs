//! Runs jobs in the module itself, one at a time.

use std::cell::RefCell;

use crate::games::scheduler::Json;
use crate::games::{Failure, Progress};
use crate::guard::{self, Exit};
use crate::jobs::runner::{Interrupt, JobRunner, OnEvent, Tasks};
use crate::jobs::{WorkerState, any_job::AnyJob};

thread_local! {
    /// The state that all jobs share, including the scripts' cached answers. There is one for the
    /// whole module, because the guard's state is global too.
    static STATE: RefCell<WorkerState> = RefCell::default();
}

#[derive(Clone, Default)]
pub struct InPlaceRunner {
    interrupt: Interrupt,
}

impl JobRunner for InPlaceRunner {
    fn run_any(&mut self, job: &AnyJob, progress: Progress) -> Result<Json, Failure> {
        guard::begin_job(Vec::new(), false);
        STATE.with_borrow_mut(|state| job.clone().run(state, progress))
    }

    fn run_tasks(&mut self, tasks: Tasks, on_event: OnEvent) -> Result<(), Failure> {
        tasks.run_in_turn(self, on_event)
    }

    fn set_cores(&mut self, _: usize) {}

    fn fork(&self, _: usize) -> Box<dyn JobRunner> {
        Box::new(self.clone())
    }

    fn clear_killed_calls(&mut self) {}

    fn interrupt(&self) -> &Interrupt {
        &self.interrupt
    }
}

/// Ends the request with a JavaScript error. For a killed call, its message is the call's JSON.
pub fn throw(exit: Exit) -> ! {
    match exit {
        Exit::OutOfMemory => wasm_bindgen::throw_str("out of memory"),
        Exit::Killed(call) => {
            wasm_bindgen::throw_str(&serde_json::to_string(&call).unwrap_or_default())
        }
    }
}
