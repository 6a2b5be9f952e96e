//! The student's store on disk, which the REPL and the workbench may change at the same time.

use std::any::Any;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::files::{DRAFT_PREFIX, Disk, Draft};
use super::{lock, replacing};
use crate::app::store::{Store, StoreFiles};
use crate::language::Result;

/// A change takes milliseconds, so a program that holds the lock this long has been suspended.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

pub fn of_working_folder() -> Store {
    Store::of_working_folder(Arc::new(Disk))
}

impl StoreFiles for Disk {
    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>> {
        std::fs::create_dir_all(folder)?;
        let lock = lock::exclusive(&folder.join("lock"), LOCK_TIMEOUT)?;
        // Drafts are written only under the lock, so these are from a program that was killed.
        for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
                std::fs::remove_file(entry.path()).ok();
            }
        }
        Ok(Box::new(lock))
    }

    fn write_durably(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        Draft::of(path, bytes)?.synced()?.publish()
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<()> {
        replacing::rename(from, to, from)
    }

    fn revision(&self, path: &Path) -> String {
        format!("{:?}", path.metadata().ok().map(|it| (it.len(), it.modified().ok())))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::app::store::StoredFile;
    use crate::desktop::files;

    fn numbers_in(folder: &Path) -> StoredFile<Vec<u32>> {
        StoredFile::at(Arc::new(Disk), folder.join("store/numbers.json"))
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
