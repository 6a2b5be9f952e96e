//! A run commits in one step. `strace` fails each write, sync and rename in turn, or kills the run there.
#![cfg(target_os = "linux")]

use std::collections::BTreeMap;
use std::path::Path;

use crate::common::{BINARY, Folder, Run};
use crate::support::*;

const CALLS: [&str; 5] =
    ["write", "fsync", "rename,renameat,renameat2", "unlink,unlinkat", "mkdir,mkdirat"];
const FAILURES: [&str; 2] = ["error=ENOSPC", "signal=KILL"];

type Files = BTreeMap<String, Vec<u8>>;

fn files_in(folder: &Path, prefix: &str) -> Files {
    let mut files = Files::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        match entry.path().is_dir() {
            true => files.append(&mut files_in(&entry.path(), &format!("{name}/"))),
            false => _ = files.insert(name, std::fs::read(entry.path()).unwrap()),
        }
    }
    files
}

/// All that a teacher sees, and the record.
fn outcome(folder: &Folder) -> Files {
    let mut files = files_in(&folder.path("grades"), "");
    let is_scaffolding = |name: &str| {
        [".state", ".staged", "UNFINISHED", ".sakusen-draft"].iter().any(|it| name.starts_with(it))
    };
    files.retain(|name, _| !is_scaffolding(name));
    files
}

/// A download's number may be another, after a run that had already happened was run again.
fn without_record(mut files: Files) -> Files {
    files.retain(|name, _| !name.starts_with(".class"));
    files
}

/// `line` is run on a graded class, with one call failed each time. It must then have changed nothing,
/// or be bound to change everything; and running it again must give what an undisturbed run gives.
fn assert_survives_each_failure(line: &str) {
    let first =
        class(&quick("seed = 1"), &[("a_101_9001_jump", LOWEST), ("b_102_9002_jump", HIGHEST)]);
    first.write("late/a_101_9003_jump.rhai", HIGHEST).write("late/a_101_9004_report.pdf", "%PDF");
    first.write("grades/marks.csv", "student,add\n102,-1\n");
    grade(&first);
    let start = files_in(&first.path(""), "");
    let before = outcome(&first);
    succeed(&first, line);
    let after = without_record(outcome(&first));
    // With the saved work, no run needs a worker, whose pipes would be written to as well.
    let saved = files_in(&first.path("grades/.state"), "grades/.state/");

    let mut failed = 0;
    for (calls, failure) in CALLS.iter().flat_map(|calls| FAILURES.map(|it| (calls, it))) {
        for count in 1.. {
            let folder = Folder::new();
            saved.iter().chain(&start).for_each(|(name, bytes)| _ = folder.write(name, bytes));
            let inject = format!("inject={calls}:{failure}:when={count}");
            let mut command = folder.program("strace");
            command.args([
                "-f",
                "-o",
                "trace",
                "-e",
                &format!("trace={calls}"),
                "-e",
                &inject,
                BINARY,
            ]);
            let run = Run::of(command.args(line.split(' ')), "");
            let trace = folder.read("trace");
            if !trace.contains("INJECTED") && !trace.contains("killed by SIGKILL") {
                assert_eq!(run.status, 0, "{}", run.err);
                break;
            }
            failed += 1;
            let is_committed = folder.path("grades/.staged/plan.json").exists()
                || folder.read("grades/results.json").into_bytes() == after["results.json"];
            assert!(
                is_committed || outcome(&folder) == before,
                "{inject} changed the folder\n{trace}"
            );
            succeed(&folder, line);
            let resumed = without_record(outcome(&folder));
            assert_eq!(Vec::from_iter(resumed.keys()), Vec::from_iter(after.keys()), "{inject}");
            assert!(resumed == after, "{inject} was not resumed\n{trace}");
            succeed(&folder, "grade --add");
            assert!(without_record(outcome(&folder)) == after, "{inject} damaged the record");
        }
    }
    assert!(failed > 50, "only {failed} calls were failed");
}

#[test]
#[ignore = "needs strace, and is slow"]
fn an_addition_survives_each_failure() {
    assert_survives_each_failure("grade late --add --appeal 102 --jobs 1");
}

#[test]
#[ignore = "needs strace, and is slow"]
fn setting_a_class_aside_survives_each_failure() {
    assert_survives_each_failure("grade late --assignment a.toml --no-shipped --jobs 1");
}
