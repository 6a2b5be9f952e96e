//! The built-in opponents. Each is a mixture of even choices among sets of moves.

use serde::{Deserialize, Serialize};

use super::{Cell, Cells, Position};
use crate::games::chance::Stream;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[strum(serialize_all = "lowercase")]
pub enum JumpOpponent {
    Random,
    Greedy,
    Expert,
    Perfect,
}

/// `expert` plays at random once in this many moves.
const EXPERT_LAPSE: u64 = 10;

impl JumpOpponent {
    pub const ALL: [JumpOpponent; 4] =
        [JumpOpponent::Random, JumpOpponent::Greedy, JumpOpponent::Expert, JumpOpponent::Perfect];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The moves that it chooses among when it does not lapse.
    #[inline(always)]
    fn favourites(self, position: Position) -> Cells {
        match self {
            JumpOpponent::Random => position.moves(),
            JumpOpponent::Greedy => {
                let length = |from: Cell| position.landing(from).index().abs_diff(from.index());
                position.moves().best_by(length)
            }
            JumpOpponent::Expert | JumpOpponent::Perfect => position.best_moves(),
        }
    }

    /// Its move in a position that has one.
    #[inline]
    pub fn choose(self, position: Position, stream: &mut Stream) -> Cell {
        let lapses = self == JumpOpponent::Expert && stream.below(EXPERT_LAPSE) == 0;
        let cells = if lapses { position.moves() } else { self.favourites(position) };
        cells.pick(|count| stream.index(count))
    }

    /// Each move that it may play, and the chance that it does.
    pub fn odds(self, position: Position) -> impl Iterator<Item = (Cell, f64)> {
        let favourites = self.favourites(position);
        let (lapse, cells) = match self {
            JumpOpponent::Expert => (1.0 / EXPERT_LAPSE as f64, position.moves()),
            _ => (0.0, favourites),
        };
        let any = lapse / cells.len() as f64;
        let favoured = (1.0 - lapse) / favourites.len() as f64;
        cells.map(move |cell| (cell, if favourites.contains(cell) { any + favoured } else { any }))
    }
}
