//! Evaluates the guesses that could follow one history.

use serde::{Deserialize, Serialize};

use super::review::{best_after, extra_guesses};
use super::{Code, Goal, Search, Turn, candidates, classes};

/// With no more candidates than this, each of them is evaluated.
pub const FEW_CANDIDATES: usize = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GuessValue {
    pub guess: Code,
    /// Whether the guess could be the secret.
    pub fits: bool,
    /// How many candidates are left after the guess is answered, on average. `most_left` is the
    /// worst case.
    pub mean_left: f64,
    pub most_left: usize,
    /// How many more guesses are needed on average after this guess than after the best one, with
    /// best play after either.
    pub cost: f64,
}

/// The values of `chosen`, of a best guess, and of each candidate if there are few, best first.
/// Empty if no number fits.
pub fn evaluate_guesses(history: &[Turn], chosen: Option<Code>) -> Vec<GuessValue> {
    let left = candidates(history);
    if left.is_empty() {
        return Vec::new();
    }
    let mut search = Search::new(Goal::fewest_guesses());
    let best = best_after(history, &mut search);
    let mut guesses: Vec<Code> = chosen.into_iter().chain(best.map(|it| it.0)).collect();
    guesses.extend(left.iter().filter(|_| left.len() <= FEW_CANDIDATES));
    guesses.sort_unstable();
    guesses.dedup();
    let evaluate = |guess: Code| {
        let sizes: Vec<usize> = classes(guess, &left).map(|(_, class)| class.len()).collect();
        let extra = extra_guesses(history, guess, best, left.len(), &mut search);
        GuessValue {
            guess,
            fits: left.contains(&guess),
            mean_left: sizes.iter().map(|it| it * it).sum::<usize>() as f64 / left.len() as f64,
            most_left: sizes.into_iter().max().unwrap_or(0),
            cost: f64::from(extra) / left.len() as f64,
        }
    };
    let mut values: Vec<GuessValue> = guesses.into_iter().map(evaluate).collect();
    values.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    values
}
