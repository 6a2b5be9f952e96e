//! Numeron: the rules and the exact search.
//!
//! ```
//! assert_eq!(sakusen::numeron::Tree::optimal().total(), 26274);
//! ```

mod answer;
pub(crate) mod branch;
mod code;
mod contradictions;
pub(crate) mod disagreement;
mod duel;
mod guessing;
mod history;
pub(crate) mod imitation;
pub(crate) mod matches;
mod opponent;
mod player;
mod record;
pub(crate) mod rehearsal;
pub(crate) mod review;
mod run_subtask;
mod search;
pub(crate) mod subtask;
pub(crate) mod sweep;
mod tree;
pub(crate) mod trial;
pub(crate) mod variety;
pub(crate) mod worth;

pub use answer::{Answer, Turn};
pub(crate) use code::digits_of;
pub use code::{Code, CodeError};
pub(crate) use history::{CandidateCache, candidates, classes, parse_history, written_history};
pub(crate) use opponent::{Guesser, NumeronOpponent, minimax_guess};
pub(crate) use player::{
    Guess, NumeronPlayer, NumeronScript, brief_guess_context, guess_context, secret_context,
};
pub(crate) use record::{NO_OPPONENT, NumeronPlay, NumeronRecord};
pub use search::{Goal, Search};
pub use tree::Tree;

/// A secret that is not guessed within this many guesses counts as unsolved.
pub(crate) const MAX_GUESSES: usize = 50;
