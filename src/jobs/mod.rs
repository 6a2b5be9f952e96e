//! The lists of games: each file hands one kind of job or data to the game that it belongs to.
//!
//! Here scripts meet the games. A new game adds a line or a variant to each of these files.

pub mod analysis;
pub mod calls;
pub mod check;
pub mod disagreement;
pub mod explain;
pub mod imitation;
pub mod job;
pub mod matches;
mod player_spec;
pub mod probe;
pub mod record;
pub mod review;
pub mod reviews;
pub mod runner;
mod script_cache;
pub mod subtask;
pub mod trial;
pub mod turns;

pub use player_spec::{PlayerSpec, scheduler_for};
pub use script_cache::ScriptCache;
