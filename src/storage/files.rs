//! The file system that a host supplies, and helpers for file names that work on any host.

use std::io;
use std::path::{Path, PathBuf};

use sanitize_filename::{OptionsForCheck, is_sanitized_with_options};

use super::encoding;
use crate::language::{Message, Result, ensure, messages};

/// The most characters that [`safe_name`] keeps.
pub const SAFE_NAME_LENGTH: usize = 50;

messages! {
    pub enum FileError in "storage-" {
        CannotRead { path: PathBuf, cause: Message },
        CannotWrite { path: PathBuf, cause: Message },
        CannotReplace { path: PathBuf, cause: Message },
        KeptBeside { cause: Message, spare: PathBuf },
        CannotCreateFolder { path: PathBuf, cause: Message },
        TooLarge { path: PathBuf, limit: u64 },
        NotText { path: PathBuf },
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    File,
    Folder,
    /// A pipe or a device.
    Other,
}

/// A file system: the disk on the desktop, and memory in a browser.
pub trait Files: Send + Sync {
    /// `None` if nothing is there. Links are followed.
    fn kind(&self, path: &Path) -> Option<FileKind>;

    /// The absolute path of something that exists, with its links resolved.
    fn resolve(&self, path: &Path) -> Option<PathBuf>;

    /// The file's first `max_bytes`, or all of it if it is shorter.
    fn read_start(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>>;

    /// Replaces the file in one step, and creates its folder if need be.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<()>;

    /// Creates the file unless it already exists, and returns whether it was created. An existing
    /// file is left unchanged.
    fn create(&self, path: &Path, bytes: &[u8]) -> Result<bool>;

    fn create_folder(&self, folder: &Path) -> Result<()>;

    /// The text of an example script that comes with Sakusen. These answer the built-in exercises,
    /// so the host supplies them, and a class's page can be without them.
    fn shipped_script(&self, name: &str) -> Option<&str>;

    fn contains(&self, path: &Path) -> bool {
        self.kind(path).is_some()
    }

    fn is_file(&self, path: &Path) -> bool {
        self.kind(path) == Some(FileKind::File)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.kind(path) == Some(FileKind::Folder)
    }

    /// Whether two paths, however they are spelt, name one file.
    fn same_file(&self, a: &Path, b: &Path) -> bool {
        a == b || self.resolve(a).is_some_and(|a| self.resolve(b) == Some(a))
    }

    /// Reads the whole file. Fails if it is larger than `limit_mib`.
    fn read(&self, path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
        let max_bytes = limit_mib << 20;
        let bytes = self.read_start(path, max_bytes + 1).map_err(cannot_read(path))?;
        ensure!(
            bytes.len() as u64 <= max_bytes,
            FileError::TooLarge { path: path.into(), limit: limit_mib }
        );
        Ok(bytes)
    }

    /// As [`read`](Self::read), decoded from whatever encoding it was saved in.
    fn read_text(&self, path: &Path, limit_mib: u64) -> Result<String> {
        encoding::decode_lines(&self.read(path, limit_mib)?)
            .ok_or_else(|| FileError::NotText { path: path.into() }.into())
    }
}

/// A function for `map_err` that turns a cause into the error that `path` cannot be read.
pub fn cannot_read<E: Into<Message>>(path: &Path) -> impl Fn(E) -> Message {
    move |cause| FileError::CannotRead { path: path.into(), cause: cause.into() }.into()
}

/// A function for `map_err` that turns a cause into the error that `path` cannot be written.
pub fn cannot_write<E: Into<Message>>(path: &Path) -> impl Fn(E) -> Message {
    move |cause| FileError::CannotWrite { path: path.into(), cause: cause.into() }.into()
}

/// Whether the path has the extension `ending`. Upper and lower case count as the same, as on
/// Windows.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending))
}

/// `text` as a part of a file's name that is safe on every system, and in a link.
pub fn safe_name(text: &str) -> String {
    // This is stricter than file systems require, but must not be relaxed: pages in existing output
    // folders already have the names that it gives.
    let keep = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
    let name: String = text.chars().take(SAFE_NAME_LENGTH).map(keep).collect();
    let anywhere = OptionsForCheck { windows: true, truncate: true };
    let is_safe = !name.is_empty() && is_sanitized_with_options(&name, anywhere);
    if is_safe { name } else { format!("_{name}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_cannot_leave_their_folder_or_name_a_device() {
        assert_eq!(
            ["../a b", "学生一", "COM1", ""].map(safe_name),
            ["___a_b", "学生一", "_COM1", "_"]
        );
    }
}
