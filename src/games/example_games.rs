//! The games of a match that are worth watching: a win for each side, or else a draw.

use super::record::GameRecord;
use super::{Ending, Outcome};

/// `Id` tells games apart, and the least of each outcome is kept.
pub struct ExampleGames<Id> {
    /// By [`Outcome`], each with whether it was forfeited: a game that was played out comes first.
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

    /// Has the chosen games played again and written down.
    pub fn records<Play>(self, record: impl Fn(Id) -> GameRecord<Play>) -> Vec<GameRecord<Play>> {
        let [win, draw, loss] = self.best;
        let draw = draw.filter(|_| win.is_none() || loss.is_none());
        let chosen = [(win, Outcome::Win), (draw, Outcome::Draw), (loss, Outcome::Loss)];
        // A time limit can make a game end otherwise the second time.
        let again = |(best, outcome): (Option<(bool, Id)>, _)| {
            Some(record(best?.1)).filter(|it| it.result == outcome)
        };
        chosen.into_iter().filter_map(again).collect()
    }
}
