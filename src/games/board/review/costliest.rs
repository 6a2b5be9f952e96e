//! Finds the moves that cost a player the most games over a whole match.

use serde::{Deserialize, Serialize};

use super::game::BoardReview;
use super::judge::{Judge, Mistake};
use super::regret::Regret;
use crate::games::board::trial::BoardTrial;
use crate::games::board::walk::Decision;
use crate::games::board::{BoardPlayer, ChanceTables, Colour, Seat, SolvedGame};
use crate::games::scheduler::Scheduler;
use crate::games::{Progress, Results, part};
use crate::language::Message;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeatReview {
    pub seat: Seat,
    pub results: Results,
    /// Why the results are not exact, unless sampling was asked for.
    pub sampled_because: Option<Message>,
    /// The most that any strategy scores against this opponent, if it is a built-in one.
    pub best_possible: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CostlyMove {
    pub mistake: Mistake,
    /// The share of all games in which this move is made.
    pub reached: f64,
    /// The share of all games that are lost because of this move.
    pub games_lost: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchReview {
    pub seats: Vec<SeatReview>,
    /// Of the player's moves in positions with a forced win, the share that keep the forced win.
    /// `None` if the player never had such a position.
    pub keeps_a_win: Option<f64>,
    pub costliest: Vec<CostlyMove>,
    /// One lost game. If possible, it is from a seat in which best play does not lose.
    pub lost_game: Option<BoardReview>,
}

/// Reviews side A's play. All `trials` must have the same two players, and be sorted by width.
pub fn review_match<G: SolvedGame>(
    trials: &[BoardTrial<G>],
    scheduler: &Scheduler,
    progress: Progress,
) -> MatchReview {
    let BoardTrial { game, players, .. } = trials[0];
    let tables = &ChanceTables::default();
    let widths: Vec<_> = trials.chunk_by(|a, b| a.seat.width == b.seat.width).collect();
    let starts =
        |trials: &[BoardTrial<G>]| Vec::from_iter(trials.iter().map(|it| it.seat.position(game)));
    let judge = |trials: &&[BoardTrial<G>]| {
        (
            Judge::new(game, players[1].builtin(), trials[0].seat.position(game), tables),
            starts(trials),
        )
    };
    let judges: Vec<_> = widths.iter().map(judge).collect();
    // Another core fills the tables of chances while the script plays.
    let prepare_chances = || {
        for (judge, starts) in &judges {
            starts.iter().for_each(|start| judge.prepare(Colour::Black, start));
        }
    };

    let (mut seats, mut regret) = (Vec::new(), Regret::none());
    let (mut lost_game, mut was_avoidable) = (None, false);
    scheduler.alongside(&prepare_chances, || {
        for (same_width, (judge, starts)) in widths.iter().zip(&judges) {
            players.iter().flat_map(BoardPlayer::script).for_each(|script| script.begin_test());
            // Both seats are played before either is judged, which gives the other core time to
            // fill the tables.
            let (mut measurements, mut decisions) = (Vec::new(), Vec::new());
            for (trial, place) in same_width.iter().zip(seats.len()..) {
                let (measurement, made) =
                    trial.decisions(scheduler, &part(progress, place, trials.len()));
                measurements.push(measurement);
                let of_all_games =
                    |it: Decision<_>| Decision { weight: it.weight / trials.len() as f64, ..it };
                decisions.extend(made.into_iter().map(of_all_games));
            }
            for ((trial, measurement), start) in same_width.iter().zip(measurements).zip(starts) {
                if !was_avoidable
                    && let Some(lost) = trial.lost_game(&measurement)
                    && (lost_game.is_none() || lost.was_avoidable)
                {
                    was_avoidable = lost.was_avoidable;
                    lost_game = Some(BoardReview::of(judge, lost.record));
                }
                seats.push(SeatReview {
                    seat: trial.seat,
                    results: measurement.results,
                    sampled_because: measurement.sampled_because,
                    best_possible: judge.best_chance(Colour::Black, start),
                });
            }
            let more = Regret::of(decisions, judge, scheduler);
            regret = std::mem::replace(&mut regret, Regret::none()).plus(more);
        }
    });

    let costly = |(Decision { position, played, weight }, games_lost)| {
        let width = game.diagram(&position).board.width();
        let place = widths.iter().position(|it| it[0].seat.width == width).expect("it was played");
        CostlyMove {
            mistake: judges[place].0.mistake(&position, played),
            reached: weight,
            games_lost,
        }
    };
    MatchReview {
        seats,
        keeps_a_win: (regret.in_won_positions > 0.0).then(|| regret.kept / regret.in_won_positions),
        costliest: regret.costliest.into_iter().map(costly).collect(),
        lost_game,
    }
}
