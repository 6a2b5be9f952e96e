//! A zip as a tree. Only its table of contents is read until an entry is asked for.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::rc::Rc;

use encoding_rs::Encoding;
use zip::ZipArchive;
use zip::result::ZipError;

use super::errors::UnreadableUpload;
use super::limits::{FOLDER_NESTING, INDEX_BYTES, MIB};
use super::names::{self, FileRole};
use super::passed_over::IgnoredAs;
use super::tree::{self, FileNode, NodeKind, Origin};
use crate::storage::encoding;

pub(super) struct Archive {
    zip: RefCell<ZipArchive<IndexReader>>,
    /// For messages.
    pub(super) name: String,
}

#[derive(Clone)]
pub(super) struct ZipMember {
    pub(super) archive: Rc<Archive>,
    index: usize,
    /// As the header declares it.
    pub(super) size: u64,
}

pub(super) struct ZipListing {
    pub(super) nodes: Vec<FileNode>,
    pub(super) entries: usize,
    /// The role and declared size of each file that might be read.
    pub(super) files: Vec<(FileRole, u64)>,
}

/// Lists a zip called `name`, whose entries are shown under `shown`.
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
        let kind = match names::debris(&name) {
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

fn open(file: File) -> Result<ZipArchive<IndexReader>, UnreadableUpload> {
    let allowance = Rc::new(Cell::new(INDEX_BYTES));
    let zip =
        ZipArchive::new(IndexReader { file: BufReader::new(file), allowance: allowance.clone() });
    if allowance.replace(u64::MAX) == 0 {
        return Err(UnreadableUpload::LongIndex { mib: INDEX_BYTES / MIB });
    }
    zip.map_err(describe)
}

/// Decided for the whole zip, so that all the entries of one folder agree on its name.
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

fn describe(error: ZipError) -> UnreadableUpload {
    match error {
        ZipError::CompressionMethodNotSupported(_) => UnreadableUpload::Compression,
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => UnreadableUpload::Encrypted,
        _ => UnreadableUpload::NotAZip,
    }
}

impl ZipMember {
    /// Hands the first `limit` bytes to `take`, a piece at a time.
    pub(super) fn unpack<E: From<UnreadableUpload>>(
        &self,
        limit: u64,
        mut take: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut zip = self.archive.zip.borrow_mut();
        if zip.by_index_data(self.index).map_err(describe)?.encrypted() {
            return Err(UnreadableUpload::Encrypted.into());
        }
        // One byte past the declared size exposes a lying header, or reaches the checksum.
        let limit = limit.min(self.size.saturating_add(1));
        let mut contents = zip.by_index(self.index).map_err(describe)?.take(limit);
        let (mut buffer, mut total) = ([0; 16 * 1024], 0);
        loop {
            let count = contents.read(&mut buffer).map_err(|error| match error.kind() {
                std::io::ErrorKind::Unsupported => UnreadableUpload::Compression,
                _ => UnreadableUpload::Damaged,
            })?;
            total += count as u64;
            if total > self.size {
                return Err(UnreadableUpload::Damaged.into());
            }
            if count == 0 {
                return Ok(());
            }
            take(&buffer[..count])?;
        }
    }
}

/// A folder under construction: a zip lists its entries in any order.
#[derive(Default)]
struct ZipFolder {
    folders: BTreeMap<String, ZipFolder>,
    files: Vec<(String, NodeKind)>,
    ignored: Option<IgnoredAs>,
}

impl ZipFolder {
    /// The folder at this path, or none if it is never entered.
    fn descend(&mut self, parts: Vec<String>) -> Option<&mut Self> {
        parts.into_iter().enumerate().try_fold(self, |parent, (depth, name)| {
            let ignored =
                names::debris(&name).or((depth >= FOLDER_NESTING).then_some(IgnoredAs::TooDeep));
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

/// Cuts the `zip` crate off when a table of contents goes on for too long.
struct IndexReader {
    file: BufReader<File>,
    allowance: Rc<Cell<u64>>,
}

impl Read for IndexReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.allowance.get() == 0 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let count = self.file.read(buffer)?;
        self.allowance.update(|left| left.saturating_sub(count as u64));
        Ok(count)
    }
}

impl Seek for IndexReader {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }

    // The default seeks, which would throw the buffer away at every header.
    fn stream_position(&mut self) -> io::Result<u64> {
        self.file.stream_position()
    }
}
