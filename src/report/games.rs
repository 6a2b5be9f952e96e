//! Hands a record or a review to the views of its game.

use super::narration::ToldTurn;
use super::{Document, board, narration, numeron};
use crate::games::Side;
use crate::jobs::record::{Play, Record};
use crate::jobs::reviews::GameReview;
use crate::language::Message;

pub fn review(review: &GameReview) -> Document {
    match review {
        GameReview::Board(review) => board::review::game_review(review),
        GameReview::Numeron(review) => numeron::review(review),
    }
}

pub fn ending(record: &Record) -> Message {
    match &record.play {
        Play::Board(_) => narration::ending(record),
        Play::Numeron(play) => numeron::ending(&record.clone().map(|_| play.clone())),
    }
}

/// The game as steps to show one at a time. `printed` holds, for each side, the text that it
/// printed at each of its moves.
pub fn steps(record: &Record, printed: &[Vec<String>; 2]) -> Vec<Document> {
    let (opening, turns) = match &record.play {
        Play::Board(play) => board::told(&record.clone().map(|_| play.clone())),
        Play::Numeron(play) => numeron::told(&record.clone().map(|_| play.clone())),
    };
    let mut printed = printed.each_ref().map(|texts| texts.iter().map(String::as_str));
    let mut steps = vec![opening];
    for ToldTurn { asked, account } in turns {
        let mut step = Document::default();
        if let Some(side) = asked {
            step.printed(record.name(side), printed[side as usize].next().unwrap_or_default());
        }
        step.append(account);
        steps.push(step);
    }
    let mut last = Document::default();
    for side in [Side::A, Side::B] {
        // Any printed text that is left over came from a call that ended in a fault.
        last.printed(record.name(side), printed[side as usize].next_back().unwrap_or_default());
    }
    last.heading(ending(record));
    steps.push(last);
    steps
}
