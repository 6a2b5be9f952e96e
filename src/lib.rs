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

mod arena;
mod chance;
mod cli;
mod digest;
mod encoding;
mod files;
mod game;
mod grade;
mod guard;
pub mod jump;
pub mod numeron;
mod repl;
mod report;
mod sandbox;
mod script;
#[cfg(test)]
mod testing;
mod text;
mod versioned;
mod worker;

pub use cli::main;
pub use game::Game;
pub use guard::Allocator;
pub use sandbox::{Games, Odds, Player, Sandbox};
pub use script::{Fault, Verdict};
pub use worker::{JobError, serve_if_worker};
