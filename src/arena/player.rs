//! Who plays: as a description that can be sent to a worker, and ready to be asked.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::script::{Fault, Rules, Script, Source};
use crate::{jump, numeron};

/// The two players of a game. Results are A's, and in Jump A is black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    A,
    B,
}

impl Side {
    pub fn other(self) -> Side {
        if self == Side::A { Side::B } else { Side::A }
    }

    pub fn colour(self) -> jump::Colour {
        if self == Side::A { jump::Colour::Black } else { jump::Colour::White }
    }

    pub fn of(colour: jump::Colour) -> Side {
        if colour == jump::Colour::Black { Side::A } else { Side::B }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entrant {
    Jump(jump::Opponent),
    Numeron(numeron::Opponent),
    Script(Source, Box<Rules>),
}

impl Entrant {
    pub fn builtins() -> impl Iterator<Item = Entrant> {
        let jump = jump::Opponent::ALL.map(Entrant::Jump);
        jump.into_iter().chain(numeron::Opponent::ALL.map(Entrant::Numeron))
    }

    pub fn builtin(name: &str) -> Option<Entrant> {
        Entrant::builtins().find(|builtin| builtin.name() == name)
    }

    pub fn script(source: Source, rules: &Rules) -> Entrant {
        Entrant::Script(source, Box::new(rules.clone()))
    }

    pub fn name(&self) -> &str {
        match self {
            Entrant::Jump(opponent) => opponent.name(),
            Entrant::Numeron(opponent) => opponent.name(),
            Entrant::Script(source, _) => &source.name,
        }
    }

    /// A built-in player's game. A script has to be loaded to tell.
    pub fn builtin_game(&self) -> Option<Game> {
        match self {
            Entrant::Jump(_) => Some(Game::Jump),
            Entrant::Numeron(_) => Some(Game::Numeron),
            Entrant::Script(..) => None,
        }
    }
}

/// Why a job could not be done.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Refusal {
    /// A script does not load or lacks its function, or an exact walk met a call that had to be
    /// killed.
    Fault(Fault),
    Other(String),
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        Refusal::Fault(fault)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Refusal::Fault(fault) => fault.fmt(f),
            Refusal::Other(cause) => cause.fmt(f),
        }
    }
}

#[derive(Clone)]
pub enum Player<Builtin> {
    Builtin(Builtin),
    Script(Rc<Script>),
}

pub type JumpPlayer = Player<jump::Opponent>;
pub type NumeronPlayer = Player<numeron::Opponent>;

impl<Builtin> Player<Builtin> {
    pub fn script(&self) -> Option<&Script> {
        match self {
            Player::Builtin(_) => None,
            Player::Script(script) => Some(script),
        }
    }

    pub fn take_printed(&self) -> String {
        self.script().map(Script::take_printed).unwrap_or_default()
    }
}

impl JumpPlayer {
    pub fn name(&self) -> &str {
        match self {
            Player::Builtin(opponent) => opponent.name(),
            Player::Script(script) => &script.source().name,
        }
    }
}

impl NumeronPlayer {
    pub fn name(&self) -> &str {
        match self {
            Player::Builtin(opponent) => opponent.name(),
            Player::Script(script) => &script.source().name,
        }
    }
}

/// The scripts of the latest job, kept with their remembered answers for the next one.
///
/// Each side has its own instance, even of the same script, so that neither is charged for the
/// other's work.
#[derive(Default)]
pub struct Roster([Option<Rc<Script>>; 2]);

impl Roster {
    /// The script, loaded and ready for a new test.
    pub fn script(
        &mut self,
        side: Side,
        source: &Source,
        rules: &Rules,
    ) -> Result<Rc<Script>, Fault> {
        let slot = &mut self.0[side as usize];
        let kept = slot
            .take()
            .filter(|kept| kept.source() == source && kept.rules() == rules && !kept.has_leaked());
        let script = match kept {
            Some(script) => script,
            None => Rc::new(Script::load(source, rules)?),
        };
        script.begin_test();
        Ok(slot.insert(script).clone())
    }

    pub fn jump(&mut self, side: Side, entrant: &Entrant) -> Result<JumpPlayer, Refusal> {
        match entrant {
            Entrant::Jump(opponent) => Ok(Player::Builtin(*opponent)),
            _ => self.script_for(Game::Jump, side, entrant).map(Player::Script),
        }
    }

    pub fn numeron(&mut self, side: Side, entrant: &Entrant) -> Result<NumeronPlayer, Refusal> {
        match entrant {
            Entrant::Numeron(opponent) => Ok(Player::Builtin(*opponent)),
            _ => self.script_for(Game::Numeron, side, entrant).map(Player::Script),
        }
    }

    pub fn jump_pair(&mut self, [a, b]: &[Entrant; 2]) -> Result<[JumpPlayer; 2], Refusal> {
        Ok([self.jump(Side::A, a)?, self.jump(Side::B, b)?])
    }

    pub fn numeron_pair(&mut self, [a, b]: &[Entrant; 2]) -> Result<[NumeronPlayer; 2], Refusal> {
        Ok([self.numeron(Side::A, a)?, self.numeron(Side::B, b)?])
    }

    fn script_for(
        &mut self,
        game: Game,
        side: Side,
        entrant: &Entrant,
    ) -> Result<Rc<Script>, Refusal> {
        let Entrant::Script(source, rules) = entrant else {
            return Err(Refusal::Other(format!("`{}` does not play {game}", entrant.name())));
        };
        let script = self.script(side, source, rules)?;
        if script.plays(game) { Ok(script) } else { Err(script.missing(&[game]).into()) }
    }
}
