//! A file system in memory.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use super::files::{FileKind, Files};
use super::locked;
use crate::language::Result;

/// Each file's bytes, by its absolute path. A clone shares the bytes.
pub type Contents = BTreeMap<PathBuf, Arc<[u8]>>;

/// Relative paths are resolved from the root. A folder exists as long as a file is in it.
#[derive(Default)]
pub struct MemoryFiles {
    contents: Mutex<Contents>,
    /// Each shipped script's text, by its name.
    shipped: BTreeMap<String, String>,
}

impl MemoryFiles {
    #[allow(dead_code, reason = "the desktop's shipped scripts are in the program")]
    pub fn with_shipped(shipped: BTreeMap<String, String>) -> MemoryFiles {
        MemoryFiles { contents: Mutex::default(), shipped }
    }

    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        locked(&self.contents)
    }
}

pub fn absolute(path: &Path) -> PathBuf {
    let mut absolute = PathBuf::from("/");
    for part in path.components() {
        match part {
            Component::Normal(name) => absolute.push(name),
            Component::ParentDir => _ = absolute.pop(),
            Component::Prefix(_) | Component::RootDir | Component::CurDir => {}
        }
    }
    absolute
}

impl Files for MemoryFiles {
    fn kind(&self, path: &Path) -> Option<FileKind> {
        let (path, contents) = (absolute(path), self.contents());
        if contents.contains_key(&path) {
            return Some(FileKind::File);
        }
        let is_folder = path.parent().is_none() || contents.keys().any(|it| it.starts_with(&path));
        is_folder.then_some(FileKind::Folder)
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.contains(path).then(|| absolute(path))
    }

    fn read_start(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        let contents = self.contents();
        let bytes = contents.get(&absolute(path)).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes[..max_bytes.min(bytes.len() as u64) as usize].to_vec())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.contents().insert(absolute(path), bytes.into());
        Ok(())
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> Result<bool> {
        if self.contains(path) { Ok(false) } else { self.write(path, bytes).map(|()| true) }
    }

    fn create_folder(&self, _: &Path) -> Result<()> {
        Ok(())
    }

    fn shipped_script(&self, name: &str) -> Option<&str> {
        self.shipped.get(name).map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_found_however_its_path_is_spelt() {
        let (files, path) = (MemoryFiles::default(), Path::new);
        assert!(files.create(path("week/a.rhai"), b"first").unwrap());
        assert!(!files.create(path("./week/../week/a.rhai"), b"second").unwrap());
        assert_eq!(files.read_start(path("/week/a.rhai"), 4).unwrap(), b"firs");
        assert!(files.same_file(path("week/a.rhai"), path("./week/a.rhai")));
        assert!(files.is_folder(path("week")) && !files.contains(path("wee")));
    }
}
