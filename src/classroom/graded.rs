//! What a run knows of one student once they are graded.

use super::appeals::Appeal;
use super::copies::Profile;
use super::counting::MarksLocation;
use super::intake::PassedOver;
use super::marking::Marks;
use super::overrides::Overrides;
use super::record::LastSeen;
use super::store::Store;
use super::submission::Submission;
use crate::games::{GameFamily, Verdict};
use crate::language::{Message, Result};
use crate::scoring::assignment::Assignment;
use crate::scoring::score::TestResult;

pub struct Graded {
    pub submission: Submission,
    pub games: Vec<GameFamily>,
    pub fault: Option<FaultSummary>,
    /// Whether any of it was graded in this run, rather than found saved.
    pub is_fresh: bool,
    /// Each test's name and score.
    pub test_scores: Vec<(String, Option<f64>)>,
    /// The student's files that were not graded.
    pub passed_over: Vec<PassedOver>,
    /// Where the marks for each game or exercise are stored.
    pub(super) marks: Vec<MarksLocation>,
    pub(super) overrides: Overrides,
    pub(super) profiles: Vec<Profile>,
    /// What the class's record is to remember of this run.
    pub seen: LastSeen,
    pub(super) time_limits: Vec<String>,
    pub(super) new_appeal: Option<Appeal>,
}

impl Graded {
    /// Loads the student's marks, and applies the teacher's overrides of tests' scores.
    pub fn marks(&self, store: &Store, assignment: &Assignment) -> Result<Marks> {
        let parts = self.marks.iter().map(|it| it.load(store)).collect::<Result<_>>()?;
        let mut marks = Marks::joined(parts, assignment);
        self.overrides.override_tests(&mut marks.tests, assignment);
        Ok(marks)
    }
}

/// Why a submission's verdict is not `ok`. It is for the teacher alone.
pub struct FaultSummary {
    /// The summary of one fault with that verdict.
    pub summary: Message,
    /// The hidden tests in whose games the script had a fault, which its own page cannot show.
    pub hidden_tests: Vec<String>,
}

impl FaultSummary {
    pub(super) fn of(tests: &[TestResult], verdict: Verdict) -> Option<FaultSummary> {
        let fault = tests.iter().flat_map(|test| &test.faults).find(|it| it.verdict == verdict)?;
        let faulted_unseen =
            |test: &&TestResult| test.hidden && test.result.is_some() && !test.faults.is_empty();
        let hidden_tests = tests.iter().filter(faulted_unseen).map(|it| it.name.clone()).collect();
        Some(FaultSummary { summary: fault.summary.clone(), hidden_tests })
    }
}
