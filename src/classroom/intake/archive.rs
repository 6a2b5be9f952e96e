//! A zip as a tree. Only its table of contents is read until an entry is asked for.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::File;
use std::rc::Rc;

use encoding_rs::Encoding;

use super::errors::UnreadableUpload;
use super::limits::FOLDER_NESTING;
use super::names::{self, FileRole};
use super::passed_over::IgnoredAs;
use super::tree::{self, FileNode, NodeKind, Origin};
use super::zip_member::{Archive, ZipMember, describe, open};
use crate::storage::encoding;

pub(super) struct ZipListing {
    pub(super) nodes: Vec<FileNode>,
    pub(super) entries: usize,
    /// The role and declared size of each file that might be read.
    pub(super) files: Vec<(FileRole, u64)>,
}

/// Lists a zip's entries. `name` names the zip in errors, and `shown` is the path that is put
/// before each entry's path for display.
pub(super) fn list(
    file: File,
    name: &str,
    shown: &str,
    max_entries: usize,
) -> Result<ZipListing, UnreadableUpload> {
    let zip = open(file)?;
    if zip.len() > max_entries {
        return Err(UnreadableUpload::TooManyEntries { entries: zip.len(), limit: max_entries });
    }
    if zip.has_duplicate_names() {
        return Err(UnreadableUpload::SameNames);
    }
    let (metadata, legacy) = (zip.metadata(), legacy_encoding(zip.file_names_raw()));
    let archive = Rc::new(Archive { zip: RefCell::new(zip), name: name.into() });

    let (mut top, mut files) = (ZipFolder::default(), Vec::new());
    for index in 0..metadata.len() {
        let header = metadata.entry(index).map_err(describe)?;
        // Decoded before it is split: the second byte of 表 in CP932 is a backslash.
        let raw = header.name_raw();
        let path = match (str::from_utf8(raw), legacy) {
            (Ok(path), _) => path.into(),
            (Err(_), Some(encoding)) => encoding.decode_without_bom_handling(raw).0,
            (Err(_), None) => header.name().unwrap_or_else(|_| String::from_utf8_lossy(raw)),
        };
        let mut parts = components(&path);
        let name = if path.ends_with(['/', '\\']) { None } else { parts.pop() };
        let (Some(branch), Some(name)) = (top.descend(parts), name) else { continue };
        let kind = match names::reason_to_ignore(&name) {
            Some(reason) => NodeKind::Ignored(reason),
            None if header.is_symlink() => NodeKind::Ignored(IgnoredAs::Link),
            None => {
                let (role, size) = (names::role(&name), header.size());
                files.push((role, size));
                NodeKind::File(
                    role,
                    Origin::Zipped(ZipMember { archive: archive.clone(), index, size }),
                )
            }
        };
        branch.files.push((name, kind));
    }
    Ok(ZipListing { nodes: top.into_nodes(shown), entries: metadata.len(), files })
}

/// Guesses the encoding of the names that are not UTF-8. One guess is made for the whole zip, so
/// that a folder's name is decoded the same way in all of its entries.
fn legacy_encoding<'a>(raw_names: impl Iterator<Item = &'a [u8]>) -> Option<&'static Encoding> {
    let legacy: Vec<_> = raw_names.filter(|raw| str::from_utf8(raw).is_err()).collect();
    encoding::of_file_names(&legacy.join(&b'\n'))
}

/// `..` is dropped rather than followed, so no entry can move into another student's folder.
fn components(path: &str) -> Vec<String> {
    let is_drive = |part: &str| matches!(part.as_bytes(), [_, b':']);
    path.split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "." | "..") && !is_drive(part))
        .map(names::tidy)
        .collect()
}

/// A folder under construction: a zip lists its entries in any order.
#[derive(Default)]
struct ZipFolder {
    folders: BTreeMap<String, ZipFolder>,
    files: Vec<(String, NodeKind)>,
    ignored: Option<IgnoredAs>,
}

impl ZipFolder {
    /// Finds or creates the folder at this path. `None` if it is ignored or nested too deeply.
    fn descend(&mut self, parts: Vec<String>) -> Option<&mut Self> {
        parts.into_iter().enumerate().try_fold(self, |parent, (depth, name)| {
            let ignored = names::reason_to_ignore(&name)
                .or((depth >= FOLDER_NESTING).then_some(IgnoredAs::TooDeep));
            let branch = parent.folders.entry(name).or_default();
            branch.ignored = ignored;
            ignored.is_none().then_some(branch)
        })
    }

    fn into_nodes(self, shown: &str) -> Vec<FileNode> {
        let folders = self.folders.into_iter().map(|(name, branch)| match branch.ignored {
            Some(reason) => FileNode::ignored_folder(shown, name, reason),
            None => {
                let children = branch.into_nodes(&tree::join(shown, &name));
                FileNode::new(shown, name, NodeKind::Folder(children))
            }
        });
        let files = self.files.into_iter().map(|(name, kind)| FileNode::new(shown, name, kind));
        let mut nodes: Vec<_> = folders.chain(files).collect();
        nodes.sort_by(|a, b| a.name.cmp(&b.name));
        nodes
    }
}
