//! Numeron: the rules, the exact search and the built-in opponents.

mod code;
mod history;
mod opponent;
mod search;
mod tree;

pub(crate) use code::digits_of;
pub use code::{Answer, Code, CodeError, Turn};
pub(crate) use history::{Sieve, candidates, classes, parse_history, written_history};
pub(crate) use opponent::{Guesser, Opponent, minimax_guess};
pub use search::{Goal, Search};
pub use tree::Tree;

/// A secret that is not hit in this many guesses is unsolved.
pub(crate) const MAX_GUESSES: usize = 50;
