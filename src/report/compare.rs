//! Which of two players is better, and where they differ.

use super::{Document, Table, Tone, cells};
use crate::games::board::disagreement::DifferentMoves;
use crate::games::numeron::disagreement::DifferentGuesses;
use crate::games::numeron::written_history;
use crate::games::{Method, Verdict};
use crate::jobs::disagreement::Disagreement;
use crate::language::{Message, messages};
use crate::scoring::compare::{Comparison, Conclusion, TestDifference};
use crate::text::percent;

messages! {
    enum CompareText in "compare-" {
        Players { a: Message, b: Message },
        Exact,
        Differences,
        Fault,
        Guess { guess: String, left: String },
        BIsBetter,
        AIsBetter,
        Same,
        TooCloseToTell,
        Exactly { conclusion: Message, a: String, b: String, max: String },
        Within { conclusion: Message, a: String, b: String, max: String, low: String, high: String },
    }

    enum CompareColumn in "compare-column-" {
        Test, Margin, Points, Faults, Position, GamesOfA, History, Games, Candidates,
    }
}

pub fn report([a, b]: [Message; 2], comparison: &Comparison) -> Document {
    use CompareColumn::*;
    let mut document = Document::default();
    document.heading(CompareText::Players { a, b });
    let mut tests = Table::new(cells![Test, 'A', 'B', "B - A".to_owned(), Margin, Points, Faults]);
    comparison.tests.iter().for_each(|test| tests.row(test_row(test)));
    document.table(tests);
    let (tone, conclusion) = conclusion(comparison);
    document.say(tone, conclusion);
    if comparison.disagreements.is_empty() {
        return document;
    }
    document.heading(CompareText::Differences);
    let mut jump = Table::new(cells![Position, GamesOfA, 'A', 'B']);
    let mut numeron = Table::new(cells![History, Games, Candidates, 'A', 'B']);
    for disagreement in &comparison.disagreements {
        match disagreement {
            Disagreement::Board(moves) => jump.row(moves_row(moves)),
            Disagreement::Numeron(guesses) => numeron.row(guesses_row(guesses)),
        }
    }
    for table in [jump, numeron].into_iter().filter(|table| !table.rows.is_empty()) {
        document.table(table);
    }
    document
}

fn moves_row(DifferentMoves { position, share, moves }: &DifferentMoves) -> [Message; 4] {
    let [a, b] = moves.map(|choice| match choice {
        Some(it) => Message::joined(cells![it.route.to_string(), it.value], Message::verbatim(' ')),
        None => CompareText::Fault.into(),
    });
    cells![position.board.to_string(), percent(*share), a, b]
}

fn guesses_row(it: &DifferentGuesses) -> [Message; 5] {
    let [a, b] = it.guesses.map(|choice| match choice {
        Some((guess, left)) => {
            CompareText::Guess { guess: guess.into(), left: format!("{left:.1}") }
        }
        None => CompareText::Fault,
    });
    cells![written_history(&it.history), percent(it.share), it.candidates, a, b]
}

/// Formats a number with its sign and two decimal places, and never as `-0.00`.
fn signed(number: f64) -> String {
    format!("{:+.2}", if number.abs() < 0.005 { 0.0 } else { number })
}

fn test_row(test: &TestDifference) -> [Message; 7] {
    let (scale, unit) = if test.measure.counts_guesses() { (1.0, "") } else { (100.0, "%") };
    let margin: Message = match test.method {
        Method::Exact => CompareText::Exact.into(),
        Method::Sampled => {
            format!("{:.2}{unit}", scale * (test.interval[1] - test.difference)).into()
        }
    };
    let faults = ["A", "B"].into_iter().zip(test.verdicts).filter(|it| it.1 != Verdict::Ok);
    cells![
        test.title.clone(),
        test.measure.show(test.a),
        test.measure.show(test.b),
        signed(scale * test.difference) + unit,
        margin,
        signed(test.points),
        Message::list(faults.map(|(side, verdict)| {
            Message::joined([Message::verbatim(side), verdict.into()], Message::verbatim(": "))
        })),
    ]
}

fn conclusion(comparison: &Comparison) -> (Tone, CompareText) {
    let (tone, conclusion) = match comparison.conclusion {
        Conclusion::BIsBetter => (Tone::Good, CompareText::BIsBetter),
        Conclusion::AIsBetter => (Tone::Bad, CompareText::AIsBetter),
        Conclusion::Same => (Tone::Plain, CompareText::Same),
        Conclusion::TooCloseToTell => (Tone::Plain, CompareText::TooCloseToTell),
    };
    let (conclusion, max) = (conclusion.into(), comparison.max_score.to_string());
    let [a, b] = [comparison.a_score, comparison.b_score].map(|score| format!("{score:.2}"));
    if comparison.tests.iter().all(|test| test.method == Method::Exact) {
        return (tone, CompareText::Exactly { conclusion, a, b, max });
    }
    let [low, high] = comparison.interval.map(|end| format!("{end:+.2}"));
    (tone, CompareText::Within { conclusion, a, b, max, low, high })
}
