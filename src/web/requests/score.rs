//! What the view of the score asks: a script's card as it fills.

use std::path::Path;

use serde::Serialize;

use super::shell::ScriptName;
use crate::app::App;
use crate::app::score::{ObservedScore, ScoreRequest};
use crate::games::board::Seat;
use crate::games::{Failure, GameFamily, Method, Verdict};
use crate::jobs::record::{Play, WrittenRecord};
use crate::jobs::trial::Task;
use crate::language::{Language, Message};
use crate::report;
use crate::scoring::assignment::Test;
use crate::scoring::scorecard::{Scorecard, ScoredTest};
use crate::web::call::WebCall;
use crate::web::failures::fault_document;

/// The `Card` of `scorer.js`.
#[derive(Serialize)]
pub struct CardJson {
    score: f64,
    max_score: f64,
    tests: Vec<TestJson>,
    /// As HTML, once every test has run.
    next_step: Option<String>,
}

#[derive(Serialize)]
struct TestJson {
    name: String,
    title: Message,
    points: f64,
    counts_guesses: bool,
    game: GameFamily,
    is_step: bool,
    /// The script that takes it, where that is not the one asked about.
    script: Option<String>,
    /// Only a built-in one.
    opponent: Option<String>,
    seat: Option<Seat>,
    outcome: Option<OutcomeJson>,
}

#[derive(Serialize)]
struct OutcomeJson {
    result: Option<f64>,
    shown: String,
    score: f64,
    /// `None` if there was no fault.
    verdict: Option<Message>,
    sampled: bool,
    summary: Message,
    difference: Option<Message>,
    /// As HTML.
    fault: Option<String>,
    lost: Option<WrittenRecord>,
}

impl CardJson {
    fn new(
        card: &Scorecard,
        file_of: impl Fn(&Test) -> Option<String>,
        language: Language,
    ) -> CardJson {
        let outcome = |ScoredTest { result, lost, fault, source, .. }: &ScoredTest| OutcomeJson {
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
            lost: lost.clone().map(|it| it.record.widened::<Play>().written()),
        };
        let test = |(index, test): (usize, &Test)| TestJson {
            name: test.name.clone(),
            title: test.title(),
            points: test.points,
            counts_guesses: test.measure.counts_guesses(),
            game: test.task.game(),
            script: file_of(test),
            is_step: test.is_step(),
            opponent: (test.task.opponent().filter(|it| it.builtin_game().is_some()))
                .map(|it| it.name().to_owned()),
            seat: if let Task::Wins { seat, .. } = test.task { Some(seat) } else { None },
            outcome: card.tests.get(index).map(outcome),
        };
        CardJson {
            score: card.score,
            max_score: card.max_score,
            tests: card.planned.iter().enumerate().map(test).collect(),
            next_step: None,
        }
    }
}

pub fn score(call: &mut WebCall, question: ScriptName) -> Result<CardJson, Failure> {
    let (script, path) = (call.player(&question.script)?, Path::new(&question.script));
    let folder = call.app.assignment(None)?.and_then(|it| App::exercise_folder(&it, Some(path)));
    let folder = folder.as_deref();
    let scripts = vec![folder.map_or(script, |it| Path::new(".").join(it).into())];
    let request = &ScoreRequest { scripts, ..ScoreRequest::default() };
    let (tell, language, store) = (call.partials(), call.app.language(), call.app.store.clone());
    let file_of = |test: &Test| Some(store.name_of(&folder?.join(test.slot().file_name())));
    let hear = &|_, card: &Scorecard| tell(&CardJson::new(card, file_of, language));
    let answer = call.app.run(&ObservedScore { request, hear })?;
    let next_step =
        answer.next_step.as_ref().map(|it| report::score::next_step(it).to_html_fragment(language));
    Ok(CardJson { next_step, ..CardJson::new(&answer.scripts[0], file_of, language) })
}
