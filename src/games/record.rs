//! What the record of any game holds.

use serde::{Deserialize, Serialize};

use super::chance::Stream;
use super::{Ending, Fault, Outcome, Side, Verdict};
use crate::language::Message;

pub const FORMAT: i64 = 1;

/// The record of one game. `Play` holds what depends on the kind of game, such as the moves.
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
    /// Each side's stream as the game began, if it is a script that drew from it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub a_chance: Option<Stream>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub b_chance: Option<Stream>,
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
        let (forfeit, a_chance, b_chance) = (None, None, None);
        GameRecord { format: FORMAT, a, b, first, result, play, forfeit, a_chance, b_chance }
    }

    pub fn ended(names: [&str; 2], first: Side, play: Play, ending: &Ending) -> Self {
        let record = GameRecord::new(names, first, play, ending.outcome);
        GameRecord { forfeit: ending.fault.as_deref().map(Forfeit::by), ..record }
    }

    /// Notes a script's stream before and after the game, so that its calls can be made again.
    pub fn note_chance(&mut self, side: Side, before: Stream, after: Stream) {
        let chance = if side == Side::A { &mut self.a_chance } else { &mut self.b_chance };
        *chance = (before != after).then_some(before);
    }

    /// The random stream with which this side's script repeats the calls that it made in this game.
    pub fn chance(&self, side: Side) -> Stream {
        if side == Side::A { self.a_chance } else { self.b_chance }.unwrap_or_default()
    }

    pub fn is_loss(&self) -> bool {
        self.result == Outcome::Loss
    }

    pub fn name(&self, side: Side) -> &str {
        if side == Side::A { &self.a } else { &self.b }
    }

    pub fn map<Other>(self, change: impl FnOnce(Play) -> Other) -> GameRecord<Other> {
        let GameRecord { format, a, b, first, result, play, forfeit, a_chance, b_chance } = self;
        GameRecord { format, a, b, first, result, play: change(play), forfeit, a_chance, b_chance }
    }

    /// Converts the record to a type that can hold the moves of any kind of game.
    pub fn widened<AnyPlay>(self) -> GameRecord<AnyPlay>
    where
        Play: Into<AnyPlay>,
    {
        self.map(Into::into)
    }

    /// The same game with sides A and B exchanged. `swap` exchanges them in the moves.
    pub fn swapped_by(self, swap: impl FnOnce(Play) -> Play) -> Self {
        let (first, result) = (self.first.other(), self.result.reversed());
        let (a_chance, b_chance) = (self.b_chance, self.a_chance);
        GameRecord {
            a: self.b,
            b: self.a,
            first,
            result,
            play: swap(self.play),
            a_chance,
            b_chance,
            ..self
        }
    }
}
