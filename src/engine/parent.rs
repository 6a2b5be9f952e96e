//! The parent's side: sees a job through, whatever happens to the workers that try it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use serde_json::value::RawValue;

use super::process::{Exit, Launcher, Process};
use super::protocol::{Breakdown, Request, Signal, VERSION};
use crate::games::{Failure, Progress};
use crate::guard::{CallId, Cause, Death, GuardNote};
use crate::jobs::job::{AnyJob, Job};

const POLL: Duration = Duration::from_millis(25);
/// How long an interrupted worker that holds a REPL's variables gets to stop by itself.
const PATIENCE: Duration = Duration::from_millis(700);
/// Far more than any job's own limit on killed calls lets happen.
const MAX_ATTEMPTS: usize = 100;

/// Set from anywhere, such as a Ctrl-C handler, to stop the running jobs.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Says whether it was set already.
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

/// A worker process, started when it is needed and replaced when it dies.
pub struct Worker {
    launcher: Launcher,
    interrupt: Interrupt,
    process: Option<Process>,
    deaths: Vec<Death>,
    /// Whether the process holds state that is worth keeping: a REPL's variables.
    stateful: bool,
    /// How many processes one job may use.
    pub(super) jobs: usize,
    /// Those that have shared its jobs, kept with what they remember.
    pub(super) siblings: Vec<Worker>,
}

enum Attempt {
    Done(Result<Box<RawValue>, Failure>),
    Died(Death),
    /// It ended without a word: the call that it was in, if it was tracing, and how it ended.
    Vanished(Option<CallId>, Exit),
}

impl Worker {
    pub fn new(launcher: Launcher, interrupt: Interrupt) -> Worker {
        Worker {
            launcher,
            interrupt,
            process: None,
            deaths: Vec::new(),
            stateful: false,
            jobs: 1,
            siblings: Vec::new(),
        }
    }

    /// Another worker, with the same program and the same interrupt.
    pub fn sibling(&self) -> Worker {
        Worker::new(self.launcher.clone(), self.interrupt.clone())
    }

    pub fn stateful(self) -> Worker {
        Worker { stateful: true, ..self }
    }

    /// Lets each job use this many processes. Its results stay the same.
    pub fn set_jobs(&mut self, jobs: usize) {
        self.jobs = jobs.max(1);
    }

    pub fn interrupt(&self) -> &Interrupt {
        &self.interrupt
    }

    /// Whether there is a process, with whatever it has kept.
    pub fn is_running(&self) -> bool {
        self.process.is_some()
    }

    pub fn stop(&mut self) {
        (self.process, self.siblings) = (None, Vec::new());
    }

    /// Gives killed calls another try: a time limit may have been the machine's doing.
    pub fn clear_killed_calls(&mut self) {
        self.siblings.iter_mut().for_each(Worker::clear_killed_calls);
        if !std::mem::take(&mut self.deaths).is_empty() {
            self.stop();
        }
    }

    pub fn run<J: Job>(&mut self, job: &J, progress: Progress) -> Result<J::Output, Failure> {
        let (mut tracing, mut may_retry) = (self.stateful, !self.stateful);
        for _ in 0..MAX_ATTEMPTS {
            let death = match self.attempt(job.clone().into(), tracing, progress)? {
                Attempt::Done(Ok(json)) => {
                    return serde_json::from_str(json.get())
                        .map_err(|it| Breakdown::Bug { cause: it.to_string() }.failure());
                }
                Attempt::Done(Err(failure)) => return Err(failure),
                Attempt::Died(death) => death,
                // A crash names no call, so the job is run once more with every call announced.
                Attempt::Vanished(_, Exit::Crash(_)) if !tracing => {
                    tracing = true;
                    continue;
                }
                Attempt::Vanished(Some(call), Exit::Crash(_)) => {
                    Death { call, cause: Cause::Crash, safe_operations: None }
                }
                Attempt::Vanished(_, Exit::OutOfMemory | Exit::Outside(_)) if may_retry => {
                    may_retry = false;
                    continue;
                }
                Attempt::Vanished(_, Exit::OutOfMemory) => {
                    return Err(Breakdown::OutOfMemory.failure());
                }
                Attempt::Vanished(_, Exit::Crash(status) | Exit::Outside(status)) => {
                    return Err(Breakdown::Ended { status }.failure());
                }
            };
            match self.deaths.iter_mut().find(|known| known.call == death.call) {
                // Even running it part of the way was too much.
                Some(known) => known.safe_operations = None,
                // The variables that the call used are gone, so it cannot be run again.
                None if self.stateful => self.deaths.push(Death { safe_operations: None, ..death }),
                None => self.deaths.push(death),
            }
        }
        Err(Breakdown::KeepsDying.failure())
    }

    fn attempt(
        &mut self,
        job: AnyJob,
        tracing: bool,
        progress: Progress,
    ) -> Result<Attempt, Failure> {
        self.interrupt.check()?;
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self.launcher.start()?,
        };
        // An assistant would only die of the same calls.
        let assistants = if self.deaths.is_empty() && !tracing { self.jobs - 1 } else { 0 };
        let (job, deaths) = (Box::new(job), self.deaths.clone());
        process.send(&Request::Run { job, deaths, tracing, assistants });
        let (mut running, mut interrupted_at) = (None, None);
        loop {
            if self.interrupt.check().is_err() {
                let since = *interrupted_at.get_or_insert_with(Instant::now);
                if !self.stateful || since.elapsed() > PATIENCE {
                    return Err(Failure::Interrupted);
                }
                process.send(&Request::Interrupt);
            }
            match process.messages.recv_timeout(POLL) {
                Ok(Signal::Hello(version)) if version != VERSION => {
                    let wanted = VERSION.to_owned();
                    return Err(Breakdown::OtherVersion { found: version, wanted }.failure());
                }
                Ok(Signal::Hello(_)) | Err(RecvTimeoutError::Timeout) => {}
                Ok(Signal::Progress(share)) => progress(share),
                Ok(Signal::Guard(GuardNote::Running(call))) => running = call,
                Ok(Signal::Guard(GuardNote::Died(death))) => return Ok(Attempt::Died(death)),
                Ok(Signal::Failed(cause)) => return Err(Breakdown::Bug { cause }.failure()),
                Ok(Signal::Done { output, bloated }) => {
                    self.process = (self.stateful || !bloated).then_some(process);
                    return Ok(Attempt::Done(output));
                }
                Err(RecvTimeoutError::Disconnected) => {
                    return Ok(Attempt::Vanished(running, process.ending()));
                }
            }
        }
    }
}
