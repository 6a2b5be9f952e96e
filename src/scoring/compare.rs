//! Whether one player does better than another in an assignment's tests.

use serde::Serialize;

use super::assignment::{Assignment, Measure, Test, two_places};
use super::score::{Estimate, per_game, result};
use crate::games::statistics::{Interval, combined, mean_and_radius};
use crate::games::trial::Policy;
use crate::games::{Failure, Limits, Method, Progress, Verdict, part};
use crate::jobs::PlayerSpec;
use crate::jobs::disagreement::Disagreement;
use crate::jobs::disagreement::FindDisagreements;
use crate::jobs::runner::JobRunner;
use crate::jobs::trial::Measurement;
use crate::language::Message;
use crate::scoring::test_runner::TestRunner;

#[derive(Serialize)]
pub struct TestDifference {
    pub name: String,
    #[serde(skip)]
    pub title: Message,
    pub measure: Measure,
    pub method: Method,
    pub a: f64,
    pub b: f64,
    pub verdicts: [Verdict; 2],
    /// `b - a`, with its 95% interval.
    pub difference: f64,
    pub interval: Interval,
    /// Player B's points in this test minus player A's.
    pub points: f64,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Conclusion {
    BIsBetter,
    AIsBetter,
    Same,
    TooCloseToTell,
}

#[derive(Serialize)]
pub struct Comparison {
    pub conclusion: Conclusion,
    pub a_score: f64,
    pub b_score: f64,
    pub max_score: f64,
    /// The 95% interval of `b_score - a_score`.
    pub interval: Interval,
    pub tests: Vec<TestDifference>,
    pub disagreements: Vec<Disagreement>,
}

pub fn compare(
    assignment: &Assignment,
    players: &[PlayerSpec; 2],
    runner: &mut dyn JobRunner,
    progress: Progress,
) -> Result<Comparison, Failure> {
    // Some tests can only be taken by a script, so they are skipped if a player is built in.
    let both_scripts = players.iter().all(|player| player.builtin_game().is_none());
    let tests: Vec<&Test> =
        assignment.tests.iter().filter(|it| both_scripts || it.task.suits_builtins()).collect();
    let mut measured = [Vec::new(), Vec::new()];
    // One player after the other, since a worker remembers the answers of its latest script.
    for (side, player) in players.iter().enumerate() {
        let mut test_runner = TestRunner::new(assignment, player.clone(), assignment.policy);
        let mut keep = |_, outcome: Result<_, _>| outcome.map(|it| measured[side].push(it));
        test_runner.measure_all(&tests, runner, &part(progress, side, 3), &mut keep)?;
    }
    let ([a, b], limits) = (&measured, &assignment.conditions.limits);
    let differences: Vec<_> =
        tests.iter().zip(a).zip(b).map(|((test, a), b)| difference(test, a, b, limits)).collect();

    // Sampling is enough to find the likeliest positions where the players disagree, so no exact
    // walk is made.
    let mut trials: Vec<_> = tests.iter().map(|test| assignment.trial(test, &players[0])).collect();
    trials.iter_mut().for_each(|trial| trial.policy = Policy::Sampled);
    let job = FindDisagreements { trials, rival: players[1].clone() };
    let disagreements = runner.run(&job, &|share| progress((2.0 + share) / 3.0))?;

    let each = || tests.iter().zip(&differences);
    let [a_score, b_score] = [|it: &TestDifference| it.a, |it: &TestDifference| it.b]
        .map(|result| two_places(each().map(|(test, it)| test.score(result(it))).sum()));
    let slope = |test: &Test| test.points / (test.full - test.none);
    let radius = combined(each().map(|(test, it)| slope(test) * (it.interval[1] - it.difference)));
    // Unrounded and uncapped, so that a small but certain gain still counts.
    let uncapped: f64 = each().map(|(test, it)| slope(test) * it.difference).sum();
    let gain = if a_score == b_score { uncapped } else { b_score - a_score };
    let conclusion = match gain {
        _ if differences.iter().all(|it| it.difference.abs() < 1e-12)
            && (radius == 0.0 || disagreements.is_empty()) =>
        {
            Conclusion::Same
        }
        _ if gain > radius => Conclusion::BIsBetter,
        _ if gain < -radius => Conclusion::AIsBetter,
        _ => Conclusion::TooCloseToTell,
    };
    let interval = [b_score - a_score - radius, b_score - a_score + radius].map(two_places);
    let max_score = two_places(tests.iter().map(|test| test.points).sum());
    Ok(Comparison {
        conclusion,
        a_score,
        b_score,
        max_score,
        interval,
        tests: differences,
        disagreements,
    })
}

fn difference(test: &Test, a: &Measurement, b: &Measurement, limits: &Limits) -> TestDifference {
    let [(mut a_result, a_interval), (mut b_result, b_interval)] =
        [a, b].map(|it| result(test.measure, it));
    let [mut a_games, mut b_games] = [a, b].map(|it| per_game(test.measure, it));
    let paired = a_games.len().min(b_games.len());
    let estimates = [a, b].map(|it| Estimate::of(test, it, limits));
    let is_marked_down = estimates.iter().any(|it| it.scored != it.result);
    if is_marked_down {
        // As in grading, a script gains nothing from the games that it left unplayed.
        [a_result, b_result] = estimates.map(|it| it.scored);
    }
    let radius = if !is_marked_down && paired > 0 && a.results.games.and(b.results.games).is_some()
    {
        // Both players' nth games used the same seeds, so pairing them cancels much of the luck.
        a_games.truncate(paired);
        b_games.truncate(paired);
        (a_result, b_result) = (mean_and_radius(&a_games).0, mean_and_radius(&b_games).0);
        mean_and_radius(&a_games.iter().zip(&b_games).map(|(a, b)| b - a).collect::<Vec<_>>()).1
    } else {
        combined([a_interval, b_interval].map(|[low, high]| (high - low) / 2.0))
    };
    let difference = b_result - a_result;
    TestDifference {
        name: test.name.clone(),
        title: test.title(),
        measure: test.measure,
        method: if a.results.games.or(b.results.games).is_some() {
            Method::Sampled
        } else {
            Method::Exact
        },
        a: a_result,
        b: b_result,
        verdicts: [a, b].map(|it| it.results.verdict()),
        difference,
        interval: [difference - radius, difference + radius],
        points: two_places(test.score(b_result) - test.score(a_result)),
    }
}
