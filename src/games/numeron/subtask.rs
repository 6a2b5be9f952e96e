//! The parts of a job in Numeron that an assistant can do.

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Answer, Code, Guess, MAX_GUESSES, NumeronScript, Turn, classes};
use crate::games::chance::{Stream, Streams};
use crate::games::scheduler::{Batches, Scheduler, json};
use crate::games::{Order, Progress, Remembered};

/// Everything but the players that determines a series of duels.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct DuelSetup {
    /// Whether side A guesses first or second. `None` alternates from duel to duel.
    pub order: Option<Order>,
    /// Whether `set_answer` is ignored.
    pub uniform_secrets: bool,
    pub streams: [Streams; 3],
}

#[derive(Serialize, Deserialize)]
pub enum NumeronTask {
    Duels(DuelSetup, Range<u64>),
    /// Plays the games with these numbers from side A's sampled sweep over the secrets.
    Secrets {
        seed: u64,
        numbers: Range<u64>,
    },
    /// Asks side A's script for its guess after each of these histories.
    Guesses(Vec<Vec<Turn>>),
}

/// The script's guess, if it always guesses the same after this history.
pub(super) fn repeatable_guess(
    script: &dyn NumeronScript,
    history: &[Turn],
) -> Option<Remembered<Guess>> {
    script.recall_guess(history).or_else(|| {
        script.guess(history, &mut Stream::default()).ok();
        script.recall_guess(history)
    })
}

/// A history, and the secrets that lead to it.
type Subtree = (Vec<Turn>, Vec<Code>);

/// Fills the script's cache with its guess for every history in these subtrees, one round of
/// guesses at a time and with the assistants' help. The exact walk then only looks them up. Stops
/// after `budget` operations, or at a guess that cannot be cached.
pub fn guess_ahead(
    script: &dyn NumeronScript,
    subtrees: impl Iterator<Item = Subtree>,
    budget: u64,
    scheduler: &Scheduler,
    progress: Progress,
) {
    let is_open = |(history, _): &Subtree| {
        history.len() < MAX_GUESSES && history.last().is_none_or(|it| it.answer != Answer::SOLVED)
    };
    let mut round: Vec<Subtree> = subtrees.filter(is_open).collect();
    let mut estimate = CostEstimate::new(round.iter().map(|(_, secrets)| secrets.len()).sum());
    let mut batches = Batches::new(scheduler);
    script.off_the_record(&mut || {
        while !round.is_empty() {
            // Histories with many secrets are slow. Sorting puts them next to each other, so that
            // they are shared evenly among the workers.
            round.sort_by_key(|(_, secrets)| Reverse(secrets.len()));
            let task = |steps: Range<u64>| {
                let subtrees = &round[steps.start as usize..steps.end as usize];
                json(&NumeronTask::Guesses(subtrees.iter().map(|it| it.0.clone()).collect()))
            };
            batches.begin(round.len() as u64);
            let mut next = Vec::new();
            for (history, secrets) in &round {
                batches.next(task).inspect(|&answer| script.learn_guess(history, answer));
                let Some(answer) = repeatable_guess(script, history) else { return };
                let known = next.len();
                if let Some(Guess::Code(guess)) = answer.value {
                    let deeper = classes(guess, secrets).filter(|it| !it.1.is_empty());
                    let deeper = deeper.map(|(answer, class)| {
                        ([history, &[Turn { guess, answer }][..]].concat(), class)
                    });
                    next.extend(deeper.filter(is_open));
                }
                let still_open = next[known..].iter().map(|(_, secrets)| secrets.len()).sum();
                estimate.note(answer.operations.into(), secrets.len(), still_open);
                progress(estimate.share_done());
                if estimate.spent > budget {
                    return;
                }
            }
            round = next;
        }
    });
}

/// Estimates the operations still to come, for reporting progress. It allows for calls of fixed
/// cost, and for calls whose cost grows with the number of candidates.
struct CostEstimate {
    spent: u64,
    open_secrets: usize,
    cheapest_call: f64,
    cheapest_secret: f64,
}

impl CostEstimate {
    fn new(open_secrets: usize) -> CostEstimate {
        CostEstimate { spent: 0, open_secrets, cheapest_call: f64::MAX, cheapest_secret: f64::MAX }
    }

    fn note(&mut self, operations: u64, secrets: usize, still_open: usize) {
        self.spent += operations;
        self.open_secrets -= secrets - still_open;
        self.cheapest_secret = self.cheapest_secret.min(operations as f64 / secrets as f64);
        // A call with many candidates says little about the cost of the far more common calls with
        // few.
        if secrets < 30 {
            self.cheapest_call = self.cheapest_call.min(operations as f64);
        }
    }

    /// The share of the operations that is done. Each open secret is taken to need one call of its
    /// own, and to be a candidate in two more calls before that.
    fn share_done(&self) -> f64 {
        let own_call = if self.cheapest_call == f64::MAX { 0.0 } else { self.cheapest_call };
        let to_come = (own_call + 2.0 * self.cheapest_secret) * self.open_secrets as f64;
        self.spent as f64 / (self.spent as f64 + to_come).max(1.0)
    }
}
