//! Finds the overrides that are stale: the teacher made them after an earlier run, and the student
//! has handed in different work since.

use std::collections::BTreeMap;

use super::row::OverrideRow;
use super::{Adjusted, AdjustmentKind, Overrides};
use crate::classroom::record::{GradedWork, LastSeen, OverrideBasis, override_key};
use crate::scoring::assignment::{Assignment, two_places};

/// The work that an override is about.
enum Subject {
    /// The script in the slot that has this file name.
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

    fn basis(&self, work: &GradedWork) -> OverrideBasis {
        let subject = match self {
            // A record that was migrated has only one hash, of all the student's scripts.
            Subject::Script(_) if work.handed_in.is_empty() => work.source_hash.clone(),
            Subject::Script(name) => work.scripts.get(name).cloned(),
            Subject::Report => work.documents.clone().or(work.source_hash.clone()),
            Subject::Scripts => work.source_hash.clone(),
        };
        OverrideBasis { handed_in: work.handed_in.clone(), subject }
    }
}

/// The score that the teacher has set for one test.
pub struct TestOverride {
    pub test: String,
    pub score: f64,
    /// Whether nothing has been handed in since it was made.
    pub is_current: bool,
}

impl Overrides {
    /// The overrides of tests' scores. `handed_in` is the digest of the same name in
    /// [`GradedWork`].
    pub fn of_tests(&self, handed_in: &str, last_seen: Option<&LastSeen>) -> Vec<TestOverride> {
        let entry = |row: &OverrideRow| {
            let (test, score) = (row.test.clone()?, two_places(row.score?));
            let (comment, confirmation) = (row.comment.as_deref(), row.confirmation.as_deref());
            let kind = AdjustmentKind::Test.into();
            let key = override_key(kind, Some(&test), Some(score), comment, confirmation);
            let is_current = last_seen.is_none_or(|seen| {
                seen.overrides.get(&key).map_or(&seen.work.handed_in, |it| &it.handed_in)
                    == handed_in
            });
            Some(TestOverride { test, score, is_current })
        };
        self.rows.iter().filter_map(entry).collect()
    }

    /// Flags the stale overrides, and returns the basis of every override that the student has had.
    /// `picked_among` is a digest of the scripts among which the teacher chose a file.
    pub fn flag_stale(
        &self,
        grade: &mut Adjusted,
        work: &GradedWork,
        last_seen: Option<&LastSeen>,
        picked_among: Option<String>,
        assignment: &Assignment,
    ) -> BTreeMap<String, OverrideBasis> {
        let mut bases = last_seen.map(|it| it.overrides.clone()).unwrap_or_default();
        let changes_the_score = |kind| {
            matches!(kind, AdjustmentKind::Test | AdjustmentKind::Add | AdjustmentKind::Total)
        };
        for entry in grade.adjustments.iter_mut().filter(|it| changes_the_score(it.kind)) {
            let (test, comment) = (entry.test.as_deref(), entry.comment.as_deref());
            let key = override_key(
                entry.kind.into(),
                test,
                entry.value,
                comment,
                entry.confirmation.as_deref(),
            );
            let subject = Subject::of(entry.test.as_ref(), assignment);
            let today = subject.basis(work);
            let gives_points = entry.kind == AdjustmentKind::Test && entry.value > Some(0.0);
            // If the last run had no work for this test, points for it are meant for the work that
            // has come since.
            let shown = last_seen.map(|it| subject.basis(&it.work));
            let shown = shown.filter(|it| it.subject.is_some() || !gives_points);
            let made = bases.remove(&key).or(shown).unwrap_or(today.clone());
            // A report may be scored before we have a copy of it. Its arrival does not make the
            // score stale.
            let may_be_of_scripts = gives_points || !matches!(subject, Subject::Report);
            let is_same = made.subject == today.subject
                || may_be_of_scripts && made.subject.is_some() && made.subject == work.source_hash;
            // If the student has handed in nothing new, the override is not stale: any change in
            // which work counts came from the teacher's own overrides.
            let has_new_work = made.handed_in != today.handed_in;
            let may_be_other = work.is_undecided && !made.handed_in.is_empty();
            entry.script_changed = has_new_work && (!is_same || may_be_other);
            let basis = if entry.script_changed { made } else { today };
            entry.made_for.clone_from(&basis.subject);
            bases.insert(key, basis);
        }
        if let Some(subject) = picked_among {
            let picks = self.rows.iter().filter(|row| row.file.is_some());
            let picks: Vec<_> =
                picks.map(|it| (&it.file, &it.test, &it.comment, &it.confirmation)).collect();
            let today = OverrideBasis { handed_in: work.handed_in.clone(), subject: Some(subject) };
            let made = bases.entry(crate::storage::digest::hex_of(&picks)).or_insert(today.clone());
            grade.is_pick_stale =
                made.subject != today.subject && made.handed_in != today.handed_in;
        }
        bases
    }
}
