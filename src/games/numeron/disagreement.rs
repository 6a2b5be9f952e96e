//! The histories after which two players guess differently, the likeliest first.

use serde::{Deserialize, Serialize};

use super::{Answer, Code, NumeronPlayer, Turn, classes};
use crate::games::Player;
use crate::games::chance::Stream;

/// The players are compared on histories of up to this many turns.
const DEPTH: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DifferentGuesses {
    pub history: Vec<Turn>,
    /// The share of all secrets that lead to this history.
    pub share: f64,
    pub candidates: usize,
    /// Each guess, and how many candidates it leaves on average. `None` for a fault.
    pub guesses: [Option<(Code, f64)>; 2],
}

/// Follows both players' decision trees for as long as they make the same guess, always taking next
/// the history that the most secrets lead to.
pub fn differences(players: &[NumeronPlayer; 2], wanted: usize) -> Vec<DifferentGuesses> {
    let mut found = Vec::new();
    let mut todo = vec![(Vec::new(), Code::all().collect::<Vec<_>>())];
    while let Some((history, secrets)) = todo.pop().filter(|_| found.len() < wanted) {
        let guesses = players.each_ref().map(|player| match player {
            Player::Builtin(it) => it.guesser(false, &mut Stream::default()).guess(&history),
            Player::Script(it) => it.guess(&history, &mut Stream::default()).ok()?.code(),
        });
        match guesses {
            [Some(guess), Some(other)] if guess == other && history.len() < DEPTH => {
                let open = classes(guess, &secrets)
                    .filter(|(answer, class)| *answer != Answer::SOLVED && !class.is_empty());
                todo.extend(open.map(|(answer, class)| {
                    ([&history[..], &[Turn { guess, answer }]].concat(), class)
                }));
                todo.sort_by_key(|(_, secrets)| secrets.len());
            }
            [a, b] if a == b => {}
            _ => {
                let count = secrets.len() as f64;
                let left = |guess| {
                    classes(guess, &secrets).map(|(_, class)| class.len().pow(2)).sum::<usize>()
                        as f64
                        / count
                };
                let guesses = guesses.map(|guess| guess.map(|guess| (guess, left(guess))));
                let share = count / Code::COUNT as f64;
                found.push(DifferentGuesses { history, share, candidates: secrets.len(), guesses });
            }
        }
    }
    found
}
