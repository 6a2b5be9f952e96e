//! What the workbench's requests get from the page, and what they ask of it.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::files::{is_in_store, name_of};
use crate::language::{Result, ensure};
use crate::storage::files::{Files, has_ending};
use crate::storage::locked;
use crate::storage::memory::MemoryFiles;
use crate::workbench::loader::{ScriptChange, ScriptsSnapshot};
use crate::workbench::{FileKind, Host, HostError};

/// The host of one attempt. It only notes what is asked for, since the attempt may be abandoned.
pub struct PageHost {
    pub folder: String,
    pub files: Arc<MemoryFiles>,
    pub snapshot: ScriptsSnapshot,
    pub changes: Mutex<Vec<ScriptChange>>,
    pub stops_loading: AtomicBool,
}

impl Host for PageHost {
    fn folder_name(&self) -> String {
        self.folder.clone()
    }

    fn admit(&self, name: &str, kind: FileKind) -> Result<PathBuf> {
        let path = Path::new(name);
        ensure!(
            has_ending(path, kind.ending()) && self.files.is_file(path),
            HostError::NotOffered { name: name.to_owned() }
        );
        Ok(path.to_owned())
    }

    fn list(&self, kind: FileKind) -> Vec<String> {
        let contents = self.files.contents();
        let paths = contents.keys().filter(|it| has_ending(it, kind.ending()) && !is_in_store(it));
        paths.map(|it| name_of(it)).collect()
    }

    fn snapshot(&self) -> ScriptsSnapshot {
        self.snapshot.clone()
    }

    fn change_scripts(&self, change: ScriptChange) {
        locked(&self.changes).push(change);
    }

    fn stop_loading(&self) {
        self.stops_loading.store(true, Ordering::Relaxed);
    }
}
