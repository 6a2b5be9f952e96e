//! From what a teacher downloaded to a list of hand-ins.
//!
//! Folders and zips become one kind of tree (`disk`, `archive`). `wrappers` finds the level that
//! holds the students, `layout` reads their names, and `gather` reads what each handed in. Nothing
//! here depends on the assignment's tests, so a hand-in can be graded again under other ones.
//! Nothing is ever written under a name that came from a submission.

mod archive;
mod builder;
mod contents;
mod disk;
mod download;
mod errors;
mod gather;
mod layout;
pub(super) mod limits;
pub(crate) mod names;
mod options;
mod passed_over;
mod reader;
mod roots;
mod systems;
mod tree;
mod wrappers;
mod zip_member;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::language::Result;
use builder::DownloadBuilder;
pub(crate) use contents::{Contents, Digest, PackedBytes, StoredBytes};
pub(crate) use download::{
    ChosenFor, Download, FileKind, HandIn, IgnoredFile, LmsStatus, Owner, SubmittedFile,
    UploadSeries, UploadVersion,
};
pub(crate) use errors::UnreadableUpload;
pub(crate) use layout::CANVAS_ANONYMOUS;
pub(crate) use options::IntakeOptions;
pub(crate) use passed_over::{IgnoredAs, PassedOver, PassedOverKind};
pub(crate) use systems::{Layout, Lms};

/// Finds the hand-ins in any mix of files, folders and zips. Their bytes go into `contents`.
pub(crate) fn read_download(
    paths: &[PathBuf],
    options: &IntakeOptions,
    contents: &mut Contents,
) -> Result<Download> {
    let mut builder = DownloadBuilder::new(options, contents);
    roots::add_paths(&mut builder, paths, &options.skip)?;
    builder.finish()
}

/// Takes everything in a folder as one student's, however it is laid out.
pub(crate) fn read_one_hand_in(
    folder: &Path,
    options: &IntakeOptions,
    contents: &mut Contents,
) -> Result<Download> {
    let nodes = disk::list(folder, "", &HashSet::new(), 0);
    let kind = tree::NodeKind::Folder(nodes.map_err(|error| roots::cannot_read(folder, error))?);
    let mut builder = DownloadBuilder::new(options, contents);
    builder.add_plain(tree::FileNode { name: "submission".into(), path: String::new(), kind })?;
    builder.finish()
}
