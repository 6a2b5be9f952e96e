//! Turns Rhai's errors and illegal return values into messages for a beginner: where the mistake
//! is, what it means and what to write instead.

mod advice;
#[cfg(test)]
mod codes;
mod context;
mod foreign;
mod habit_patterns;
mod habits;
mod indentation;
mod kinds;
mod limit;
mod mends;
mod names;
mod parse_errors;
mod pasted;
mod refusal;
mod returns;
mod runtime;
mod runtime_errors;
mod stray;
mod syntax;
mod values;

pub use advice::{Advice, Finding};
pub use habits::Habit;
pub use kinds::SyntaxError;
pub use limit::limit;
pub use mends::{Mend, mend};
pub use names::{
    missing, not_a_function, not_its_own, unknown_function, unknown_variable, wrong_count,
};
pub use refusal::{CallError, refuse};
pub use returns::{Illegal, code_of, legal_guess, legal_jump_move, legal_move, legal_secret};
pub use runtime::{function_name, runtime};
pub use syntax::syntax;
pub use values::{described, displayed};
