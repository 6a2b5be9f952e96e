//! Reads the files of a tree, and keeps count of what the run has unpacked.

use std::fs::File;
use std::io::{self, Write};

use super::archive::{self, ZipListing};
use super::errors::{DownloadError, ReadFailure, UnreadableUpload, kind_of};
use super::limits::{CLASS_BYTES, CLASS_ENTRIES, DOCUMENT_BYTES, GIB, STUDENT_BYTES};
use super::names::FileRole;
use super::tree::Origin;
use super::zip_member::ZipMember;
use super::{Contents, Digest, IntakeOptions, contents};

pub(super) struct FileReader<'a> {
    /// One byte more than a script may have.
    script_limit: u64,
    unpacked: u64,
    room_for_documents: u64,
    contents: &'a mut Contents,
}

impl<'a> FileReader<'a> {
    pub(super) fn new(options: &IntakeOptions, contents: &'a mut Contents) -> Self {
        let script_limit = options.source_bytes.saturating_add(1);
        let room_for_documents = if options.keeps_documents { CLASS_BYTES } else { 0 };
        Self { script_limit, unpacked: 0, room_for_documents, contents }
    }

    /// Reads a script, up to one byte past the size limit. Also returns whether it is over the
    /// limit.
    pub(super) fn script(&mut self, source: &Origin) -> Result<(Vec<u8>, bool), ReadFailure> {
        let bytes = self.start(source, self.script_limit)?;
        let is_cut = bytes.len() as u64 == self.script_limit;
        Ok((bytes, is_cut))
    }

    pub(super) fn start(&mut self, source: &Origin, limit: u64) -> Result<Vec<u8>, ReadFailure> {
        match source {
            Origin::Disk(path) => contents::read_start(path, limit).map_err(unopened),
            Origin::Zipped(entry) => {
                let mut bytes = Vec::new();
                self.unpack(entry, limit, &mut bytes)?;
                Ok(bytes)
            }
        }
    }

    pub(super) fn keep(&mut self, bytes: &[u8]) -> Result<Digest, ReadFailure> {
        self.contents.add(bytes).map_err(no_room)
    }

    /// Stores a document, unless it cannot be read or would pass the run's or its student's size
    /// limit. That is no error, since no grade depends on its bytes.
    pub(super) fn document(
        &mut self,
        source: &Origin,
        students_room: &mut u64,
    ) -> Result<Option<Digest>, ReadFailure> {
        let size = match source {
            Origin::Disk(path) => path.metadata().map_or(u64::MAX, |it| it.len()),
            Origin::Zipped(entry) => entry.size,
        };
        if size >= DOCUMENT_BYTES.min(self.room_for_documents).min(*students_room) {
            return Ok(None);
        }
        self.room_for_documents -= size;
        *students_room -= size;
        // Documents do not count towards `unpacked`, so large reports cannot stop the grading.
        let unpacked = std::mem::take(&mut self.unpacked);
        let bytes = self.start(source, size + 1);
        self.unpacked = unpacked;
        bytes.ok().map(|bytes| self.keep(&bytes)).transpose()
    }

    /// A zip has to be seekable, so one inside another is copied out first.
    pub(super) fn zip_file(&mut self, source: &Origin) -> Result<File, ReadFailure> {
        match source {
            Origin::Disk(path) => File::open(path).map_err(unopened),
            Origin::Zipped(entry) => {
                let mut file = tempfile::tempfile().map_err(no_room)?;
                self.unpack(entry, u64::MAX, &mut file)?;
                Ok(file)
            }
        }
    }

    /// Lists a zip under the limits for a whole class.
    pub(super) fn class_zip(
        &mut self,
        source: &Origin,
        name: &str,
        shown: &str,
    ) -> Result<ZipListing, ReadFailure> {
        let listing = archive::list(self.zip_file(source)?, name, shown, CLASS_ENTRIES)?;
        // Each file counts only for as much as will be read of it, so that one student's huge file
        // cannot get the whole class refused.
        let to_unpack = listing.files.iter().map(|&(role, size)| match role {
            FileRole::Document | FileRole::OtherArchive => 0,
            FileRole::Zip => size.min(STUDENT_BYTES),
            FileRole::Script | FileRole::Renamed | FileRole::Unknown => size.min(self.script_limit),
        });
        if to_unpack.fold(0, u64::saturating_add) > CLASS_BYTES {
            return Err(UnreadableUpload::LargeForClass { gib: CLASS_BYTES / GIB }.into());
        }
        Ok(listing)
    }

    fn unpack(
        &mut self,
        entry: &ZipMember,
        limit: u64,
        sink: &mut impl Write,
    ) -> Result<(), ReadFailure> {
        if self.unpacked.saturating_add(entry.size.min(limit)) > CLASS_BYTES {
            let (zip, gib) = (entry.archive.name.clone(), CLASS_BYTES / GIB);
            return Err(ReadFailure::Fatal(DownloadError::TooLarge { zip, gib }.into()));
        }
        entry.unpack(limit, |piece| {
            self.unpacked += piece.len() as u64;
            sink.write_all(piece).map_err(no_room)
        })
    }
}

fn unopened(error: io::Error) -> ReadFailure {
    UnreadableUpload::CannotOpen { cause: kind_of(&error) }.into()
}

fn no_room(error: io::Error) -> ReadFailure {
    let folder = std::env::temp_dir().display().to_string();
    ReadFailure::Fatal(DownloadError::NoTemporaryFile { folder, cause: error.into() }.into())
}
