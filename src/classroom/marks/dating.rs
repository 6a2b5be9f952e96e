//! Whether each mark still suits the work. The teacher made it for what the last run showed them.

use std::collections::BTreeMap;

use super::row::MarkRow;
use super::{Adjusted, AdjustmentKind, TeachersMarks};
use crate::classroom::record::{GradedWork, LastSeen, MarkDate, mark_key};
use crate::scoring::assignment::{Assignment, two_places};

/// What a mark is about.
enum Subject {
    /// The script for the file of this name.
    Script(String),
    /// The student's documents or, if they have none, their scripts.
    Report,
    Scripts,
}

impl Subject {
    fn of(test: Option<&String>, assignment: &Assignment) -> Subject {
        match (test, assignment.tests.iter().find(|it| Some(&it.name) == test)) {
            (_, Some(test)) => Subject::Script(test.slot().file_name()),
            (Some(_), None) => Subject::Report,
            (None, None) => Subject::Scripts,
        }
    }

    fn date(&self, work: &GradedWork) -> MarkDate {
        let subject = match self {
            // An earlier release recorded only the hash of them all.
            Subject::Script(_) if work.handed_in.is_empty() => work.source_hash.clone(),
            Subject::Script(name) => work.scripts.get(name).cloned(),
            Subject::Report => work.documents.clone().or(work.source_hash.clone()),
            Subject::Scripts => work.source_hash.clone(),
        };
        MarkDate { handed_in: work.handed_in.clone(), subject }
    }
}

/// The teacher's mark for one test.
pub struct TestMark {
    pub test: String,
    pub score: f64,
    /// Whether nothing has been handed in since it was made.
    pub is_current: bool,
}

impl TeachersMarks {
    /// `handed_in` is as in [`GradedWork`].
    pub fn of_tests(&self, handed_in: &str, last_seen: Option<&LastSeen>) -> Vec<TestMark> {
        let mark = |row: &MarkRow| {
            let (test, score) = (row.test.clone()?, two_places(row.score?));
            let (comment, confirmation) = (row.comment.as_deref(), row.confirmation.as_deref());
            let kind = AdjustmentKind::Test.into();
            let key = mark_key(kind, Some(&test), Some(score), comment, confirmation);
            let is_current = last_seen.is_none_or(|seen| {
                seen.marks.get(&key).map_or(&seen.work.handed_in, |it| &it.handed_in) == handed_in
            });
            Some(TestMark { test, score, is_current })
        };
        self.rows.iter().filter_map(mark).collect()
    }

    /// Flags the marks that were made for other work than today's, and gives the dates of all the
    /// marks that the student has had. `picked_among` is a digest of the scripts that a pick chose from.
    pub fn date(
        &self,
        grade: &mut Adjusted,
        work: &GradedWork,
        last_seen: Option<&LastSeen>,
        picked_among: Option<String>,
        assignment: &Assignment,
    ) -> BTreeMap<String, MarkDate> {
        let mut dates = last_seen.map(|it| it.marks.clone()).unwrap_or_default();
        let is_mark = |kind| {
            matches!(kind, AdjustmentKind::Test | AdjustmentKind::Add | AdjustmentKind::Total)
        };
        for mark in grade.adjustments.iter_mut().filter(|it| is_mark(it.kind)) {
            let (test, comment) = (mark.test.as_deref(), mark.comment.as_deref());
            let key =
                mark_key(mark.kind.into(), test, mark.value, comment, mark.confirmation.as_deref());
            let subject = Subject::of(mark.test.as_ref(), assignment);
            let today = subject.date(work);
            let gives_points = mark.kind == AdjustmentKind::Test && mark.value > Some(0.0);
            // Points for a test that had no work before are for the work that comes with them.
            let shown = last_seen.map(|it| subject.date(&it.work));
            let shown = shown.filter(|it| it.subject.is_some() || !gives_points);
            let made = dates.remove(&key).or(shown).unwrap_or(today.clone());
            // A report that was marked before we had a copy of it has not changed by arriving.
            let may_be_of_scripts = gives_points || !matches!(subject, Subject::Report);
            let is_same = made.subject == today.subject
                || may_be_of_scripts && made.subject.is_some() && made.subject == work.source_hash;
            // If nothing has come in, only the teacher's own rulings can have changed what counts.
            let has_new_work = made.handed_in != today.handed_in;
            let may_be_other = work.is_undecided && !made.handed_in.is_empty();
            mark.script_changed = has_new_work && (!is_same || may_be_other);
            let date = if mark.script_changed { made } else { today };
            mark.made_for.clone_from(&date.subject);
            dates.insert(key, date);
        }
        if let Some(subject) = picked_among {
            let picks = self.rows.iter().filter(|row| row.file.is_some());
            let picks: Vec<_> =
                picks.map(|it| (&it.file, &it.test, &it.comment, &it.confirmation)).collect();
            let today = MarkDate { handed_in: work.handed_in.clone(), subject: Some(subject) };
            let made = dates.entry(crate::storage::digest::hex_of(&picks)).or_insert(today.clone());
            grade.is_pick_stale =
                made.subject != today.subject && made.handed_in != today.handed_in;
        }
        dates
    }
}
