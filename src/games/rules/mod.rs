//! A board game whose rules a teacher has written: played by asking those rules move by move, or
//! expanded once into a table of numbered positions.
//!
//! A rules file is written only from player 1's point of view, so it is always given the board as
//! the side to move sees it.

mod baselines;
mod broken;
mod estimate;
pub mod expansion;
mod solved;
mod source;
mod stored;
mod table;
mod unsolved;
mod values;

pub use baselines::Baseline;
pub use solved::{SolvedRules, TooLarge};
pub use source::{KnownMoves, MoveList, Rules, RulesFunction};
pub use stored::{read_table, table_digest, write_table};
pub use table::Table;
pub use unsolved::UnsolvedRules;
