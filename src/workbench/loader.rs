//! The workbench's loaded scripts. Requests only read the latest [`ScriptsSnapshot`], so a script that
//! never finishes loading blocks no request.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::assignment::ServedAssignment;
use crate::app::reload::{FollowedScripts, LoadNotice};
use crate::app::{App, LoadedScript};
use crate::games::board::{GameInfo, Opponent};
use crate::games::{Failure, Limits};
use crate::script::Source;

/// The loaded scripts and rules at one moment.
#[derive(Clone)]
pub struct ScriptsSnapshot {
    /// A random number, so that a restarted program never repeats a revision.
    run: u64,
    changes: u64,
    pub is_loading: bool,
    /// Counts the saves of files that are watched without being loaded as scripts.
    pub other_saves: u64,
    pub assignment: Arc<ServedAssignment>,
    /// The board game, according to the last version of the rules that loaded.
    pub board_game: GameInfo,
    /// Why the latest save of the rules does not load, and its text.
    pub rules_error: Option<(Failure, Option<Source>)>,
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

#[derive(Clone)]
pub enum ScriptChange {
    /// Loads these scripts. The last one becomes the script in use.
    Load(Vec<PathBuf>),
    /// Watches a script without loading it, so that the page is told when it is saved.
    Follow(PathBuf),
    Unload(PathBuf),
}

/// A host calls [`change`](Self::change) for each change, then [`load`](Self::load) until it is not
/// interrupted or the user gives up, and then [`finish`](Self::finish).
#[derive(Clone)]
pub struct ScriptLoader {
    pub app: App,
    pub followed: FollowedScripts,
    snapshot: ScriptsSnapshot,
    /// The scripts that have been asked for since the last `load`.
    added: Vec<PathBuf>,
    /// What has happened since the last `finish`.
    notices: Vec<LoadNotice>,
}

impl ScriptLoader {
    /// Starts with no scripts.
    pub fn new(mut app: App, assignment: Arc<ServedAssignment>) -> ScriptLoader {
        app.loaded.clear();
        assignment.make_default_of(&mut app);
        let mut followed = FollowedScripts::new(assignment.conditions.clone(), &app);
        let snapshot = ScriptsSnapshot {
            run: app.environment.secret_seed(),
            changes: 0,
            is_loading: false,
            other_saves: 0,
            board_game: assignment.board_game.clone(),
            assignment,
            rules_error: followed.follow_game(&mut app).err().map(|it| (it, None)),
            scripts: Vec::new(),
        };
        ScriptLoader { app, followed, snapshot, added: Vec::new(), notices: Vec::new() }
    }

    pub fn snapshot(&self) -> &ScriptsSnapshot {
        &self.snapshot
    }

    pub fn change(&mut self, change: ScriptChange) {
        match change {
            ScriptChange::Follow(path) => self.followed.follow(&path),
            ScriptChange::Unload(path) => self.unload_where(|it| it == path),
            ScriptChange::Load(paths) => paths.into_iter().for_each(|path| self.add(path)),
        }
    }

    fn add(&mut self, path: PathBuf) {
        let scripts = &mut self.snapshot.scripts;
        let known = scripts.extract_if(.., |it| self.app.files.same_file(&it.path, &path)).next();
        let last_good = known.and_then(|it| it.last_good);
        scripts.push(ScriptSnapshot { path: path.clone(), last_good, load_error: None });
        self.added.push(path);
    }

    pub fn unload_where(&mut self, is_meant: impl Fn(&Path) -> bool) {
        self.added.retain(|it| !is_meant(it));
        for gone in self.snapshot.scripts.extract_if(.., |it| is_meant(&it.path)) {
            self.followed.unload(&[gone.path], &mut self.app);
        }
    }

    /// Marks the snapshot as waiting for [`load`](Self::load).
    pub fn note_loading(&mut self) {
        self.snapshot.changes += 1;
        self.snapshot.is_loading = true;
    }

    /// Loads the added scripts, and reloads every file that has changed.
    pub fn load(&mut self) {
        let added = self.added.drain(..);
        self.notices.extend(added.filter_map(|it| self.followed.load(&it, &mut self.app)));
        self.notices.extend(self.followed.refresh(&mut self.app));
    }

    /// Puts the outcome in the snapshot. A script whose loading was interrupted counts as stopped.
    pub fn finish(&mut self) {
        let mut notices = std::mem::take(&mut self.notices);
        notices.extend(self.followed.give_up());
        let may_be_rules =
            |it: &_| matches!(it, LoadNotice::Changed(_) | LoadNotice::Refused { .. });
        if notices.iter().any(may_be_rules) {
            self.note_rules();
        }
        notices.into_iter().for_each(|notice| self.note(notice));
        let paths = self.snapshot.scripts.iter().map(|it| &it.path);
        self.snapshot.assignment.remember(&self.app.store, paths);
        self.snapshot.changes += 1;
        self.snapshot.is_loading = false;
    }

    /// Updates the snapshot with the game's current title and starting boards, or with the error if
    /// its rules no longer load.
    fn note_rules(&mut self) {
        let Some(file) = self.followed.conditions().rules.file() else { return };
        let text = Source::read(&*self.app.files, Path::new(&file.name), &Limits::default()).ok();
        let snapshot = &mut self.snapshot;
        match self.app.default_board_game() {
            Ok(info) => (snapshot.board_game, snapshot.rules_error) = (info, None),
            Err(Failure::Interrupted) => {}
            Err(failure) => snapshot.rules_error = Some((failure, text)),
        }
    }

    fn note(&mut self, notice: LoadNotice) {
        let ScriptsSnapshot { assignment, scripts, other_saves, .. } = &mut self.snapshot;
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
                *other_saves += 1;
                return;
            }
        };
        let Some(entry) = scripts.iter_mut().find(|it| it.path == path) else { return };
        // The file may have been saved again since it was refused.
        let text = || self.followed.last_read(&path).cloned();
        match outcome {
            Ok(script) => (entry.last_good, entry.load_error) = (Some(script), None),
            Err(failure) => entry.load_error = Some((failure, text())),
        }
        scripts.sort_by_key(|it| assignment.is_exercise && it.path == path);
    }
}
