//! Jump: the rules, the solver and the built-in opponents.

mod board;
mod cell;
mod chances;
mod opponent;
mod position;
mod rows;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use board::Board;
pub use board::PositionError;
pub(crate) use cell::Cells;
pub use cell::{Cell, Colour, Width};
pub(crate) use chances::Chances;
pub(crate) use opponent::Opponent;
pub use position::Position;
pub use solver::{SolvedMove, Value};
