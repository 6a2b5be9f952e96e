//! Rules files: a teacher's game, loaded apart from every strategy.

mod header;
mod look_ahead;
mod returns;
mod script;

pub use header::Header;
pub use look_ahead::{LookAhead, helpers_for};
pub use script::RulesScript;
