//! Exact search for the best guessing strategy, by branch and bound.
//!
//! `prover` does the branching. It gets its lower bounds from `bound` and `survey`, skips guesses
//! that `symmetry` shows to be alike, and spends most of its time in the loops behind `counter`.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bound;
mod counter;
mod goal;
mod portable;
mod prover;
mod split;
mod survey;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

use super::tree::Tree;
use super::{Code, Turn};
use goal::Cost;
pub use goal::Goal;
use prover::Prover;
use symmetry::Relabelling;

/// An exact search for the best strategy. It keeps what it has proved, so later questions are
/// answered sooner.
///
/// ```
/// # use sakusen::numeron::*;
/// let mut search = Search::new(Goal::fewest_guesses());
/// assert_eq!(search.best_tree().total(), 26274);
/// ```
pub struct Search {
    prover: Prover,
}

impl Search {
    /// A search that knows nothing yet.
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// let search = Search::new(Goal::beat(&Tree::optimal().histogram()));
    /// ```
    pub fn new(goal: Goal) -> Search {
        Search { prover: Prover::new(goal) }
    }

    /// A tree that is proved best for the goal. A new search always finds the same one.
    ///
    /// This takes seconds for realistic goals. It can take far longer against a rival who needs so
    /// many guesses that only the worst cases affect the score.
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// let tree = Search::new(Goal::fewest_guesses()).best_tree();
    /// assert_eq!(&tree, Tree::optimal());
    /// ```
    pub fn best_tree(&mut self) -> Tree {
        Tree::build(|history, candidates| self.prover.best(candidates, history.len()).0)
    }

    /// A best next guess, and the number of guesses still needed (that guess included), summed over
    /// the codes that fit. `None` if no code fits. The goal must be [`Goal::fewest_guesses`].
    pub(crate) fn best_guess(&mut self, history: &[Turn]) -> Option<(Code, u32)> {
        let relabelling = standard_opening(history, Code::FIRST);
        let candidates = candidates(history, &relabelling);
        if candidates.is_empty() {
            return None;
        }
        let (guess, cost) = self.prover.best(&candidates, history.len());
        Some((relabelling.source(guess), guesses(cost)))
    }

    /// The number of guesses still needed, summed over the codes that fit, if `guess` is played
    /// next and best play follows. 0 if no code fits.
    pub(crate) fn total_after(&mut self, history: &[Turn], guess: Code) -> u32 {
        let relabelling = standard_opening(history, guess);
        let candidates = candidates(history, &relabelling);
        guesses(self.prover.cost_after(&candidates, history.len(), relabelling.image(guess)))
    }
}

/// The relabelling that turns the game's first guess into 0123, so that what is proved for one
/// first guess can be reused for all.
fn standard_opening(history: &[Turn], next: Code) -> Relabelling {
    Relabelling::to_first(history.first().map_or(next, |turn| turn.guess))
}

/// The relabelled codes that fit, ascending.
fn candidates(history: &[Turn], relabelling: &Relabelling) -> Vec<Code> {
    let fitting = super::candidates(history).into_iter();
    let mut candidates: Vec<Code> = fitting.map(|code| relabelling.image(code)).collect();
    candidates.sort_unstable();
    candidates
}

fn guesses(cost: Cost) -> u32 {
    u32::try_from(cost).expect("the goal is the fewest guesses")
}
