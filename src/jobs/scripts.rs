//! The jobs that run a script outside any game.

use serde::{Deserialize, Serialize};

use super::trial::Task;
use super::worker_state::{Job, WorkerState};
use crate::games::{Conditions, Failure, Fault, GameFamily, Progress, Scripted, Side, Warning};
use crate::language::Message;
use crate::script::{Evaluation, Session, Source};

/// Loads a script, and reports which games it plays, what it defines and its warnings.
#[derive(Clone, Serialize, Deserialize)]
pub struct Inspect(pub Source, pub Conditions);

#[derive(Clone, Serialize, Deserialize)]
pub struct Inspection {
    pub games: Vec<GameFamily>,
    /// The titles of the games in `games`, joined into one phrase.
    pub titles: Message,
    /// For each of [`GameFamily::ALL`], the fault to report if the script must play it but cannot.
    missing: [Fault; 2],
    /// The fault to report if the script plays neither family.
    pub missing_both: Fault,
    /// The names of the script's functions and constants.
    pub names: Vec<String>,
    pub warnings: Vec<Warning>,
    pub printed: String,
}

impl Inspection {
    /// Fails if the task needs a function that the script lacks.
    pub fn admit(&self, task: &Task) -> Result<(), Fault> {
        if task.is_played() { self.require(task.game()) } else { Ok(()) }
    }

    pub fn require(&self, game: GameFamily) -> Result<(), Fault> {
        if self.games.contains(&game) { Ok(()) } else { Err(self.missing[game as usize].clone()) }
    }
}

impl Job for Inspect {
    type Output = Inspection;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Inspection, Failure> {
        // Load the rules before the script, so that an error in the rules file is not blamed on the
        // script.
        let board_game = state.games.info(&self.1.rules, state.scripts.evaluator)?;
        let script = state.scripts.script(Side::A, &self.0, &self.1)?;
        let games = Vec::from_iter(GameFamily::ALL.into_iter().filter(|&game| script.plays(game)));
        let title = |&game: &GameFamily| match game {
            GameFamily::Board => board_game.title.clone(),
            GameFamily::Numeron => game.into(),
        };
        Ok(Inspection {
            titles: Message::and(games.iter().map(title)),
            games,
            missing: GameFamily::ALL.map(|game| script.missing(&[game])),
            missing_both: script.missing(&GameFamily::ALL),
            names: script.names(),
            warnings: script.warnings(),
            printed: script.take_printed().text(),
        })
    }
}

/// Rhai typed at the prompt.
#[derive(Clone, Serialize, Deserialize)]
pub struct Evaluate {
    pub scripts: Vec<Source>,
    pub conditions: Conditions,
    pub code: String,
    /// The seed for random numbers. It is used only for the first line that the worker evaluates.
    pub seed: u64,
}

impl Job for Evaluate {
    type Output = Evaluation;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Evaluation, Failure> {
        let session =
            state.session.get_or_insert_with(|| Session::new(state.scripts.evaluator, self.seed));
        Ok(session.evaluate(&self.conditions, &self.scripts, &self.code))
    }
}
