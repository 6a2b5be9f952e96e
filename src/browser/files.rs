//! The student's files, which the page supplies and stores.

use std::any::Any;
use std::io;
use std::path::Path;

use super::protocol::{FromCoordinator, post};
use crate::app::store::{self, StoreFiles, slashed};
use crate::language::Result;
use crate::storage::files::Files;
use crate::storage::memory::{Contents, MemoryFiles, absolute};

impl StoreFiles for MemoryFiles {
    /// Nothing else can reach these files. The page merges what other tabs have stored.
    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn write_durably(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.write(path, bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<()> {
        let mut contents = self.contents();
        let moved = contents.remove(&absolute(from));
        contents.extend(moved.map(|bytes| (absolute(to), bytes)));
        Ok(())
    }

    fn revision(&self, path: &Path) -> String {
        let stamp = self.contents().get(&absolute(path)).map(|it| (it.len(), crc32fast::hash(it)));
        format!("{stamp:?}")
    }
}

/// The name that the page has for the file at this absolute path.
pub fn name_of(path: &Path) -> String {
    slashed(path.strip_prefix("/").unwrap_or(path))
}

pub fn is_in_store(path: &Path) -> bool {
    path.starts_with(absolute(Path::new(store::FOLDER)))
}

/// Runs an attempt at a request that started when the files were `frozen`, so that an edit does not
/// change its path. The store is not frozen, since requests take turns to add to it, and what an attempt
/// writes there is always kept. Other writes are kept only if it ends, and the `bool` says if it made any.
pub fn with_frozen<T>(
    files: &MemoryFiles,
    frozen: &Contents,
    attempt: impl FnOnce() -> Option<T>,
) -> Option<(T, bool)> {
    let mut live = files.contents().clone();
    let mut before = frozen.clone();
    before.retain(|path, _| !is_in_store(path));
    before.extend(live.clone().into_iter().filter(|(path, _)| is_in_store(path)));
    files.contents().clone_from(&before);
    let result = attempt();
    let after = std::mem::take(&mut *files.contents());
    let mut has_written = false;
    for path in after.keys().chain(before.keys().filter(|it| !after.contains_key(*it))) {
        let bytes = after.get(path);
        if bytes == before.get(path) || !(is_in_store(path) || result.is_some()) {
            continue;
        }
        has_written |= !is_in_store(path);
        live.remove(path);
        live.extend(bytes.map(|it| (path.clone(), it.clone())));
        let text = bytes.map(|it| String::from_utf8_lossy(it).into_owned());
        post(&FromCoordinator::Written { path: name_of(path), text });
    }
    *files.contents() = live;
    Some((result?, has_written))
}
