//! The zip for a class, as a student who types no command meets it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::common::{Folder, Run};
use crate::support::*;
use crate::{rig, windows_path};

const HOME: &str = "デスクトップ/第 3 回 課題 表";

fn unpacked_class_zip() -> Folder {
    let folder = Folder::japanese();
    let program = rig("sakusen.exe").display().to_string();
    let run = folder.run(&format!("export jump-steps --out class.zip --program {program}"));
    assert_eq!(run.status, 0, "{}", run.err);
    let zip = std::fs::File::open(folder.path("class.zip")).unwrap();
    zip::ZipArchive::new(zip).unwrap().extract(folder.path(HOME)).unwrap();
    folder
}

/// Starts the unpacked program from another folder, with these files dropped on it.
fn from_explorer(folder: &Folder, dropped: &[&str]) -> Command {
    let quoted = |name| format!("\"{}\"", windows_path(folder.path(HOME).join(name)));
    let words: Vec<String> = ["sakusen.exe"].iter().chain(dropped).map(quoted).collect();
    let mut command = folder.program(rig("wine"));
    command.arg(rig("explorer.exe")).env("COMMAND", words.join(" "));
    command.env("WINEDLLOVERRIDES", "explorer.exe=n,b;winebrowser.exe=");
    command
}

/// The stand-in takes its child with it.
struct Started(Child);

impl Drop for Started {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Waits until the workbench that it starts has loaded this script.
fn assert_serves(command: &mut Command, script: &str) {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut started = Started(command.spawn().unwrap());
    let address = BufReader::new(started.0.stdout.as_mut().unwrap()).lines().next();
    let address = address.unwrap().unwrap();
    let (host, root) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();
    let news = |_| {
        std::thread::sleep(Duration::from_millis(100));
        let (mut stream, mut news) = (TcpStream::connect(host).unwrap(), String::new());
        write!(stream, "GET /{root}news?after= HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        stream.read_to_string(&mut news).unwrap();
        news
    };
    assert!((0..600).map(news).any(|it| it.contains(&format!(r#""{script}","games":["board"]"#))));
}

#[test]
fn the_class_zip_scores_a_step_with_nothing_installed() {
    let folder = unpacked_class_zip();
    folder.write(&format!("{HOME}/step2.rhai"), LOWEST);
    let mut command = folder.program(rig("wine"));
    command.current_dir(folder.path(HOME));
    command.args(["sakusen.exe", "score", "step2.rhai", "--assignment", "assignment.toml"]);
    let report = Run::of(command.arg("--json"), "").json();
    assert!(number(&report["scripts"][0]["score"]) > 0.0, "{report:#}");
}

#[test]
fn a_double_click_and_a_dropped_script_open_the_workbench() {
    assert_serves(&mut from_explorer(&unpacked_class_zip(), &[]), "step1.rhai");
    let folder = unpacked_class_zip();
    folder.write(&format!("{HOME}/私の 作戦.rhai"), LOWEST);
    assert_serves(&mut from_explorer(&folder, &["私の 作戦.rhai"]), "私の 作戦.rhai");
}

#[test]
fn an_error_waits_to_be_read() {
    let folder = unpacked_class_zip();
    folder.write(&format!("{HOME}/assignment.toml"), "format = 99");
    let run = Run::of(&mut from_explorer(&folder, &[]), "\n");
    assert_eq!(run.status, 2);
    assert_shows(&(run.err + &run.out), &["assignment.toml", "Enter"]);
}
