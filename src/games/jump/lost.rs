//! A gapless numbering of the positions that black loses, for tables that hold only those.

use std::sync::OnceLock;

use super::solver::Solver;
use super::{Colour, Position, Width};

/// A run of 32 positions: a bit for each that black loses, and the number of lost positions before
/// the run.
#[derive(Clone, Copy, Default)]
struct LostRun {
    lost: u32,
    before: u32,
}

/// Numbers the positions that black loses, for one width. Swapping a position's two rows does not
/// change its number.
pub struct LostPositions {
    solver: &'static Solver,
    /// For each side to move, the runs of positions. A position's index is `pair` of its two rows'
    /// numbers, the higher one first.
    runs: [Vec<LostRun>; 2],
    count: usize,
}

impl LostPositions {
    #[inline]
    pub fn of(width: Width) -> &'static LostPositions {
        static ALL: [OnceLock<LostPositions>; 2] = [OnceLock::new(), OnceLock::new()];
        ALL[width.index()].get_or_init(|| LostPositions::new(Solver::of(width)))
    }

    fn new(solver: &'static Solver) -> LostPositions {
        let (rows, mut count) = (solver.rows().rows.len(), 0);
        let runs = [Colour::Black, Colour::White].map(|to_move| {
            let mut runs = vec![LostRun::default(); pair(rows, 0).div_ceil(32)];
            for top in 0..rows {
                let line = solver.black_loses(top, to_move).take(top + 1);
                for (place, is_lost) in (pair(top, 0)..).zip(line) {
                    runs[place / 32].lost |= u32::from(is_lost) << (place % 32);
                }
            }
            for run in &mut runs {
                run.before = count;
                count += run.lost.count_ones();
            }
            runs
        });
        LostPositions { solver, runs, count: count as usize }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The position's number among those that black loses. `None` if black wins.
    #[inline(always)]
    pub fn number(&self, position: Position) -> Option<usize> {
        let [top, bottom] = self.solver.rows().numbers(position.board());
        let place = pair(top.max(bottom), top.min(bottom));
        let (run, bit) = (self.runs[position.to_move() as usize][place / 32], 1 << (place % 32));
        (run.lost & bit != 0).then_some((run.before + (run.lost & (bit - 1)).count_ones()) as usize)
    }
}

fn pair(higher: usize, lower: usize) -> usize {
    higher * (higher + 1) / 2 + lower
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::games::chance::Stream;
    use crate::games::jump::Value;

    #[test]
    fn lost_positions_alone_have_numbers_and_only_swapped_rows_share_one() {
        let (all, mut stream) = (LostPositions::of(Width::Nine), Stream::default());
        let mut seen = HashMap::new();
        for _ in 0..300 {
            let mut position = Position::start(Width::Nine, Colour::Black);
            while position.board().winner().is_none() {
                position = position.after_a_random_move(&mut stream);
                let is_lost = matches!(position.value(), Value::Win(_))
                    != (position.to_move() == Colour::Black);
                assert_eq!(all.number(position).is_some(), is_lost);
                let Some(number) = all.number(position) else { continue };
                let first = *seen.entry(number).or_insert(position);
                assert!(first == position || first == position.with_rows_swapped());
                assert!(number < all.count());
            }
        }
        assert!(seen.len() > 1000);
    }
}
