//! `score`: an assignment's tests as one table, with a column for each script. It writes no file.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::candidates::{Column, ColumnMaker};
use super::debugging::LastCall;
use super::{Activity, App, Command, CommandAnswer, Figure, GameChoice, PlayerChoice, Status};
use crate::games::board::{BoardRules, Seat};
use crate::games::{Failure, Fault, Warning, part};
use crate::jobs::board_games::{GameRequest, Solver};
use crate::language::{Message, bail, messages};
use crate::report::{self, Document, Tone};
use crate::scoring::assignment::{Assignment, Test};
use crate::scoring::scorecard::Scorecard;
use crate::scoring::steps::{StarterEarnings, StepToDo, doubts};
use crate::script::settings::Setting;

messages! {
    enum ScoreNote in "app-score-" { Total { script: String }, TotalOfExercise, Starter, Sound, Manual { points: String } }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ScoreRequest {
    /// If empty, the loaded script is scored, or the files that the assignment names.
    pub scripts: Vec<PlayerChoice>,
    /// Whether to score the assignment's starters and solutions too, in the first columns, and warn
    /// if their scores suggest a problem with the assignment.
    pub solutions: bool,
    pub settings: Vec<Setting>,
    /// If set, only this game's tests are run.
    pub game: Option<GameChoice>,
    /// Defaults to the assignment's seed.
    pub seed: Option<u64>,
    pub assignment: Option<PathBuf>,
}

#[derive(Clone, Serialize)]
pub struct ScoreAnswer {
    pub scripts: Vec<Scorecard>,
    /// A digest of the assignment. Two scores are comparable only if their digests are equal.
    pub assignment_hash: String,
    pub seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_step: Option<StepToDo>,
    /// The points that the unchanged starters earn. Set only if the request had `solutions`, in
    /// which case the first entry of `scripts` is the starters' scorecard.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starter: Option<StarterEarnings>,
    pub warnings: Vec<Message>,
    #[serde(skip)]
    pub settings: Vec<Setting>,
    /// A scorecard for each file of an exercise that the student has changed from its starter.
    #[serde(skip)]
    pub edited_files: Vec<Scorecard>,
    /// Warnings that were not shown when a script was loaded, each with its file's name.
    #[serde(skip)]
    lints: Vec<(String, Warning)>,
    #[serde(skip)]
    unused_assignment: Option<Message>,
    #[serde(skip)]
    manual_points: f64,
}

/// A [`ScoreRequest`] with a callback, which receives each script's scorecard before its first test
/// and again after each test.
pub struct ObservedScore<'a> {
    pub request: &'a ScoreRequest,
    /// The callback. Its first argument is the scorecard's column, counted from 0.
    pub hear: &'a dyn Fn(usize, &Scorecard),
}

impl App {
    /// The named assignment, or else the default or built-in one, with only the tests for `game`.
    /// Fails if a test cannot be run as the teacher wrote it.
    pub(super) fn assignment_to_score(
        &mut self,
        name: Option<&std::path::Path>,
        game: Option<&GameChoice>,
        seed: Option<u64>,
    ) -> Result<Assignment, Failure> {
        let rules = self.conditions(name, game)?.rules;
        let mut assignment = match self.assignment(name)? {
            Some(named) => named,
            None if rules.is_jump() => Assignment::for_any_script(),
            None => self.usual_assignment(&rules)?,
        };
        if let Some(family) = self.family_of(game) {
            assignment.tests.retain(|test| test.task.game() == family && test.suits(&rules));
        }
        assignment.seed = seed.unwrap_or(assignment.seed);
        self.check_assignment(&assignment)?;
        Ok(assignment)
    }

    /// The built-in tests for a rules file that comes with no assignment.
    fn usual_assignment(&mut self, rules: &BoardRules) -> Result<Assignment, Failure> {
        let (info, mut solved) = (self.game_info(rules)?, Vec::new());
        for width in info.widths() {
            let request = GameRequest::new(rules, &Seat::on(width, None, None), Solver::Preferred);
            solved.extend(self.prepare(&request)?.is_none().then_some(width));
        }
        Ok(Assignment::of_game(&info, &solved))
    }
}

impl Command for ScoreRequest {
    type Answer = ScoreAnswer;

    fn run(&self, app: &mut App) -> Result<ScoreAnswer, Failure> {
        ObservedScore { request: self, hear: &|_, _| () }.run(app)
    }
}

impl ScoreRequest {
    fn columns(&self, assignment: &Assignment, app: &mut App) -> Result<Vec<Column>, Failure> {
        let conditions = app.conditions(self.assignment.as_deref(), self.game.as_ref())?;
        let loaded = app.loaded_for(assignment.only_game()).map(|it| it.path.clone());
        let starter = Message::from(ScoreNote::Starter).text(app.language());
        let mut maker = ColumnMaker { assignment, conditions, settings: &self.settings, app };
        if self.solutions {
            let mut columns = vec![maker.of_starters(starter)?];
            for solution in &assignment.materials.solutions {
                columns.push(maker.of_solution(solution)?);
            }
            if !self.scripts.is_empty() {
                columns.extend(maker.of_choices(&self.scripts)?);
            }
            return Ok(columns);
        }
        match App::exercise_folder(assignment, loaded.as_deref())
            .filter(|_| self.scripts.is_empty())
        {
            Some(folder) => Ok(vec![maker.of_folder(&folder)?]),
            None => maker.of_choices(&self.scripts),
        }
    }
}

