//! From what a teacher downloaded to a list of hand-ins.
//!
//! Folders and zips become one kind of tree (`disk`, `archive`). `wrappers` finds the level that
//! holds the students, `layout` reads their names, and `gather` reads what each handed in. Nothing
//! here depends on the assignment's tests, so a hand-in can be graded again under other ones.
//! Nothing is ever written under a name that came from a submission.

mod archive;
mod contents;
mod disk;
mod download;
mod enrolment;
mod errors;
mod gather;
mod layout;
pub(super) mod limits;
pub(crate) mod names;
mod passed_over;
mod reader;
mod roots;
mod tree;
mod wrappers;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::language::Result;
pub(crate) use contents::{Contents, Digest, KeptBytes, PackedBytes};
pub(crate) use download::{
    ChosenFor, Download, FileKind, HandIn, HandedFile, IgnoredFile, LmsStatus, Owner,
};
use enrolment::Enrolment;
pub(crate) use errors::UnreadableUpload;
pub(crate) use layout::{CANVAS_ANONYMOUS, Layout, Lms, UploadSeries, UploadVersion};
pub(crate) use passed_over::{IgnoredAs, PassedOver, PassedOverKind};

/// Whether the roster knows whose a file or folder is, from its name and its path.
pub(crate) type IsListed<'a> = &'a dyn Fn(&str, &str) -> bool;

#[derive(Clone, Default)]
pub(crate) struct IntakeOptions<'a> {
    /// The largest script that will be graded.
    pub(crate) source_bytes: u64,
    /// The teacher's own files and folders, which may lie among the submissions.
    pub(crate) skip: Vec<PathBuf>,
    /// Overrules the layout that the download seems to have.
    pub(crate) layout: Option<Layout>,
    /// Tells a section's folder from a student's.
    pub(crate) is_listed: Option<IsListed<'a>>,
    /// Whether reports and pictures are read, rather than only listed.
    pub(crate) keeps_documents: bool,
    /// Whether the paths add to a class, so that one may hold nothing but documents.
    pub(crate) is_addition: bool,
}

/// Finds the hand-ins in any mix of files, folders and zips. Their bytes go into `contents`.
pub(crate) fn read_download(
    paths: &[PathBuf],
    options: &IntakeOptions,
    contents: &mut Contents,
) -> Result<Download> {
    let mut enrolment = Enrolment::new(options, contents);
    roots::enrol(&mut enrolment, paths, &options.skip)?;
    enrolment.finish()
}

/// Takes everything in a folder as one student's, however it is laid out.
pub(crate) fn read_one_hand_in(
    folder: &Path,
    options: &IntakeOptions,
    contents: &mut Contents,
) -> Result<Download> {
    let nodes = disk::list(folder, "", &HashSet::new(), 0);
    let kind = tree::NodeKind::Folder(nodes.map_err(|error| roots::cannot_read(folder, error))?);
    let mut enrolment = Enrolment::new(options, contents);
    enrolment.add_plain(tree::FileNode { name: "submission".into(), path: String::new(), kind })?;
    enrolment.finish()
}
