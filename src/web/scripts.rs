//! The loaded scripts. One thread reloads them on every save, and everything else reads what it
//! last published as a [`ScriptsSnapshot`], so a script that never finishes loading holds up no request.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use serde_json::{Value, json};
use tokio::sync::watch;

use super::failures::{fault_document, refusal_document};
use super::folder::Folder;
use crate::app::store::Store;
use crate::app::{App, LoadedScript};
use crate::desktop;
use crate::desktop::Disk;
use crate::desktop::files::same_file;
use crate::desktop::reload::{FollowedScripts, Halt, LoadNotice, Restart};
use crate::games::{Conditions, Failure, GameFamily};
use crate::language::Language;
use crate::report::{Block, Document};
use crate::script::Source;
use crate::storage::digest;

/// The assignment that the workbench scores by, if any, and what follows from it.
#[derive(Default)]
pub struct ServedAssignment {
    pub path: Option<PathBuf>,
    pub conditions: Conditions,
    /// Whether it has several files. The one that was saved last then counts as the latest.
    is_exercise: bool,
    /// Whether a script may hold only helper functions, and play neither game.
    tests_helpers: bool,
    games: Vec<GameFamily>,
}

impl ServedAssignment {
    pub fn open(app: &App, path: Option<PathBuf>) -> Result<ServedAssignment, Failure> {
        let assignment = app.assignment(path.as_deref())?;
        let mut tests = assignment.iter().flat_map(|it| &it.tests);
        Ok(ServedAssignment {
            conditions: app.conditions(path.as_deref(), None)?,
            is_exercise: assignment.as_ref().is_some_and(|it| it.names_files()),
            tests_helpers: tests.any(|test| !test.task.is_played()),
            games: assignment.as_ref().map_or(GameFamily::ALL.to_vec(), |it| it.games()),
            path,
        })
    }

    /// In the order for loading, which leaves the page on the first question's file.
    pub fn exercise_files(
        &self,
        app: &App,
        script: Option<&Path>,
    ) -> Result<Vec<PathBuf>, Failure> {
        Ok(app.exercise_files(self.path.as_deref(), script)?.into_iter().rev().collect())
    }
}

/// The loaded scripts at one moment.
#[derive(Clone, Default)]
pub struct ScriptsSnapshot {
    /// Tells this run of the program from an earlier one.
    run: u32,
    changes: u64,
    is_loading: bool,
    /// Counts the saves of scripts that are only followed.
    other_saves: u64,
    pub assignment: Arc<ServedAssignment>,
    /// The latest last.
    scripts: Vec<ScriptSnapshot>,
}

#[derive(Clone)]
struct ScriptSnapshot {
    path: PathBuf,
    last_good: Option<LoadedScript>,
    /// Why the latest save does not load, and its text.
    trouble: Option<(Failure, Option<Source>)>,
}

impl ScriptsSnapshot {
    pub fn revision(&self) -> String {
        format!("{}-{}", self.run, self.changes)
    }

    pub fn loaded(&self) -> Vec<LoadedScript> {
        self.scripts.iter().filter_map(|it| it.last_good.clone()).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.scripts.is_empty()
    }

    /// The `News` of `transport.js`, without its revision and what it says of the store.
    pub fn to_json(&self, language: Language) -> Value {
        let scripts: Vec<_> = self.scripts.iter().map(|it| it.to_json(language)).collect();
        let ServedAssignment { path, is_exercise, games, .. } = &*self.assignment;
        let name = path.as_ref().map(|it| it.to_string_lossy());
        json!({
            "loading": self.is_loading,
            "other_saves": self.other_saves,
            "assignment": { "name": name, "is_exercise": is_exercise, "games": games },
            "scripts": scripts,
        })
    }
}

