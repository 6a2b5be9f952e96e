//! Views of games on a board.

pub mod exercise;
mod game;
mod position;
pub mod refute;
pub mod review;

pub(super) use game::told;
pub use position::{move_values, solved};
