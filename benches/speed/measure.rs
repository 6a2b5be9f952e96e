//! Measures a command's time and memory, including its start-up and its child processes.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub const MEASURE: &str = "--measure";

#[derive(Clone, Copy)]
pub struct Cost {
    pub cpu: f64,
    pub clock: f64,
    /// The peak resident memory of the largest single process, in MiB.
    pub peak_mib: f64,
}

/// Measures one run of a command. The system reports only the total usage of all a process's
/// children, so each command is run under a new parent process of its own.
pub fn cost(command: &[&str]) -> Cost {
    measure(command, |parent| parent.stdin(Stdio::null()))
}

pub fn cost_with_input(command: &[&str], input: &Path) -> Cost {
    measure(command, |parent| parent.stdin(File::open(input).unwrap()))
}

/// Like `cost`, but the command caches solved games in `folder` instead of the user's cache.
pub fn cost_with_cache(command: &[&str], folder: &Path) -> Cost {
    measure(command, |parent| parent.stdin(Stdio::null()).env("SAKUSEN_CACHE", folder))
}

fn measure(command: &[&str], set_up: impl FnOnce(&mut Command) -> &mut Command) -> Cost {
    let mut parent = Command::new(this_program());
    parent.arg(MEASURE).args(command).stderr(Stdio::inherit());
    let output = set_up(&mut parent).output().unwrap();
    assert!(output.status.success(), "{command:?} failed");
    let [cpu, clock, peak_mib] = serde_json::from_slice(&output.stdout).unwrap();
    Cost { cpu, clock, peak_mib }
}

pub fn median_cost(command: &[&str]) -> Cost {
    median(|| cost(command))
}

/// The run with the median CPU time out of three, for a command too short to time reliably once.
pub fn median(run: impl Fn() -> Cost) -> Cost {
    let mut costs = [(); 3].map(|()| run());
    costs.sort_by(|a, b| a.cpu.total_cmp(&b.cpu));
    costs[1]
}

pub fn this_program() -> String {
    std::env::current_exe().unwrap().display().to_string()
}

pub fn be_the_parent(command: &[String]) {
    let started = Instant::now();
    assert!(
        Command::new(&command[0])
            .args(&command[1..])
            .stdout(Stdio::null())
            .status()
            .unwrap()
            .success()
    );
    let clock = started.elapsed().as_secs_f64();
    let (cpu, peak_mib) = children().unwrap_or((clock, 0.0));
    println!("{:?}", [cpu, clock, peak_mib]);
}

#[cfg(unix)]
fn children() -> Option<(f64, f64)> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    let per_mib = if cfg!(target_os = "macos") { 1 << 20 } else { 1 << 10 };
    let cpu = (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6;
    Some((cpu, usage.max_rss() as f64 / f64::from(per_mib)))
}

/// Child usage is read only on Unix. Elsewhere the caller uses the elapsed time as the CPU time.
#[cfg(not(unix))]
fn children() -> Option<(f64, f64)> {
    None
}
