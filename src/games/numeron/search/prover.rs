//! The branch and bound itself.
//!
//! Sets of secrets are ascending slices. `depth` is the number of guesses made so far, and a
//! set's cost is that of the guesses still to come.

use rustc_hash::FxHashMap;

use super::bound::{Bound, Fanout, Prices};
use super::counter::Counter;
use super::goal::{Cost, Goal};
use super::split::Split;
use super::survey::Survey;
use crate::games::numeron::Code;

/// In a set of up to this many secrets, the guess with the lowest bound is tried before the other
/// guesses are listed. It is often the best, or near enough to shorten the list. In a larger set,
/// trying a poor guess takes too long.
const TRY_BEST_FIRST_UP_TO: usize = 100;

pub(super) struct Prover {
    goal: Goal,
    counter: Counter,
    /// Indexed by [`Goal::stage`]. The keys are whole sets, so no hash collision can spoil a proof.
    memo: Vec<FxHashMap<Box<[Code]>, Bound>>,
}

impl Prover {
    pub(super) fn new(goal: Goal) -> Prover {
        let memo = vec![FxHashMap::default(); goal.stage(usize::MAX) + 1];
        Prover { goal, counter: Counter::new(), memo }
    }

    /// A best guess and the least cost. `secrets` must not be empty.
    pub(super) fn best(&mut self, secrets: &[Code], depth: usize) -> (Code, Cost) {
        let mut bound = Prices::at(&self.goal, depth).quick_bound(secrets, Fanout::MAX);
        if !bound.is_exact {
            bound = self.survey(secrets, depth);
        }
        let Bound { guess, cost, .. } = self.solve(secrets, depth, bound, Cost::MAX);
        (guess, cost)
    }

    /// The least cost when `guess` comes first.
    pub(super) fn cost_after(&mut self, secrets: &[Code], depth: usize, guess: Code) -> Cost {
        self.try_guess(secrets, depth, Fanout::MAX, guess, Cost::MAX)
    }

    /// The best bound known without branching.
    fn survey(&mut self, secrets: &[Code], depth: usize) -> Bound {
        let memo = &mut self.memo[self.goal.stage(depth)];
        if let Some(&bound) = memo.get(secrets) {
            return bound;
        }
        let bound = Survey::new(&self.counter, Prices::at(&self.goal, depth), secrets).bound();
        memo.insert(secrets.into(), bound);
        bound
    }

    /// Searches further from the bound `known`, until the bound is exact or is shown to be at least
    /// `limit`.
    fn solve(&mut self, secrets: &[Code], depth: usize, known: Bound, limit: Cost) -> Bound {
        if known.is_exact || known.cost >= limit {
            return known;
        }
        let mut best = Bound { cost: limit, ..known };
        if secrets.len() <= TRY_BEST_FIRST_UP_TO {
            self.improve(&mut best, secrets, depth, known.guess);
        }
        if best.cost > known.cost {
            let prices = Prices::at(&self.goal, depth);
            for prospect in Survey::new(&self.counter, prices, secrets).promising_guesses(best.cost)
            {
                if prices.after(secrets.len(), prospect.reach).max(known.cost) < best.cost {
                    self.improve(&mut best, secrets, depth, prospect.guess);
                }
            }
        }
        self.memo[self.goal.stage(depth)].insert(secrets.into(), best);
        best
    }

    fn improve(&mut self, best: &mut Bound, secrets: &[Code], depth: usize, guess: Code) {
        let cost = self.try_guess(secrets, depth, best.width, guess, best.cost);
        if cost < best.cost {
            *best = Bound { cost, is_exact: true, guess, width: best.width };
        }
    }

    /// The least cost when `guess` comes first, if that is under `limit`. Otherwise a lower bound
    /// of at least `limit`.
    fn try_guess(
        &mut self,
        secrets: &[Code],
        depth: usize,
        width: Fanout,
        guess: Code,
        limit: Cost,
    ) -> Cost {
        let prices = Prices::at(&self.goal, depth + 1);
        let split = Split::new(secrets, guess);
        let mut cost = secrets.len() as Cost * self.goal.price(depth);
        let mut unsettled = Vec::with_capacity(split.open_classes().len());
        for class in split.open_classes() {
            let floor = prices.floor(class.len(), width);
            cost += floor;
            // One or two secrets are guessed in turn, which costs exactly the lower bound.
            if class.len() > 2 {
                unsettled.push((class, Bound { cost: floor, is_exact: false, guess, width }));
            }
        }
        // Most guesses turn out to pass `limit`, so do the cheap work first: every class gets a
        // quick bound before any gets a slower one, and small classes go before large ones.
        unsettled.sort_by_key(|(class, _)| class.len());
        for look in [BoundLevel::Glance, BoundLevel::Survey, BoundLevel::Solve] {
            for (class, bound) in unsettled.iter_mut().filter(|(_, bound)| !bound.is_exact) {
                if cost >= limit {
                    return cost;
                }
                let others = cost - bound.cost;
                *bound = match look {
                    BoundLevel::Glance => prices.quick_bound(class, width),
                    BoundLevel::Survey => self.survey(class, depth + 1),
                    BoundLevel::Solve => self.solve(class, depth + 1, *bound, limit - others),
                };
                cost = others + bound.cost;
            }
        }
        cost
    }
}

/// Ways to bound a class, from quick and weak to exact.
enum BoundLevel {
    Glance,
    Survey,
    Solve,
}
