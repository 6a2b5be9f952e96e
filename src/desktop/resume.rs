//! Carrying on with the scripts and the assignment that were last used in this folder.

use std::path::{Path, PathBuf};

use crate::app::App;
use crate::app::store::Store;
use crate::app::store::sessions::WorkSession;
use crate::desktop::files::Disk;
use crate::language::{Message, messages};
use crate::scoring::assignment::Assignment;
use crate::storage::files::has_ending;

messages! {
    enum ResumeNote in "resume-" { WithAssignment { name: String }, AssignmentGone { name: String } }
}

/// The assignment and scripts that the REPL or the workbench starts with.
pub struct Resumed {
    pub assignment: Option<PathBuf>,
    /// The scripts to load. The default player is last.
    pub scripts: Vec<PathBuf>,
    /// A note for the student if the last session's assignment was resumed, or no longer exists.
    pub note: Option<Message>,
}

impl Store {
    /// Fills in from the last session whatever the student did not name. If they name no script,
    /// its scripts are used. Its assignment is used if they name nothing at all, or a script that
    /// is one of that assignment's files.
    pub fn resume(&self, assignment: Option<&Path>, scripts: &[PathBuf]) -> Resumed {
        self.resume_game(None, assignment, scripts)
    }

    /// The game that the latest session named, if that was a rules file that is still there.
    pub fn last_game(&self) -> Option<PathBuf> {
        let game = self.sessions.read().latest_first().next()?.game.clone();
        game.filter(|it| is_script(it)).map(PathBuf::from)
    }

    /// As [`resume`](Self::resume), among the sessions that named this game.
    pub fn resume_game(
        &self,
        game: Option<&Path>,
        assignment: Option<&Path>,
        scripts: &[PathBuf],
    ) -> Resumed {
        let (sessions, game) = (self.sessions.read(), game.map(|it| self.name_of(it)));
        let named = assignment.map(|it| self.name_of(it));
        let fits = |session: &&WorkSession| match (&named, &session.assignment) {
            (Some(_), _) => session.assignment == named,
            (None, Some(name)) if is_on_a_server(name) => false,
            (None, _) if scripts.is_empty() => true,
            (None, Some(name)) => is_exercise_with(Path::new(name), scripts),
            (None, None) => false,
        };
        let last = sessions
            .latest_first()
            .filter(|it| it.game == game)
            .find(fits)
            .cloned()
            .unwrap_or_default();
        let scripts = match scripts {
            [] => last.scripts.iter().filter(|it| is_script(it)).map(PathBuf::from).collect(),
            named => named.to_vec(),
        };
        let (assignment, note) = match (assignment, last.assignment) {
            (None, Some(name)) if is_gone(Path::new(&name)) => {
                (None, Some(ResumeNote::AssignmentGone { name }))
            }
            (None, Some(name)) => {
                (Some(PathBuf::from(&name)), Some(ResumeNote::WithAssignment { name }))
            }
            (named, _) => (named.map(Path::to_owned), None),
        };
        Resumed { assignment, scripts, note: note.map(Message::from) }
    }
}

/// Whether the assignment's tests name their script files, and `scripts` is empty or includes one
/// of those files.
pub fn is_exercise_with(assignment: &Path, scripts: &[PathBuf]) -> bool {
    let has = |it: &Assignment, script: &PathBuf| App::exercise_folder(it, Some(script)).is_some();
    Assignment::open(&Disk, assignment).is_ok_and(|it| {
        it.names_files() && (scripts.is_empty() || scripts.iter().any(|script| has(&it, script)))
    })
}

/// Whether the assignment no longer exists. A file that exists but has an error does not count as
/// gone, since starting without it would change every score.
fn is_gone(assignment: &Path) -> bool {
    !assignment.exists() && Assignment::open(&Disk, assignment).is_err()
}

/// Whether a name from the store leads to a local script file. The store may have come in someone
/// else's zip, so no other kind of file is opened.
fn is_script(name: &str) -> bool {
    let has_its_ending = |real: &Path| {
        let stem = Path::new(real.file_stem().unwrap_or_default());
        has_ending(real, "rhai") || has_ending(real, "txt") && has_ending(stem, "rhai")
    };
    !is_on_a_server(name)
        && Path::new(name).canonicalize().is_ok_and(|real| real.is_file() && has_its_ending(&real))
}

/// Whether this is a network (UNC) path. On Windows, merely resolving one contacts its server.
fn is_on_a_server(name: &str) -> bool {
    name.replace('\\', "/").starts_with("//")
}
