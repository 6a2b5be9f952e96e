//! A sweep: a Numeron player guesses each of the 5040 secrets, or a sample of them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::guessing::{GuessOutcome, SecretSearch, within_a_game};
use super::subtask::NumeronTask;
use super::{
    CandidateCache, Code, MAX_GUESSES, NO_OPPONENT, NumeronPlay, NumeronPlayer, NumeronRecord, Turn,
};
use crate::games::chance::{Role, Streams};
use crate::games::sampling::{Inexact, Plan, Scripts, Spending, WalkBudget};
use crate::games::scheduler::{Json, Scheduler, json};
use crate::games::series::{Series, sample};
use crate::games::trial::TRIAL_GAMES;
use crate::games::{Ending, Failure, GameMemory, Progress, Results, Side, Tally};

/// The name from which a sweep's random streams are derived. It is used instead of the test's name,
/// so all tests that measure a sweep see the same games.
const TEST: &str = "sweep";

/// What happened with one secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SecretResult {
    Guesses(u8),
    Unsolved,
    Fault,
}

impl SecretResult {
    pub fn solved_in(self) -> Option<usize> {
        match self {
            SecretResult::Guesses(guesses) => Some(guesses.into()),
            SecretResult::Unsolved | SecretResult::Fault => None,
        }
    }

    /// The number of guesses used. A secret that was never found counts as `MAX_GUESSES`.
    pub fn guesses(self) -> usize {
        self.solved_in().unwrap_or(MAX_GUESSES)
    }

    fn of(outcome: &GuessOutcome) -> SecretResult {
        match outcome {
            GuessOutcome::Solved(guesses) => SecretResult::Guesses(*guesses as u8),
            GuessOutcome::Unsolved => SecretResult::Unsolved,
            GuessOutcome::Faulted(..) => SecretResult::Fault,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sweep {
    /// Each secret that was found counts as a win.
    pub results: Results,
    /// In the order played.
    pub secret_results: Vec<(Code, SecretResult)>,
}

impl Sweep {
    /// How many secrets were found with 1, 2, ... guesses.
    pub fn histogram(&self) -> Vec<u32> {
        let mut histogram = Vec::new();
        for &(_, secret_result) in &self.secret_results {
            if let SecretResult::Guesses(guesses) = secret_result {
                histogram.resize(histogram.len().max(guesses.into()), 0);
                histogram[usize::from(guesses) - 1] += 1;
            }
        }
        histogram
    }

    /// The sum of the guesses over the solved secrets.
    pub fn total(&self) -> u32 {
        self.histogram().iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum()
    }

    pub fn unsolved(&self) -> usize {
        self.secret_results
            .iter()
            .filter(|(_, secret_result)| !matches!(secret_result, SecretResult::Guesses(_)))
            .count()
    }

    /// The `count` hardest secrets: first the unsolved ones, then those that took the most guesses.
    /// Ties go to the smaller secret.
    pub fn hardest(&self, count: usize) -> Vec<(Code, SecretResult)> {
        let mut secret_results = self.secret_results.clone();
        secret_results.sort_by_key(|&(secret, secret_result)| {
            (secret_result.solved_in().map(std::cmp::Reverse), secret)
        });
        secret_results.truncate(count);
        secret_results
    }
}

/// A player and the seeded order in which it meets the secrets.
pub struct Sweeper<'a> {
    player: &'a NumeronPlayer,
    seed: u64,
    order: Vec<Code>,
    streams: Streams,
}

impl Series for Sweeper<'_> {
    type Trace = SecretResult;

    fn scripts(&self) -> Scripts<'_> {
        [self.player.scripted(), None]
    }

    fn play(&self, number: u64, progress: Progress) -> (Ending, SecretResult) {
        let (outcome, _) = self.outcome(number as usize, within_a_game(progress));
        (outcome.alone(), SecretResult::of(&outcome))
    }

    fn task(&self, numbers: Range<u64>) -> Json {
        json(&NumeronTask::Secrets { seed: self.seed, numbers })
    }
}

