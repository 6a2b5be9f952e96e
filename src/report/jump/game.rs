//! A game of Jump, turn by turn.

use crate::games::jump::{Colour, JumpRecord, Ply};
use crate::language::{Message, messages};
use crate::report::diagram::Route;
use crate::report::narration::ToldTurn;
use crate::report::{Document, player_name};

messages! {
    /// A side, as the reader's `Board::picture` shows it.
    pub(super) enum Stone in "stone-" { Black, White }

    enum JumpAccount in "jump-told-" {
        Players { a: Message, b: Message, width: usize, first: Message },
        Turn { number: usize, stone: Stone, player: Message, route: String },
        PassedTurn { number: usize, stone: Stone, player: Message },
        Move { stone: Stone, route: String },
        Pass { stone: Stone },
        BetweenMoves,
    }
}

impl Stone {
    pub(super) fn of(colour: Colour) -> Stone {
        if colour == Colour::Black { Stone::Black } else { Stone::White }
    }
}

pub fn route((from, to): Route) -> String {
    format!("{from}→{to}")
}

/// `●2→3 ○6→5 ●pass`
pub(super) fn moves(plies: &[Ply]) -> Message {
    let short = |ply: &Ply| {
        let stone = Stone::of(ply.position.to_move());
        match ply.route().map(route) {
            Some(route) => JumpAccount::Move { stone, route },
            None => JumpAccount::Pass { stone },
        }
    };
    Message::joined(plies.iter().map(short), JumpAccount::BetweenMoves)
}

pub(super) fn turn(record: &JumpRecord, number: usize, ply: Ply) -> Message {
    let colour = ply.position.to_move();
    let (stone, player) = (Stone::of(colour), player_name(record.name(colour.side())));
    Message::from(match ply.route().map(route) {
        Some(route) => JumpAccount::Turn { number, stone, player, route },
        None => JumpAccount::PassedTurn { number, stone, player },
    })
}

pub(super) fn players(record: &JumpRecord) -> Message {
    let [a, b, first] = [&record.a, &record.b, record.name(record.first)].map(player_name);
    JumpAccount::Players { a, b, width: record.play.start.width().cells(), first }.into()
}

/// The opening, and each turn.
pub fn told(record: &JumpRecord) -> (Document, Vec<ToldTurn>) {
    let mut opening = Document::default();
    opening.heading(players(record));
    opening.board(record.play.start);
    let tell = |(ply, number): (Ply, usize)| {
        let mut account = Document::default();
        account.text(turn(record, number, ply));
        account.board(ply.after().board());
        ToldTurn { asked: ply.from.map(|_| ply.position.to_move().side()), account }
    };
    (opening, record.line().plies.into_iter().zip(1..).map(tell).collect())
}
