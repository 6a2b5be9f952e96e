//! Why games of Jump were lost.

mod assessment;
mod costliest;
mod game;
mod toll;

pub use assessment::Assessment;
pub use costliest::{CostlyMove, MatchReview, SeatReview, review_match};
pub use game::{Choice, Judge, JumpReview, Mistake};
