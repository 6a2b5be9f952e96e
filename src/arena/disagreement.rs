//! Where two players differ, most likely first.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::jump_bout::JumpBout;
use super::review::by_weight;
use super::trial::{JumpTrial, Task, Trial, jump_trials};
use super::{Entrant, NumeronPlayer, Player, Progress, Refusal, Roster, Side, part};
use crate::chance::Stream;
use crate::jump::{Position, SolvedMove};
use crate::numeron::{Answer, Code, Turn, classes};

const SHOWN: usize = 5;
/// The second player is asked about this many of the first's likeliest positions, at most.
const ASKED: usize = 3000;
/// Histories are compared to this length.
const DEPTH: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Disagreement {
    Jump {
        position: Position,
        /// Of the first player's games, the share that comes here.
        share: f64,
        /// `None` for a fault.
        moves: [Option<SolvedMove>; 2],
    },
    Numeron {
        history: Vec<Turn>,
        share: f64,
        candidates: usize,
        /// Each guess, and how many candidates it leaves on average. `None` for a fault.
        guesses: [Option<(Code, f64)>; 2],
    },
}

/// Where `rival` would play otherwise in the games of these trials of one player.
pub fn find(
    trials: &[Trial],
    rival: &Entrant,
    roster: &mut Roster,
    progress: Progress,
) -> Result<Vec<Disagreement>, Refusal> {
    let bouts = jump_trials(trials);
    let mut weights = BTreeMap::new();
    for (index, &JumpTrial { trial, opponent, seat }) in bouts.iter().enumerate() {
        let players = [roster.jump(Side::A, &trial.player)?, roster.jump(Side::B, opponent)?];
        let (bout, mut decisions) =
            (JumpBout::new(&players, seat, trial.seed, &trial.name), Vec::new());
        trial.measure_jump(&bout, &part(progress, index, bouts.len()), Some(&mut decisions));
        for it in decisions.into_iter().filter(|it| it.position.moves().len() > 1) {
            *weights.entry((it.position, it.cell)).or_insert(0.0) += it.weight / bouts.len() as f64;
        }
    }
    let mut found = Vec::new();
    if !bouts.is_empty() {
        let rival = roster.jump(Side::B, rival)?;
        for ((position, cell), share) in by_weight(weights).into_iter().take(ASKED) {
            let reply = rival.choose(position, &mut Stream::default());
            if reply.as_ref().ok() != Some(&cell) {
                let moves =
                    [Some(cell), reply.clone().ok()].map(|it| it.map(|cell| position.solved(cell)));
                found.push(Disagreement::Jump { position, share, moves });
            }
            if found.len() == SHOWN || reply.is_err_and(|fault| fault.was_killed()) {
                break;
            }
        }
    }
    if let Some(trial) = trials.iter().find(|trial| !matches!(trial.task, Task::Jump { .. })) {
        found.extend(in_numeron(&roster.numeron_pair(&[trial.player.clone(), rival.clone()])?));
    }
    Ok(found)
}

/// Follows the two trees for as long as they agree, always the largest class first.
fn in_numeron(players: &[NumeronPlayer; 2]) -> Vec<Disagreement> {
    let mut found = Vec::new();
    let mut todo = vec![(Vec::new(), Code::all().collect::<Vec<_>>())];
    while let Some((history, secrets)) = todo.pop().filter(|_| found.len() < SHOWN) {
        let guesses = players.each_ref().map(|player| match player {
            Player::Builtin(it) => it.guesser(false, &mut Stream::default()).guess(&history),
            Player::Script(it) => {
                super::hunt::truthful_guess(it, &history, &mut Stream::default()).ok()
            }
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
                found.push(Disagreement::Numeron {
                    history,
                    share,
                    candidates: secrets.len(),
                    guesses,
                });
            }
        }
    }
    found
}
