//! Scripts and assertions that several topics share.

use serde_json::Value;

use crate::common::{Folder, project};

pub const START: &str = "111000222/111000222";

pub const LOWEST: &str = "fn myplay(board, width) { moves(board, 1)[0] }\n";
pub const HIGHEST: &str = "fn myplay(board, width) { moves(board, 1)[-1] }\n";
pub const ANY_MOVE: &str =
    "fn myplay(board, width) { let all = moves(board, 1); all[rand(all.len())] }\n";
pub const FIRST_FIT: &str =
    "fn make_guess(history) { let left = candidates(history); left.get(0) ?? -1 }\n";

/// Makes Rhai panic: after a `let` that is a whole arm, it looks for `n` in the wrong place.
pub const CRASH: &str = "call(|n| { switch 0 { 1 => let unused = 1 } n }, 1);";

/// White brings it about with one of its two first replies to `LOWEST`.
pub const TRAP: &str = "110100222/111002022";

/// `LOWEST`, except for an illegal move in `TRAP`.
pub fn trapped() -> String {
    myplay(&format!("if width == 9 && board == parse_board({TRAP:?}) {{ return 0; }}"))
}

/// `LOWEST`, after `statements`, which start on line 2.
pub fn myplay(statements: &str) -> String {
    format!("fn myplay(board, width) {{\n    {statements}\n    moves(board, 1)[0]\n}}\n")
}

/// A folder with `low.rhai`, `high.rhai`, `any.rhai` and `fit.rhai`.
pub fn desk() -> Folder {
    let folder = Folder::new();
    folder.write("low.rhai", LOWEST).write("high.rhai", HIGHEST);
    folder.write("any.rhai", ANY_MOVE).write("fit.rhai", FIRST_FIT);
    folder
}

/// An assignment of one short, sampled test of Jump.
pub fn short_assignment(limits: &str) -> String {
    format!(
        "format = 1\ntitle = 'Short'\nseed = 1\nmethod = 'sampled'\n\
         [limits]\njump_games = 20\njump_min_games = 10\n{limits}\n\
         [[test]]\ngame = 'jump'\nopponent = 'greedy'\nwidth = 9\nseat = 'first'\n\
         points = 10\nnone = 0.0\nfull = 1.0\n"
    )
}

/// The JSON of `check`, whose exit status must agree with its verdict.
pub fn check_with(source: impl AsRef<[u8]>, options: &str) -> Value {
    let run = Folder::new().write("s.rhai", source).run(&format!("check s.rhai --json {options}"));
    let report = run.json();
    assert_eq!(run.status, i32::from(report["verdict"] != "ok"), "{report:#}");
    report
}

pub fn check(source: impl AsRef<[u8]>) -> Value {
    check_with(source, "")
}

#[track_caller]
pub fn assert_plays(source: &str) {
    let report = check(source);
    assert_eq!(report["verdict"], "ok", "{source}\n{}", text(&report["message"]));
}

/// The message without the quoted source, so that a word in the script cannot pass for advice.
pub fn explanation(report: &Value) -> String {
    let is_quoted = |line: &str| {
        line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).starts_with('|')
    };
    text(&report["message"]).lines().filter(|line| !is_quoted(line)).collect::<Vec<_>>().join("\n")
}

/// The rows of a table in `tests/data`, without its comments and heading.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let content = std::fs::read_to_string(project(&format!("tests/data/{name}"))).unwrap();
    let rows = content.lines().filter(|line| !line.starts_with('#')).skip(1);
    rows.map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

/// The name, without its ending, and the source of each script in a folder of the project.
pub fn scripts_in(folder: &str) -> Vec<(String, String)> {
    let paths = std::fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut scripts: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "rhai"))
        .map(|path| {
            let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
            (name, std::fs::read_to_string(path).unwrap())
        })
        .collect();
    scripts.sort();
    scripts
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("not a string: {value}"))
}

#[track_caller]
pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("not a number: {value}"))
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("not an array: {value}"))
}

/// Equal to nine places.
#[track_caller]
pub fn assert_close(value: &Value, expected: f64) {
    assert!((number(value) - expected).abs() < 1e-9, "{value} is not {expected}");
}

/// The parts must come in this order.
#[track_caller]
pub fn assert_shows(output: &str, parts: &[&str]) {
    let mut rest = output;
    for part in parts {
        let found = rest.split_once(part);
        rest = found.unwrap_or_else(|| panic!("no {part:?} at its place in:\n{output}")).1;
    }
}

/// Reports every row of a table that went wrong, not just the first.
#[track_caller]
pub fn assert_none(failures: impl IntoIterator<Item = String>) {
    let failures: Vec<String> = failures.into_iter().collect();
    assert!(failures.is_empty(), "{} failed:\n\n{}", failures.len(), failures.join("\n\n"));
}
