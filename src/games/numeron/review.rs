//! What each guess of a Numeron game was worth.

use serde::{Deserialize, Serialize};

use super::{Answer, Code, Goal, NumeronRecord, Search, Tree, Turn, candidates};
use crate::games::Progress;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GuessReview {
    #[serde(flatten)]
    pub turn: Turn,
    pub candidates_before: usize,
    pub candidates_after: usize,
    /// If an earlier answer had already shown that this guess cannot be the secret, the number of
    /// the first such answer, counted from 1.
    pub ignores_answer: Option<usize>,
    /// A guess for this turn that finds the secret in the fewest guesses on average. `None` if no
    /// secret fits the earlier answers.
    pub best: Option<Code>,
    /// How many more guesses are needed on average after this guess than after `best`, assuming
    /// best play afterwards in both cases.
    pub cost: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NumeronReview {
    pub record: NumeronRecord,
    pub guesses: Vec<GuessReview>,
}

/// Reviews side A's guesses.
pub fn review(record: NumeronRecord, progress: Progress) -> NumeronReview {
    NumeronReview { guesses: review_guesses(&record.play.a_turns, progress), record }
}

fn review_guesses(turns: &[Turn], progress: Progress) -> Vec<GuessReview> {
    let mut search = Search::new(Goal::fewest_guesses());
    let review = |(index, &turn): (usize, &Turn)| {
        progress(index as f64 / turns.len() as f64);
        let (earlier, left) = (&turns[..index], candidates(&turns[..index]));
        let best = best_after(earlier, &mut search);
        let extra = extra_guesses(earlier, turn.guess, best, left.len(), &mut search);
        GuessReview {
            turn,
            candidates_before: left.len(),
            candidates_after: left.iter().filter(|&&secret| turn.allows(secret)).count(),
            ignores_answer: earlier.iter().position(|it| !it.allows(turn.guess)).map(|it| it + 1),
            // A guess that needs no extra guesses is itself a best one, so show it as the best.
            // That includes every first guess.
            best: if extra == 0 && !left.is_empty() {
                Some(turn.guess)
            } else {
                best.map(|it| it.0)
            },
            cost: f64::from(extra) / left.len().max(1) as f64,
        }
    };
    turns.iter().enumerate().map(review).collect()
}

/// A best next guess, and the number of guesses that it then takes, summed over the candidates.
/// `None` if no number fits, and for the first guess, where all guesses are equally good.
pub(super) fn best_after(earlier: &[Turn], search: &mut Search) -> Option<(Code, u32)> {
    match earlier {
        [] => None,
        [opening, repeats @ ..] if repeats.iter().all(|it| it == opening) => second_guess(*opening),
        _ => search.best_guess(earlier),
    }
}

/// How many more guesses are needed after `guess` than after `best`, summed over the candidates.
pub(super) fn extra_guesses(
    earlier: &[Turn],
    guess: Code,
    best: Option<(Code, u32)>,
    candidates: usize,
    search: &mut Search,
) -> u32 {
    match best {
        Some((best, _)) if best == guess => 0,
        // A repeated guess gives no information, so it wastes exactly one guess for each candidate.
        // No search is needed.
        Some(_) if earlier.iter().any(|it| it.guess == guess) => candidates as u32,
        Some((_, total)) => search.total_after(earlier, guess) - total,
        None => 0,
    }
}

/// The best second guess and its total of guesses. They are read from the optimal tree, since a
/// search would take seconds.
fn second_guess(opening: Turn) -> Option<(Code, u32)> {
    let (tree, plain) = (Tree::optimal(), Turn { guess: Code::FIRST, ..opening });
    let further_guesses = |secret| {
        let mut history = vec![plain];
        while history.last()?.answer != Answer::SOLVED {
            history.push(Turn::against(tree.guess(&history)?, secret));
        }
        Some(history.len() as u32 - 1)
    };
    let total = candidates(&[plain]).into_iter().map(further_guesses).sum::<Option<u32>>()?;
    let mut relabelled = opening.guess.digits().to_vec();
    relabelled.extend((0..10).filter(|digit| !opening.guess.digits().contains(digit)));
    let guess = tree.guess(&[plain])?.digits().map(|digit| relabelled[usize::from(digit)]);
    Some((Code::from_digits(guess).ok()?, total))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_trees_second_guess_is_the_searchs_after_any_opening() {
        let opening = Turn { guess: "9052".parse().unwrap(), answer: Answer::new(2, 1).unwrap() };
        let (guess, total) = second_guess(opening).unwrap();
        let mut search = Search::new(Goal::fewest_guesses());
        assert_eq!(search.best_guess(&[opening]).unwrap().1, total);
        assert_eq!(search.total_after(&[opening], guess), total);
    }
}
