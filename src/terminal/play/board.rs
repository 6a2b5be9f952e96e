//! The terminal dialogue of a board game, in which the person plays black.

use super::{ask, asks_for_a_hint, show_reply};
use crate::app::play::{BoardTurn, LiveBoardGame};
use crate::games::Failure;
use crate::games::board::{Board, BoardRules, Colour, GameInfo, Move, Route};
use crate::jobs::record::Record;
use crate::language::{Message, messages};
use crate::report::Document;
use crate::report::board::move_values;
use crate::terminal::conversation::Conversation;
use crate::text::joined;

messages! {
    enum BoardDialogue in "play-jump-" {
        Introduction { opponent: String },
        RulesIntroduction { game: Message, opponent: String },
        YouPass,
        OpponentPasses { opponent: String },
        OpponentMoves { opponent: String, route: String },
        Prompt { cells: String },
        NothingToUndo,
        Unreadable { cells: String },
    }
}

/// The finished game, or `None` if the person quits.
pub fn play(mut game: LiveBoardGame, talk: &mut Conversation) -> Result<Option<Record>, Failure> {
    let name = game.opponent().to_owned();
    let GameInfo { rules, title, about, .. } = game.info().clone();
    talk.say(match rules {
        BoardRules::Jump => Message::from(BoardDialogue::Introduction { opponent: name.clone() }),
        BoardRules::File(_) => {
            let sides = BoardDialogue::RulesIntroduction { game: title, opponent: name.clone() };
            Message::lines([Some(sides.into()), about])
        }
    });
    loop {
        match game.turn() {
            BoardTurn::Pass(colour) => {
                talk.say(match colour {
                    Colour::Black => BoardDialogue::YouPass,
                    Colour::White => BoardDialogue::OpponentPasses { opponent: name.clone() },
                });
                game.pass()?;
            }
            BoardTurn::Opponent => {
                let reply = game.opponent_moves(talk.app)?;
                if let Some(route) = show_reply(talk, &name, reply) {
                    talk.say(BoardDialogue::OpponentMoves {
                        opponent: name.clone(),
                        route: route.to_string(),
                    });
                }
            }
            BoardTurn::Person => {
                if !take_turn(&mut game, talk)? {
                    return Ok(None);
                }
            }
            BoardTurn::Over => {
                show_board(talk, game.situation().position.board);
                return Ok(game.record());
            }
        }
    }
}

fn show_board(talk: &mut Conversation, board: Board) {
    talk.say(Message::verbatim(format!("\n{}\n", talk.words(board.picture()))));
}

/// The moves as a person types them: `2, 11` or `6-3, 7-4`.
pub fn as_typed(moves: &[Route]) -> String {
    let typed = |Route { played: Move { cell, to }, .. }: &Route| match to {
        Some(to) => format!("{cell}-{to}"),
        None => cell.to_string(),
    };
    joined(moves.iter().map(typed), ", ")
}

/// Asks until the person moves or undoes. False if they quit.
fn take_turn(game: &mut LiveBoardGame, talk: &mut Conversation) -> Result<bool, Failure> {
    let cells = as_typed(&game.situation().moves);
    show_board(talk, game.situation().position.board);
    while let Some(entry) = ask(talk, BoardDialogue::Prompt { cells: cells.clone() }) {
        let done = match (entry.as_str(), Move::typed_numbers(&entry)) {
            ("u" | "undo" | "待った", _) => game.undo(talk.app).map(|was_undone| {
                if !was_undone {
                    talk.say(BoardDialogue::NothingToUndo);
                }
                true
            }),
            _ if asks_for_a_hint(&entry) => game.hint(talk.app).map(|solved| {
                let mut hint = Document::default();
                hint.table(move_values(&solved));
                talk.show(&hint);
                false
            }),
            (_, Some(numbers)) => game.person_moves(&numbers, talk.app).map(|()| true),
            (_, None) => Err(BoardDialogue::Unreadable { cells: cells.clone() }.into()),
        };
        match done {
            Ok(false) => {}
            Err(Failure::Refused(reason)) => talk.say(reason),
            done => return done,
        }
    }
    Ok(false)
}
