//! What a position is worth under best play.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::games::Outcome;
use crate::language::{Message, messages};

/// The result for the side to move, when the winner hurries and the loser delays. The numbers are
/// the turns left, passes included. A better value is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenValue", into = "WrittenValue")]
pub enum Value {
    Win(u16),
    Draw,
    Loss(u16),
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Value"))]
struct WrittenValue {
    value: Outcome,
    turns: Option<u16>,
}

crate::text::typescript_as!(Value => WrittenValue);

impl From<WrittenValue> for Value {
    fn from(WrittenValue { value, turns }: WrittenValue) -> Value {
        Value::new(value, turns.unwrap_or(0))
    }
}

impl From<Value> for WrittenValue {
    fn from(value: Value) -> WrittenValue {
        WrittenValue { value: value.outcome(), turns: value.turns() }
    }
}

impl Value {
    pub fn new(outcome: Outcome, turns: u16) -> Value {
        match outcome {
            Outcome::Win => Value::Win(turns),
            Outcome::Draw => Value::Draw,
            Outcome::Loss => Value::Loss(turns),
        }
    }

    #[inline]
    pub fn outcome(self) -> Outcome {
        match self {
            Value::Win(_) => Outcome::Win,
            Value::Draw => Outcome::Draw,
            Value::Loss(_) => Outcome::Loss,
        }
    }

    pub fn turns(self) -> Option<u16> {
        match self {
            Value::Win(turns) | Value::Loss(turns) => Some(turns),
            Value::Draw => None,
        }
    }

    #[inline]
    pub fn is_win(self) -> bool {
        matches!(self, Value::Win(_))
    }

    /// The value of the turn that leads to this position, for the side that takes that turn.
    #[inline]
    pub fn a_turn_earlier(self) -> Value {
        match self {
            Value::Win(turns) => Value::Loss(turns + 1),
            Value::Draw => Value::Draw,
            Value::Loss(turns) => Value::Win(turns + 1),
        }
    }

    /// The value as an integer, for storing in a table. A better value has a greater rank.
    #[inline]
    pub fn rank(self) -> i16 {
        match self {
            Value::Win(turns) => i16::MAX - turns as i16,
            Value::Draw => 0,
            Value::Loss(turns) => turns as i16 - i16::MAX,
        }
    }

    #[inline]
    pub fn from_rank(rank: i16) -> Value {
        match rank {
            1.. => Value::Win((i16::MAX - rank) as u16),
            0 => Value::Draw,
            ..0 => Value::Loss((rank + i16::MAX) as u16),
        }
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Value) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

messages! {
    enum ValueInWords in "value-" { Wins { turns: usize }, Draws, Loses { turns: usize } }
}

impl From<Value> for Message {
    fn from(value: Value) -> Message {
        Message::from(match value {
            Value::Win(turns) => ValueInWords::Wins { turns: turns.into() },
            Value::Draw => ValueInWords::Draws,
            Value::Loss(turns) => ValueInWords::Loses { turns: turns.into() },
        })
    }
}
