//! An assistant's part of a job, in either game.

use serde::de::DeserializeOwned;

use super::{PlayerSpec, ScriptCache};
use crate::games::jump::JumpPlayer;
use crate::games::jump::subtask::JumpTask;
use crate::games::numeron::NumeronPlayer;
use crate::games::numeron::subtask::NumeronTask;
use crate::games::sampling::Scripts;
use crate::games::scheduler::{Json, Subtask};
use crate::games::{Failure, GameFamily};

/// The answer to the subtask's task, if it has one that was done as the job itself would do it.
pub fn run(subtask: &Subtask, scripts: &mut ScriptCache) -> Result<Option<Json>, Failure> {
    let (specs, task): ([PlayerSpec; 2], _) = (read(&subtask.players), subtask.task.as_ref());
    let answer = match subtask.game {
        GameFamily::Board => {
            let players = scripts.jump_pair(&specs)?;
            drop_unwanted_text(subtask, players.each_ref().map(JumpPlayer::scripted));
            task.map(|task| read::<JumpTask>(task).run(&players))
        }
        GameFamily::Numeron => {
            let players = scripts.numeron_pair(&specs)?;
            drop_unwanted_text(subtask, players.each_ref().map(NumeronPlayer::scripted));
            task.map(|task| read::<NumeronTask>(task).run(&players))
        }
    };
    // Memory that calls leave behind must add up in one process, to meet the limit at one game.
    Ok(answer.filter(|_| !scripts.has_leaked()))
}

fn drop_unwanted_text(subtask: &Subtask, scripts: Scripts) {
    for (script, _) in scripts.into_iter().zip(subtask.keeps_printed).filter(|it| !it.1) {
        script.inspect(|script| script.stop_keeping_printed());
    }
}

fn read<T: DeserializeOwned>(json: &Json) -> T {
    serde_json::from_str(json.get()).expect("the same program wrote it")
}
