//! Opening files in a running workbench.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::folder;
use super::scripts::ServedAssignment;
use super::workbench::Workbench;
use crate::desktop;
use crate::desktop::lock::locked;
use crate::games::Failure;
use crate::language::Language;

/// What one `web` command asks of the workbench.
#[derive(Clone, Serialize, Deserialize)]
pub struct Opening {
    /// Scripts to load, and records to offer, wherever they are.
    pub files: Vec<PathBuf>,
    /// Without one, a running workbench keeps its own.
    pub assignment: Option<PathBuf>,
    pub language: Option<Language>,
}

impl Workbench {
    /// Loads what is asked for, and gives a path for the browser to visit.
    pub(super) fn open(&self, opening: Opening) -> Result<String, Failure> {
        let app = desktop::app();
        let name_of = |path: &PathBuf| PathBuf::from(self.store.name_of(path));
        let current = self.scripts.snapshot().assignment.path.clone();
        let is_another = opening
            .assignment
            .as_ref()
            .is_some_and(|it| Some(name_of(it)) != current.as_ref().map(name_of));
        let assignment = ServedAssignment::open(&app, opening.assignment.or(current))?;
        let files: Vec<PathBuf> = opening.files.iter().map(name_of).collect();
        files.iter().for_each(|path| self.folder.allow(path));
        let named: Vec<PathBuf> = files.into_iter().filter(|it| !folder::is_record(it)).collect();
        let is_starting = is_another || self.scripts.snapshot().is_empty();
        let mut scripts = Vec::new();
        if is_starting || !named.is_empty() {
            scripts = assignment.exercise_files(&app, named.last().map(PathBuf::as_path))?;
            scripts = scripts.iter().map(name_of).filter(|it| !named.contains(it)).collect();
            scripts.iter().for_each(|path| self.folder.allow(path));
        }
        if is_another {
            self.scripts.change_assignment(assignment);
        }
        self.scripts.load([scripts, named].concat());
        let mut language = locked(&self.language);
        *language = opening.language.unwrap_or(*language);
        Ok(self.address.path_for_one_visit())
    }
}
