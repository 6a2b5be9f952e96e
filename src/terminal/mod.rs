//! What the command line and the REPL share: the commands' syntax, the console, progress, and the
//! dialogues.

pub mod arguments;
mod code_page;
#[cfg(not(target_family = "wasm"))]
mod completions;
pub mod console;
mod conversation;
pub mod debug;
mod execute;
mod play;
#[cfg(not(target_family = "wasm"))]
pub mod progress;
mod quiz;
mod replay;
mod solve;
#[cfg(not(target_family = "wasm"))]
pub mod stdio;
pub mod width;
pub mod wildcards;
pub mod workbench;

pub use console::explain;
pub use execute::execute;
