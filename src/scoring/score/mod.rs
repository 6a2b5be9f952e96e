//! From a measurement to a test's result and points.

mod estimate;
mod summary;
mod total;

use serde::{Deserialize, Serialize};

use super::assignment::{ManualTest, Measure, Test};
use crate::games::statistics::Interval;
use crate::games::{EarlyStop, Fault, Limits, Method, StackEntry, Verdict};
use crate::jobs::trial::Measurement;
use crate::language::Message;
pub use estimate::{Estimate, per_game, result};
pub use total::{Total, overall_verdict};

/// A test in `results.json`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TestResult {
    pub name: String,
    /// `None` if the grader failed or the teacher has something to decide. It must not count as 0.
    pub score: Option<f64>,
    pub max_score: f64,
    pub verdict: Verdict,
    /// How the score was reached, followed by an example of a fault if there was one.
    pub message: Message,
    /// The message in one line, without the example.
    #[serde(default)]
    summary: Message,
    pub method: Method,
    pub hidden: bool,
    pub measure: Measure,
    /// `None` if nothing was played.
    pub result: Option<f64>,
    /// The result that earned the points. It may be worse than `result` if the test was cut short.
    scored_result: Option<f64>,
    pub interval: Option<Interval>,
    pub score_interval: Interval,
    pub games: Option<u64>,
    pub results: Option<OutcomeShares>,
    /// The most frequent first.
    pub faults: Vec<FaultCount>,
    /// The share of games that the teacher's script lost by a fault of its own.
    pub opponent_forfeit: f64,
    pub stopped: Option<EarlyStop>,
    /// For a step, a description of the simplest case in which the script's answer was wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difference: Option<Message>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct OutcomeShares {
    pub win: f64,
    pub draw: f64,
    pub loss: f64,
    pub forfeit: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FaultCount {
    pub verdict: Verdict,
    pub code: Option<String>,
    #[serde(default)]
    pub summary: Message,
    pub share: f64,
    pub line: Option<usize>,
    #[serde(default)]
    pub stack: Vec<StackEntry>,
}

impl FaultCount {
    fn of(fault: &Fault, share: f64) -> FaultCount {
        let fault = reproducible(fault);
        let (code, summary) = (fault.code().map(str::to_owned), fault.summary().clone());
        FaultCount {
            verdict: fault.verdict(),
            code,
            summary,
            share,
            line: fault.line(),
            stack: fault.stack(),
        }
    }
}

/// The fault without details that depend on the machine, such as the line at which a slow call was
/// stopped.
pub fn reproducible(fault: &Fault) -> Fault {
    if fault.verdict() == Verdict::TimeLimit { fault.clone().unlocated() } else { fault.clone() }
}

impl TestResult {
    /// The result of a test that could not be played because of `fault`. It scores 0, unless the
    /// fault is the grader's.
    pub fn unplayed(test: &Test, fault: &Fault) -> TestResult {
        let unscored = TestResult::unscored(test, fault);
        if fault.verdict() == Verdict::GraderError {
            return unscored;
        }
        TestResult { score: Some(0.0), score_interval: [0.0; 2], ..unscored }
    }

    /// Like [`unplayed`](Self::unplayed), but with no score, for when the student is not to blame.
    pub fn unscored(test: &Test, fault: &Fault) -> TestResult {
        TestResult {
            score: None,
            verdict: fault.verdict(),
            message: reproducible(fault).explanation(),
            summary: fault.summary().clone(),
            score_interval: [0.0, test.points],
            faults: vec![FaultCount::of(fault, 1.0)],
            ..TestResult::blank(&test.name, test.points, test.hidden, test.measure)
        }
    }

    /// Whether the rules failed on a board that the script made, which play may be able to reach.
    /// An exact result rules that out, since solving the game has tried every such board.
    pub fn may_show_broken_rules(&self) -> bool {
        let is_solved = self.method == Method::Exact && self.result.is_some();
        !is_solved && self.faults.iter().any(|it| it.code.as_deref() == Some("call-rules-failed"))
    }

