//! `review --quiz`: each mistake in turn, with the better move hidden until one has been tried.

use super::conversation::Conversation;
use super::play::{as_typed, ask};
use crate::app::play::typed_move;
use crate::app::review::ReviewFindings;
use crate::games::board::review::Mistake;
use crate::games::board::{BoardRules, Move, Route, Value};
use crate::language::{Message, messages};
use crate::report::board::review::solution;
use crate::report::{Document, Tone};

messages! {
    enum QuizDialogue in "quiz-" {
        Nothing,
        Heading { number: usize, count: usize, board: String },
        FindTheWin { route: String },
        FindTheDraw { route: String },
        FindBetter { route: String },
        Prompt { cells: String },
        Unreadable { cells: String },
        SameMove,
        Right { route: String },
        Wrong { route: String },
        Tally { right: usize, tried: usize },
    }
}

pub fn run(findings: &ReviewFindings, talk: &mut Conversation) {
    let Some((mistakes, opponent, rules)) = findings.board_mistakes().filter(|it| !it.0.is_empty())
    else {
        talk.say(QuizDialogue::Nothing);
        return talk.show(&findings.document());
    };
    let (mut right, mut tried) = (0, 0);
    for (mistake, number) in mistakes.iter().zip(1..) {
        talk.show(&question(mistake, number, mistakes.len()));
        let Some(tried_move) = attempt(mistake, rules, talk) else { break };
        let route = tried_move.to_string();
        let is_right = mistake.better.iter().any(|it| it.solved.route == tried_move);
        (right, tried) = (right + usize::from(is_right), tried + 1);
        match is_right {
            true => talk.say_in(Tone::Good, QuizDialogue::Right { route }),
            false => talk.say_in(Tone::Bad, QuizDialogue::Wrong { route }),
        }
        talk.show(&solution(mistake, opponent));
        talk.say(Message::default());
    }
    if tried > 0 {
        talk.say(QuizDialogue::Tally { right, tried });
    }
}

fn question(mistake: &Mistake, number: usize, count: usize) -> Document {
    let (mut document, board) = (Document::default(), mistake.position.diagram.board);
    document.heading(QuizDialogue::Heading { number, count, board: board.into() });
    document.board(board);
    let route = mistake.played.solved.route.to_string();
    document.text(match mistake.is_blunder() {
        true if mistake.position.value == Value::Draw => QuizDialogue::FindTheDraw { route },
        true => QuizDialogue::FindTheWin { route },
        false => QuizDialogue::FindBetter { route },
    });
    document
}

/// Asks until the person names a legal move other than the one played. `None` if they quit.
fn attempt(mistake: &Mistake, rules: &BoardRules, talk: &mut Conversation) -> Option<Route> {
    let moves = Vec::from_iter(mistake.position.moves.iter().map(|it| it.route));
    loop {
        let Some(numbers) =
            Move::typed_numbers(&ask(talk, QuizDialogue::Prompt { cells: as_typed(&moves) })?)
        else {
            talk.say(QuizDialogue::Unreadable { cells: as_typed(&moves) });
            continue;
        };
        talk.say(match typed_move(rules, mistake.position.diagram, &moves, &numbers) {
            Err(reason) => reason,
            Ok(route) if route == mistake.played.solved.route => QuizDialogue::SameMove.into(),
            Ok(route) => return Some(route),
        });
    }
}
