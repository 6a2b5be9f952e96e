//! Lower bounds on the cost of a set of secrets. A guess splits the set into classes by its answer,
//! and the next guess can hit at most one secret in each class.

use super::goal::{Cost, Goal};
use super::table::OPEN_CLASSES;
use crate::games::numeron::{Answer, Code};

/// What is known of the least cost of a set of secrets.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    /// No strategy costs less.
    pub cost: Cost,
    /// Whether `guess` achieves `cost`. If not, `guess` is only a good guess to try first.
    pub is_exact: bool,
    pub guess: Code,
    pub width: Fanout,
}

/// The most open classes (answers other than four hits) into which any one guess splits a set of
/// secrets. A subset's fanout is never larger.
#[derive(Clone, Copy)]
pub(super) struct Fanout {
    /// The maximum over the guesses that can be the secret.
    pub fitting: u8,
    /// The maximum over all guesses.
    pub any: u8,
}

impl Fanout {
    /// An upper bound on the fanout of every set.
    pub(super) const MAX: Fanout = Fanout { fitting: OPEN_CLASSES as u8, any: OPEN_CLASSES as u8 };

    /// The most secrets that two guesses can hit.
    pub(super) fn hit_in_two(self) -> u8 {
        self.any.max(self.fitting + 1)
    }
}

/// Upper bounds on how many secrets can be hit by one guess and by the two guesses after it.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// Whether the guess can be the secret.
    pub fits: bool,
    /// The number of open classes that the guess leaves, which is how many secrets the next guess
    /// can hit.
    pub open: u8,
    /// How many secrets the next two guesses can hit.
    pub in_two: u8,
}

impl Reach {
    /// The reach of a guess whose class sizes are unknown. It assumes the best case: that every
    /// class is large enough for the next two guesses to hit as many secrets as they can.
    pub(super) fn at_best(fits: bool, open: u8, width: Fanout) -> Reach {
        Reach { fits, open, in_two: open * width.hit_in_two() }
    }
}

/// The prices of the next four guesses. Leaving out later ones can only lower a bound.
#[derive(Clone, Copy)]
pub(super) struct Prices([Cost; 4]);

impl Prices {
    pub(super) fn at(goal: &Goal, depth: usize) -> Prices {
        Prices([0, 1, 2, 3].map(|ahead| goal.price(depth + ahead)))
    }

    /// A lower bound for `size` secrets when the first guess has this reach.
    pub(super) fn after(&self, size: usize, reach: Reach) -> Cost {
        let missed = size.saturating_sub(usize::from(reach.fits));
        let beyond = |hit: u8| missed.saturating_sub(usize::from(hit));
        let unsolved = [size, missed, beyond(reach.open), beyond(reach.in_two)];
        unsolved.into_iter().zip(self.0).map(|(secrets, price)| secrets as Cost * price).sum()
    }

    /// A quick lower bound. In a small set, each of the secrets is tried as the guess; a large set
    /// gets the bound for its size. `width` may be the fanout of a superset, and `secrets` must not
    /// be empty.
    pub(super) fn quick_bound(&self, secrets: &[Code], width: Fanout) -> Bound {
        let size = secrets.len();
        let mut guess = secrets[0];
        if size > Answer::COUNT {
            return Bound { cost: self.floor(size, width), is_exact: false, guess, width };
        }
        let mut fitting = 0;
        for &candidate in secrets {
            if fitting == width.fitting.min(size as u8 - 1) {
                break;
            }
            let answers = secrets.iter().map(|&secret| 1 << candidate.answer(secret).index());
            let open = answers.fold(0_u16, |seen, answer| seen | answer).count_ones() as u8 - 1;
            if open > fitting {
                (fitting, guess) = (open, candidate);
            }
        }
        let width = Fanout { fitting, any: width.any.min(size as u8) };
        let cost = self.floor(size, width);
        // If no answer leaves more than two secrets, the lower bound is exact.
        let is_exact = size <= usize::from(fitting) + 2
            && cost == self.after(size, Reach::at_best(true, fitting, width));
        Bound { cost, is_exact, guess, width }
    }

    /// A lower bound for any set of `size` secrets whose fanout is `width`.
    pub(super) fn floor(&self, size: usize, width: Fanout) -> Cost {
        let fitting = self.after(size, Reach::at_best(true, width.fitting, width));
        fitting.min(self.after(size, Reach::at_best(false, width.any, width)))
    }
}
