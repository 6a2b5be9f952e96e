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
    /// `None` to alternate.
    pub order: Option<Order>,
    /// Whether `set_answer` is ignored.
    pub uniform_secrets: bool,
    pub streams: [Streams; 3],
}

#[derive(Serialize, Deserialize)]
pub enum NumeronTask {
    Duels(DuelSetup, Range<u64>),
    /// Games of side A's sampled sweep.
    Secrets {
        seed: u64,
        numbers: Range<u64>,
    },
    /// Side A's guesses after these histories.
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

/// Has the script and its assistants answer everything in these subtrees, a round at a time, so
/// that a walk finds it all remembered. Gives up past `budget`, or at a guess that may vary.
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
            // Large classes are slow. Side by side, they are shared evenly.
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

/// Estimates the operations still to come, whether a call's cost is fixed or grows with its class.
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
        // A large class says little about the cost of the many small ones.
        if secrets < 30 {
            self.cheapest_call = self.cheapest_call.min(operations as f64);
        }
    }

    /// Each secret takes about one call of its own, and is in two more classes on the way.
    fn share_done(&self) -> f64 {
        let own_call = if self.cheapest_call == f64::MAX { 0.0 } else { self.cheapest_call };
        let to_come = (own_call + 2.0 * self.cheapest_secret) * self.open_secrets as f64;
        self.spent as f64 / (self.spent as f64 + to_come).max(1.0)
    }
}
