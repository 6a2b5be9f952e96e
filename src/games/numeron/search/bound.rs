//! Lower bounds from counting: a guess hits at most one secret of each class.

use super::goal::{Cost, Goal};
use super::table::OPEN_CLASSES;
use crate::games::numeron::{Answer, Code};

/// What is known of the least cost of a set of secrets.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    /// No strategy costs less.
    pub cost: Cost,
    /// Whether `guess` achieves that cost. If not, it is only a good one to try first.
    pub is_exact: bool,
    pub guess: Code,
    pub width: Fanout,
}

/// The most open classes into which one guess splits a set. A subset's is never larger.
#[derive(Clone, Copy)]
pub(super) struct Fanout {
    /// Among guesses that can be the secret.
    pub fitting: u8,
    /// Among all guesses.
    pub any: u8,
}

impl Fanout {
    /// What holds for every set.
    pub(super) const MAX: Fanout = Fanout { fitting: OPEN_CLASSES as u8, any: OPEN_CLASSES as u8 };

    /// The most secrets that two guesses can hit.
    pub(super) fn hit_in_two(self) -> u8 {
        self.any.max(self.fitting + 1)
    }
}

/// Upper bounds on the secrets that one guess and the next two can hit.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// Whether it can be the secret.
    pub fits: bool,
    /// Its open classes, which is how many secrets the next guess can hit.
    pub open: u8,
    /// How many secrets the next two guesses can hit.
    pub in_two: u8,
}

impl Reach {
    /// For a guess whose class sizes are unknown: as if they were even.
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

    /// A lower bound from the set's own guesses alone, if the set is small enough to try them.
    /// `width` may be that of a larger set, and `secrets` must not be empty.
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

    /// A lower bound for any `size` secrets of this width.
    pub(super) fn floor(&self, size: usize, width: Fanout) -> Cost {
        let fitting = self.after(size, Reach::at_best(true, width.fitting, width));
        fitting.min(self.after(size, Reach::at_best(false, width.any, width)))
    }
}
