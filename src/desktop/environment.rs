//! The desktop's clock, randomness, language and cores.

use std::ops::Range;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use sysinfo::System;

use super::invocation;
use super::worker::AssistantPool;
use crate::games::Limits;
use crate::games::scheduler::SpareCores;
use crate::jobs::runner::Environment;
use crate::language::Language;

/// The memory that a worker needs beyond its script's limit, in MiB: what a single operation may
/// allocate past the limit, the solvers' tables, and the script's cached answers.
const OVERHEAD_MIB: u64 = 192;

pub struct Desktop;

impl Environment for Desktop {
    fn now(&self) -> Duration {
        since_epoch(SystemTime::now())
    }

    fn random(&self, range: Range<u64>) -> u64 {
        rand::random_range(range)
    }

    fn language(&self) -> Language {
        language()
    }

    fn cores(&self, limits: &Limits) -> usize {
        default_jobs(limits)
    }

    fn spare_cores(&self, count: usize) -> Rc<dyn SpareCores> {
        let pool = AssistantPool::new();
        pool.begin_job(count);
        Rc::new(pool)
    }

    fn invocation(&self) -> Option<String> {
        invocation::of_this_program()
    }
}

pub fn since_epoch(time: SystemTime) -> Duration {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

/// The language of a user who gave no `--lang`: `SAKUSEN_LANG`, or else the system's.
pub fn language() -> Language {
    let named = std::env::var("SAKUSEN_LANG").ok().filter(|name| !name.is_empty());
    named.or_else(sys_locale::get_locale).map_or(Language::English, |it| Language::of_locale(&it))
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_with_little_memory_runs_fewer_workers() {
        let jobs = |free_mib| jobs_within(16, free_mib, &Limits::default());
        assert_eq!([100, 900, 4000, 64_000].map(jobs), [1, 2, 8, 16]);
    }
}
