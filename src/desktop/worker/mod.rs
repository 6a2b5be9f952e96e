//! The child process in which scripts are compiled and run, a whole job at a time.
//!
//! When a call kills the worker, the parent learns which call it was and gives the job to a new
//! worker, with a list of such calls. Jobs are deterministic, so the new worker reaches the same
//! call. It runs that call only as far as is safe, treats it as a fault, and goes on.

mod assistants;
mod child;
mod parent;
mod pool;
mod process;
mod protocol;

pub(super) use assistants::AssistantPool;
pub use child::serve_if_worker;
pub use parent::Worker;
pub use pool::ProcessPool;
pub use process::Launcher;
