//! The two families of games.

use serde::{Deserialize, Serialize};

use crate::language::{Message, messages};

/// All games of one family are played through the same function, under the same limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameFamily {
    /// In files and JSON this family is called `jump`, after its built-in game.
    #[serde(rename = "jump")]
    Board,
    Numeron,
}

messages! {
    enum GameName in "game-" { Jump, Numeron }
}

impl GameFamily {
    pub(crate) const ALL: [GameFamily; 2] = [GameFamily::Board, GameFamily::Numeron];

    /// The name that commands and files use.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            GameFamily::Board => "jump",
            GameFamily::Numeron => "numeron",
        }
    }

    pub(crate) fn from_keyword(keyword: &str) -> Option<GameFamily> {
        GameFamily::ALL.into_iter().find(|game| game.keyword() == keyword)
    }

    /// The name and the parameters of the function that a script defines to play this family's
    /// games.
    pub(crate) fn entry(self) -> (&'static str, &'static [&'static str]) {
        match self {
            GameFamily::Board => ("myplay", &["board", "width"]),
            GameFamily::Numeron => ("make_guess", &["history"]),
        }
    }
}

impl From<GameFamily> for Message {
    fn from(game: GameFamily) -> Message {
        Message::from(match game {
            GameFamily::Board => GameName::Jump,
            GameFamily::Numeron => GameName::Numeron,
        })
    }
}
