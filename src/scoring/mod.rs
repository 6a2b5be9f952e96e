//! Assignments, tests and points: what `score`, `tune`, `compare` and `grade` share.

pub mod assignment;
pub mod calibration;
pub mod compare;
pub mod score;
pub mod scorecard;
pub mod shipped;
pub mod slot;
pub mod steps;
pub mod teachers_scripts;
pub mod test_runner;
pub mod tuning;
