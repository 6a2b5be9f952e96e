//! An open zip, and reading one of its files within limits.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::rc::Rc;

use zip::ZipArchive;
use zip::result::ZipError;

use super::errors::UnreadableUpload;
use super::limits::{INDEX_BYTES, MIB};

pub(super) struct Archive {
    pub(super) zip: RefCell<ZipArchive<IndexReader>>,
    /// The zip's name, for error messages.
    pub(super) name: String,
}

#[derive(Clone)]
pub(super) struct ZipMember {
    pub(super) archive: Rc<Archive>,
    pub(super) index: usize,
    /// The unpacked size in bytes, as the header declares it.
    pub(super) size: u64,
}

pub(super) fn open(file: File) -> Result<ZipArchive<IndexReader>, UnreadableUpload> {
    let allowance = Rc::new(Cell::new(INDEX_BYTES));
    let zip =
        ZipArchive::new(IndexReader { file: BufReader::new(file), allowance: allowance.clone() });
    if allowance.replace(u64::MAX) == 0 {
        return Err(UnreadableUpload::LongIndex { mib: INDEX_BYTES / MIB });
    }
    zip.map_err(describe)
}

pub(super) fn describe(error: ZipError) -> UnreadableUpload {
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
        // Reading one byte past the declared size reveals a header that understates it. For an
        // honest header, it reaches the end, where the checksum is verified.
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

/// A reader that fails once `allowance` bytes have been read, to limit a zip's table of contents.
pub(super) struct IndexReader {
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

    // The default implementation calls `seek`, which would discard the buffer at every header.
    fn stream_position(&mut self) -> io::Result<u64> {
        self.file.stream_position()
    }
}
