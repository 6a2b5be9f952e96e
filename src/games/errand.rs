//! An assistant's part of a job, in either game.

use serde::de::DeserializeOwned;

use super::{Entrant, Lineup};
use crate::contest::crew::{Errand, Json};
use crate::contest::sampling::Scripts;
use crate::contest::{Failure, Game};
use crate::jump::JumpPlayer;
use crate::jump::sharing::JumpTask;
use crate::numeron::NumeronPlayer;
use crate::numeron::sharing::NumeronTask;

/// The answer to the errand's task, if it has one that was done as the job itself would do it.
pub fn run(errand: &Errand, lineup: &mut Lineup) -> Result<Option<Json>, Failure> {
    let (entrants, task): ([Entrant; 2], _) = (read(&errand.players), errand.task.as_ref());
    let answer = match errand.game {
        Game::Jump => {
            let players = lineup.jump_pair(&entrants)?;
            drop_unwanted_text(errand, players.each_ref().map(JumpPlayer::scripted));
            task.map(|task| read::<JumpTask>(task).run(&players))
        }
        Game::Numeron => {
            let players = lineup.numeron_pair(&entrants)?;
            drop_unwanted_text(errand, players.each_ref().map(NumeronPlayer::scripted));
            task.map(|task| read::<NumeronTask>(task).run(&players))
        }
    };
    // Memory that calls leave behind must add up in one process, to meet the limit at one game.
    Ok(answer.filter(|_| !lineup.has_leaked()))
}

fn drop_unwanted_text(errand: &Errand, scripts: Scripts) {
    for (script, _) in scripts.into_iter().zip(errand.keeps_printed).filter(|it| !it.1) {
        script.inspect(|script| script.stop_keeping_printed());
    }
}

fn read<T: DeserializeOwned>(json: &Json) -> T {
    serde_json::from_str(json.get()).expect("the same program wrote it")
}
