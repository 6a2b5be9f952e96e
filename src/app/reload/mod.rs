//! Scripts that a front keeps loaded: each save that loads replaces the last good version.
//!
//! A front calls [`FollowedScripts::refresh`] when it hears of a save, and also before every
//! command, so that no answer depends on the watcher. Files are compared by their contents, since
//! two saves can share a timestamp.

mod notice;
mod recorder;
mod restart;
mod rules;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::app::store::history::Save;
use crate::app::{Activity, App, LoadedScript};
use crate::games::{Conditions, Failure, Fault};
use crate::jobs::runner::Environment;
use crate::jobs::scripts::Inspect;
use crate::script::Source;
use crate::storage::files::Files;
pub use notice::LoadNotice;
pub use recorder::SaveRecorder;
pub use restart::{Halt, Restart};
use rules::FollowedRules;

/// A host's way to notice saves.
pub trait Watcher: Send + Sync {
    /// Watches these files from now on, and no others.
    fn follow(&self, paths: &[&Path]);
}

#[derive(Clone)]
struct FollowedFile {
    path: PathBuf,
    /// The file's contents when it was last read, or the error from reading it.
    seen: Result<Source, Fault>,
    /// When it was read, since the Unix epoch.
    seen_at: Duration,
    /// False for a file that is followed only because a command names it.
    is_loaded: bool,
    /// Whether the file belongs to an exercise. Saving such a file makes it the default player.
    is_of_an_exercise: bool,
    /// Whether `seen` must be loaded again, because loading was interrupted or the rules have
    /// changed.
    is_unfinished: bool,
}

/// The files behind [`App::loaded`], and any others whose saves matter.
#[derive(Clone)]
pub struct FollowedScripts {
    disk: Arc<dyn Files>,
    environment: Arc<dyn Environment>,
    conditions: Conditions,
    files: Vec<FollowedFile>,
    rules: FollowedRules,
    watcher: Option<Arc<dyn Watcher>>,
    recorder: SaveRecorder,
}

impl FollowedScripts {
    /// Starts with no files. Every later save that loads successfully is recorded in the app's store.
    pub fn new(conditions: Conditions, app: &App) -> FollowedScripts {
        let recorder = SaveRecorder::new(app.store.clone(), app.files.clone());
        FollowedScripts {
            disk: app.files.clone(),
            environment: app.environment.clone(),
            conditions,
            files: Vec::new(),
            rules: FollowedRules::default(),
            watcher: None,
            recorder,
        }
    }

    /// Starts a watcher, which is given the recorder to report each save's contents to.
    pub fn watch_with(&mut self, start: impl FnOnce(SaveRecorder) -> Arc<dyn Watcher>) {
        self.watcher = Some(start(self.recorder.clone()));
        self.tell_watcher(None);
    }

    /// The limits and rules under which the scripts were last loaded.
    pub fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    /// Switches to the app's default game, and follows its rules files. If the rules differ from
    /// the previous ones, the next `refresh` loads the scripts again.
    pub fn follow_game(&mut self, app: &mut App) -> Result<(), Failure> {
        let (rules, conditions) = (FollowedRules::of(app), app.conditions(None, None)?);
        app.game_info(&conditions.rules)?;
        self.rules = rules;
        self.set_conditions(conditions);
        self.tell_watcher(None);
        Ok(())
    }

    fn set_conditions(&mut self, conditions: Conditions) {
        let is_other = conditions.rules != self.conditions.rules;
        self.files.iter_mut().for_each(|it| it.is_unfinished |= is_other && it.is_loaded);
        self.conditions.rules = conditions.rules;
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.rules.paths().next().is_none()
    }

    /// The paths of the scripts that the user has loaded, including those that failed to load. The
    /// default player is last.
    pub fn loaded_paths<'a>(&'a self, app: &'a App) -> impl Iterator<Item = &'a PathBuf> {
        let is_broken = |it: &&FollowedFile| {
            it.is_loaded && app.loaded.iter().all(|loaded| loaded.path != it.path)
        };
        let broken = self.files.iter().filter(is_broken).map(|it| &it.path);
        broken.chain(app.loaded.iter().map(|it| &it.path))
    }

