//! A game on a board, turn by turn.

use crate::games::board::{BoardRecord, Colour, Diagram, Ply};
use crate::language::{Message, messages};
use crate::report::narration::ToldTurn;
use crate::report::{Document, player_name};

messages! {
    /// A side's stone, drawn with the same sign as `Board::picture` uses in the reader's language.
    pub(super) enum Stone in "stone-" { Black, White }

    enum GameText in "jump-told-" {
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

/// The moves in short form, such as `●2→3 ○6→5 ●pass`.
pub(super) fn moves(plies: &[Ply]) -> Message {
    let short = |ply: &Ply| {
        let stone = Stone::of(ply.position.to_move);
        match ply.route.map(|it| it.to_string()) {
            Some(route) => GameText::Move { stone, route },
            None => GameText::Pass { stone },
        }
    };
    Message::joined(plies.iter().map(short), GameText::BetweenMoves)
}

pub(super) fn turn(record: &BoardRecord, number: usize, ply: &Ply) -> Message {
    let colour = ply.position.to_move;
    let (stone, player) = (Stone::of(colour), player_name(record.name(colour.side())));
    Message::from(match ply.route.map(|it| it.to_string()) {
        Some(route) => GameText::Turn { number, stone, player, route },
        None => GameText::PassedTurn { number, stone, player },
    })
}

pub(super) fn players(record: &BoardRecord) -> Message {
    let [a, b, first] = [&record.a, &record.b, record.name(record.first)].map(player_name);
    GameText::Players { a, b, width: record.play.line.start().board.width().cells(), first }.into()
}

/// The parts of a replay: an introduction with the starting board, and then each turn.
pub fn told(record: &BoardRecord) -> (Document, Vec<ToldTurn>) {
    let mut opening = Document::default();
    opening.heading(players(record));
    opening.board(record.play.line.start().board);
    let tell = |((ply, after), number): ((&Ply, Diagram), usize)| {
        let mut account = Document::default();
        account.text(turn(record, number, ply));
        account.board(after.board);
        ToldTurn { asked: ply.route.map(|_| ply.position.to_move.side()), account }
    };
    (opening, record.play.line.turns().zip(1..).map(tell).collect())
}
