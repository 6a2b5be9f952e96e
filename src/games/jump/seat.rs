//! Where a player sits: the board's width, and whether it moves first.

use serde::{Deserialize, Serialize};

use super::{Board, Colour, Position, Width};
use crate::games::Order;
use crate::language::{Message, messages};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub width: Width,
    #[serde(rename = "seat")]
    pub order: Order,
}

impl Seat {
    /// The seats that have this width and order, where those are given.
    pub fn matching(width: Option<Width>, order: Option<Order>) -> Vec<Seat> {
        let all =
            Width::ALL.into_iter().flat_map(|width| Order::ALL.map(|order| Seat { width, order }));
        all.filter(|seat| width.is_none_or(|it| it == seat.width))
            .filter(|seat| order.is_none_or(|it| it == seat.order))
            .collect()
    }

    pub fn start(self) -> Position {
        Position::start(self.width, Colour::of(self.order.starter()))
    }

    /// As [`start`](Self::start), on the board of a valid position.
    pub fn start_on(self, board: Board) -> Position {
        Position::of(board, Colour::of(self.order.starter())).expect("the board was checked")
    }

    /// What a match's streams derive from. Changing it would change the games of every seed.
    pub fn stream_name(self) -> String {
        format!("width {}, {}", self.width, self.order)
    }

    /// Whether best play wins from here. Asking the solver would be slower; a test compares them.
    pub fn is_won(self) -> bool {
        (self.width == Width::Ten) == (self.order == Order::First)
    }
}

messages! {
    enum SeatName in "seat-" {
        Name { width: usize, order: Order },
    }
}

impl From<Seat> for Message {
    fn from(Seat { width, order }: Seat) -> Message {
        SeatName::Name { width: width.cells(), order }.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_won_seats_are_the_solvers() {
        for seat in Seat::matching(None, None) {
            let starter_wins = seat.start().value().is_win();
            assert_eq!(seat.is_won(), starter_wins == (seat.order == Order::First));
        }
    }
}
