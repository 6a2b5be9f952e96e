//! Opening files in a running workbench.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::folder;
use super::shared::Workbench;
use crate::desktop;
use crate::games::Failure;
use crate::language::Language;
use crate::storage::locked;
use crate::workbench::assignment::ServedAssignment;
use crate::workbench::loader::ScriptChange;

/// What one `web` command asks of the workbench.
#[derive(Clone, Serialize, Deserialize)]
pub struct Opening {
    /// Scripts to load, and records to offer. They may be outside the working folder.
    pub files: Vec<PathBuf>,
    /// If both `assignment` and `game` are `None`, a running workbench keeps its current ones.
    pub assignment: Option<PathBuf>,
    /// The value of `--game`.
    pub game: Option<PathBuf>,
    pub language: Option<Language>,
}

impl Workbench {
    /// Loads what is asked for, and gives a path for the browser to visit.
    pub(super) fn open(&self, opening: Opening) -> Result<String, Failure> {
        let app = desktop::app();
        let name_of = |path: &PathBuf| PathBuf::from(self.store.name_of(path));
        let current = self.scripts.snapshot().assignment;
        let names = |paths: [&Option<PathBuf>; 2]| paths.map(|it| it.as_ref().map(name_of));
        let wanted = names([&opening.assignment, &opening.game]);
        let is_other = wanted != [None, None] && wanted != names([&current.path, &current.game]);
        let other = is_other
            .then(|| ServedAssignment::open(desktop::app(), opening.assignment, opening.game))
            .transpose()?;
        let assignment = other.as_ref().unwrap_or(&current);
        let files: Vec<PathBuf> = opening.files.iter().map(name_of).collect();
        files.iter().for_each(|path| self.folder.allow(path));
        let named: Vec<PathBuf> = files.into_iter().filter(|it| !folder::is_record(it)).collect();
        let is_starting = other.is_some() || self.scripts.snapshot().scripts.is_empty();
        let mut scripts = Vec::new();
        if is_starting || !named.is_empty() {
            scripts = assignment.exercise_files(&app, named.last().map(PathBuf::as_path))?;
            scripts = scripts.iter().map(name_of).filter(|it| !named.contains(it)).collect();
            scripts.iter().for_each(|path| self.folder.allow(path));
        }
        other.into_iter().for_each(|it| self.scripts.change_assignment(it));
        self.scripts.change(ScriptChange::Load([scripts, named].concat()));
        let mut language = locked(&self.language);
        *language = opening.language.unwrap_or(*language);
        Ok(self.address.path_for_one_visit())
    }
}
