//! The digests of every file that `grade` has written in a folder, used to detect edited files.
//!
//! Losing this list is safe: every file then counts as edited, and is kept.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use rustc_hash::FxHashSet;
use sha2::{Digest as _, Sha256};

use crate::classroom::intake::Digest;
use crate::classroom::store::Store;
use crate::desktop::files::cannot_write;
use crate::language::Result;

/// The list's file in `.state`. Each line has a digest, a space, and a path in the output folder.
const FILE: &str = "written";

/// Hashes a file in pieces, since it may be too large to read at once.
pub(super) fn digest_of(path: &Path) -> io::Result<Digest> {
    let (mut file, mut hasher, mut buffer) = (File::open(path)?, Sha256::new(), [0; 16 * 1024]);
    while let count @ 1.. = file.read(&mut buffer)? {
        hasher.update(&buffer[..count]);
    }
    Ok(Digest(hasher.finalize().iter().map(|it| format!("{it:02x}")).collect()))
}

pub(super) struct WrittenFiles(FxHashSet<(String, Digest)>);

impl WrittenFiles {
    pub(super) fn read(store: &Store) -> WrittenFiles {
        let bytes = std::fs::read(store.state_path(FILE)).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let lines = text.lines().filter_map(|line| line.split_once(' '));
        WrittenFiles(
            lines.map(|(digest, name)| (name.to_owned(), Digest(digest.to_owned()))).collect(),
        )
    }

    pub(super) fn has(&self, name: &str, digest: &Digest) -> bool {
        self.0.contains(&(name.to_owned(), digest.clone()))
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    pub(super) fn add<'a>(
        &mut self,
        store: &Store,
        files: impl IntoIterator<Item = (&'a str, &'a Digest)>,
    ) -> Result<()> {
        let is_new = |it: &(&str, &Digest)| self.0.insert((it.0.to_owned(), it.1.clone()));
        // The line break comes first, in case the last run was killed in the middle of a line.
        let lines: String = files
            .into_iter()
            .filter(is_new)
            .map(|(name, it)| format!("\n{} {name}", it.0))
            .collect();
        let path = store.state_path(FILE);
        let file = File::options().create(true).append(true).open(&path);
        file.and_then(|mut it| it.write_all(lines.as_bytes())).map_err(cannot_write(&path))
    }
}
