//! The jobs that ask a player one question, and weigh its choice against the others.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::PlayerSpec;
use super::board_games::{GameRequest, Solver, with_game};
use super::turns::{AskMove, Reply};
use super::worker_state::{Job, WorkerState};
use crate::games::board::review::Judge;
use crate::games::board::{Opponent, Route, SolvedPosition};
use crate::games::chance::Stream;
use crate::games::numeron::worth::{GuessValue, evaluate_guesses};
use crate::games::numeron::{Code, Guess, Turn};
use crate::games::{Failure, Fault, Player, Progress, Side};
use crate::language::Message;

#[derive(Clone, Serialize, Deserialize)]
pub struct ExplainMove {
    pub question: AskMove,
    pub opponent: Opponent,
}

/// A solved position, with the mover's best chance after each of its moves.
#[derive(Serialize, Deserialize)]
pub struct WeighedMoves {
    pub position: SolvedPosition,
    pub chances: Vec<f64>,
}

impl ExplainMove {
    pub fn request(&self) -> GameRequest {
        GameRequest { solver: Solver::Preferred, ..self.question.request() }
    }
}

impl Job for ExplainMove {
    /// The player's reply, and the values of all the moves or else why the game cannot be solved.
    type Output = (Reply<Route>, Result<WeighedMoves, Message>);

    fn own_faults<'a>(&self, (reply, _): &'a mut Self::Output) -> Vec<&'a mut Fault> {
        Vec::from_iter(reply.choice.as_mut().err())
    }

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Self::Output, Failure> {
        with_game!(
            state,
            state.game(&self.request())?,
            |game| {
                let (reply, (_, end)) =
                    (self.question.ask(game, state)?, self.question.game.line(game)?);
                let position = SolvedPosition::of(game, &end);
                let judge = Judge::new(game, Some(self.opponent), end, &state.chances);
                let prepare = || judge.prepare_choices(&end);
                let choices =
                    state.scheduler().alongside(&prepare, || judge.choices(&end, &position));
                let chances = choices.iter().filter_map(|it| it.chance).collect();
                Ok((reply, Ok(WeighedMoves { position, chances })))
            },
            |game, why| Ok((self.question.ask(game, state)?, Err(why.clone().into())))
        )
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ExplainGuess {
    pub player: PlayerSpec,
    pub history: Vec<Turn>,
    pub stream: Stream,
}

impl Job for ExplainGuess {
    /// The choice is `None` if the player returned -1, meaning that no secret fits the history.
    type Output = (Reply<Option<Code>>, Vec<GuessValue>);

    fn own_faults<'a>(&self, (reply, _): &'a mut Self::Output) -> Vec<&'a mut Fault> {
        Vec::from_iter(reply.choice.as_mut().err())
    }

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Self::Output, Failure> {
        let (player, mut stream) = (state.scripts.numeron(Side::A, &self.player)?, self.stream);
        // Discard what the script printed while loading, which is not part of this guess.
        player.take_printed();
        let choice = match &player {
            Player::Builtin(it) => Ok(it.guesser(false, &mut stream).guess(&self.history)),
            Player::Script(it) => it.guess(&self.history, &mut stream).map(Guess::code),
        };
        let worths = evaluate_guesses(&self.history, choice.clone().ok().flatten());
        let choice = choice.map_err(Rc::unwrap_or_clone);
        let operations = player.script().map(|it| it.usage().operations);
        Ok((Reply { choice, stream, printed: player.take_printed().text(), operations }, worths))
    }
}
