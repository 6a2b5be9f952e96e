//! The jobs that ask a player one question, and weigh its choice against the others.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::job::{Job, WorkerState};
use super::turns::{AskMove, Reply};
use crate::games::chance::Stream;
use crate::games::jump::review::Judge;
use crate::games::jump::{Cell, Colour, JumpOpponent};
use crate::games::numeron::worth::{GuessValue, evaluate_guesses};
use crate::games::numeron::{Code, Guess, Turn};
use crate::games::{Failure, Player, Progress, Side};
use crate::jobs::PlayerSpec;

#[derive(Clone, Serialize, Deserialize)]
pub struct ExplainMove {
    pub question: AskMove,
    pub opponent: JumpOpponent,
}

impl Job for ExplainMove {
    /// With the mover's best chance after each legal move, in the order of their cells.
    type Output = (Reply<Cell>, Vec<f64>);

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<Self::Output, Failure> {
        let position = self.question.position;
        let reply = self.question.run(state, progress)?;
        let judge = Judge::against(Some(self.opponent), position.width(), &mut state.judge);
        let chance = |from| match position.to_move() {
            Colour::Black => judge.best_chance(position.after(from)),
            Colour::White => judge.best_chance(position.after(from).mirrored()),
        };
        Ok((reply, position.moves().filter_map(chance).collect()))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ExplainGuess {
    pub player: PlayerSpec,
    pub history: Vec<Turn>,
    pub stream: Stream,
}

impl Job for ExplainGuess {
    /// The choice is `None` for -1.
    type Output = (Reply<Option<Code>>, Vec<GuessValue>);

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Self::Output, Failure> {
        let (player, mut stream) = (state.scripts.numeron(Side::A, &self.player)?, self.stream);
        // What the top level printed is no part of this choice.
        player.take_printed();
        let choice = match &player {
            Player::Builtin(it) => Ok(it.guesser(false, &mut stream).guess(&self.history)),
            Player::Script(it) => it.guess(&self.history, &mut stream).map(Guess::code),
        };
        let worths = evaluate_guesses(&self.history, choice.clone().ok().flatten());
        let choice = choice.map_err(Rc::unwrap_or_clone);
        Ok((Reply { choice, stream, printed: player.take_printed().text() }, worths))
    }
}
