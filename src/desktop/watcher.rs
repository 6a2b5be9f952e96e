//! Tells when a file has been saved with other contents.
//!
//! Folders are watched rather than files, because many editors save by renaming. An event is only
//! a reason to look: contents decide, since one save makes several events.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::environment::since_epoch;
use super::files::read_bytes;
use crate::app::reload::{self, FollowedScripts};
use crate::script::Source;
use crate::storage::locked;

/// Contents that stay the same for this long have been written completely.
const SETTLING: Duration = Duration::from_millis(10);
/// How often the files are read meanwhile, so that a save which is soon replaced is still seen.
const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// Replaces `SETTLING` for a file that is empty or missing, which is most likely in the middle of
/// being saved.
const SETTLING_WHEN_BLANK: Duration = Duration::from_millis(300);
/// Some mounts (WSL2, network drives) send no events, and nor does a folder that was removed and
/// made again. So the files are also looked at this often.
const RECHECK: Duration = Duration::from_millis(500);

/// A hash of each file's contents, or `None` if it is empty or cannot be read.
type Fingerprints = BTreeMap<PathBuf, Option<u64>>;

/// Contents that may not be complete yet.
struct Unsettled {
    /// Empty if the file cannot be read.
    bytes: Vec<u8>,
    seen_at: SystemTime,
}

enum Wake {
    Touched(Vec<PathBuf>),
    OtherFiles,
    Stop,
}

impl FollowedScripts {
    /// From now on `on_save` is called, on another thread, whenever one of the files is saved.
    pub fn watch(&mut self, on_save: impl Fn() + Send + 'static) {
        let limits = self.conditions().limits.clone();
        self.watch_with(|recorder| {
            let ((wake, woken), writer) = (mpsc::channel(), recorder.clone());
            std::thread::spawn(move || woken.iter().for_each(|()| writer.write(None, |_| ())));
            let on_contents = move |path: &Path, bytes: &[u8], time| {
                if let Ok(source) = Source::decode("", bytes, &limits) {
                    recorder.queue(path, &source, since_epoch(time));
                    wake.send(()).ok();
                }
            };
            Arc::new(SaveWatcher::start(on_contents, on_save))
        });
    }
}

/// Watches from a thread of its own, until it is dropped.
pub struct SaveWatcher {
    known: Arc<Mutex<Fingerprints>>,
    wake: Sender<Wake>,
}

impl SaveWatcher {
    /// Starts watching. `on_contents` receives each save's path, its bytes and when they were read.
    /// `on_save` is called afterwards, once the files have stopped changing. Both are called on the
    /// watcher's thread, and should return quickly.
    pub fn start(
        on_contents: impl Fn(&Path, &[u8], SystemTime) + Send + 'static,
        on_save: impl Fn() + Send + 'static,
    ) -> SaveWatcher {
        let (wake, woken) = mpsc::channel();
        let events = wake.clone();
        let forward = move |event: notify::Result<Event>| {
            event.map(|event| events.send(Wake::Touched(event.paths))).ok();
        };
        // Ignore access events, or this watcher's own reads would trigger it.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let system = RecommendedWatcher::new(forward, config).ok();
        let known = Arc::default();
        let thread = WatcherThread { known: Arc::clone(&known), system, folders: BTreeSet::new() };
        std::thread::spawn(move || thread.run(&woken, on_contents, on_save));
        SaveWatcher { known, wake }
    }
}

impl reload::Watcher for SaveWatcher {
    fn follow(&self, paths: &[&Path]) {
        let mut known = locked(&self.known);
        let entry = |path: &Path| {
            (
                path.to_owned(),
                known.get(path).copied().unwrap_or_else(|| fingerprint(&contents(path))),
            )
        };
        *known = paths.iter().copied().map(entry).collect();
        self.wake.send(Wake::OtherFiles).ok();
    }
}

impl Drop for SaveWatcher {
    fn drop(&mut self) {
        self.wake.send(Wake::Stop).ok();
    }
}

struct WatcherThread {
    known: Arc<Mutex<Fingerprints>>,
    /// The operating system's file watcher. `None` if it could not be created, leaving only
    /// polling.
    system: Option<RecommendedWatcher>,
    folders: BTreeSet<PathBuf>,
}

