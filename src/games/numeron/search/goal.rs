//! What a search minimises.

/// A penalty summed over secrets. It is wide enough that no histogram can overflow it.
pub(super) type Cost = i128;

/// The cost of losing half a duel. It is larger than any total of guesses, so that total only
/// breaks ties: each guess rules out a code, so no tree needs 5040 guesses for each of 5040
/// secrets.
pub(super) const HALF_A_DUEL: Cost = 1 << 25;

/// What makes one tree better than another.
///
/// ```
/// # use sakusen::numeron::*;
/// assert_ne!(Goal::beat(&Tree::optimal().histogram()), Goal::fewest_guesses());
/// ```
//
// A goal is a price for each first guess, each second guess, and so on. The search relies only
// on prices being positive: they may rise, fall or stay level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    /// The price of a secret's first guess, its second guess, and so on. Guesses past the end of
    /// the list cost 1.
    prices: Vec<Cost>,
}

impl Goal {
    /// The fewest guesses, summed over all secrets.
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// let search = Search::new(Goal::fewest_guesses());
    /// ```
    pub fn fewest_guesses() -> Goal {
        Goal { prices: Vec::new() }
    }

    /// The best score in duels against a rival who needs 1, 2, ... guesses as often as
    /// `histogram` says. Fewer guesses wins, and a draw counts half.
    ///
    /// Of the trees with the best score, one with the fewest guesses is preferred. So against an
    /// empty or all-zero histogram, where all score the same, this is [`Goal::fewest_guesses`].
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// assert_eq!(Goal::beat(&[]), Goal::fewest_guesses());
    /// ```
    pub fn beat(histogram: &[u32]) -> Goal {
        let worst = histogram.iter().rposition(|&games| games > 0).map_or(0, |last| last + 1);
        let games = || histogram[..worst].iter().map(|&games| Cost::from(games));
        // Needing a k-th guess loses half a duel in two cases: a draw with a rival who needs k - 1
        // guesses becomes a loss, and a win over a rival who needs k becomes a draw.
        let lost = [0].into_iter().chain(games());
        let drawn = games().chain((worst > 0).then_some(0));
        Goal { prices: lost.zip(drawn).map(|(a, b)| (a + b) * HALF_A_DUEL + 1).collect() }
    }

    /// The price, for one secret, of needing another guess after `depth` of them.
    pub(super) fn price(&self, depth: usize) -> Cost {
        self.prices.get(depth).copied().unwrap_or(1)
    }

    /// The smallest depth from which the remaining prices are the same as from `depth`. Depths with
    /// the same stage share their memoised results.
    pub(super) fn stage(&self, depth: usize) -> usize {
        depth.min(self.prices.len())
    }
}
