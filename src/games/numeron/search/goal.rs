//! What a search minimises.

/// A penalty summed over secrets. It is wide enough that no histogram can overflow it.
pub(super) type Cost = i128;

/// Half a duel outweighs any number of guesses. Each guess rules out a code, so no tree
/// needs even 5040 guesses for each of its 5040 secrets.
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
    /// The prices of the first guesses. All later ones cost 1.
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
        // Needing guess k turns a draw with k - 1 guesses into a loss, and a win over k into a draw.
        let lost = [0].into_iter().chain(games());
        let drawn = games().chain((worst > 0).then_some(0));
        Goal { prices: lost.zip(drawn).map(|(a, b)| (a + b) * HALF_A_DUEL + 1).collect() }
    }

    /// The price, for one secret, of needing another guess after `depth` of them.
    pub(super) fn price(&self, depth: usize) -> Cost {
        self.prices.get(depth).copied().unwrap_or(1)
    }

    /// The least depth whose further prices are the same as those of `depth`, so the two share results.
    pub(super) fn stage(&self, depth: usize) -> usize {
        depth.min(self.prices.len())
    }
}
