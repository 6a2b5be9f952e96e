//! The jobs that follow one Numeron player through its secrets.

use serde::{Deserialize, Serialize};

use super::PlayerSpec;
use super::board_games::SharedSetup;
use super::fault_states::examples;
use super::record::Record;
use super::worker_state::{Job, WorkerState};
use crate::games::chance::Stream;
use crate::games::numeron::branch::Branch;
use crate::games::numeron::sweep::{Sweep, Sweeper};
use crate::games::numeron::{Answer, Code};
use crate::games::{Failure, Fault, GameFamily, Printout, Progress, Side};

#[derive(Clone, Serialize, Deserialize)]
pub struct SweepAll {
    pub player: PlayerSpec,
    pub seed: u64,
    /// If set, only this secret is played.
    pub only: Option<Code>,
}

#[derive(Serialize, Deserialize)]
pub struct Swept {
    /// `None` if only one secret was played.
    pub sweep: Option<Sweep>,
    /// The game against the secret in `only` or, in a full sweep, against the hardest secret.
    pub game: Record,
    pub printed: Printout,
}

impl Job for SweepAll {
    type Output = Swept;

    fn own_faults<'a>(&self, swept: &'a mut Self::Output) -> Vec<&'a mut Fault> {
        swept
            .sweep
            .iter_mut()
            .flat_map(|it| examples(&mut it.results.faults, &swept.printed))
            .collect()
    }

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<Swept, Failure> {
        let player = state.scripts.numeron(Side::A, &self.player)?;
        let sweeper = Sweeper::new(&player, self.seed);
        if let Some(secret) = self.only {
            return Ok(Swept {
                sweep: None,
                game: sweeper.record(secret).widened(),
                printed: player.take_printed(),
            });
        }
        let scheduler = SharedSetup::Numeron(self.player.alone(GameFamily::Numeron))
            .scheduler(&*state.spare_cores);
        let (sweep, printed) = (sweeper.whole(&scheduler, progress)?, player.take_printed());
        Ok(Swept {
            game: sweeper.record(sweep.hardest(1)[0].0).widened(),
            sweep: Some(sweep),
            printed,
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct OpenBranch {
    pub player: PlayerSpec,
    pub answers: Vec<Answer>,
    pub stream: Stream,
}

impl Job for OpenBranch {
    type Output = Option<Branch>;

    fn own_faults<'a>(&self, branch: &'a mut Self::Output) -> Vec<&'a mut Fault> {
        branch.iter_mut().flat_map(|it| it.guess.as_mut().err()).collect()
    }

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Option<Branch>, Failure> {
        let player = state.scripts.numeron(Side::A, &self.player)?;
        Ok(Branch::reach(&player, &self.answers, self.stream))
    }
}
