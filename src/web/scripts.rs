//! The workbench's loaded scripts. One thread reloads them on every save, and publishes a
//! [`ScriptsSnapshot`]. Requests only read the latest snapshot, so a script that never finishes
//! loading blocks no request.

use std::path::PathBuf;
use std::sync::{Arc, mpsc};

use tokio::sync::watch;

use super::assignment::ServedAssignment;
use super::folder::Folder;
use crate::app::store::Store;
use crate::app::{App, LoadedScript};
use crate::desktop;
use crate::desktop::Disk;
use crate::desktop::files::same_file;
use crate::desktop::reload::{FollowedScripts, Halt, LoadNotice, Restart};
use crate::games::board::{GameInfo, Opponent};
use crate::games::{Conditions, Failure};
use crate::script::Source;

/// The loaded scripts and rules at one moment.
#[derive(Clone)]
pub struct ScriptsSnapshot {
    /// A random number, so that a restarted program never repeats a revision.
    run: u32,
    changes: u64,
    pub is_loading: bool,
    /// Counts the saves of files that are watched without being loaded as scripts.
    pub other_saves: u64,
    pub assignment: Arc<ServedAssignment>,
    /// The board game, according to the last version of the rules that loaded.
    pub board_game: GameInfo,
    /// Why the latest save of the rules does not load.
    pub rules_error: Option<Failure>,
    /// The loaded scripts. The script in use is last.
    pub scripts: Vec<ScriptSnapshot>,
}

#[derive(Clone)]
pub struct ScriptSnapshot {
    pub path: PathBuf,
    pub last_good: Option<LoadedScript>,
    /// Why the latest save does not load, and its text.
    pub load_error: Option<(Failure, Option<Source>)>,
}

impl ScriptsSnapshot {
    fn empty(assignment: Arc<ServedAssignment>) -> ScriptsSnapshot {
        ScriptsSnapshot {
            run: rand::random(),
            changes: 0,
            is_loading: false,
            other_saves: 0,
            board_game: assignment.board_game.clone(),
            assignment,
            rules_error: None,
            scripts: Vec::new(),
        }
    }

    pub fn revision(&self) -> String {
        format!("{}-{}", self.run, self.changes)
    }

    /// The board game's built-in opponents.
    pub fn opponents(&self) -> Vec<Opponent> {
        let has = |it: &Opponent| *it != Opponent::Greedy || self.board_game.rules.is_jump();
        Opponent::ALL.into_iter().filter(has).collect()
    }

    pub fn loaded(&self) -> Vec<LoadedScript> {
        self.scripts.iter().filter_map(|it| it.last_good.clone()).collect()
    }
}

enum ReloadRequest {
    Load(Vec<PathBuf>),
    Follow(PathBuf),
    Unload(PathBuf),
    /// Switches to another assignment. This unloads every script, since they were loaded under the
    /// old assignment's limits.
    ChangeAssignment(Arc<ServedAssignment>),
    Refresh,
}

pub struct ServedScripts {
    requests: mpsc::Sender<ReloadRequest>,
    restart: Restart,
    snapshot: watch::Receiver<ScriptsSnapshot>,
}

impl ServedScripts {
    pub fn start(folder: Arc<Folder>, store: Store, assignment: ServedAssignment) -> ServedScripts {
        let app = App { store, ..desktop::app() };
        let restart = Restart::new(app.interrupt());
        let (requests, inbox) = mpsc::channel();
        let assignment = Arc::new(assignment);
        let (publisher, snapshot) = watch::channel(ScriptsSnapshot::empty(assignment.clone()));
        let scripts =
            ServedScripts { requests: requests.clone(), restart: restart.clone(), snapshot };
        let followed = FollowedScripts::new(Conditions::default(), Store::default());
        let mut thread =
            ReloadThread { app, followed, folder, restart, requests, snapshot: publisher };
        thread.restart_with(assignment);
        std::thread::spawn(move || inbox.iter().for_each(|request| thread.handle(request)));
        scripts
    }

    /// Loads these scripts. The last one becomes the script in use.
    pub fn load(&self, paths: Vec<PathBuf>) {
        self.requests.send(ReloadRequest::Load(paths)).ok();
    }

    pub fn change_assignment(&self, assignment: ServedAssignment) {
        self.requests.send(ReloadRequest::ChangeAssignment(Arc::new(assignment))).ok();
    }

    /// Watches a script without loading it, so that the page is told when it is saved.
    pub fn follow(&self, path: PathBuf) {
        self.requests.send(ReloadRequest::Follow(path)).ok();
    }

    pub fn unload(&self, path: PathBuf) {
        self.requests.send(ReloadRequest::Unload(path)).ok();
    }

    pub fn stop_loading(&self) {
        self.restart.stop();
    }

    pub fn snapshot(&self) -> ScriptsSnapshot {
        self.snapshot.borrow().clone()
    }

    pub fn subscribe(&self) -> watch::Receiver<ScriptsSnapshot> {
        self.snapshot.clone()
    }
}

