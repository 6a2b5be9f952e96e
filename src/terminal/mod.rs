//! What the command line and the REPL share: the commands' syntax, the console, progress, and the
//! dialogues.

pub mod arguments;
mod code_page;
mod completions;
pub mod console;
mod conversation;
pub mod debug;
mod execute;
mod play;
pub mod progress;
mod quiz;
mod replay;
mod solve;
mod width;
pub mod workbench;

pub use console::explain;
pub use execute::execute;
