//! The bytes of the files that were handed in. They are kept on disk, so that memory use does not
//! grow with the class.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use crate::storage::digest;

/// The SHA-256 of a file's bytes, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Digest(pub(crate) String);

impl Digest {
    pub(crate) fn of(bytes: &[u8]) -> Digest {
        Digest(digest::hex(bytes))
    }
}

/// Where one file's bytes are in a pack, which is a file that holds many.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PackedBytes {
    pub(crate) pack: PathBuf,
    pub(crate) start: u64,
    pub(crate) length: u64,
}

#[derive(Clone, Debug)]
pub(crate) enum StoredBytes {
    /// In an output folder.
    Packed(PackedBytes, Digest),
    /// In this run's temporary file.
    Spooled { file: Arc<Mutex<File>>, start: u64, length: u64 },
}

impl StoredBytes {
    fn is_sound(&self) -> bool {
        matches!(self, Self::Spooled { .. }) || self.read().is_ok()
    }

    pub(crate) fn read(&self) -> io::Result<Vec<u8>> {
        let stretch = |file: &mut File, start: u64, length: u64| {
            let mut bytes = Vec::new();
            file.seek(SeekFrom::Start(start))?;
            file.take(length).read_to_end(&mut bytes).map(|_| bytes)
        };
        match self {
            Self::Spooled { file, start, length } => stretch(&mut lock(file), *start, *length),
            Self::Packed(PackedBytes { pack, start, length }, digest) => {
                let bytes = stretch(&mut File::open(pack)?, *start, *length)?;
                // Check the digest, so that a damaged pack is not graded as a broken script.
                let is_intact = Digest::of(&bytes) == *digest;
                if is_intact { Ok(bytes) } else { Err(io::ErrorKind::InvalidData.into()) }
            }
        }
    }
}

/// Each file's bytes, by their digest.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contents {
    places: BTreeMap<Digest, StoredBytes>,
    /// One nameless temporary file, which the system removes even if we are killed.
    spool: Option<Arc<Mutex<File>>>,
}

impl Contents {
    pub(crate) fn get(&self, digest: &Digest) -> Option<&StoredBytes> {
        self.places.get(digest)
    }

    pub(crate) fn add(&mut self, bytes: &[u8]) -> io::Result<Digest> {
        let digest = Digest::of(bytes);
        // If the stored copy is missing or damaged, store the bytes anew.
        if !self.get(&digest).is_some_and(StoredBytes::is_sound) {
            let shared = match &self.spool {
                Some(file) => file,
                None => self.spool.insert(Arc::new(Mutex::new(tempfile::tempfile()?))),
            };
            let mut file = lock(shared);
            let (start, length) = (file.seek(SeekFrom::End(0))?, bytes.len() as u64);
            file.write_all(bytes)?;
            let kept = StoredBytes::Spooled { file: shared.clone(), start, length };
            self.places.insert(digest.clone(), kept);
        }
        Ok(digest)
    }

    pub(crate) fn add_packed(&mut self, digest: Digest, packed: PackedBytes) {
        self.places.insert(digest.clone(), StoredBytes::Packed(packed, digest));
    }

    /// Adds the files of `other` that are not here already.
    pub(crate) fn extend(&mut self, other: Contents) {
        for (digest, kept) in other.places {
            self.places.entry(digest).or_insert(kept);
        }
    }

    /// As [`extend`](Self::extend), but prefers the other's copy if both are intact.
    pub(crate) fn prefer(&mut self, mut other: Contents) {
        other.places.retain(|digest, kept| !self.places.contains_key(digest) || kept.is_sound());
        self.places.append(&mut other.places);
    }
}

/// Poisoning is ignored: every use seeks first, so a panic leaves no bad state.
fn lock(file: &Mutex<File>) -> MutexGuard<'_, File> {
    file.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn read_start(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}
