//! Where two players differ, in whichever games they were tested.

use serde::{Deserialize, Serialize};

use super::PlayerSpec;
use super::board_games::{GameRequest, SharedSetup, Solver, with_game};
use super::trial::{Task, Trial};
use super::worker_state::{Job, WorkerState};
use crate::games::board::disagreement::{DifferentMoves, MoveShares};
use crate::games::board::{BoardGame, BoardScript, Move, SolvedGame, Value};
use crate::games::numeron::disagreement::{DifferentGuesses, differences};
use crate::games::{Failure, GameFamily, Progress, Side, part};
use crate::script::Script;

/// How many disagreements are reported for each game.
const SHOWN: usize = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Disagreement {
    Board(DifferentMoves),
    Numeron(DifferentGuesses),
}

/// Finds the positions where `rival` would choose differently from the player of these trials,
/// among the positions that occur in the trials' games.
#[derive(Clone, Serialize, Deserialize)]
pub struct FindDisagreements {
    pub trials: Vec<Trial>,
    pub rival: PlayerSpec,
}

impl Job for FindDisagreements {
    type Output = Vec<Disagreement>;

    fn run(
        self,
        state: &mut WorkerState,
        progress: Progress,
    ) -> Result<Vec<Disagreement>, Failure> {
        let is_of_winning = |it: &&Trial| matches!(it.task, Task::Wins { .. });
        let of_boards = Vec::from_iter(self.trials.iter().filter(is_of_winning));
        let mut found = Vec::new();
        for trials in of_boards.chunk_by(|a, b| a.rules == b.rules) {
            let seats = Vec::from_iter(trials.iter().flat_map(|it| it.task.seats()).copied());
            let request = GameRequest::new(&trials[0].rules, &seats, Solver::Preferred)
                .played_by([&self.rival]);
            let loaded = state.game(&request)?;
            let board = BoardComparison { trials, rival: &self.rival, request: &request, progress };
            let differences = with_game!(
                state,
                loaded,
                |game| board.differences(game, state, |position, played| Some(
                    game.value_of_move(position, played)
                )),
                |game, _why| board.differences(game, state, |_, _| None)
            );
            found.extend(differences?.into_iter().map(Disagreement::Board));
        }
        if let Some(trial) = self.trials.iter().find(|it| it.task.game() == GameFamily::Numeron) {
            let players =
                state.scripts.numeron_pair(&[trial.player.clone(), self.rival.clone()])?;
            found.extend(differences(&players, SHOWN).into_iter().map(Disagreement::Numeron));
        }
        Ok(found)
    }
}

struct BoardComparison<'a> {
    trials: &'a [&'a Trial],
    rival: &'a PlayerSpec,
    request: &'a GameRequest,
    progress: Progress<'a>,
}

impl BoardComparison<'_> {
    fn differences<G: BoardGame>(
        &self,
        game: &G,
        state: &mut WorkerState,
        value_of_move: impl Fn(&G::Position, Move) -> Option<Value>,
    ) -> Result<Vec<DifferentMoves>, Failure>
    where
        Script: BoardScript<G>,
    {
        let (mut shares, count, cores) =
            (MoveShares::default(), self.trials.len(), state.spare_cores.clone());
        for (index, trial) in self.trials.iter().enumerate() {
            // If some width is too large to solve, the game is loaded unsolved. Then skip the
            // trials with a built-in player that needs the solver.
            if trial
                .pair()
                .iter()
                .filter_map(PlayerSpec::board_opponent)
                .any(|it| it.needs_the_solver())
                && game.best_result(&trial.task.seats()[0].position(game)).is_none()
            {
                continue;
            }
            let scheduler =
                &SharedSetup::Board(self.request.clone(), trial.pair()).scheduler(&*cores);
            let players = &state.scripts.board_pair(game, &trial.pair())?;
            let trial = trial.on_a_board(game, players, trial.task.seats()[0]);
            shares.add(&trial, count, scheduler, &part(self.progress, index, count));
        }
        let rival = state.scripts.board_player(game, Side::B, self.rival)?;
        Ok(shares.differences(game, &rival, SHOWN, value_of_move))
    }
}
