//! `tune`: every combination of values for a script's constants, on the same seeds.

use std::path::PathBuf;
use std::sync::Mutex;

use serde::{Deserialize, Serialize};

use super::candidates::Candidate;
use super::json::serialize_as;
use super::matches::MatchNote;
use super::{Activity, App, Command, CommandAnswer, Figure, GameChoice, PlayerChoice};
use crate::games::board::{BoardRules, Seat, Width};
use crate::games::trial::Policy;
use crate::games::{Conditions, Failure, GameFamily, Order, Progress};
use crate::jobs::PlayerSpec;
use crate::jobs::runner::JobRunner;
use crate::jobs::scripts::Inspect;
use crate::jobs::trial::Task;
use crate::language::{Message, ensure, messages};
use crate::report::tune::ScoreScale;
use crate::report::{self, Document};
use crate::scoring::assignment::{Assignment, Measure, Test};
use crate::scoring::scorecard::Scorecard;
use crate::scoring::tuning::{TunedRow, settle};
use crate::script::settings::{Setting, Variation, combinations};

messages! {
    enum TuneNote in "app-tune-" { NothingToVary, NeedsOpponent, BestValues, BestScore }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TuneRequest {
    /// Defaults to the loaded script.
    pub script: Option<PlayerChoice>,
    pub variations: Vec<Variation>,
    /// Scores by the share won against this player, instead of by the assignment's tests.
    pub against: Option<PlayerChoice>,
    /// `games`, `width` and `order` apply only with `against`. If `games` is set, that many games
    /// are sampled in total over all seats.
    pub games: Option<u64>,
    pub width: Option<Width>,
    pub order: Option<Order>,
    /// Defaults to the assignment's seed.
    pub seed: Option<u64>,
    pub game: Option<GameChoice>,
    pub assignment: Option<PathBuf>,
}

pub struct TuneAnswer {
    pub script: String,
    pub yardstick: ScoreScale,
    pub seed: u64,
    pub rows: Vec<TunedRow>,
    /// The index in `rows` of the best combination.
    pub best: usize,
}

impl Command for TuneRequest {
    type Answer = TuneAnswer;

    fn run(&self, app: &mut App) -> Result<TuneAnswer, Failure> {
        ensure!(!self.variations.is_empty(), TuneNote::NothingToVary);
        let is_of_a_match = self.games.is_some() || self.width.is_some() || self.order.is_some();
        ensure!(self.against.is_some() || !is_of_a_match, TuneNote::NeedsOpponent);
        let (all, name) = (combinations(&self.variations)?, self.assignment.as_deref());
        let conditions = app.conditions(name, self.game.as_ref())?;
        let mut assignment = app.assignment_to_score(name, self.game.as_ref(), self.seed)?;
        let (player, opponent) = self.players(&assignment, &conditions, app)?;
        let script = Candidate::new(player, &assignment, app)?;
        // Report a wrong constant name or value before any game is played.
        all.iter().try_for_each(|it| script.player.clone().with_settings(it).map(drop))?;
        let yardstick = match opponent {
            Some((opponent, game)) => {
                self.play_against(&opponent, game, &conditions.rules, &mut assignment, app)?;
                app.check_assignment(&assignment)?;
                ScoreScale::WinsAgainst(opponent.name().to_owned())
            }
            None => {
                assignment.tests = script.tests(&assignment)?;
                script.admit(&assignment.tests[0])?;
                ScoreScale::Points(assignment.tests.iter().map(|test| test.points).sum())
            }
        };

        let stage = app.observer.begin(Activity::Comparing);
        let shares = Mutex::new(vec![0.0; all.len()]);
        let jobs = app.jobs(&conditions.limits);
        let mut rows = app.runner.fork(jobs).map(all.len(), |index, runner| {
            let progress = |share| {
                let mut shares = shares.lock().expect("no holder panics");
                shares[index] = share;
                stage.set(shares.iter().sum::<f64>() / all.len() as f64);
            };
            let row = try_values(&script, &all[index], &assignment, &yardstick, runner, &progress);
            progress(1.0);
            row
        })?;
        let (best, script) = (settle(&mut rows), script.player.name().to_owned());
        Ok(TuneAnswer { script, yardstick, seed: assignment.seed, rows, best })
    }
}

impl TuneRequest {
    /// The script to tune and, if `against` is set, the opponent and the game that they both play.
    fn players(
        &self,
        assignment: &Assignment,
        conditions: &Conditions,
        app: &mut App,
    ) -> Result<(PlayerSpec, Option<(PlayerSpec, GameFamily)>), Failure> {
        let wanted = assignment.only_game();
        let Some(against) = &self.against else {
            return Ok((app.player(self.script.as_ref(), wanted, conditions)?, None));
        };
        if self.script.is_none() {
            app.player(None, wanted, conditions)?;
        }
        let choices: Vec<_> = self.script.iter().chain([against]).cloned().collect();
        let ([player, opponent], game) = app.pair(&choices, wanted, conditions)?;
        app.require(&player, game)?;
        app.require(&opponent, game)?;
        Ok((player, Some((opponent, game))))
    }

    /// Replaces the assignment's tests with a match against this opponent.
    fn play_against(
        &self,
        opponent: &PlayerSpec,
        game: GameFamily,
        rules: &BoardRules,
        assignment: &mut Assignment,
        app: &mut App,
    ) -> Result<(), Failure> {
        ensure!(game == GameFamily::Board || self.width.is_none(), MatchNote::OnlyJump);
        let test = |name, task, measure| Test::of_one_point(name, rules.clone(), task, measure);
        let of_seat = |seat: Seat| {
            let task = Task::Wins { opponent: opponent.clone(), seat };
            // Use the same stream name as `match`, so that a seed gives the same games in both.
            test(seat.stream_name(), task, Measure::Wins)
        };
        assignment.tests = match game {
            GameFamily::Board => {
                app.seats(rules, self.width, self.order, None)?.into_iter().map(of_seat).collect()
            }
            GameFamily::Numeron => {
                let task = Task::Duel { opponent: opponent.clone() };
                vec![test("duel".to_owned(), task, Measure::Duel)]
            }
        };
        if let Some(games) = self.games {
            let (limits, each) =
                (&mut assignment.conditions.limits, games.div_ceil(assignment.tests.len() as u64));
            (limits.jump_games, limits.jump_min_games) = (each, each);
            (limits.numeron_games, limits.numeron_min_games) = (each, each);
            assignment.policy = Policy::Sampled;
        }
        Ok(())
    }
}

fn try_values(
    script: &Candidate,
    settings: &[Setting],
    assignment: &Assignment,
    yardstick: &ScoreScale,
    runner: &mut dyn JobRunner,
    progress: Progress,
) -> Result<TunedRow, Failure> {
    let player = script.player.clone().with_settings(settings)?;
    let PlayerSpec::Script(source, conditions) = &player else { unreachable!("it has constants") };
    // A value may make the script fail to load, as `PARTS = 0` does in `const STEP = 100 / PARTS;`.
    let refusal = match runner.run(&Inspect(source.clone(), (**conditions).clone()), &|_| ()) {
        Err(Failure::Script(fault)) => Some(fault),
        other => other.map(|_| None)?,
    };
    let admit = |test: &Test| refusal.clone().map_or(script.admit(test).map(|_| &player), Err);
    let mut card = Scorecard::blank(player.name(), assignment.tests.clone());
    let mut measured = Vec::new();
    card.fill(assignment, admit, runner, progress, |_, it| measured.push(it))?;
    Ok(match yardstick {
        ScoreScale::Points(_) => TunedRow::of_points(settings, &card, &measured),
        ScoreScale::WinsAgainst(_) => TunedRow::of_wins(settings, &card, &measured),
    })
}

impl CommandAnswer for TuneAnswer {
    fn into_document(self) -> Document {
        report::tune::report(&self.script, &self.yardstick, &self.rows, self.best)
    }

    fn figures(&self) -> Vec<Figure> {
        let best = &self.rows[self.best];
        let values = Message::list(best.settings.iter().map(Setting::to_string));
        let score = match self.yardstick {
            ScoreScale::WinsAgainst(_) => Figure::share(TuneNote::BestScore, best.score),
            ScoreScale::Points(_) => {
                Figure::new(TuneNote::BestScore, format!("{:.2}", best.score), best.score)
            }
        };
        vec![Figure::new(TuneNote::BestValues, values, None), score]
    }
}

#[derive(Serialize)]
struct TuneJson<'a> {
    script: &'a str,
    against: Option<&'a str>,
    max_score: f64,
    seed: u64,
    rows: &'a [TunedRow],
    best: &'a TunedRow,
    /// Whether the best row's lead over any other could be luck.
    within_noise: bool,
}

serialize_as!(TuneAnswer => TuneJson);

impl<'a> From<&'a TuneAnswer> for TuneJson<'a> {
    fn from(TuneAnswer { script, yardstick, seed, rows, best }: &'a TuneAnswer) -> Self {
        let (against, max_score) = match yardstick {
            ScoreScale::Points(most) => (None, *most),
            ScoreScale::WinsAgainst(opponent) => (Some(opponent.as_str()), 1.0),
        };
        let within_noise = rows.iter().any(|row| row.within_noise);
        TuneJson { script, against, max_score, seed: *seed, rows, best: &rows[*best], within_noise }
    }
}
