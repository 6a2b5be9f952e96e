//! Runs a subtask for another worker.

use super::duel::Duels;
use super::subtask::{NumeronTask, repeatable_guess};
use super::sweep::Sweeper;
use super::{NumeronPlayer, Turn};
use crate::games::scheduler::{Json, json};
use crate::games::series::play_as_assistant;

impl NumeronTask {
    pub fn run(self, players: &[NumeronPlayer; 2]) -> Json {
        match self {
            NumeronTask::Duels(setup, numbers) => {
                play_as_assistant(&Duels { players, setup }, numbers)
            }
            NumeronTask::Secrets { seed, numbers } => {
                play_as_assistant(&Sweeper::new(&players[0], seed), numbers)
            }
            NumeronTask::Guesses(histories) => {
                let answer = |history: &Vec<Turn>| repeatable_guess(players[0].script()?, history);
                json(&histories.iter().map_while(answer).collect::<Vec<_>>())
            }
        }
    }
}
