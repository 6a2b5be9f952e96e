//! Which scripts fill the columns of `score`, and which tests each of them takes.

use std::path::{Path, PathBuf};

use super::{App, PlayerChoice};
use crate::games::{Conditions, Failure, Fault, Warning};
use crate::jobs::PlayerSpec;
use crate::jobs::scripts::Inspection;
use crate::language::{bail, ensure, messages};
use crate::scoring::assignment::{Assignment, Test};
use crate::scoring::slot::Slot;
use crate::scoring::slot::exercise_of;
use crate::script::Source;
use crate::script::settings::Setting;

messages! {
    enum CandidateError in "app-score-" { NoTest { script: String } }
}

/// A player that is known to load. `inspection` is `None` for a built-in player.
pub(super) struct Candidate {
    pub player: PlayerSpec,
    inspection: Option<Inspection>,
}

impl Candidate {
    pub fn new(
        player: PlayerSpec,
        assignment: &Assignment,
        app: &mut App,
    ) -> Result<Candidate, Failure> {
        let must_play = assignment.tests.iter().all(|test| test.task.is_played());
        match app.inspect(&player)? {
            Some(it) if it.games.is_empty() && must_play => bail!(it.missing_both),
            inspection => Ok(Candidate { player, inspection }),
        }
    }

    /// The tests that this player takes: those whose `file` matches the script's name or, if the
    /// name matches no `file`, those without a `file`. If there are none, all that it is able to
    /// take.
    pub fn tests(&self, assignment: &Assignment) -> Result<Vec<Test>, Failure> {
        let is_taken = |test: &&Test| match &self.inspection {
            Some(it) => !assignment.by_game || it.games.contains(&test.task.game()),
            None => {
                self.player.builtin_game() == Some(test.task.game()) && test.task.suits_builtins()
            }
        };
        let mut tests: Vec<Test> = assignment.tests.iter().filter(is_taken).cloned().collect();
        let file = file_of(Path::new(self.player.name()), assignment);
        if tests.iter().any(|test| test.file == file) {
            tests.retain(|test| test.file == file);
        }
        ensure!(
            !tests.is_empty(),
            CandidateError::NoTest { script: self.player.name().to_owned() }
        );
        Ok(tests)
    }

    pub fn admit(&self, test: &Test) -> Result<&PlayerSpec, Fault> {
        let lacks = self.inspection.as_ref().and_then(|it| it.admit(&test.task).err());
        lacks.map_or(Ok(&self.player), Err)
    }
}

/// Which of the assignment's `file` names this script's file name matches, if any.
fn file_of(script: &Path, assignment: &Assignment) -> Option<String> {
    exercise_of(&script.file_name()?.to_string_lossy(), &assignment.slots()).map(String::from)
}

/// One column: each test, with its player or the fault that stops the player from taking it.
pub(super) struct Column {
    pub name: String,
    pub source: Option<Source>,
    pub tests: Vec<(Test, Result<PlayerSpec, Fault>)>,
    /// The scripts' warnings, each with its file's name.
    pub lints: Vec<(String, Warning)>,
}

pub(super) struct ColumnMaker<'a> {
    pub assignment: &'a Assignment,
    pub conditions: Conditions,
    pub settings: &'a [Setting],
    pub app: &'a mut App,
}

