//! One pair's match, counted in whole games.

use serde::{Deserialize, Serialize};

use super::ExampleGame;
use crate::games::{EarlyStop, FaultShare, Side, Verdict};
use crate::jobs::matches::{MatchReport, MatchRow};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct GameCounts {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// How many of the losses were forfeits.
    pub forfeits: u64,
}

impl GameCounts {
    pub(super) fn add(&mut self, more: GameCounts) {
        self.wins += more.wins;
        self.draws += more.draws;
        self.losses += more.losses;
        self.forfeits += more.forfeits;
    }

    pub(super) fn games(self) -> f64 {
        (self.wins + self.draws + self.losses) as f64
    }

    pub(super) fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }
}

/// How a pair fared, from each side.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PairResult {
    pub counts: [GameCounts; 2],
    /// Whether a time limit was met, which may have been the machine's doing.
    pub retry: bool,
    pub examples: [Option<ExampleGame>; 2],
}

impl PairResult {
    /// Counts a match's games. `games` is the number planned, divided evenly among the report's
    /// rows.
    pub fn of(MatchReport { rows, examples, .. }: &MatchReport, games: u64) -> PairResult {
        let examples = [Side::A, Side::B].map(|side| ExampleGame::best_for(side, examples));
        let mut result = PairResult { examples, ..PairResult::default() };
        for MatchRow { results, overspender, .. } in rows {
            let played = results.games.unwrap_or(0);
            let count = |share: f64| (share * played as f64).round() as u64;
            let faults = [&results.faults, &results.opponent_faults];
            let mut lost = [count(results.loss), count(results.win)];
            let mut forfeited =
                faults.map(|faults| faults.iter().map(|it| count(it.share)).sum::<u64>());

            // The side that made the games stop forfeits the rest. That is the side that used too
            // many operations, or else the side with a killed call, or else the side that met more
            // limits.
            let [a_blame, b_blame] = faults.map(|faults| {
                let was_killed = faults.iter().any(|it| it.example.was_killed());
                let at_a_limit = faults.iter().filter(|it| it.example.verdict().is_limit());
                (was_killed, at_a_limit.map(|it| count(it.share)).sum::<u64>())
            });
            let stopper = overspender.map_or(usize::from(b_blame > a_blame), |it| it as usize);
            let unplayed = games / rows.len() as u64 - played;
            lost[stopper] += unplayed;
            forfeited[stopper] += unplayed;

            for (side, counts) in result.counts.iter_mut().enumerate() {
                counts.add(GameCounts {
                    wins: lost[1 - side],
                    draws: count(results.draw),
                    losses: lost[side],
                    forfeits: forfeited[side],
                });
            }
            let is_timed_out = |it: &FaultShare| it.example.verdict() == Verdict::TimeLimit;
            result.retry |= faults.into_iter().flatten().any(is_timed_out)
                || results.stopped == Some(EarlyStop::Time);
        }
        result
    }
}
