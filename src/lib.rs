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
//! `examples/run_script.rs` is a whole program that measures a script, and `examples/solve_rules.rs`
//! one that solves a game from a [`Rules`] file.

#![warn(missing_docs)]
// The page has no use for what only teachers' commands or the desktop call.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

// The core. These modules depend on neither host (`desktop` or `browser`).
mod app;
mod games;
mod guard;
mod jobs;
mod language;
mod report;
mod scoring;
mod script;
mod storage;
#[cfg(test)]
mod testing;
mod text;

// What the fronts of both hosts share.
mod prompt;
mod terminal;
mod workbench;

#[cfg(target_family = "wasm")]
#[warn(dead_code, unused_imports)]
mod browser;

#[cfg(not(target_family = "wasm"))]
mod api;
#[cfg(not(target_family = "wasm"))]
mod classroom;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod program;
#[cfg(not(target_family = "wasm"))]
mod repl;
#[cfg(not(target_family = "wasm"))]
mod web;

pub use games::board::Colour;
pub use games::{Fault, Verdict, jump, numeron};
pub use guard::Allocator;
#[cfg(not(target_family = "wasm"))]
pub use {
    api::{Game, Games, JobError, Odds, Player, Rules, Sandbox, Solution, Value, ValuedMove},
    desktop::worker::serve_if_worker,
    program::main,
};
