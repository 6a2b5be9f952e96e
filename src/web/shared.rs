//! What all requests share.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::address::Address;
use super::folder::Folder;
use super::scripts::ServedScripts;
use crate::app::App;
use crate::app::store::Store;
use crate::language::{Language, Result};
use crate::storage::locked;
use crate::workbench::loader::{ScriptChange, ScriptsSnapshot};
use crate::workbench::{FileKind, Host};

pub struct Workbench {
    pub address: Address,
    pub folder: Arc<Folder>,
    pub scripts: ServedScripts,
    pub store: Store,
    /// For requests that name no language.
    pub language: Mutex<Language>,
    /// Apps that no request is using, kept because their worker processes are already running.
    pub idle_apps: Mutex<Vec<App>>,
}

impl Workbench {
    pub fn language(&self) -> Language {
        *locked(&self.language)
    }
}

impl Host for Workbench {
    fn folder_name(&self) -> String {
        self.folder.path().display().to_string()
    }

    fn admit(&self, name: &str, kind: FileKind) -> Result<PathBuf> {
        self.folder.admit(name, kind)
    }

    fn list(&self, kind: FileKind) -> Vec<String> {
        self.folder.list(kind)
    }

    fn snapshot(&self) -> ScriptsSnapshot {
        self.scripts.snapshot()
    }

    fn change_scripts(&self, change: ScriptChange) {
        self.scripts.change(change);
    }

    fn stop_loading(&self) {
        self.scripts.stop_loading();
    }

    fn note_browser_emptied(&self) {
        self.address.note_browser_emptied();
    }
}
