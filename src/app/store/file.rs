//! One JSON file of the store. Each change locks the store, reads the file again and replaces it
//! in one step, so that two programs lose none of each other's changes.
//!
//! No failure here stops a student's work. What cannot be written stays in memory, with a warning.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::language::{Message, Result, messages};
use crate::storage::files::{self, DRAFT_PREFIX, Draft};
use crate::storage::{digest, lock, replacing};

const FORMAT: u32 = 1;
/// A change takes milliseconds, so a program that holds the lock this long has been suspended.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

messages! {
    enum StoreWarning in "store-" {
        NotKept { cause: Message },
        CannotWrite { path: PathBuf, cause: Message },
        ChangedElsewhere { path: PathBuf },
        Newer { path: PathBuf },
        Damaged { path: PathBuf },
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
    /// The default value, if there is no file.
    Readable(T),
    Damaged,
    /// The file may be sound, so it must stay as it is.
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
    path: Option<PathBuf>,
    unsaved: Mutex<Option<Unsaved<T>>>,
    /// Apart from `unsaved`, so that asking for it never waits for the disk.
    status: Mutex<FileStatus>,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> StoredFile<T> {
    pub(super) fn at(path: PathBuf) -> StoredFile<T> {
        StoredFile { path: Some(path), ..StoredFile::default() }
    }

    pub fn read(&self) -> T {
        self.current(&locked(&self.unsaved))
    }

    /// `change` is first tried on a copy, and nothing is written if it changes nothing.
    pub fn update<R>(&self, change: impl Fn(&mut T) -> R) -> R {
        let mut unsaved = locked(&self.unsaved);
        let before = self.current(&unsaved);
        let mut value = before.clone();
        let result = change(&mut value);
        if value == before {
            return result;
        }
        let earlier = unsaved.take();
        let Some(path) = &self.path else {
            *unsaved = Some(Unsaved { value, base: before });
            return result;
        };
        let (mut result, mut base) =
            (result, earlier.as_ref().map_or(before, |it| it.base.clone()));
        let written = lock_store(path).and_then(|_lock| {
            let stored = self.read_for_writing(path)?;
            if stored != base {
                if earlier.is_some() {
                    return Err(StoreWarning::ChangedElsewhere { path: path.clone() }.into());
                }
                (base, value) = (stored.clone(), stored);
                result = change(&mut value);
            }
            write(path, &value)
        });
        *unsaved = written.is_err().then_some(Unsaved { value, base });
        let mut status = locked(&self.status);
        status.changes += 1;
        status.failure = written.err().map(|cause| StoreWarning::NotKept { cause }.into());
        result
    }

    /// Differs after any change, by this program or another.
    pub fn revision(&self) -> String {
        let file = self.path.as_ref().and_then(|it| it.metadata().ok());
        let stamp = file.map(|it| (it.len(), it.modified().ok()));
        digest::hex(format!("{stamp:?} {}", locked(&self.status).changes).as_bytes())[..12].into()
    }

    /// Whether everything that [`read`](Self::read) gives is on the disk.
    pub fn is_saved(&self) -> bool {
        locked(&self.unsaved).is_none()
    }

    pub(super) fn warning(&self) -> Option<Message> {
        let status = locked(&self.status);
        status.failure.clone().or_else(|| status.damage.clone())
    }

    fn current(&self, unsaved: &Option<Unsaved<T>>) -> T {
        let (None, Some(path)) = (unsaved, &self.path) else {
            return unsaved.as_ref().map(|it| it.value.clone()).unwrap_or_default();
        };
        let found = load(path);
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

    /// A damaged file is renamed, so that it can still be mended and new work is kept meanwhile.
    fn read_for_writing(&self, path: &Path) -> Result<T> {
        match load(path) {
            OnDisk::Readable(value) => Ok(value),
            OnDisk::Unusable(cause) => Err(cause),
            OnDisk::Damaged => {
                let numbered = |number| path.with_extension(format!("damaged-{number}.json"));
                let is_free = |it: &PathBuf| it.symlink_metadata().is_err();
                let spare = (1..).map(numbered).find(is_free).expect("numbers never end");
                replacing::rename(path, &spare, path)?;
                let warning = StoreWarning::SetAside { path: path.into(), spare };
                locked(&self.status).damage = Some(warning.into());
                Ok(T::default())
            }
        }
    }
}

fn load<T: Default + DeserializeOwned>(path: &Path) -> OnDisk<T> {
    let is_absent = |kind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
    if path.metadata().is_err_and(|error| is_absent(error.kind())) {
        return OnDisk::Readable(T::default());
    }
    let bytes = match files::read_bytes(path) {
        Ok(bytes) => bytes,
        Err(cause) => return OnDisk::Unusable(cause),
    };
    match serde_json::from_slice(&bytes) {
        Ok(WithFormat { format: FORMAT, content }) => OnDisk::Readable(content),
        _ if serde_json::from_slice(&bytes).is_ok_and(|it: FormatOnly| it.format > FORMAT) => {
            OnDisk::Unusable(StoreWarning::Newer { path: path.into() }.into())
        }
        _ => OnDisk::Damaged,
    }
}

fn lock_store(file: &Path) -> Result<File> {
    let folder = file.parent().expect("a stored file is in the store's folder");
    let lock = std::fs::create_dir_all(folder)
        .and_then(|()| lock::exclusive(&folder.join("lock"), LOCK_PATIENCE))
        .map_err(|cause| StoreWarning::CannotWrite { path: folder.into(), cause: cause.into() })?;
    // Drafts are written only under the lock, so these are from a program that was killed.
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
            std::fs::remove_file(entry.path()).ok();
        }
    }
    Ok(lock)
}

fn write(path: &Path, content: &impl Serialize) -> Result<()> {
    let json = serde_json::to_vec(&WithFormat { format: FORMAT, content });
    Draft::of(path, json.expect("plain data has a JSON form"))?.synced()?.publish()
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn numbers_in(folder: &Path) -> StoredFile<Vec<u32>> {
        StoredFile::at(folder.join("store/numbers.json"))
    }

    fn warning_code(file: &StoredFile<Vec<u32>>) -> Option<String> {
        file.warning()?.code().map(String::from)
    }

    #[test]
    fn writers_at_once_lose_no_change() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for writer in 0..4 {
                let file = numbers_in(folder.path());
                scope.spawn(move || {
                    (0..10).for_each(|n| file.update(|it| it.push(10 * writer + n)))
                });
            }
        });
        let mut numbers = numbers_in(folder.path()).read();
        numbers.sort();
        assert_eq!(numbers, Vec::from_iter(0..40));
    }

    #[test]
    fn reading_and_changing_nothing_write_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let file = numbers_in(folder.path());
        file.update(Vec::clear);
        assert!(file.read().is_empty() && !folder.path().join("store").exists());
    }

    #[test]
    fn a_damaged_file_is_set_aside_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join("store").join(name);
        fs::create_dir(path("")).unwrap();
        let damaged = ["", r#"{"format":1,"content":[1,"#, r#"{"format":1,"content":"one"}"#];
        for (text, number) in damaged.into_iter().zip(1..) {
            fs::write(path("numbers.json"), text).unwrap();
            let file = numbers_in(folder.path());
            file.update(|it| it.push(7));
            assert_eq!(warning_code(&file).unwrap(), "store-set-aside");
            assert_eq!(numbers_in(folder.path()).read(), [7]);
            let spare = path(&format!("numbers.damaged-{number}.json"));
            assert_eq!(fs::read_to_string(spare).unwrap(), text);
        }
    }

    #[test]
    fn a_newer_file_is_left_alone_and_work_goes_on_in_memory() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("store/numbers.json");
        let newer = r#"{"format":2,"content":[1]}"#;
        files::write(&path, newer).unwrap();
        let file = numbers_in(folder.path());
        (7..9).for_each(|number| file.update(|it| it.push(number)));
        assert_eq!((file.read(), file.is_saved()), (vec![7, 8], false));
        assert_eq!(warning_code(&file).unwrap(), "store-not-kept");
        assert_eq!(fs::read_to_string(path).unwrap(), newer);
    }

    #[test]
    fn what_could_not_be_written_is_written_later_unless_that_would_undo_a_change() {
        for is_overtaken in [false, true] {
            let folder = tempfile::tempdir().unwrap();
            let obstacle = folder.path().join("store");
            fs::write(&obstacle, "").unwrap();
            let file = numbers_in(folder.path());
            file.update(|it| it.push(1));
            assert_eq!(warning_code(&file).unwrap(), "store-not-kept");
            fs::remove_file(obstacle).unwrap();
            if is_overtaken {
                numbers_in(folder.path()).update(|it| it.push(9));
            }
            file.update(|it| it.push(2));
            assert_eq!((file.read(), file.warning().is_some()), (vec![1, 2], is_overtaken));
            let stored = numbers_in(folder.path()).read();
            assert_eq!(stored, if is_overtaken { vec![9] } else { vec![1, 2] });
        }
    }
}
