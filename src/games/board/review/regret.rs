//! What a player's moves cost it, each weighed by how often it is made.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::judge::{Judge, NEGLIGIBLE};
use crate::games::board::SolvedGame;
use crate::games::board::walk::Decision;
use crate::games::scheduler::Scheduler;
use crate::games::statistics::by_weight;

const POSITIONS_SHOWN: usize = 5;
/// Decisions are summed in batches of a fixed size, so that rounding does not depend on the number
/// of cores.
const BATCH: usize = 4096;

pub struct Regret<Position> {
    /// The mean number of moves in a game that the player makes in positions with a forced win.
    /// `kept` counts those that keep the forced win.
    pub in_won_positions: f64,
    pub kept: f64,
    /// The costliest decisions first, each with the share of games that it loses. Summed over all
    /// decisions, these shares are exactly how much more the player loses than the best strategy
    /// does.
    pub costliest: Vec<(Decision<Position>, f64)>,
}

impl<P: Copy + Ord + Send + Sync> Regret<P> {
    pub fn none() -> Self {
        Regret { in_won_positions: 0.0, kept: 0.0, costliest: Vec::new() }
    }

    /// Adds up the cost of `decisions`. If a decision is listed more than once, its weights are
    /// summed.
    pub fn of<G: SolvedGame<Position = P>>(
        mut decisions: Vec<Decision<P>>,
        judge: &Judge<G>,
        scheduler: &Scheduler,
    ) -> Self {
        decisions.sort_by_key(|it| (it.position, it.played));
        decisions.dedup_by(|later, first| {
            let is_same = (later.position, later.played) == (first.position, first.played);
            first.weight += if is_same { later.weight } else { 0.0 };
            is_same
        });
        let batches: Vec<_> = decisions.chunks(BATCH).map(|it| (it, OnceLock::new())).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            while let Some((batch, regret)) = batches.get(next.fetch_add(1, Relaxed)) {
                regret.get_or_init(|| Regret::of_batch(batch, judge));
            }
        };
        scheduler.alongside(&work, work);
        batches.into_iter().filter_map(|it| it.1.into_inner()).fold(Regret::none(), Regret::plus)
    }

    fn of_batch<G: SolvedGame<Position = P>>(decisions: &[Decision<P>], judge: &Judge<G>) -> Self {
        let mut total = Regret::none();
        for &decision @ Decision { position, played, weight } in decisions {
            if judge.game.value(&position).is_win() {
                total.in_won_positions += weight;
                total.kept +=
                    weight * f64::from(judge.game.value_of_move(&position, played).is_win());
            }
            let regret = judge.regret(&position, played);
            total.costliest.extend((regret > NEGLIGIBLE).then_some((decision, weight * regret)));
        }
        Regret::none().plus(total)
    }

    pub fn plus(self, other: Self) -> Self {
        let costliest = by_weight(self.costliest.into_iter().chain(other.costliest));
        Regret {
            in_won_positions: self.in_won_positions + other.in_won_positions,
            kept: self.kept + other.kept,
            costliest: costliest.iter().take(POSITIONS_SHOWN).copied().collect(),
        }
    }
}
