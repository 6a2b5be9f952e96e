//! An output folder, and the finished work kept in it so that a run can resume.
//!
//! Saved work is keyed by a digest of all its inputs, including this executable. So it is never
//! stale, and its format needs no version. Deleting it loses only time.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashSet;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::desktop::files;
use crate::language::{Language, Message, Result, bail, messages};
use crate::storage::digest;

const STATE: &str = ".state";
const UNFINISHED: &str = "UNFINISHED.txt";

messages! {
    pub enum StoreMessage in "store-" {
        InUse { folder: PathBuf },
        Unfinished,
        CloseAndRerun { causes: Message },
    }
}

pub struct Store {
    folder: PathBuf,
    program: String,
    saved_now: Mutex<FxHashSet<String>>,
    /// Held until the run ends.
    _lock: File,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Store> {
        Store::lock(folder).and_then(|store| store.begin().map(|()| store))
    }

    /// Whether a run has ever been started in this folder.
    pub fn is_in(folder: &Path) -> bool {
        folder.join(STATE).exists()
    }

    /// Keeps other runs out, but changes nothing that a teacher would see.
    pub fn lock(folder: &Path) -> Result<Store> {
        let state = folder.join(STATE);
        files::create_folder(&state)?;
        let lock = File::create(state.join("lock")).map_err(files::cannot_write(folder))?;
        // Some network drives cannot lock at all, which is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(StoreMessage::InUse { folder: folder.into() });
        }
        // Hash the executable too, since two different builds can have the same version number.
        let build = std::env::current_exe().and_then(std::fs::read).unwrap_or_default();
        let program = digest::hex_of(&(env!("CARGO_PKG_VERSION"), digest::hex(&build)));
        let store =
            Store { folder: folder.to_owned(), program, saved_now: Mutex::default(), _lock: lock };
        for inner in ["", STATE] {
            store.remove_from(inner, |name| name.starts_with(files::DRAFT_PREFIX));
        }
        Ok(store)
    }

    /// Leaves a warning in the folder until the run ends.
    pub fn begin(&self) -> Result<()> {
        // The warning is in both languages, since we do not know who will open the folder next.
        let in_words = |language| Message::from(StoreMessage::Unfinished).text(language) + "\n";
        let warning = [Language::English, Language::Japanese].map(in_words).join("\n");
        files::create(&self.path(UNFINISHED), warning).map(drop)
    }

    pub fn end(&self) {
        self.remove_from("", |name| name == UNFINISHED);
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.join(name)
    }

    pub fn state_path(&self, name: &str) -> PathBuf {
        self.folder.join(STATE).join(name)
    }

    pub fn key(&self, inputs: &impl Serialize) -> String {
        digest::hex_of(&(&self.program, inputs))
    }

    pub fn load<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_slice(&std::fs::read(self.state_path(key)).ok()?).ok()
    }

    /// Saves a value, at most once for each key in a run. Students with the same script share a
    /// key, and on Windows a file cannot be replaced while another thread is writing or reading it.
    pub fn save(&self, key: &str, value: &impl Serialize) -> Result<()> {
        let json = serde_json::to_vec(value).map_err(Message::verbatim)?;
        let mut saved = self.saved_now();
        if !saved.contains(key) {
            files::Draft::of(&self.state_path(key), json)?.publish()?;
            saved.insert(key.to_owned());
        }
        Ok(())
    }

    /// Whether it was saved in this run, as happens when two students have the same script.
    pub fn is_of_this_run(&self, key: &str) -> bool {
        self.saved_now().contains(key)
    }

    fn saved_now(&self) -> MutexGuard<'_, FxHashSet<String>> {
        self.saved_now.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Deletes the files in the subfolder `inner` for which `is_stale` holds. Errors are ignored.
    fn remove_from(&self, inner: &str, is_stale: impl Fn(&str) -> bool) {
        for entry in std::fs::read_dir(self.path(inner)).into_iter().flatten().flatten() {
            if is_stale(&entry.file_name().to_string_lossy()) {
                std::fs::remove_file(entry.path()).ok();
            }
        }
    }

    /// Puts the run's main files in place, once all of them are safely written.
    pub fn finish(&self, drafts: Vec<files::Draft>) -> Result<()> {
        let drafts: Vec<_> =
            drafts.into_iter().map(files::Draft::synced).collect::<Result<_, _>>()?;
        let failures: Vec<_> = drafts.into_iter().filter_map(|it| it.publish().err()).collect();
        if !failures.is_empty() {
            bail!(close_and_rerun(Message::lines(failures)));
        }
        self.end();
        Ok(())
    }
}

/// The error for files that could not be replaced, such as one that is open in Excel.
pub fn close_and_rerun(causes: Message) -> Message {
    StoreMessage::CloseAndRerun { causes }.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_writes_each_key_once() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        store.save("key", &"first").unwrap();
        store.save("key", &"second").unwrap();
        assert_eq!(store.load("key"), Some("first".to_owned()));
    }

    #[test]
    fn a_file_that_will_not_give_way_is_named_and_stops_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let draft = |name: &str| files::Draft::of(&store.path(name), "new").unwrap();
        let drafts = vec![draft("grades.csv"), draft("index.html")];
        std::fs::create_dir_all(store.path("grades.csv/held")).unwrap();
        let error = store.finish(drafts).unwrap_err().text(Language::English);
        assert!(error.contains("grades.csv") && error.contains("same command again"), "{error}");
        assert_eq!(std::fs::read_to_string(store.path("index.html")).unwrap(), "new");
        assert!(store.path(UNFINISHED).exists());
    }
}
