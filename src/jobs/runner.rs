//! What a command needs from its host, apart from files: a way to run jobs, a clock and randomness.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::any_job::{AnyJob, WorkerJob};
use crate::games::scheduler::{Json, NoSpareCores, SpareCores};
use crate::games::{Failure, Limits, Progress};
use crate::language::{Language, Message, messages};

/// A worker that runs several jobs of one seat can reuse the script's cached answers, and a game
/// seldom has more than four seats. Any further cores are better used inside each job.
const MAX_PARALLEL_JOBS: usize = 4;

messages! {
    /// Why a job could not be run, through no fault of a script.
    pub enum WorkerError in "worker-" {
        CannotStart { program: PathBuf, cause: Message },
        OtherVersion { found: String, wanted: String },
        Ended { status: String },
        OutOfMemory,
        KeepsDying,
        /// A panic or a protocol error. `cause` is the original error text, which is not
        /// translated.
        Bug { cause: String },
    }
}

impl WorkerError {
    pub fn failure(self) -> Failure {
        Failure::Internal(self.into())
    }
}

/// Facts about the machine and its user: the time, randomness, the language and the cores.
pub trait Environment: Send + Sync {
    /// The time since the Unix epoch.
    fn now(&self) -> Duration;

    /// A number that no one can predict.
    fn random(&self, range: Range<u64>) -> u64;

    /// The language of a user who has not named one.
    fn language(&self) -> Language;

    /// How many scripts with these limits can run at once.
    fn cores(&self, limits: &Limits) -> usize;

    /// Lends this many cores to a job that runs in this process, if the host can.
    fn spare_cores(&self, _count: usize) -> Rc<dyn SpareCores> {
        Rc::new(NoSpareCores)
    }

    /// Whether a job that runs no script may run in this process. Not if one thread serves every
    /// request, since the others would wait for it.
    fn may_compute_in_place(&self) -> bool {
        true
    }

    /// What the user must type to start this program, unless its bare name will do.
    fn invocation(&self) -> Option<String>;

    /// A seed for a user who gave none, short enough to type again.
    fn fresh_seed(&self) -> u64 {
        self.random(1..1_000_000)
    }

    /// An assignment's seed: too large to find by trying, even for a student who prints the
    /// script's random numbers, and small enough for any JSON reader to hold exactly.
    fn secret_seed(&self) -> u64 {
        self.random(1 << 52..1 << 53)
    }
}

/// Set from anywhere, such as a Ctrl-C handler, to stop the running jobs.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Requests a stop, and returns whether one had already been requested.
    pub fn set(&self) -> bool {
        self.0.swap(true, Ordering::Relaxed)
    }

    pub fn clear(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Failure> {
        if self.0.load(Ordering::Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
    }
}

/// Runs jobs where a script can harm nothing. A job gives the same output on any worker, so no
/// result depends on the number of cores.
pub trait JobRunner: Send {
    /// Runs a job and returns its output as JSON. Callers should use `run`, which also parses it.
    fn run_any(&mut self, job: &AnyJob, progress: Progress) -> Result<Json, Failure>;

    /// Runs the tasks on as many workers as allowed, and calls `on_event` on this thread. If
    /// `on_event` fails, no more tasks are started. A host with one worker calls
    /// [`Tasks::run_in_turn`].
    fn run_tasks(&mut self, tasks: Tasks, on_event: OnEvent) -> Result<(), Failure>;

    /// Sets how many cores the runner may use from now on.
    fn set_cores(&mut self, cores: usize);

    /// A new runner with the same interrupt, which remembers nothing of this one's jobs.
    fn fork(&self, cores: usize) -> Box<dyn JobRunner>;

    /// Forgets which calls had to be killed, so that later jobs run them again. A call may have hit
    /// its time limit only because the machine was busy.
    fn clear_killed_calls(&mut self);

    fn interrupt(&self) -> &Interrupt;
}

impl Clone for Box<dyn JobRunner> {
    fn clone(&self) -> Box<dyn JobRunner> {
        self.fork(1)
    }
}

/// The worker that holds the variables of a prompt.
pub trait PromptWorker: Send + Sync {
    fn run(&self, job: &AnyJob) -> Result<Json, Failure>;

    /// Whether the worker is alive. If it is not, the variables have been lost.
    fn is_running(&self) -> bool;

    /// Ends the worker, so that the next job starts with no variables.
    fn restart(&self);
}

/// Numbered pieces of work that do not depend on each other, each of one or more jobs.
#[derive(Clone, Copy)]
pub struct Tasks<'a> {
    pub count: usize,
    /// How many may run at once, even if there are more cores.
    pub max_parallel: usize,
    pub run: &'a (dyn Fn(usize, &mut dyn JobRunner, Progress) + Sync),
}

