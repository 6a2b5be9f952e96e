//! `review --quiz`: each mistake in turn, with the better move hidden until one has been tried.

use super::conversation::Conversation;
use super::play::ask;
use crate::app::review::ReviewFindings;
use crate::games::jump::Cell;
use crate::games::jump::review::Mistake;
use crate::language::{Message, messages};
use crate::report::jump::review::solution;
use crate::report::jump::route;
use crate::report::{Document, Tone};
use crate::text::joined;

messages! {
    enum QuizDialogue in "quiz-" {
        Nothing,
        Heading { number: usize, count: usize, board: String },
        FindTheWin { route: String },
        FindBetter { route: String },
        Prompt { cells: String },
        Unreadable { cells: String },
        SameMove,
        CannotMove { cause: Message },
        Right { route: String },
        Wrong { route: String },
        Tally { right: usize, tried: usize },
    }
}

pub fn run(findings: &ReviewFindings, talk: &mut Conversation) {
    let (mistakes, opponent) = findings.jump_mistakes();
    if mistakes.is_empty() {
        talk.say(QuizDialogue::Nothing);
        return talk.show(&findings.document());
    }
    let (mut right, mut tried) = (0, 0);
    for (mistake, number) in mistakes.iter().zip(1..) {
        talk.show(&question(mistake, number, mistakes.len()));
        let Some(from) = attempt(mistake, talk) else { break };
        let route = route((from, mistake.position.landing(from)));
        let is_right = mistake.better.iter().any(|it| it.solved.from == from);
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
    let (mut document, board) = (Document::default(), mistake.position.board());
    document.heading(QuizDialogue::Heading { number, count, board: board.into() });
    document.board(board);
    let route = route((mistake.played.solved.from, mistake.played.solved.to));
    document.text(match mistake.is_blunder() {
        true => QuizDialogue::FindTheWin { route },
        false => QuizDialogue::FindBetter { route },
    });
    document
}

/// Asks until the person names a legal move other than the one played. `None` if they quit.
fn attempt(mistake: &Mistake, talk: &mut Conversation) -> Option<Cell> {
    let (board, movable) = (mistake.position.board(), mistake.position.moves());
    let cells = || joined(movable, ", ");
    loop {
        let Ok(number) = ask(talk, QuizDialogue::Prompt { cells: cells() })?.parse() else {
            talk.say(QuizDialogue::Unreadable { cells: cells() });
            continue;
        };
        talk.say(match board.cell(number).filter(|&cell| movable.contains(cell)) {
            None => QuizDialogue::CannotMove { cause: board.obstacle_for_black(number).into() },
            Some(cell) if cell == mistake.played.solved.from => QuizDialogue::SameMove,
            Some(cell) => return Some(cell),
        });
    }
}