impl ColumnMaker<'_> {
    /// One column for each choice or, if there are no choices, one for the loaded script. A script
    /// that does not load gets a column of faults. Fails if no script loads at all.
    pub fn of_choices(&mut self, choices: &[PlayerChoice]) -> Result<Vec<Column>, Failure> {
        let mut columns = Vec::new();
        for choice in (0..choices.len().max(1)).map(|index| choices.get(index)) {
            columns.push(match choice {
                Some(PlayerChoice::Named(path))
                    if self.app.files.is_folder(path) && self.assignment.names_files() =>
                {
                    Ok(self.of_folder(path)?)
                }
                _ => {
                    let player =
                        self.app.player(choice, self.assignment.only_game(), &self.conditions);
                    self.load(player)?
                        .map(|it| self.of_candidate(&it))
                        .map_or_else(|it| Ok(Err(it)), |it| it.map(Ok))?
                }
            });
        }
        let Some(first) = columns.iter().flatten().next() else {
            bail!(columns.into_iter().find_map(Result::err).expect("there is a column"))
        };
        let usual: Vec<Test> = first.tests.iter().map(|it| it.0.clone()).collect();
        let spoilt = |fault: Fault| Column {
            name: fault.file().to_owned(),
            source: None,
            tests: usual.iter().map(|test| (test.clone(), Err(fault.clone()))).collect(),
            lints: Vec::new(),
        };
        Ok(columns.into_iter().map(|it| it.unwrap_or_else(spoilt)).collect())
    }

    /// One column for a student's folder, in which each file takes its own tests. For a file that
    /// is loaded, the last version that loaded successfully is used.
    pub fn of_folder(&mut self, folder: &Path) -> Result<Column, Failure> {
        let limits = self.conditions.limits.clone();
        let folder = folder.strip_prefix(".").unwrap_or(folder);
        let files = self.app.files.clone();
        let here = || Some(PathBuf::from(files.resolve(Path::new("."))?.file_name()?));
        let name = Some(folder.to_owned())
            .filter(|it| it != Path::new(""))
            .or_else(here)
            .unwrap_or(".".into());
        let name = name.display().to_string();
        let loaded = self.app.loaded.clone();
        self.of_files(name, |slot| {
            let path = folder.join(slot.file_name());
            let last_good = loaded.iter().find(|it| files.same_file(&it.path, &path));
            let last_good =
                last_good.map(|it| Source::new(&path.display().to_string(), &it.source.text));
            Some(last_good.map_or_else(|| Source::read(&*files, &path, &limits), Ok))
        })
    }

    /// One column for the assignment's starter scripts, as if a student handed them in unchanged.
    pub fn of_starters(&mut self, name: String) -> Result<Column, Failure> {
        let (assignment, starters) =
            (self.assignment, self.assignment.starters(self.app.language()));
        let is_for = |slot: &Slot, it: &Source| {
            file_of(Path::new(&it.name), assignment) == slot.file
                && (slot.file.is_some() || it.text.contains(slot.game.entry().0))
        };
        self.of_files(name, |slot| {
            starters.iter().find(|it| is_for(slot, it)).or(starters.first()).cloned().map(Ok)
        })
    }

    /// One column for a teacher's solution. If it is named after one of the assignment's files, it
    /// takes that file's tests. Otherwise it takes the tests of the game that it plays, except
    /// those for files that have their own solution or reference script.
    pub fn of_solution(&mut self, source: &Source) -> Result<Column, Failure> {
        let assignment = self.assignment;
        let file = file_of(Path::new(&source.name), assignment);
        let is_solved_apart = |test: &Test| {
            let mut solved = assignment
                .materials
                .solutions
                .iter()
                .map(|it| file_of(Path::new(&it.name), assignment));
            test.file.is_some()
                && (test.task.reference().is_some() || solved.any(|it| it == test.file))
        };
        let has_one_game = assignment.games().len() == 1;
        let is_its = |test: &Test| match &file {
            Some(_) => test.file == file,
            None => {
                !is_solved_apart(test)
                    && (has_one_game || source.text.contains(test.task.game().entry().0))
            }
        };
        let mut column = self.of_files(source.name.clone(), |_| Some(Ok(source.clone())))?;
        column.tests.retain(|(test, _)| is_its(test));
        Ok(column)
    }

    fn of_files(
        &mut self,
        name: String,
        source_of: impl Fn(&Slot) -> Option<Result<Source, Fault>>,
    ) -> Result<Column, Failure> {
        let (mut tests, mut lints) = (Vec::new(), Vec::new());
        for slot in self.assignment.slots() {
            let Some(source) = source_of(&slot) else { continue };
            let player = source.map(|it| PlayerSpec::script(it, &self.conditions));
            let candidate = self.load(player.map_err(Failure::from))?;
            lints.extend(candidate.iter().flat_map(|it| self.lints(it)));
            for test in self.assignment.tests.iter().filter(|test| test.slot() == slot) {
                let player =
                    candidate.as_ref().map_err(Fault::clone).and_then(|it| it.admit(test).cloned());
                tests.push((test.clone(), player));
            }
        }
        tests.sort_by_key(|(test, _)| test.place);
        Ok(Column { name, source: None, tests, lints })
    }

    fn of_candidate(&self, candidate: &Candidate) -> Result<Column, Failure> {
        let with_player = |test: Test| {
            let player = candidate.admit(&test).cloned();
            (test, player)
        };
        Ok(Column {
            name: candidate.player.name().to_owned(),
            source: candidate.player.as_script().map(|it| it.0.clone()),
            tests: candidate.tests(self.assignment)?.into_iter().map(with_player).collect(),
            lints: self.lints(candidate),
        })
    }

    /// The script's warnings. Empty for a loaded script, whose warnings were shown when it loaded.
    fn lints(&self, Candidate { player, inspection }: &Candidate) -> Vec<(String, Warning)> {
        let source = player.as_script().map(|it| it.0);
        let is_new = self.app.loaded.iter().all(|it| Some(&it.source) != source);
        let warnings = inspection.iter().filter(|_| is_new).flat_map(|it| &it.warnings);
        warnings.map(|it| (player.name().to_owned(), it.clone())).collect()
    }

    fn load(
        &mut self,
        player: Result<PlayerSpec, Failure>,
    ) -> Result<Result<Candidate, Fault>, Failure> {
        let player = player.and_then(|it| Ok(it.with_settings(self.settings)?));
        match player.and_then(|it| Candidate::new(it, self.assignment, self.app)) {
            Err(Failure::Script(fault)) => Ok(Err(fault)),
            other => Ok(Ok(other?)),
        }
    }
}
