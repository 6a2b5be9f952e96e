//! One test of one player: exact where that is possible and affordable, otherwise sampled.

use serde::{Deserialize, Serialize};

use super::chance::{Role, Streams};
use super::sampling::{Inexact, Plan};
use super::scheduler::Scheduler;
use super::series::{Series, sample};
use super::{GameLimits, Outcome, Printout, Progress, Results, ScriptCall, Scripted};
use crate::language::Message;

/// Games played to estimate what an exact walk would cost.
pub const TRIAL_GAMES: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Policy {
    ExactWithinBudget,
    Sampled,
    /// No limit on a test's total operations: exact whenever the script allows it, and otherwise
    /// all the planned games are played.
    WithoutBudget,
}

/// A test's results. `Evidence` is the detail that this kind of test adds, such as the number of
/// guesses for each secret.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Measured<Evidence> {
    pub results: Results,
    /// Why a test that might have been exact was not.
    pub sampled_because: Option<Message>,
    /// The outcome of each sampled game, in order. Empty if the results are exact.
    pub outcomes: Vec<Outcome>,
    pub printed: Printout,
    pub most_operations: u64,
    /// In a test that compares the script with a reference, the call that gave the simplest wrong
    /// answer.
    pub wrong_call: Option<ScriptCall>,
    pub evidence: Evidence,
}

impl<Evidence> Measured<Evidence> {
    pub fn of(results: Results, evidence: Evidence) -> Self {
        Measured {
            results,
            sampled_because: None,
            outcomes: Vec::new(),
            printed: Printout::default(),
            most_operations: 0,
            wrong_call: None,
            evidence,
        }
    }

    pub fn map<Other>(self, change: impl FnOnce(Evidence) -> Other) -> Measured<Other> {
        let Measured {
            results,
            sampled_because,
            outcomes,
            printed,
            most_operations,
            wrong_call,
            evidence,
        } = self;
        let evidence = change(evidence);
        Measured {
            results,
            sampled_because,
            outcomes,
            printed,
            most_operations,
            wrong_call,
            evidence,
        }
    }

    /// Adds what the script has printed, and the most operations that it used in one call.
    pub fn finished(self, script: Option<&dyn Scripted>) -> Self {
        let Some(script) = script else { return self };
        let most_operations = script.usage().most_in_a_call;
        Measured { printed: script.take_printed(), most_operations, ..self }
    }
}

/// How one test is measured.
#[derive(Clone, Copy)]
pub struct Procedure<'a> {
    /// The test's name. Together with the seed, it determines all of the test's random streams.
    pub name: &'a str,
    pub seed: u64,
    pub plan: Plan,
    policy: Policy,
}

impl<'a> Procedure<'a> {
    pub fn new(name: &'a str, seed: u64, policy: Policy, limits: &GameLimits) -> Procedure<'a> {
        let plan = Plan::of_test(limits);
        let plan = if policy == Policy::WithoutBudget { plan.without_budget() } else { plan };
        Procedure { name, seed, plan, policy }
    }

    pub fn streams(&self, role: Role) -> Streams {
        Streams::new(self.seed, self.name, role)
    }

    /// Fails if an exact walk would clearly cost too much, without spending the budget to find out.
    /// `estimate_cost` is given the budget, and fails as soon as its estimate is sure to exceed it.
    pub fn afford(
        &self,
        estimate_cost: impl FnOnce(u64) -> Result<(), Inexact>,
    ) -> Result<(), Inexact> {
        self.plan.budget.filter(|_| self.policy != Policy::Sampled).map_or(Ok(()), estimate_cost)
    }

    /// Measures exactly if the policy and the script allow it, and otherwise by sampling.
    pub fn settle<Evidence>(
        &self,
        script: Option<&dyn Scripted>,
        exact: impl FnOnce() -> Result<Measured<Evidence>, Inexact>,
        sampled: impl FnOnce() -> Measured<Evidence>,
    ) -> Measured<Evidence> {
        let sampled_because = match (self.policy != Policy::Sampled).then(exact) {
            Some(Ok(exact)) => return exact.finished(script),
            Some(Err(inexact)) => Some(inexact.reason()),
            None => None,
        };
        // What the abandoned walk used and printed must not count.
        script.inspect(|script| script.begin_test());
        Measured { sampled_because, ..sampled() }.finished(script)
    }

    pub fn sample<S: Series>(
        &self,
        series: &S,
        scheduler: &Scheduler,
        progress: Progress,
        mut observe: impl FnMut(u64, S::Trace),
    ) -> Measured<()> {
        let mut outcomes = Vec::new();
        let results = sample(series, self.plan, scheduler, progress, |number, ending, trace| {
            outcomes.push(ending.outcome);
            observe(number, trace);
        });
        Measured { outcomes, ..Measured::of(results, ()) }
    }
}
