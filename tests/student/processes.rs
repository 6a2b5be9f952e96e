//! No worker outlives its parent.

use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use crate::common::{BINARY, Folder};

#[test]
fn a_busy_worker_ends_when_its_parent_is_killed() {
    let folder = Folder::new();
    // The worker holds a named pipe open, so the pipe ends when the worker does.
    assert!(Command::new("mkfifo").arg(folder.path("alive")).status().unwrap().success());
    folder.write("worker", format!("#!/bin/sh\necho $$ > id\nexec '{BINARY}' \"$@\" 9> alive\n"));
    std::fs::set_permissions(folder.path("worker"), PermissionsExt::from_mode(0o755)).unwrap();
    folder.write("s.rhai", "loop {}");
    let limits = "top_level_operations = 1_000_000_000_000\ntop_level_seconds = 120";
    folder.write("long.toml", crate::support::short_assignment(limits));

    let mut command = folder.command(&["check", "s.rhai", "--assignment", "long.toml"]);
    command.env("SAKUSEN_WORKER", folder.path("worker")).stdout(Stdio::null());
    let mut parent = command.spawn().unwrap();
    let (sender, events) = mpsc::channel();
    let alive = folder.path("alive");
    std::thread::spawn(move || {
        let mut pipe = std::fs::File::open(alive).unwrap();
        sender.send("started").ok();
        pipe.read_to_end(&mut Vec::new()).unwrap();
        sender.send("ended").ok();
    });
    let patience = Duration::from_secs(60);
    let started = events.recv_timeout(patience);
    let deadline = Instant::now() + patience;
    while started.is_ok() && !has_worked(folder.read("id").trim()) && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(50));
    }
    let was_running = events.try_recv().is_err();
    parent.kill().unwrap();
    parent.wait().unwrap();
    assert_eq!((started, was_running), (Ok("started"), true));
    assert_eq!(events.recv_timeout(patience), Ok("ended"));
}

/// Whether the process has used CPU time, and so is inside the script and not waiting for a job.
fn has_worked(id: &str) -> bool {
    let Ok(status) = std::fs::read_to_string(format!("/proc/{id}/stat")) else {
        // Without `/proc`, the parent is killed as soon as the worker has started.
        return true;
    };
    let user_ticks = status.rsplit(')').next().unwrap().split_whitespace().nth(11).unwrap();
    user_ticks.parse::<u64>().unwrap() > 20
}
