//! `match`: A's results against B, or one game of theirs.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::json::{ResultsJson, serialize_as};
use super::replay::ReplayAnswer;
use super::{Activity, App, Command, CommandAnswer, Figure, GameChoice, PlayerChoice, records};
use crate::games::board::matches::BoardOptions;
use crate::games::board::{Board, Seat, Width};
use crate::games::matches::Schedule;
use crate::games::{Failure, GameFamily, Order, Outcome, Printout};
use crate::jobs::PlayerSpec;
use crate::jobs::matches::ReplayGame;
use crate::jobs::matches::{Match, MatchGame, MatchReport, MatchRow, Replay};
use crate::language::{ensure, messages};
use crate::report::{self, Block, Document};
use crate::script::settings::Setting;

pub const USUAL_GAMES: u64 = 400;

messages! {
    pub(super) enum MatchNote in "app-match-" { OnlyJump, NothingToSave, Win, Forfeit, Result }

}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MatchRequest {
    /// A and B. Where A is left out, it is the loaded script.
    pub players: Vec<PlayerChoice>,
    pub exact: bool,
    /// The total number of games, over all seats.
    pub games: Option<u64>,
    pub openings: bool,
    /// The position from which games on a board start, with A as black.
    pub start: Option<String>,
    /// Overrides for constants. Each applies to A's script, or to B's if only B has that constant.
    pub settings: Vec<Setting>,
    pub width: Option<Width>,
    /// Whether A moves first or second. `None` plays both ways.
    pub order: Option<Order>,
    /// If set, one lost game from each seat is saved in this folder.
    pub save: Option<PathBuf>,
    pub seed: Option<u64>,
    pub game: Option<GameChoice>,
    pub assignment: Option<PathBuf>,
}

pub struct MatchAnswer {
    pub job: Match,
    pub report: MatchReport,
    /// The records' paths, if saving was asked for.
    pub saved: Option<Vec<String>>,
}

impl MatchRequest {
    fn job(&self, app: &mut App) -> Result<Match, Failure> {
        let conditions = app.conditions(self.assignment.as_deref(), self.game.as_ref())?;
        let (players, family) =
            app.pair(&self.players, app.family_of(self.game.as_ref()), &conditions)?;
        let players = self.with_settings(players)?;
        let game = match family {
            GameFamily::Board => {
                let seats =
                    app.seats(&conditions.rules, self.width, self.order, self.start.as_deref())?;
                MatchGame::Board(BoardOptions {
                    openings: self.openings,
                    ..BoardOptions::new(conditions.rules, seats)
                })
            }
            GameFamily::Numeron => {
                ensure!(
                    self.width.is_none() && !self.openings && self.start.is_none(),
                    MatchNote::OnlyJump
                );
                MatchGame::Numeron
            }
        };
        let schedule = Schedule {
            order: self.order,
            games: (!self.exact).then(|| self.games.unwrap_or(USUAL_GAMES)),
            // An exact match uses the seed only for its example of a lost game, and does not print
            // the seed, so it defaults to a fixed one.
            seed: app.seed(self.seed.or(self.exact.then_some(1))),
            in_tournament: false,
        };
        let job = Match { players, game, schedule };
        if let Some(options) = job.game.on_a_board() {
            app.prepare(&job.request(options))?;
        }
        Ok(job)
    }

    fn with_settings(&self, [a, b]: [PlayerSpec; 2]) -> Result<[PlayerSpec; 2], Failure> {
        let has = |player: &PlayerSpec, setting: &Setting| match player {
            PlayerSpec::Script(source, _) => source.has_constant(&setting.name),
            _ => false,
        };
        let is_of_b = |it: &Setting| !has(&a, it) && (has(&b, it) || a.builtin_game().is_some());
        let (of_b, of_a): (Vec<_>, Vec<_>) = self.settings.iter().cloned().partition(is_of_b);
        Ok([a.with_settings(&of_a)?, b.with_settings(&of_b)?])
    }
}

impl Command for MatchRequest {
    type Answer = MatchAnswer;

    fn run(&self, app: &mut App) -> Result<MatchAnswer, Failure> {
        let job = self.job(app)?;
        let activity = if self.exact { Activity::FollowingEveryLine } else { Activity::Playing };
        let report = MatchReport::joined(app.jobs_together(activity, &job.parts())?);
        let losses =
            || report.rows.iter().filter_map(|row| Some((row.best_result, row.lost.as_ref()?)));
        // Prefer a loss from a seat that best play would not lose, since it teaches most.
        if let Some((_, (_, record))) =
            losses().rev().max_by_key(|(best, _)| best.is_some_and(|it| it != Outcome::Loss))
        {
            app.last_loss = Some(record.clone());
        }
        let save_all = |folder: &PathBuf| {
            let saved = losses().map(|(_, (number, record))| {
                records::save_in(folder, &format!("game-{number}"), record, app)
            });
            saved.collect::<Result<_, _>>()
        };
        let saved = self.save.as_ref().map(save_all).transpose()?;
        Ok(MatchAnswer { job, report, saved })
    }
}

