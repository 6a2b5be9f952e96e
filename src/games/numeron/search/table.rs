//! The answer to every guess for every secret, in a form that suits byte vectors and the cache.
//!
//! An answer's *mark* is `5 * hit + miss`. Each of the secret's four digits adds one term to the
//! mark (5 for a hit, 1 for a miss), so only the terms are stored. They take 200 kB, where the
//! marks themselves would take 25 MB.

use crate::games::numeron::{Answer, Code};

/// How many consecutive guesses make a block.
pub(super) const LANES: usize = 128;

/// How many blocks hold all guesses. The last is filled up with copies of the last guess.
pub(super) const BLOCKS: usize = Code::COUNT.div_ceil(LANES);

/// A guess divides the secrets into classes, one for each answer. Every class except that of four
/// hits is *open*: its secrets need more guesses.
pub(super) const OPEN_CLASSES: usize = Answer::COUNT - 1;

pub(super) const OPEN_MARKS: [u8; OPEN_CLASSES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 15];

/// A byte for each guess of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Lanes(pub [u8; LANES]);

impl Lanes {
    pub(super) const ZERO: Lanes = Lanes([0; LANES]);

    pub(super) fn max(&self) -> u8 {
        self.0.iter().fold(0, |most, &byte| most.max(byte))
    }
}

/// The sizes of each guess's open classes, capped at `u8::MAX`.
pub(super) type ClassSizes = [Lanes; OPEN_CLASSES];

/// For each guess, the sum of the sizes of its open classes, with each size capped at `cap`.
pub(super) fn sum_up_to(cap: u8, sizes: &ClassSizes) -> Lanes {
    let mut sums = Lanes::ZERO;
    for class in sizes {
        for (sum, &size) in sums.0.iter_mut().zip(&class.0) {
            // It never wraps, but an overflow check would keep test builds from vectorising.
            *sum = sum.wrapping_add(size.min(cap));
        }
    }
    sums
}

/// What a secret's digit adds to the marks of a block's guesses, by place and digit.
pub(super) struct GuessBlock([[Lanes; 10]; 4]);

impl GuessBlock {
    pub(super) fn new(block: usize) -> GuessBlock {
        let mut terms = [[Lanes::ZERO; 10]; 4];
        for lane in 0..LANES {
            for (guessed_at, digit) in guess_at(block, lane).digits().into_iter().enumerate() {
                for (place, by_digit) in terms.iter_mut().enumerate() {
                    by_digit[usize::from(digit)].0[lane] = if place == guessed_at { 5 } else { 1 };
                }
            }
        }
        GuessBlock(terms)
    }

    /// The four terms that add up to this secret's marks.
    #[inline(always)]
    pub(super) fn terms(&self, secret: Code) -> [&Lanes; 4] {
        // Written out, since an array's `map` is not always inlined, and this is the hottest loop.
        let ([a, b, c, d], [first, second, third, fourth]) = (secret.digits(), &self.0);
        [&first[a as usize], &second[b as usize], &third[c as usize], &fourth[d as usize]]
    }
}

pub(super) fn guess_at(block: usize, lane: usize) -> Code {
    Code::from_index((block * LANES + lane).min(Code::COUNT - 1))
}
