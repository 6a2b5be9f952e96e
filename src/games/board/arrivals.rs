//! The positions that an exact walk has reached but not yet processed, each with the probability
//! that a game reaches it.

use super::PositionNumber;

/// A position and the probability of reaching it. It is packed, since sorting these takes much of a
/// walk's time.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub struct Arrival {
    pub position: PositionNumber,
    pub weight: f64,
}

/// A list of arrivals for each stage of the game. A position appears once for each move that led to
/// it, and duplicates are merged by sorting, which is about twice as quick as a hash table.
pub struct Arrivals {
    by_stage: Vec<Vec<Arrival>>,
}

impl Arrivals {
    pub fn new(last_stage: usize) -> Arrivals {
        Arrivals { by_stage: vec![Vec::new(); last_stage + 1] }
    }

    #[inline]
    pub fn add(&mut self, stage: usize, position: PositionNumber, weight: f64) {
        self.by_stage[stage].push(Arrival { position, weight });
    }

    /// Removes and returns a stage's positions in the order of their numbers, each once and with
    /// its weights summed.
    pub fn take(&mut self, stage: usize) -> Vec<Arrival> {
        let mut arrivals = std::mem::take(&mut self.by_stage[stage]);
        // The sort is stable, so the weights are always added in the same order, and the sums are
        // identical on every machine.
        radsort::sort_by_key(&mut arrivals, |it| it.position.0);
        let Some(mut sum) = arrivals.first().copied() else { return arrivals };
        let mut kept = 0;
        // Merge duplicates without branching. `dedup_by` would branch on each pair, and the
        // processor cannot predict those branches.
        for place in 1..arrivals.len() {
            let Arrival { position, weight } = arrivals[place];
            let is_same = position == sum.position;
            arrivals[kept] = sum;
            kept += usize::from(!is_same);
            let so_far = std::hint::select_unpredictable(is_same, { sum.weight }.to_bits(), 0);
            sum = Arrival { position, weight: f64::from_bits(so_far) + weight };
        }
        arrivals[kept] = sum;
        arrivals.truncate(kept + 1);
        arrivals
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_gives_each_position_once_with_its_whole_weight() {
        let mut arrivals = Arrivals::new(2);
        for (stage, number, weight) in
            [(1, 70_000, 0.5), (1, 3, 0.25), (2, 3, 1.0), (1, 70_000, 0.125)]
        {
            arrivals.add(stage, PositionNumber(number), weight);
        }
        let mut taken = |stage| {
            Vec::from_iter(arrivals.take(stage).iter().map(|it| (it.position.0, it.weight)))
        };
        assert_eq!(
            [0, 1, 1, 2].map(&mut taken),
            [vec![], vec![(3, 0.25), (70_000, 0.625)], vec![], vec![(3, 1.0)]]
        );
    }
}
