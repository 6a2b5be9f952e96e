//! The program as a student meets it: every test runs the real binary.

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod constants;
mod containment;
mod cores;
mod corners;
mod debugging;
mod files;
mod habits;
mod helpers;
mod matches;
mod mistakes;
mod notes;
mod numeron;
mod odds;
mod play;
mod printing;
#[cfg(unix)]
mod processes;
mod repl;
mod review;
mod runaways;
mod solve;
mod support;
#[cfg(unix)]
mod terminal;
mod usage;
mod workbench;
