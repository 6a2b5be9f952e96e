//! The test that measures how often a script moves as the reference does.

use super::games::ModelGame;
use super::walk::walk;
use crate::games::board::{BoardGame, BoardScript, Seat, SolvedGame};
use crate::games::chance::{Role, Stream};
use crate::games::imitation::{Agreements, Imitated};
use crate::games::sampling::{Inexact, Plan};
use crate::games::trial::Procedure;
use crate::games::{Progress, Side};

pub struct BoardImitation<'a, G: BoardGame> {
    pub game: &'a G,
    pub script: &'a dyn BoardScript<G>,
    pub procedure: Procedure<'a>,
    pub progress: Progress<'a>,
}

impl<G: SolvedGame> BoardImitation<'_, G> {
    /// Exact if the policy and the scripts allow it, and otherwise sampled.
    pub fn of_reference(&self, reference: &dyn BoardScript<G>, seats: &[Seat]) -> Imitated {
        let (scripts, budget) = ([self.script, reference], self.procedure.plan.budget);
        self.settle(reference, seats, || walk(self.game, scripts, seats, budget, self.progress))
    }
}

impl<G: BoardGame> BoardImitation<'_, G> {
    /// Compares the script with games of the reference that were written down earlier. They must be
    /// legal.
    pub fn of_games(&self, games: &[ModelGame]) -> Imitated {
        let plan = Plan { games: games.len() as u64, ..self.procedure.plan };
        let follow = |number, agreements: &mut _| {
            games[number as usize].follow(self.game, self.script, self.stream(number), agreements)
        };
        Agreements::over_games(self.script, plan, self.progress, follow).finished(Some(self.script))
    }

    /// Compares by playing games. This is for a game that has not been solved, where an exact walk
    /// is not possible.
    pub fn sample(&self, reference: &dyn BoardScript<G>, seats: &[Seat]) -> Imitated {
        self.settle(reference, seats, || Err(Inexact::TooLarge))
    }

    fn settle(
        &self,
        reference: &dyn BoardScript<G>,
        seats: &[Seat],
        exact: impl FnOnce() -> Result<Imitated, Inexact>,
    ) -> Imitated {
        let follow = |number, agreements: &mut Agreements| {
            let played = ModelGame::play(self.game, reference, seats, &self.procedure, number);
            played.fault.into_iter().for_each(|fault| agreements.fault(1.0, Side::B, fault));
            played.game.follow(self.game, self.script, self.stream(number), agreements)
        };
        let sampled =
            || Agreements::over_games(self.script, self.procedure.plan, self.progress, follow);
        self.procedure.settle(Some(self.script), exact, sampled)
    }

    fn stream(&self, game: u64) -> Stream {
        self.procedure.streams(Role::Player).game(game)
    }
}
