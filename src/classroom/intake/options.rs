//! How a download is to be read.

use std::path::PathBuf;

use super::Layout;
use crate::scoring::assignment::Assignment;

/// Given a file's or folder's name and its path, tells whether it belongs to someone on the roster.
pub(crate) type IsListed<'a> = &'a dyn Fn(&str, &str) -> bool;

#[derive(Clone, Default)]
pub(crate) struct IntakeOptions<'a> {
    /// The largest script that will be graded.
    pub(crate) source_bytes: u64,
    /// The teacher's own files and folders, which may lie among the submissions.
    pub(crate) skip: Vec<PathBuf>,
    /// Overrules the layout that the download seems to have.
    pub(crate) layout: Option<Layout>,
    /// Used to tell a section's folder from a student's. `None` without a roster.
    pub(crate) is_listed: Option<IsListed<'a>>,
    /// Whether reports and pictures are read, rather than only listed.
    pub(crate) keeps_documents: bool,
    /// Whether the paths are added to an existing class. If so, a path may hold only documents.
    pub(crate) is_addition: bool,
}

impl IntakeOptions<'_> {
    pub(crate) fn of(assignment: &Assignment) -> Self {
        IntakeOptions {
            source_bytes: assignment.conditions.limits.source_bytes,
            skip: assignment.script_paths.clone(),
            ..IntakeOptions::default()
        }
    }
}
