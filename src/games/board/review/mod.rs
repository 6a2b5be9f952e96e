//! Why games on a board were lost.

mod costliest;
mod game;
mod judge;
mod regret;

pub use costliest::{CostlyMove, MatchReview, SeatReview, review_match};
pub use game::BoardReview;
pub use judge::{Assessment, Choice, Judge, Mistake, NEGLIGIBLE};
