//! A teacher's commands, each as a typed request and a typed answer.

pub mod autograde;
mod class_files;
mod class_record;
mod class_zip;
pub mod export;
pub mod grade;
pub mod gradescope;
pub mod tournament;
