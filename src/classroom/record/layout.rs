//! Where a record's files are, and what can go wrong in reading them.

use std::path::{Path, PathBuf};

use crate::language::messages;

/// The record's folder, inside the output folder.
pub const FOLDER: &str = ".class";

messages! {
    pub(super) enum RecordError in "kept-" {
        Damaged { path: PathBuf, cause: String },
        Newer { path: PathBuf },
        Unfinished { folder: PathBuf },
    }
}

/// Only the last part of the name counts, so that an edited index cannot reach outside the folder.
pub(super) fn pack_path(folder: &Path, name: &Path) -> PathBuf {
    folder.join(FOLDER).join(name.file_name().unwrap_or_default())
}
