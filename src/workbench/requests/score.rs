//! The request of the workbench's score view: scores a script, and sends the scorecard after each
//! test.

use std::path::Path;

use serde::Serialize;

use super::shell::ScriptName;
use crate::app::App;
use crate::app::analysis::game::PlayedGame;
use crate::app::score::{ObservedScore, ScoreRequest};
use crate::games::board::{BoardRules, Seat};
use crate::games::{Failure, Method, ScriptCall, Verdict};
use crate::jobs::trial::Task;
use crate::language::{Language, Message};
use crate::report;
use crate::scoring::assignment::Test;
use crate::scoring::scorecard::{Scorecard, ScoredTest};
use crate::workbench::call::PageCall;
use crate::workbench::failures::fault_document;
use crate::workbench::marks::FileMarks;
use crate::workbench::news::Family;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    score: f64,
    max_score: f64,
    tests: Vec<CardTest>,
    /// Advice on what to do next, as HTML. `None` until every test has run.
    next_step: Option<String>,
    /// The digest of the assignment, under which the history stores this score. `None` until every
    /// test has run.
    assignment_hash: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CardTest {
    name: String,
    title: Message,
    points: f64,
    counts_guesses: bool,
    game: Family,
    /// The name of the test's board game, if it differs from the workbench's board game.
    other_game: Option<String>,
    is_step: bool,
    /// In an exercise, the file that this test runs.
    script: Option<String>,
    /// The name of the test's opponent. `None` unless that is a built-in opponent.
    opponent: Option<String>,
    seat: Option<Seat>,
    outcome: Option<TestOutcome>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TestOutcome {
    result: Option<f64>,
    shown: String,
    score: f64,
    /// `None` if there was no fault.
    verdict: Option<Message>,
    sampled: bool,
    summary: Message,
    difference: Option<Message>,
    /// The script's fault, as HTML.
    fault: Option<String>,
    marks: Option<FileMarks>,
    lost: Option<PlayedGame>,
    /// The call that failed, or gave a wrong answer.
    call: Option<ScriptCall>,
}

impl Card {
    fn new(
        card: &Scorecard,
        rules: &BoardRules,
        file_of: impl Fn(&Test) -> Option<String>,
        language: Language,
    ) -> Card {
        let outcome =
            |test @ ScoredTest { result, lost, fault, source, .. }: &ScoredTest| TestOutcome {
                result: result.result,
                shown: result.result.map_or("–".to_owned(), |it| result.measure.show(it)),
                score: result.score.unwrap_or(0.0),
                verdict: (result.verdict != Verdict::Ok).then(|| result.verdict.into()),
                sampled: result.result.is_some() && result.method == Method::Sampled,
                summary: result.summary().clone(),
                difference: result.difference.clone(),
                fault: (fault.as_ref()).map(|it| {
                    fault_document(it, source.as_ref().or(card.source.as_ref()))
                        .to_html_fragment(language)
                }),
                marks: (fault.as_ref().zip(source.as_ref().or(card.source.as_ref())))
                    .and_then(|(fault, source)| FileMarks::of_fault(source, fault, language)),
                lost: lost.clone().and_then(|it| PlayedGame::of(&it.record.widened())),
                call: test.failing_call().cloned(),
            };
        let test = |(index, test): (usize, &Test)| CardTest {
            name: test.name.clone(),
            title: test.title(),
            points: test.points,
            counts_guesses: test.measure.counts_guesses(),
            game: test.task.game().into(),
            other_game: (!test.suits(rules)).then(|| test.rules.name().to_owned()),
            script: file_of(test),
            is_step: test.is_step(),
            opponent: (test.task.opponent().filter(|it| it.builtin_game().is_some()))
                .map(|it| it.name().to_owned()),
            seat: if let Task::Wins { seat, .. } = test.task { Some(seat) } else { None },
            outcome: card.tests.get(index).map(outcome),
        };
        Card {
            score: card.score,
            max_score: card.max_score,
            tests: card.planned.iter().enumerate().map(test).collect(),
            next_step: None,
            assignment_hash: None,
        }
    }
}

pub fn score(call: &mut PageCall, question: ScriptName) -> Result<Card, Failure> {
    let (script, path) = (call.player(&question.script)?, Path::new(&question.script));
    let folder = call.app.assignment(None)?.and_then(|it| App::exercise_folder(&it, Some(path)));
    let folder = folder.as_deref();
    let scripts = vec![folder.map_or(script, |it| Path::new(".").join(it).into())];
    let request = &ScoreRequest { scripts, ..ScoreRequest::default() };
    let (tell, language, store) = (call.partials(), call.app.language(), call.app.store.clone());
    let file_of = |test: &Test| Some(store.name_of(&folder?.join(test.slot().file_name())));
    let rules = &call.app.conditions(None, None)?.rules;
    let hear = &|_, card: &Scorecard| tell(&Card::new(card, rules, file_of, language));
    let answer = call.app.run(&ObservedScore { request, hear })?;
    let next_step =
        answer.next_step.as_ref().map(|it| report::score::next_step(it).to_html_fragment(language));
    Ok(Card {
        next_step,
        assignment_hash: Some(answer.assignment_hash),
        ..Card::new(&answer.scripts[0], rules, file_of, language)
    })
}
