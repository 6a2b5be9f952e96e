//! A position and its moves, each with its value.

use serde::{Deserialize, Serialize};

use super::{Diagram, Route, Situation, SolvedGame, Value};
use crate::games::Outcome;

/// A move, and its value for the side that makes it. The value's number of turns includes this
/// move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolvedMove {
    #[serde(flatten)]
    pub route: Route,
    #[serde(flatten)]
    pub value: Value,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SolvedPosition {
    pub diagram: Diagram,
    /// Black's result, if the game is over.
    pub result: Option<Outcome>,
    /// The value under best play, for the side to move.
    pub value: Value,
    /// In ascending order. Empty if the side to move must pass, or if the game is over.
    pub moves: Vec<SolvedMove>,
}

impl SolvedPosition {
    pub fn of<G: SolvedGame>(game: &G, position: &G::Position) -> SolvedPosition {
        let Situation { position: diagram, result, moves } = Situation::of(game, position);
        let solved =
            |route: Route| SolvedMove { route, value: game.value_of_move(position, route.played) };
        let moves = moves.into_iter().map(solved).collect();
        SolvedPosition { diagram, result, value: game.value(position), moves }
    }
}
