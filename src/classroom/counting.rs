//! Decides which hand-in counts for one game or exercise. It is whichever scores more: the last one
//! that was on time, or the last late one after its penalty.

use std::collections::BTreeSet;

use super::doubt::{Doubt, DoubtKind};
use super::intake::{PassedOver, PassedOverKind};
use super::marking::{Entry, Marker, Marks};
use super::overrides::TestOverride;
use super::store::Store;
use super::students::{CandidateWork, Student, SubmittedScript, Work};
use crate::games::trial::Policy;
use crate::games::{Failure, Progress, Verdict, part};
use crate::jobs::runner::JobRunner;
use crate::language::{Message, Result, messages};
use crate::scoring::assignment::Assignment;
use crate::scoring::score::{TestResult, Total};
use crate::scoring::slot::Slot;
use crate::storage::digest;

messages! {
    enum CountingNote in "counting-" {
        MarksVanished,
        OnTimeCounts { late: String, file: String },
        LateCounts { earlier: String, file: String },
    }
}

/// Where a script's marks are kept during a run. Most are on disk, to bound memory.
pub enum MarksLocation {
    /// Under this key in the store.
    Saved(String),
    /// Marks that depend on a time limit or on a failure of the grader are not saved, so that the
    /// next run tries again.
    InMemory(Box<Marks>),
}

impl MarksLocation {
    pub fn load(&self, store: &Store) -> Result<Marks> {
        Ok(match self {
            MarksLocation::Saved(key) => store.load(key).ok_or(CountingNote::MarksVanished)?,
            MarksLocation::InMemory(marks) => (**marks).clone(),
        })
    }
}

/// A student's on-time or late work for one slot, with its marks.
pub struct Attempt<'a> {
    pub entry: Entry,
    pub script: Option<&'a SubmittedScript>,
    pub is_late: bool,
    pub marks: Marks,
    pub place: MarksLocation,
    /// Whether the tests were played in this run, rather than loaded from saved results.
    pub is_fresh: bool,
    doubt: Option<Doubt>,
    /// If it met a time limit, its key in [`SlotGrader::timed_out`].
    time_limit: Option<String>,
}

pub struct SlotOutcome<'a> {
    pub counted: Attempt<'a>,
    /// The doubts about the on-time and the late work. Late work that could not count, whatever the
    /// teacher decides, adds none.
    pub doubts: Vec<Doubt>,
    pub time_limits: Vec<String>,
    /// The candidate that does not count, and why.
    pub passed_over: Option<PassedOver>,
}

pub struct SlotGrader<'a> {
    pub assignment: &'a Assignment,
    /// The assignment's hash, computed with the seed that the class is graded with.
    pub assignment_hash: &'a str,
    pub store: &'a Store,
    /// A digest for each script that met a time limit in an earlier run.
    pub timed_out: &'a BTreeSet<String>,
    pub policy: Policy,
    /// This student's overrides of tests' scores.
    pub test_overrides: &'a [TestOverride],
}

