//! One branch of a player's decision tree: what it guesses after some answers.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Answer, Code, Guess, MAX_GUESSES, NumeronPlayer, Turn, candidates, classes};
use crate::games::chance::Stream;
use crate::games::{Fault, GameMemory, Player};

#[derive(Serialize, Deserialize)]
pub struct Branch {
    /// The player's earlier guesses, with the answers that lead here.
    pub history: Vec<Turn>,
    pub guess: Result<Code, Fault>,
    /// Whether chance had a part in this guess or an earlier one.
    pub uses_chance: bool,
    /// What the script printed in the call that made this guess.
    pub printed: String,
}

impl Branch {
    /// Plays one game in which the player's guesses get these answers, and asks for its next guess.
    /// `None` if the answers end the game or fit no secret, or if an earlier guess is a fault.
    pub fn reach(player: &NumeronPlayer, answers: &[Answer], first: Stream) -> Option<Branch> {
        if answers.len() >= MAX_GUESSES || answers.contains(&Answer::SOLVED) {
            return None;
        }
        let (mut stream, mut memory) = (first, GameMemory::default());
        let guesser = match player {
            Player::Builtin(it) => Player::Builtin(it.guesser(false, &mut stream)),
            Player::Script(script) => Player::Script(script.clone()),
        };
        let mut ask = |history: &[Turn]| {
            player.take_printed();
            let guess = match &guesser {
                Player::Builtin(it) => Ok(it.guess(history)),
                Player::Script(it) => {
                    it.guess_with(history, &mut stream, &mut memory).map(Guess::code)
                }
            };
            guess.map(|it| it.expect("some secret fits")).map_err(Rc::unwrap_or_clone)
        };
        let mut history = Vec::new();
        for &answer in answers {
            history.push(Turn { guess: ask(&history).ok()?, answer });
            if candidates(&history).is_empty() {
                return None;
            }
        }
        let guess = ask(&history);
        Some(Branch {
            history,
            guess,
            uses_chance: stream != first,
            printed: player.take_printed().text(),
        })
    }

    /// Each answer that the guess can get, with the secrets that give it.
    pub fn forks(&self) -> Vec<(Answer, Vec<Code>)> {
        let Ok(guess) = self.guess else { return Vec::new() };
        classes(guess, &candidates(&self.history)).filter(|it| !it.1.is_empty()).collect()
    }
}