struct ReloadThread {
    app: App,
    followed: FollowedScripts,
    folder: Arc<Folder>,
    restart: Restart,
    requests: mpsc::Sender<ReloadRequest>,
    snapshot: watch::Sender<ScriptsSnapshot>,
}

impl ReloadThread {
    fn restart_with(&mut self, assignment: Arc<ServedAssignment>) {
        self.app.loaded.clear();
        self.app.interrupt().clear();
        assignment.make_default_of(&mut self.app);
        self.followed = FollowedScripts::new(assignment.conditions.clone(), self.app.store.clone());
        let (requests, restart) = (self.requests.clone(), self.restart.clone());
        self.followed.watch(move || {
            restart.on_save();
            requests.send(ReloadRequest::Refresh).ok();
        });
        let rules_error = self.followed.follow_game(&mut self.app).err();
        self.snapshot
            .send_replace(ScriptsSnapshot { rules_error, ..ScriptsSnapshot::empty(assignment) });
    }

    fn handle(&mut self, request: ReloadRequest) {
        let (mut added, removed) = match request {
            ReloadRequest::Follow(path) => return self.followed.follow(&path),
            ReloadRequest::ChangeAssignment(assignment) => return self.restart_with(assignment),
            ReloadRequest::Load(paths) => (paths, None),
            ReloadRequest::Unload(path) => (Vec::new(), Some(path)),
            ReloadRequest::Refresh => (Vec::new(), None),
        };
        self.app.interrupt().clear();
        let mut scripts = self.snapshot.borrow().scripts.clone();
        let leaves =
            |path: &PathBuf| removed.as_ref() == Some(path) || self.folder.has_left_folder(path);
        for gone in scripts.extract_if(.., |it| leaves(&it.path)) {
            self.followed.unload(&[gone.path], &mut self.app);
        }
        for path in &added {
            let known = scripts.extract_if(.., |it| same_file(&it.path, path)).next();
            let last_good = known.and_then(|it| it.last_good);
            scripts.push(ScriptSnapshot { path: path.clone(), last_good, load_error: None });
        }
        self.publish(&scripts, true);
        let mut notices = Vec::new();
        let mut work = || {
            notices.extend(added.drain(..).filter_map(|it| self.followed.load(&it, &mut self.app)));
            notices.extend(self.followed.refresh(&mut self.app));
        };
        while self.restart.during(&mut work) == Halt::Outdated {}
        notices.extend(self.followed.give_up());
        if notices
            .iter()
            .any(|it| matches!(it, LoadNotice::Changed(_) | LoadNotice::Refused { .. }))
        {
            self.note_rules();
        }
        notices.into_iter().for_each(|notice| self.note(notice, &mut scripts));
        let assignment = Arc::clone(&self.snapshot.borrow().assignment);
        assignment.remember(&self.app.store, scripts.iter().map(|it| &it.path));
        self.publish(&scripts, false);
    }

    /// Updates the snapshot with the game's current title and starting boards, or with the error if
    /// its rules no longer load.
    fn note_rules(&mut self) {
        if self.followed.conditions().rules.is_jump() {
            return;
        }
        let loaded = self.app.default_board_game();
        self.snapshot.send_modify(|snapshot| match loaded {
            Ok(info) => (snapshot.board_game, snapshot.rules_error) = (info, None),
            Err(Failure::Interrupted) => {}
            Err(failure) => snapshot.rules_error = Some(failure),
        });
    }

    fn note(&self, notice: LoadNotice, scripts: &mut [ScriptSnapshot]) {
        let assignment = Arc::clone(&self.snapshot.borrow().assignment);
        let (path, outcome) = match notice {
            // The REPL accepts a script that plays no game, but the page has no use for one.
            LoadNotice::Loaded { script, .. } | LoadNotice::Reloaded(script)
                if script.inspection.games.is_empty() && !assignment.tests_helpers =>
            {
                (script.path, Err(script.inspection.missing_both.into()))
            }
            LoadNotice::Loaded { script, .. } | LoadNotice::Reloaded(script) => {
                (script.path.clone(), Ok(script))
            }
            LoadNotice::Refused { path, failure, .. } => (path, Err(failure)),
            LoadNotice::Stopped(path) => (path, Err(Failure::Interrupted)),
            LoadNotice::Changed(_) => {
                return self.snapshot.send_modify(|snapshot| snapshot.other_saves += 1);
            }
        };
        let Some(entry) = scripts.iter_mut().find(|it| it.path == path) else { return };
        let text = || Source::read(&Disk, &path, &assignment.conditions.limits).ok();
        match outcome {
            Ok(script) => (entry.last_good, entry.load_error) = (Some(script), None),
            Err(failure) => entry.load_error = Some((failure, text())),
        }
        scripts.sort_by_key(|it| assignment.is_exercise && it.path == path);
    }

    fn publish(&self, scripts: &[ScriptSnapshot], is_loading: bool) {
        self.snapshot.send_modify(|snapshot| {
            snapshot.changes += 1;
            (snapshot.scripts, snapshot.is_loading) = (scripts.to_vec(), is_loading);
        });
    }
}
