//! The jobs that find where a player goes wrong.

use serde::{Deserialize, Serialize};

use super::job::{Job, WorkerState};
use crate::games::jump::Seat;
use crate::games::jump::refute::{self, Refutation};
use crate::games::jump::review::{MatchReview, review_match};
use crate::games::sampling::Inexact;
use crate::games::{Failure, GameFamily, Progress, Side};
use crate::jobs::disagreement::{self, Disagreement};
use crate::jobs::record::Record;
use crate::jobs::review::{self, GameReview};
use crate::jobs::trial::Trial;
use crate::jobs::{PlayerSpec, scheduler_for};

/// No script runs in this one, but it can be long, and a worker can be interrupted.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReviewGame(pub Record);

impl Job for ReviewGame {
    type Output = GameReview;

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<GameReview, Failure> {
        Ok(review::review_game(self.0, &mut state.judge, progress))
    }
}

/// Trials of Jump between the same two players, sorted by width.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReviewMatch(pub Vec<Trial>);

impl Job for ReviewMatch {
    type Output = MatchReview;

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<MatchReview, Failure> {
        let (trials, specs): (Vec<_>, Vec<_>) = self.0.iter().filter_map(Trial::of_jump).unzip();
        let scheduler = scheduler_for(&*state.spare_cores, GameFamily::Board, &specs[0]);
        Ok(review_match(&state.scripts.jump_pair(&specs[0])?, &trials, &scheduler, progress))
    }
}

/// Tells from a few games whether the player is too slow for any of these trials to be exact.
#[derive(Clone, Serialize, Deserialize)]
pub struct EstimateExactCost(pub Vec<Trial>);

impl Job for EstimateExactCost {
    type Output = bool;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<bool, Failure> {
        for (trial, specs) in self.0.iter().filter_map(Trial::of_jump) {
            if let Err(Inexact::TooCostly) =
                trial.estimate_exact_cost(&state.scripts.jump_pair(&specs)?)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Refute {
    pub player: PlayerSpec,
    pub seat: Seat,
}

impl Job for Refute {
    type Output = Refutation;

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<Refutation, Failure> {
        let scheduler = scheduler_for(
            &*state.spare_cores,
            GameFamily::Board,
            &self.player.alone(GameFamily::Board),
        );
        refute::refute(&state.scripts.jump(Side::A, &self.player)?, self.seat, &scheduler, progress)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct FindDisagreements {
    /// All of one player.
    pub trials: Vec<Trial>,
    pub rival: PlayerSpec,
}

impl Job for FindDisagreements {
    type Output = Vec<Disagreement>;

    fn run(
        self,
        state: &mut WorkerState,
        progress: Progress,
    ) -> Result<Vec<Disagreement>, Failure> {
        disagreement::find(
            &self.trials,
            &self.rival,
            &mut state.scripts,
            &*state.spare_cores,
            progress,
        )
    }
}
