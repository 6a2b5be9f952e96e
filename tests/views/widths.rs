//! What every command shows in a terminal fits it.

use std::io::{Read, Write};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use unicode_width::UnicodeWidthStr;

use crate::common::{BINARY, Folder};
use crate::prose::pattern;
use crate::{assert_none, tour};

/// What a terminal gets, when the input comes through a pipe and so is not echoed.
fn shown_in(columns: u16, folder: &Folder, line: &str, input: &str) -> String {
    let size = PtySize { rows: 50, cols: columns, ..PtySize::default() };
    let pair = native_pty_system().openpty(size).unwrap();
    std::fs::File::create(folder.path("typed")).unwrap().write_all(input.as_bytes()).unwrap();
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", &format!("exec \"$0\" {line} < typed"), BINARY]);
    command.cwd(folder.path(""));
    folder.environment().into_iter().for_each(|(name, value)| command.env(name, value));
    command.env("TERM", "xterm");
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut bytes = Vec::new();
    // Linux ends the reading with an error, once the program has gone.
    pair.master.try_clone_reader().unwrap().read_to_end(&mut bytes).ok();
    child.wait().unwrap();
    anstream::adapter::strip_str(&String::from_utf8(bytes).unwrap()).to_string()
}

fn assert_fits(folder: &Folder, columns: u16) {
    // A command stays whole so that it can be copied. The terminal breaks a prompt, and the
    // debugger's lines of code and calls.
    let is_exempt = pattern(r"sakusen>? |^  :match |: \w*$|^(?:\d+ +| >? +)\d+ \| |^ +\w+\(\w+ = ");
    tour::furnish(folder);
    assert_none(tour::lines().into_iter().flat_map(|(line, input)| {
        let shown = shown_in(columns, folder, &line, input);
        assert!(!shown.trim().is_empty(), "{line}");
        let rows = shown.split(['\r', '\n']).map(str::trim_end);
        let wide = rows.filter(|row| row.width() > columns.into() && !is_exempt.is_match(row));
        Vec::from_iter(wide.map(|row| format!("{line}: {row}")))
    }));
}

#[test]
fn japanese_fits_80_columns() {
    assert_fits(&Folder::japanese(), 80);
}

#[test]
fn japanese_fits_50_columns() {
    assert_fits(&Folder::japanese(), 50);
}

#[test]
fn english_fits_60_columns() {
    assert_fits(&Folder::new(), 60);
}

#[test]
fn what_goes_to_a_pipe_is_not_broken() {
    let help = Folder::new().feed(&[], ":help").out;
    assert!(help.lines().any(|line| line.width() > 100), "{help}");
}
