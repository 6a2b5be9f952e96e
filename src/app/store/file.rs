//! One JSON file of the store. Each change locks the store, reads the file again and replaces it
//! in one step, so that two programs lose none of each other's changes.
//!
//! No failure here stops a student's work. What cannot be written stays in memory, with a warning.

use std::any::Any;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::language::{Message, Result, messages};
use crate::storage::files::Files;
use crate::storage::{digest, locked};

const FORMAT: u32 = 1;
/// The size limit of a stored file, in MiB. A larger file is not read.
const MAX_MIB: u64 = 32;

/// What the store needs of a host's file system, beyond plain reading and writing.
pub trait StoreFiles: Files {
    /// Locks the store's folder, creating it if need be. No other program can lock it until the
    /// returned value is dropped.
    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>>;

    /// Replaces the file in one step, and returns only when a crash could no longer lose it.
    fn write_durably(&self, path: &Path, bytes: &[u8]) -> Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> Result<()>;

    /// A stamp that changes whenever the file does, such as its size and modification time.
    fn revision(&self, path: &Path) -> String;
}

messages! {
    enum StoreWarning in "store-" {
        NotKept { cause: Message },
        CannotWrite { path: PathBuf, cause: Message },
        ChangedElsewhere { path: PathBuf },
        Newer { path: PathBuf },
        Damaged { path: PathBuf },
        DamagedCopy { path: PathBuf },
        SetAside { path: PathBuf, spare: PathBuf },
    }
}

#[derive(Serialize, Deserialize)]
struct WithFormat<T> {
    format: u32,
    content: T,
}

#[derive(Deserialize)]
struct FormatOnly {
    format: u32,
}

enum OnDisk<T> {
    /// The file's contents or, if there is no file, the default value.
    Readable(T),
    Damaged,
    /// The file cannot be read, or has a newer format. It may be intact, so it must not be
    /// replaced.
    Unusable(Message),
}

/// A value that could not be written.
struct Unsaved<T> {
    value: T,
    /// What the file held before. If it has changed since, writing `value` would undo that change.
    base: T,
}

#[derive(Default)]
struct FileStatus {
    /// Counts this program's changes, written or not.
    changes: u64,
    failure: Option<Message>,
    damage: Option<Message>,
}

