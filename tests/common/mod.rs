//! Runs the real binary in a folder of its own.

#![allow(dead_code, reason = "each test program uses a different part")]

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_sakusen");

/// A file of the project, from its root.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// With the value of `SAKUSEN_LANG` for what is run in it.
pub struct Folder(tempfile::TempDir, &'static str);

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: &mut Command, input: &str) -> Run {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // The program may end before it has read everything.
            scope.spawn(move || pipe.write_all(input.as_bytes()).ok());
            child.wait_with_output().unwrap()
        });
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Run { status: output.status.code().unwrap_or(-1), out, err }
    }

    /// Standard error without the lines of progress, which a busy machine adds to any job.
    pub fn complaints(&self) -> String {
        let is_progress = |line: &&str| line.ends_with(" so far\n") || line.ends_with(" left\n");
        self.err.split_inclusive('\n').filter(|line| !is_progress(line)).collect()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}\n{}{}", self.out, self.err))
    }
}

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap(), "en")
    }

    pub fn japanese() -> Folder {
        Folder(tempfile::tempdir().unwrap(), "ja")
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Folder {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
        self
    }

    /// Copies a file or a whole folder of the project.
    pub fn copy(&self, from: &str, to: &str) -> &Folder {
        match std::fs::read_dir(project(from)) {
            Err(_) => self.write(to, std::fs::read(project(from)).unwrap()),
            Ok(entries) => entries.fold(self, |_, entry| {
                let name = entry.unwrap().file_name().into_string().unwrap();
                self.copy(&format!("{from}/{name}"), &format!("{to}/{name}"))
            }),
        }
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        // `.ci/wine` has some of the tests run the program for Windows.
        let binary = std::env::var_os("SAKUSEN_TEST_BINARY");
        let mut command = self.program(binary.unwrap_or(BINARY.into()));
        command.args(arguments);
        command
    }

    /// Any program, such as a shell that starts the binary, with the tests' environment.
    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).envs(self.environment()).env("NO_COLOR", "1");
        command
    }

    /// Keeps a test from depending on the system's language, or touching the user's history.
    pub fn environment(&self) -> [(&'static str, OsString); 3] {
        [
            ("SAKUSEN_LANG", self.1.into()),
            ("SAKUSEN_HISTORY", self.path(".history").into()),
            ("SAKUSEN_CACHE", self.path(".cache").into()),
        ]
    }

    /// Runs with `input` piped in.
    pub fn feed(&self, arguments: &[&str], input: &str) -> Run {
        Run::of(&mut self.command(arguments), input)
    }

    /// Runs a command line whose arguments hold no spaces.
    pub fn run(&self, line: &str) -> Run {
        self.feed(&line.split_whitespace().collect::<Vec<_>>(), "")
    }

    /// The JSON of a command line that must succeed.
    pub fn json(&self, line: &str) -> Value {
        let run = self.run(&format!("{line} --json"));
        assert_eq!(run.status, 0, "{line}\n{}{}", run.out, run.err);
        run.json()
    }
}
