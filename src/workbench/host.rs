//! What the workbench's requests need from their host, beyond an `App`.

use std::path::PathBuf;

use super::loader::{ScriptChange, ScriptsSnapshot};
use crate::language::{Result, messages};

messages! {
    pub enum HostError in "workbench-" { NotOffered { name: String } }
}

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Script,
    Record,
}

impl FileKind {
    pub fn ending(self) -> &'static str {
        if self == FileKind::Script { "rhai" } else { "toml" }
    }
}

pub trait Host: Send + Sync {
    /// The student's folder, as the page names it.
    fn folder_name(&self) -> String;

    /// Checks a file name that the page has sent, and returns its path.
    fn admit(&self, name: &str, kind: FileKind) -> Result<PathBuf>;

    /// The names of the files of this kind that the page may ask for.
    fn list(&self, kind: FileKind) -> Vec<String>;

    fn snapshot(&self) -> ScriptsSnapshot;

    /// Returns at once. The page hears of the outcome as news.
    fn change_scripts(&self, change: ScriptChange);

    fn stop_loading(&self);

    /// Notes that the page has moved what an earlier release kept in the browser into the store.
    fn note_browser_emptied(&self) {}
}