impl CommandAnswer for MatchAnswer {
    fn into_document(self) -> Document {
        let mut document = report::matches::report(&self.job, &self.report);
        if self.saved.as_ref().is_some_and(Vec::is_empty) {
            document.aside(MatchNote::NothingToSave);
        }
        self.saved.into_iter().flatten().for_each(|path| document.aside(records::saved(path)));
        document
    }

    fn figures(&self) -> Vec<Figure> {
        let MatchReport { rows, total, .. } = &self.report;
        let by_seat = rows.iter().filter(|_| rows.len() > 1);
        let by_seat = by_seat.filter_map(|row| Some(Figure::share(row.seat?, row.results.win)));
        let shares = [(MatchNote::Win, total.win), (MatchNote::Forfeit, total.forfeit())];
        shares.into_iter().map(|(name, share)| Figure::share(name, share)).chain(by_seat).collect()
    }
}

#[derive(Serialize)]
struct MatchJson<'a> {
    #[serde(flatten)]
    total: ResultsJson,
    game: &'a str,
    a: &'a str,
    b: &'a str,
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Board>,
    seats: Vec<MatchRowJson>,
    few_games: Option<usize>,
    printed: [String; 2],
    saved: &'a [String],
}

#[derive(Serialize)]
struct MatchRowJson {
    #[serde(flatten)]
    seat: Option<Seat>,
    #[serde(flatten)]
    results: ResultsJson,
    positions: Option<u64>,
    lost_game: Option<u64>,
}

serialize_as!(MatchAnswer => MatchJson);

impl<'a> From<&'a MatchAnswer> for MatchJson<'a> {
    fn from(MatchAnswer { job, report, saved }: &'a MatchAnswer) -> Self {
        let row = |row: &MatchRow| MatchRowJson {
            seat: row.seat,
            results: (&row.results).into(),
            positions: row.positions,
            lost_game: row.lost.as_ref().map(|(number, _)| *number),
        };
        MatchJson {
            total: (&report.total).into(),
            game: job.game.name(),
            a: job.players[0].name(),
            b: job.players[1].name(),
            seed: job.schedule.games.map(|_| job.schedule.seed),
            start: job.game.on_a_board().and_then(|it| it.seats[0].start),
            seats: report.rows.iter().map(row).collect(),
            few_games: report.few_games,
            printed: report.printed.each_ref().map(Printout::text),
            saved: saved.as_deref().unwrap_or_default(),
        }
    }
}

/// `match --replay`: plays one game of a match. With `--save`, that game is the one saved.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchGameRequest {
    pub of: MatchRequest,
    /// The game's number in the match, counted from 1.
    pub number: u64,
}

pub struct MatchGameAnswer {
    pub game: Replay,
    pub saved: Option<String>,
}

impl Command for MatchGameRequest {
    type Answer = MatchGameAnswer;

    fn run(&self, app: &mut App) -> Result<MatchGameAnswer, Failure> {
        let job = ReplayGame { of: self.of.job(app)?, number: self.number };
        let (game, stem) = (app.job(Activity::Playing, &job)?, format!("game-{}", self.number));
        let save = |folder| records::save_in(folder, &stem, &game.record, app);
        let saved = self.of.save.as_deref().map(save).transpose()?;
        if game.record.is_loss() {
            app.last_loss = Some(game.record.clone());
        }
        Ok(MatchGameAnswer { game, saved })
    }
}

impl CommandAnswer for MatchGameAnswer {
    fn into_document(self) -> Document {
        let mut document = Document::default();
        for step in report::games::steps(&self.game.record, &self.game.printed) {
            document.append(step);
        }
        document.blocks.extend(self.game.fault.map(Block::Fault));
        self.saved.into_iter().for_each(|path| document.aside(records::saved(path)));
        document
    }

    fn figures(&self) -> Vec<Figure> {
        vec![Figure::new(MatchNote::Result, report::games::ending(&self.game.record), None)]
    }
}

#[derive(Serialize)]
struct MatchGameJson<'a> {
    #[serde(flatten)]
    game: ReplayAnswer,
    printed: &'a [Vec<String>; 2],
    saved: &'a [String],
}

serialize_as!(MatchGameAnswer => MatchGameJson);

impl<'a> From<&'a MatchGameAnswer> for MatchGameJson<'a> {
    fn from(MatchGameAnswer { game, saved }: &'a MatchGameAnswer) -> Self {
        let (printed, saved) = (&game.printed, saved.as_slice());
        MatchGameJson { game: ReplayAnswer::of(game.record.clone()), printed, saved }
    }
}
