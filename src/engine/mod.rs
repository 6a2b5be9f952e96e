//! The child process in which scripts are compiled and run, a whole job at a time.
//!
//! When a call takes the worker down, the parent learns which call it was and gives the job to a
//! new worker, along with that knowledge. Jobs are deterministic, so the new worker comes to the
//! same call, treats it as a fault without running it, and goes on.

pub mod assistants;
mod child;
mod lanes;
mod parent;
pub mod pool;
mod process;
mod protocol;

pub use child::serve_if_worker;
pub use lanes::{OnResult, one_by_one};
pub use parent::{Interrupt, Worker};
pub use process::Launcher;