impl SlotGrader<'_> {
    pub fn grade<'s>(
        &self,
        student: &'s Student,
        slot: &Slot,
        worker: &mut dyn JobRunner,
        progress: Progress,
    ) -> Result<SlotOutcome<'s>, Failure> {
        let candidates = student.candidates(slot);
        let (count, mut candidates) = (candidates.len(), candidates.into_iter());
        let first = candidates.next().expect("there is always one");
        let first = self.attempt(first, slot, worker, &part(progress, 0, count))?;
        let Some(late) = candidates.next() else { return Ok(SlotOutcome::of(first, None)) };

        let kept_share = 1.0 - self.assignment.late_penalty.unwrap_or(0.0);
        let on_time = self.total_with_overrides(&first);
        let late_script = late.work.script();
        let is_same = late_script.zip(first.script).is_some_and(|(a, b)| a.digest == b.digest);
        if is_same || on_time.score.is_none_or(|it| it >= on_time.max_score * kept_share) {
            let passed_over = passed_over(late_script, &first);
            return Ok(SlotOutcome { passed_over, ..SlotOutcome::of(first, None) });
        }
        let late = self.attempt(late, slot, worker, &part(progress, 1, count))?;
        // Late work that has no score yet is the one that counts, so that the row stays unsettled.
        let is_better = self
            .total_with_overrides(&late)
            .score
            .is_none_or(|it| Some(it * kept_share) > on_time.score);
        Ok(if is_better {
            SlotOutcome::of(late, Some(first))
        } else {
            SlotOutcome::of(first, Some(late))
        })
    }

    /// The attempt's total with the teacher's overrides of tests' scores. An override that was made
    /// before a late script came is not applied to that script.
    fn total_with_overrides(&self, attempt: &Attempt) -> Total {
        let mut tests = attempt.marks.tests.clone();
        for mark in self.test_overrides.iter().filter(|it| it.is_current || !attempt.is_late) {
            let marked = tests.iter_mut().filter(|it| it.name == mark.test);
            marked.for_each(|it| it.score = Some(mark.score));
        }
        Total::of(&tests)
    }

    fn attempt<'s>(
        &self,
        CandidateWork { work, is_late }: CandidateWork<'s>,
        slot: &Slot,
        worker: &mut dyn JobRunner,
        progress: Progress,
    ) -> Result<Attempt<'s>, Failure> {
        let (script, entry) =
            (work.script(), Entry::of(&work, slot.clone(), &self.assignment.conditions.limits));
        // The key includes the assignment's file name, because the saved marks quote it in the
        // commands that reproduce faults.
        let key = self.store.key(&(
            self.assignment_hash,
            &self.assignment.file_name,
            &entry,
            self.policy,
        ));
        let old = script.and_then(|it| it.old_results.as_ref());
        let saved = self.store.load::<Marks>(&key).filter(|_| old.is_none());
        let (is_saved, is_fresh) = (
            saved.is_some(),
            old.is_none() && (saved.is_none() || self.store.is_of_this_run(&key)),
        );
        let marks = match (saved, old) {
            (Some(marks), _) => marks,
            (_, Some(old)) => Marks::of_tests(self.tests_of(slot, &old.tests)),
            _ => {
                let mut marker =
                    Marker { assignment: self.assignment, policy: self.policy, worker };
                let mut marks = marker.mark(std::slice::from_ref(&entry), progress, |_| ())?;
                marker.note_choices(&entry, &mut marks)?;
                marks
            }
        };

        let has_failed = marks.tests.iter().any(|it| it.verdict == Verdict::GraderError);
        let time_limit = (!has_failed && marks.tests.iter().any(TestResult::deserves_a_retry))
            .then(|| digest::hex_of(&(self.assignment_hash, slot, &entry.hash, self.policy)));
        // A time limit may be caused by a busy machine, so it is accepted only once two runs meet
        // it.
        let is_first_time =
            !is_saved && time_limit.as_ref().is_some_and(|it| !self.timed_out.contains(it));
        let doubt = match work {
            Work::InDoubt(doubt) => Some(doubt),
            _ if old.is_some() && (has_failed || time_limit.is_some()) => {
                Some(DoubtKind::NotKept.into())
            }
            _ if has_failed => Some(DoubtKind::GraderFailed.into()),
            _ if is_first_time => Some(DoubtKind::TimeLimit.into()),
            _ => marks
                .tests
                .iter()
                .any(TestResult::may_show_broken_rules)
                .then(|| DoubtKind::RulesFailed.into()),
        };
        let place = if old.is_some() || has_failed || is_first_time || marks.is_incomplete {
            MarksLocation::InMemory(Box::new(marks.clone()))
        } else {
            if !is_saved {
                self.store.save(&key, &marks)?;
            }
            MarksLocation::Saved(key)
        };
        Ok(Attempt { entry, script, is_late, marks, place, is_fresh, doubt, time_limit })
    }

    fn tests_of(&self, slot: &Slot, all: &[TestResult]) -> Vec<TestResult> {
        let tests = self.assignment.tests.iter().filter(|it| it.slot() == *slot);
        tests.filter_map(|test| all.iter().find(|it| it.name == test.name).cloned()).collect()
    }
}

impl<'a> SlotOutcome<'a> {
    fn of(counted: Attempt<'a>, other: Option<Attempt<'a>>) -> Self {
        let both = || std::iter::once(&counted).chain(&other);
        SlotOutcome {
            doubts: both().filter_map(|it| it.doubt.clone()).collect(),
            time_limits: both().filter_map(|it| it.time_limit.clone()).collect(),
            passed_over: passed_over(other.as_ref().and_then(|it| it.script), &counted),
            counted,
        }
    }
}

fn passed_over(loser: Option<&SubmittedScript>, counted: &Attempt) -> Option<PassedOver> {
    let (loser, file) = (loser?.shown.clone(), counted.script?.shown.clone());
    let reason: Message = match counted.is_late {
        true => CountingNote::LateCounts { earlier: loser.clone(), file }.into(),
        false => CountingNote::OnTimeCounts { late: loser.clone(), file }.into(),
    };
    Some(PassedOver::new(&loser, PassedOverKind::Script, reason))
}
