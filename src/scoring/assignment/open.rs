//! Opens an assignment by its path, or by a built-in one's name.

use std::path::Path;

use super::{Assignment, RulesTexts, builtin, validate};
use crate::language::{Message, Result, did_you_mean, ensure, messages};
use crate::storage::files::{Files, has_ending};
use crate::storage::versioned;

messages! {
    enum AssignmentFile in "assignment-" {
        NotFound { name: String, near: Message },
        IsAScript { name: String },
    }
}

impl Assignment {
    pub fn open(files: &dyn Files, name: &Path) -> Result<Assignment> {
        Assignment::open_with(files, name, &RulesTexts::new())
    }

    /// `kept` holds saved copies of rules files, which are used if the files no longer exist.
    pub fn open_with(files: &dyn Files, name: &Path, kept: &RulesTexts) -> Result<Assignment> {
        let word = name.to_string_lossy();
        if let Some(builtin) = Assignment::named(files, &word) {
            return Ok(builtin);
        }
        ensure!(!has_ending(name, "rhai"), AssignmentFile::IsAScript { name: word.into_owned() });
        let near = did_you_mean(&word, builtin::NAMES);
        ensure!(files.contains(name), AssignmentFile::NotFound { name: word.into_owned(), near });
        validate::parse_with(files, &versioned::read_text(files, name)?, name, kept)
    }
}
