//! The built-in games, by name.

use serde::{Deserialize, Serialize};

use crate::app::GameChoice;

/// Jump or Numeron.
///
/// ```
/// assert_eq!(sakusen::Game::Numeron.to_string(), "Numeron");
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    /// The board game in which stones race along two rows.
    Jump,
    /// The game of guessing a secret of four different digits, also known as Hit and Blow.
    Numeron,
}

impl From<Game> for GameChoice {
    fn from(game: Game) -> GameChoice {
        match game {
            Game::Jump => GameChoice::Jump,
            Game::Numeron => GameChoice::Numeron,
        }
    }
}
