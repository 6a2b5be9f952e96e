//! Whether a script moves as a reference does.
//!
//! The result is the share of choices that agree, over the reference's games against `random`.
//! Those games reach every position that the reference can meet. A walk and a sample both measure
//! that one share, so a script gains nothing by being sampled.

mod games;
mod walk;

use std::rc::Rc;

use super::{Cell, JumpScript, Position, Seat};
use crate::games::chance::{Role, Stream};
use crate::games::imitation::{Agreements, Imitated};
use crate::games::sampling::Plan;
use crate::games::trial::Procedure;
use crate::games::{Fault, Progress, Side};
use crate::language::{Message, messages};
pub use games::ModelGame;

messages! {
    enum MoveDifference in "difference-" {
        Move { board: String, picture: Message, expected: usize, found: usize },
    }
}

fn judge(
    position: Position,
    expected: Cell,
    reply: Result<Cell, Rc<Fault>>,
    weight: f64,
    agreements: &mut Agreements,
) {
    match reply {
        Ok(cell) if cell == expected => agreements.agree(weight),
        Ok(found) => agreements.differ(weight, position.stage(), || {
            let (board, picture) = (position.board().into(), position.board().picture());
            let (expected, found) = (expected.index(), found.index());
            MoveDifference::Move { board, picture, expected, found }.into()
        }),
        Err(fault) => agreements.fault(weight, Side::A, fault),
    }
}

pub struct JumpImitation<'a> {
    pub script: &'a dyn JumpScript,
    pub procedure: Procedure<'a>,
    pub progress: Progress<'a>,
}

impl JumpImitation<'_> {
    pub fn of_games(&self, games: &[ModelGame]) -> Imitated {
        let plan = Plan { games: games.len() as u64, ..self.procedure.plan };
        let follow = |number, agreements: &mut _| {
            games[number as usize].follow(self.script, self.stream(number), agreements)
        };
        Agreements::over_games(self.script, plan, self.progress, follow).finished(Some(self.script))
    }

    pub fn of_reference(&self, reference: &dyn JumpScript, seats: &[Seat]) -> Imitated {
        let follow = |number, agreements: &mut Agreements| {
            let played = ModelGame::play(reference, seats, &self.procedure, number);
            played.fault.into_iter().for_each(|fault| agreements.fault(1.0, Side::B, fault));
            played.game.follow(self.script, self.stream(number), agreements)
        };
        self.procedure.settle(
            Some(self.script),
            || self.walk(reference, seats),
            || Agreements::over_games(self.script, self.procedure.plan, self.progress, follow),
        )
    }

    fn stream(&self, game: u64) -> Stream {
        self.procedure.streams(Role::Player).game(game)
    }
}
