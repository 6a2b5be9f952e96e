//! Reading and writing files, decoding their text, and computing digests.

pub mod cache;
pub mod digest;
pub mod encoding;
pub mod files;
pub mod memory;
pub mod versioned;
