//! What a teacher needs to know of a rules file: its size, its value, and how simple strategies do.

use serde::{Deserialize, Serialize};

use super::worker_state::{Job, WorkerState};
use crate::games::board::{Board, Chances, Colour, Opponent, RulesFile, Seat, SolvedGame, Value};
use crate::games::rules::{Baseline, Rules, SolvedRules, UnsolvedRules};
use crate::games::{Failure, Order, Progress, Results, Warning, part};
use crate::language::Message;

const OPPONENTS: [Opponent; 3] = [Opponent::Random, Opponent::Expert, Opponent::Perfect];

#[derive(Clone, Serialize, Deserialize)]
pub struct LintRules(pub RulesFile);

impl Job for LintRules {
    type Output = Vec<Warning>;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Vec<Warning>, Failure> {
        Ok(state.games.rules(&self.0, state.scripts.evaluator)?.warnings())
    }
}

/// Surveys the game on one width.
#[derive(Clone, Serialize, Deserialize)]
pub struct Survey {
    pub rules: RulesFile,
    /// The game's own start on that width.
    pub start: Board,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct WidthSurvey {
    pub start: Board,
    /// The solved game's size and value, or else why the game is too large to solve.
    pub solution: Result<Solution, Message>,
    /// Ordered by opponent, then by seat. For a game too large to solve, the only opponent is
    /// `random`.
    pub pairings: Vec<Pairing>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Solution {
    pub positions: usize,
    /// The length of the longest possible game, in turns, passes included.
    pub longest_game: usize,
    /// The value of the start for the side that moves first: when black starts, and when white
    /// does.
    pub values: [Value; 2],
}

/// Black's results against one opponent, from one seat.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pairing {
    pub opponent: Opponent,
    pub seat: Seat,
    /// The results of each simple strategy, indexed by [`Baseline`].
    baselines: Vec<Results>,
    /// The most that any strategy can score, a draw counting half.
    pub best: Option<f64>,
}

impl Pairing {
    pub fn results(&self, baseline: Baseline) -> &Results {
        &self.baselines[baseline as usize]
    }
}

impl Job for Survey {
    type Output = WidthSurvey;

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<WidthSurvey, Failure> {
        let Survey { start, .. } = self;
        let rules = state.games.rules(&self.rules, state.scripts.evaluator)?;
        let (info, seats) = (rules.info().clone(), Seat::on(start.width(), None, None));
        let table = state.with_games(|games, resources| {
            games.table_for(&rules, &seats[0], resources, &|_| ())
        })?;
        Ok(match table {
            Ok(table) => {
                let (positions, longest_game) = (table.positions(), table.longest_game());
                let game = &SolvedRules::new(info, vec![table]);
                let values = Order::ALL.map(|it| game.value(&seats[it as usize].position(game)));
                let solution = Ok(Solution { positions, longest_game, values });
                WidthSurvey { start, solution, pairings: exact(game, positions, &seats, progress) }
            }
            Err(size) => {
                let game = &UnsolvedRules::new(rules);
                let pairings = sampled(game, &seats, progress);
                game.check().map_err(Failure::Rules)?;
                let solution = Err(size.explanation(&info, start.width()));
                WidthSurvey { start, solution, pairings }
            }
        })
    }
}

fn exact(game: &SolvedRules, positions: usize, seats: &[Seat], progress: Progress) -> Vec<Pairing> {
    let mut pairings = Vec::new();
    for (index, opponent) in OPPONENTS.into_iter().enumerate() {
        let progress = part(progress, index, OPPONENTS.len());
        let by_baseline = Baseline::ALL.map(|baseline| {
            progress(baseline as usize as f64 / (Baseline::ALL.len() + 1) as f64);
            baseline.exact(game, positions, opponent, seats)
        });
        let chances = Chances::new(game, opponent, &seats[0].position(game), &Default::default());
        pairings.extend(seats.iter().enumerate().map(|(place, &seat)| Pairing {
            opponent,
            seat,
            baselines: by_baseline.iter().map(|by_seat| by_seat[place].clone()).collect(),
            best: Some(chances.best(Colour::Black, &seat.position(game))),
        }));
    }
    pairings
}

fn sampled(game: &UnsolvedRules, seats: &[Seat], progress: Progress) -> Vec<Pairing> {
    let of_seat = |(index, &seat): (usize, &Seat)| {
        let progress = &part(progress, index, seats.len());
        let baselines = Baseline::ALL.map(|baseline| {
            baseline.sampled(game, seat, &part(progress, baseline as usize, Baseline::ALL.len()))
        });
        Pairing { opponent: Opponent::Random, seat, baselines: baselines.into(), best: None }
    };
    seats.iter().enumerate().map(of_seat).collect()
}
