//! The parent's side: sends a job to a worker process, and tries it again in a new one if that dies.

use std::sync::Mutex;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use serde_json::value::RawValue;

use super::process::{Exit, Launcher, Process};
use super::protocol::{Request, Signal, VERSION};
use crate::games::{Failure, Progress};
use crate::guard::{CallId, Cause, KilledCall};
use crate::jobs::any_job::AnyJob;
use crate::jobs::runner::{Interrupt, PromptWorker, WorkerError};
use crate::storage::locked;

const POLL: Duration = Duration::from_millis(25);
/// How long an interrupted worker that holds a REPL's variables gets to stop by itself.
const STOP_TIMEOUT: Duration = Duration::from_millis(700);
/// The limit on attempts at one job. Jobs stop by themselves after far fewer killed calls.
const MAX_ATTEMPTS: usize = 100;

/// A worker process, started when it is needed and replaced when it dies.
pub struct Worker {
    launcher: Launcher,
    interrupt: Interrupt,
    process: Option<Process>,
    killed_calls: Vec<KilledCall>,
    /// Whether the process holds state that is worth keeping: a REPL's variables.
    stateful: bool,
}

impl PromptWorker for Mutex<Worker> {
    fn run(&self, job: &AnyJob) -> Result<Box<RawValue>, Failure> {
        locked(self).run(job, 0, &|_| ())
    }

    fn is_running(&self) -> bool {
        locked(self).process.is_some()
    }

    fn restart(&self) {
        let mut worker = locked(self);
        worker.stop();
        worker.clear_killed_calls();
    }
}

enum Attempt {
    Done(Result<Box<RawValue>, Failure>),
    Killed(KilledCall),
    /// The worker ended without reporting why. Holds the call that was running (known only while
    /// tracing), and how the process ended.
    Vanished(Option<CallId>, Exit),
}

impl Worker {
    pub fn new(launcher: Launcher, interrupt: Interrupt) -> Worker {
        Worker { launcher, interrupt, process: None, killed_calls: Vec::new(), stateful: false }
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

    pub fn stop(&mut self) {
        self.process = None;
    }

    /// Forgets which calls had to be killed, so that later jobs run them again. A call may have hit
    /// its time limit only because the machine was busy.
    pub fn clear_killed_calls(&mut self) {
        if !std::mem::take(&mut self.killed_calls).is_empty() {
            self.stop();
        }
    }

    /// Runs a job, and tries again in a new process if the worker dies. The worker may start up to
    /// `assistants` further processes.
    pub fn run(
        &mut self,
        job: &AnyJob,
        assistants: usize,
        progress: Progress,
    ) -> Result<Box<RawValue>, Failure> {
        let (mut tracing, mut may_retry) = (self.stateful, !self.stateful);
        for _ in 0..MAX_ATTEMPTS {
            let killed = match self.attempt(job.clone(), assistants, tracing, progress)? {
                Attempt::Done(output) => return output,
                Attempt::Killed(killed) => killed,
                // A crash does not say which call caused it. Run the job again with tracing, in
                // which the worker announces each call before running it.
                Attempt::Vanished(_, Exit::Crash(_)) if !tracing => {
                    tracing = true;
                    continue;
                }
                Attempt::Vanished(Some(call), Exit::Crash(_)) => {
                    KilledCall { call, cause: Cause::Crash, safe_operations: None }
                }
                Attempt::Vanished(_, Exit::OutOfMemory | Exit::Outside(_)) if may_retry => {
                    may_retry = false;
                    continue;
                }
                Attempt::Vanished(_, Exit::OutOfMemory) => {
                    return Err(WorkerError::OutOfMemory.failure());
                }
                Attempt::Vanished(_, Exit::Crash(status) | Exit::Outside(status)) => {
                    return Err(WorkerError::Ended { status }.failure());
                }
            };
            match self.killed_calls.iter_mut().find(|known| known.call == killed.call) {
                // This call was killed before, and running it only up to `safe_operations` killed
                // the worker too. Do not run any of it next time.
                Some(known) => known.safe_operations = None,
                // The REPL's variables died with the worker, so the call cannot be run again.
                None if self.stateful => {
                    self.killed_calls.push(KilledCall { safe_operations: None, ..killed })
                }
                None => self.killed_calls.push(killed),
            }
        }
        Err(WorkerError::KeepsDying.failure())
    }

    fn attempt(
        &mut self,
        job: AnyJob,
        assistants: usize,
        tracing: bool,
        progress: Progress,
    ) -> Result<Attempt, Failure> {
        self.interrupt.check()?;
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self.launcher.start()?,
        };
        // Use no assistants once a call has killed a worker, since the call would kill them too.
        let assistants = if self.killed_calls.is_empty() && !tracing { assistants } else { 0 };
        let (job, killed_calls) = (Box::new(job), self.killed_calls.clone());
        process.send(&Request::Run { job, killed_calls, tracing, assistants });
        let (mut running, mut interrupted_at) = (None, None);
        loop {
            if self.interrupt.check().is_err() {
                let since = *interrupted_at.get_or_insert_with(Instant::now);
                if !self.stateful || since.elapsed() > STOP_TIMEOUT {
                    return Err(Failure::Interrupted);
                }
                process.send(&Request::Interrupt);
            }
            match process.messages.recv_timeout(POLL) {
                Ok(Signal::Hello(version)) if version != VERSION => {
                    let wanted = VERSION.to_owned();
                    return Err(WorkerError::OtherVersion { found: version, wanted }.failure());
                }
                Ok(Signal::Hello(_)) | Err(RecvTimeoutError::Timeout) => {}
                Ok(Signal::Progress(share)) => progress(share),
                Ok(Signal::Running(call)) => running = call,
                Ok(Signal::Killed(killed)) => return Ok(Attempt::Killed(killed)),
                Ok(Signal::Failed(cause)) => return Err(WorkerError::Bug { cause }.failure()),
                Ok(Signal::Done { output, is_bloated }) => {
                    self.process = (self.stateful || !is_bloated).then_some(process);
                    return Ok(Attempt::Done(output));
                }
                Err(RecvTimeoutError::Disconnected) => {
                    return Ok(Attempt::Vanished(running, process.into_exit()));
                }
            }
        }
    }
}
