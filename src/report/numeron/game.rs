//! A game of Numeron, guess by guess, and what each guess was worth.

use crate::games::Outcome;
use crate::games::numeron::review::NumeronReview;
use crate::games::numeron::{Code, NO_OPPONENT, NumeronRecord, Turn};
use crate::language::{Message, messages};
use crate::report::narration::{self, ToldTurn};
use crate::report::{Document, Table, cells, player_name};

messages! {
    enum NumeronAccount in "numeron-told-" {
        Solo { player: Message, secret: String },
        Players { a: Message, b: Message, first: Message },
        WithSecret { player: Message, secret: String },
        Round { round: usize, player: Message, guess: String, answer: Message },
        Hit,
        NeverHit,
        IgnoredAnswer { number: usize },
        AboutCost,
        AboutIgnoring,
    }

    enum GuessColumn in "guess-column-" { Guess, Hit, Miss, Candidates, Left, Cost, Best, Ignores }
}

fn players(record: &NumeronRecord) -> Message {
    let holding = |name: &str, secret: Option<Code>| match secret {
        Some(it) => {
            NumeronAccount::WithSecret { player: player_name(name), secret: it.into() }.into()
        }
        None => player_name(name),
    };
    Message::from(match record.play.b_secret {
        Some(secret) if record.b == NO_OPPONENT => {
            NumeronAccount::Solo { player: player_name(&record.a), secret: secret.into() }
        }
        _ => NumeronAccount::Players {
            a: holding(&record.a, record.play.a_secret),
            b: holding(&record.b, record.play.b_secret),
            first: player_name(record.name(record.first)),
        },
    })
}

pub fn ending(record: &NumeronRecord) -> Message {
    match record.result {
        _ if record.b != NO_OPPONENT || record.forfeit.is_some() => narration::ending(record),
        Outcome::Win => NumeronAccount::Hit.into(),
        _ => NumeronAccount::NeverHit.into(),
    }
}

/// The parts of a replay: an introduction, and then each guess.
pub fn told(record: &NumeronRecord) -> (Document, Vec<ToldTurn>) {
    let (mut opening, mut told) = (Document::default(), Vec::new());
    opening.heading(players(record));
    let turns = [&record.play.a_turns, &record.play.b_turns];
    for index in 0..turns[0].len().max(turns[1].len()) {
        for side in [record.first, record.first.other()] {
            let Some(Turn { guess, answer }) = turns[side as usize].get(index) else { continue };
            let mut account = Document::default();
            account.text(NumeronAccount::Round {
                round: index + 1,
                player: player_name(record.name(side)),
                guess: guess.to_string(),
                answer: (*answer).into(),
            });
            told.push(ToldTurn { asked: Some(side), account });
        }
    }
    (opening, told)
}

pub fn review(review: &NumeronReview) -> Document {
    use GuessColumn::*;
    let mut document = Document::default();
    document.heading(Message::sentences([players(&review.record), ending(&review.record)]));
    if review.guesses.is_empty() {
        return document;
    }
    let mut table =
        Table::new(cells!['#', Guess, Hit, Miss, Candidates, Left, Cost, Best, Ignores]);
    for (it, number) in review.guesses.iter().zip(1_usize..) {
        table.row(cells![
            number,
            it.turn.guess.to_string(),
            it.turn.answer.hit(),
            it.turn.answer.miss(),
            it.candidates_before.to_string(),
            it.candidates_after.to_string(),
            format!("{:+.3}", it.cost),
            it.best.map(String::from),
            it.ignores_answer.map(|number| NumeronAccount::IgnoredAnswer { number }),
        ]);
    }
    document.table(table);
    document.aside(NumeronAccount::AboutCost);
    if review.guesses.iter().any(|it| it.ignores_answer.is_some()) {
        document.aside(NumeronAccount::AboutIgnoring);
    }
    document
}
