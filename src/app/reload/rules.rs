//! The rules files of a front's default game, which are followed as its scripts are.

use std::path::PathBuf;

use super::LoadNotice;
use crate::app::{App, GameChoice};
use crate::games::{Conditions, Fault, Limits};
use crate::script::Source;

#[derive(Clone, Default)]
pub struct FollowedRules {
    /// Each file, and what it held when it was last read.
    files: Vec<(PathBuf, Result<Source, Fault>)>,
}

fn read(path: PathBuf, app: &App) -> (PathBuf, Result<Source, Fault>) {
    let source = Source::read(&*app.files, &path, &Limits::default());
    (path, source)
}

impl FollowedRules {
    pub fn of(app: &App) -> FollowedRules {
        let paths = match (&app.default_game, app.assignment(None)) {
            (Some(GameChoice::File(path)), _) if app.files.is_file(path) => vec![path.clone()],
            (_, Ok(Some(assignment))) => {
                let is_rules =
                    |path: &&PathBuf| assignment.rules_files().any(|it| path.ends_with(&it.name));
                assignment.script_paths.iter().filter(is_rules).cloned().collect()
            }
            _ => Vec::new(),
        };
        let mut files: Vec<_> = paths.into_iter().map(|it| read(it, app)).collect();
        files.sort_by(|a, b| a.0.cmp(&b.0));
        files.dedup();
        FollowedRules { files }
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().map(|it| &it.0)
    }

    /// Checks whether a rules file has been saved. If so, returns a notice, and the new conditions
    /// if the rules load.
    pub fn refresh(&mut self, app: &mut App) -> Option<(LoadNotice, Option<Conditions>)> {
        let now: Vec<_> = self.paths().cloned().map(|it| read(it, app)).collect();
        let path = now.iter().find(|it| !self.files.contains(it))?.0.clone();
        app.runner.clear_killed_calls();
        let loaded = app.conditions(None, None).and_then(|it| app.game_info(&it.rules).map(|_| it));
        // If loading was interrupted, leave `self.files` as it is, so that the next refresh tries
        // again.
        app.interrupt().check().ok()?;
        self.files = now;
        Some(match loaded {
            Ok(conditions) => (LoadNotice::Changed(path), Some(conditions)),
            Err(failure) => {
                let exists = app.files.is_file(&path);
                (LoadNotice::Refused { path, failure, has_good_version: false, exists }, None)
            }
        })
    }
}
