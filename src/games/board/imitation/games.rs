//! Games that the reference plays against `random`. The student's script is then asked for its move
//! at each of the reference's turns.

use std::fmt;
use std::rc::Rc;

use super::difference::Question;
use crate::games::board::{BoardGame, BoardScript, Cell, Colour, Line, Move, Opponent, Seat};
use crate::games::chance::{Role, Stream};
use crate::games::imitation::{Agreements, ReferenceGame};
use crate::games::trial::Procedure;
use crate::games::{Fault, GameMemory, Order};

/// Both sides' moves in a game in which the reference is black. As text it is the reference's order
/// and then the moves: `first 2 6 11` or `first 6-3 1-4`.
#[derive(Clone)]
pub struct ModelGame {
    seat: Seat,
    moves: Vec<Move>,
}

impl ModelGame {
    /// Reads the text form. The order in the text replaces the order of `seat`. The moves are not
    /// checked for legality.
    pub fn parse(text: &str, seat: Seat) -> Option<ModelGame> {
        let mut words = text.split_whitespace();
        let order = words.next()?;
        let order = Order::ALL.into_iter().find(|it| it.to_string() == order)?;
        let cell = |word: &str| word.parse().ok().filter(|&index| index < u8::MAX).map(Cell);
        let moves = words.map(|word| match word.split_once('-') {
            Some((from, to)) => Some(Move { cell: cell(from)?, to: Some(cell(to)?) }),
            None => cell(word).map(Move::from),
        });
        Some(ModelGame { seat: Seat { order, ..seat }, moves: moves.collect::<Option<_>>()? })
    }

    pub fn is_legal(&self, game: &impl BoardGame) -> bool {
        Line::checked(game, self.seat.position(game), &self.moves).is_ok()
    }

    /// Plays game `number` of the reference against `random`. Games go to the seats in rotation.
    pub fn play<G: BoardGame>(
        game: &G,
        reference: &dyn BoardScript<G>,
        seats: &[Seat],
        procedure: &Procedure,
        number: u64,
    ) -> ReferenceGame<ModelGame> {
        let seat = seats[number as usize % seats.len()];
        let mut chance = procedure.streams(Role::Opponent).game(number);
        let (mut position, mut moves, mut fault) =
            (game.skipping_a_pass(seat.position(game)), Vec::new(), None);
        let (mut stream, mut memory) = (Stream::default(), GameMemory::default());
        while game.result(&position).is_none() && fault.is_none() {
            let reply = match game.to_move(&position) {
                Colour::Black => reference.choose_move(game, &position, &mut stream, &mut memory),
                Colour::White => Ok(Opponent::Random.choose(game, &position, &mut chance)),
            };
            match reply {
                Ok(played) => {
                    position = game.skipping_a_pass(game.after(&position, Some(played)));
                    moves.push(played);
                }
                Err(it) => fault = Some(it),
            }
        }
        let used_chance = stream != Stream::default();
        ReferenceGame { game: ModelGame { seat, moves }, fault, used_chance }
    }

    /// Asks the script for its move at each of black's turns, and counts whether it agrees. A turn
    /// with only one legal move counts only if the script has a fault there. After a fault, every
    /// later turn with a choice counts as a fault too.
    pub(super) fn follow<G: BoardGame>(
        &self,
        game: &G,
        script: &dyn BoardScript<G>,
        mut stream: Stream,
        agreements: &mut Agreements,
    ) -> Option<Rc<Fault>> {
        let (mut position, mut memory, mut fault) =
            (self.seat.position(game), GameMemory::default(), None);
        let (mut asked, first) = (Vec::new(), stream);
        for &expected in &self.moves {
            position = game.skipping_a_pass(position);
            if game.to_move(&position) == Colour::Black {
                let ask = || script.choose_move(game, &position, &mut stream, &mut memory);
                let (had_fault, reply) = (fault.is_some(), fault.take().map_or_else(ask, Err));
                fault = reply.clone().err();
                let question =
                    Question { game, position: &position, expected, earlier: (&asked, first) };
                if question.has_choice() || fault.is_some() && !had_fault {
                    question.count(reply, 1.0, agreements);
                }
                asked.push(position.clone());
            }
            position = game.after(&position, Some(expected));
        }
        fault
    }
}

impl fmt::Display for ModelGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.seat.order.fmt(f)?;
        self.moves.iter().try_for_each(|Move { cell, to }| match to {
            Some(to) => write!(f, " {cell}-{to}"),
            None => write!(f, " {cell}"),
        })
    }
}
