//! The documents that a teacher's commands write.

mod adjustments;
pub mod class;
pub mod copies;
pub mod feedback;
pub mod guide;
mod points;
pub mod tournament;

pub use points::points;
