//! The teacher's tools, from a class's submissions to its grades and gradebooks. Desktop only.

pub mod appeals;
pub mod commands;
pub mod copies;
mod counting;
pub mod doubt;
pub mod gradebook;
pub mod graded;
pub mod gradescope;
pub mod handout;
pub mod intake;
pub mod marking;
mod number;
pub mod output;
pub mod overrides;
pub mod pages;
mod progress;
pub mod record;
pub mod reference;
pub mod results_file;
pub mod roster;
pub mod run;
mod settle;
mod spreadsheet;
pub mod store;
pub mod students;
pub mod submission;
pub mod tournament;