    /// The text of a followed file when it was last read, if it could be read.
    pub fn last_read(&self, path: &Path) -> Option<&Source> {
        self.files.iter().find(|it| it.path == path)?.seen.as_ref().ok()
    }

    /// Loads a script as the default player. A script that fails to load is still followed, so that
    /// it loads once it is fixed. Returns `None` if loading was interrupted.
    pub fn load(&mut self, path: &Path, app: &mut App) -> Option<LoadNotice> {
        for script in app.loaded.iter_mut().filter(|it| self.disk.same_file(&it.path, path)) {
            script.path = path.to_owned();
        }
        app.loaded.sort_by_key(|it| it.path == path);
        let known = self.files.extract_if(.., |it| self.disk.same_file(&it.path, path)).last();
        let is_of_an_exercise = known.is_some_and(|it| it.is_of_an_exercise);
        let mut file = FollowedFile { is_of_an_exercise, ..self.read(path, true) };
        let notice = file.adopt(true, &self.conditions, app);
        match file.save(&self.recorder) {
            // Do not store an unchanged starter as a version yet, or starters would fill the
            // history before the student has written anything.
            Some(save) if is_untouched_starter(&save, app) => self.recorder.note_original(save),
            _ => file.record(notice.as_ref(), &self.recorder),
        }
        self.files.extend(self.disk.is_file(path).then_some(file));
        self.tell_watcher(None);
        notice
    }

    /// Notices a file's saves without loading it.
    pub fn follow(&mut self, path: &Path) {
        if self.disk.is_file(path)
            && self.files.iter().all(|it| !self.disk.same_file(&it.path, path))
        {
            let file = self.read(path, false);
            file.save(&self.recorder)
                .into_iter()
                .for_each(|save| self.recorder.note_original(save));
            self.files.push(file);
        }
    }

    /// Follows one of an exercise's files. When the file is saved, it is loaded as the default
    /// player.
    pub fn follow_exercise(&mut self, path: &Path) {
        self.follow(path);
        for file in self.files.iter_mut().filter(|it| self.disk.same_file(&it.path, path)) {
            file.is_of_an_exercise = true;
        }
    }

    /// Unloads these scripts, or all scripts if `paths` is empty. Returns the paths that were
    /// removed.
    pub fn unload(&mut self, paths: &[PathBuf], app: &mut App) -> Vec<PathBuf> {
        let is_meant =
            |it: &Path| paths.is_empty() || paths.iter().any(|path| self.disk.same_file(path, it));
        app.loaded.retain(|it| !is_meant(&it.path));
        let gone = self.files.extract_if(.., |it| is_meant(&it.path)).map(|it| it.path).collect();
        self.tell_watcher(None);
        gone
    }

    /// Reloads the files that have changed, and those whose loading was interrupted.
    pub fn refresh(&mut self, app: &mut App) -> Vec<LoadNotice> {
        let (of_rules, conditions) = self.rules.refresh(app).unzip();
        conditions.flatten().into_iter().for_each(|it| self.set_conditions(it));
        let refresh = |file: &mut FollowedFile| {
            let time = self.environment.now();
            let now = Source::read(&*self.disk, &file.path, &self.conditions.limits);
            if now == file.seen && !file.is_unfinished {
                return None;
            }
            (file.seen, file.seen_at) = (now, time);
            file.is_loaded |= file.is_of_an_exercise;
            if !file.is_loaded {
                match (file.inspect(&self.conditions, app), file.save(&self.recorder)) {
                    (Ok(_), Some(save)) => self.recorder.note_loaded(&save),
                    (Err(Failure::Script(_)), Some(save)) => self.recorder.note_refused(&save),
                    _ => {}
                }
                return Some(LoadNotice::Changed(file.path.clone()));
            }
            let notice = file.adopt(false, &self.conditions, app);
            file.record(notice.as_ref(), &self.recorder);
            app.loaded.sort_by_key(|it| file.is_of_an_exercise && it.path == file.path);
            notice
        };
        of_rules.into_iter().chain(self.files.iter_mut().filter_map(refresh)).collect()
    }

    /// Stops retrying the scripts whose loading was interrupted, until they are saved again.
    pub fn give_up(&mut self) -> Vec<LoadNotice> {
        let give_up = |file: &mut FollowedFile| {
            std::mem::take(&mut file.is_unfinished).then(|| LoadNotice::Stopped(file.path.clone()))
        };
        self.files.iter_mut().filter_map(give_up).collect()
    }

