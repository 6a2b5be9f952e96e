//! One move, held against the best there is.

use serde::{Deserialize, Serialize};

use super::game::{Judge, Mistake, NEGLIGIBLE};
use crate::games::jump::{Cell, Position};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assessment {
    /// Whether the move keeps a forced win or, in a lost position, the best chance.
    pub is_sound: bool,
    /// The move beside the sound ones. It is a mistake only if it is not sound.
    pub comparison: Mistake,
}

impl Judge {
    /// Black is to move, and can move from this cell.
    pub fn assess(&self, position: Position, from: Cell) -> Assessment {
        let is_sound = |from| match position.value().is_win() {
            true => position.solved(from).value.is_win(),
            false => self.regret(position, from) <= NEGLIGIBLE,
        };
        let mut comparison = self.mistake(position, from);
        comparison.better.retain(|it| is_sound(it.solved.from));
        Assessment { is_sound: is_sound(from), comparison }
    }
}
