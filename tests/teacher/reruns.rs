//! Resuming, regrading only what changed, and failures of the machine.

use crate::common::Folder;
use crate::support::*;

/// Without a worker nothing can be played, so any score that appears was saved earlier.
fn grade_without_a_worker(folder: &Folder) -> String {
    let mut command = command(folder, GRADE);
    let output = command.env("SAKUSEN_WORKER", folder.path("no-such-program")).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn verdicts(folder: &Folder) -> Vec<String> {
    column(&csv_rows(folder, "grades/grades.csv"), "verdict")
}

/// A run that has graded `a`, and that `b` holds up.
fn stuck_run() -> (Folder, Running) {
    let limits = format!("{NO_OPERATION_LIMIT}limits.jump_seconds = 60");
    let folder = class(&quick(&limits), &[("a", RANDOM), ("b", ENDLESS)]);
    let line = format!("{GRADE} --jobs 1");
    let running = Running::until(&folder, &line, || {
        folder.path("grades/.staged/files/feedback/a.html").exists()
    });
    (folder, running)
}

fn assert_resumes(folder: &Folder) {
    assert!(folder.path("grades/UNFINISHED.txt").exists());
    folder.write("class/b.rhai", HIGHEST);
    assert_has(&succeed(folder, GRADE), "1 submission unchanged");
    assert!(!folder.path("grades/UNFINISHED.txt").exists());
    succeed(folder, &format!("{GRADE} --out afresh"));
    assert_eq!(folder.read("grades/results.json"), folder.read("afresh/results.json"));
}

#[test]
fn a_killed_run_resumes() {
    let (folder, running) = stuck_run();
    drop(running);
    assert_resumes(&folder);
}

#[cfg(unix)]
#[test]
fn ctrl_c_says_how_to_resume() {
    let (folder, mut running) = stuck_run();
    let signal = format!("kill -INT {}", running.0.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    let error = std::io::read_to_string(running.0.stderr.take().unwrap()).unwrap();
    assert_has(&error, "the same command");
    assert_eq!(running.0.wait().unwrap().code(), Some(2));
    assert_resumes(&folder);
}

#[test]
fn two_runs_cannot_share_a_folder() {
    let (folder, _running) = stuck_run();
    assert_has(&refusal(&folder, GRADE), "another run");
}

#[test]
fn twins_in_a_first_run_are_not_called_unchanged() {
    let folder = class(&quick(""), &[("a/jump", HIGHEST), ("b/jump", HIGHEST)]);
    assert!(!succeed(&folder, &format!("{GRADE} --jobs 1")).contains("unchanged"));
    assert_has(&succeed(&folder, GRADE), "2 submissions unchanged");
}

#[test]
fn only_a_changed_script_is_graded_again() {
    let folder = class(&quick(""), &[("a", HIGHEST), ("b", LOWEST)]);
    grade(&folder);
    folder.write("class/b.rhai", RANDOM).write("a.toml", quick("# A comment changes nothing."));
    grade_without_a_worker(&folder);
    assert_eq!(verdicts(&folder), ["ok", "grader_error"]);
}

#[test]
fn any_change_to_the_assignment_discards_the_old_marks() {
    let text = |keys: &str| quick(keys) + &jump_test("teacher.rhai");
    let folder = class(&text(""), &[("a", HIGHEST)]);
    folder.write("teacher.rhai", LOWEST);
    grade(&folder);
    assert_has(&succeed(&folder, GRADE), "unchanged");
    for (file, changed) in [
        ("teacher.rhai", RANDOM.to_owned()),
        ("a.toml", text("seed = 2")),
        ("a.toml", text("limits.call_depth = 50")),
        ("a.toml", text("withheld = ['landing']")),
        ("a.toml", text("") + "full = 0.9"),
    ] {
        folder.write(file, &changed);
        assert!(!succeed(&folder, GRADE).contains("unchanged"), "{changed}");
    }
}

#[test]
fn a_shipped_script_that_the_grader_fails_has_no_score_and_is_tried_again() {
    let folder = class(&quick("").replace("= 40", "= 1"), &[("a", HIGHEST)]);
    grade(&folder);
    let line = "grade class --assignment a.toml";
    let mut failing = command(&folder, line);
    let output = failing.env("SAKUSEN_WORKER", folder.path("no-such-program")).output().unwrap();
    assert!(output.status.success());
    assert!(list(&results(&folder)["shipped_scripts"]).iter().all(|it| it["score"].is_null()));
    assert!(list(&folder.json(line)["shipped_scripts"]).iter().all(|it| it["score"].is_f64()));
}

#[test]
fn a_grader_error_is_written_down_is_no_zero_and_is_tried_again() {
    let folder = class(&quick(""), &[("a_101_9001_jump", HIGHEST)]);
    assert_has(&grade_without_a_worker(&folder), "The next run tries again");
    let failed = results(&folder);
    assert_eq!(student(&failed, "a")["verdict"], "grader_error");
    assert!(student(&failed, "a")["score"].is_null());
    assert_eq!(column(&csv_rows(&folder, "grades/grades.csv"), "score"), [""]);
    assert!(!folder.read("grades/canvas.csv").contains("101"));
    assert_has(&page(&folder, "a_101"), "not your fault");

    assert_eq!(score(&grade(&folder), "a"), HIGHEST_SCORE);
}

#[test]
fn an_output_folder_that_cannot_be_made_is_named() {
    // Permissions would not stop root, but a file in the way stops everyone.
    let folder = class(&quick(""), &[("a", HIGHEST)]);
    folder.write("taken", "a file");
    assert_has(&refusal(&folder, &format!("{GRADE} --out taken/grades")), "taken");
    assert_eq!(folder.read("taken"), "a file");
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_a_clear_error_and_damages_nothing() {
    let folder = class(&quick(""), &[("a", HIGHEST)]);
    grade(&folder);
    let written = || {
        ["results.json", "grades.csv", "index.html", "feedback/a.html"]
            .map(|name| folder.read(&format!("grades/{name}")))
    };
    let before = written();
    folder.write("class/a.rhai", LOWEST);
    // A limit on the size of files fails a write halfway, as a full disk does.
    let output = folder
        .program("sh")
        .args(["-c", &format!("trap '' XFSZ; ulimit -f 2; exec \"$0\" {GRADE}")])
        .arg(crate::common::BINARY)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_has(&String::from_utf8_lossy(&output.stderr), "cannot write grades");
    assert_eq!(written(), before);
    assert!(folder.path("grades/UNFINISHED.txt").exists());
    assert_eq!(score(&grade(&folder), "a"), LOWEST_SCORE);
}

#[test]
fn a_time_limit_stands_once_it_is_met_in_two_runs() {
    let limits = format!("{NO_OPERATION_LIMIT}limits.jump_seconds = 1");
    let folder =
        class(&quick(&limits), &[("a_101_9001_jump", ENDLESS), ("b_102_9002_jump", ENDLESS)]);
    let uploaded = || column(&csv_rows(&folder, "grades/canvas.csv"), "ID")[1..].to_vec();
    assert_eq!(student(&grade(&folder), "b")["retry"], true);
    assert!(uploaded().is_empty() && !folder.path("grades/canvas-feedback.zip").exists());
    assert_eq!(student(&grade(&folder), "b")["retry"], false);
    assert_eq!(uploaded(), ["101", "102"]);
    assert_has(&succeed(&folder, GRADE), "2 submissions unchanged");
}
