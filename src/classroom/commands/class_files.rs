//! The files of an assignment that students get, in a zip or in the page.

use std::path::Path;

use crate::classroom::handout::{PageClass, ensure_new_name};
use crate::language::{Language, Result};
use crate::scoring::assignment::{self, Assignment};
use crate::script::Source;

pub struct ClassFiles<'a> {
    pub assignment: &'a Assignment,
    /// The text of the students' copy of the assignment.
    copy: &'a str,
    pub starters: Vec<Source>,
    /// The rules files and the public opponents.
    others: Vec<Source>,
}

impl<'a> ClassFiles<'a> {
    pub fn new(assignment: &'a Assignment, copy: &'a str, language: Language) -> Result<Self> {
        let others = [assignment.public_rules(), assignment.public_opponents()].concat();
        let files =
            ClassFiles { assignment, copy, starters: assignment.starters(language), others };
        for (index, (name, _)) in files.all().enumerate() {
            ensure_new_name(name, files.all().take(index).map(|(name, _)| name))?;
        }
        Ok(files)
    }

    /// Each file's name and text.
    pub fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        let scripts = self.starters.iter().chain(&self.others);
        [(assignment::FILE, self.copy)].into_iter().chain(scripts.map(|it| (&*it.name, &*it.text)))
    }

    /// `path` is the assignment as the teacher named it.
    pub fn for_page(&self, path: &Path, language: Option<Language>) -> PageClass<'_> {
        PageClass {
            title: &self.assignment.title,
            folder: folder_name(path),
            language,
            assignment: assignment::FILE,
            files: self.all().collect(),
            starters: self.starters.iter().map(|it| &*it.name).collect(),
            shipped: self.assignment.public_shipped_opponents().collect(),
        }
    }
}

/// The name of the folder that holds an assignment's file, or the name of a built-in assignment.
fn folder_name(assignment: &Path) -> String {
    let file = assignment.canonicalize().ok().filter(|it| it.is_file());
    let folder = file.as_deref().and_then(Path::parent).unwrap_or(assignment);
    assignment::one_spelling(&folder.file_name().unwrap_or_default().to_string_lossy())
}
