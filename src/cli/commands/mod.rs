//! One module a command: from its arguments, through a job, to a view and to JSON.

pub mod check;
pub mod compare;
pub mod grade;
pub mod gradescope;
mod json;
pub mod matches;
pub mod refute;
pub mod replay;
pub mod review;
pub mod setup;
pub mod solve;
pub mod sweep;
pub mod tournament;
