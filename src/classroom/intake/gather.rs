//! Goes through all that one student handed in, and reads its scripts and documents.

use super::errors::{ReadFailure, UnreadableUpload};
use super::layout::Upload;
use super::limits::{MIB, STUDENT_BYTES, STUDENT_ENTRIES, STUDENT_ZIPS, ZIP_NESTING};
use super::names::{self, FileRole};
use super::reader::FileReader;
use super::tree::{FileNode, NodeKind, Origin};
use super::{FileKind, IgnoredAs, SubmittedFile, archive};
use crate::language::Result;
use crate::script::games_mentioned;

const TOO_LARGE: UnreadableUpload = UnreadableUpload::LargeForStudent { mib: STUDENT_BYTES / MIB };

/// Reads one student's uploads, and returns the list of files in each.
pub(super) fn gather(
    reader: &mut FileReader,
    uploads: &[Upload],
) -> Result<Vec<Vec<SubmittedFile>>> {
    let mut search = FileSearch {
        reader,
        nesting: 0,
        zips: 0,
        entries: 0,
        bytes: 0,
        room_for_documents: STUDENT_BYTES,
    };
    let files_of = |Upload { node, label }: &Upload| {
        let mut files = Vec::new();
        search.visit(node, &mut files).map_err(|failure| failure.into_error(&node.path))?;
        if let ([file], Some(name)) = (&mut files[..], &label.own_name)
            && file.path == node.path
        {
            file.own_name.clone_from(name);
        }
        Ok(files)
    };
    let mut files = uploads.iter().map(files_of).collect::<Result<Vec<_>>>()?;
    note_lone_backups(&mut files);
    Ok(files)
}

/// A student who hands in the page's backup, and no script, has done the work and must not get 0.
fn note_lone_backups(uploads: &mut [Vec<SubmittedFile>]) {
    if uploads.iter().flatten().any(|it| matches!(it.kind, FileKind::Script { .. })) {
        return;
    }
    for file in uploads.iter_mut().flatten() {
        if matches!(file.kind, FileKind::Document(_)) && names::is_page_backup(&file.own_name) {
            file.kind = FileKind::Unread(UnreadableUpload::PageBackup);
        }
    }
}

struct FileSearch<'a, 'b> {
    reader: &'a mut FileReader<'b>,
    /// How many of the student's own zips we are inside.
    nesting: usize,
    zips: usize,
    entries: usize,
    bytes: u64,
    room_for_documents: u64,
}

fn handed(node: &FileNode, kind: FileKind) -> SubmittedFile {
    SubmittedFile { path: node.path.clone(), own_name: node.name.clone(), kind }
}

impl FileSearch<'_, '_> {
    /// An `Err(Refused)` is about the zip that holds `node`, not about `node` itself.
    fn visit(
        &mut self,
        node: &FileNode,
        found: &mut Vec<SubmittedFile>,
    ) -> Result<(), ReadFailure> {
        let kind = match &node.kind {
            NodeKind::Folder(children) => {
                return children.iter().try_for_each(|child| self.visit(child, found));
            }
            NodeKind::Ignored(reason) => FileKind::Ignored(*reason),
            NodeKind::Unlisted(cause) => {
                FileKind::Unread(UnreadableUpload::CannotList { cause: cause.clone() })
            }
            NodeKind::File(FileRole::OtherArchive, _) => {
                FileKind::Unread(UnreadableUpload::OtherArchive)
            }
            NodeKind::File(role, source) => {
                let outcome = match role {
                    FileRole::Zip => self.zip(node, source),
                    _ => self.file(node, *role, source).map(|kind| vec![handed(node, kind)]),
                };
                match (outcome, source) {
                    (Err(ReadFailure::Refused(cause)), Origin::Disk(_)) => FileKind::Unread(cause),
                    (Err(failure), Origin::Zipped(entry)) if self.nesting == 0 => {
                        return Err(ReadFailure::Fatal(failure.into_error(&entry.archive.name)));
                    }
                    (outcome, _) => return outcome.map(|files| found.extend(files)),
                }
            }
        };
        found.push(handed(node, kind));
        Ok(())
    }

    fn file(
        &mut self,
        node: &FileNode,
        role: FileRole,
        source: &Origin,
    ) -> Result<FileKind, ReadFailure> {
        if role != FileRole::Document || names::is_text_file(&node.name) {
            let (bytes, is_cut) = self.reader.script(source)?;
            if node.is_script() || role == FileRole::Unknown && !games_mentioned(&bytes).is_empty()
            {
                let digest = self.reader.keep(&bytes)?;
                return Ok(FileKind::Script { digest, is_cut, chosen_for: None });
            }
            // A text file may be an exercise that defines no entry function. Only the assignment
            // can tell, so it is kept.
            if names::is_text_file(&node.name) && !is_cut {
                return Ok(FileKind::Document(Some(self.reader.keep(&bytes)?)));
            }
        }
        self.reader.document(source, &mut self.room_for_documents).map(FileKind::Document)
    }

    fn zip(&mut self, node: &FileNode, source: &Origin) -> Result<Vec<SubmittedFile>, ReadFailure> {
        let unread = |cause| Ok(vec![handed(node, FileKind::Unread(cause))]);
        if let Err(cause) = self.admit(source) {
            return unread(cause);
        }
        let file = self.reader.zip_file(source)?;
        self.nesting += 1;
        let inside = self.inside(node, file);
        self.nesting -= 1;
        match inside {
            // Use nothing from a partly unreadable zip: the readable part may be an old version.
            Err(ReadFailure::Refused(cause)) => unread(cause),
            inside => inside,
        }
    }

    /// Checks the limits that do not require opening the zip.
    fn admit(&mut self, source: &Origin) -> Result<(), UnreadableUpload> {
        self.zips += 1;
        if self.nesting >= ZIP_NESTING {
            Err(UnreadableUpload::Nested { limit: ZIP_NESTING })
        } else if self.zips > STUDENT_ZIPS {
            Err(UnreadableUpload::TooManyZips { limit: STUDENT_ZIPS })
        } else if matches!(source, Origin::Zipped(entry) if entry.size > STUDENT_BYTES) {
            Err(TOO_LARGE)
        } else {
            Ok(())
        }
    }

    fn inside(
        &mut self,
        node: &FileNode,
        file: std::fs::File,
    ) -> Result<Vec<SubmittedFile>, ReadFailure> {
        let listing = archive::list(file, &node.path, &node.path, STUDENT_ENTRIES - self.entries)?;
        let bytes = listing.files.iter().fold(self.bytes, |sum, file| sum.saturating_add(file.1));
        if bytes > STUDENT_BYTES {
            return Err(TOO_LARGE.into());
        }
        self.bytes = bytes;
        self.entries += listing.entries;

        let mut inside = Vec::new();
        if listing.nodes.is_empty() {
            inside.push(handed(node, FileKind::Ignored(IgnoredAs::EmptyZip)));
        }
        listing.nodes.iter().try_for_each(|child| self.visit(child, &mut inside))?;
        Ok(inside)
    }
}
