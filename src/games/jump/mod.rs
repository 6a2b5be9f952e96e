//! Jump: the rules and the solver.
//!
//! ```
//! use sakusen::jump::{Colour, Position, Value, Width};
//!
//! assert_eq!(Position::start(Width::Ten, Colour::Black).value(), Value::Win(71));
//! ```

pub(crate) mod analysis;
mod board;
pub(crate) mod bout;
mod cell;
mod chances;
pub(crate) mod disagreement;
mod forecast;
pub(crate) mod imitation;
mod line;
mod lost;
pub(crate) mod matches;
mod notation;
mod opponent;
mod player;
mod position;
mod record;
pub(crate) mod refute;
pub(crate) mod review;
mod rows;
mod seat;
mod solver;
pub(crate) mod subtask;
#[cfg(test)]
mod tests;
pub(crate) mod trial;
mod walk;

pub(crate) use board::Board;
pub(crate) use cell::Cells;
pub use cell::{Cell, Colour, Width};
pub(crate) use chances::Chances;
pub(crate) use line::{Line, Ply};
pub use notation::PositionError;
pub(crate) use opponent::JumpOpponent;
pub(crate) use player::{JumpPlayer, JumpScript, brief_context, context};
pub use position::Position;
pub(crate) use record::{JumpPlay, JumpRecord};
pub(crate) use seat::Seat;
pub use solver::{SolvedMove, Value};
