//! The jobs that look at single decisions of a player.

use serde::{Deserialize, Serialize};

use super::jobs::{Job, Workshop};
use crate::contest::chance::Stream;
use crate::contest::{Failure, Progress, Side};
use crate::games::Entrant;
use crate::jump::review::{Assessment, Judge};
use crate::jump::{Cell, JumpOpponent, Position};
use crate::numeron::Answer;
use crate::numeron::branch::Branch;

#[derive(Clone, Serialize, Deserialize)]
pub struct OpenBranch {
    pub player: Entrant,
    pub answers: Vec<Answer>,
    pub stream: Stream,
}

impl Job for OpenBranch {
    type Output = Option<Branch>;

    fn run(self, shop: &mut Workshop, _: Progress) -> Result<Option<Branch>, Failure> {
        let player = shop.lineup.numeron(Side::A, &self.player)?;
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

    fn run(self, shop: &mut Workshop, _: Progress) -> Result<Assessment, Failure> {
        let judge = Judge::against(Some(self.opponent), self.position.width(), &mut shop.judge);
        Ok(judge.assess(self.position, self.from))
    }
}