impl ScriptSnapshot {
    fn to_json(&self, language: Language) -> Value {
        let trouble = self.trouble.as_ref().map(|(failure, source)| match failure {
            Failure::Script(fault) => fault_document(fault, source.as_ref()),
            other => refusal_document(other),
        });
        let good = self.last_good.as_ref();
        let warnings = good.iter().flat_map(|script| {
            let shown = |it| Block::Warning(script.source.name.clone(), it);
            script.inspection.warnings.iter().cloned().map(shown)
        });
        let html = |block| Document { blocks: vec![block] }.to_html_fragment(language);
        json!({
            "name": self.path.to_string_lossy(),
            "games": good.map_or(&[][..], |it| &it.inspection.games),
            "version": good.map(|it| digest::hex(it.source.text.as_bytes())),
            "trouble": trouble.map(|it| it.to_html_fragment(language)),
            "warnings": warnings.map(html).collect::<Vec<_>>(),
        })
    }
}

enum ReloadRequest {
    Load(Vec<PathBuf>),
    Follow(PathBuf),
    Unload(PathBuf),
    /// Unloads every script, since they were loaded under the old one's limits.
    ChangeAssignment(Box<ServedAssignment>),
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
        let (publisher, snapshot) =
            watch::channel(ScriptsSnapshot { run: rand::random(), ..ScriptsSnapshot::default() });
        let scripts =
            ServedScripts { requests: requests.clone(), restart: restart.clone(), snapshot };
        let followed = FollowedScripts::new(Conditions::default(), Store::default());
        let mut thread =
            ReloadThread { app, followed, folder, restart, requests, snapshot: publisher };
        thread.restart_with(assignment);
        std::thread::spawn(move || inbox.iter().for_each(|request| thread.handle(request)));
        scripts
    }

    /// The last of them becomes the one in use.
    pub fn load(&self, paths: Vec<PathBuf>) {
        self.requests.send(ReloadRequest::Load(paths)).ok();
    }

    pub fn change_assignment(&self, assignment: ServedAssignment) {
        self.requests.send(ReloadRequest::ChangeAssignment(Box::new(assignment))).ok();
    }

    /// For a script that a request has read: the page will hear of its saves.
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
    fn restart_with(&mut self, assignment: ServedAssignment) {
        (self.app.loaded, self.app.default_assignment) = (Vec::new(), assignment.path.clone());
        self.followed = FollowedScripts::new(assignment.conditions.clone(), self.app.store.clone());
        let (requests, restart) = (self.requests.clone(), self.restart.clone());
        self.followed.watch(move || {
            restart.on_save();
            requests.send(ReloadRequest::Refresh).ok();
        });
        self.snapshot.send_modify(|snapshot| {
            (snapshot.assignment, snapshot.scripts) = (Arc::new(assignment), Vec::new())
        });
    }

    fn handle(&mut self, request: ReloadRequest) {
        let (mut added, removed) = match request {
            ReloadRequest::Follow(path) => return self.followed.follow(&path),
            ReloadRequest::ChangeAssignment(assignment) => return self.restart_with(*assignment),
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
            scripts.push(ScriptSnapshot { path: path.clone(), last_good, trouble: None });
        }
        self.publish(&scripts, true);
        let mut notices = Vec::new();
        let mut work = || {
            notices.extend(added.drain(..).filter_map(|it| self.followed.load(&it, &mut self.app)));
            notices.extend(self.followed.refresh(&mut self.app));
        };
        while self.restart.during(&mut work) == Halt::Outdated {}
        notices.extend(self.followed.give_up());
        notices.into_iter().for_each(|notice| self.note(notice, &mut scripts));
        let (store, paths) = (&self.app.store, scripts.iter().map(|it| &it.path));
        let session = store.session_of(self.app.default_assignment.as_deref(), paths);
        store.sessions.update(|sessions| sessions.remember(&session));
        self.publish(&scripts, false);
    }

    fn note(&self, notice: LoadNotice, scripts: &mut [ScriptSnapshot]) {
        let assignment = Arc::clone(&self.snapshot.borrow().assignment);
        let (path, outcome) = match notice {
            // The prompt can call any script's functions, but here one that plays nothing is of no use.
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
            Ok(script) => (entry.last_good, entry.trouble) = (Some(script), None),
            Err(failure) => entry.trouble = Some((failure, text())),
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
