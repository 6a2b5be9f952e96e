//! Views of result data. A view is a [`Document`], which becomes terminal text, Markdown or HTML.

mod adjustments;
pub mod check;
pub mod class;
pub mod compare;
pub mod copies;
mod diagram;
mod document;
pub mod explain;
pub mod feedback;
pub mod games;
pub mod guide;
pub mod html;
pub mod jump;
mod markdown;
pub mod matches;
mod names;
mod narration;
pub mod numeron;
mod printout;
pub mod score;
mod table;
pub mod terminal;
mod terminal_table;
pub mod tournament;
pub mod tune;

pub use document::{Bars, Block, Document, Tone};
pub use names::player_name;
pub(crate) use table::cells;
pub use table::{Table, table_cell};
