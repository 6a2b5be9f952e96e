//! Turns what Rhai or the rules object to into what a beginner needs: the place, the meaning and
//! what to write.

mod foreign;
mod habits;
mod limit;
mod names;
mod returns;
mod runtime;
mod syntax;
mod values;

pub use limit::limit;
pub use names::{missing, unknown_function};
pub use returns::{Illegal, code_of, legal_guess, legal_move, legal_secret};
pub use runtime::runtime;
pub use syntax::syntax;
pub use values::{described, displayed};

pub const FLOOR_DIVISION: (&str, &str) =
    ("`//` starts a comment; it does not divide", "`/` on two integers already gives an integer");

/// What is wrong, and what to do about it.
pub type Finding = (String, String);
