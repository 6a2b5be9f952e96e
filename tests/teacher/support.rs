//! Short assignments, small scripts, and ways to read what a run wrote.

use std::io::{Cursor, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::common::Folder;

pub const LOWEST: &str = "fn myplay(board, width) { moves(board, 1)[0] }";
pub const HIGHEST: &str = "fn myplay(board, width) { moves(board, 1)[-1] }";
pub const RANDOM: &str = "fn myplay(board, width) { let m = moves(board, 1); m[rand(m.len())] }";
pub const ENDLESS: &str = "fn myplay(board, width) {\n    loop { }\n}";
pub const BROKEN: &str = "fn myplay(board, width) {\n    let x = (1;\n}";
pub const FIRST_THAT_FITS: &str =
    "fn make_guess(history) { let c = candidates(history); if c.is_empty() { -1 } else { c[0] } }";

/// Limits under which only the clock stops `ENDLESS`.
pub const NO_OPERATION_LIMIT: &str = "limits.jump_operations = 1_000_000_000_000\n";

pub const GRADE: &str = "grade class --assignment a.toml --no-shipped";

/// A test of Jump worth 10 points. More keys may be appended.
pub fn jump_test(opponent: &str) -> String {
    format!(
        "\n[[test]]\ngame = 'jump'\nopponent = '{opponent}'\nwidth = 9\nseat = 'first'\npoints = 10\n"
    )
}

/// One test against `greedy`, after some top-level keys. Unless they give a seed, it is 1.
pub fn assignment(keys: &str) -> String {
    let seed = if keys.contains("seed") { "" } else { "seed = 1" };
    format!("format = 1\ntitle = 'Week 3'\n{seed}\n{keys}\n{}", jump_test("greedy"))
}

/// Forty sampled games, which take no time.
pub fn quick(keys: &str) -> String {
    assignment(&format!("method = 'sampled'\nlimits.jump_games = 40\n{keys}"))
}

/// What `HIGHEST` and `LOWEST` score under `quick`.
pub const HIGHEST_SCORE: f64 = 9.75;
#[cfg(unix)]
pub const LOWEST_SCORE: f64 = 0.0;

/// A folder with `a.toml`, and a script for each student in `class`.
pub fn class(assignment: &str, scripts: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    folder.write("a.toml", assignment);
    for (student, script) in scripts {
        folder.write(&format!("class/{student}.rhai"), script);
    }
    folder
}

/// The output of a command line that must succeed.
pub fn succeed(folder: &Folder, line: &str) -> String {
    let run = folder.run(line);
    assert_eq!(run.status, 0, "{line}\n{}{}", run.out, run.err);
    run.out
}

/// The error of a command line that must be refused.
pub fn refusal(folder: &Folder, line: &str) -> String {
    let run = folder.run(line);
    assert_eq!(run.status, 2, "{line}\n{}{}", run.out, run.err);
    run.err
}

pub fn command(folder: &Folder, line: &str) -> Command {
    folder.command(&line.split_whitespace().collect::<Vec<_>>())
}

pub fn read_json(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap()
}

pub fn results(folder: &Folder) -> Value {
    read_json(folder, "grades/results.json")
}

pub fn grade(folder: &Folder) -> Value {
    succeed(folder, GRADE);
    results(folder)
}

pub fn student<'a>(results: &'a Value, name: &str) -> &'a Value {
    let found = list(&results["submissions"]).iter().find(|it| it["student"] == name);
    found.unwrap_or_else(|| panic!("no {name} in {results:#}"))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("not an array: {value}"))
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("not a number: {value}"))
}

pub fn score(results: &Value, name: &str) -> f64 {
    number(&student(results, name)["score"])
}

pub fn page(folder: &Folder, student: &str) -> String {
    folder.read(&format!("grades/feedback/{student}.html"))
}

/// The header too. Rows of unequal length fail the test.
pub fn csv_rows(folder: &Folder, name: &str) -> Vec<Vec<String>> {
    let text = folder.read(name);
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

pub fn column(rows: &[Vec<String>], name: &str) -> Vec<String> {
    let at = rows[0].iter().position(|it| it == name).unwrap_or_else(|| panic!("no column {name}"));
    rows[1..].iter().map(|row| row[at].clone()).collect()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}

/// A zip whose names are these very bytes, without the UTF-8 flag.
pub fn zip_of<Name: AsRef<[u8]>, Bytes: AsRef<[u8]>>(entries: &[(Name, Bytes)]) -> Vec<u8> {
    // The writer takes only text, so each name goes in as ASCII of its length and is patched.
    let stand_in = |index: usize, name: &Name| format!("{index:~<0$}", name.as_ref().len());
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (index, (name, bytes)) in entries.iter().enumerate() {
        zip.start_file(stand_in(index, name), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    let mut bytes = zip.finish().unwrap().into_inner();
    for (index, (name, _)) in entries.iter().enumerate() {
        let old = stand_in(index, name);
        while let Some(at) = bytes.windows(old.len()).position(|it| it == old.as_bytes()) {
            bytes[at..at + old.len()].copy_from_slice(name.as_ref());
        }
    }
    bytes
}

/// A run in the background, which is killed when this is dropped.
pub struct Running(pub Child);

impl Running {
    pub fn until(folder: &Folder, line: &str, condition: impl Fn() -> bool) -> Running {
        let child = command(folder, line).stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
        let mut running = Running(child.unwrap());
        let deadline = Instant::now() + Duration::from_secs(120);
        while !condition() {
            assert_eq!(running.0.try_wait().unwrap(), None, "`{line}` ended too soon");
            assert!(Instant::now() < deadline, "`{line}` never got there");
            std::thread::sleep(Duration::from_millis(5));
        }
        running
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
