//! The cache as a folder, which any number of processes may share and anyone may delete.

use std::cmp::Reverse;
use std::fs::{self, DirEntry, File};
use std::io::{self, BufReader, Read, Write};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::files::{DRAFT_PREFIX, Draft};
use crate::storage::cache::Cache;

const MAX_BYTES: u64 = 1 << 30;
/// Only files with this ending are ever deleted, since `SAKUSEN_CACHE` may name any folder.
const ENDING: &str = ".sakusen-cache";
/// A draft this old was left by a process that was killed while writing it.
const ABANDONED_AFTER: Duration = Duration::from_hours(1);

pub struct CacheFolder {
    folder: PathBuf,
    max_bytes: u64,
}

impl CacheFolder {
    /// The folder that `SAKUSEN_CACHE` names, or else one in the user's cache directory.
    pub fn of_user() -> Option<CacheFolder> {
        let named = std::env::var_os("SAKUSEN_CACHE").filter(|it| !it.is_empty());
        let usual = || Some(dirs::cache_dir()?.join("sakusen").join("games"));
        Some(CacheFolder { folder: named.map(PathBuf::from).or_else(usual)?, max_bytes: MAX_BYTES })
    }

    fn path_of(&self, digest: &str) -> PathBuf {
        self.folder.join(format!("{digest}{ENDING}"))
    }

    /// Deletes the least recently used entries that do not fit, and abandoned drafts.
    fn evict(&self) {
        let describe = |entry: DirEntry| {
            let metadata = entry.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len(), entry))
        };
        let listed = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut entries: Vec<_> = listed.filter_map(describe).collect();
        entries.sort_by_key(|&(used, ..)| Reverse(used));
        let mut total = 0;
        for (used, bytes, entry) in entries {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_unwanted = if name.ends_with(ENDING) {
                total += bytes;
                total > self.max_bytes
            } else {
                name.starts_with(DRAFT_PREFIX)
                    && used.elapsed().is_ok_and(|it| it > ABANDONED_AFTER)
            };
            if is_unwanted {
                fs::remove_file(entry.path()).ok();
            }
        }
    }
}

impl Cache for CacheFolder {
    fn load(&self, digest: &str) -> Option<Box<dyn Read>> {
        let path = self.path_of(digest);
        let file = File::open(&path).ok()?;
        // Many systems record no access times, so the time of modification marks the last use.
        let writable = File::options().write(true).open(path);
        writable.and_then(|it| it.set_modified(SystemTime::now())).ok();
        Some(Box::new(BufReader::new(file)))
    }

    fn save(&self, digest: &str, write: &dyn Fn(&mut dyn Write) -> io::Result<()>) {
        let path = self.path_of(digest);
        Draft::new(&path, write).and_then(Draft::synced).and_then(Draft::publish).ok();
        // Remove an entry that is larger than the whole cache, or it would evict all the others.
        if path.metadata().is_ok_and(|it| it.len() > self.max_bytes) {
            fs::remove_file(path).ok();
        }
        self.evict();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(cache: &CacheFolder, digest: &str) -> Option<String> {
        io::read_to_string(cache.load(digest)?).ok()
    }

    #[test]
    fn the_least_recently_used_entry_goes_first_and_other_files_stay() {
        let folder = tempfile::tempdir().unwrap();
        let cache = CacheFolder { folder: folder.path().into(), max_bytes: 8 };
        fs::write(folder.path().join("notes.txt"), "a user's own file").unwrap();
        for (digest, seconds) in [("a", 1), ("b", 2)] {
            cache.save(digest, &|out| out.write_all(b"1234"));
            let file = File::options().write(true).open(cache.path_of(digest)).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
        }
        assert_eq!(read(&cache, "a").unwrap(), "1234");
        cache.save("c", &|out| out.write_all(b"5678"));
        cache.save("d", &|out| out.write_all(b"too large"));
        let kept = ["a", "b", "c", "d"].map(|digest| read(&cache, digest).is_some());
        assert_eq!(kept, [true, false, true, false]);
        assert!(folder.path().join("notes.txt").exists());
    }

    #[test]
    fn a_failed_write_keeps_nothing_and_a_deleted_folder_comes_back() {
        let folder = tempfile::tempdir().unwrap();
        let cache = CacheFolder { folder: folder.path().join("cache"), max_bytes: 8 };
        cache.save("a", &|out| out.write_all(b"12").and(Err(io::ErrorKind::StorageFull.into())));
        assert_eq!(read(&cache, "a"), None);
        fs::remove_dir(&cache.folder).unwrap();
        cache.save("a", &|out| out.write_all(b"1234"));
        assert_eq!(read(&cache, "a").unwrap(), "1234");
    }
}
