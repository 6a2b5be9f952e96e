//! What the record of any game holds.

use serde::{Deserialize, Serialize};

use super::{Ending, Fault, Outcome, Side, Verdict};
use crate::language::Message;

pub const FORMAT: i64 = 1;

/// `Play` is the game's own part: its moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord<Play> {
    format: i64,
    /// The players' names.
    pub a: String,
    pub b: String,
    pub first: Side,
    pub result: Outcome,
    #[serde(flatten)]
    pub play: Play,
    /// The loser's fault, if it lost by one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forfeit {
    pub verdict: Verdict,
    pub reason: Message,
}

impl Forfeit {
    pub fn by(fault: &Fault) -> Forfeit {
        Forfeit { verdict: fault.verdict(), reason: fault.summary().clone() }
    }
}

impl<Play> GameRecord<Play> {
    pub fn new([a, b]: [&str; 2], first: Side, play: Play, result: Outcome) -> Self {
        let (a, b) = (a.to_owned(), b.to_owned());
        GameRecord { format: FORMAT, a, b, first, result, play, forfeit: None }
    }

    pub fn ended(names: [&str; 2], first: Side, play: Play, ending: &Ending) -> Self {
        let record = GameRecord::new(names, first, play, ending.outcome);
        GameRecord { forfeit: ending.fault.as_deref().map(Forfeit::by), ..record }
    }

    pub fn is_loss(&self) -> bool {
        self.result == Outcome::Loss
    }

    pub fn name(&self, side: Side) -> &str {
        if side == Side::A { &self.a } else { &self.b }
    }

    pub fn map<Other>(self, change: impl FnOnce(Play) -> Other) -> GameRecord<Other> {
        let GameRecord { format, a, b, first, result, play, forfeit } = self;
        GameRecord { format, a, b, first, result, play: change(play), forfeit }
    }

    /// As the record of whatever game.
    pub fn widened<AnyPlay>(self) -> GameRecord<AnyPlay>
    where
        Play: Into<AnyPlay>,
    {
        self.map(Into::into)
    }

    /// The same game with the sides swapped, which `swap` does for the moves.
    pub fn swapped_by(self, swap: impl FnOnce(Play) -> Play) -> Self {
        let (first, result) = (self.first.other(), self.result.reversed());
        GameRecord { a: self.b, b: self.a, first, result, play: swap(self.play), ..self }
    }
}
