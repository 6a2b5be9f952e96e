//! The built-in opponents. Each is a mixture of even choices among sets of moves.

use serde::{Deserialize, Serialize};

use super::{Cell, Cells, Position};
use crate::chance::Stream;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Opponent {
    Random,
    Greedy,
    Expert,
    Perfect,
}

/// `expert` plays at random once in this many moves.
const EXPERT_LAPSE: u64 = 10;

impl Opponent {
    pub const ALL: [Opponent; 4] =
        [Opponent::Random, Opponent::Greedy, Opponent::Expert, Opponent::Perfect];

    pub fn name(self) -> &'static str {
        match self {
            Opponent::Random => "random",
            Opponent::Greedy => "greedy",
            Opponent::Expert => "expert",
            Opponent::Perfect => "perfect",
        }
    }

    /// The moves that it chooses among when it does not lapse.
    #[inline(always)]
    fn favourites(self, position: Position) -> Cells {
        match self {
            Opponent::Random => position.moves(),
            Opponent::Greedy => {
                let length = |from: Cell| position.landing(from).index().abs_diff(from.index());
                position.moves().best_by(length)
            }
            Opponent::Expert | Opponent::Perfect => position.best_moves(),
        }
    }

    /// Its move in a position that has one.
    #[inline]
    pub fn choose(self, position: Position, stream: &mut Stream) -> Cell {
        let lapses = self == Opponent::Expert && stream.below(EXPERT_LAPSE) == 0;
        let cells = if lapses { position.moves() } else { self.favourites(position) };
        cells.pick(|count| stream.index(count))
    }

    /// Each move that it may play, and the chance that it does.
    pub fn odds(self, position: Position) -> impl Iterator<Item = (Cell, f64)> {
        let favourites = self.favourites(position);
        let (lapse, cells) = match self {
            Opponent::Expert => (1.0 / EXPERT_LAPSE as f64, position.moves()),
            _ => (0.0, favourites),
        };
        let any = lapse / cells.len() as f64;
        let favoured = (1.0 - lapse) / favourites.len() as f64;
        cells.map(move |cell| (cell, if favourites.contains(cell) { any + favoured } else { any }))
    }
}
