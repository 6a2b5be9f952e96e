//! Loads the players that `PlayerSpec`s describe, and caches their scripts between jobs.

use std::rc::Rc;

use super::PlayerSpec;
use crate::games::board::{BoardGame, BoardPlayer, BoardScript};
use crate::games::numeron::NumeronPlayer;
use crate::games::{Conditions, Failure, Fault, GameFamily, Player, Scripted, Side};
use crate::language::{bail, messages};
use crate::script::{EvaluatorChoice, Script, Source};

messages! {
    enum WrongGame in "lineup-" {
        OtherGame { player: String, game: GameFamily },
    }
}

/// The scripts of the latest job, kept with their remembered answers for the next one.
///
/// Each side has its own instance, even of the same script, so that neither is charged for the
/// other's work.
#[derive(Default)]
pub struct ScriptCache {
    pub evaluator: EvaluatorChoice,
    scripts: [Option<Rc<Script>>; 2],
    /// What each side was last asked to load, even if that failed.
    pub(super) wanted: [Option<(Source, Conditions)>; 2],
}

impl ScriptCache {
    /// The script, loaded and ready for a new test.
    pub fn script(
        &mut self,
        side: Side,
        source: &Source,
        conditions: &Conditions,
    ) -> Result<Rc<Script>, Fault> {
        self.note_wanted(side, source, conditions);
        let slot = &mut self.scripts[side as usize];
        let kept = slot.take().filter(|kept| {
            kept.source() == source && kept.conditions() == conditions && !kept.has_leaked()
        });
        let script = match kept {
            Some(script) => script,
            None => Rc::new(Script::load(self.evaluator, source, conditions)?),
        };
        script.begin_test();
        Ok(slot.insert(script).clone())
    }

    pub(super) fn note_wanted(&mut self, side: Side, source: &Source, conditions: &Conditions) {
        self.wanted[side as usize] = Some((source.clone(), conditions.clone()));
    }

    pub fn has_leaked(&self) -> bool {
        self.scripts.iter().flatten().any(|script| script.has_leaked())
    }

    pub fn clear(&mut self) {
        self.scripts = Default::default();
    }

    pub fn board_player<G: BoardGame>(
        &mut self,
        game: &G,
        side: Side,
        spec: &PlayerSpec,
    ) -> Result<BoardPlayer<G>, Failure>
    where
        Script: BoardScript<G>,
    {
        match spec {
            PlayerSpec::Board(opponent) => Ok(Player::Builtin(*opponent)),
            _ => Ok(Player::Script(self.board_script(game, side, spec)?)),
        }
    }

    /// Loads a script with the helper functions of `game`, even if its conditions name other rules.
    pub fn board_script(
        &mut self,
        game: &impl BoardGame,
        side: Side,
        spec: &PlayerSpec,
    ) -> Result<Rc<Script>, Failure> {
        self.script_for(GameFamily::Board, side, &spec.clone().under(game.rules()))
    }

    pub fn numeron(&mut self, side: Side, spec: &PlayerSpec) -> Result<NumeronPlayer, Failure> {
        match spec {
            PlayerSpec::Numeron(opponent) => Ok(Player::Builtin(*opponent)),
            _ => Ok(Player::Script(self.script_for(GameFamily::Numeron, side, spec)?)),
        }
    }

    pub fn board_pair<G: BoardGame>(
        &mut self,
        game: &G,
        [a, b]: &[PlayerSpec; 2],
    ) -> Result<[BoardPlayer<G>; 2], Failure>
    where
        Script: BoardScript<G>,
    {
        Ok([self.board_player(game, Side::A, a)?, self.board_player(game, Side::B, b)?])
    }

    pub fn numeron_pair(
        &mut self,
        [a, b]: &[PlayerSpec; 2],
    ) -> Result<[NumeronPlayer; 2], Failure> {
        Ok([self.numeron(Side::A, a)?, self.numeron(Side::B, b)?])
    }

    pub(super) fn script_for(
        &mut self,
        game: GameFamily,
        side: Side,
        spec: &PlayerSpec,
    ) -> Result<Rc<Script>, Failure> {
        let PlayerSpec::Script(source, conditions) = spec else {
            bail!(WrongGame::OtherGame { player: spec.name().to_owned(), game });
        };
        let script = self.script(side, source, conditions)?;
        if script.plays(game) { Ok(script) } else { Err(script.missing(&[game]).into()) }
    }
}
