//! `check` on a file of an exercise.

use crate::common::Folder;
use crate::support::*;

const ONLY_NINE: &str = "fn myplay(board, width) { for i in 0..18 { if player1_movable(board, i) && width == 9 { return i; } } }";

#[test]
fn only_the_widths_of_the_files_tests_are_played() {
    let folder = Folder::new();
    folder.run("init --assignment jump-steps");
    folder.write("step1.rhai", ONLY_NINE).write("other.rhai", ONLY_NINE);
    for command in ["check step1.rhai --assignment jump-steps", "check step1.rhai"] {
        assert_eq!(folder.json(command)["rehearsals"][0]["widths"], serde_json::json!([9]));
    }
    assert_eq!(folder.run("check other.rhai").status, 1);
}

#[test]
fn a_file_of_helpers_needs_no_function_of_a_game() {
    let folder = Folder::new();
    let test = "file = 'q1'\ngame = 'numeron'\nmeasure = 'calls'\npoints = 1\n\
                cases = [{ call = 'twice(2)', expect = '4' }]";
    folder.write("assignment.toml", format!("format = 1\n[[test]]\n{test}\n"));
    for (source, code) in [
        ("fn twice(x) { 2 * x }", None),
        ("fn double(x) { 2 * x }", Some("name-no-own-function")),
        ("fn twice(x) { x / 0 }", Some("runtime-division-by-zero")),
    ] {
        let run = folder.write("q1.rhai", source).run("check q1.rhai --json");
        assert_eq!(
            (run.json()["code"].as_str(), run.status),
            (code, i32::from(code.is_some())),
            "{}",
            run.out
        );
    }
    assert_shows(
        &folder.write("q1.rhai", "fn twice(x) { 0 }").run("check q1.rhai").out,
        &["ok", "score", "assignment.toml"],
    );
}
