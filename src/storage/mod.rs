//! Files, the text in them, and their fingerprints.

pub mod cache;
pub mod digest;
pub mod encoding;
pub mod files;
pub mod memory;
pub mod versioned;
