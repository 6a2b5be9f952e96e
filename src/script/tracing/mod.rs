//! Looks inside a call by making it again, in Rhai's interpreter, with a probe at every statement.
//!
//! Calls are pure, so any step can be reached again, and nothing is kept for every step. Only a
//! host that was loaded for this has probes: scripts that simply play pay nothing for them.

mod debugger;
mod expression;
mod fault_state;
mod instrument;
mod listing;
mod probes;
mod profiler;
mod recorder;
mod replayer;
mod search;
#[cfg(test)]
mod tests;
mod values;
mod views;

pub use debugger::Debugger;
pub use fault_state::FaultStates;
pub use listing::{ListedStep, Listing};
pub(super) use probes::Probes;
pub use profiler::{Profile, ProfiledScript};
pub use replayer::{CallEnding, Choice, Subject};
pub(super) use values::{ValueReader, literal};
pub use views::{Breakpoint, CallView, Direction, Halt, Motion, StepView, Tried};
