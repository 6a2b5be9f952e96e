//! Files, the text in them, and their fingerprints.

pub mod digest;
pub mod encoding;
pub mod files;
pub mod lock;
pub mod replacing;
pub mod spreadsheet;
pub mod versioned;
pub mod watcher;
pub mod wildcards;
