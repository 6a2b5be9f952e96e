//! Limits on the size of zips.
//!
//! Sizes are checked against the headers before anything is unpacked. That is safe because an
//! entry that outgrows its header is refused as damaged.

pub const MIB: u64 = 1 << 20;
pub const GIB: u64 = 1 << 30;

/// Entries in one of the teacher's zips.
pub const CLASS_ENTRIES: usize = 100_000;
/// The most bytes unpacked in one run. Documents have a separate allowance of the same size.
pub const CLASS_BYTES: u64 = 4 * GIB;
/// A document of this size or more is listed, but not kept.
pub const DOCUMENT_BYTES: u64 = 64 * MIB;
/// The size of an LMS's own list of the hand-ins. Gradescope's holds every test's output.
pub const METADATA_BYTES: u64 = 256 * MIB;

/// Entries in all of one student's zips.
pub const STUDENT_ENTRIES: usize = 5_000;
/// The unpacked size of all of one student's zips.
pub const STUDENT_BYTES: u64 = 256 * MIB;
pub const STUDENT_ZIPS: usize = 20;

/// Zips within zips; the teacher's and a student's own are counted apart.
pub const ZIP_NESTING: usize = 3;
/// Folders within folders. It bounds every recursion over a tree.
pub const FOLDER_NESTING: usize = 32;
/// A zip's table of contents, which is held in memory before its entries can be counted.
pub const INDEX_BYTES: u64 = 32 * MIB;
