//! A student's folder for an assignment of several files, or in a game from a rules file.

use std::path::{Path, PathBuf};

use super::App;
use crate::games::Failure;
use crate::language::{Message, messages};
use crate::scoring::assignment::{self, Assignment};
use crate::scoring::slot::Slot;

messages! {
    enum ExerciseNote in "app-score-" { UnusedAssignment { path: PathBuf }, UnusedGame { path: PathBuf } }
}

impl App {
    /// The folder in which an assignment of several files is being worked through: that of
    /// `script` if it is one of them, and the working folder if there is no script.
    pub fn exercise_folder(assignment: &Assignment, script: Option<&Path>) -> Option<PathBuf> {
        let Some(script) = script else { return assignment.names_files().then(PathBuf::new) };
        let is_one = |slot: &Slot| {
            script.file_name().is_some_and(|it| it.eq_ignore_ascii_case(slot.file_name()))
        };
        let is_exercise = assignment.names_files() && assignment.slots().iter().any(is_one);
        script.parent().filter(|_| is_exercise).map(Path::to_owned)
    }

    /// The files in that folder or, if no script is named, the starter of a game from a rules file.
    pub fn exercise_files(
        &self,
        assignment: Option<&Path>,
        script: Option<&Path>,
    ) -> Result<Vec<PathBuf>, Failure> {
        let Some(assignment) = self.assignment(assignment)? else { return Ok(Vec::new()) };
        let of_own_game =
            (script.is_none() && assignment.plays_only_own_games()).then(PathBuf::new);
        let Some(folder) = App::exercise_folder(&assignment, script).or(of_own_game) else {
            return Ok(Vec::new());
        };
        let paths = assignment.slots().into_iter().map(|slot| folder.join(slot.file_name()));
        Ok(paths.filter(|path| self.files.is_file(path)).collect())
    }

    /// For a command that names no game and no assignment: a warning, if it will play a built-in
    /// game although the working folder's assignment has its own. A strategy for one game on a board
    /// runs in any other, so nothing else would show the mistake.
    pub fn unused_game(&self) -> Option<Message> {
        let path = PathBuf::from(assignment::FILE);
        let is_unused = self.default_assignment.is_none()
            && self.default_game.is_none()
            && Assignment::open(&*self.files, &path).is_ok_and(|it| it.plays_only_own_games());
        is_unused.then(|| ExerciseNote::UnusedGame { path }.into())
    }

    /// Advice, if no assignment is named although the working folder is an exercise's.
    pub(super) fn unused_exercise(&self, named: Option<&Path>) -> Option<Message> {
        let path = PathBuf::from(assignment::FILE);
        let is_unused = named.is_none()
            && self.default_assignment.is_none()
            && Assignment::open(&*self.files, &path).is_ok_and(|it| it.names_files());
        is_unused.then(|| ExerciseNote::UnusedAssignment { path }.into())
    }
}
