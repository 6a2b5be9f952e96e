//! Finds a student's files for an exercise (an assignment whose tests name their script files), or
//! for an assignment in a game from a rules file.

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
    /// The folder that holds the student's files for an exercise. This is the folder of `script` if
    /// the assignment names that file, or the working folder if no script is given.
    pub fn exercise_folder(assignment: &Assignment, script: Option<&Path>) -> Option<PathBuf> {
        let Some(script) = script else { return assignment.names_files().then(PathBuf::new) };
        let is_one = |slot: &Slot| {
            script.file_name().is_some_and(|it| it.eq_ignore_ascii_case(slot.file_name()))
        };
        let is_exercise = assignment.names_files() && assignment.slots().iter().any(is_one);
        script.parent().filter(|_| is_exercise).map(Path::to_owned)
    }

    /// The exercise's files that exist in `exercise_folder`. If no script is given and the
    /// assignment plays only games from rules files, its starter in the working folder counts too.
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

    /// A warning for a command that names no game and no assignment, if it will play a built-in
    /// game although the working folder's assignment uses a rules file. A strategy for one board
    /// game also runs in any other, so nothing else would reveal the mistake.
    pub fn unused_game(&self) -> Option<Message> {
        let path = PathBuf::from(assignment::FILE);
        let is_unused = self.default_assignment.is_none()
            && self.default_game.is_none()
            && Assignment::open(&*self.files, &path).is_ok_and(|it| it.plays_only_own_games());
        is_unused.then(|| ExerciseNote::UnusedGame { path }.into())
    }

    /// A reminder to name the assignment, if none is named although the working folder holds an
    /// exercise's assignment file.
    pub(super) fn unused_exercise(&self, named: Option<&Path>) -> Option<Message> {
        let path = PathBuf::from(assignment::FILE);
        let is_unused = named.is_none()
            && self.default_assignment.is_none()
            && Assignment::open(&*self.files, &path).is_ok_and(|it| it.names_files());
        is_unused.then(|| ExerciseNote::UnusedAssignment { path }.into())
    }
}
