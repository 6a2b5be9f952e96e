//! The jobs that look at single decisions of a player.

use serde::{Deserialize, Serialize};

use super::job::{Job, WorkerState};
use crate::games::chance::Stream;
use crate::games::jump::review::{Assessment, Judge};
use crate::games::jump::{Cell, JumpOpponent, Position};
use crate::games::numeron::Answer;
use crate::games::numeron::branch::Branch;
use crate::games::{Failure, Progress, Side};
use crate::jobs::PlayerSpec;

#[derive(Clone, Serialize, Deserialize)]
pub struct OpenBranch {
    pub player: PlayerSpec,
    pub answers: Vec<Answer>,
    pub stream: Stream,
}

impl Job for OpenBranch {
    type Output = Option<Branch>;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Option<Branch>, Failure> {
        let player = state.scripts.numeron(Side::A, &self.player)?;
        Ok(Branch::reach(&player, &self.answers, self.stream))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct AssessMove {
    /// Black is to move.
    pub position: Position,
    /// A legal move there.
    pub from: Cell,
    pub opponent: JumpOpponent,
}

impl Job for AssessMove {
    type Output = Assessment;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Assessment, Failure> {
        let judge = Judge::against(Some(self.opponent), self.position.width(), &mut state.judge);
        Ok(judge.assess(self.position, self.from))
    }
}
