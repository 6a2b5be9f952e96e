//! Counts how often a script makes the same choice as a teacher's reference script, and keeps the
//! simplest case in which they differ.

use std::rc::Rc;

use super::sampling::{Plan, StopRule};
use super::trial::Measured;
use super::{
    EarlyStop, Ending, Failure, Fault, Outcome, Progress, ScriptCall, Scripted, Side, Tally,
};
use crate::language::{Message, messages};

messages! {
    pub enum BadReference in "reference-" { UsesChance, CaseUsesChance { call: String } }
}

/// Results in which each agreement with the reference counts as a win. The evidence describes the
/// simplest difference.
pub type Imitated = Measured<Option<Message>>;

/// A wrong answer in words, and the call that gave it.
pub type Difference = (Message, Option<ScriptCall>);

#[derive(Default)]
pub struct Agreements {
    tally: Tally,
    /// The difference that comes earliest in a game, with how far into the game it is.
    simplest: Option<(usize, Difference)>,
}

impl Agreements {
    pub fn agree(&mut self, weight: f64) {
        self.tally.add(&Ending::played(Outcome::Win), weight);
    }

    pub fn differ(&mut self, weight: f64, depth: usize, account: impl FnOnce() -> Difference) {
        self.tally.add(&Ending::played(Outcome::Loss), weight);
        if self.simplest.as_ref().is_none_or(|(simplest, _)| depth < *simplest) {
            self.simplest = Some((depth, account()));
        }
    }

    /// Counts a fault. Side A is the student's script. Side B is the reference, whose faults cost
    /// the student nothing.
    pub fn fault(&mut self, weight: f64, by: Side, fault: Rc<Fault>) {
        self.tally.add(&Ending::forfeit(by, fault), weight);
    }

    pub fn finish(self, games: Option<u64>, stopped: Option<EarlyStop>) -> Imitated {
        let (account, call) = self.simplest.map(|it| it.1).unzip();
        let measured = Measured::of(self.tally.results(games, stopped), account);
        Measured { wrong_call: call.flatten(), ..measured }
    }

    /// Takes the script through games 0, 1, ... as far as the plan allows. `follow` counts one
    /// game, and gives the script's fault if it had one.
    pub fn over_games(
        script: &dyn Scripted,
        plan: Plan,
        progress: Progress,
        mut follow: impl FnMut(u64, &mut Agreements) -> Option<Rc<Fault>>,
    ) -> Imitated {
        let (mut agreements, mut stop_rule) =
            (Agreements::default(), StopRule::new(plan, [Some(script), None]));
        for played in 1..=plan.games {
            let ending =
                Ending { outcome: Outcome::Loss, fault: follow(played - 1, &mut agreements) };
            progress(stop_rule.share_done(played));
            if let Some(stop) = stop_rule.after(&ending, played).filter(|_| played < plan.games) {
                return agreements.finish(Some(played), Some(stop));
            }
        }
        agreements.finish(Some(plan.games), None)
    }
}

/// A game that the reference played. It can serve as the right answer only if the reference had no
/// fault and did not use chance.
pub struct ReferenceGame<Game> {
    /// The moves up to the end of the game, or up to the fault.
    pub game: Game,
    pub fault: Option<Rc<Fault>>,
    pub used_chance: bool,
}

impl<Game: ToString> ReferenceGame<Game> {
    /// The game as text for an assignment's `answers`. Fails if the reference had a fault or used
    /// chance.
    pub fn written(self) -> Result<String, Failure> {
        match self.fault {
            Some(fault) => Err(Rc::unwrap_or_clone(fault).into()),
            None if self.used_chance => Err(BadReference::UsesChance.into()),
            None => Ok(self.game.to_string()),
        }
    }
}
