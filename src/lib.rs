//! A sandbox for Jump and Numeron strategies written in Rhai.
//!
//! A [`Sandbox`] runs scripts in a child process, where none can harm the caller. [`jump`] and
//! [`numeron`] hold the games' solvers, and need no such process.
//!
//! ```
//! use sakusen::jump::{Colour, Position, Value, Width};
//!
//! assert_eq!(Position::start(Width::Nine, Colour::Black).value(), Value::Loss(56));
//! assert_eq!(sakusen::numeron::Tree::optimal().total(), 26274);
//! ```
//!
//! `examples/run_script.rs` is a whole program that measures a script.

#![warn(missing_docs)]

mod api;
mod app;
mod classroom;
mod cli;
mod desktop;
mod games;
mod guard;
mod jobs;
mod language;
mod repl;
mod report;
mod scoring;
mod script;
mod storage;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
mod web;

use std::ffi::OsString;

use app::Status;
use terminal::arguments::{CommandArgs, CommandLine, ReplArgs, parse};

pub use api::{Game, Games, JobError, Odds, Player, Sandbox};
pub use desktop::worker::serve_if_worker;
pub use games::{Fault, Verdict, jump, numeron};
pub use guard::Allocator;

/// The `sakusen` program. The caller must be able to serve as a worker, or to find one.
#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    // Windows' shells leave wildcards to the program.
    let expand = |word| if cfg!(windows) { desktop::wildcards::expand(word) } else { vec![word] };
    let status = run(std::env::args_os().skip(1).flat_map(expand).collect());
    if status != Status::Done && cli::desktop::started_us() {
        cli::desktop::wait_for_reader(desktop::language());
    }
    (status as u8).into()
}

fn run(words: Vec<OsString>) -> Status {
    let new_app = |given_language| app::App { given_language, ..desktop::app() };
    if let Some(scripts) = cli::desktop::scripts_among(&words) {
        return match cli::desktop::started_us() {
            true => cli::serve_desktop(&new_app(None), &scripts, workbench()),
            false => {
                repl::run(new_app(None), &ReplArgs { scripts, ..ReplArgs::default() }, workbench())
            }
        };
    }
    match parse(words, None) {
        Err(unparsed) => cli::show(&unparsed),
        Ok(CommandLine { command, output }) => {
            let app = new_app(output.lang);
            match command.unwrap_or(CommandArgs::Repl(ReplArgs::default())) {
                CommandArgs::Repl(args) => repl::run(app, &args, workbench()),
                CommandArgs::Web(args) => cli::serve(&app, &args, output, workbench()),
                command => cli::run(app, &command, output),
            }
        }
    }
}

/// Lets the command line and the REPL open the workbench, which neither may import.
fn workbench() -> terminal::workbench::Opener {
    let mut host = web::WebHost::default();
    Box::new(move |app, args| host.open(app, args))
}
