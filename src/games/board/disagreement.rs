//! The positions in which two players move differently, the likeliest first.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::trial::BoardTrial;
use super::{BoardGame, BoardPlayer, Diagram, Move, Route, Situation, Value};
use crate::games::chance::Stream;
use crate::games::scheduler::Scheduler;
use crate::games::statistics::by_weight;
use crate::games::{GameFamily, GameMemory, Progress};

/// The second player is asked about at most this many positions: those that the first player
/// reaches most often.
const ASKED: usize = 3000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DifferentMoves {
    pub position: Diagram,
    /// The share of the first player's games that reach this position.
    pub share: f64,
    /// Each player's move, or `None` if the player had a fault.
    pub moves: [Option<RatedMove>; 2],
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RatedMove {
    #[serde(flatten)]
    pub route: Route,
    /// `None` if the game has not been solved.
    #[serde(flatten)]
    pub value: Option<Value>,
}

/// For each position with more than one legal move, the share of games in which a player makes each
/// move there.
#[derive(Default)]
pub struct MoveShares(BTreeMap<(Diagram, Move), f64>);

impl MoveShares {
    /// Plays the sampled games of `trial` and adds side A's moves. `trials` is the number of trials
    /// that will be added in all, each with equal weight.
    pub fn add<G: BoardGame>(
        &mut self,
        trial: &BoardTrial<G>,
        trials: usize,
        scheduler: &Scheduler,
        progress: Progress,
    ) {
        let (game, (_, decisions)) = (trial.game, trial.sampled_decisions(scheduler, progress));
        for it in decisions.into_iter().filter(|it| game.moves(&it.position).len() > 1) {
            let share = self.0.entry((game.diagram(&it.position), it.played)).or_insert(0.0);
            *share += it.weight / trials as f64;
        }
    }

    /// Up to `wanted` positions in which `rival` would make a different move, the likeliest first.
    pub fn differences<G: BoardGame>(
        self,
        game: &G,
        rival: &BoardPlayer<G>,
        wanted: usize,
        value_of_move: impl Fn(&G::Position, Move) -> Option<Value>,
    ) -> Vec<DifferentMoves> {
        let mut found = Vec::new();
        // A script that uses `this` depends on its earlier calls, so it cannot be asked about a
        // position on its own.
        if rival.script().is_some_and(|script| script.mentions_this(GameFamily::Board)) {
            return found;
        }
        for ((diagram, played), share) in by_weight(self.0).into_iter().take(ASKED) {
            let position = game.position(diagram);
            let reply =
                rival.choose(game, &position, &mut Stream::default(), &mut GameMemory::default());
            if reply.as_ref().ok() != Some(&played) {
                let routes = Situation::of(game, &position).moves;
                let rated = |played: Option<Move>| {
                    let route = *routes.iter().find(|it| Some(it.played) == played)?;
                    Some(RatedMove { route, value: value_of_move(&position, route.played) })
                };
                let moves = [Some(played), reply.clone().ok()].map(rated);
                found.push(DifferentMoves { position: diagram, share, moves });
            }
            if found.len() == wanted || reply.is_err_and(|fault| fault.was_killed()) {
                break;
            }
        }
        found
    }
}
