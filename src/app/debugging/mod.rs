//! Looking inside a script's calls: `trace`, `profile`, and the steps of a debugger.

mod choice;
mod edits;
mod places;
mod profile;
mod stepping;
mod trace;
mod turn;

pub use choice::{CallChoice, ChosenCall, LastCall};
pub use places::CallPlace;
pub use profile::ProfileRequest;
pub use stepping::Bookmark;
pub use trace::TraceRequest;
