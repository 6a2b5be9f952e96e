//! The best chance that any strategy has against one built-in opponent.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::lost::LostPositions;
use super::{Colour, JumpOpponent, Position, Width};

/// Black's best winning chances against `opponent` as white, worked out as they are asked for.
/// Clones share what they know, and each chance has the same bits whichever finds it.
#[derive(Clone)]
pub struct Chances {
    opponent: JumpOpponent,
    lost: &'static LostPositions,
    /// For each lost position, the chance of losing, negated once it is known. Zeroed memory costs
    /// nothing until it is touched.
    known: Arc<Vec<AtomicU64>>,
    searches_backwards: bool,
}

impl Chances {
    pub fn new(opponent: JumpOpponent, width: Width) -> Chances {
        let lost = LostPositions::of(width);
        let known = Arc::new(bytemuck::zeroed_vec(lost.count()));
        Chances { opponent, lost, known, searches_backwards: false }
    }

    /// For a second thread. It tries moves in the other order, so the two seldom do the same work.
    pub fn partner(&self) -> Chances {
        Chances { searches_backwards: true, ..self.clone() }
    }

    /// The chance that black wins with the best play against this opponent.
    pub fn best(&self, position: Position) -> f64 {
        1.0 - self.risk(position)
    }

    #[inline]
    fn risk(&self, position: Position) -> f64 {
        let Some(number) = self.lost.number(position) else { return 0.0 };
        let known = f64::from_bits(self.known[number].load(Relaxed));
        if known.is_sign_negative() {
            return -known;
        }
        // Swapping the rows changes the order of the sums, so one of the two stands for both.
        let risk = self.search(position.min(position.with_rows_swapped()));
        self.known[number].store((-risk).to_bits(), Relaxed);
        risk
    }

    fn search(&self, position: Position) -> f64 {
        if position.winner().is_some() {
            return 1.0;
        }
        let (moves, after) = (position.moves(), |from| self.risk(position.after(from)));
        if moves.is_empty() {
            return self.risk(position.passed());
        }
        if position.to_move() == Colour::Black {
            let least = |least: f64, from| least.min(after(from));
            return match self.searches_backwards {
                true => moves.rfold(1.0, least),
                false => moves.fold(1.0, least),
            };
        }
        let (mut risk, mut whole) = (0.0, 0.0);
        for (from, chance) in self.opponent.odds(position) {
            risk += chance * after(from);
            whole += chance;
        }
        // Rounded odds may not add up to 1, and a certain loss must leave a chance of just 0.
        risk / whole
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_partner_finds_the_same_bits() {
        let start = Position::start(Width::Nine, Colour::Black);
        let new = || Chances::new(JumpOpponent::Expert, Width::Nine);
        assert_eq!(new().best(start).to_bits(), new().partner().best(start).to_bits());
    }
}
