//! A test's result as estimated from its games, and the result for which points are given.

use crate::games::numeron::sweep::SecretResult;
use crate::games::numeron::{Code, MAX_GUESSES};
use crate::games::statistics::{Interval, mean_and_radius};
use crate::games::{EarlyStop, GameFamily, Limits};
use crate::jobs::trial::Measurement;
use crate::scoring::assignment::{Measure, Test};

/// Fewer secrets than this do not show how widely a script's guesses vary.
const FEWEST_FOR_A_MEAN: u64 = 10;

/// Each game's own result, for a measure that is a mean over games. Empty for other measures.
pub fn per_game(measure: Measure, measurement: &Measurement) -> Vec<f64> {
    let secret_results =
        measurement.evidence.secret_results.iter().map(|&(_, secret_result)| secret_result);
    match measure {
        Measure::Wins | Measure::Duel => {
            measurement.outcomes.iter().map(|it| it.points()).collect()
        }
        Measure::Legal => secret_results
            .map(|secret_result| f64::from(secret_result != SecretResult::Fault))
            .collect(),
        Measure::Mean => {
            secret_results.map(|secret_result| secret_result.guesses() as f64).collect()
        }
        _ => Vec::new(),
    }
}

/// The result of the games played, and its 95% interval.
pub fn result(measure: Measure, measurement: &Measurement) -> (f64, Interval) {
    let results = &measurement.results;
    let share = |share: f64| (share, results.interval(share));
    match measure {
        Measure::Wins | Measure::Duel | Measure::Contradictions | Measure::SameMoves => {
            share(results.score())
        }
        Measure::Calls | Measure::Varies | Measure::Manual => (results.win, [results.win; 2]),
        Measure::Legal => share(1.0 - results.forfeit()),
        Measure::Mean => {
            let (mean, radius) = mean_and_radius(&per_game(measure, measurement));
            let radius = if results.games.is_some() { radius } else { 0.0 };
            (mean, [(mean - radius).max(1.0), (mean + radius).min(MAX_GUESSES as f64)])
        }
        Measure::Worst => {
            let worst = measurement
                .evidence
                .secret_results
                .iter()
                .map(|(_, secret_result)| secret_result.guesses())
                .max();
            let worst = worst.unwrap_or(MAX_GUESSES) as f64;
            (worst, [worst; 2])
        }
    }
}

pub struct Estimate {
    /// The result of the games that were played.
    pub result: f64,
    /// The 95% interval of the result, widened to allow for games that were not played.
    pub interval: Interval,
    /// The result that earns the points: `result`, or the worse end of `interval`.
    pub scored: f64,
}

impl Estimate {
    pub fn of(test: &Test, measurement: &Measurement, limits: &Limits) -> Estimate {
        let measure = test.measure;
        let (results, (result, mut interval)) =
            (&measurement.results, result(measure, measurement));
        let games = results.games.unwrap_or(u64::MAX);
        // A script could use up its budget or time on purpose right after its best games, so these
        // stops may be scored by the worse end of the interval. Other stops follow a lost game.
        let is_cut_short = matches!(results.stopped, Some(EarlyStop::Budget | EarlyStop::Time));
        match measure {
            Measure::Worst if games < Code::COUNT as u64 => interval[1] = MAX_GUESSES as f64,
            Measure::Mean if is_cut_short && games < FEWEST_FOR_A_MEAN => {
                interval[1] = MAX_GUESSES as f64
            }
            // The questions that were not asked have been counted as wrong.
            Measure::Contradictions if results.stopped.is_some() => {
                interval = [result, (1.0 - results.forfeit()).max(result)]
            }
            _ => {}
        }
        // A board strategy that searches is expected to use up its budget. It is not marked down if
        // it played at least `jump_min_games`, the sample size that the teacher accepts.
        let is_enough = test.task.game() == GameFamily::Board && games >= limits.jump_min_games;
        let worse_end = interval[usize::from(measure.counts_guesses())];
        Estimate {
            result,
            interval,
            scored: if is_cut_short && !is_enough { worse_end } else { result },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Ending, Outcome, Tally};
    use crate::scoring::assignment::Assignment;

    /// The scored result of a `wins` test in which the script won every one of `games` games.
    fn scored(games: u64, stopped: Option<EarlyStop>) -> f64 {
        let mut tally = Tally::default();
        tally.add(&Ending::played(Outcome::Win), games as f64);
        let measurement = Measurement::of(tally.results(Some(games), stopped), Default::default());
        Estimate::of(
            &Assignment::builtin(GameFamily::Board).tests[0],
            &measurement,
            &Limits::default(),
        )
        .scored
    }

    #[test]
    fn jump_is_marked_down_only_short_of_its_fewest_games() {
        assert_eq!([scored(50, Some(EarlyStop::Budget)), scored(1, None)], [1.0; 2]);
        for stop in [EarlyStop::Budget, EarlyStop::Time] {
            assert!((scored(1, Some(stop)) - 0.2065).abs() < 1e-4);
            assert!((scored(49, Some(stop)) - 0.9273).abs() < 1e-4);
        }
    }
}
