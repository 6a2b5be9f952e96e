//! The positions in which two players move differently, the likeliest first.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::trial::JumpTrial;
use super::{Cell, JumpPlayer, Position, SolvedMove};
use crate::games::chance::Stream;
use crate::games::scheduler::Scheduler;
use crate::games::statistics::by_weight;
use crate::games::{GameFamily, GameMemory, Progress};

/// The second player is asked about this many of the first's likeliest positions, at most.
const ASKED: usize = 3000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DifferentMoves {
    pub position: Position,
    /// Of the first player's games, the share that comes here.
    pub share: f64,
    /// `None` for a fault.
    pub moves: [Option<SolvedMove>; 2],
}

/// How often a player makes each move, where it has a choice.
#[derive(Default)]
pub struct Repertoire(BTreeMap<(Position, Cell), f64>);

impl Repertoire {
    /// Adds side A's moves in one of `trials` trials.
    pub fn add(
        &mut self,
        trial: &JumpTrial,
        players: &[JumpPlayer; 2],
        trials: usize,
        scheduler: &Scheduler,
        progress: Progress,
    ) {
        let (_, decisions) = trial.decisions(players, scheduler, progress);
        for it in decisions.into_iter().filter(|it| it.position.moves().len() > 1) {
            *self.0.entry((it.position, it.cell)).or_insert(0.0) += it.weight / trials as f64;
        }
    }

    /// Up to `wanted` positions in which `rival` would move otherwise.
    pub fn differences(self, rival: &JumpPlayer, wanted: usize) -> Vec<DifferentMoves> {
        let mut found = Vec::new();
        // Such a script may be asked only in the course of a game.
        if rival.script().is_some_and(|script| script.mentions_this(GameFamily::Board)) {
            return found;
        }
        for ((position, cell), share) in by_weight(self.0).into_iter().take(ASKED) {
            let reply = rival.choose(position, &mut Stream::default(), &mut GameMemory::default());
            if reply.as_ref().ok() != Some(&cell) {
                let moves =
                    [Some(cell), reply.clone().ok()].map(|it| it.map(|cell| position.solved(cell)));
                found.push(DifferentMoves { position, share, moves });
            }
            if found.len() == wanted || reply.is_err_and(|fault| fault.was_killed()) {
                break;
            }
        }
        found
    }
}
