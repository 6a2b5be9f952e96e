//! The shipped scripts' scores, to compare a class's with.

use serde::Serialize;

use super::progress::SharedProgress;
use super::store::Store;
use crate::games::trial::Policy;
use crate::games::{Conditions, Failure, GameFamily, Limits, Progress, part};
use crate::jobs::PlayerSpec;
use crate::jobs::runner::JobRunner;
use crate::jobs::trial::Task;
use crate::scoring::assignment::{Assignment, Measure, Test, two_places};
use crate::scoring::score::TestResult;
use crate::scoring::shipped::{COURSE, Shipped};
use crate::scoring::test_runner::TestRunner;
use crate::script::{Source, lexer};

/// Each shipped script's result in each built-in test, so that they need not be played in every
/// run. `tests/shipped.rs` writes the file and checks it.
const KNOWN_RESULTS: &str = include_str!("shipped_results.tsv");

#[derive(Clone, Debug, Serialize)]
pub struct ReferenceScore {
    pub script: &'static str,
    /// `None` if the grader failed.
    pub score: Option<f64>,
    /// The total points of the tests for the script's game, not counting steps.
    pub max_score: f64,
}

pub fn scores(
    assignment: &Assignment,
    games: &[GameFamily],
    store: &Store,
    worker: &dyn JobRunner,
    jobs: usize,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Vec<ReferenceScore>, Failure> {
    let is_tested =
        |it: &&Shipped| games.contains(&it.game) && tests_of(it, assignment).next().is_some();
    let scripts: Vec<&Shipped> = COURSE.iter().filter(is_tested).collect();
    let builtin = Assignment::for_any_script();
    let meter = SharedProgress::new(scripts.len(), progress);
    let score_one = |index: usize, worker: &mut dyn JobRunner| -> Result<ReferenceScore, Failure> {
        let (script, progress) = (scripts[index], meter.of_one_part());
        let key = store.key(&(assignment.hash(), script.name));
        let mut score = store.load(&key);
        if score.is_none() {
            score = score_of(script, assignment, &builtin, worker, &progress)?;
            score.iter().try_for_each(|score| store.save(&key, score))?;
        }
        progress(1.0);
        let max_score = two_places(tests_of(script, assignment).map(|test| test.points).sum());
        Ok(ReferenceScore { script: script.name, score, max_score })
    };
    worker.fork(jobs).map(scripts.len(), score_one)
}

fn tests_of<'a>(script: &Shipped, assignment: &'a Assignment) -> impl Iterator<Item = &'a Test> {
    assignment
        .tests
        .iter()
        .filter(|test| test.task.game() == script.game && test.rules.is_jump() && !test.is_step())
}

/// `None` if a time limit was met or the grader failed.
fn score_of(
    script: &Shipped,
    assignment: &Assignment,
    builtin: &Assignment,
    worker: &mut dyn JobRunner,
    progress: Progress,
) -> Result<Option<f64>, Failure> {
    worker.clear_killed_calls();
    let player = PlayerSpec::script(Source::new(script.name, script.text), &assignment.conditions);
    let mut test_runner = TestRunner::new(assignment, player, assignment.policy);
    let as_builtin = assignment.policy == Policy::ExactWithinBudget
        && is_unhindered(script, &assignment.conditions);
    let (mut total, count) = (0.0, tests_of(script, assignment).count());
    for (index, test) in tests_of(script, assignment).enumerate() {
        let known = known_result(script, (&test.task, test.measure), builtin);
        if let Some(result) = known.filter(|_| as_builtin) {
            total += test.score(result);
            continue;
        }
        let result = match test_runner.measure(test, worker, &part(progress, index, count)) {
            Ok(measured) => TestResult::measured(test, &measured, &assignment.conditions.limits),
            // The assignment's limits can keep a shipped script from loading.
            Err(Failure::Script(fault)) => TestResult::unplayed(test, &fault),
            Err(Failure::Interrupted) => return Err(Failure::Interrupted),
            Err(Failure::Refused(_) | Failure::Rules(_) | Failure::Internal(_)) => return Ok(None),
        };
        let Some(score) = result.score.filter(|_| !result.deserves_a_retry()) else {
            return Ok(None);
        };
        total += score;
    }
    Ok(Some(two_places(total)))
}

/// Whether the script plays the same under these conditions as under the default ones. The budget
/// and the seed are ignored, since they change only how precisely its play is measured.
fn is_unhindered(script: &Shipped, conditions: &Conditions) -> bool {
    let per_call = |it: &Limits| {
        [
            it.call_depth,
            it.memory_mib,
            it.jump_operations,
            it.numeron_operations,
            it.top_level_operations,
        ]
    };
    per_call(&conditions.limits) == per_call(&conditions.limits.at_least_default())
        && !lexer::code(script.text).any(|token| conditions.withholds(token.text))
}

fn known_result(script: &Shipped, wanted: (&Task, Measure), builtin: &Assignment) -> Option<f64> {
    let same = builtin.tests.iter().find(|test| (&test.task, test.measure) == wanted)?;
    let start = format!("{}\t{}\t", script.name, same.name);
    KNOWN_RESULTS.lines().find_map(|line| line.strip_prefix(&start))?.parse().ok()
}
