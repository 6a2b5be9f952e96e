//! The only code that knows Rhai: loading, helpers, limits and explanations.
//!
//! [`Script`] and [`Session`] compile and run users' code, so only a worker process uses them.
//! Everything else here is plain data, safe anywhere.

mod builtins;
mod constants;
mod explain;
mod fault;
mod frames;
mod helpers;
mod host;
pub mod lexer;
mod limits;
mod lint;
mod loaded;
mod meter;
mod printed;
mod session;
mod shortcut;
mod source;
mod syntax_tree;

pub use fault::{Fault, Place, Question, Verdict};
pub use helpers::catalogue::{HELPERS, Helper, definitions};
pub use limits::{Limits, Rules};
pub use lint::Warning;
pub use loaded::{Guess, Script};
pub use printed::DROPPED_NOTE_END;
pub use session::{Evaluation, Session};
pub use source::{Source, entry, games_mentioned};
