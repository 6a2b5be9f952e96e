//! `rules`: checks a rules file, and tells what kind of exercise its game would make.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::json::{FailureJson, WarningJson, serialize_as};
use super::{Activity, App, Command, CommandAnswer, Figure, GameChoice, Status};
use crate::games::board::{Board, BoardRules, RulesFile, Seat, Width};
use crate::games::rules::Baseline;
use crate::games::{Failure, Fault, GameFamily, Order, Outcome, Results, Verdict, Warning};
use crate::jobs::board_games::{GameRequest, Solver};
use crate::jobs::survey::{LintRules, Pairing, Survey, WidthSurvey};
use crate::language::{Message, bail, ensure, messages};
use crate::report::{self, Block, Document};
use crate::scoring::calibration::{Concern, Scale};

messages! {
    enum RulesNote in "app-rules-" { NameTheFile, BuiltIn { name: String }, Positions { width: usize } }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulesRequest {
    /// The rules file to check. Defaults to that of the app's default game.
    pub file: Option<PathBuf>,
    pub width: Option<Width>,
}

#[derive(Default)]
pub struct RulesAnswer {
    file: String,
    title: Message,
    warnings: Vec<Warning>,
    /// One survey for each width. If the rules have a fault, only those finished before it.
    surveys: Vec<WidthSurvey>,
    fault: Option<Fault>,
}

impl App {
    /// Surveys the game on the width of this start, solving it if that can be done.
    pub fn survey(&mut self, file: &RulesFile, start: Board) -> Result<WidthSurvey, Failure> {
        let (rules, seats) = (BoardRules::File(file.clone()), Seat::on(start.width(), None, None));
        let activity = match self.prepare(&GameRequest::new(&rules, &seats, Solver::Preferred))? {
            None => Activity::FollowingEveryLine,
            Some(_) => Activity::Playing,
        };
        self.job(activity, &Survey { rules: file.clone(), start })
    }
}

impl Command for RulesRequest {
    type Answer = RulesAnswer;

    fn run(&self, app: &mut App) -> Result<RulesAnswer, Failure> {
        let path = match (&self.file, &app.default_game) {
            (Some(path), _) | (None, Some(GameChoice::File(path))) => path.clone(),
            _ => bail!(RulesNote::NameTheFile),
        };
        let name = path.display().to_string();
        let is_built_in = GameFamily::from_keyword(&name).is_some() && !app.files.is_file(&path);
        ensure!(!is_built_in, RulesNote::BuiltIn { name });
        let mut answer = RulesAnswer { file: name, ..RulesAnswer::default() };
        match self.fill_in(&mut answer, &path, app) {
            // This command checks the rules, so a fault in them is part of the answer, not a
            // failure.
            Err(Failure::Rules(fault)) => Ok(RulesAnswer { fault: Some(fault), ..answer }),
            other => other.map(|()| answer),
        }
    }
}

impl RulesRequest {
    fn fill_in(&self, answer: &mut RulesAnswer, path: &Path, app: &mut App) -> Result<(), Failure> {
        let file = app.rules_file(path)?;
        let info = app.game_info(&BoardRules::File(file.clone()))?;
        info.start(self.width)?;
        answer.title = info.title;
        answer.warnings = app.job(Activity::Loading, &LintRules(file.clone()))?;
        for start in info.starts {
            if self.width.is_none_or(|width| width == start.width()) {
                answer.surveys.push(app.survey(&file, start)?);
            }
        }
        Ok(())
    }
}

impl CommandAnswer for RulesAnswer {
    fn into_document(self) -> Document {
        let mut document = report::rules::report(&self.title, &self.surveys);
        let is_the_fault = |warning: &Warning| self.fault.iter().any(|it| warning.foretold(it));
        for warning in self.warnings.iter().filter(|it| !is_the_fault(it)) {
            document.add(Block::Warning(self.file.clone(), warning.clone()));
        }
        document.blocks.extend(self.fault.map(Block::Fault));
        document
    }

    fn status(&self) -> Status {
        if self.fault.is_some() { Status::ScriptAtFault } else { Status::Done }
    }

    fn figures(&self) -> Vec<Figure> {
        let positions = |it: &WidthSurvey| {
            let name = RulesNote::Positions { width: it.start.width().cells() };
            Some(Figure::count(name, it.solution.as_ref().ok()?.positions as u64))
        };
        self.surveys.iter().filter_map(positions).collect()
    }
}

#[derive(Serialize)]
struct RulesJson<'a> {
    title: &'a Message,
    verdict: Verdict,
    /// The fault's explanation, under the same key as in the JSON of `check`.
    message: Option<Message>,
    #[serde(flatten)]
    fault: Option<FailureJson>,
    warnings: Vec<WarningJson>,
    widths: Vec<WidthJson<'a>>,
}

#[derive(Serialize)]
struct WidthJson<'a> {
    width: Width,
    start: Board,
    positions: Option<usize>,
    value: Option<Outcome>,
    turns: Option<u16>,
    longest_game: Option<usize>,
    too_large: Option<&'a Message>,
    concerns: Vec<Concern>,
    odds: Vec<PairingJson>,
}

#[derive(Serialize)]
struct PairingJson {
    opponent: &'static str,
    seat: Order,
    random: OddsJson,
    lowest: OddsJson,
    look_ahead: OddsJson,
    best: Option<f64>,
    scale: Option<Scale>,
}

#[derive(Serialize)]
struct OddsJson {
    games: Option<u64>,
    win: f64,
    draw: f64,
    loss: f64,
}

serialize_as!(RulesAnswer => RulesJson);

impl<'a> From<&'a RulesAnswer> for RulesJson<'a> {
    fn from(RulesAnswer { file, title, warnings, surveys, fault }: &'a RulesAnswer) -> Self {
        RulesJson {
            title,
            verdict: fault.as_ref().map_or(Verdict::Ok, Fault::verdict),
            message: fault.as_ref().map(Fault::explanation),
            fault: fault.clone().map(|it| FailureJson::from(&Failure::Rules(it))),
            warnings: warnings.iter().map(|it| WarningJson::new(it, file)).collect(),
            widths: surveys.iter().map(WidthJson::from).collect(),
        }
    }
}

impl<'a> From<&'a WidthSurvey> for WidthJson<'a> {
    fn from(survey: &'a WidthSurvey) -> Self {
        let solution = survey.solution.as_ref().ok();
        WidthJson {
            width: survey.start.width(),
            start: survey.start,
            positions: solution.map(|it| it.positions),
            value: solution.map(|it| it.values[0].outcome()),
            turns: solution.and_then(|it| it.values[0].turns()),
            longest_game: solution.map(|it| it.longest_game),
            too_large: survey.solution.as_ref().err(),
            concerns: Concern::all_of(survey),
            odds: survey.pairings.iter().map(PairingJson::from).collect(),
        }
    }
}

impl From<&Pairing> for PairingJson {
    fn from(pairing: &Pairing) -> PairingJson {
        let [random, lowest, look_ahead] = Baseline::ALL.map(|baseline| {
            let &Results { games, win, draw, loss, .. } = pairing.results(baseline);
            OddsJson { games, win, draw, loss }
        });
        let (opponent, seat, best) = (pairing.opponent.name(), pairing.seat.order, pairing.best);
        PairingJson { opponent, seat, random, lowest, look_ahead, best, scale: Scale::of(pairing) }
    }
}