impl WatcherThread {
    fn run(
        mut self,
        woken: &Receiver<Wake>,
        on_contents: impl Fn(&Path, &[u8], SystemTime),
        on_save: impl Fn(),
    ) {
        let (mut targets, mut due) = (Vec::<PathBuf>::new(), Instant::now() + RECHECK);
        loop {
            let is_target = |it: &PathBuf| targets.iter().any(|t| t.file_name() == it.file_name());
            match woken.recv_timeout(due.saturating_duration_since(Instant::now())) {
                Ok(Wake::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Ok(Wake::Touched(paths)) if !paths.iter().any(is_target) => continue,
                Ok(Wake::Touched(_)) => {}
                Ok(Wake::OtherFiles) | Err(RecvTimeoutError::Timeout) => {
                    targets = self.targets();
                    self.watch_folders_of(&targets);
                    due = Instant::now() + RECHECK;
                }
            }
            if self.has_been_saved(&on_contents) {
                on_save();
            }
        }
    }

    /// The absolute paths of the watched files and, for symbolic links, of their targets too.
    fn targets(&self) -> Vec<PathBuf> {
        let spellings = |path: &PathBuf| [std::path::absolute(path), path.canonicalize()];
        locked(&self.known).keys().flat_map(spellings).flatten().collect()
    }

    fn watch_folders_of(&mut self, targets: &[PathBuf]) {
        let Some(system) = &mut self.system else { return };
        let wanted: BTreeSet<PathBuf> =
            targets.iter().filter_map(|it| it.parent()?.canonicalize().ok()).collect();
        for folder in self.folders.difference(&wanted) {
            system.unwatch(folder).ok();
        }
        // Ask the system which folders are still watched, since a removed folder loses its watch.
        let watched = system.watched_paths().unwrap_or_default();
        for folder in wanted.iter().filter(|it| watched.iter().all(|w| w.path != **it)) {
            system.watch(folder, RecursiveMode::NonRecursive).ok();
        }
        self.folders = wanted;
    }

    /// Waits for any saves in progress to finish, and passes each to `on_contents`. Returns whether
    /// there were any.
    fn has_been_saved(&self, on_contents: impl Fn(&Path, &[u8], SystemTime)) -> bool {
        let (mut pending, mut since) = (BTreeMap::<PathBuf, Unsettled>::new(), Instant::now());
        let mut is_saved = false;
        loop {
            let mut known = locked(&self.known);
            pending.retain(|path, _| known.contains_key(path));
            let is_blank = pending.values().any(|it| it.bytes.is_empty());
            let is_due = since.elapsed() >= if is_blank { SETTLING_WHEN_BLANK } else { SETTLING };
            for (path, known) in known.iter_mut() {
                let now = Unsettled { seen_at: SystemTime::now(), bytes: contents(path) };
                let before = pending.remove(path);
                let is_same = before.as_ref().is_some_and(|it| it.bytes == now.bytes);
                match before {
                    Some(before) if is_same && !is_due => {
                        pending.insert(path.clone(), before);
                        continue;
                    }
                    // Report the earlier contents if they have settled or have been replaced. If
                    // the file has only grown, they were an incomplete write, and are skipped.
                    Some(before) if is_same || !now.bytes.starts_with(&before.bytes) => {
                        (*known, is_saved) = (fingerprint(&before.bytes), true);
                        on_contents(path, &before.bytes, before.seen_at);
                    }
                    _ => {}
                }
                if fingerprint(&now.bytes) != *known {
                    pending.insert(path.clone(), now);
                    since = Instant::now();
                }
            }
            if pending.is_empty() {
                return is_saved;
            }
            drop(known);
            std::thread::sleep(POLL_INTERVAL);
        }
    }
}

fn contents(path: &Path) -> Vec<u8> {
    read_bytes(path).unwrap_or_default()
}

fn fingerprint(bytes: &[u8]) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    (!bytes.is_empty()).then(|| hasher.finish())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn saves_are_noticed_in_place_by_rename_and_in_a_folder_made_again() {
        let top = tempfile::tempdir().unwrap();
        let folder = top.path().join("week");
        let (file, draft) = (folder.join("a.rhai"), folder.join("a.rhai~"));
        fs::create_dir(&folder).unwrap();
        fs::write(&file, "first").unwrap();
        let (tell, told) = mpsc::channel();
        let watched = file.clone();
        let watcher = SaveWatcher::start(
            |_, _, _| (),
            move || {
                tell.send(fs::read_to_string(&watched).ok()).ok();
            },
        );
        reload::Watcher::follow(&watcher, &[file.as_path()]);
        let next = || told.recv_timeout(Duration::from_secs(60)).unwrap();

        fs::write(&file, "in place").unwrap();
        assert_eq!(next().unwrap(), "in place");
        fs::write(&draft, "renamed").unwrap();
        fs::rename(&draft, &file).unwrap();
        assert_eq!(next().unwrap(), "renamed");
        fs::remove_dir_all(&folder).unwrap();
        assert_eq!(next(), None);
        fs::create_dir(&folder).unwrap();
        fs::write(&file, "back").unwrap();
        assert_eq!(next().unwrap(), "back");
    }

    #[test]
    fn a_save_that_is_replaced_before_it_settles_is_reported_unless_it_only_grew() {
        for (next, expected) in [("other", "a,half,other"), ("half done", "a,half done")] {
            let folder = tempfile::tempdir().unwrap();
            let [a, b] = ["a", "half"].map(|name| folder.path().join(name));
            fs::write(&a, "a").unwrap();
            fs::write(&b, "half").unwrap();
            let known = Arc::new(Mutex::new([(a.clone(), None), (b.clone(), None)].into()));
            let (tell, told) = mpsc::channel();
            // The callback for `a` rewrites `b`, just before the read at which `b` would have
            // settled.
            WatcherThread { known, system: None, folders: BTreeSet::new() }.has_been_saved(
                |path, bytes, _| {
                    tell.send(String::from_utf8(bytes.into()).unwrap()).unwrap();
                    if path == a {
                        fs::write(&b, next).unwrap();
                    }
                },
            );
            assert_eq!(Vec::from_iter(told.try_iter()).join(","), expected);
        }
    }
}
