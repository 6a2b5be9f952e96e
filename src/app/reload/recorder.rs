//! Records every save in the store. A save is written as soon as the watcher has read it, because
//! loading it may be slow, or be interrupted by the next save. It is removed if it fails to load.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::app::store::Store;
use crate::app::store::history::{Save, SaveHistory};
use crate::script::Source;
use crate::storage::files::Files;
use crate::storage::locked;

#[derive(Clone)]
pub struct SaveRecorder {
    store: Store,
    files: Arc<dyn Files>,
    /// The canonical path that each followed path led to when it was first read.
    targets: Arc<Mutex<HashMap<PathBuf, PathBuf>>>,
    /// Saves that the watcher has read, waiting to be written. The watcher only queues them, since
    /// it could miss the next save while waiting for the disk.
    queue: Arc<Mutex<Vec<Save>>>,
    /// Each script's contents when it was first read, by the script's name. These are added to the
    /// history only once the script is edited.
    originals: Arc<Mutex<HashMap<String, Save>>>,
}

impl SaveRecorder {
    pub fn new(store: Store, files: Arc<dyn Files>) -> SaveRecorder {
        let (targets, queue, originals) = Default::default();
        SaveRecorder { store, files, targets, queue, originals }
    }

    /// Makes a `Save` for the store. Returns `None` if the path now leads to a different file than
    /// at first: a link could point at a private file, which must not be copied into the store.
    pub fn save_of(&self, path: &Path, source: &Source, time: Duration) -> Option<Save> {
        let target = self.files.resolve(path);
        let mut targets = locked(&self.targets);
        let has_moved =
            target.is_some_and(|it| *targets.entry(path.into()).or_insert(it.clone()) != it);
        (!has_moved).then(|| self.store.save_of(path, source, time))
    }

    /// Queues a save that the watcher has read. The next [`write`](Self::write) stores it.
    pub fn queue(&self, path: &Path, source: &Source, time: Duration) {
        locked(&self.queue).extend(self.save_of(path, source, time));
    }

    pub fn note_original(&self, save: Save) {
        locked(&self.originals).insert(save.script.clone(), save);
    }

    pub fn note_loaded(&self, save: &Save) {
        self.write(Some(save), |history| history.note_loaded(&save.script, &save.text));
    }

    pub fn note_refused(&self, save: &Save) {
        self.write(None, |history| history.note_refused(&save.script, &save.text));
    }

    /// Adds the queued saves and then `latest` to the history, applies `change`, and writes the
    /// result.
    pub fn write(&self, latest: Option<&Save>, change: impl Fn(&mut SaveHistory)) {
        // This lock is held to the end of the function, so that two threads write their saves in
        // order.
        let mut originals = locked(&self.originals);
        let waiting = std::mem::take(&mut *locked(&self.queue));
        let with_original = |save: Save| originals.remove(&save.script).into_iter().chain([save]);
        let saves: Vec<Save> =
            waiting.into_iter().chain(latest.cloned()).flat_map(with_original).collect();
        self.store.history.update(|history| {
            saves.iter().for_each(|save| history.add(save));
            change(history);
            history.trim();
        });
    }
}
