//! What parent and worker say to each other: one JSON value a line. Both are the same version, so
//! none of this is a stored or public format.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::jobs::AnyJob;
use crate::arena::Refusal;
use crate::guard::{Death, Note};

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
    },
    /// Stops the running call, and keeps the worker.
    Interrupt,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    /// The first, with the worker's version.
    Hello(String),
    Progress(f64),
    Guard(Note),
    Done {
        output: Result<Box<RawValue>, Refusal>,
        /// The worker holds so much memory that it should be replaced.
        bloated: bool,
    },
    /// A fault of ours.
    Failed(String),
}