impl<'a> Sweeper<'a> {
    pub fn new(player: &'a NumeronPlayer, seed: u64) -> Sweeper<'a> {
        let mut order: Vec<Code> = Code::all().collect();
        Streams::new(seed, TEST, Role::Secrets).game(0).shuffle(&mut order);
        Sweeper { player, seed, order, streams: Streams::new(seed, TEST, Role::Player) }
    }

    fn outcome(&self, number: usize, after_each: impl FnMut()) -> (GuessOutcome, Vec<Turn>) {
        let stream = &mut self.streams.game(number as u64);
        SecretSearch::new(self.player, self.order[number], false, stream).finish(stream, after_each)
    }

    /// The game against this secret, as the sweep plays it.
    pub fn record(&self, secret: Code) -> NumeronRecord {
        let number = self.order.iter().position(|&it| it == secret).expect("every code is there");
        let first = self.streams.game(number as u64);
        let mut stream = first;
        let search = SecretSearch::new(self.player, secret, false, &mut stream);
        let (outcome, a_turns) = search.finish(&mut stream, || ());
        let play =
            NumeronPlay { a_secret: None, b_secret: Some(secret), a_turns, b_turns: Vec::new() };
        let names = [self.player.name(), NO_OPPONENT];
        let mut record = NumeronRecord::ended(names, Side::A, play, &outcome.alone());
        if self.player.script().is_some() {
            record.note_chance(Side::A, first, stream);
        }
        record
    }

    pub fn exact(
        &self,
        budget: Option<u64>,
        scheduler: &Scheduler,
        progress: Progress,
    ) -> Result<Sweep, Inexact> {
        let allowance = &mut WalkBudget::new(budget, self.player.scripted());
        let outcomes = self.player.guess_all(
            Code::all().collect(),
            GameMemory::default(),
            allowance,
            scheduler,
            progress,
        )?;
        let mut tally = Tally::default();
        outcomes.iter().for_each(|(_, outcome)| tally.add(&outcome.alone(), 1.0));
        let secret_results =
            outcomes.iter().map(|(secret, outcome)| (*secret, SecretResult::of(outcome))).collect();
        Ok(Sweep { results: tally.results(None, None), secret_results })
    }

    pub fn sampled(&self, plan: Plan, scheduler: &Scheduler, progress: Progress) -> Sweep {
        let plan = Plan { games: plan.games.min(Code::COUNT as u64), ..plan };
        let mut secret_results = Vec::new();
        let results = sample(self, plan, scheduler, progress, |number, _, secret_result| {
            secret_results.push((self.order[number as usize], secret_result));
        });
        Sweep { results, secret_results }
    }

    /// Plays against all 5040 secrets: by an exact walk, or with one game for each secret if the
    /// player uses chance.
    pub fn whole(&self, scheduler: &Scheduler, progress: Progress) -> Result<Sweep, Failure> {
        match self.exact(None, scheduler, progress) {
            Err(Inexact::Chance(_)) => {
                self.player.scripted().inspect(|script| script.begin_test());
                Ok(self.sampled(Plan::of_games(Code::COUNT as u64), scheduler, progress))
            }
            exact => Ok(exact?),
        }
    }

    /// Plays a few sampled games, and fails if they suggest that an exact sweep would cost more than
    /// `budget`.
    ///
    /// An exact walk makes each call once, however many secrets lead to it. So a call that `n`
    /// secrets lead to adds only `1 / n` of its operations to the cost of a sampled game.
    pub fn estimate_cost(&self, budget: u64) -> Result<(), Inexact> {
        let Some(script) = self.player.scripted() else { return Ok(()) };
        let (mut cost, mut allowance) = (0.0, WalkBudget::for_an_estimate(script));
        let mut candidate_cache = CandidateCache::default();
        for (number, &secret) in self.order.iter().enumerate().take(TRIAL_GAMES as usize) {
            let before = self.streams.game(number as u64);
            let mut stream = before;
            let mut search = SecretSearch::new(self.player, secret, false, &mut stream);
            for _ in 0..MAX_GUESSES {
                let secrets_here = candidate_cache.candidates(&search.history).len();
                let spending = Spending::new(Some(script));
                let end = search.step(&mut stream, || ());
                let fault = end.as_ref().and_then(|outcome| outcome.alone().fault);
                allowance.admit(script, &fault.map_or(Ok(()), Err), stream != before)?;
                cost += spending.operations() as f64 / secrets_here as f64;
                if (cost * Code::COUNT as f64 / TRIAL_GAMES as f64) as u64 > budget {
                    return Err(Inexact::TooCostly);
                }
                if end.is_some() {
                    break;
                }
            }
        }
        Ok(())
    }
}
