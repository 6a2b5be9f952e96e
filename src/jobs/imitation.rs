//! A test of whether a script makes the same moves or guesses as a reference script.

use serde::{Deserialize, Serialize};

use super::PlayerSpec;
use super::board_games::{GameRequest, with_game};
use super::worker_state::WorkerState;
use crate::games::board::imitation::{BoardImitation, ModelGame};
use crate::games::board::{BoardGame, BoardRules, Seat};
use crate::games::chance::Stream;
use crate::games::imitation::Imitated;
use crate::games::jump::Jump;
use crate::games::numeron::imitation::{ModelGuesses, NumeronImitation};
use crate::games::trial::Procedure;
use crate::games::{Failure, GameFamily, Progress, Side};
use crate::language::messages;

/// How many of the reference's games are written into the students' copy of the assignment.
const BOARD_ANSWERS: u64 = 60;
const NUMERON_ANSWERS: usize = 200;

messages! {
    enum AnswersError in "answers-" { NotOfTheseRules }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Model {
    Reference(PlayerSpec),
    /// Recorded games of the reference, which replace its script in the students' copy.
    Answers(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imitation {
    pub game: GameFamily,
    /// For a board game, the seats to play, which all have the same starting board.
    pub seats: Vec<Seat>,
    pub model: Model,
}

impl Imitation {
    /// Whether `answer` is a valid recorded game for this test. For a game from a rules file, only
    /// the syntax can be checked here, and not whether the moves are legal.
    pub fn can_read(&self, answer: &str, rules: &BoardRules) -> bool {
        match self.game {
            GameFamily::Board => ModelGame::parse(answer, self.seats[0])
                .is_some_and(|game| !rules.is_jump() || game.is_legal(&Jump)),
            GameFamily::Numeron => ModelGuesses::parse(answer).is_some(),
        }
    }

    /// The reference's games as text, for the students' copy of the assignment. Fails if the
    /// reference has a fault in one of the games, or uses random numbers.
    pub fn answers(
        &self,
        request: &GameRequest,
        procedure: Procedure,
        state: &mut WorkerState,
    ) -> Result<Vec<String>, Failure> {
        let reference = match &self.model {
            Model::Answers(answers) => return Ok(answers.clone()),
            Model::Reference(reference) => reference,
        };
        match self.game {
            GameFamily::Board => with_game!(state, state.game(request)?, |game| {
                let reference = &*state.scripts.board_script(game, Side::B, reference)?;
                let play =
                    |number| ModelGame::play(game, reference, &self.seats, &procedure, number);
                (0..BOARD_ANSWERS).map(|number| play(number).written()).collect()
            }),
            GameFamily::Numeron => {
                let reference = &*state.scripts.script_for(self.game, Side::B, reference)?;
                (ModelGuesses::secrets(&procedure).into_iter().take(NUMERON_ANSWERS))
                    .map(|secret| {
                        ModelGuesses::play(reference, secret, Stream::default()).written()
                    })
                    .collect()
            }
        }
    }

    pub fn measure(
        &self,
        player: &PlayerSpec,
        request: &GameRequest,
        procedure: Procedure,
        state: &mut WorkerState,
        progress: Progress,
    ) -> Result<Imitated, Failure> {
        match (self.game, &self.model) {
            (GameFamily::Board, Model::Reference(reference)) => with_game!(
                state,
                state.game(request)?,
                |game| {
                    let script = &*state.scripts.board_script(game, Side::A, player)?;
                    let reference = &*state.scripts.board_script(game, Side::B, reference)?;
                    Ok(BoardImitation { game, script, procedure, progress }
                        .of_reference(reference, &self.seats))
                },
                |game, _why| {
                    let script = &*state.scripts.board_script(game, Side::A, player)?;
                    let reference = &*state.scripts.board_script(game, Side::B, reference)?;
                    Ok(BoardImitation { game, script, procedure, progress }
                        .sample(reference, &self.seats))
                }
            ),
            (GameFamily::Board, Model::Answers(answers)) => {
                with_game!(state, state.game(request)?, |game| {
                    let script = &*state.scripts.board_script(game, Side::A, player)?;
                    Ok(BoardImitation { game, script, procedure, progress }
                        .of_games(&self.games(game, answers)?))
                })
            }
            (GameFamily::Numeron, model) => {
                let script = &*state.scripts.script_for(self.game, Side::A, player)?;
                let imitation = NumeronImitation { script, procedure, progress };
                Ok(match model {
                    Model::Reference(it) => imitation.of_reference(&*state.scripts.script_for(
                        self.game,
                        Side::B,
                        it,
                    )?),
                    Model::Answers(answers) => imitation.of_games(&Vec::from_iter(
                        answers.iter().filter_map(|it| ModelGuesses::parse(it)),
                    )),
                })
            }
        }
    }

    fn games(&self, game: &impl BoardGame, answers: &[String]) -> Result<Vec<ModelGame>, Failure> {
        let read = |answer: &String| {
            ModelGame::parse(answer, self.seats[0]).filter(|it| it.is_legal(game))
        };
        Ok(answers.iter().map(read).collect::<Option<_>>().ok_or(AnswersError::NotOfTheseRules)?)
    }
}
