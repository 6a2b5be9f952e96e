//! How a command finds its players, and their game.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{Activity, App, LoadedScript};
use crate::games::{Conditions, Failure, GameFamily};
use crate::jobs::PlayerSpec;
use crate::jobs::scripts::Inspect;
use crate::jobs::scripts::Inspection;
use crate::language::{Message, bail, did_you_mean, ensure, messages};
use crate::script::Source;
use crate::storage::files::Files;

messages! {
    enum PlayerProblem in "players-" {
        Opponents { jump: String, numeron: String },
        NoneLoaded,
        MeantScript { script: String },
        NameOne { opponents: Message },
        NameTwo { opponents: Message },
        OtherGame { player: String, game: GameFamily, opponents: Message },
        NoCommonGame { players: Message },
        BothGames { players: Message },
        Unknown { name: String, suggestion: Message, opponents: Message },
    }
}

/// A player, as a request names it.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "PathBuf")]
pub enum PlayerChoice {
    /// A built-in opponent's name or, failing that, a script's path.
    Named(PathBuf),
    /// A player that the front has already built, so no file needs to be read.
    Ready(PlayerSpec),
}

impl From<PathBuf> for PlayerChoice {
    fn from(name: PathBuf) -> PlayerChoice {
        PlayerChoice::Named(name)
    }
}

impl PlayerChoice {
    fn spec(&self, files: &dyn Files, conditions: &Conditions) -> Result<PlayerSpec, Failure> {
        let name = match self {
            PlayerChoice::Named(name) => name,
            PlayerChoice::Ready(spec) => return Ok(spec.clone()),
        };
        if let Some(builtin) = PlayerSpec::builtin(&name.to_string_lossy()) {
            return Ok(builtin);
        }
        refuse_a_misspelt_opponent(files, name)?;
        Ok(PlayerSpec::script(Source::read(files, name, &conditions.limits)?, conditions))
    }
}

/// The help text that explains the PLAYER argument and lists the built-in opponents.
pub fn opponents() -> Message {
    let [jump, numeron] = GameFamily::ALL.map(|game| {
        let own = PlayerSpec::builtins().filter(|it| it.builtin_game() == Some(game));
        own.map(|it| it.name().to_owned()).collect::<Vec<_>>().join(", ")
    });
    PlayerProblem::Opponents { jump, numeron }.into()
}

impl App {
    /// The latest loaded script that plays `game`, or simply the latest.
    pub fn loaded_for(&self, game: Option<GameFamily>) -> Option<&LoadedScript> {
        let plays =
            |it: &&LoadedScript| game.is_none_or(|game| it.inspection.games.contains(&game));
        self.loaded.iter().rfind(plays).or(self.loaded.last())
    }

    /// The chosen player or, without a choice, the loaded script.
    pub fn player(
        &self,
        choice: Option<&PlayerChoice>,
        game: Option<GameFamily>,
        conditions: &Conditions,
    ) -> Result<PlayerSpec, Failure> {
        match (choice, self.loaded_for(game)) {
            (Some(choice), _) => choice.spec(&*self.files, conditions),
            (None, Some(loaded)) => Ok(PlayerSpec::script(loaded.source.clone(), conditions)),
            (None, None) if self.in_repl => bail!(PlayerProblem::NoneLoaded),
            (None, None) => bail!(PlayerProblem::NameOne { opponents: opponents() }),
        }
    }

    /// Resolves two players and their game. If only one player is given, it is B, and A is the
    /// loaded script.
    pub fn pair(
        &mut self,
        choices: &[PlayerChoice],
        game: Option<GameFamily>,
        conditions: &Conditions,
    ) -> Result<([PlayerSpec; 2], GameFamily), Failure> {
        ensure!(
            choices.len() == 2 || choices.len() < 2 && !self.loaded.is_empty(),
            PlayerProblem::NameTwo { opponents: opponents() }
        );
        let b = choices.last().map(|it| it.spec(&*self.files, conditions)).transpose()?;
        let a = match (choices, &b) {
            ([a, _], _) => a.spec(&*self.files, conditions)?,
            (_, Some(b)) => {
                let game = game.or(self.games_of(b)?.first().copied());
                self.player(None, game, conditions)?
            }
            (_, None) => self.player(None, game, conditions)?,
        };
        let game = self.game_of(&[&a].into_iter().chain(&b).collect::<Vec<_>>(), game)?;
        Ok(([a, b.unwrap_or_else(|| PlayerSpec::usual_opponent(game))], game))
    }

    pub fn inspect(&mut self, player: &PlayerSpec) -> Result<Option<Inspection>, Failure> {
        let PlayerSpec::Script(source, conditions) = player else { return Ok(None) };
        self.job(Activity::Loading, &Inspect(source.clone(), (**conditions).clone())).map(Some)
    }

    /// Fails unless the player can play this game.
    pub fn require(&mut self, player: &PlayerSpec, game: GameFamily) -> Result<(), Failure> {
        self.game_of(&[player], Some(game))?;
        Ok(self.inspect(player)?.map_or(Ok(()), |it| it.require(game))?)
    }

    fn games_of(&mut self, player: &PlayerSpec) -> Result<Vec<GameFamily>, Failure> {
        match self.inspect(player)? {
            None => Ok(player.builtin_game().into_iter().collect()),
            Some(inspection) if inspection.games.is_empty() => bail!(inspection.missing_both),
            Some(inspection) => Ok(inspection.games),
        }
    }

    /// The game that these players have in common.
    pub fn game_of(
        &mut self,
        players: &[&PlayerSpec],
        wanted: Option<GameFamily>,
    ) -> Result<GameFamily, Failure> {
        let builtin_game = players.iter().find_map(|player| player.builtin_game());
        if let Some(game) = wanted.or(builtin_game) {
            let is_misfit = |it: &&&PlayerSpec| it.builtin_game().is_some_and(|own| own != game);
            if let Some(misfit) = players.iter().find(is_misfit) {
                let player = misfit.name().to_owned();
                bail!(PlayerProblem::OtherGame { player, game, opponents: opponents() });
            }
            // The job itself will tell if a script lacks this game's function.
            return Ok(game);
        }
        let mut common = GameFamily::ALL.to_vec();
        for player in players {
            let games = self.games_of(player)?;
            common.retain(|game| games.contains(game));
        }
        let players = Message::and(players.iter().map(|player| player.name().to_owned()));
        match common[..] {
            [game] => Ok(game),
            [] => bail!(PlayerProblem::NoCommonGame { players }),
            _ => bail!(PlayerProblem::BothGames { players }),
        }
    }
}

/// Fails with a suggestion if `path` is a plain word (no dot or slash) and no such file exists.
/// Such a word is probably a misspelt opponent, or a script's name without `.rhai`.
pub fn refuse_a_misspelt_opponent(files: &dyn Files, path: &Path) -> Result<(), Failure> {
    let name = path.to_string_lossy().into_owned();
    if files.contains(path) || name.contains(['.', '/', '\\']) {
        return Ok(());
    }
    let (builtins, script) = (Vec::from_iter(PlayerSpec::builtins()), format!("{name}.rhai"));
    let suggestion = match files.contains(Path::new(&script)) {
        true => PlayerProblem::MeantScript { script }.into(),
        false => did_you_mean(&name, builtins.iter().map(PlayerSpec::name)),
    };
    bail!(PlayerProblem::Unknown { name, suggestion, opponents: opponents() })
}