/// An event from a running task. The `usize` is the task's number.
pub enum TaskEvent {
    Progress(usize, f64),
    Done(usize),
}

pub type OnEvent<'a> = &'a mut dyn FnMut(TaskEvent) -> Result<(), Failure>;

/// A callback that receives each job's index and outcome, in order. If it fails, no more jobs are
/// started.
pub type OnResult<'a, Output> =
    &'a mut dyn FnMut(usize, Result<Output, Failure>) -> Result<(), Failure>;

impl Tasks<'_> {
    pub fn run_in_turn(self, runner: &mut dyn JobRunner, on_event: OnEvent) -> Result<(), Failure> {
        let on_event = std::cell::RefCell::new(on_event);
        (0..self.count).try_for_each(|index| {
            let progress = |share| drop(on_event.borrow_mut()(TaskEvent::Progress(index, share)));
            (self.run)(index, runner, &progress);
            on_event.borrow_mut()(TaskEvent::Done(index))
        })
    }
}

pub fn output_of<J: WorkerJob>(json: &Json) -> Result<J::Output, Failure> {
    serde_json::from_str(json.get())
        .map_err(|error| WorkerError::Bug { cause: error.to_string() }.failure())
}

impl dyn JobRunner + '_ {
    pub fn run<J: WorkerJob>(&mut self, job: &J, progress: Progress) -> Result<J::Output, Failure> {
        output_of::<J>(&self.run_any(&job.clone().into(), progress)?)
    }

    /// Runs several jobs of one script in parallel. Adjacent entries of `jobs` go to different
    /// workers, so they should be for different seats.
    pub fn run_all<J: WorkerJob>(
        &mut self,
        jobs: &[J],
        progress: Progress,
        on_result: OnResult<J::Output>,
    ) -> Result<(), Failure> {
        let finished = Mutex::new(BTreeMap::new());
        let finished = || finished.lock().unwrap_or_else(PoisonError::into_inner);
        let run = &|index: usize, runner: &mut dyn JobRunner, progress: Progress| {
            let outcome = runner.run(&jobs[index], progress);
            finished().insert(index, outcome);
        };
        let take = |index: usize| finished().remove(&index);
        let (mut shares, mut delivered) = (vec![0.0; jobs.len()], 0);
        let tasks = Tasks { count: jobs.len(), max_parallel: MAX_PARALLEL_JOBS, run };
        self.run_tasks(tasks, &mut |event| {
            let (index, share) = match event {
                TaskEvent::Progress(index, share) => (index, share),
                TaskEvent::Done(index) => (index, 1.0),
            };
            shares[index] = share;
            progress(shares.iter().sum::<f64>() / jobs.len() as f64);
            while let TaskEvent::Done(_) = event
                && let Some(outcome) = take(delivered)
            {
                on_result(delivered, outcome)?;
                delivered += 1;
            }
            Ok(())
        })
    }

    /// As `run_all`, but gives the outputs of all the jobs, or the first failure.
    pub fn collect<J: WorkerJob>(
        &mut self,
        jobs: &[J],
        progress: Progress,
    ) -> Result<Vec<J::Output>, Failure> {
        let mut outputs = Vec::new();
        self.run_all(jobs, progress, &mut |_, output| output.map(|it| outputs.push(it)))?;
        Ok(outputs)
    }

    /// Calls `work` for each index below `count`, in parallel, and returns the results in order.
    /// After a failure, no more calls are started.
    pub fn map<T: Send>(
        &mut self,
        count: usize,
        work: impl Fn(usize, &mut dyn JobRunner) -> Result<T, Failure> + Sync,
    ) -> Result<Vec<T>, Failure> {
        let (outputs, failure) = (Mutex::new(BTreeMap::new()), OnceLock::new());
        let run = &|index: usize, runner: &mut dyn JobRunner, _: Progress| {
            // A host may interrupt single tasks, to run them later, so the others must still be tried.
            if failure.get().is_some_and(|it| !matches!(it, Failure::Interrupted)) {
                return;
            }
            match runner.interrupt().check().and_then(|()| work(index, runner)) {
                Ok(output) => {
                    outputs.lock().unwrap_or_else(PoisonError::into_inner).insert(index, output);
                }
                Err(cause) => drop(failure.set(cause)),
            }
        };
        let tasks = Tasks { count, max_parallel: count, run };
        self.run_tasks(tasks, &mut |_| failure.get().cloned().map_or(Ok(()), Err))?;
        Ok(outputs.into_inner().unwrap_or_else(PoisonError::into_inner).into_values().collect())
    }
}
