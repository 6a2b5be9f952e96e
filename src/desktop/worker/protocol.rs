//! What parent and worker say to each other: one JSON value a line. Both are the same version, so
//! none of this is a stored or public format.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::games::Failure;
use crate::guard::{CallId, KilledCall};
use crate::jobs::any_job::AnyJob;

/// The only argument of a worker process.
pub const WORKER_ARGUMENT: &str = "--sakusen-worker";
/// The exit status of a worker whose allocation the system has refused. It cannot report that in a
/// message, since sending one would need memory.
pub const OUT_OF_MEMORY: i32 = 3;
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Serialize, Deserialize)]
pub enum Request {
    Run {
        job: Box<AnyJob>,
        /// The calls that ended earlier workers.
        killed_calls: Vec<KilledCall>,
        /// Whether to announce each call, to find one that crashes before it can be reported.
        tracing: bool,
        /// How many assistant processes the worker may start.
        assistants: usize,
    },
    /// Stops the running call, and keeps the worker.
    Interrupt,
}

/// From a worker to its parent.
#[derive(Serialize, Deserialize)]
pub enum Signal {
    /// The worker's first message, with its version.
    Hello(String),
    Progress(f64),
    /// The call that is now running, if any. Sent only while tracing.
    Running(Option<CallId>),
    /// The worker's last message before it ends itself, naming the call that exceeded a limit.
    Killed(KilledCall),
    Done {
        output: Result<Box<RawValue>, Failure>,
        /// The worker holds so much memory that it should be replaced.
        is_bloated: bool,
    },
    /// A bug in Sakusen, or a worker that could not set itself up.
    Failed(String),
}
