//! Applies the overrides to a score, in this order: tests' scores, the late penalty, points added,
//! and a replaced total.

use serde::Serialize;
use strum::IntoStaticStr;

use super::row::OverrideRow;
use crate::language::{Message, messages};
use crate::scoring::assignment::{Assignment, two_places};
use crate::scoring::score::{TestResult, Total};
use crate::scoring::slot::Slot;
use crate::text::percent;

messages! {
    enum AdjustmentText in "adjustment-" {
        Test { test: Message },
        Late { share: String },
        PartlyLate { share: String, files: Message },
        Extension,
        Add { points: String },
        Total,
        Excused,
        Comment,
        Marked,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum AdjustmentKind {
    Test,
    Late,
    Extension,
    Add,
    Total,
    Excused,
    Comment,
}

/// One change to a grade, as `results.json` holds it.
#[derive(Clone, Debug, Serialize)]
pub struct Adjustment {
    pub kind: AdjustmentKind,
    pub test: Option<String>,
    /// The test's new score, the points added, or the share lost.
    pub value: Option<f64>,
    /// The test's score if `test` is set, and otherwise the total.
    pub before: Option<f64>,
    pub after: Option<f64>,
    pub comment: Option<String>,
    /// A digest of the student's work that the teacher had last seen when making this change.
    pub made_for: Option<String>,
    /// Whether the work in `made_for` has since been replaced, so that the change may be out of
    /// date.
    pub script_changed: bool,
    /// The files or manual tests to which the late penalty applied. Empty if it applied to all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub late_parts: Vec<String>,
    #[serde(skip)]
    pub(super) confirmation: Option<String>,
}

impl Adjustment {
    fn new(
        kind: AdjustmentKind,
        value: Option<f64>,
        [before, after]: [Option<f64>; 2],
    ) -> Adjustment {
        Adjustment {
            kind,
            test: None,
            value,
            before,
            after,
            comment: None,
            made_for: None,
            script_changed: false,
            late_parts: Vec::new(),
            confirmation: None,
        }
    }

    pub fn described(&self, assignment: &Assignment) -> Message {
        let value = self.value.unwrap_or_default();
        let share = percent(value).replace(".00", "");
        Message::from(match self.kind {
            AdjustmentKind::Test => AdjustmentText::Test {
                test: assignment.title_of(self.test.as_deref().unwrap_or_default()),
            },
            AdjustmentKind::Late if self.late_parts.is_empty() => AdjustmentText::Late { share },
            AdjustmentKind::Late => {
                let files = Message::list(self.late_parts.iter().map(|it| assignment.title_of(it)));
                AdjustmentText::PartlyLate { share, files }
            }
            AdjustmentKind::Extension => AdjustmentText::Extension,
            AdjustmentKind::Add => AdjustmentText::Add { points: format!("{value:+}") },
            AdjustmentKind::Total => AdjustmentText::Total,
            AdjustmentKind::Excused => AdjustmentText::Excused,
            AdjustmentKind::Comment => AdjustmentText::Comment,
        })
    }
}

/// Which of a student's work is late, after the overrides.
pub struct Lateness {
    /// The slots in which a late script counts.
    pub slots: Vec<Slot>,
    pub is_all_late: bool,
    /// Whether anything came late, before the overrides.
    pub has_late_work: bool,
}

/// One student's rows of the marks file.
#[derive(Clone, Default)]
pub struct Overrides {
    pub(super) rows: Vec<OverrideRow>,
}

pub struct Adjusted {
    pub raw: Total,
    pub total: Total,
    pub late: bool,
    pub adjustments: Vec<Adjustment>,
    /// The manual tests that have no score yet.
    pub unmarked: Vec<String>,
    pub is_excused: bool,
    /// Whether more scripts have come since the teacher picked one.
    pub is_pick_stale: bool,
}

impl Adjusted {
    pub fn has(&self, kind: AdjustmentKind) -> bool {
        self.adjustments.iter().any(|it| it.kind == kind)
    }

    pub fn has_override_for(&self, test: &String) -> bool {
        self.adjustments
            .iter()
            .any(|it| it.kind == AdjustmentKind::Test && it.test.as_ref() == Some(test))
    }

    /// Changes the total. A row's comment goes with the first change that the row makes.
    fn change(
        &mut self,
        kind: AdjustmentKind,
        value: Option<f64>,
        row: Option<&mut OverrideRow>,
        new: impl Fn(Option<f64>) -> Option<f64>,
    ) -> &mut Adjustment {
        let before = self.total.score;
        self.total.score = new(before).map(|it| two_places(it.max(0.0)));
        let mut adjustment = Adjustment::new(kind, value, [before, self.total.score]);
        if let Some(row) = row {
            (adjustment.comment, adjustment.confirmation) =
                (row.comment.take(), row.confirmation.clone());
            adjustment.test = row.test.clone().filter(|_| kind == AdjustmentKind::Comment);
        }
        self.adjustments.push_mut(adjustment)
    }
}

impl Overrides {
    /// Adds the manual tests, and sets the score of each test that has an override.
    pub fn override_tests(
        &self,
        tests: &mut Vec<TestResult>,
        assignment: &Assignment,
    ) -> Vec<Adjustment> {
        for manual in &assignment.manual_tests {
            tests.insert(manual.place.min(tests.len()), TestResult::unmarked(manual));
        }
        let entry = |row: &OverrideRow| {
            let score = two_places(row.score?);
            let test = tests.iter_mut().find(|it| Some(&it.name) == row.test.as_ref())?;
            let before = test.score.replace(score);
            test.score_interval = [score; 2];
            if row.slot.is_none() {
                *test = test.clone().worded(AdjustmentText::Marked.into());
            }
            let adjustment =
                Adjustment::new(AdjustmentKind::Test, Some(score), [before, Some(score)]);
            let OverrideRow { test, comment, confirmation, .. } = row.clone();
            Some(Adjustment { test, comment, confirmation, ..adjustment })
        };
        self.rows.iter().filter_map(entry).collect()
    }

    pub fn apply(
        &self,
        tests: &mut Vec<TestResult>,
        assignment: &Assignment,
        lateness: &Lateness,
    ) -> Adjusted {
        use AdjustmentKind as Kind;
        let raw = Total::of(tests);
        let adjustments = self.override_tests(tests, assignment);
        let (late_points, late_parts) = self.late_work(tests, assignment, lateness);
        let mut grade = Adjusted {
            raw,
            total: Total::of(tests),
            late: lateness.is_all_late || !late_parts.is_empty(),
            adjustments,
            unmarked: Vec::new(),
            is_excused: self.rows.iter().any(|row| row.is_excused),
            is_pick_stale: false,
        };
        let manual = assignment.manual_tests.iter().map(|it| it.name.clone());
        grade.unmarked = manual.filter(|it| !grade.has_override_for(it)).collect();

        let mut rows = self.rows.clone();
        rows.iter_mut()
            .filter(|it| it.test.is_some() && it.score.is_some())
            .for_each(|it| it.comment = None);
        if let Some(row) =
            rows.iter_mut().find(|it| it.late == Some(false) && lateness.has_late_work)
        {
            grade.change(Kind::Extension, None, Some(row), |it| it);
        }
        if let Some(share) = assignment.late_penalty.filter(|_| grade.late) {
            let row = rows.iter_mut().find(|it| it.late == Some(true));
            let lowered = |total: f64| total - late_points + late_points * (1.0 - share);
            let is_whole = grade.total.score.is_none_or(|it| it == late_points);
            let adjustment = grade.change(Kind::Late, Some(share), row, |it| it.map(lowered));
            adjustment.late_parts = if is_whole { Vec::new() } else { late_parts };
        }
        for row in &mut rows {
            if let Some(points) = row.add {
                grade.change(Kind::Add, Some(points), Some(row), |it| Some(it? + points));
            }
        }
        for row in rows.iter_mut().filter(|it| it.test.is_none()) {
            match (row.score, row.is_excused) {
                (total @ Some(_), _) => _ = grade.change(Kind::Total, total, Some(row), |_| total),
                (_, true) => _ = grade.change(Kind::Excused, None, Some(row), |_| None),
                _ => {}
            }
        }
        for row in rows.iter_mut().filter(|it| it.comment.is_some()) {
            grade.change(Kind::Comment, None, Some(row), |it| it);
        }
        grade
    }

    /// The points that late work has earned, and the names of its files and manual tests.
    fn late_work(
        &self,
        tests: &[TestResult],
        assignment: &Assignment,
        lateness: &Lateness,
    ) -> (f64, Vec<String>) {
        let played = assignment.tests.iter().filter(|it| lateness.slots.contains(&it.slot()));
        let is_late = |name: &&String| {
            let told = self
                .rows
                .iter()
                .filter(|row| row.test.as_ref() == Some(name))
                .find_map(|row| row.late);
            told.unwrap_or(lateness.is_all_late)
        };
        let manual = assignment.manual_tests.iter().map(|it| &it.name).filter(is_late);
        let names: Vec<&String> = played.map(|it| &it.name).chain(manual.clone()).collect();
        let points = tests.iter().filter(|it| names.contains(&&it.name)).filter_map(|it| it.score);
        let parts = lateness.slots.iter().map(Slot::file_name).chain(manual.cloned());
        (two_places(points.sum()), parts.collect())
    }
}
