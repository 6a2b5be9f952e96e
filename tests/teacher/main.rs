//! What a teacher does with a class, end to end through the real binary.

#[path = "../common/mod.rs"]
mod common;

mod adding;
mod calibration;
mod class_page;
mod class_zip;
mod classes;
mod committing;
mod copies;
mod downloads;
mod failures;
mod gradescope;
mod keeping;
mod machine;
mod marks;
mod methods;
mod pages;
mod reruns;
mod results;
mod rosters;
mod secrets;
mod similarity;
mod steps;
mod support;
mod tournaments;
