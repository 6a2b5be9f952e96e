//! What the REPL does with an entry: its commands, its help, and Rhai with variables that last.
//! A terminal and the page each supply the [`Console`](crate::terminal::console::Console).

mod boards;
mod commands;
pub mod completion;
mod continuation;
pub mod entries;
mod evaluation;
pub mod help;
mod history;
mod state;
mod watch;
mod watch_command;
pub mod words;

pub use state::{NextStep, ReplState};
