//! Scripts' results in an assignment's tests, side by side.

use super::{Block, Document, Table, Tone, cells};
use crate::games::{Method, Verdict, Warning};
use crate::jobs::trial::Task;
use crate::language::{Message, messages};
use crate::scoring::assignment::Test;
use crate::scoring::score::TestResult;
use crate::scoring::scorecard::{Scorecard, ScoredTest};
use crate::scoring::steps::{StarterEarnings, StepToDo};
use crate::script::settings::Setting;

messages! {
    enum Threshold in "feedback-" { AtMost { result: String }, AtLeast { result: String } }

    enum ScoreAccount in "scored-" {
        TestColumn,
        ResultColumn,
        PointsColumn,
        FullPointsColumn,
        Prints,
        Total,
        With { settings: Message },
        AllExact,
        AllDone,
        Next { test: Message },
        NextIn { test: Message, file: String },
        Hint { hint: Message },
        Differs { script: String, test: Message },
        Sampled { script: String, low: String, high: String },
        Faults { script: String, tests: usize, verdict: Message },
        About { result: String },
        StarterEarnsNothing,
        StarterEarns { score: String, points: String },
        StarterColumn,
        NoneColumn,
        NoNone,
    }
}

pub fn report(cards: &[Scorecard], settings: &[Setting]) -> Document {
    let mut document = Document::default();
    if !settings.is_empty() {
        let settings = Message::list(settings.iter().map(Setting::to_string));
        document.heading(ScoreAccount::With { settings });
    }
    document.table(table(cards));
    let is_sampled = |it: &&Scorecard| it.tests.iter().any(|it| it.result.method != Method::Exact);
    for card in cards.iter().filter(is_sampled).filter(|it| it.interval[0] < it.interval[1]) {
        let [low, high] = card.interval.map(|end| format!("{end:.2}"));
        document.aside(ScoreAccount::Sampled { script: card.script.clone(), low, high });
    }
    let is_drawn = |test: &Test| matches!(&test.task, Task::Calls(it) if it.has_drawn_cases());
    if !cards.iter().any(|card| is_sampled(&card) || card.planned.iter().any(is_drawn)) {
        document.aside(ScoreAccount::AllExact);
    }
    if cards.iter().flat_map(|card| &card.tests).any(|it| it.has_printed) {
        document.aside(ScoreAccount::Prints);
    }
    document
}

/// The warnings, each with its file's name, except those that a fault repeats.
pub fn lints(lints: Vec<(String, Warning)>, cards: &[Scorecard]) -> Document {
    let faults = || cards.iter().flat_map(|card| &card.tests).flat_map(|it| &it.fault);
    let lints = lints.into_iter().filter(|(_, warning)| !faults().any(|it| warning.foretold(it)));
    Document { blocks: lints.map(|(file, warning)| Block::Warning(file, warning)).collect() }
}

/// For each script, the first example in which it did not do what a test requires, and its faults.
pub fn shortfalls(cards: &[Scorecard]) -> Document {
    let mut document = Document::default();
    for card in cards {
        let mut tests = card.planned.iter().zip(&card.tests);
        let differing =
            tests.find_map(|(test, it)| Some((test.quoted_title(), it.result.difference.clone()?)));
        if let Some((test, difference)) = differing {
            document.say(Tone::Bad, ScoreAccount::Differs { script: card.script.clone(), test });
            document.add(Block::Verbatim(difference));
        }
        let played = card
            .tests
            .iter()
            .filter(|it| it.result.result.is_some())
            .find_map(|it| it.fault.as_ref());
        for fault in card.refusal.iter().chain(played) {
            let tests = card.tests.iter().filter(|it| it.result.verdict == fault.verdict()).count();
            let (script, verdict) = (card.script.clone(), fault.verdict().into());
            document.say(Tone::Bad, ScoreAccount::Faults { script, tests, verdict });
            document.add(Block::Fault(fault.clone()));
        }
    }
    document
}

