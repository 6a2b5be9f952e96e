//! Views of result data. A view is a [`Document`], which becomes terminal text, Markdown or HTML.

pub mod board;
pub mod check;
pub mod compare;
pub mod debugging;
mod diagram;
mod document;
pub mod explain;
pub mod games;
pub mod html;
mod markdown;
pub mod matches;
mod names;
mod narration;
pub mod numeron;
mod printout;
pub mod rules;
pub mod score;
mod table;
pub mod task;
pub mod terminal;
mod terminal_table;
pub mod tune;

pub use document::{Bars, Block, Document, MarkedScript, Tone};
pub use names::player_name;
pub(crate) use table::cells;
pub use table::{Table, table_cell};