    /// A manual test that has no score yet.
    pub fn unmarked(test: &ManualTest) -> TestResult {
        let blank = TestResult::blank(&test.name, test.points, test.hidden, Measure::Manual);
        blank.worded(summary::Achieved::Manual.into())
    }

    pub fn worded(self, message: Message) -> TestResult {
        TestResult { summary: message.clone(), message, ..self }
    }

    fn blank(name: &str, max_score: f64, hidden: bool, measure: Measure) -> TestResult {
        TestResult {
            name: name.to_owned(),
            score: Some(0.0),
            max_score,
            verdict: Verdict::Ok,
            message: Message::default(),
            summary: Message::default(),
            method: Method::Exact,
            hidden,
            measure,
            result: None,
            scored_result: None,
            interval: None,
            score_interval: [0.0; 2],
            games: None,
            results: None,
            faults: Vec::new(),
            opponent_forfeit: 0.0,
            stopped: None,
            difference: None,
        }
    }

    pub fn measured(test: &Test, measurement: &Measurement, limits: &Limits) -> TestResult {
        let results = &measurement.results;
        let estimate = Estimate::of(test, measurement, limits);
        let [one_end, other_end] = estimate.interval.map(|result| test.score(result));
        let summary = summary::summary(test.measure, &estimate, measurement);
        let example = results.faults.first().map(|it| reproducible(&it.example).explanation());
        let difference = measurement.evidence.difference.clone().filter(|it| !it.is_empty());
        TestResult {
            name: test.name.clone(),
            score: Some(test.score(estimate.scored)),
            max_score: test.points,
            verdict: results.verdict(),
            message: Message::lines([Some(summary.clone()), difference.clone(), example]),
            summary,
            method: results.method(),
            hidden: test.hidden,
            measure: test.measure,
            result: Some(estimate.result),
            scored_result: Some(estimate.scored),
            interval: Some(estimate.interval),
            score_interval: [one_end.min(other_end), one_end.max(other_end)],
            games: results.games,
            results: Some(OutcomeShares {
                win: results.win,
                draw: results.draw,
                loss: results.loss,
                forfeit: results.forfeit(),
            }),
            faults: results.faults.iter().map(|it| FaultCount::of(&it.example, it.share)).collect(),
            opponent_forfeit: results.opponent_faults.iter().fold(0.0, |sum, it| sum + it.share),
            stopped: results.stopped,
            difference,
        }
    }

    /// Whether a time limit was met or the grader failed, so that another try may give another
    /// result.
    pub fn deserves_a_retry(&self) -> bool {
        let unsure = |fault: &FaultCount| {
            [Verdict::TimeLimit, Verdict::GraderError].contains(&fault.verdict)
        };
        self.faults.iter().any(unsure)
            || self.stopped == Some(EarlyStop::Time)
            || self.stopped == Some(EarlyStop::Killed) && self.opponent_forfeit > 0.0
    }

    /// Whether the test ran out of budget or time, and the unplayed games counted against the
    /// script.
    pub fn was_marked_down(&self) -> bool {
        let is_cut_short = matches!(self.stopped, Some(EarlyStop::Budget | EarlyStop::Time));
        self.earning_result() != self.result
            || is_cut_short && self.measure == Measure::Contradictions
    }

    /// Whether it reached what `test` gives full points for.
    pub fn passes(&self, test: &Test) -> bool {
        self.earning_result().is_some_and(|result| test.is_passed(result))
    }

    /// The result that earned the points. Migrated results may have no `scored_result`.
    pub fn earning_result(&self) -> Option<f64> {
        self.scored_result.or(self.result)
    }

    /// The message without its example of a fault.
    pub fn summary(&self) -> &Message {
        &self.summary
    }
}
