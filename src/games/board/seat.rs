//! Where a player sits: the board, and whether it moves first.

use serde::{Deserialize, Serialize};

use super::{Board, BoardGame, Colour, Diagram, Width};
use crate::games::Order;
use crate::language::{Message, messages};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seat {
    pub width: Width,
    #[serde(rename = "seat")]
    pub order: Order,
    /// The board on which games begin. `None` means the game's usual starting board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Board>,
}

impl Seat {
    /// The seats on this width: one for `order`, or one for each order if it is `None`.
    pub fn on(width: Width, order: Option<Order>, start: Option<Board>) -> Vec<Seat> {
        let orders = Order::ALL.into_iter().filter(|&it| order.is_none_or(|order| order == it));
        orders.map(|order| Seat { width, order, start }).collect()
    }

    /// The seat in which games begin at this position.
    pub fn at(Diagram { board, to_move }: Diagram) -> Seat {
        let order = if to_move == Colour::Black { Order::First } else { Order::Second };
        Seat { width: board.width(), order, start: Some(board) }
    }

    /// The position in which this seat's games begin. The player in the seat is black.
    pub fn diagram(&self, game: &impl BoardGame) -> Diagram {
        let board = self.start.unwrap_or_else(|| game.start(self.width));
        Diagram { board, to_move: Colour::of(self.order.starter()) }
    }

    pub fn position<G: BoardGame>(&self, game: &G) -> G::Position {
        game.position(self.diagram(game))
    }

    /// The name from which a match's random streams are derived. Changing it would change the games
    /// of every seed.
    pub fn stream_name(&self) -> String {
        format!("width {}, {}", self.width, self.order)
    }
}

messages! {
    enum SeatName in "seat-" { Name { width: usize, order: Order } }
}

impl From<Seat> for Message {
    fn from(Seat { width, order, .. }: Seat) -> Message {
        SeatName::Name { width: width.cells(), order }.into()
    }
}
