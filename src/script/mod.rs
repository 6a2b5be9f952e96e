//! The only code that knows Rhai: loading, helpers, limits and explanations.
//!
//! [`Script`] and [`Session`] compile and run users' code, so only a worker process uses them.
//! Everything else here is plain data, safe anywhere.

mod answer_table;
mod board_player;
mod builtins;
mod bulk;
mod cases;
mod constants;
mod diagnostics;
mod evaluator;
pub mod flow;
mod frames;
mod game_memory_account;
mod helpers;
mod host;
pub mod lexer;
mod lint;
mod loaded;
mod maths;
mod meter;
mod numeron_player;
mod printed;
mod remembered;
mod rules;
mod session;
pub mod settings;
mod side_engine;
mod sizes;
mod source;
mod syntax_tree;
pub mod tracing;

pub use cases::CaseRunner;
pub use diagnostics::{Mend, mend};
pub use evaluator::EvaluatorChoice;
pub use helpers::catalogue::{
    DEFINITIONS_FILE, ENTRY_HELP, EntryHelp, HELPERS, Helper, Topic, definitions,
};
pub use helpers::numeron::FIELDS as HISTORY_FIELDS;
pub use helpers::rhai_words::{BUILT_IN_HELP, KEYWORD_HELP, RhaiWord};
pub use loaded::Script;
pub use rules::RulesScript;
pub use session::{Evaluation, Session};
pub use source::{Source, games_mentioned};
