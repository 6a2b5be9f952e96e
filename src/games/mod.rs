//! What all two-player games share: sides, chance, limits, faults, results, and the rules for when
//! to stop playing. The shared modules know nothing of Rhai or of any one game's rules.

pub mod board;
pub mod chance;
pub mod example_games;
mod failure;
mod family;
mod fault;
mod fault_state;
pub mod imitation;
pub mod jump;
mod limits;
pub mod matches;
mod memory;
pub mod numeron;
mod player;
mod printout;
mod progress;
pub mod record;
mod results;
pub mod rules;
pub mod sampling;
pub mod scheduler;
mod script_call;
pub mod series;
mod side;
pub mod statistics;
pub mod trial;
mod variables;
mod verdict;
mod warning;

pub use failure::Failure;
pub use family::GameFamily;
pub use fault::{CallContext, Fault, Frame};
pub use fault_state::{CostliestFunction, FaultState, StackEntry, StateFrame};
pub use limits::{Allowance, Conditions, GameLimits, Limits};
pub use memory::GameMemory;
pub use player::{Player, Remembered, Scripted, Usage};
pub use printout::{PrintedCall, Printout, PrintoutNote};
pub use progress::{Progress, part, stretch};
pub use results::{EarlyStop, Ending, FaultShare, Method, Outcome, Results, Tally};
pub use script_call::{Asked, CallInput, ScriptCall};
pub use side::{Order, Side};
pub use variables::{Picture, ShownValue, Variable, variables_json};
pub use verdict::Verdict;
pub use warning::Warning;
