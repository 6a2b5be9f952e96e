//! Looks at all 5040 guesses for one set of secrets, one guess deep.

use std::array;

use super::bound::{Bound, Fanout, Prices, Reach};
use super::counter::Counter;
use super::goal::Cost;
use super::split::Split;
use super::symmetry::Symmetry;
use super::table::{BLOCKS, ClassSizes, LANES, Lanes, OPEN_CLASSES, guess_at, sum_up_to};
use crate::games::numeron::Code;

/// In a set of up to this many secrets, counting the sizes of classes improves the bound too seldom
/// to be worth the time.
const SMALL_SET: usize = 20;

pub(super) struct Survey<'a> {
    counter: &'a Counter,
    prices: Prices,
    secrets: &'a [Code],
    /// For each guess, the number of open classes that it leaves.
    open: [Lanes; BLOCKS],
    /// For each block, a bit mask of its guesses that can be the secret.
    fitting: [u128; BLOCKS],
    width: Fanout,
}

/// A guess worth trying.
pub(super) struct PromisingGuess {
    pub guess: Code,
    pub reach: Reach,
    /// A rough estimate of the guess's cost, used only to choose the order in which guesses are
    /// tried.
    estimate: u32,
}

impl<'a> Survey<'a> {
    /// There must be at least two `secrets`, ascending.
    pub(super) fn new(counter: &'a Counter, prices: Prices, secrets: &'a [Code]) -> Survey<'a> {
        let open = array::from_fn(|block| counter.open_classes(block, secrets));
        let mut fitting = [0; BLOCKS];
        let mut width = Fanout { fitting: 0, any: overall_max(&open) };
        for secret in secrets {
            let (block, lane) = (secret.index() / LANES, secret.index() % LANES);
            fitting[block] |= 1 << lane;
            width.fitting = width.fitting.max(open[block].0[lane]);
        }
        Survey { counter, prices, secrets, open, fitting, width }
    }

    /// The least of all guesses' lower bounds, and a guess that has it.
    pub(super) fn bound(&self) -> Bound {
        let is_small = self.secrets.len() <= SMALL_SET;
        let (cost, guess) = if is_small { self.least_by_width() } else { self.least_by_sizes() };
        Bound { cost, is_exact: false, guess, width: self.width }
    }

    /// The guesses that rule out some secret and may cost less than `limit`, with the lowest
    /// estimate first. Most guesses that are equivalent by symmetry to a listed one are left out.
    pub(super) fn promising_guesses(&self, limit: Cost) -> Vec<PromisingGuess> {
        let symmetry = Symmetry::of(self.secrets);
        let mut promising_guesses = Vec::new();
        for block in (0..BLOCKS).filter(|&block| self.block_floor(block) < limit) {
            let sizes = self.counter.class_sizes(block, self.secrets);
            let in_two = sum_up_to(self.width.hit_in_two(), &sizes);
            for lane in 0..LANES.min(Code::COUNT - block * LANES) {
                let (guess, reach) = (guess_at(block, lane), self.reach(block, lane, &in_two));
                if (reach.fits || reach.open > 1)
                    && self.prices.after(self.secrets.len(), reach) < limit
                    && symmetry.is_canonical(guess)
                {
                    let estimate = self.estimate(guess, &sizes, lane);
                    promising_guesses.push(PromisingGuess { guess, reach, estimate });
                }
            }
        }
        promising_guesses.sort_unstable_by_key(|prospect| (prospect.estimate, prospect.guess));
        promising_guesses
    }

    fn least_by_width(&self) -> (Cost, Code) {
        let Fanout { fitting, any } = self.width;
        let (inside, outside) = (self.at_best(true, fitting), self.at_best(false, any));
        let open = |guess: &Code| self.open[guess.index() / LANES].0[guess.index() % LANES];
        let guess = if inside <= outside {
            self.secrets.iter().copied().find(|guess| open(guess) == fitting)
        } else {
            let first_block = self.open.iter().position(|lanes| lanes.max() == any).unwrap_or(0);
            (first_block * LANES..Code::COUNT).map(Code::from_index).find(|g| open(g) == any)
        };
        (inside.min(outside), guess.expect("some guess has the set's width"))
    }

    fn least_by_sizes(&self) -> (Cost, Code) {
        let mut blocks: [_; BLOCKS] = array::from_fn(|block| (self.block_floor(block), block));
        blocks.sort_unstable();
        let mut least = (Cost::MAX, Code::FIRST);
        // Pricing every guess would be slow, so one is priced only if it can hit more secrets than
        // every earlier guess with as many open classes.
        let mut records = [[0; OPEN_CLASSES + 1]; 2];
        for (floor, block) in blocks {
            if floor >= least.0 {
                break;
            }
            let sizes = self.counter.class_sizes(block, self.secrets);
            let in_two = sum_up_to(self.width.hit_in_two(), &sizes);
            for lane in 0..LANES {
                let reach = self.reach(block, lane, &in_two);
                let record = &mut records[usize::from(reach.fits)][usize::from(reach.open)];
                if reach.in_two > *record {
                    *record = reach.in_two;
                    let cost = self.prices.after(self.secrets.len(), reach);
                    least = least.min((cost, guess_at(block, lane)));
                }
            }
        }
        least
    }

    /// A lower bound for all guesses of a block.
    fn block_floor(&self, block: usize) -> Cost {
        let open = &self.open[block];
        let mut floor = self.at_best(false, open.max());
        let mut lanes = self.fitting[block];
        while lanes != 0 {
            floor = floor.min(self.at_best(true, open.0[lanes.trailing_zeros() as usize]));
            lanes &= lanes - 1;
        }
        floor
    }

    fn at_best(&self, fits: bool, open: u8) -> Cost {
        self.prices.after(self.secrets.len(), Reach::at_best(fits, open, self.width))
    }

    fn reach(&self, block: usize, lane: usize, in_two: &Lanes) -> Reach {
        let fits = self.fitting[block] >> lane & 1 == 1;
        Reach { fits, open: self.open[block].0[lane], in_two: in_two.0[lane] }
    }

    fn estimate(&self, guess: Code, sizes: &ClassSizes, lane: usize) -> u32 {
        let mut sizes = sizes.each_ref().map(|class| usize::from(class.0[lane]));
        // Sizes are capped at 255, so count them again exactly if one reached the cap. A wrong
        // estimate could put a poor guess first, which is slow on a large set.
        if sizes.contains(&usize::from(u8::MAX)) {
            sizes = Split::new(self.secrets, guess).open_classes().map(<[Code]>::len);
        }
        sizes.into_iter().map(|size| CLASS_COST[size]).sum()
    }
}

fn overall_max(blocks: &[Lanes; BLOCKS]) -> u8 {
    blocks
        .iter()
        .fold(Lanes::ZERO, |most, lanes| {
            Lanes(array::from_fn(|lane| most.0[lane].max(lanes.0[lane])))
        })
        .max()
}

/// For each size of class, roughly the total guesses that it needs: `size * (1 + ln(size) / 2)`, in
/// 256ths. Integer arithmetic makes the order of guesses, and so the trees, the same on every
/// platform.
static CLASS_COST: [u32; Code::COUNT] = {
    let mut estimate = [0; Code::COUNT];
    let (mut size, mut half_log) = (1, 0);
    while (size as usize) < Code::COUNT {
        estimate[size as usize] = size * (65_536 + half_log) / 256;
        half_log += 65_536 / (2 * size + 1);
        size += 1;
    }
    estimate
};
