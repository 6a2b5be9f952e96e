//! The two families of games.

use serde::{Deserialize, Serialize};

use crate::language::{Message, messages};

/// All games of one family are played through the same function, under the same limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameFamily {
    /// Files and JSON name it after its built-in game.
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

    /// The function by which a script plays it, and that function's parameters.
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
