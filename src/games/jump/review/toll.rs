//! What a player's moves cost it, each weighed by how often it is made.

use rayon::prelude::*;

use super::game::{Judge, NEGLIGIBLE};
use crate::games::jump::walk::Decision;
use crate::games::statistics::by_weight;

const POSITIONS_SHOWN: usize = 5;
/// Decisions are summed in batches of a fixed size, so the sums do not depend on the threads.
const BATCH: usize = 4096;

#[derive(Default)]
pub struct Regret {
    /// How many moves a game has in won positions, and how many of those keep the win.
    pub in_won_positions: f64,
    pub kept: f64,
    /// The costliest first, each with the share of games that it throws away. Over all decisions,
    /// these add up to exactly the games lost beyond those that the best strategy loses.
    pub costliest: Vec<(Decision, f64)>,
}

impl Regret {
    /// A decision may be listed more than once.
    pub fn of(mut decisions: Vec<Decision>, judge: &Judge, has_cores: bool) -> Regret {
        decisions.sort_by_key(|it| (it.position, it.cell));
        decisions.dedup_by(|later, first| {
            let is_same = (later.position, later.cell) == (first.position, first.cell);
            first.weight += if is_same { later.weight } else { 0.0 };
            is_same
        });
        let of_batch = |batch| Regret::of_batch(batch, judge);
        let pool = || rayon::ThreadPoolBuilder::new().num_threads(2).build().ok();
        let batches: Vec<Regret> = match (has_cores && decisions.len() > BATCH).then(pool).flatten()
        {
            Some(pool) => pool.install(|| decisions.par_chunks(BATCH).map(of_batch).collect()),
            None => decisions.chunks(BATCH).map(of_batch).collect(),
        };
        batches.into_iter().fold(Regret::default(), Regret::plus)
    }

    fn of_batch(decisions: &[Decision], judge: &Judge) -> Regret {
        let mut toll = Regret::default();
        for &decision @ Decision { position, cell, weight } in decisions {
            if position.value().is_win() {
                toll.in_won_positions += weight;
                toll.kept += weight * f64::from(position.solved(cell).value.is_win());
            }
            let regret = judge.regret(position, cell);
            toll.costliest.extend((regret > NEGLIGIBLE).then_some((decision, weight * regret)));
        }
        Regret::default().plus(toll)
    }

    pub fn plus(self, other: Regret) -> Regret {
        let costliest = by_weight(self.costliest.into_iter().chain(other.costliest));
        Regret {
            in_won_positions: self.in_won_positions + other.in_won_positions,
            kept: self.kept + other.kept,
            costliest: costliest.iter().take(POSITIONS_SHOWN).copied().collect(),
        }
    }
}
