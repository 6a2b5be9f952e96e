//! The assignment and the game that the workbench serves.

use std::path::{Path, PathBuf};

use crate::app::store::Store;
use crate::app::store::sessions::WorkSession;
use crate::app::{App, GameChoice};
use crate::games::board::{GameInfo, Width};
use crate::games::{Conditions, Failure, GameFamily};

pub struct ServedAssignment {
    /// The assignment's path or built-in name. If `None`, the game's built-in tests are used.
    pub path: Option<PathBuf>,
    /// The value of `--game`. If `None`, the board game is the assignment's first, or else Jump.
    pub game: Option<PathBuf>,
    /// `board_game` and `conditions` are not updated after the assignment is opened.
    pub board_game: GameInfo,
    pub conditions: Conditions,
    /// The narrowest width on which a rules game is tested. Boards open on it.
    pub usual_width: Option<Width>,
    /// Whether the assignment's tests name their script files. If so, the file that was saved last
    /// becomes the script in use.
    pub is_exercise: bool,
    /// Whether a script may hold only helper functions, and play no game.
    pub tests_helpers: bool,
    /// The game families that are scored.
    pub families: Vec<GameFamily>,
}

impl ServedAssignment {
    /// Fails if the assignment or the rules do not load.
    pub fn open(
        app: App,
        path: Option<PathBuf>,
        game: Option<PathBuf>,
    ) -> Result<ServedAssignment, Failure> {
        let default_game = game.clone().map(GameChoice::from);
        let mut app = App { default_assignment: path.clone(), default_game, ..app };
        let assignment = app.assignment(None)?;
        let mut tests = assignment.iter().flat_map(|it| &it.tests);
        let mut families = assignment.as_ref().map_or(GameFamily::ALL.to_vec(), |it| it.games());
        families.retain(|&it| app.family_of(None).is_none_or(|named| named == it));
        let board_game = app.default_board_game()?;
        let mut tested = board_game.clone();
        assignment.iter().for_each(|it| it.narrow_to_tested_widths(&mut tested));
        let usual_width = tested.widths().next().filter(|_| assignment.is_some());
        Ok(ServedAssignment {
            board_game,
            usual_width,
            conditions: app.conditions(None, None)?,
            is_exercise: assignment.as_ref().is_some_and(|it| it.names_files()),
            tests_helpers: tests.any(|test| !test.task.is_played()),
            families,
            path,
            game,
        })
    }

    pub fn make_default_of(&self, app: &mut App) {
        app.default_assignment = self.path.clone();
        app.default_game = self.game.clone().map(GameChoice::from);
    }

    /// The exercise's files in reverse order, so that the first step's file is loaded last and
    /// becomes the script in use.
    pub fn exercise_files(
        &self,
        app: &App,
        script: Option<&Path>,
    ) -> Result<Vec<PathBuf>, Failure> {
        Ok(app.exercise_files(self.path.as_deref(), script)?.into_iter().rev().collect())
    }

    /// The scripts that were last loaded with this assignment, and the other files of their exercise.
    /// The one to use is last.
    #[allow(dead_code, reason = "the desktop also has the user's arguments to go by")]
    pub fn scripts_to_resume(&self, app: &App) -> Result<Vec<PathBuf>, Failure> {
        let (wanted, sessions) = (self.session(&app.store, []), app.store.sessions.read());
        let is_same =
            |it: &&WorkSession| (&it.assignment, &it.game) == (&wanted.assignment, &wanted.game);
        let last = sessions.latest_first().find(is_same).map_or(&[][..], |it| &it.scripts);
        let last: Vec<_> =
            last.iter().map(PathBuf::from).filter(|it| app.files.is_file(it)).collect();
        let others = self.exercise_files(app, last.last().map(PathBuf::as_path))?;
        let others = others.iter().map(|it| PathBuf::from(app.store.name_of(it)));
        Ok(others.filter(|it| !last.contains(it)).chain(last.clone()).collect())
    }

    fn session<'a>(
        &self,
        store: &Store,
        scripts: impl IntoIterator<Item = &'a PathBuf>,
    ) -> WorkSession {
        let game = self.game.as_ref().map(|it| store.name_of(it));
        WorkSession { game, ..store.session_of(self.path.as_deref(), scripts) }
    }

    /// Records this assignment and these scripts in the store, so that the next start resumes them.
    pub fn remember<'a>(&self, store: &Store, scripts: impl IntoIterator<Item = &'a PathBuf>) {
        let session = self.session(store, scripts);
        store.sessions.update(|sessions| sessions.remember(&session));
    }
}
