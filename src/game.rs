//! The two games, by name.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Jump or Numeron.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    /// The race on two rows.
    Jump,
    /// Hit and blow.
    Numeron,
}

impl Game {
    pub(crate) const ALL: [Game; 2] = [Game::Jump, Game::Numeron];

    /// The name that commands and files use.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Game::Jump => "jump",
            Game::Numeron => "numeron",
        }
    }

    pub(crate) fn from_keyword(keyword: &str) -> Option<Game> {
        Game::ALL.into_iter().find(|game| game.keyword() == keyword)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Game::Jump => "Jump",
            Game::Numeron => "Numeron",
        })
    }
}
