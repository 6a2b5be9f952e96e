//! The built-in opponents. Each picks uniformly from its preferred moves, except that on one move
//! in ten, on average, `expert` picks from all legal moves.

use serde::{Deserialize, Serialize};

use super::{BoardGame, Move, MoveSet};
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
pub enum Opponent {
    Random,
    /// Makes the longest move that it can. Only Jump has this opponent.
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
        self.into()
    }

    pub fn needs_the_solver(self) -> bool {
        matches!(self, Opponent::Expert | Opponent::Perfect)
    }

    /// The opponent's move. The position must have a legal move.
    #[inline]
    pub fn choose<G: BoardGame>(
        self,
        game: &G,
        position: &G::Position,
        stream: &mut Stream,
    ) -> Move {
        let lapses = self == Opponent::Expert && stream.below(EXPERT_LAPSE) == 0;
        let moves =
            if lapses { game.moves(position) } else { game.preferred_moves(self, position) };
        moves.pick(|count| stream.index(count))
    }

    /// Each move that it may play, and the chance that it does.
    #[inline]
    pub fn odds<G: BoardGame>(
        self,
        game: &G,
        position: &G::Position,
    ) -> impl Iterator<Item = (Move, f64)> + use<G> {
        let preferred = game.preferred_moves(self, position);
        let (lapse, moves) = match self {
            Opponent::Expert => (1.0 / EXPERT_LAPSE as f64, game.moves(position)),
            _ => (0.0, preferred.clone()),
        };
        let any = lapse / moves.len() as f64;
        let extra = (1.0 - lapse) / preferred.len() as f64;
        moves.map(move |it| (it, if preferred.contains(it) { any + extra } else { any }))
    }
}
