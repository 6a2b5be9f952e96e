//! The time from a save to the new result under `:watch`, in a real terminal.

use std::io::{Read, Write};
use std::time::Instant;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

/// The median, in milliseconds.
pub fn latency(program: &str, command: &str) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("a.rhai");
    let save = |index: i32| {
        std::fs::write(&script, format!("fn myplay(b, w) {{ moves(b, 1)[{index}] }}")).unwrap()
    };
    save(0);
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut repl = CommandBuilder::new(program);
    repl.args(["repl", "a.rhai"]);
    repl.cwd(folder.path());
    repl.env("TERM", "xterm");
    repl.env("SAKUSEN_HISTORY", folder.path().join("history"));
    let mut child = terminal.slave.spawn_command(repl).unwrap();
    drop(terminal.slave);
    let (mut screen, mut keys) =
        (terminal.master.try_clone_reader().unwrap(), terminal.master.take_writer().unwrap());
    let mut wait_for = |text: &str| {
        let (mut seen, mut byte) = (Vec::new(), [0]);
        while !seen.ends_with(text.as_bytes()) {
            screen.read_exact(&mut byte).unwrap();
            seen.extend(byte);
        }
    };
    wait_for("sakusen> ");
    write!(keys, ":watch {command}\r").unwrap();
    wait_for("with best play");
    wait_for("sakusen> ");
    let mut times = [-1, 0, -1, 0, -1, 0, -1].map(|index| {
        let saved = Instant::now();
        save(index);
        wait_for("since the last save");
        1000.0 * saved.elapsed().as_secs_f64()
    });
    child.kill().unwrap();
    child.wait().unwrap();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