pub fn next_step(StepToDo { title, file, hint, outcome, .. }: &StepToDo) -> Document {
    let mut document = Document::default();
    let Some(test) = title.clone() else {
        document.say(Tone::Good, ScoreAccount::AllDone);
        return document;
    };
    document.heading(match file.clone() {
        Some(file) => ScoreAccount::NextIn { test, file },
        None => ScoreAccount::Next { test },
    });
    if let Some(ScoredTest { result, fault, .. }) = outcome {
        document
            .blocks
            .extend(result.result.map(|_| Block::Text(Tone::Plain, result.summary().clone())));
        document.blocks.extend(result.difference.clone().map(Block::Verbatim));
        document.blocks.extend(fault.clone().map(Block::Fault));
    }
    hint.iter().for_each(|hint| add_hint(hint, &mut document));
    document
}

pub fn starter(earnings: &StarterEarnings) -> Document {
    let mut document = Document::default();
    if earnings.tests.is_empty() {
        document.text(ScoreAccount::StarterEarnsNothing);
        return document;
    }
    let (score, points) = (format!("{:.2}", earnings.score), earnings.max_score.to_string());
    document.text(ScoreAccount::StarterEarns { score, points });
    let mut table = Table::new([
        ScoreAccount::TestColumn,
        ScoreAccount::StarterColumn,
        ScoreAccount::NoneColumn,
    ]);
    for test in &earnings.tests {
        let none = test
            .none
            .map_or(ScoreAccount::NoNone.into(), |it| Message::verbatim(format!("none = {it}")));
        table.row(cells![test.title.clone(), format!("{:.2}", test.score), none]);
    }
    document.table(table);
    document
}

pub fn add_hint(hint: &Message, document: &mut Document) {
    document.say(Tone::Good, ScoreAccount::Hint { hint: hint.clone() });
}

fn table(cards: &[Scorecard]) -> Table {
    let columns = |card: &Scorecard| match card.is_of_a_folder() && cards.len() == 1 {
        true => cells![ScoreAccount::ResultColumn, ScoreAccount::PointsColumn],
        false => cells![card.script.clone(), ScoreAccount::PointsColumn],
    };
    let header = cells![ScoreAccount::TestColumn].into_iter().chain(cards.iter().flat_map(columns));
    let mut table = Table::new(header.chain(cells![ScoreAccount::FullPointsColumn]));
    let mut planned: Vec<&Test> = Vec::new();
    for test in cards.iter().flat_map(|card| &card.planned) {
        if planned.iter().all(|it| it.name != test.name) {
            planned.push(test);
        }
    }
    for test in planned {
        let of_card = |card: &Scorecard| {
            let test = card.tests.iter().map(|it| &it.result).find(|it| it.name == test.name);
            cells![test.map(result), test.map(|it| points(it.score.unwrap_or(0.0), it.max_score))]
        };
        let aim = (test.full != 1.0).then(|| full_points(test));
        let row = cells![test.title()].into_iter().chain(cards.iter().flat_map(of_card));
        table.row(row.chain(cells![aim]));
    }
    let total = |card: &Scorecard| cells![String::new(), points(card.score, card.max_score)];
    let row = cells![ScoreAccount::Total].into_iter().chain(cards.iter().flat_map(total));
    table.row(row.chain(cells![String::new()]));
    table
}

/// Formats `score / most`. The maximum is padded, so that the figures line up in a column.
fn points(score: f64, most: f64) -> String {
    format!("{score:.2} / {most:>3}")
}

fn result(test: &TestResult) -> Message {
    let Some(result) = test.result.map(|it| test.measure.show(it)) else {
        return test.verdict.into();
    };
    let result = match test.method {
        Method::Sampled => Message::from(ScoreAccount::About { result }),
        _ => result.into(),
    };
    let fault = (test.verdict != Verdict::Ok).then_some(test.verdict);
    Message::joined([result, fault.into()], " ".to_owned())
}

/// The result that earns all of a test's points.
pub fn full_points(test: &Test) -> Message {
    let result = test.measure.show(test.full);
    match test.measure.counts_guesses() {
        true => Threshold::AtMost { result }.into(),
        false if test.full < 1.0 => Threshold::AtLeast { result }.into(),
        false => result.into(),
    }
}
