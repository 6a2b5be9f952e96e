//! A reference's games against `random`, through which a script is taken move by move.

use std::fmt;
use std::rc::Rc;

use super::judge;
use crate::games::chance::{Role, Stream};
use crate::games::imitation::{Agreements, ReferenceGame};
use crate::games::jump::{Cell, Colour, JumpOpponent, JumpScript, Seat, Width};
use crate::games::trial::Procedure;
use crate::games::{Fault, GameMemory, Order};
use crate::text::joined;

/// Both sides' moves, the reference being black. It is written `first 2 6 11 ...`.
#[derive(Clone)]
pub struct ModelGame {
    seat: Seat,
    moves: Vec<Cell>,
}

impl ModelGame {
    pub fn parse(text: &str, width: Width) -> Option<ModelGame> {
        let mut words = text.split_whitespace();
        let order = words.next()?;
        let order = Order::ALL.into_iter().find(|it| it.to_string() == order)?;
        let (seat, mut moves) = (Seat { width, order }, Vec::new());
        let mut position = seat.start();
        for word in words {
            let cell = position.board().cell(word.parse().ok()?)?;
            (position.winner().is_none() && position.moves().contains(cell)).then_some(())?;
            position = position.after(cell).settled();
            moves.push(cell);
        }
        Some(ModelGame { seat, moves })
    }

    /// Game `number` of the reference against `random`. The seats take turns.
    pub fn play(
        reference: &dyn JumpScript,
        seats: &[Seat],
        procedure: &Procedure,
        number: u64,
    ) -> ReferenceGame<ModelGame> {
        let seat = seats[number as usize % seats.len()];
        let mut chance = procedure.streams(Role::Opponent).game(number);
        let (mut position, mut moves, mut fault) = (seat.start(), Vec::new(), None);
        let (mut stream, mut memory) = (Stream::default(), GameMemory::default());
        while position.winner().is_none() && fault.is_none() {
            let reply = match position.to_move() {
                Colour::Black => {
                    reference.choose_move_with(position.board(), &mut stream, &mut memory)
                }
                Colour::White => Ok(JumpOpponent::Random.choose(position, &mut chance)),
            };
            match reply {
                Ok(cell) => {
                    position = position.after(cell).settled();
                    moves.push(cell);
                }
                Err(it) => fault = Some(it),
            }
        }
        let used_chance = stream != Stream::default();
        ReferenceGame { game: ModelGame { seat, moves }, fault, used_chance }
    }

    /// Asks the script at each of black's turns. A forced move counts only if the script faults
    /// there. After a fault, its later choices count as faults.
    pub(super) fn follow(
        &self,
        script: &dyn JumpScript,
        mut stream: Stream,
        agreements: &mut Agreements,
    ) -> Option<Rc<Fault>> {
        let (mut position, mut memory, mut fault) =
            (self.seat.start(), GameMemory::default(), None);
        for &expected in &self.moves {
            if position.to_move() == Colour::Black {
                let ask = || script.choose_move_with(position.board(), &mut stream, &mut memory);
                let (had_fault, reply) = (fault.is_some(), fault.take().map_or_else(ask, Err));
                fault = reply.clone().err();
                if position.moves().len() > 1 || fault.is_some() && !had_fault {
                    judge(position, expected, reply, 1.0, agreements);
                }
            }
            position = position.after(expected).settled();
        }
        fault
    }
}

impl fmt::Display for ModelGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.seat.order, joined(&self.moves, " "))
    }
}
