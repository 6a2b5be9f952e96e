//! A test of playing as a reference does, in either game.

use serde::{Deserialize, Serialize};

use super::{PlayerSpec, ScriptCache};
use crate::games::chance::Stream;
use crate::games::imitation::Imitated;
use crate::games::jump::Seat;
use crate::games::jump::imitation::{JumpImitation, ModelGame};
use crate::games::numeron::imitation::{ModelGuesses, NumeronImitation};
use crate::games::trial::Procedure;
use crate::games::{Failure, GameFamily, Progress, Side};

/// How many of the reference's games a students' copy holds.
const JUMP_ANSWERS: u64 = 60;
const NUMERON_ANSWERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Model {
    Reference(PlayerSpec),
    /// Some of a reference's games, written down.
    Answers(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imitation {
    pub game: GameFamily,
    /// Of Jump, all on one width.
    pub seats: Vec<Seat>,
    pub model: Model,
}

impl Imitation {
    /// Whether this can be one of its answers.
    pub fn can_read(&self, answer: &str) -> bool {
        match self.game {
            GameFamily::Board => ModelGame::parse(answer, self.seats[0].width).is_some(),
            GameFamily::Numeron => ModelGuesses::parse(answer).is_some(),
        }
    }

    /// Games to rehearse on. It fails if the reference has a fault in one, or uses chance.
    pub fn answers(
        &self,
        procedure: Procedure,
        scripts: &mut ScriptCache,
    ) -> Result<Vec<String>, Failure> {
        let reference = match &self.model {
            Model::Answers(answers) => return Ok(answers.clone()),
            Model::Reference(it) => scripts.script_for(self.game, Side::B, it)?,
        };
        match self.game {
            GameFamily::Board => (0..JUMP_ANSWERS)
                .map(|number| {
                    ModelGame::play(&*reference, &self.seats, &procedure, number).written()
                })
                .collect(),
            GameFamily::Numeron => (ModelGuesses::secrets(&procedure)
                .into_iter()
                .take(NUMERON_ANSWERS))
            .map(|secret| ModelGuesses::play(&*reference, secret, Stream::default()).written())
            .collect(),
        }
    }

    pub fn measure(
        &self,
        player: &PlayerSpec,
        procedure: Procedure,
        scripts: &mut ScriptCache,
        progress: Progress,
    ) -> Result<Imitated, Failure> {
        let script = &*scripts.script_for(self.game, Side::A, player)?;
        let jump = JumpImitation { script, procedure, progress };
        let numeron = NumeronImitation { script, procedure, progress };
        Ok(match (&self.model, self.game) {
            (Model::Reference(reference), game) => {
                let reference = &*scripts.script_for(game, Side::B, reference)?;
                match game {
                    GameFamily::Board => jump.of_reference(reference, &self.seats),
                    GameFamily::Numeron => numeron.of_reference(reference),
                }
            }
            (Model::Answers(answers), GameFamily::Board) => {
                let games =
                    answers.iter().filter_map(|it| ModelGame::parse(it, self.seats[0].width));
                jump.of_games(&games.collect::<Vec<_>>())
            }
            (Model::Answers(answers), GameFamily::Numeron) => numeron
                .of_games(&Vec::from_iter(answers.iter().filter_map(|it| ModelGuesses::parse(it)))),
        })
    }
}
