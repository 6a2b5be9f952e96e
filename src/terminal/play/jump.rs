//! A person at Jump, as black.

use super::{ask, asks_for_a_hint, show_reply};
use crate::app::play::{JumpTable, JumpTurn};
use crate::games::Failure;
use crate::games::jump::{Board, Colour};
use crate::jobs::record::Record;
use crate::language::{Message, messages};
use crate::report::Document;
use crate::report::jump::{move_values, route};
use crate::terminal::conversation::Conversation;
use crate::text::joined;

messages! {
    enum JumpDialogue in "play-jump-" {
        Introduction { opponent: String },
        YouPass,
        OpponentPasses { opponent: String },
        OpponentMoves { opponent: String, route: String },
        Prompt { cells: String },
        NothingToUndo,
        Unreadable { cells: String },
    }
}

/// The finished game, or `None` if the person quits.
pub fn play(mut table: JumpTable, talk: &mut Conversation) -> Result<Option<Record>, Failure> {
    let name = table.opponent().to_owned();
    talk.say(JumpDialogue::Introduction { opponent: name.clone() });
    loop {
        let position = table.position();
        match table.turn() {
            JumpTurn::Pass(colour) => {
                talk.say(match colour {
                    Colour::Black => JumpDialogue::YouPass,
                    Colour::White => JumpDialogue::OpponentPasses { opponent: name.clone() },
                });
                table.pass()?;
            }
            JumpTurn::Opponent => {
                let reply = table.opponent_moves(talk.app)?;
                if let Some(from) = show_reply(talk, &name, reply) {
                    let route = route((from, position.landing(from)));
                    talk.say(JumpDialogue::OpponentMoves { opponent: name.clone(), route });
                }
            }
            JumpTurn::Person => {
                if take_turn(&mut table, talk).is_none() {
                    return Ok(None);
                }
            }
            JumpTurn::Over => {
                show_board(talk, position.board());
                return Ok(table.record());
            }
        }
    }
}

fn show_board(talk: &mut Conversation, board: Board) {
    talk.say(Message::verbatim(format!("\n{}\n", talk.words(board.picture()))));
}

/// Asks until the person moves or undoes. `None` if they quit.
fn take_turn(table: &mut JumpTable, talk: &mut Conversation) -> Option<()> {
    let position = table.position();
    let movable = joined(position.moves(), ", ");
    show_board(talk, position.board());
    loop {
        let entry = ask(talk, JumpDialogue::Prompt { cells: movable.clone() })?;
        match (entry.as_str(), entry.parse::<i64>()) {
            ("u" | "undo" | "待った", _) => {
                if !table.undo() {
                    talk.say(JumpDialogue::NothingToUndo);
                }
                return Some(());
            }
            _ if asks_for_a_hint(&entry) => {
                let mut hint = Document::default();
                hint.table(move_values(position));
                talk.show(&hint);
            }
            (_, Ok(number)) => match table.person_moves(number) {
                Ok(()) => return Some(()),
                Err(refusal) => talk.say(refusal.explanation()),
            },
            (_, Err(_)) => talk.say(JumpDialogue::Unreadable { cells: movable.clone() }),
        }
    }
}
