//! When to stop: playing games within a plan, and following every line within a budget.

use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::results::{Ending, Tally};
use super::{EarlyStop, Outcome, Progress, Refusal, Results};
use crate::game::Game;
use crate::guard;
use crate::script::{Fault, Limits, Script};

/// A test's CPU backstop: this, and a microsecond an operation, which is some thirty times what
/// one takes. It is for calls that each stay within their limits on few but huge operations.
const BASE_CPU_TIME: Duration = Duration::from_secs(60);

/// How many games to play, and what ends them sooner.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub games: u64,
    /// Played even past the budget.
    pub min_games: u64,
    /// Side A's operations.
    pub budget: Option<u64>,
    /// For each side, the games that may end at a limit of its own.
    pub max_at_a_limit: [u64; 2],
    /// Of different calls. Each costs a new worker, and the job done again up to there.
    pub max_killed: usize,
}

impl Plan {
    pub const GAMES_AT_A_LIMIT: u64 = 10;

    pub fn of_games(games: u64) -> Plan {
        Plan { games, min_games: games, budget: None, max_at_a_limit: [u64::MAX; 2], max_killed: 4 }
    }

    pub fn of_test(game: Game, limits: &Limits) -> Plan {
        let (games, min_games, budget) = match game {
            Game::Jump => (limits.jump_games, limits.jump_min_games, limits.jump_budget),
            Game::Numeron => {
                (limits.numeron_games, limits.numeron_min_games, limits.numeron_budget)
            }
        };
        Plan {
            games,
            min_games,
            budget: Some(budget),
            max_at_a_limit: [Plan::GAMES_AT_A_LIMIT, u64::MAX],
            max_killed: 1,
        }
    }
}

/// What side A has spent since this was made.
pub struct Spending<'a> {
    script: Option<&'a Script>,
    operations_before: u64,
    cpu_before: Duration,
}

impl<'a> Spending<'a> {
    pub fn new(script: Option<&'a Script>) -> Spending<'a> {
        let operations_before = script.map_or(0, |script| script.usage().operations);
        Spending { script, operations_before, cpu_before: guard::cpu_time() }
    }

    pub fn operations(&self) -> u64 {
        self.script.map_or(0, |script| script.usage().operations) - self.operations_before
    }

    fn overrun(&self, budget: Option<u64>) -> Option<EarlyStop> {
        let (budget, operations) = (budget?, self.operations());
        let allowed = BASE_CPU_TIME + Duration::from_micros(operations);
        if guard::cpu_time().saturating_sub(self.cpu_before) > allowed {
            return Some(EarlyStop::Time);
        }
        (operations > budget).then_some(EarlyStop::Budget)
    }
}

/// Decides after each game whether a plan goes on.
pub struct Referee<'a> {
    plan: Plan,
    spending: Spending<'a>,
    at_a_limit: [u64; 2],
    killed: Vec<Rc<Fault>>,
}

impl<'a> Referee<'a> {
    pub fn new(plan: Plan, script: Option<&'a Script>) -> Referee<'a> {
        Referee { plan, spending: Spending::new(script), at_a_limit: [0; 2], killed: Vec::new() }
    }

    #[inline]
    pub fn after(&mut self, ending: &Ending, played: u64) -> Option<EarlyStop> {
        if let Some(fault) = &ending.fault {
            let culprit = usize::from(ending.outcome != Outcome::Loss);
            self.at_a_limit[culprit] += u64::from(fault.verdict().is_limit());
            if fault.was_killed() && !self.killed.contains(fault) {
                self.killed.push(fault.clone());
            }
        }
        match self.spending.overrun(self.plan.budget) {
            _ if self.killed.len() >= self.plan.max_killed => Some(EarlyStop::Killed),
            _ if (0..2).any(|side| self.at_a_limit[side] >= self.plan.max_at_a_limit[side]) => {
                Some(EarlyStop::Limits)
            }
            Some(EarlyStop::Budget) if played < self.plan.min_games => None,
            overrun => overrun,
        }
    }
}

/// Plays games 0, 1, ... as far as the plan allows. `script` is side A's.
pub fn sample(
    plan: Plan,
    script: Option<&Script>,
    progress: Progress,
    mut play: impl FnMut(u64) -> Ending,
) -> Results {
    let (mut referee, mut tally) = (Referee::new(plan, script), Tally::default());
    for played in 1..=plan.games {
        let ending = play(played - 1);
        tally.add(&ending, 1.0);
        progress(played as f64 / plan.games as f64);
        if let Some(stop) = referee.after(&ending, played).filter(|_| played < plan.games) {
            return tally.results(Some(played), Some(stop));
        }
    }
    tally.results(Some(plan.games), None)
}

/// Why every line of play could not be followed.
pub enum Inexact {
    /// This player uses chance.
    Chance(String),
    /// This player's `set_answer` does.
    RandomSecret(String),
    Killed(Rc<Fault>),
    TooCostly,
}

impl Inexact {
    /// In words that name no file, since a student may read them.
    pub fn reason(&self) -> &'static str {
        match self {
            Inexact::Chance(_) => "a player uses chance",
            Inexact::RandomSecret(_) => "`set_answer` uses chance",
            Inexact::Killed(_) => "a call had to be killed",
            Inexact::TooCostly => "following every line would exceed the budget",
        }
    }
}

impl From<Inexact> for Refusal {
    fn from(inexact: Inexact) -> Refusal {
        let cannot =
            "so its games cannot be followed exactly; `match` without --exact samples them";
        match inexact {
            Inexact::Chance(name) => Refusal::Other(format!("{name} uses chance, {cannot}")),
            Inexact::RandomSecret(name) => {
                Refusal::Other(format!("{name} uses chance in `set_answer`, {cannot}"))
            }
            Inexact::Killed(fault) => Refusal::Fault((*fault).clone()),
            Inexact::TooCostly => Refusal::Other(inexact.reason().to_owned()),
        }
    }
}

/// Watches over an exact walk.
pub struct WalkBudget<'a> {
    budget: Option<u64>,
    spending: Spending<'a>,
    at_a_limit: u64,
}

impl<'a> WalkBudget<'a> {
    /// Calls that end at a limit are the dearest there are. A few must not spoil a walk.
    const MAX_AT_A_LIMIT: u64 = 20;

    pub fn new(budget: Option<u64>, script: Option<&'a Script>) -> WalkBudget<'a> {
        WalkBudget { budget, spending: Spending::new(script), at_a_limit: 0 }
    }

    /// A pilot's games are a sample's first, so they waste no budget; but the backstop holds.
    pub fn for_a_pilot(script: &'a Script) -> WalkBudget<'a> {
        WalkBudget::new(Some(u64::MAX), Some(script))
    }

    /// Whether the walk can go on after this reply from `script`, which left the stream as
    /// `drew` says.
    #[inline]
    pub fn admit<T>(
        &mut self,
        script: &Script,
        reply: &Result<T, Rc<Fault>>,
        drew: bool,
    ) -> Result<(), Inexact> {
        if drew {
            return Err(Inexact::Chance(script.source().name.clone()));
        }
        if let Err(fault) = reply {
            if fault.was_killed() {
                return Err(Inexact::Killed(fault.clone()));
            }
            self.at_a_limit += u64::from(fault.verdict().is_limit());
        }
        let too_many = self.budget.is_some() && self.at_a_limit > Self::MAX_AT_A_LIMIT;
        if too_many || self.spending.overrun(self.budget).is_some() {
            return Err(Inexact::TooCostly);
        }
        Ok(())
    }
}