impl Command for ObservedScore<'_> {
    type Answer = ScoreAnswer;

    fn run(&self, app: &mut App) -> Result<ScoreAnswer, Failure> {
        let (request, name) = (self.request, self.request.assignment.as_deref());
        let assignment = app.assignment_to_score(name, request.game.as_ref(), request.seed)?;
        let unused_assignment = app.unused_exercise(name);
        if request.scripts.is_empty()
            && app.loaded.is_empty()
            && let Some(advice) = unused_assignment
        {
            bail!(advice);
        }
        let columns = request.columns(&assignment, app)?;
        let mut scripts = Vec::new();
        for Column { name, source, tests, .. } in &columns {
            let planned = tests.iter().map(|it| it.0.clone()).collect();
            let card = Scorecard { source: source.clone(), ..Scorecard::blank(name, planned) };
            (self.hear)(scripts.len(), &card);
            scripts.push(card);
        }
        let stage = app.observer.begin(Activity::Grading);
        let progress = |share| stage.set(share);
        for (index, (card, column)) in scripts.iter_mut().zip(&columns).enumerate() {
            let player_of = |test: &Test| {
                let (_, player) =
                    column.tests.iter().find(|it| it.0.name == test.name).expect("it is planned");
                player.as_ref().map_err(Fault::clone)
            };
            let progress = &part(&progress, index, columns.len());
            card.fill(&assignment, player_of, &mut *app.runner, progress, |card, _| {
                (self.hear)(index, card)
            })?;
        }
        let folders = scripts.iter().filter(|it| it.is_of_a_folder() && !request.solutions);
        let is_edited =
            |it: &Scorecard| it.source.iter().any(|it| !assignment.is_starter(&it.text));
        let answer = ScoreAnswer {
            edited_files: folders.flat_map(Scorecard::by_file).filter(is_edited).collect(),
            lints: columns
                .into_iter()
                .flat_map(|it| it.lints)
                .filter(|_| !request.solutions)
                .collect(),
            unused_assignment,
            next_step: StepToDo::of(&scripts, &assignment).filter(|_| !request.solutions),
            warnings: if request.solutions { doubts(&scripts) } else { Vec::new() },
            starter: request.solutions.then(|| StarterEarnings::of(&scripts[0])),
            manual_points: assignment.manual_tests.iter().map(|test| test.points).sum(),
            scripts,
            assignment_hash: assignment.hash(),
            seed: assignment.seed,
            settings: request.settings.clone(),
        };
        app.store.record(&answer, app.environment.now());
        // For `review`, prefer a loss that best play would have avoided, since it teaches most.
        let losses = answer.scripts[0].tests.iter().filter_map(|test| test.lost.as_ref());
        if let Some(lost) = losses.max_by_key(|it| it.was_avoidable) {
            app.last_loss = Some(lost.record.clone().widened());
        }
        let failing = answer.scripts[0].tests.iter().find_map(|it| LastCall::of_test(it, request));
        app.last_call = failing.or(app.last_call.take());
        Ok(answer)
    }
}

impl CommandAnswer for ScoreAnswer {
    fn into_document(self) -> Document {
        let mut document = report::score::report(&self.scripts, &self.settings);
        if self.manual_points > 0.0 {
            document.aside(ScoreNote::Manual { points: self.manual_points.to_string() });
        }
        document.append(report::score::lints(self.lints, &self.scripts));
        match &self.next_step {
            Some(next) => document.append(report::score::next_step(next)),
            None => document.append(report::score::shortfalls(
                &self.scripts[usize::from(self.starter.is_some())..],
            )),
        }
        self.unused_assignment.into_iter().for_each(|advice| document.say(Tone::Bad, advice));
        self.starter.iter().for_each(|it| document.append(report::score::starter(it)));
        if self.starter.is_some() && self.warnings.is_empty() {
            document.say(Tone::Good, ScoreNote::Sound);
        }
        self.warnings.into_iter().for_each(|warning| document.say(Tone::Bad, warning));
        document
    }

    fn notices(&self) -> Vec<Message> {
        self.warnings.clone()
    }

    fn status(&self) -> Status {
        let is_refused = |card: &Scorecard| card.tests.iter().all(|it| it.result.result.is_none());
        if self.starter.is_none() && self.scripts.iter().any(is_refused) {
            Status::ScriptAtFault
        } else {
            Status::Done
        }
    }

    fn figures(&self) -> Vec<Figure> {
        let total = |card: &Scorecard| {
            let name = match card.is_of_a_folder() && self.scripts.len() == 1 {
                true => ScoreNote::TotalOfExercise,
                false => ScoreNote::Total { script: card.script.clone() },
            };
            Figure::new(name, format!("{:.2}", card.score), card.score)
        };
        let mut figures: Vec<Figure> = self.scripts.iter().map(total).collect();
        if let [card] = &self.scripts[..] {
            for (plan, test) in card.planned.iter().zip(&card.tests) {
                let (name, test) = (plan.title(), &test.result);
                figures.extend(test.result.map(|it| match test.measure.counts_guesses() {
                    true => Figure::new(name, test.measure.show(it), it),
                    false => Figure::share(name, it),
                }));
            }
        }
        figures
    }
}
