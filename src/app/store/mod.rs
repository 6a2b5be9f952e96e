//! A student's work beside their scripts: saved versions and their scores, pins, the report's
//! draft, and what was loaded. The REPL and the workbench share it, even when both are running.
//!
//! [`history`], [`notebook`] and [`sessions`] are plain data with pure functions. Only [`file`]
//! touches the disk. Students hand the folder in, so the store holds no secret, and what is read
//! from it may have been written by someone else.

mod file;
pub mod history;
pub mod notebook;
pub mod sessions;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::language::Message;
use crate::script::Source;
use crate::text::joined;
use file::StoredFile;
use history::{Save, SaveHistory};
use notebook::Notebook;
use sessions::RecentSessions;

pub const FOLDER: &str = ".sakusen";

/// The default store is in memory alone. Clones share their contents.
#[derive(Clone, Default)]
pub struct Store {
    /// The student's folder, with its links resolved.
    root: Option<PathBuf>,
    pub history: Arc<StoredFile<SaveHistory>>,
    pub notebook: Arc<StoredFile<Notebook>>,
    pub sessions: Arc<StoredFile<RecentSessions>>,
}

impl Store {
    /// The store of the working folder. Nothing is written until there is something to keep.
    pub fn of_working_folder() -> Store {
        let folder = Path::new(FOLDER);
        Store {
            root: Path::new(".").canonicalize().ok(),
            history: Arc::new(StoredFile::at(folder.join("versions.json"))),
            notebook: Arc::new(StoredFile::at(folder.join("notebook.json"))),
            sessions: Arc::new(StoredFile::at(folder.join("sessions.json"))),
        }
    }

    pub fn is_on_disk(&self) -> bool {
        self.root.is_some()
    }

    /// One name for a file in the student's folder, however its path is spelt and wherever the
    /// folder is moved. A file elsewhere keeps its path.
    pub fn name_of(&self, path: &Path) -> String {
        let inside = || {
            let parent = Path::new(".").join(path.parent()?).canonicalize().ok()?;
            Some(slashed(&parent.strip_prefix(self.root.as_ref()?).ok()?.join(path.file_name()?)))
        };
        inside().unwrap_or_else(|| path.display().to_string())
    }

    /// What the file at `path` held when it was read at `time`.
    pub fn save_of(&self, path: &Path, source: &Source, time: SystemTime) -> Save {
        let seen_at = time.duration_since(UNIX_EPOCH).map_or(0, |it| it.as_micros() as u64);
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
