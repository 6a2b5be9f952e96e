//! One script's results in an assignment's tests, for its own author.

use serde::Serialize;

use super::assignment::{Assignment, Test};
use super::score::{TestResult, Total};
use crate::games::board::trial::LostGame;
use crate::games::statistics::Interval;
use crate::games::{Failure, Fault, Progress, ScriptCall, stretch};
use crate::jobs::PlayerSpec;
use crate::jobs::runner::JobRunner;
use crate::jobs::trial::Measurement;
use crate::scoring::test_runner::TestRunner;
use crate::script::Source;

/// One test's result with details for the script's author. It is serialised as `result` alone.
#[derive(Clone, Serialize)]
#[serde(transparent)]
pub struct ScoredTest {
    pub result: TestResult,
    /// On a board, a game that the script lost.
    #[serde(skip)]
    pub lost: Option<LostGame>,
    /// An example of its most frequent fault, or what kept it from being played.
    #[serde(skip)]
    pub fault: Option<Fault>,
    /// In a test of a step, the call that gave the simplest wrong answer.
    #[serde(skip)]
    pub wrong_call: Option<ScriptCall>,
    /// The script that took this test.
    #[serde(skip)]
    pub source: Option<Source>,
    #[serde(skip)]
    pub has_printed: bool,
}

impl ScoredTest {
    /// The call of the student's own script that gave a wrong answer, or failed.
    pub fn failing_call(&self) -> Option<&ScriptCall> {
        let faulty = self.fault.as_ref().filter(|it| it.has_state()).and_then(Fault::call);
        self.wrong_call.as_ref().or(faulty)
    }
}

#[derive(Clone, Serialize)]
pub struct Scorecard {
    pub script: String,
    /// The total score of the tests that have finished.
    pub score: f64,
    /// The total points of all the planned tests, finished or not.
    pub max_score: f64,
    pub interval: Interval,
    /// The tests that have finished, in the order of `planned`.
    pub tests: Vec<ScoredTest>,
    #[serde(skip)]
    pub planned: Vec<Test>,
    /// The script that was scored. `None` for a built-in player, an unreadable file or a folder.
    #[serde(skip)]
    pub source: Option<Source>,
    /// The fault that kept the script from taking some or all of its tests.
    #[serde(skip)]
    pub refusal: Option<Fault>,
}

impl Scorecard {
    pub fn blank(script: &str, planned: Vec<Test>) -> Scorecard {
        Scorecard {
            script: script.to_owned(),
            score: 0.0,
            max_score: super::assignment::two_places(planned.iter().map(|it| it.points).sum()),
            interval: [0.0; 2],
            tests: Vec::new(),
            planned,
            source: None,
            refusal: None,
        }
    }

    /// Runs the planned tests as grading does. `admit` gives the player for a test, or the fault
    /// that prevents it from playing. `after_each` is called with the card after each test.
    pub fn fill<'a>(
        &mut self,
        assignment: &Assignment,
        admit: impl Fn(&Test) -> Result<&'a PlayerSpec, Fault>,
        runner: &mut dyn JobRunner,
        progress: Progress,
        mut after_each: impl FnMut(&Scorecard, Option<Measurement>),
    ) -> Result<(), Failure> {
        runner.clear_killed_calls();
        let planned = self.planned.clone();
        let tests: Vec<&Test> = planned.iter().collect();
        for run in tests.chunk_by(|a, b| admit(a) == admit(b)) {
            let done = self.tests.len();
            let progress = &stretch(
                progress,
                done as f64 / tests.len() as f64..(done + run.len()) as f64 / tests.len() as f64,
            );
            let player = match admit(run[0]) {
                Ok(player) => player,
                Err(fault) => {
                    for test in run {
                        let result = TestResult::unplayed(test, &fault);
                        let fault = Some(fault.clone());
                        self.refusal.clone_from(&fault);
                        self.add(ScoredTest {
                            result,
                            lost: None,
                            fault,
                            wrong_call: None,
                            source: None,
                            has_printed: false,
                        });
                        after_each(self, None);
                    }
                    continue;
                }
            };
            let mut test_runner = TestRunner::new(assignment, player.clone(), assignment.policy);
            test_runner.measure_all(run, runner, progress, &mut |index, outcome| {
                let it = outcome?;
                self.add(ScoredTest {
                    result: TestResult::measured(run[index], &it, &assignment.conditions.limits),
                    lost: it.evidence.lost.clone(),
                    fault: it.results.faults.first().map(|it| it.example.clone()),
                    wrong_call: it.wrong_call.clone(),
                    source: player.as_script().map(|it| it.0.clone()),
                    has_printed: !it.printed.is_empty(),
                });
                after_each(self, Some(it));
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Whether this card covers a folder of scripts, each of which took its own tests.
    pub fn is_of_a_folder(&self) -> bool {
        self.source.is_none() && self.tests.iter().any(|it| it.source.is_some())
    }

    /// Splits this card into one card for each script that took some of its tests.
    pub fn by_file(&self) -> Vec<Scorecard> {
        let mut sources: Vec<&Source> = self.tests.iter().flat_map(|it| &it.source).collect();
        sources.sort_by_key(|it| &it.name);
        sources.dedup();
        let card = |source: &Source| {
            let all = self.planned.iter().cloned().zip(self.tests.iter().cloned());
            let (planned, tests): (_, Vec<_>) =
                all.filter(|(_, it)| it.source.as_ref() == Some(source)).unzip();
            let mut card = Scorecard {
                source: Some(source.clone()),
                ..Scorecard::blank(&source.name, planned)
            };
            tests.into_iter().for_each(|test| card.add(test));
            card
        };
        sources.into_iter().map(card).collect()
    }

    fn add(&mut self, test: ScoredTest) {
        self.tests.push(test);
        let total = Total::of(&Vec::from_iter(self.tests.iter().map(|it| it.result.clone())));
        (self.score, self.interval) = (total.score.unwrap_or(0.0), total.interval);
    }
}
