//! Several tests' points and verdicts together.

use std::collections::BTreeMap;

use super::TestResult;
use crate::games::Verdict;
use crate::games::statistics::{Interval, combined};
use crate::scoring::assignment::two_places;

#[derive(Clone, Copy, Debug)]
pub struct Total {
    /// `None` if any of the tests has no score.
    pub score: Option<f64>,
    pub max_score: f64,
    pub interval: Interval,
}

impl Total {
    pub fn of(tests: &[TestResult]) -> Total {
        let score = tests.iter().map(|test| test.score).sum::<Option<f64>>().map(two_places);
        let max_score = two_places(tests.iter().map(|test| test.max_score).sum());
        let reach = |end: usize| {
            combined(tests.iter().map(|it| it.score_interval[end] - it.score.unwrap_or(0.0)))
        };
        let interval = score.map_or([0.0, max_score], |it| [it - reach(0), it + reach(1)]);
        Total { score, max_score, interval: interval.map(two_places) }
    }
}

/// The most common verdict other than `ok`. `grader_error` outranks all others.
pub fn overall_verdict(tests: &[TestResult]) -> Verdict {
    let mut counts = BTreeMap::new();
    for test in tests.iter().filter(|test| test.verdict != Verdict::Ok) {
        *counts.entry(test.verdict).or_insert(0) += 1;
    }
    let most =
        counts.into_iter().max_by_key(|&(verdict, count)| (verdict == Verdict::GraderError, count));
    most.map_or(Verdict::Ok, |(verdict, _)| verdict)
}
