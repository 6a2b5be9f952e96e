//! The options of `grade` that `--add` remembers.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::classroom::intake::Layout;
use crate::language::Language;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ClassOptions {
    /// The path of the assignment's file. `None` for a built-in assignment.
    pub assignment: Option<PathBuf>,
    pub builtin_assignment: Option<String>,
    pub roster: Option<PathBuf>,
    pub marks: Option<PathBuf>,
    pub moodle: Option<PathBuf>,
    pub archives: Vec<PathBuf>,
    pub canvas_points: Option<f64>,
    pub language: Option<Language>,
    pub layout: Option<Layout>,
    pub folder: Option<String>,
    pub no_shipped: bool,
}

impl ClassOptions {
    /// Fills in the options that are not set from `earlier`.
    pub fn or(self, earlier: ClassOptions) -> ClassOptions {
        let (assignment, builtin_assignment) = match self.assignment_name() {
            Some(_) => (self.assignment, self.builtin_assignment),
            None => (earlier.assignment, earlier.builtin_assignment),
        };
        ClassOptions {
            assignment,
            builtin_assignment,
            roster: self.roster.or(earlier.roster),
            marks: self.marks.or(earlier.marks),
            moodle: self.moodle.or(earlier.moodle),
            archives: if self.archives.is_empty() { earlier.archives } else { self.archives },
            canvas_points: self.canvas_points.or(earlier.canvas_points),
            language: self.language.or(earlier.language),
            layout: self.layout.or(earlier.layout),
            folder: self.folder.or(earlier.folder),
            no_shipped: self.no_shipped || earlier.no_shipped,
        }
    }

    /// The assignment's path or built-in name, as `--assignment` takes it.
    pub fn assignment_name(&self) -> Option<&Path> {
        self.assignment.as_deref().or(self.builtin_assignment.as_deref().map(Path::new))
    }

    pub fn paths_mut(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        let single = [&mut self.assignment, &mut self.roster, &mut self.marks, &mut self.moodle];
        single.into_iter().flatten().chain(&mut self.archives)
    }

    /// Makes paths relative to the parent of `out` where possible, so that a course can be moved,
    /// and graded from any folder.
    pub(super) fn make_relative(&mut self, out: &Path) {
        let absolute = |path: &Path| std::path::absolute(path).unwrap_or(path.into());
        let out = absolute(out);
        for path in self.paths_mut() {
            *path = absolute(path);
            if let Some(relative) = out.parent().and_then(|it| path.strip_prefix(it).ok()) {
                *path = relative.to_owned();
            }
        }
    }

    pub(super) fn resolve(&mut self, out: &Path) {
        let out = match out.file_name() {
            Some(_) => out.to_owned(),
            None => std::path::absolute(out).unwrap_or_default(),
        };
        self.paths_mut().for_each(|path| *path = out.parent().unwrap_or(&out).join(&path));
    }
}
