//! Tests of games that teachers define in rules files, up to grading a class. They run the real
//! binary.

#[path = "../common/mod.rs"]
mod common;
#[allow(dead_code, reason = "the tests of built-in games use the rest")]
#[path = "../teacher/support.rs"]
mod support;

mod broken;
mod evaluators;
mod fixtures;
mod grading;
mod handing_out;
mod measures;
mod searches;
mod shipped_games;
mod starting;
mod survey;
