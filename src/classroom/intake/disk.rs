//! A folder on disk as a tree.

use std::collections::HashSet;
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};

use super::errors::kind_of;
use super::limits::FOLDER_NESTING;
use super::names;
use super::passed_over::IgnoredAs;
use super::tree::{self, FileNode, NodeKind, Origin};

/// Lists a folder recursively. `folder` and the paths in `skip` must be canonical. Links are not
/// followed, so every path found is canonical too, and can be looked up in `skip`.
pub(super) fn list(
    folder: &Path,
    shown: &str,
    skip: &HashSet<PathBuf>,
    depth: usize,
) -> io::Result<Vec<FileNode>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_cached_key(|entry| (names::from_disk(&entry.file_name()), entry.file_name()));
    entries.iter().map(|entry| node(entry, shown, skip, depth)).collect()
}

fn node(
    entry: &DirEntry,
    parent: &str,
    skip: &HashSet<PathBuf>,
    depth: usize,
) -> io::Result<FileNode> {
    let (name, path) = (names::from_disk(&entry.file_name()), entry.path());
    let file_type = entry.file_type()?;
    let ignored = if skip.contains(&path) {
        Some(IgnoredAs::TeachersOwn)
    } else {
        names::reason_to_ignore(&name)
    };

    if !file_type.is_dir() {
        let kind = match ignored {
            Some(reason) => NodeKind::Ignored(reason),
            None if file_type.is_file() => NodeKind::File(names::role(&name), Origin::Disk(path)),
            None => NodeKind::Ignored(IgnoredAs::Link),
        };
        return Ok(FileNode::new(parent, name, kind));
    }

    let ignored = ignored
        .or((depth >= FOLDER_NESTING).then_some(IgnoredAs::TooDeep))
        .or_else(|| holds_grades(&path).then_some(IgnoredAs::EarlierOutput));
    if let Some(reason) = ignored {
        return Ok(FileNode::ignored_folder(parent, name, reason));
    }
    let kind = match list(&path, &tree::join(parent, &name), skip, depth + 1) {
        Ok(children) => NodeKind::Folder(children),
        Err(error) => NodeKind::Unlisted(kind_of(&error)),
    };
    Ok(FileNode::new(parent, name, kind))
}

fn holds_grades(folder: &Path) -> bool {
    ["results.json", "grades.csv"].iter().all(|name| folder.join(name).is_file())
}
