//! Who plays, as a description that can be sent to a worker.

use serde::{Deserialize, Serialize};

use crate::games::jump::JumpOpponent;
use crate::games::numeron::NumeronOpponent;
use crate::games::scheduler::{Scheduler, SpareCores};
use crate::games::{Conditions, GameFamily};
use crate::language::{Result, bail, messages};
use crate::script::Source;
use crate::script::settings::Setting;

messages! {
    enum SettingError in "setting-" { NotAScript { player: String } }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlayerSpec {
    Jump(JumpOpponent),
    Numeron(NumeronOpponent),
    Script(Source, Box<Conditions>),
}

impl PlayerSpec {
    pub fn builtins() -> impl Iterator<Item = PlayerSpec> {
        let jump = JumpOpponent::ALL.map(PlayerSpec::Jump);
        jump.into_iter().chain(NumeronOpponent::ALL.map(PlayerSpec::Numeron))
    }

    pub fn builtin(name: &str) -> Option<PlayerSpec> {
        PlayerSpec::builtins().find(|builtin| builtin.name() == name)
    }

    /// The built-in opponent that a player meets when none is named.
    pub fn usual_opponent(game: GameFamily) -> PlayerSpec {
        match game {
            GameFamily::Board => PlayerSpec::Jump(JumpOpponent::Expert),
            GameFamily::Numeron => PlayerSpec::Numeron(NumeronOpponent::Minimax),
        }
    }

    /// This player alone, as a pair whose second side is never asked.
    pub fn alone(&self, game: GameFamily) -> [PlayerSpec; 2] {
        [self.clone(), PlayerSpec::usual_opponent(game)]
    }

    pub fn script(source: Source, conditions: &Conditions) -> PlayerSpec {
        PlayerSpec::Script(source, Box::new(conditions.clone()))
    }

    /// With other values for these constants of its script.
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
            PlayerSpec::Jump(opponent) => opponent.name(),
            PlayerSpec::Numeron(opponent) => opponent.name(),
            PlayerSpec::Script(source, _) => &source.name,
        }
    }

    /// A built-in player's game. A script has to be loaded to tell.
    pub fn builtin_game(&self) -> Option<GameFamily> {
        match self {
            PlayerSpec::Jump(_) => Some(GameFamily::Board),
            PlayerSpec::Numeron(_) => Some(GameFamily::Numeron),
            PlayerSpec::Script(..) => None,
        }
    }
}

/// The scheduler for games between these two.
pub fn scheduler_for<'a>(
    cores: &'a dyn SpareCores,
    game: GameFamily,
    players: &[PlayerSpec; 2],
) -> Scheduler<'a> {
    Scheduler::new(cores, game, players)
}
