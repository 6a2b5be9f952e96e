//! Jump: the rules and the solver.
//!
//! ```
//! use sakusen::jump::{Colour, Position, Value, Width};
//!
//! assert_eq!(Position::start(Width::Ten, Colour::Black).value(), Value::Win(71));
//! ```

mod board;
mod cell;
mod game;
mod lost;
mod notation;
mod position;
mod rows;
mod solver;
#[cfg(test)]
mod tests;

pub use super::board::{Cell, Colour};
pub(crate) use board::{Board, Obstacle};
pub use cell::Width;
pub(crate) use cell::{Cells, mirrored};
pub(crate) use game::Jump;
pub use notation::PositionError;
pub use position::Position;
pub(crate) use rows::BoardIndex;
pub use solver::{SolvedMove, Value};
