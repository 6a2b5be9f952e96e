//! An assistant's part of a job.

use serde::de::DeserializeOwned;

use super::board_games::{SharedSetup, with_game};
use super::worker_state::{Job, WorkerState};
use crate::games::board::series::{BoardSeries, BoardTask};
use crate::games::board::subtask::answer_moves;
use crate::games::board::{BoardGame, BoardPlayer, PositionNumber};
use crate::games::numeron::NumeronPlayer;
use crate::games::numeron::subtask::NumeronTask;
use crate::games::rules::expansion::ExpansionTask;
use crate::games::sampling::Scripts;
use crate::games::scheduler::{Json, Subtask};
use crate::games::series::play_as_assistant;
use crate::games::{Failure, Progress};

/// Returns the result of the subtask's task. Returns `None` if it has no task, or if the result
/// could differ from what the main job would get by itself.
impl Job for Subtask {
    type Output = Option<Json>;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Option<Json>, Failure> {
        let task = self.task.as_ref();
        let answer = match read(&self.setup) {
            SharedSetup::Board(request, specs) => with_game!(
                state,
                state.game(&request)?,
                |game| {
                    let players = state.scripts.board_pair(game, &specs)?;
                    Ok(on_a_board(&self, game, &players, |keys| {
                        Some(answer_moves(game, players[0].script()?, keys))
                    }))
                },
                |game, _why| Ok(on_a_board(
                    &self,
                    game,
                    &state.scripts.board_pair(game, &specs)?,
                    |_| None
                ))
            )?,
            SharedSetup::Numeron(specs) => {
                let players = state.scripts.numeron_pair(&specs)?;
                drop_unwanted_text(&self, players.each_ref().map(NumeronPlayer::scripted));
                task.map(|task| read::<NumeronTask>(task).run(&players))
            }
            SharedSetup::Expansion(file) => {
                let rules = state.games.rules(&file, state.scripts.evaluator)?;
                return Ok(task.map(|task| read::<ExpansionTask>(task).run(&*rules)));
            }
        };
        // If a script leaks memory, discard the result so that the main job does this work. The
        // leak must build up in one process, so that the memory limit is always hit in the same
        // game.
        Ok(answer.filter(|_| !state.scripts.has_leaked()))
    }
}

fn on_a_board<G: BoardGame>(
    subtask: &Subtask,
    game: &G,
    players: &[BoardPlayer<G>; 2],
    answer_moves: impl FnOnce(Vec<PositionNumber>) -> Option<Json>,
) -> Option<Json> {
    drop_unwanted_text(subtask, players.each_ref().map(BoardPlayer::scripted));
    match read(subtask.task.as_ref()?) {
        BoardTask::Games(setup, numbers) => {
            Some(play_as_assistant(&BoardSeries::new(game, players, setup), numbers))
        }
        BoardTask::Moves(keys) => answer_moves(keys),
    }
}

fn drop_unwanted_text(subtask: &Subtask, scripts: Scripts) {
    for (script, _) in scripts.into_iter().zip(subtask.keeps_printed).filter(|it| !it.1) {
        script.inspect(|script| script.stop_keeping_printed());
    }
}

fn read<T: DeserializeOwned>(json: &Json) -> T {
    serde_json::from_str(json.get()).expect("the same program wrote it")
}
