//! Asks every script the same few questions, so that scripts can be compared by their answers.

use serde::{Deserialize, Serialize};

use super::PlayerSpec;
use super::board_games::{GameRequest, Solver, with_game};
use super::worker_state::{Job, WorkerState};
use crate::games::board::{BoardGame, BoardScript, Colour, Diagram, Opponent};
use crate::games::chance::{Role, Stream, Streams, mix};
use crate::games::numeron::imitation::ModelGuesses;
use crate::games::numeron::{Code, NumeronScript};
use crate::games::{Conditions, Failure, GameFamily, GameMemory, Progress, Side};

const BOARD_GAMES: u64 = 4;
const SECRETS: u64 = 24;
/// The questions may use a test's operation budget divided by this, so a slow script answers fewer
/// of them.
const BUDGET_PARTS: u64 = 25;

/// A number for each answer, in the order of the questions. The list ends early at a fault.
pub type Choices = Vec<u16>;

/// Asks a script the questions. For a board game, they come from the rules that the script's
/// conditions name.
#[derive(Clone, Serialize, Deserialize)]
pub struct Probe {
    pub player: PlayerSpec,
    pub game: GameFamily,
}

impl Job for Probe {
    type Output = Choices;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Choices, Failure> {
        let script = state.scripts.script_for(self.game, Side::A, &self.player)?;
        let Conditions { limits, rules, .. } = script.conditions();
        let budget = limits.of(self.game).budget / BUDGET_PARTS;
        match self.game {
            GameFamily::Board => {
                let board = state.games.info(rules, state.scripts.evaluator)?.start(None)?;
                let start = Diagram { board, to_move: Colour::Black };
                let game = state.game(&GameRequest::at(rules, start, Solver::Unneeded))?;
                with_game!(state, game, |game| Ok(moves(game, start, &*script, budget)))
            }
            GameFamily::Numeron => Ok(guesses(&*script, budget)),
        }
    }
}

fn stream(role: Role, game: u64) -> Stream {
    Streams::new(0, "probe", role).game(game)
}

/// The script's choice at each of black's turns, in games where both sides really move at random.
fn moves<G: BoardGame>(
    game: &G,
    start: Diagram,
    script: &dyn BoardScript<G>,
    budget: u64,
) -> Choices {
    let mut choices = Vec::new();
    for number in 0..BOARD_GAMES {
        let (mut chance, mut own) = (stream(Role::Opponent, number), stream(Role::Player, number));
        let (mut position, mut memory) =
            (game.skipping_a_pass(game.position(start)), GameMemory::default());
        while game.result(&position).is_none() {
            if game.to_move(&position) == Colour::Black {
                let reply = script.choose_move(game, &position, &mut own, &mut memory);
                let Some(played) = reply.ok().filter(|_| script.usage().operations <= budget)
                else {
                    return choices;
                };
                choices.push(played.key());
            }
            let played = Opponent::Random.choose(game, &position, &mut chance);
            position = game.skipping_a_pass(game.after(&position, Some(played)));
        }
    }
    choices
}

/// Plays one game against each of some fixed secrets, and returns a hash of each game's guesses.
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
