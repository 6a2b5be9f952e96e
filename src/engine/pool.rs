//! Work shared among several workers, with results that do not depend on how many there are.

use std::sync::Mutex;

use rayon::prelude::*;
use sysinfo::System;

use super::Worker;
use super::protocol::Breakdown;
use crate::games::{Failure, Limits};

/// What a worker needs beside its script's limit: the overdraft that one operation may make, the
/// solvers' tables, and the remembered answers.
const OVERHEAD_MIB: u64 = 192;

/// One worker for each core, or fewer if the machine's free memory would not hold that many.
pub fn default_jobs(limits: &Limits) -> usize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let Ok(mut system) = System::new() else { return cores };
    system.refresh_memory();
    let in_container = system.cgroup_limits().map(|it| it.total_memory.saturating_sub(it.rss));
    let free = system.available_memory().min(in_container.unwrap_or(u64::MAX));
    jobs_within(cores, free >> 20, limits)
}

fn jobs_within(cores: usize, free_mib: u64, limits: &Limits) -> usize {
    let fitting = free_mib / (limits.memory_mib + OVERHEAD_MIB);
    cores.min(usize::try_from(fitting).unwrap_or(cores)).max(1)
}

/// Does `work` for each index below `count`, beginning them in order. After a failure no more are
/// begun.
pub fn map<T: Send>(
    count: usize,
    jobs: usize,
    model: &Worker,
    work: impl Fn(usize, &mut Worker) -> Result<T, Failure> + Sync,
) -> Result<Vec<T>, Failure> {
    let threads = jobs.min(count).max(1);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| Breakdown::Bug { cause: error.to_string() }.failure())?;
    let new_worker = |_| {
        let mut worker = model.sibling();
        worker.set_jobs(jobs / threads);
        Mutex::new(worker)
    };
    let workers: Vec<_> = (0..threads).map(new_worker).collect();
    let one = |index| {
        let own = &workers[pool.current_thread_index().expect("this is one of its threads")];
        let mut worker = own.lock().expect("only this thread takes it");
        worker.interrupt().check()?;
        Ok((index, work(index, &mut worker)?))
    };
    let mut all =
        pool.install(|| (0..count).par_bridge().map(one).collect::<Result<Vec<_>, Failure>>())?;
    all.sort_by_key(|&(index, _)| index);
    Ok(all.into_iter().map(|(_, result)| result).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_with_little_memory_runs_fewer_workers() {
        let jobs = |free_mib| jobs_within(16, free_mib, &Limits::default());
        assert_eq!([100, 900, 4000, 64_000].map(jobs), [1, 2, 8, 16]);
    }
}