#[derive(Default)]
pub struct StoredFile<T> {
    /// `None` keeps the value in memory alone.
    location: Option<(Arc<dyn StoreFiles>, PathBuf)>,
    unsaved: Mutex<Option<Unsaved<T>>>,
    /// Locked separately from `unsaved`, so that reading the status never waits for a disk write.
    status: Mutex<FileStatus>,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> StoredFile<T> {
    pub fn at(files: Arc<dyn StoreFiles>, path: PathBuf) -> StoredFile<T> {
        StoredFile { location: Some((files, path)), ..StoredFile::default() }
    }

    pub fn read(&self) -> T {
        self.current(&locked(&self.unsaved))
    }

    /// Applies `change` to the stored value and saves it. `change` is first tried on a copy, and
    /// nothing is written if it has no effect. It runs again if the file changes meanwhile.
    pub fn update<R>(&self, change: impl Fn(&mut T) -> R) -> R {
        let mut unsaved = locked(&self.unsaved);
        let before = self.current(&unsaved);
        let mut value = before.clone();
        let result = change(&mut value);
        if value == before {
            return result;
        }
        let earlier = unsaved.take();
        let Some((files, path)) = &self.location else {
            *unsaved = Some(Unsaved { value, base: before });
            return result;
        };
        let (mut result, mut base) =
            (result, earlier.as_ref().map_or(before, |it| it.base.clone()));
        let written = lock_store(&**files, path).and_then(|_lock| {
            let stored = self.read_for_writing(&**files, path)?;
            if stored != base {
                if earlier.is_some() {
                    return Err(StoreWarning::ChangedElsewhere { path: path.clone() }.into());
                }
                (base, value) = (stored.clone(), stored);
                result = change(&mut value);
            }
            write(&**files, path, &value)
        });
        *unsaved = written.is_err().then_some(Unsaved { value, base });
        let mut status = locked(&self.status);
        status.changes += 1;
        status.failure = written.err().map(|cause| StoreWarning::NotKept { cause }.into());
        result
    }

    /// Merges in `other`, the text of another copy of this file. `base` is the text that both copies
    /// came from, if that is known. Fails, and changes nothing, if `other` cannot be read.
    pub fn merge(
        &self,
        base: Option<&str>,
        other: &str,
        merge: impl Fn(&mut T, &T, &T),
    ) -> Result<()> {
        let path = self.location.as_ref().map_or(Path::new(""), |it| &it.1);
        let read = |text: &str| match parse(text.as_bytes(), path) {
            OnDisk::Readable(value) => Ok(value),
            OnDisk::Unusable(cause) => Err(cause),
            OnDisk::Damaged => Err(StoreWarning::DamagedCopy { path: path.into() }.into()),
        };
        let (base, other): (T, T) =
            (base.and_then(|it| read(it).ok()).unwrap_or_default(), read(other)?);
        self.update(|value| merge(value, &base, &other));
        Ok(())
    }

    /// A short stamp that differs after any change to the file, by this program or another.
    pub fn revision(&self) -> String {
        let stamp = self.location.as_ref().map(|(files, path)| files.revision(path));
        digest::hex(format!("{stamp:?} {}", locked(&self.status).changes).as_bytes())[..12].into()
    }

    /// Whether everything that [`read`](Self::read) gives is on the disk.
    pub fn is_saved(&self) -> bool {
        locked(&self.unsaved).is_none()
    }

    pub fn warning(&self) -> Option<Message> {
        let status = locked(&self.status);
        status.failure.clone().or_else(|| status.damage.clone())
    }

    fn current(&self, unsaved: &Option<Unsaved<T>>) -> T {
        let (None, Some((files, path))) = (unsaved, &self.location) else {
            return unsaved.as_ref().map(|it| it.value.clone()).unwrap_or_default();
        };
        let found = load(&**files, path);
        let mut status = locked(&self.status);
        status.failure = None;
        match found {
            OnDisk::Readable(value) => return value,
            OnDisk::Damaged => {
                status.damage = Some(StoreWarning::Damaged { path: path.clone() }.into());
            }
            OnDisk::Unusable(cause) => {
                status.failure = Some(StoreWarning::NotKept { cause }.into())
            }
        }
        T::default()
    }

    /// Reads the value that is about to be changed. A damaged file is renamed out of the way, so
    /// that it can still be repaired by hand while new work is saved.
    fn read_for_writing(&self, files: &dyn StoreFiles, path: &Path) -> Result<T> {
        match load(files, path) {
            OnDisk::Readable(value) => Ok(value),
            OnDisk::Unusable(cause) => Err(cause),
            OnDisk::Damaged => {
                let numbered = |number| path.with_extension(format!("damaged-{number}.json"));
                let is_free = |it: &PathBuf| !files.contains(it);
                let spare = (1..).map(numbered).find(is_free).expect("numbers never end");
                files.rename(path, &spare)?;
                let warning = StoreWarning::SetAside { path: path.into(), spare };
                locked(&self.status).damage = Some(warning.into());
                Ok(T::default())
            }
        }
    }
}

fn load<T: Default + DeserializeOwned>(files: &dyn StoreFiles, path: &Path) -> OnDisk<T> {
    let is_absent = |kind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
    if files.read_start(path, 0).is_err_and(|error| is_absent(error.kind())) {
        return OnDisk::Readable(T::default());
    }
    let bytes = match files.read(path, MAX_MIB) {
        Ok(bytes) => bytes,
        Err(cause) => return OnDisk::Unusable(cause),
    };
    parse(&bytes, path)
}

fn parse<T: DeserializeOwned>(bytes: &[u8], path: &Path) -> OnDisk<T> {
    match serde_json::from_slice(bytes) {
        Ok(WithFormat { format: FORMAT, content }) => OnDisk::Readable(content),
        _ if serde_json::from_slice(bytes).is_ok_and(|it: FormatOnly| it.format > FORMAT) => {
            OnDisk::Unusable(StoreWarning::Newer { path: path.into() }.into())
        }
        _ => OnDisk::Damaged,
    }
}

fn lock_store(files: &dyn StoreFiles, file: &Path) -> Result<Box<dyn Any>> {
    let folder = file.parent().expect("a stored file is in the store's folder");
    files.lock(folder).map_err(|cause| {
        StoreWarning::CannotWrite { path: folder.into(), cause: cause.into() }.into()
    })
}

fn write(files: &dyn StoreFiles, path: &Path, content: &impl Serialize) -> Result<()> {
    let json = serde_json::to_vec(&WithFormat { format: FORMAT, content });
    files.write_durably(path, &json.expect("plain data has a JSON form"))
}
