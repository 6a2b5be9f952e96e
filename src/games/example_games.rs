//! The games of a match that are worth watching: a win for each side, or else a draw.

use super::record::GameRecord;
use super::{Ending, Outcome};

/// Chooses the example games. `Id` identifies a game, and for each outcome the game with the
/// smallest id is kept.
pub struct ExampleGames<Id> {
    /// The game kept for each [`Outcome`], as (was forfeited, id). A game that was played to its
    /// end is preferred to a forfeited one.
    best: [Option<(bool, Id)>; 3],
}

impl<Id: Copy + Ord> ExampleGames<Id> {
    pub fn empty() -> Self {
        ExampleGames { best: [None; 3] }
    }

    pub fn offer(&mut self, id: Id, ending: &Ending) {
        let (best, offered) =
            (&mut self.best[ending.outcome as usize], (ending.fault.is_some(), id));
        *best = Some(best.map_or(offered, |it| it.min(offered)));
    }

    /// Gives the records of the chosen games. `record` plays the game with that id again.
    pub fn records<Play>(self, record: impl Fn(Id) -> GameRecord<Play>) -> Vec<GameRecord<Play>> {
        let [win, draw, loss] = self.best;
        let draw = draw.filter(|_| win.is_none() || loss.is_none());
        let chosen = [(win, Outcome::Win), (draw, Outcome::Draw), (loss, Outcome::Loss)];
        // A time limit can give the replayed game a different result. Such a game is left out.
        let again = |(best, outcome): (Option<(bool, Id)>, _)| {
            Some(record(best?.1)).filter(|it| it.result == outcome)
        };
        chosen.into_iter().filter_map(again).collect()
    }
}
