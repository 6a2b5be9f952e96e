//! One attempt at a request: a job runner that answers from the outputs that have come so far, and a
//! clock and randomness that give the same values in every attempt.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::protocol::{
    FromCoordinator, JobEnd, JobNumber, Queue, RequestId, milliseconds_since_epoch, post,
};
use crate::games::scheduler::Json;
use crate::games::{Failure, Limits, Progress};
use crate::jobs::any_job::AnyJob;
use crate::jobs::runner::{
    Environment, Interrupt, JobRunner, OnEvent, TaskEvent, Tasks, WorkerError,
};
use crate::jobs::worker_state::{Job, WorkerState};
use crate::language::Language;
use crate::storage::{digest, locked};

/// An attempt looks for no more jobs while this many are waiting, which is enough to keep every
/// worker busy until the next attempt.
const MAX_WAITING: usize = 32;

enum JobState {
    /// Holds the share that is done.
    Waiting(f64),
    Ended(Result<Json, Failure>),
}

/// What a request keeps from one attempt to the next.
pub struct JobLog {
    request: RequestId,
    pub language: Language,
    started_at: Duration,
    seed: u64,
    /// Each job's place in `jobs`, by a digest of the job.
    numbers: HashMap<String, JobNumber>,
    jobs: Vec<JobState>,
    waiting: usize,
    /// If set, a job that has not ended fails as it does on Ctrl-C, and the request ends.
    pub is_interrupted: bool,
}

impl JobLog {
    pub fn new(request: RequestId, language: Language) -> JobLog {
        JobLog {
            request,
            language,
            started_at: Duration::from_millis(milliseconds_since_epoch() as u64),
            seed: rand::random(),
            numbers: HashMap::new(),
            jobs: Vec::new(),
            waiting: 0,
            is_interrupted: false,
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting > 0
    }

    pub fn note_progress(&mut self, number: JobNumber, share: f64) {
        if let Some(JobState::Waiting(done)) = self.jobs.get_mut(number.0) {
            *done = share;
        }
    }

    pub fn note_end(&mut self, number: JobNumber, end: JobEnd) {
        let Some(job @ JobState::Waiting(_)) = self.jobs.get_mut(number.0) else { return };
        let outcome = match end {
            JobEnd::Done { output } => serde_json::from_str(&output)
                .map_err(|cause| WorkerError::Bug { cause: cause.to_string() }),
            JobEnd::OutOfMemory => Err(WorkerError::OutOfMemory),
            JobEnd::KeepsDying => Err(WorkerError::KeepsDying),
            JobEnd::Bug { cause } => Err(WorkerError::Bug { cause }),
        };
        *job = JobState::Ended(outcome.unwrap_or_else(|error| Err(error.failure())));
        self.waiting -= 1;
    }
}

struct Attempt {
    log: JobLog,
    random: StdRng,
    /// Whether a job's output was missing. What the request does after that is thrown away.
    is_suspended: bool,
}

impl Attempt {
    fn new(log: JobLog) -> Attempt {
        Attempt { random: StdRng::seed_from_u64(log.seed), log, is_suspended: false }
    }
}

/// The runner and the environment of every `App` in the coordinator. They act for whichever request
/// is being attempted, so an `App` can last from one request to the next.
#[derive(Clone)]
pub struct Attempts {
    current: Arc<Mutex<Attempt>>,
    interrupt: Interrupt,
}

impl Attempts {
    pub fn new(language: Language) -> Attempts {
        let idle = Attempt::new(JobLog::new(RequestId(0), language));
        Attempts { current: Arc::new(Mutex::new(idle)), interrupt: Interrupt::default() }
    }

    /// Runs `work` with the outputs in `log`. `None` if it must be run again when more have come.
    pub fn attempt<T>(&self, log: &mut JobLog, work: impl FnOnce() -> T) -> Option<T> {
        self.interrupt.clear();
        let own = std::mem::replace(log, JobLog::new(RequestId(0), log.language));
        let idle = std::mem::replace(&mut *locked(&self.current), Attempt::new(own));
        let result = work();
        let attempt = std::mem::replace(&mut *locked(&self.current), idle);
        *log = attempt.log;
        (!attempt.is_suspended).then_some(result)
    }

