//! What a test measures, and how points are rounded.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::games::GameFamily;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Measure {
    /// The share of games won on a board, a draw counting half.
    Wins,
    Legal,
    Mean,
    Worst,
    Duel,
    Contradictions,
    SameMoves,
    Calls,
    Varies,
    Manual,
}

impl Measure {
    pub(super) fn is_of(self, game: GameFamily) -> bool {
        match self {
            Measure::Legal | Measure::SameMoves | Measure::Calls => true,
            Measure::Manual => false,
            _ => (self == Measure::Wins) == (game == GameFamily::Board),
        }
    }

    /// Whether the result is a number of guesses, so that lower is better. Every other measure's
    /// result is a share from 0 to 1.
    pub fn counts_guesses(self) -> bool {
        matches!(self, Measure::Mean | Measure::Worst)
    }

    pub fn show(self, result: f64) -> String {
        match self {
            Measure::Mean => format!("{result:.4}"),
            Measure::Worst => format!("{result}"),
            _ => crate::text::percent(result),
        }
    }
}

/// Rounds to two decimal places.
pub fn two_places(points: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (points * 100.0).round() / 100.0 + 0.0
}

/// Whole points for this many tests, as equal as they can be while they add up to 100.
pub(super) fn shares_of_a_hundred(tests: usize) -> impl Iterator<Item = usize> {
    (0..tests).map(move |index| 100 * (index + 1) / tests - 100 * index / tests)
}
