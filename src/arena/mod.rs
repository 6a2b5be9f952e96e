//! Games between players: players in, plain result data out. Nothing here prints or reads files.

pub mod check;
mod contradictions;
pub mod disagreement;
mod duel;
mod hunt;
mod jump_bout;
mod jump_walk;
pub mod matches;
mod player;
pub mod rating;
pub mod record;
pub mod refute;
mod results;
pub mod review;
mod sampling;
pub mod stats;
pub mod sweep;
pub mod trial;

pub use jump_bout::{Order, Seat};
pub use player::{Entrant, JumpPlayer, NumeronPlayer, Player, Refusal, Roster, Side};
pub use results::{EarlyStop, FaultShare, Method, Outcome, Results};

/// Hears how far a job has got, from 0 to 1.
pub type Progress<'a> = &'a dyn Fn(f64);

/// The progress of one of `parts` equal parts of a job.
fn part(progress: Progress, index: usize, parts: usize) -> impl Fn(f64) {
    move |share| progress((index as f64 + share) / parts as f64)
}
