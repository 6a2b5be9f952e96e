//! Who plays, as a description that can be sent to a worker.

use serde::{Deserialize, Serialize};

use crate::games::board::{BoardRules, Opponent};
use crate::games::numeron::NumeronOpponent;
use crate::games::{Conditions, GameFamily};
use crate::language::{Result, bail, messages};
use crate::script::Source;
use crate::script::settings::Setting;

messages! {
    enum SettingError in "setting-" { NotAScript { player: String } }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlayerSpec {
    Board(Opponent),
    Numeron(NumeronOpponent),
    Script(Source, Box<Conditions>),
}

impl PlayerSpec {
    pub fn builtins() -> impl Iterator<Item = PlayerSpec> {
        let board = Opponent::ALL.map(PlayerSpec::Board);
        board.into_iter().chain(NumeronOpponent::ALL.map(PlayerSpec::Numeron))
    }

    pub fn builtin(name: &str) -> Option<PlayerSpec> {
        PlayerSpec::builtins().find(|builtin| builtin.name() == name)
    }

    /// The built-in opponent to use when the user names none.
    pub fn usual_opponent(game: GameFamily) -> PlayerSpec {
        match game {
            GameFamily::Board => PlayerSpec::Board(Opponent::Expert),
            GameFamily::Numeron => PlayerSpec::Numeron(NumeronOpponent::Minimax),
        }
    }

    /// A pair of players for a job that needs only this one. The second is a placeholder that is
    /// never asked to play.
    pub fn alone(&self, game: GameFamily) -> [PlayerSpec; 2] {
        [self.clone(), PlayerSpec::usual_opponent(game)]
    }

    pub fn script(source: Source, conditions: &Conditions) -> PlayerSpec {
        PlayerSpec::Script(source, Box::new(conditions.clone()))
    }

    /// Makes a script use the helper functions of this board game. A built-in player is unchanged.
    pub fn under(mut self, rules: BoardRules) -> PlayerSpec {
        if let PlayerSpec::Script(_, conditions) = &mut self {
            conditions.rules = rules;
        }
        self
    }

    /// The same player, with the values of these constants overridden in its script.
    pub fn with_settings(self, settings: &[Setting]) -> Result<PlayerSpec> {
        match self {
            _ if settings.is_empty() => Ok(self),
            PlayerSpec::Script(source, mut conditions) => {
                conditions.settings.extend(settings.iter().map(Setting::to_string));
                Ok(PlayerSpec::Script(source.with_settings(settings)?, conditions))
            }
            _ => bail!(SettingError::NotAScript { player: self.name().to_owned() }),
        }
    }

    pub fn as_script(&self) -> Option<(&Source, &Conditions)> {
        match self {
            PlayerSpec::Script(source, conditions) => Some((source, conditions)),
            _ => None,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            PlayerSpec::Board(opponent) => opponent.name(),
            PlayerSpec::Numeron(opponent) => opponent.name(),
            PlayerSpec::Script(source, _) => &source.name,
        }
    }

    pub fn board_opponent(&self) -> Option<Opponent> {
        if let PlayerSpec::Board(opponent) = *self { Some(opponent) } else { None }
    }

    /// The family that a built-in player plays. `None` for a script, which must be loaded to tell.
    pub fn builtin_game(&self) -> Option<GameFamily> {
        match self {
            PlayerSpec::Board(_) => Some(GameFamily::Board),
            PlayerSpec::Numeron(_) => Some(GameFamily::Numeron),
            PlayerSpec::Script(..) => None,
        }
    }
}
