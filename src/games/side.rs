//! The two players of a game, and which of them starts.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use crate::language::messages;

/// One of the two players of a match. Results are always given from A's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    A,
    B,
}

impl Side {
    pub fn other(self) -> Side {
        if self == Side::A { Side::B } else { Side::A }
    }
}

/// Whether side A moves first or second. `Display` gives the keyword.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Order {
    First,
    Second,
}

messages! {
    enum OrderName in "order-" { First, Second }
}

impl Order {
    pub const ALL: [Order; 2] = [Order::First, Order::Second];

    pub fn starter(self) -> Side {
        if self == Order::First { Side::A } else { Side::B }
    }
}

impl From<Order> for crate::language::Message {
    fn from(order: Order) -> Self {
        if order == Order::First { OrderName::First } else { OrderName::Second }.into()
    }
}
