//! Decides when to stop playing sampled games, and when to give up an exact walk that costs too
//! much.

use std::rc::Rc;
use std::time::Duration;

use super::{EarlyStop, Ending, Failure, Fault, GameLimits, Outcome, Scripted};
use crate::guard;
use crate::language::{Message, messages};

/// A test may use this much CPU time, plus a microsecond for each operation (about thirty times
/// what a normal one takes). This stops a script whose operations are few but very slow, even
/// though each call stays within its limits.
const BASE_CPU_TIME: Duration = Duration::from_secs(60);

/// How many games to play, and what ends them sooner.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub games: u64,
    /// This many games are played even if the budget is used up.
    pub min_games: u64,
    /// The operations that side A may use over all games. `None` for no limit.
    pub budget: Option<u64>,
    /// For each side, the operations past which no further game is begun, whatever `min_games` is.
    pub ceilings: [u64; 2],
    /// For each side, how many games it may lose by passing a limit before play stops.
    pub max_at_a_limit: [u64; 2],
    /// Play stops once this many different calls have had to be killed. Each kill costs a new
    /// worker, which repeats the job.
    pub max_killed: usize,
}

impl Plan {
    pub const GAMES_AT_A_LIMIT: u64 = 10;

    pub fn of_games(games: u64) -> Plan {
        let (ceilings, max_at_a_limit) = ([u64::MAX; 2], [u64::MAX; 2]);
        Plan { games, min_games: games, budget: None, ceilings, max_at_a_limit, max_killed: 4 }
    }

    pub fn of_test(limits: &GameLimits) -> Plan {
        Plan {
            games: limits.games,
            min_games: limits.min_games,
            budget: Some(limits.budget),
            ceilings: [limits.ceiling, u64::MAX],
            max_at_a_limit: [Plan::GAMES_AT_A_LIMIT, u64::MAX],
            max_killed: 1,
        }
    }

    pub fn without_budget(self) -> Plan {
        Plan { budget: None, ceilings: [u64::MAX; 2], ..self }
    }
}

/// Each side's script, or `None` for a built-in opponent.
pub type Scripts<'a> = [Option<&'a dyn Scripted>; 2];

/// Measures the operations and the CPU time that a script has used since this value was created.
pub struct Spending<'a> {
    script: Option<&'a dyn Scripted>,
    operations_before: u64,
    cpu_before: Duration,
}

