//! Whether a script moves as a reference does.
//!
//! The result is the share of choices that agree, over the reference's games against `random`.
//! Those games reach every position that the reference can meet. A walk and a sample both measure
//! that one share, so a script gains nothing by being sampled.

mod difference;
mod games;
mod measure;
mod walk;

pub use games::ModelGame;
pub use measure::BoardImitation;