    fn read(&self, path: &Path, is_loaded: bool) -> FollowedFile {
        // Tell the watcher before reading the file, so that a save just after this read is
        // reported.
        self.tell_watcher(Some(path));
        let seen_at = self.environment.now();
        let seen = Source::read(&*self.disk, path, &self.conditions.limits);
        FollowedFile {
            path: path.to_owned(),
            seen,
            seen_at,
            is_loaded,
            is_of_an_exercise: false,
            is_unfinished: false,
        }
    }

    fn tell_watcher(&self, added: Option<&Path>) {
        if let Some(watcher) = &self.watcher {
            let paths = self.files.iter().map(|it| &it.path).chain(self.rules.paths());
            watcher.follow(&Vec::from_iter(paths.map(PathBuf::as_path).chain(added)));
        }
    }
}

impl Drop for FollowedScripts {
    fn drop(&mut self) {
        self.recorder.write(None, |_| ());
    }
}

/// Whether the saved text is one of the exercise's starters, and the history has no version of this
/// file yet.
fn is_untouched_starter(save: &Save, app: &App) -> bool {
    let exercise = app.assignment(None).ok().flatten().filter(|it| it.names_files());
    exercise.is_some_and(|it| it.is_starter(&save.text))
        && app.store.history.read().versions().iter().all(|it| it.script != save.script)
}

impl FollowedFile {
    fn save(&self, recorder: &SaveRecorder) -> Option<Save> {
        recorder.save_of(&self.path, self.seen.as_ref().ok()?, self.seen_at)
    }

    /// Records in the store whether the contents in `seen` loaded or were refused.
    fn record(&self, notice: Option<&LoadNotice>, recorder: &SaveRecorder) {
        match (notice, self.save(recorder)) {
            (Some(LoadNotice::Refused { failure: Failure::Script(_), .. }), Some(save)) => {
                recorder.note_refused(&save);
            }
            (Some(notice), Some(save)) if notice.is_new_version() => recorder.note_loaded(&save),
            _ => {}
        }
    }

    /// Loads the contents in `seen` and, if that succeeds, makes them the script's current version.
    fn adopt(
        &mut self,
        is_asked_for: bool,
        conditions: &Conditions,
        app: &mut App,
    ) -> Option<LoadNotice> {
        let old = app.loaded.iter().position(|it| it.path == self.path);
        let had_a_game = old.is_some_and(|old| !app.loaded[old].inspection.games.is_empty());
        let inspected = self.inspect(conditions, app).and_then(|new| match &new.inspection {
            // Also refuse a save after which the script no longer plays any game, for example
            // because of a typo in the name of `myplay`.
            it if it.games.is_empty() && had_a_game => Err(it.missing_both.clone().into()),
            _ => Ok(new),
        });
        self.is_unfinished = matches!(inspected, Err(Failure::Interrupted));
        let script = match inspected {
            Ok(script) => script,
            Err(Failure::Interrupted) => return None,
            Err(failure) => {
                let (path, has_good_version) = (self.path.clone(), old.is_some());
                let exists = app.files.is_file(&path);
                return Some(LoadNotice::Refused { path, failure, has_good_version, exists });
            }
        };
        let others = || app.loaded.iter().filter(|it| it.path != self.path);
        let is_taken = |name: &&String| others().any(|it| it.inspection.names.contains(name));
        let hidden_names = script.inspection.names.iter().filter(is_taken).cloned().collect();
        match old {
            Some(old) => app.loaded[old] = script.clone(),
            None => app.loaded.push(script.clone()),
        }
        Some(match is_asked_for {
            true => LoadNotice::Loaded { script, hidden_names },
            false => LoadNotice::Reloaded(script),
        })
    }

    fn inspect(&self, conditions: &Conditions, app: &mut App) -> Result<LoadedScript, Failure> {
        let source = self.seen.clone()?;
        app.runner.clear_killed_calls();
        let inspection =
            app.job(Activity::Loading, &Inspect(source.clone(), conditions.clone()))?;
        Ok(LoadedScript { path: self.path.clone(), source, inspection })
    }
}
