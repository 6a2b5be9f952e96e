//! `check`: whether a script loads and plays legally.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::json::{FaultJson, WarningJson, serialize_as};
use super::{Activity, App, Command, CommandAnswer, Figure, GameChoice, PlayerChoice, Status};
use crate::games::board::{BoardRules, Colour};
use crate::games::chance::Stream;
use crate::games::numeron::parse_history;
use crate::games::{Failure, Fault, Verdict};
use crate::jobs::PlayerSpec;
use crate::jobs::check::Check;
use crate::jobs::check::{Checked, Coverage, Question, Rehearsal};
use crate::language::{Message, bail, messages};
use crate::report::{self, Document};
use crate::scoring::assignment::{self, Assignment, Test};
use crate::scoring::scorecard::Scorecard;
use crate::scoring::slot::exercise_of;
use crate::script::Source;
use crate::script::settings::Setting;

messages! {
    enum CheckNote in "app-check-" { NoScript, Verdict, MostOperations, OfExercise { path: PathBuf } }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CheckRequest {
    /// The script to check, by default the loaded script. A name is always read as a path here,
    /// never as a built-in opponent.
    pub script: Option<PlayerChoice>,
    /// Giving `position`, `history` or `set_answer` calls the script once instead of playing games.
    pub position: Option<String>,
    pub history: Option<String>,
    pub set_answer: bool,
    /// The script's random stream for that single call.
    pub chance: Option<Stream>,
    pub settings: Vec<Setting>,
    pub game: Option<GameChoice>,
    pub assignment: Option<PathBuf>,
}

pub struct CheckAnswer {
    pub file: String,
    pub checked: Checked,
    /// The assignment that was found beside the script, and used.
    exercise: Option<PathBuf>,
    /// Whether the script's warnings have just been shown already. That is so under `:watch`, where
    /// the save that triggered this check also reloaded the script.
    was_warned: bool,
}

impl Command for CheckRequest {
    type Answer = CheckAnswer;

    fn run(&self, app: &mut App) -> Result<CheckAnswer, Failure> {
        let CheckPlan { job, tests, assignment, exercise } = match self.plan(app)? {
            Ok(plan) => plan,
            Err(fault) => {
                let file = fault.file().to_owned();
                let checked = Checked { fault: Some(fault), ..Checked::default() };
                return Ok(CheckAnswer { file, checked, exercise: None, was_warned: false });
            }
        };
        let only_has_helpers = job.coverage.games.is_empty() && job.question.is_none();
        let mut checked = app.job(Activity::Checking, &job)?;
        if let Some(assignment) = assignment.filter(|_| only_has_helpers && checked.fault.is_none())
        {
            let script = PlayerSpec::script(job.source.clone(), &job.conditions);
            checked.fault = first_fault(&script, tests, &assignment, app)?;
        }
        let is_watched = app.pinned_seed.is_some();
        let was_warned = is_watched && app.loaded.iter().any(|it| it.source == job.source);
        Ok(CheckAnswer { checked, file: job.source.name, exercise, was_warned })
    }
}

/// Runs tests that only call a script's functions and play no game, and returns the first fault.
fn first_fault(
    script: &PlayerSpec,
    tests: Vec<Test>,
    assignment: &Assignment,
    app: &mut App,
) -> Result<Option<Fault>, Failure> {
    let (mut card, stage) =
        (Scorecard::blank(script.name(), tests), app.observer.begin(Activity::Checking));
    card.fill(assignment, |_| Ok(script), &mut *app.runner, &|share| stage.set(share), |_, _| ())?;
    Ok(card.tests.into_iter().find_map(|test| test.fault))
}

/// What a check is to do.
pub(super) struct CheckPlan {
    pub job: Check,
    /// The tests that the script will take. Empty if that is not known.
    tests: Vec<Test>,
    assignment: Option<Assignment>,
    exercise: Option<PathBuf>,
}

impl CheckRequest {
    /// Works out what to check. The inner error means that the script's file cannot be read.
    pub(super) fn plan(&self, app: &mut App) -> Result<Result<CheckPlan, Fault>, Failure> {
        let has_question = self.position.is_some() || self.history.is_some() || self.set_answer;
        let exercise = self.assignment_beside(has_question, app);
        let named = self.assignment.as_deref().or(exercise.as_deref());
        let mut conditions = app.conditions(named, self.game.as_ref())?;
        let family = app.family_of(self.game.as_ref());
        let assignment = app.assignment(named)?;
        if let (None, Some(assignment), Some(script)) = (family, &assignment, self.script_path(app))
            && let Some(rules) = assignment.rules_of_file(script)
        {
            conditions.rules = rules;
        }
        let question =
            self.question(&conditions.rules, app)?.map(|it| (it, self.chance.unwrap_or_default()));
        let source = match (&self.script, app.loaded_for(family)) {
            (Some(PlayerChoice::Named(path)), _) => {
                Source::read(&*app.files, path, &conditions.limits)
            }
            (Some(PlayerChoice::Ready(PlayerSpec::Script(source, _))), _) => Ok(source.clone()),
            (None, Some(loaded)) => Ok(loaded.source.clone()),
            _ => bail!(CheckNote::NoScript),
        };
        let source = match source {
            Ok(source) => source.with_settings(&self.settings)?,
            Err(fault) => return Ok(Err(fault)),
        };
        conditions.settings.extend(self.settings.iter().map(Setting::to_string));
        let tests = assignment
            .as_ref()
            .map_or(Vec::new(), |it| self.tests_for(&source, it, &conditions.rules));
        let coverage = match tests.is_empty() {
            // If the assignment has only one game, a script for the other game must fail the check.
            true => Coverage::whole(family.or(assignment.as_ref().and_then(Assignment::only_game))),
            false => Coverage::of_tasks(&Vec::from_iter(tests.iter().map(|it| &it.task))),
        };
        let job = Check { source, conditions, coverage, question };
        Ok(Ok(CheckPlan { job, tests, assignment, exercise }))
    }

    fn script_path<'a>(&'a self, app: &'a App) -> Option<&'a Path> {
        match &self.script {
            Some(PlayerChoice::Named(path)) => Some(path),
            Some(PlayerChoice::Ready(_)) => None,
            None => Some(&app.loaded_for(app.family_of(self.game.as_ref()))?.path),
        }
    }

    /// The assignment file in the script's folder, if the check should use it although no
    /// assignment was named. It is used if the script is one of the files that it names, or if no
    /// game was named and all its tests use rules files.
    fn assignment_beside(&self, has_question: bool, app: &App) -> Option<PathBuf> {
        let is_named = self.assignment.is_some() || app.default_assignment.is_some();
        let script = self.script_path(app).filter(|_| !is_named)?;
        let path = script.with_file_name(assignment::FILE);
        let beside = Assignment::open(&*app.files, &path).ok()?;
        let is_exercise = !has_question && App::exercise_folder(&beside, Some(script)).is_some();
        let names_no_game = app.family_of(self.game.as_ref()).is_none();
        (is_exercise || names_no_game && beside.plays_only_own_games()).then_some(path)
    }

    /// The tests that the script will take, or none if that cannot be told.
    fn tests_for(&self, script: &Source, assignment: &Assignment, rules: &BoardRules) -> Vec<Test> {
        let (slots, name) =
            (assignment.slots(), Path::new(&script.name).file_name().unwrap_or_default());
        let file = exercise_of(&name.to_string_lossy(), &slots);
        // The students' copy of an assignment does not say which games its hidden tests play.
        let is_known = assignment.omitted_tests == 0 || file.is_some();
        let is_taken = |test: &&Test| {
            is_known
                && test.file.as_deref() == file
                && self.game.as_ref().is_none_or(|game| game.family() == test.task.game())
                && test.suits(rules)
        };
        assignment.tests.iter().filter(is_taken).cloned().collect()
    }

    fn question(&self, rules: &BoardRules, app: &mut App) -> Result<Option<Question>, Failure> {
        if let Some(text) = &self.position {
            return Ok(Some(Question::Move(app.position_with_a_move(
                rules,
                text,
                Colour::Black,
            )?)));
        }
        let history = self.history.as_deref().map(parse_history).transpose()?;
        Ok(history.map(Question::Guess).or(self.set_answer.then_some(Question::Secret)))
    }
}

impl CommandAnswer for CheckAnswer {
    fn into_document(mut self) -> Document {
        if self.was_warned {
            self.checked.warnings.clear();
        }
        let mut document = report::check::checked(&self.file, &self.checked);
        self.exercise.into_iter().for_each(|path| document.aside(CheckNote::OfExercise { path }));
        document
    }

    fn status(&self) -> Status {
        if self.checked.fault.is_some() { Status::ScriptAtFault } else { Status::Done }
    }

    fn figures(&self) -> Vec<Figure> {
        let verdict = self.checked.fault.as_ref().map_or(Verdict::Ok, |fault| fault.verdict());
        let most = self.checked.rehearsals.iter().map(|it| it.most_operations).max();
        vec![
            Figure::new(CheckNote::Verdict, Message::from(verdict), None),
            Figure::count(CheckNote::MostOperations, most.unwrap_or(0)),
        ]
    }
}

#[derive(Serialize)]
struct CheckJson<'a> {
    #[serde(flatten)]
    fault: FaultJson,
    warnings: Vec<WarningJson>,
    rehearsals: &'a [Rehearsal],
    top_level_operations: u64,
    returned: &'a Option<Message>,
    printed: String,
}

serialize_as!(CheckAnswer => CheckJson);

impl<'a> From<&'a CheckAnswer> for CheckJson<'a> {
    fn from(CheckAnswer { file, checked, .. }: &'a CheckAnswer) -> Self {
        let fine = || FaultJson::none(report::check::success(file, checked));
        CheckJson {
            fault: checked.fault.as_ref().map_or_else(fine, FaultJson::from),
            warnings: checked.warnings.iter().map(|it| WarningJson::new(it, file)).collect(),
            rehearsals: &checked.rehearsals,
            top_level_operations: checked.top_level_operations,
            returned: &checked.reply,
            printed: checked.printed.text(),
        }
    }
}
