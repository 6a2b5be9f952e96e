//! Files on disk. They are replaced atomically, so that no reader sees a half-written file.

use std::fs::File;
use std::io::{BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::replacing;
use crate::language::{Message, Result};
use crate::scoring::shipped;
pub use crate::storage::files::{
    FileError, SAFE_NAME_LENGTH, cannot_read, cannot_write, has_ending, safe_name,
};
use crate::storage::files::{FileKind, Files};

/// The size limit for `read_bytes`, in MiB. It is far more than any grading worksheet needs.
const MAX_MIB: u64 = 32;
pub const DRAFT_PREFIX: &str = ".sakusen-draft-";

/// The machine's own file system.
pub struct Disk;

impl Files for Disk {
    fn shipped_script(&self, name: &str) -> Option<&str> {
        shipped::answers().find(|it| it.name == name).map(|it| it.text)
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        Some(match path.metadata().ok()? {
            it if it.is_file() => FileKind::File,
            it if it.is_dir() => FileKind::Folder,
            _ => FileKind::Other,
        })
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok()
    }

    fn read_start(&self, path: &Path, max_bytes: u64) -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(max_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        write(path, bytes)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> Result<bool> {
        create(path, bytes)
    }

    fn create_folder(&self, folder: &Path) -> Result<()> {
        create_folder(folder)
    }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    Disk.read(path, MAX_MIB)
}

/// Whether two paths, however they are spelt, name one file.
pub fn same_file(a: &Path, b: &Path) -> bool {
    Disk.same_file(a, b)
}

pub fn create_folder(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|cause| {
        FileError::CannotCreateFolder { path: folder.into(), cause: cause.into() }.into()
    })
}

/// A temporary file that is fully written, but not yet renamed to its final path. Dropping it
/// deletes it.
pub struct Draft {
    file: NamedTempFile,
    path: PathBuf,
}

impl Draft {
    pub fn new<E: Into<Message>>(
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> Result<(), E>,
    ) -> Result<Draft> {
        let folder = path.parent().unwrap_or(Path::new("."));
        create_folder(folder)?;
        let write = || -> Result<NamedTempFile> {
            // Use `make_in` so that the file gets the usual permissions, and not `tempfile`'s
            // private ones.
            let mut builder = tempfile::Builder::new();
            let mut file =
                builder.prefix(DRAFT_PREFIX).make_in(folder, |it| File::create_new(it))?;
            let mut writer = BufWriter::new(file.as_file_mut());
            fill(&mut writer).map_err(Into::<Message>::into)?;
            writer.flush()?;
            drop(writer);
            Ok(file)
        };
        let file = write().map_err(cannot_write(path))?;
        Ok(Draft { file, path: path.to_owned() })
    }

    pub fn of(path: &Path, bytes: impl AsRef<[u8]>) -> Result<Draft> {
        Draft::new(path, |writer| writer.write_all(bytes.as_ref()))
    }

    /// Waits until the contents have reached the disk. Use this for a file that cannot be
    /// regenerated.
    pub fn synced(self) -> Result<Draft> {
        self.file.as_file().sync_all().map_err(cannot_write(&self.path))?;
        Ok(self)
    }

    pub fn publish(self) -> Result<()> {
        replacing::rename(&self.file.into_temp_path(), &self.path, &self.path)
    }

    /// As `publish`, but if the old file cannot be replaced, the new one is kept beside it under
    /// another name.
    fn publish_or_keep(self) -> Result<()> {
        let draft = self.file.into_temp_path();
        replacing::rename(&draft, &self.path, &self.path).map_err(|cause| {
            let spare = replacing::spare_name(&self.path);
            match std::fs::rename(&draft, &spare) {
                Ok(()) => FileError::KeptBeside { cause, spare }.into(),
                Err(_) => cause,
            }
        })
    }
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    // Write directly to a link, a pipe or a device such as `/dev/stdout`. Renaming a draft onto it
    // would replace it with an ordinary file.
    if path.symlink_metadata().is_ok_and(|it| !it.is_file()) {
        return std::fs::write(path, bytes).map_err(cannot_write(path));
    }
    Draft::of(path, bytes)?.publish_or_keep()
}

/// Writes a new file, and says whether it did: one that is there already is left alone.
pub fn create(path: &Path, bytes: impl AsRef<[u8]>) -> Result<bool> {
    let mut file = match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
        opened => opened.map_err(cannot_write(path))?,
    };
    // Delete a half-written file, or the next call would find it and leave it as it is.
    let written = file.write_all(bytes.as_ref()).inspect_err(|_| drop(std::fs::remove_file(path)));
    written.map(|()| true).map_err(cannot_write(path))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through_and_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target] = ["link.md", "target.md"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink(&target, &link).unwrap();
        write(&link, "new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(std::fs::read_to_string(&target).unwrap(), "new");
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_debris() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("grades.csv");
        write(&path, "old").unwrap();
        let full_disk = |writer: &mut dyn Write| {
            writer.write_all(b"ne")?;
            Err(std::io::Error::from(ErrorKind::StorageFull))
        };
        let error = Draft::new(&path, full_disk).err().unwrap().text(Language::English);
        assert!(error.contains("grades.csv") && error.contains("no storage space"), "{error}");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
