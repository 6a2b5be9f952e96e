//! Worker processes, one for each core, and the sharing of tasks among them.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use super::assistants::START_DELAY;
use super::parent::Worker;
use super::process::Launcher;
use crate::games::scheduler::Json;
use crate::games::{Failure, Progress};
use crate::jobs::any_job::AnyJob;
use crate::jobs::runner::{Interrupt, JobRunner, OnEvent, TaskEvent, Tasks};

pub struct ProcessPool {
    worker: Worker,
    cores: usize,
    /// Further pools for running tasks in parallel. They are kept between runs, because their
    /// workers hold the scripts' cached answers.
    others: Vec<ProcessPool>,
}

impl ProcessPool {
    pub fn new(launcher: Launcher) -> ProcessPool {
        ProcessPool {
            worker: Worker::new(launcher, Interrupt::default()),
            cores: 1,
            others: Vec::new(),
        }
    }

    fn sibling(&self, cores: usize) -> ProcessPool {
        ProcessPool { worker: self.worker.sibling(), cores: cores.max(1), others: Vec::new() }
    }
}

impl JobRunner for ProcessPool {
    fn run_any(&mut self, job: &AnyJob, progress: Progress) -> Result<Json, Failure> {
        self.worker.run(job, self.cores - 1, progress)
    }

    fn run_tasks(&mut self, tasks: Tasks, on_event: OnEvent) -> Result<(), Failure> {
        let (cores, threads) = (self.cores, self.cores.min(tasks.count).min(tasks.max_parallel));
        if threads < 2 {
            return tasks.run_in_turn(self, on_event);
        }
        let mut others = std::mem::take(&mut self.others);
        others.resize_with(others.len().max(threads - 1), || self.sibling(1));
        let mut pools: Vec<_> = [&mut *self].into_iter().chain(&mut others).take(threads).collect();
        pools.iter_mut().for_each(|pool| pool.cores = cores / threads);
        let outcome = run_in_parallel(pools, tasks, on_event);
        (self.cores, self.others) = (cores, others);
        outcome
    }

    fn set_cores(&mut self, cores: usize) {
        self.cores = cores.max(1);
    }

    fn fork(&self, cores: usize) -> Box<dyn JobRunner> {
        Box::new(self.sibling(cores))
    }

    fn clear_killed_calls(&mut self) {
        self.others.iter_mut().for_each(ProcessPool::clear_killed_calls);
        self.worker.clear_killed_calls();
    }

    fn interrupt(&self) -> &Interrupt {
        self.worker.interrupt()
    }
}

/// Runs the tasks with one thread for each pool. All threads but the first wait for `START_DELAY`,
/// so that quick tasks start no new process.
fn run_in_parallel(
    pools: Vec<&mut ProcessPool>,
    tasks: Tasks,
    on_event: OnEvent,
) -> Result<(), Failure> {
    let (threads, waiting) = (pools.len(), Mutex::new(Vec::from_iter(0..tasks.count)));
    let waiting = || waiting.lock().unwrap_or_else(PoisonError::into_inner);
    let all_started_at = Instant::now() + START_DELAY;
    // Each thread prefers the same task numbers in every run, so that its worker is likely to have
    // the answers for those tasks cached.
    let next_for = &|thread: usize| {
        let mut waiting = waiting();
        let preferred = waiting.iter().position(|index| index % threads == thread);
        let place = preferred.filter(|_| Instant::now() >= all_started_at).unwrap_or(0);
        (!waiting.is_empty()).then(|| waiting.remove(place))
    };
    let (sender, events) = mpsc::channel();
    std::thread::scope(|scope| {
        // Dropping these senders ends the threads that are still waiting to begin.
        let mut keep_waiting = Vec::new();
        for (thread, pool) in pools.into_iter().enumerate() {
            let (sender, (keep, ended)) = (sender.clone(), mpsc::channel::<()>());
            keep_waiting.push(keep);
            scope.spawn(move || {
                if thread > 0 && ended.recv_timeout(START_DELAY) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
                while let Some(index) = next_for(thread) {
                    let progress = |share| _ = sender.send(TaskEvent::Progress(index, share));
                    (tasks.run)(index, pool, &progress);
                    sender.send(TaskEvent::Done(index)).ok();
                }
            });
        }
        drop(sender);
        let mut unfinished = tasks.count;
        while unfinished > 0
            && let Ok(event) = events.recv()
        {
            unfinished -= usize::from(matches!(event, TaskEvent::Done(_)));
            on_event(event).inspect_err(|_| waiting().clear())?;
        }
        Ok(())
    })
}
