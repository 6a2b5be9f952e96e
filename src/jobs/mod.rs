//! What a worker can be asked to do, each job as plain data with a function that does it, and the
//! traits by which a host runs them.
//!
//! This module connects scripts to the games. A job that works for both board games and Numeron
//! chooses between them in one `match`, and [`board_games`] chooses among the board games.

pub mod any_job;
pub mod board_games;
pub mod calls;
pub mod check;
pub mod debugging;
pub mod disagreement;
pub mod explain;
mod fault_states;
pub mod imitation;
pub mod matches;
mod player_spec;
pub mod positions;
pub mod probe;
pub mod record;
pub mod reviews;
pub mod runner;
mod script_cache;
pub mod scripts;
pub mod secrets;
mod subtask;
pub mod survey;
pub mod trial;
pub mod turns;
pub mod worker_state;

pub use player_spec::PlayerSpec;
pub use script_cache::ScriptCache;
pub use worker_state::WorkerState;