    pub fn is_suspended(&self) -> bool {
        locked(&self.current).is_suspended
    }

    /// The job's output if it has come. If not, the page is asked for it, unless it has been already.
    /// Two equal jobs are run once, unless they differ in `occasion`.
    pub fn output(
        &self,
        queue: Queue,
        job: &str,
        occasion: u32,
        progress: Progress,
    ) -> Result<Json, Failure> {
        let mut attempt = locked(&self.current);
        let Attempt { log, is_suspended, .. } = &mut *attempt;
        if *is_suspended {
            return Err(Failure::Interrupted);
        }
        let key = format!("{occasion} {}", digest::hex(job.as_bytes()));
        let share = match log.numbers.get(&key).map(|it| &log.jobs[it.0]) {
            Some(JobState::Ended(outcome)) => return outcome.clone(),
            _ if log.is_interrupted => {
                self.interrupt.set();
                return Err(Failure::Interrupted);
            }
            Some(&JobState::Waiting(share)) => share,
            None => {
                let number = JobNumber(log.jobs.len());
                post(&FromCoordinator::Job { request: log.request, number, queue, job });
                log.numbers.insert(key, number);
                log.jobs.push(JobState::Waiting(0.0));
                log.waiting += 1;
                0.0
            }
        };
        *is_suspended = true;
        drop(attempt);
        if share > 0.0 {
            progress(share);
        }
        Err(Failure::Interrupted)
    }
}

/// `None` for a job that runs no script and is quick, which the coordinator does itself.
fn queue_of(job: &AnyJob) -> Option<Queue> {
    match job {
        AnyJob::AnalyseLine(job) if job.is_harmless() => job.opponent.map(|_| Queue::Chances),
        job if job.is_harmless() => None,
        job => Some(Queue::Pool { kind: job.into() }),
    }
}

pub fn json_of(job: &AnyJob) -> String {
    serde_json::to_string(job).expect("a job has a JSON form")
}

impl JobRunner for Attempts {
    fn run_any(&mut self, job: &AnyJob, progress: Progress) -> Result<Json, Failure> {
        match queue_of(job) {
            Some(queue) => self.output(queue, &json_of(job), 0, progress),
            None => job.clone().run(&mut WorkerState::default(), progress),
        }
    }

    /// Goes on past a suspended task, so that the jobs of later tasks run beside its own. Only the
    /// tasks before it are reported as done, since their results are wanted in order.
    fn run_tasks(&mut self, tasks: Tasks, on_event: OnEvent) -> Result<(), Failure> {
        if self.is_suspended() {
            return Err(Failure::Interrupted);
        }
        let mut suspended = 0;
        for index in 0..tasks.count {
            let share = std::cell::Cell::new(0.0);
            (tasks.run)(index, self, &|done| share.set(done));
            let is_suspended = std::mem::take(&mut locked(&self.current).is_suspended);
            suspended += usize::from(is_suspended);
            if suspended == 0 {
                on_event(TaskEvent::Done(index))?;
                continue;
            }
            on_event(TaskEvent::Progress(index, if is_suspended { share.get() } else { 1.0 })).ok();
            if suspended >= MAX_WAITING || locked(&self.current).log.waiting >= MAX_WAITING {
                break;
            }
        }
        if suspended == 0 {
            return Ok(());
        }
        locked(&self.current).is_suspended = true;
        Err(Failure::Interrupted)
    }

    /// The page decides how many workers there are.
    fn set_cores(&mut self, _: usize) {}

    fn fork(&self, _: usize) -> Box<dyn JobRunner> {
        Box::new(self.clone())
    }

    /// The page keeps the killed calls of each request apart.
    fn clear_killed_calls(&mut self) {}

    fn interrupt(&self) -> &Interrupt {
        &self.interrupt
    }
}

impl Environment for Attempts {
    fn now(&self) -> Duration {
        locked(&self.current).log.started_at
    }

    fn random(&self, range: Range<u64>) -> u64 {
        locked(&self.current).random.random_range(range)
    }

    fn language(&self) -> Language {
        locked(&self.current).log.language
    }

    fn cores(&self, _: &Limits) -> usize {
        1
    }

    fn may_compute_in_place(&self) -> bool {
        false
    }

    fn invocation(&self) -> Option<String> {
        None
    }
}
