//! Finding, starting and ending a worker process.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

use super::protocol::{OUT_OF_MEMORY, Request, Signal, WORKER_ARGUMENT};
use crate::games::Failure;
use crate::jobs::runner::WorkerError;

/// Whether this program has called `serve_if_worker`, and so can be its own worker.
pub(super) static CAN_SERVE: AtomicBool = AtomicBool::new(false);

/// The program that is started as a worker.
#[derive(Clone, Debug)]
pub struct Launcher(PathBuf);

impl Launcher {
    pub fn at(program: PathBuf) -> Launcher {
        Launcher(program)
    }

    /// The program named by `SAKUSEN_WORKER`; this one, if it can serve; a `sakusen` beside it or
    /// one folder up, which is where Cargo's tests and examples find it; or the one on the `PATH`.
    pub fn find() -> Launcher {
        let name = PathBuf::from(format!("sakusen{}", std::env::consts::EXE_SUFFIX));
        let this = std::env::current_exe().ok();
        let nearby = || {
            let folders = this.as_ref()?.ancestors().skip(1).take(2);
            folders.map(|folder| folder.join(&name)).find(|path| path.is_file())
        };
        let named = std::env::var_os("SAKUSEN_WORKER").map(PathBuf::from);
        let found = named
            .or_else(|| this.clone().filter(|_| CAN_SERVE.load(Ordering::Relaxed)))
            .or_else(nearby);
        Launcher(found.unwrap_or(name))
    }

    pub(super) fn start(&self) -> Result<Process, Failure> {
        let mut command = Command::new(&self.0);
        command
            .arg(WORKER_ARGUMENT)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        shield_from_ctrl_c(&mut command);
        let mut child = command.spawn().map_err(|error| {
            WorkerError::CannotStart { program: self.0.clone(), cause: error.into() }.failure()
        })?;
        let (input, output) = (child.stdin.take(), child.stdout.take());
        let (input, output) = input.zip(output).expect("both are piped");
        let (sender, messages) = mpsc::channel();
        std::thread::spawn(move || {
            let lines = BufReader::new(output).lines().map_while(Result::ok);
            lines
                .map_while(|line| serde_json::from_str(&line).ok())
                .try_for_each(|it| sender.send(it))
                .ok();
        });
        Ok(Process { child, input, messages })
    }
}

/// Starts the worker in its own process group. A terminal sends Ctrl-C to a whole group, and only
/// the parent should decide what gets stopped.
fn shield_from_ctrl_c(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
    }
}

/// A running worker, which is killed when this is dropped.
pub(super) struct Process {
    child: Child,
    input: ChildStdin,
    /// The messages from the worker. The channel closes when the worker has ended.
    pub messages: Receiver<Signal>,
}

impl Process {
    /// Sends a request. Errors are ignored: if the worker has died, `messages` will close.
    pub fn send(&mut self, request: &Request) {
        let mut line = serde_json::to_vec(request).expect("a request has a JSON form");
        line.push(b'\n');
        self.input.write_all(&line).ok();
    }

    pub fn into_exit(mut self) -> Exit {
        self.child.kill().ok();
        let status = match self.child.wait() {
            Ok(status) => status,
            Err(error) => return Exit::Outside(error.to_string()),
        };
        // Rust's runtime reports a stack overflow before it aborts. A `kill` leaves no report.
        let has_report =
            self.child.stderr.take().is_some_and(|mut it| it.read_exact(&mut [0]).is_ok());
        match status.code() {
            Some(OUT_OF_MEMORY) => Exit::OutOfMemory,
            _ if is_a_crash(status, has_report) => Exit::Crash(status.to_string()),
            _ => Exit::Outside(status.to_string()),
        }
    }
}

/// How a worker ended without warning. The text is the system's description of its exit status.
pub(super) enum Exit {
    /// The job overflowed its stack.
    Crash(String),
    OutOfMemory,
    /// Someone or something else ended it.
    Outside(String),
}

#[cfg(unix)]
fn is_a_crash(status: ExitStatus, has_report: bool) -> bool {
    const SIGABRT: i32 = 6;
    has_report && std::os::unix::process::ExitStatusExt::signal(&status) == Some(SIGABRT)
}

#[cfg(not(unix))]
fn is_a_crash(status: ExitStatus, _: bool) -> bool {
    const STATUS_STACK_OVERFLOW: u32 = 0xc000_00fd;
    status.code() == Some(STATUS_STACK_OVERFLOW.cast_signed())
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
