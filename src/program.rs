//! The `sakusen` program: its arguments decide whether to run one command, the REPL or the
//! workbench.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, Mutex};

use anyhow::Context;

use crate::app::{App, Status};
use crate::cli::{self, explorer};
use crate::language::{Message, messages};
use crate::storage::locked;
use crate::terminal::arguments::{CommandArgs, CommandLine, OutputArgs, ReplArgs, parse};
use crate::terminal::console::{Console, explain};
use crate::terminal::stdio::Terminal;
use crate::terminal::wildcards;
use crate::terminal::workbench::Opener;
use crate::{desktop, repl, web};

messages! {
    enum StartError in "desktop-" { CannotStart }
}

/// Runs the `sakusen` program. The calling program must have called `serve_if_worker`, or else a
/// `sakusen` executable must be available to start as the worker.
#[doc(hidden)]
pub fn main() -> ExitCode {
    // Windows' shells leave wildcards to the program.
    let expand = |word| if cfg!(windows) { wildcards::expand(word) } else { vec![word] };
    let status = run(std::env::args_os().skip(1).flat_map(expand).collect());
    let status = status.unwrap_or_else(|error| show(&error));
    if status != Status::Done && explorer::started_us() {
        explorer::wait_for_reader(desktop::language());
    }
    (status as u8).into()
}

/// Runs the front that the arguments ask for. Each front shows its own commands' failures, so an
/// error from this function means that no front could start.
fn run(words: Vec<OsString>) -> anyhow::Result<Status> {
    if let Some(scripts) = explorer::scripts_among(&words) {
        return open_scripts(scripts);
    }
    let CommandLine { command, output } = match parse(words, desktop::language()) {
        Ok(parsed) => parsed,
        Err(unparsed) => return Ok(cli::show(&unparsed)),
    };
    let app = App { given_language: output.lang, ..desktop::app() };
    Ok(match command.unwrap_or(CommandArgs::Repl(ReplArgs::default())) {
        CommandArgs::Repl(args) => repl::run(app, &args, workbench()),
        CommandArgs::Web(args) => cli::serve(&app, &args, output, workbench()),
        command => cli::run(app, &command, output),
    })
}

/// Handles arguments that are only script paths, or no arguments at all. Opens the workbench if
/// Windows' Explorer started the program, and the REPL otherwise.
fn open_scripts(scripts: Vec<PathBuf>) -> anyhow::Result<Status> {
    if !explorer::started_us() {
        let args = ReplArgs { scripts, ..ReplArgs::default() };
        return Ok(repl::run(desktop::app(), &args, workbench()));
    }
    let context = || Message::from(StartError::CannotStart).text(desktop::language());
    let args = explorer::enter(&scripts).with_context(context)?;
    Ok(cli::serve(&desktop::app(), &args, OutputArgs::default(), workbench()))
}

/// Shows each context and then the cause, a line each, in the user's language.
fn show(error: &anyhow::Error) -> Status {
    let lines = error.chain().map(|cause| match cause.downcast_ref::<Message>() {
        Some(message) => message.clone(),
        None => Message::verbatim(cause.to_string()),
    });
    Terminal::default().write_error(&explain(&Message::lines(lines).into(), desktop::language()));
    Status::Failed
}

/// A callback with which the command line and the REPL open the workbench, since neither of them
/// may import the `web` module.
fn workbench() -> Opener {
    let host = Mutex::new(web::WebHost::default());
    Arc::new(move |app, args| locked(&host).open(app, args))
}