impl<'a> Spending<'a> {
    pub fn new(script: Option<&'a dyn Scripted>) -> Spending<'a> {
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
pub struct StopRule<'a> {
    plan: Plan,
    spending: [Spending<'a>; 2],
    at_a_limit: [u64; 2],
    killed: Vec<Rc<Fault>>,
}

impl<'a> StopRule<'a> {
    pub fn new(plan: Plan, scripts: Scripts<'a>) -> StopRule<'a> {
        let spending = scripts.map(Spending::new);
        StopRule { plan, spending, at_a_limit: [0; 2], killed: Vec::new() }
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
        let is_past_a_ceiling =
            || (0..2).any(|side| self.spending[side].operations() > self.plan.ceilings[side]);
        match self.spending[0].overrun(self.plan.budget) {
            _ if self.killed.len() >= self.plan.max_killed => Some(EarlyStop::Killed),
            _ if (0..2).any(|side| self.at_a_limit[side] >= self.plan.max_at_a_limit[side]) => {
                Some(EarlyStop::Limits)
            }
            Some(EarlyStop::Time) => Some(EarlyStop::Time),
            _ if is_past_a_ceiling() => Some(EarlyStop::Budget),
            overrun => overrun.filter(|_| played >= self.plan.min_games),
        }
    }

    /// The share of the plan that is done, from 0 to 1, measured against whichever limit (games,
    /// budget or ceiling) will end it first.
    #[inline]
    pub fn share_done(&self, played: u64) -> f64 {
        let of = |done: u64, all: u64| done as f64 / all.max(1) as f64;
        let spent = self.spending.each_ref().map(Spending::operations);
        let of_budget = of(spent[0], self.plan.budget.unwrap_or(u64::MAX));
        let of_ceilings =
            of(spent[0], self.plan.ceilings[0]).max(of(spent[1], self.plan.ceilings[1]));
        (of(played, self.plan.games).max(of_ceilings))
            .max(of_budget.min(of(played, self.plan.min_games)))
            .min(1.0)
    }
}

/// Why every line of play could not be followed.
pub enum Inexact {
    /// This player uses chance.
    Chance(String),
    /// This player's `set_answer` uses chance.
    RandomSecret(String),
    /// This player keeps something in `this`, so a position does not settle its move.
    Remembers(String),
    Killed(Rc<Fault>),
    ManyFaults,
    TooCostly,
    /// The game has too many positions to be solved.
    TooLarge,
}

messages! {
    /// These messages leave out the name of the player's file, since a student may read them.
    enum SampledBecause in "sampled-" { Chance, RandomSecret, Remembers, Killed, ManyFaults, TooCostly, TooLarge }

    enum NotExact in "not-exact-" {
        Chance { player: String },
        RandomSecret { player: String },
        Remembers { player: String },
    }
}

impl Inexact {
    pub fn reason(&self) -> Message {
        Message::from(match self {
            Inexact::Chance(_) => SampledBecause::Chance,
            Inexact::RandomSecret(_) => SampledBecause::RandomSecret,
            Inexact::Remembers(_) => SampledBecause::Remembers,
            Inexact::Killed(_) => SampledBecause::Killed,
            Inexact::ManyFaults => SampledBecause::ManyFaults,
            Inexact::TooCostly => SampledBecause::TooCostly,
            Inexact::TooLarge => SampledBecause::TooLarge,
        })
    }
}

impl From<Inexact> for Failure {
    fn from(inexact: Inexact) -> Failure {
        match inexact {
            Inexact::Chance(player) => NotExact::Chance { player }.into(),
            Inexact::RandomSecret(player) => NotExact::RandomSecret { player }.into(),
            Inexact::Remembers(player) => NotExact::Remembers { player }.into(),
            Inexact::Killed(fault) => Failure::Script((*fault).clone()),
            Inexact::ManyFaults | Inexact::TooCostly | Inexact::TooLarge => inexact.reason().into(),
        }
    }
}

/// Decides after each call whether an exact walk can go on.
pub struct WalkBudget<'a> {
    budget: Option<u64>,
    spending: Spending<'a>,
    at_a_limit: u64,
}

impl<'a> WalkBudget<'a> {
    /// How many calls may end at a limit before the walk is given up. Each such call is very slow,
    /// but a few of them should not force sampling.
    const MAX_AT_A_LIMIT: u64 = 20;

    pub fn new(budget: Option<u64>, script: Option<&'a dyn Scripted>) -> WalkBudget<'a> {
        WalkBudget { budget, spending: Spending::new(script), at_a_limit: 0 }
    }

    /// For the trial games that estimate a walk's cost. They use the sample's first seeds and need
    /// not be played again, so only the CPU backstop applies.
    pub fn for_an_estimate(script: &'a dyn Scripted) -> WalkBudget<'a> {
        WalkBudget::new(Some(u64::MAX), Some(script))
    }

    pub fn operations_left(&self) -> u64 {
        self.budget.unwrap_or(u64::MAX).saturating_sub(self.spending.operations())
    }

    /// Whether the walk can go on after this reply from `script`. `drew` is whether it used chance.
    #[inline]
    pub fn admit<T>(
        &mut self,
        script: &dyn Scripted,
        reply: &Result<T, Rc<Fault>>,
        drew: bool,
    ) -> Result<(), Inexact> {
        if drew {
            return Err(Inexact::Chance(script.name().to_owned()));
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
