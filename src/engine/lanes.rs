//! Several jobs of one script, on several workers at once.
//!
//! A job gives the same output on any worker, and outputs are handed on in order. So nothing
//! depends on how many lanes there are.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use super::Worker;
use super::assistants::START_DELAY;
use crate::games::{Failure, Progress, part};
use crate::jobs::job::Job;

/// Jump has four seats, and a seat's jobs share the script's remembered answers.
const MOST_LANES: usize = 4;

/// Hears each job's place and outcome, in order. Its own failure ends the run.
pub type OnResult<'a, Output> =
    &'a mut dyn FnMut(usize, Result<Output, Failure>) -> Result<(), Failure>;

enum LaneNews<Output> {
    Progress(usize, f64),
    Done(usize, Result<Output, Failure>),
}

impl Worker {
    /// The outputs of all the jobs, or the first failure.
    pub fn collect<J: Job>(
        &mut self,
        jobs: &[J],
        progress: Progress,
    ) -> Result<Vec<J::Output>, Failure> {
        let mut outputs = Vec::new();
        self.run_all(jobs, progress, &mut |_, output| output.map(|it| outputs.push(it)))?;
        Ok(outputs)
    }

    /// Neighbours in `jobs` should be of different seats: they go to different lanes.
    pub fn run_all<J: Job>(
        &mut self,
        jobs: &[J],
        progress: Progress,
        on_result: OnResult<J::Output>,
    ) -> Result<(), Failure> {
        let (cores, lanes) = (self.jobs, self.jobs.min(jobs.len()).min(MOST_LANES));
        if lanes < 2 {
            return one_by_one(jobs, progress, on_result, |job, progress| self.run(job, progress));
        }
        let mut siblings = std::mem::take(&mut self.siblings);
        siblings.resize_with(siblings.len().max(lanes - 1), || self.sibling());
        let mut workers: Vec<&mut Worker> =
            [&mut *self].into_iter().chain(&mut siblings).take(lanes).collect();
        workers.iter_mut().for_each(|worker| worker.jobs = cores / lanes);
        let outcome = share(workers, jobs, progress, on_result);
        (self.jobs, self.siblings) = (cores, siblings);
        outcome
    }
}

pub fn one_by_one<J: Job>(
    jobs: &[J],
    progress: Progress,
    on_result: OnResult<J::Output>,
    mut run: impl FnMut(&J, Progress) -> Result<J::Output, Failure>,
) -> Result<(), Failure> {
    let one = |(index, job)| on_result(index, run(job, &part(progress, index, jobs.len())));
    jobs.iter().enumerate().try_for_each(one)
}

fn share<J: Job>(
    workers: Vec<&mut Worker>,
    jobs: &[J],
    progress: Progress,
    on_result: OnResult<J::Output>,
) -> Result<(), Failure> {
    let (lanes, waiting) = (workers.len(), &Mutex::new(Vec::from_iter(0..jobs.len())));
    let locked = || waiting.lock().unwrap_or_else(PoisonError::into_inner);
    // Its own first job; or, once those are done, the first that another lane has not begun.
    let next_for = &|lane: usize, has_company: bool| {
        let mut waiting = locked();
        let own = waiting.iter().position(|index| index % lanes == lane).filter(|_| has_company);
        (!waiting.is_empty()).then(|| waiting.remove(own.unwrap_or(0)))
    };
    let (sender, news) = mpsc::channel();
    let start_time = Instant::now() + START_DELAY;
    std::thread::scope(|scope| {
        // Dropping `unfinished` wakes the lanes that are still waiting to begin.
        let mut unfinished = Vec::new();
        for (lane, worker) in workers.into_iter().enumerate() {
            let (sender, (alive, ended)) = (sender.clone(), mpsc::channel::<()>());
            unfinished.push(alive);
            scope.spawn(move || {
                if lane > 0 && ended.recv_timeout(START_DELAY) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
                while let Some(index) = next_for(lane, Instant::now() >= start_time) {
                    let output = worker.run(&jobs[index], &|share| {
                        drop(sender.send(LaneNews::Progress(index, share)))
                    });
                    sender.send(LaneNews::Done(index, output)).ok();
                }
            });
        }
        drop(sender);
        let (mut shares, mut early, mut delivered) = (vec![0.0; jobs.len()], BTreeMap::new(), 0);
        while delivered < jobs.len() {
            match news.recv().expect("each job is done by some lane") {
                LaneNews::Progress(index, share) => shares[index] = share,
                LaneNews::Done(index, output) => {
                    shares[index] = 1.0;
                    early.insert(index, output);
                }
            }
            progress(shares.iter().sum::<f64>() / jobs.len() as f64);
            while let Some(output) = early.remove(&delivered) {
                on_result(delivered, output).inspect_err(|_| locked().clear())?;
                delivered += 1;
            }
        }
        Ok(())
    })
}
