//! The same few questions for every script, by whose answers scripts are compared.

use serde::{Deserialize, Serialize};

use super::{PlayerSpec, ScriptCache};
use crate::games::chance::{Role, Stream, Streams, mix};
use crate::games::jump::{Colour, JumpOpponent, JumpScript, Position, Width};
use crate::games::numeron::imitation::ModelGuesses;
use crate::games::numeron::{Code, NumeronScript};
use crate::games::{Failure, GameFamily, GameMemory, Side};

const JUMP_GAMES: u64 = 4;
const SECRETS: u64 = 24;
/// The questions get one part in this many of a test's budget, so a slow script answers fewer.
const BUDGET_PARTS: u64 = 25;

/// A number for each answer, in the order of the questions. They end early at a fault.
pub type Choices = Vec<u16>;

#[derive(Clone, Serialize, Deserialize)]
pub struct Probe {
    pub player: PlayerSpec,
    pub game: GameFamily,
}

impl Probe {
    pub fn ask(&self, scripts: &mut ScriptCache) -> Result<Choices, Failure> {
        let script = scripts.script_for(self.game, Side::A, &self.player)?;
        let budget = script.conditions().limits.of(self.game).budget / BUDGET_PARTS;
        Ok(match self.game {
            GameFamily::Board => moves(&*script, budget),
            GameFamily::Numeron => guesses(&*script, budget),
        })
    }
}

fn stream(role: Role, game: u64) -> Stream {
    Streams::new(0, "probe", role).game(game)
}

/// At black's turns in games between two players who move at random.
fn moves(script: &dyn JumpScript, budget: u64) -> Choices {
    let mut choices = Vec::new();
    for game in 0..JUMP_GAMES {
        let (mut chance, mut own, mut memory) =
            (stream(Role::Opponent, game), stream(Role::Player, game), GameMemory::default());
        let mut position = Position::start(Width::Nine, Colour::Black);
        while position.winner().is_none() {
            if position.to_move() == Colour::Black {
                let reply = script.choose_move_with(position.board(), &mut own, &mut memory);
                let Some(cell) = reply.ok().filter(|_| script.usage().operations <= budget) else {
                    return choices;
                };
                choices.push(cell.index() as u16);
            }
            position = position.after(JumpOpponent::Random.choose(position, &mut chance)).settled();
        }
    }
    choices
}

/// An answer is a whole game against one secret.
fn guesses(script: &dyn NumeronScript, budget: u64) -> Choices {
    let answer = |game: u64| {
        let secret = Code::all().nth(stream(Role::Secrets, game).index(Code::COUNT))?;
        let played = (script.usage().operations <= budget)
            .then(|| ModelGuesses::play(script, secret, stream(Role::Player, game)))?;
        let digest = played
            .game
            .guesses()
            .iter()
            .fold(0, |digest, guess| mix(digest ^ guess.index() as u64));
        played.fault.is_none().then_some(digest as u16)
    };
    (0..SECRETS).map_while(answer).collect()
}
