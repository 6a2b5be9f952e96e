//! A student's work beside their scripts: saved versions and their scores, pins, the report's
//! draft, and what was loaded. The REPL and the workbench share it, even when both are running.
//!
//! [`history`], [`notebook`] and [`sessions`] are plain data with pure functions. Only [`file`]
//! reads and writes files. Students hand the folder in, so the store holds no secret, and what is read
//! from it may have been written by someone else.

mod file;
pub mod history;
pub mod notebook;
pub mod sessions;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::language::Message;
use crate::script::Source;
use crate::storage::files::Files;
use crate::text::joined;
pub use file::{StoreFiles, StoredFile};
use history::{Save, SaveHistory};
use notebook::Notebook;
use sessions::{RecentSessions, WorkSession};

pub const FOLDER: &str = ".sakusen";

/// The default store is in memory alone. Clones share their contents.
#[derive(Clone, Default)]
pub struct Store {
    /// The student's folder, with its links resolved.
    root: Option<PathBuf>,
    files: Option<Arc<dyn StoreFiles>>,
    pub history: Arc<StoredFile<SaveHistory>>,
    pub notebook: Arc<StoredFile<Notebook>>,
    pub sessions: Arc<StoredFile<RecentSessions>>,
}

impl Store {
    /// The store of the working folder. Nothing is written until there is something to keep.
    pub fn of_working_folder(files: Arc<dyn StoreFiles>) -> Store {
        let folder = Path::new(FOLDER);
        Store {
            root: files.resolve(Path::new(".")),
            history: Arc::new(StoredFile::at(files.clone(), folder.join("versions.json"))),
            notebook: Arc::new(StoredFile::at(files.clone(), folder.join("notebook.json"))),
            sessions: Arc::new(StoredFile::at(files.clone(), folder.join("sessions.json"))),
            files: Some(files),
        }
    }

    pub fn is_on_disk(&self) -> bool {
        self.files().is_some()
    }

    /// The file system of the student's folder, unless the store is in memory alone.
    pub(super) fn files(&self) -> Option<&dyn Files> {
        self.root.as_ref().and(Some(self.files.as_deref()?))
    }

    /// The name under which a file is stored. For a file in the student's folder this is its
    /// relative path, which is the same however `path` is spelt and wherever the folder is moved.
    /// For a file elsewhere it is `path` unchanged.
    pub fn name_of(&self, path: &Path) -> String {
        let inside = || {
            let parent = self.files()?.resolve(&Path::new(".").join(path.parent()?))?;
            Some(slashed(&parent.strip_prefix(self.root.as_ref()?).ok()?.join(path.file_name()?)))
        };
        inside().unwrap_or_else(|| path.display().to_string())
    }

    pub fn session_of<'a>(
        &self,
        assignment: Option<&Path>,
        scripts: impl IntoIterator<Item = &'a PathBuf>,
    ) -> WorkSession {
        WorkSession {
            assignment: assignment.map(|it| self.name_of(it)),
            game: None,
            scripts: scripts.into_iter().map(|it| self.name_of(it)).collect(),
        }
    }

    /// Makes a `Save` from the `source` that was read from `path` at `time` (since the Unix epoch).
    pub fn save_of(&self, path: &Path, source: &Source, time: Duration) -> Save {
        let seen_at = time.as_micros() as u64;
        Save { script: self.name_of(path), text: source.text.clone(), seen_at }
    }

    /// Why something is not being kept, and which damaged files were set aside.
    pub fn warnings(&self) -> Vec<Message> {
        let mut warnings = Vec::new();
        let all = [self.history.warning(), self.notebook.warning(), self.sessions.warning()];
        for warning in all.into_iter().flatten() {
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
        warnings
    }
}

/// A relative path with `/` between its parts, which every system reads.
pub fn slashed(path: &Path) -> String {
    joined(path.iter().map(|part| part.to_string_lossy()), "/")
}
