//! Finds the scripts that an assignment names.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use toml::Spanned;

use super::one_spelling;
use crate::games::{Fault, Limits};
use crate::language::messages;
use crate::scoring::shipped;
use crate::script::Source;
use crate::storage::files::Files;
use crate::storage::versioned::{TomlError, wrong};

/// What a teacher's script is called wherever a student might read it. It is a part of
/// tests' names, so it is never translated.
pub const TEACHERS_SCRIPT: &str = "the teacher's script";
/// The prefix by which an assignment names a script that comes with Sakusen.
pub const SHIPPED: &str = "shipped:";

messages! {
    enum PathError in "assignment-" { EscapeInPath }
}

/// The texts of rules files, each by the name that a test's `game` gives it.
pub type RulesTexts = BTreeMap<String, String>;

pub struct ScriptFinder<'a> {
    pub files: &'a dyn Files,
    assignment: &'a Path,
    /// The assignment's own `[scripts]`.
    embedded: &'a BTreeMap<String, String>,
    /// Copies of rules files, which stand in for files that are gone.
    pub kept_rules: &'a RulesTexts,
    /// The files that have been read.
    pub paths: RefCell<Vec<PathBuf>>,
    /// The names of the missing rules files for which a copy in `kept_rules` was used.
    pub gone_rules: RefCell<BTreeSet<String>>,
}

impl<'a> ScriptFinder<'a> {
    pub fn new(
        files: &'a dyn Files,
        assignment: &'a Path,
        embedded: &'a BTreeMap<String, String>,
        kept_rules: &'a RulesTexts,
    ) -> Self {
        ScriptFinder {
            files,
            assignment,
            embedded,
            kept_rules,
            paths: RefCell::default(),
            gone_rules: RefCell::default(),
        }
    }

    /// `None` if there is no such script.
    pub fn find(
        &self,
        name: &Spanned<String>,
        limits: &Limits,
    ) -> Result<Option<Result<Source, Fault>>, TomlError> {
        let word = name.get_ref();
        let inner = self.embedded.get(word).map(String::as_str);
        let shipped = |name| shipped::starter_named(name).or(self.files.shipped_script(name));
        if let Some(text) = inner.or_else(|| shipped(word.strip_prefix(SHIPPED)?)) {
            return Ok(Some(Source::decode(&file_name(word), text.as_bytes(), limits)));
        }
        let path = self.path_of(word);
        if !self.files.contains(&path) {
            return if word.contains(char::is_control) {
                wrong(name, PathError::EscapeInPath)
            } else {
                Ok(None)
            };
        }
        let source = Source::read(self.files, &path, limits);
        self.paths.borrow_mut().push(path);
        Ok(Some(source))
    }

    /// The path of a file that the assignment names. `name` is relative to the assignment's folder,
    /// and may use either kind of slash.
    pub fn path_of(&self, name: &str) -> PathBuf {
        let path = |name: &str| self.assignment.with_file_name(name.replace('\\', "/"));
        Some(path(name))
            .filter(|path| self.files.contains(path))
            .unwrap_or_else(|| path(&one_spelling(name)))
    }
}

/// A script's name as written in an assignment, without its folder or `shipped:` prefix.
pub fn file_name(name: &str) -> String {
    one_spelling(name.rsplit(['/', '\\', ':']).next().unwrap_or(name))
}
