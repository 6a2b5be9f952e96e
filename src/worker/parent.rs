//! The parent's side: sees a job through, whatever happens to the workers that try it.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use serde_json::value::RawValue;

use super::jobs::{AnyJob, Job};
use super::process::{Launcher, Process};
use super::protocol::{Message, Request, VERSION};
use crate::arena::{Progress, Refusal};
use crate::guard::{CallId, Cause, Death, Note};
use crate::script::Fault;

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

    pub fn check(&self) -> Result<(), JobError> {
        if self.0.load(Ordering::Relaxed) { Err(JobError::Interrupted) } else { Ok(()) }
    }
}

/// Why a job was not done.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum JobError {
    /// A script is at fault: it does not load, or lacks its function.
    Script(Fault),
    /// The job cannot be done as asked.
    Refused(String),
    /// It was stopped.
    Interrupted,
    /// A fault of Sakusen's or of the machine's.
    Internal(String),
}

impl fmt::Display for JobError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            JobError::Script(fault) => fault.fmt(f),
            JobError::Refused(cause) => cause.fmt(f),
            JobError::Interrupted => f.write_str("interrupted"),
            JobError::Internal(cause) => write!(f, "Sakusen failed, not the script: {cause}"),
        }
    }
}

impl std::error::Error for JobError {}

impl From<Fault> for JobError {
    fn from(fault: Fault) -> JobError {
        JobError::Script(fault)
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
}

enum Attempt {
    Done(Result<Box<RawValue>, Refusal>),
    Died(Death),
    /// It ended without a word: the call that it was in, if it was tracing, and how it ended.
    Vanished(Option<CallId>, String),
}

impl Worker {
    pub fn new(launcher: Launcher, interrupt: Interrupt) -> Worker {
        Worker { launcher, interrupt, process: None, deaths: Vec::new(), stateful: false }
    }

    /// Another worker, with the same program and the same interrupt.
    pub fn sibling(&self) -> Worker {
        Worker::new(self.launcher.clone(), self.interrupt.clone())
    }

    pub fn stateful(self) -> Worker {
        Worker { stateful: true, ..self }
    }

    pub fn interrupt(&self) -> &Interrupt {
        &self.interrupt
    }

    /// Whether there is a process, with whatever it has kept.
    pub fn is_running(&self) -> bool {
        self.process.is_some()
    }

    pub fn stop(&mut self) {
        self.process = None;
    }

    /// Gives killed calls another try: a time limit may have been the machine's doing.
    pub fn forgive(&mut self) {
        if !std::mem::take(&mut self.deaths).is_empty() {
            self.stop();
        }
    }

    pub fn run<J: Job>(&mut self, job: &J, progress: Progress) -> Result<J::Output, JobError> {
        let mut tracing = self.stateful;
        for _ in 0..MAX_ATTEMPTS {
            let death = match self.attempt(job.clone().into(), tracing, progress)? {
                Attempt::Done(Ok(json)) => {
                    return serde_json::from_str(json.get())
                        .map_err(|it| JobError::Internal(it.to_string()));
                }
                Attempt::Done(Err(Refusal::Fault(fault))) => return Err(fault.into()),
                Attempt::Done(Err(Refusal::Other(cause))) => return Err(JobError::Refused(cause)),
                Attempt::Died(death) => death,
                Attempt::Vanished(Some(call), _) => {
                    Death { call, cause: Cause::Crash, safe_operations: None }
                }
                Attempt::Vanished(None, ending) if tracing => {
                    return Err(JobError::Internal(format!("the worker ended ({ending})")));
                }
                // Perhaps a stack overflow, perhaps someone's `kill`. If it happens again, we see where.
                Attempt::Vanished(None, _) => {
                    tracing = true;
                    continue;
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
        Err(JobError::Internal("the worker keeps dying".to_owned()))
    }

    fn attempt(
        &mut self,
        job: AnyJob,
        tracing: bool,
        progress: Progress,
    ) -> Result<Attempt, JobError> {
        self.interrupt.check()?;
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self.launcher.start().map_err(JobError::Internal)?,
        };
        process.send(&Request::Run { job: Box::new(job), deaths: self.deaths.clone(), tracing });
        let (mut running, mut interrupted_at) = (None, None);
        loop {
            if self.interrupt.check().is_err() {
                let since = *interrupted_at.get_or_insert_with(Instant::now);
                if !self.stateful || since.elapsed() > PATIENCE {
                    return Err(JobError::Interrupted);
                }
                process.send(&Request::Interrupt);
            }
            match process.messages.recv_timeout(POLL) {
                Ok(Message::Hello(version)) if version != VERSION => {
                    return Err(JobError::Internal(format!(
                        "the worker is version {version}, not {VERSION}"
                    )));
                }
                Ok(Message::Hello(_)) | Err(RecvTimeoutError::Timeout) => {}
                Ok(Message::Progress(share)) => progress(share),
                Ok(Message::Guard(Note::Running(call))) => running = call,
                Ok(Message::Guard(Note::Died(death))) => return Ok(Attempt::Died(death)),
                Ok(Message::Failed(cause)) => return Err(JobError::Internal(cause)),
                Ok(Message::Done { output, bloated }) => {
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
