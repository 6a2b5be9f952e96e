//! What the scores of an exercise show: the student's next step, and tests that the teacher should
//! check.

use serde::Serialize;

use super::assignment::{Assignment, Test};
use super::score::TestResult;
use super::scorecard::{Scorecard, ScoredTest};
use crate::language::{Message, messages};

messages! {
    enum Doubt in "doubt-" {
        StarterPasses { tests: Message },
        FallsShort { script: String, tests: Message },
        NoSolution { tests: Message },
    }
}

#[derive(Clone, Serialize)]
pub struct StepToDo {
    /// `None` when every step is done.
    pub test: Option<String>,
    #[serde(skip)]
    pub title: Option<Message>,
    /// The file to edit, where the assignment has several.
    pub file: Option<String>,
    pub hint: Option<Message>,
    #[serde(skip)]
    pub outcome: Option<ScoredTest>,
}

impl StepToDo {
    /// Takes one student's finished scorecards. Only an assignment with steps or hints has a next
    /// step.
    pub fn of(cards: &[Scorecard], assignment: &Assignment) -> Option<StepToDo> {
        let [card] = cards else { return None };
        assignment.tests.iter().any(|test| test.is_step() || test.hint.is_some()).then_some(())?;
        let failing =
            card.planned.iter().zip(&card.tests).find(|(test, it)| !it.result.passes(test));
        let last = card.planned.last()?;
        let in_a_later_file =
            || assignment.tests.iter().find(|it| it.place > last.place && it.file != last.file);
        let test = failing.map(|it| it.0).or_else(in_a_later_file);
        let file = match (&card.source, failing) {
            (Some(source), Some(_)) => Some(source.name.clone()),
            _ => test.map(|test| test.slot().file_name()),
        };
        Some(StepToDo {
            test: test.map(|test| test.name.clone()),
            title: test.map(Test::title),
            file: file.filter(|_| assignment.names_files()),
            hint: test.and_then(|test| test.hint.clone()),
            outcome: failing.map(|it| it.1.clone()),
        })
    }
}

/// What a student earns by handing in the starters as they are.
#[derive(Clone, Serialize)]
pub struct StarterEarnings {
    pub score: f64,
    pub max_score: f64,
    /// The tests in which the starters earn points.
    pub tests: Vec<EarnedTest>,
}

#[derive(Clone, Serialize)]
pub struct EarnedTest {
    pub name: String,
    #[serde(skip)]
    pub title: Message,
    pub score: f64,
    /// The value of the test's `none` at which the starter would earn nothing. `None` if the
    /// starter reaches `full`.
    pub none: Option<f64>,
}

impl StarterEarnings {
    pub fn of(starter: &Scorecard) -> StarterEarnings {
        let earned = |(test, scored): (&Test, &ScoredTest)| {
            let score = scored.result.score.filter(|&it| it > 0.0)?;
            let none = none_that_cancels(test, &scored.result);
            Some(EarnedTest { name: test.name.clone(), title: test.title(), score, none })
        };
        let tests = starter.planned.iter().zip(&starter.tests).filter_map(earned).collect();
        StarterEarnings { score: starter.score, max_score: starter.max_score, tests }
    }
}

/// The `none` at which the starter would earn nothing, to four places. A class may play on another
/// seed, so for a sampled result the better end of the interval is used, if that is short of
/// `full`.
fn none_that_cancels(test: &Test, result: &TestResult) -> Option<f64> {
    let fewer_is_better = test.measure.counts_guesses();
    let better_end = result.interval.map(|ends| ends[usize::from(!fewer_is_better)]);
    // The 1e-6 keeps floating-point noise from rounding an exact result such as 0.35 up or down.
    let rounded = |result: f64| match fewer_is_better {
        true => (result * 1e4 + 1e-6).floor() / 1e4,
        false => (result * 1e4 - 1e-6).ceil() / 1e4,
    };
    [better_end, result.earning_result()]
        .into_iter()
        .flatten()
        .map(rounded)
        .find(|&it| !test.is_passed(it))
}

/// Warnings for the teacher about tests that the starters pass, that a solution fails, or that no
/// solution takes. The first of `cards` is for the starters, and the others for the solutions.
pub fn doubts(cards: &[Scorecard]) -> Vec<Message> {
    let (starter, solutions) = cards.split_first().expect("the starters have a card");
    let names = |card: &Scorecard, is_full: bool| {
        let has = |(test, it): &(&Test, &ScoredTest)| {
            test.points > 0.0 && (it.result.score >= Some(test.points)) == is_full
        };
        Message::list(
            card.planned.iter().zip(&card.tests).filter(has).map(|it| it.0.quoted_title()),
        )
    };
    let is_untried = |test: &&Test| {
        test.task.reference().is_none()
            && solutions.iter().flat_map(|it| &it.planned).all(|it| it.name != test.name)
    };
    let untried = Message::list(starter.planned.iter().filter(is_untried).map(Test::quoted_title));
    let any = |tests: Message| Some(tests).filter(|it| !it.is_empty());
    let falls_short = |card: &Scorecard| {
        any(names(card, false))
            .map(|tests| Doubt::FallsShort { script: card.script.clone(), tests })
    };
    (any(names(starter, true)).map(|tests| Doubt::StarterPasses { tests }).into_iter())
        .chain(solutions.iter().filter_map(falls_short))
        .chain(any(untried).map(|tests| Doubt::NoSolution { tests }))
        .map(Message::from)
        .collect()
}
