//! What parent and worker say to each other: one JSON value a line. Both are the same version, so
//! none of this is a stored or public format.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::games::Failure;
use crate::guard::{Death, GuardNote};
use crate::jobs::job::AnyJob;

/// The only argument of a worker process.
pub const WORKER_ARGUMENT: &str = "--sakusen-worker";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Serialize, Deserialize)]
pub enum Request {
    Run {
        job: Box<AnyJob>,
        /// The calls that took earlier workers down.
        deaths: Vec<Death>,
        /// Whether to announce each call, to find one that crashes without a word.
        tracing: bool,
        /// How many workers of its own it may start.
        assistants: usize,
    },
    /// Stops the running call, and keeps the worker.
    Interrupt,
}

#[derive(Serialize, Deserialize)]
pub enum Signal {
    /// The first, with the worker's version.
    Hello(String),
    Progress(f64),
    Guard(GuardNote),
    Done {
        output: Result<Box<RawValue>, Failure>,
        /// The worker holds so much memory that it should be replaced.
        bloated: bool,
    },
    /// A fault of ours.
    Failed(String),
}
