//! Seeded games of Jump from one seat.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::record::{Play, Record};
use super::results::Ending;
use super::{JumpPlayer, Outcome, Player, Side};
use crate::chance::{Role, Stream, Streams};
use crate::jump::{Cell, Colour, Opponent, Position, Width};
use crate::script::Fault;

/// An opening is this many random turns: several thousand lines, with the game still wide open.
const OPENING_TURNS: usize = 8;

/// Whether side A moves first or second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    First,
    Second,
}

impl Order {
    pub const ALL: [Order; 2] = [Order::First, Order::Second];

    pub fn starter(self) -> Side {
        if self == Order::First { Side::A } else { Side::B }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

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
        Position::start(self.width, self.order.starter().colour())
    }

    /// Whether best play wins from here. A test holds this against the solver, which is slower.
    pub fn is_won(self) -> bool {
        (self.width == Width::Ten) == (self.order == Order::First)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "width {}, {}", self.width, self.order)
    }
}

impl JumpPlayer {
    /// The move of the side to move, which has one. A script sees itself as black.
    #[inline]
    pub fn choose(&self, position: Position, stream: &mut Stream) -> Result<Cell, Rc<Fault>> {
        match (self, position.to_move()) {
            (Player::Builtin(opponent), _) => Ok(opponent.choose(position, stream)),
            (Player::Script(script), Colour::Black) => script.choose_move(position.board(), stream),
            (Player::Script(script), Colour::White) => {
                let cell = script.choose_move(position.board().mirrored(), stream)?;
                Ok(cell.mirrored(position.width()))
            }
        }
    }
}

pub struct JumpBout<'a> {
    pub players: &'a [JumpPlayer; 2],
    pub seat: Seat,
    streams: [Streams; 2],
    openings: Option<Streams>,
}

impl<'a> JumpBout<'a> {
    pub fn new(players: &'a [JumpPlayer; 2], seat: Seat, seed: u64, test: &str) -> JumpBout<'a> {
        let streams = [Role::Player, Role::Opponent].map(|role| Streams::new(seed, test, role));
        JumpBout { players, seat, streams, openings: None }
    }

    /// Games of the same number on the same width then share an opening, whichever side starts.
    pub fn with_openings(self, seed: u64) -> JumpBout<'a> {
        let openings = Streams::new(seed, &self.seat.width.to_string(), Role::Openings);
        JumpBout { openings: Some(openings), ..self }
    }

    fn start(&self, number: u64) -> Position {
        let Some(openings) = self.openings else { return self.seat.start() };
        let mut stream = openings.game(number);
        let mut position = Position::start(self.seat.width, Colour::Black);
        for _ in 0..OPENING_TURNS {
            position = position.after(Opponent::Random.choose(position, &mut stream));
        }
        if self.seat.order == Order::First { position } else { position.mirrored() }
    }

    /// Plays one game, telling `observe` of each move before it is made.
    #[inline]
    pub fn play(&self, number: u64, mut observe: impl FnMut(Position, Cell)) -> Ending {
        let mut streams = self.streams.map(|streams| streams.game(number));
        let mut position = self.start(number);
        loop {
            if let Some(winner) = position.winner() {
                return Ending::played(Outcome::won_by(Side::of(winner)));
            }
            position = position.settled();
            let side = Side::of(position.to_move());
            match self.players[side as usize].choose(position, &mut streams[side as usize]) {
                Err(fault) => return Ending::forfeit(side, fault),
                Ok(cell) => {
                    observe(position, cell);
                    position = position.after(cell);
                }
            }
        }
    }

    /// Plays one game and writes it down, calling `after_each` for every move.
    pub fn record(&self, number: u64, mut after_each: impl FnMut(Side)) -> (Record, Ending) {
        let mut moves = Vec::new();
        let ending = self.play(number, |position, cell| {
            moves.push(cell);
            after_each(Side::of(position.to_move()));
        });
        let start = self.start(number);
        let names = self.players.each_ref().map(JumpPlayer::name);
        let play = Play::Jump { start: start.board(), moves };
        (Record::ended(names, Side::of(start.to_move()), play, &ending), ending)
    }

    /// The first game that A loses among the first `games`.
    pub fn first_loss(&self, games: u64) -> Option<Record> {
        (0..games).map(|number| self.record(number, |_| ()).0).find(Record::is_loss)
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
