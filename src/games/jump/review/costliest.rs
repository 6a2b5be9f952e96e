//! Where a Jump player throws away the most games over a whole match.

use serde::{Deserialize, Serialize};

use super::game::{Judge, JumpReview, Mistake};
use super::toll::Regret;
use crate::games::jump::trial::JumpTrial;
use crate::games::jump::walk::Decision;
use crate::games::jump::{JumpPlayer, Position, Seat, Width};
use crate::games::scheduler::Scheduler;
use crate::games::{Player, Progress, Results, part};
use crate::language::Message;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeatReview {
    pub seat: Seat,
    pub results: Results,
    /// Why the results are not exact, unless sampling was asked for.
    pub sampled_because: Option<Message>,
    /// The most that any strategy wins against this opponent, if it is a built-in one.
    pub best_possible: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CostlyMove {
    pub mistake: Mistake,
    /// The share of all games in which it is made.
    pub reached: f64,
    /// The share of all games that it throws away.
    pub games_lost: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchReview {
    pub seats: Vec<SeatReview>,
    /// Of its moves in won positions, the share that keeps the win. `None` if it never had one.
    pub keeps_a_win: Option<f64>,
    pub costliest: Vec<CostlyMove>,
    /// One lost game, from a seat that best play wins if there is one.
    pub lost_game: Option<JumpReview>,
}

/// Reviews trials that are sorted by width.
pub fn review_match(
    players: &[JumpPlayer; 2],
    trials: &[JumpTrial],
    scheduler: &Scheduler,
    progress: Progress,
) -> MatchReview {
    let builtin = if let Player::Builtin(builtin) = players[1] { Some(builtin) } else { None };
    let judges = Width::ALL.map(|width| Judge::new(builtin, width));
    let judge_of = |width: Width| &judges[width.index()];
    if scheduler.has_cores() {
        think_ahead(trials.iter().map(|it| (judge_of(it.seat.width), it.seat.start())));
    }
    let (mut seats, mut toll, mut lost_game) = (Vec::new(), Regret::default(), None);
    for same_width in trials.chunk_by(|a, b| a.seat.width == b.seat.width) {
        players.iter().flat_map(JumpPlayer::script).for_each(|script| script.begin_test());
        // Both seats are played before either is judged, which gives the other thread its time.
        let (mut measurements, mut decisions) = (Vec::new(), Vec::new());
        for (trial, place) in same_width.iter().zip(seats.len()..) {
            let (measurement, made) =
                trial.decisions(players, scheduler, &part(progress, place, trials.len()));
            measurements.push(measurement);
            decisions.extend(
                made.into_iter()
                    .map(|it| Decision { weight: it.weight / trials.len() as f64, ..it }),
            );
        }
        let judge = judge_of(same_width[0].seat.width);
        for (trial, measurement) in same_width.iter().zip(measurements) {
            let seat = trial.seat;
            let is_better_example = |shown: &JumpReview| seat.is_won() && !shown.won_at_the_start;
            if lost_game.as_ref().is_none_or(is_better_example) {
                let example = trial.lost_game(players, &measurement);
                lost_game = example.map(|record| judge.review(record)).or(lost_game);
            }
            seats.push(SeatReview {
                seat,
                results: measurement.results,
                sampled_because: measurement.sampled_because,
                best_possible: judge.best_chance(seat.start()),
            });
        }
        toll = toll.plus(Regret::of(decisions, judge, scheduler.has_cores()));
    }
    let costly = |(Decision { position, cell, weight }, games_lost)| {
        let mistake = judge_of(position.width()).mistake(position, cell);
        CostlyMove { mistake, reached: weight, games_lost }
    };
    MatchReview {
        seats,
        keeps_a_win: (toll.in_won_positions > 0.0).then(|| toll.kept / toll.in_won_positions),
        costliest: toll.costliest.into_iter().map(costly).collect(),
        lost_game,
    }
}

/// Starts a thread that fills the judges' tables of chances while the script plays.
fn think_ahead<'a>(starts: impl Iterator<Item = (&'a Judge, Position)>) {
    let questions: Vec<_> =
        starts.filter_map(|(judge, start)| Some((judge.chances()?.partner(), start))).collect();
    let work = || questions.into_iter().for_each(|(chances, start)| _ = chances.best(start));
    // Without the thread, the judges do it all themselves.
    std::thread::Builder::new().spawn(work).ok();
}
