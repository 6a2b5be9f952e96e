//! Grades a whole class, saving each script's marks as they come.

use rustc_hash::FxHashSet;

use super::appeals::{Appeal, Appeals};
use super::copies::Profile;
use super::counting::{SlotGrader, SlotOutcome};
use super::doubt::{Doubt, DoubtKind};
use super::graded::{FaultSummary, Graded};
use super::intake::PassedOver;
use super::marking::{Entry, Marks};
use super::overrides::{Lateness, Overrides};
use super::progress::SharedProgress;
use super::record::{ClassRecord, GradedWork, LastSeen, SeenIndex};
use super::settle::settle;
use super::store::Store;
use super::students::{Class, Student};
use super::submission::{Submission, page_paths, source_hash};
use crate::games::trial::Policy;
use crate::games::{Failure, GameFamily, Progress, part};
use crate::jobs::runner::JobRunner;
use crate::language::Result;
use crate::scoring::assignment::{Assignment, two_places};
use crate::scoring::score::Total;
use crate::scoring::slot::Slot;
use crate::storage::digest;

/// How many of these students have a script for `game`.
pub fn players_of(game: GameFamily, students: &[Student]) -> usize {
    students.iter().filter(|it| it.plays(game)).count()
}

/// The game that most of them play.
pub fn usual_game(students: &[Student]) -> GameFamily {
    let [jump, numeron] = GameFamily::ALL.map(|game| players_of(game, students));
    if numeron > jump { GameFamily::Numeron } else { GameFamily::Board }
}

/// The points of the tests that a student takes.
pub fn most_points(student: &Student, assignment: &Assignment) -> f64 {
    let plays_any = GameFamily::ALL.iter().any(|&game| student.plays(game));
    let taken = assignment
        .tests
        .iter()
        .filter(|it| !assignment.by_game || !plays_any || student.plays(it.task.game()));
    two_places(
        taken.map(|it| it.points).chain(assignment.manual_tests.iter().map(|it| it.points)).sum(),
    )
}

pub struct ClassRun<'a> {
    pub class: &'a Class,
    /// The class's record, with `last_seen` and `timed_out` as the previous run left them.
    pub record: &'a ClassRecord,
    pub assignment: &'a Assignment,
    pub store: &'a Store,
    pub jobs: usize,
    pub appeals: &'a Appeals,
    /// The indices of the students who appeal in this run. They are graded without a budget from
    /// now on.
    pub appellants: &'a [usize],
    /// Each student's overrides, in the order of `class.students`.
    pub overrides: &'a [Overrides],
}

/// All that a student's page is made of.
pub struct StudentResult<'a> {
    pub student: &'a Student,
    pub submission: &'a Submission,
    pub entries: &'a [Entry],
    pub marks: &'a Marks,
    pub passed_over: &'a [PassedOver],
}

/// What is the same for every student of a run.
struct Shared<'a> {
    assignment_hash: String,
    usual_game: GameFamily,
    pages: Vec<String>,
    seen: SeenIndex<'a>,
}

impl ClassRun<'_> {
    /// Grades every student, and returns them in the class's order. `publish` gets each student's
    /// result as soon as it is known, on any thread.
    pub fn grade(
        &self,
        worker: &dyn JobRunner,
        progress: &(dyn Fn(f64) + Sync),
        publish: impl Fn(StudentResult) -> Result<()> + Sync,
    ) -> Result<Vec<Graded>, Failure> {
        let students = &self.class.students;
        let shared = Shared {
            assignment_hash: self.assignment.hash(),
            usual_game: usual_game(students),
            pages: page_paths(students),
            seen: SeenIndex::of(&self.record.last_seen),
        };
        let meter = SharedProgress::new(students.len(), progress);
        worker.fork(self.jobs).map(students.len(), |row, worker| {
            self.grade_student(row, &shared, worker, &meter.of_one_part(), &publish)
        })
    }

    fn grade_student(
        &self,
        row: usize,
        shared: &Shared,
        worker: &mut dyn JobRunner,
        progress: Progress,
        publish: &impl Fn(StudentResult) -> Result<()>,
    ) -> Result<Graded, Failure> {
        let (student, assignment) = (&self.class.students[row], self.assignment);
        let slots = Entry::slots_of(student, assignment, shared.usual_game);
        let (keys, overrides) = (student.keys(), self.overrides[row].clone());
        let last_seen = shared.seen.find(&keys);
        let handed_in = handed_in(student);
        let test_overrides = &overrides.of_tests(&handed_in, last_seen);
        let mut grade_under = |policy| -> Result<Vec<SlotOutcome>, Failure> {
            let (assignment_hash, timed_out) = (&*shared.assignment_hash, &self.record.timed_out);
            let store = self.store;
            let grader = SlotGrader {
                assignment,
                assignment_hash,
                store,
                timed_out,
                policy,
                test_overrides,
            };
            let one =
                |(at, slot)| grader.grade(student, slot, worker, &part(progress, at, slots.len()));
            slots.iter().enumerate().map(one).collect()
        };
        let mut outcomes = grade_under(assignment.policy)?;
        let appeal = Appeal::of(student, source_hash(&entries_of(&outcomes)));
        let is_recorded = self.appeals.covers(student, &appeal);
        let has_appealed = is_recorded || self.appellants.contains(&row);
        let old_results = outcomes.iter().find_map(|it| it.counted.script?.old_results.clone());
        let mut before_appeal = None;
        if has_appealed && old_results.is_none() {
            before_appeal = Total::of(&marks_of(&outcomes, assignment).tests).score;
            outcomes = grade_under(Policy::WithoutBudget)?;
        }
        progress(1.0);

        let (entries, mut marks) = (entries_of(&outcomes), marks_of(&outcomes, assignment));
        let late = outcomes.iter().filter(|it| it.counted.is_late);
        let lateness = Lateness {
            slots: late.map(|it| it.counted.entry.slot.clone()).collect(),
            is_all_late: student.is_all_late(),
            has_late_work: student.has_late_work(),
        };
        let mut grade = overrides.apply(&mut marks.tests, assignment, &lateness);
        let mut seen = LastSeen {
            keys,
            page: shared.pages[row].clone(),
            work: work_of(student, handed_in, &entries),
            ..LastSeen::default()
        };
        seen.comments.extend(last_seen.iter().flat_map(|it| it.comments.clone()));
        seen.comments.extend(grade.adjustments.iter().filter_map(|it| it.comment.clone()));
        seen.overrides = overrides.flag_stale(
            &mut grade,
            &seen.work,
            last_seen,
            student.picked_among(),
            assignment,
        );

        let mut of_slots: Vec<(Slot, Doubt)> = Vec::new();
        for SlotOutcome { counted, doubts, .. } in &outcomes {
            // A script that was not kept cannot be graded again. So its stored results are unusable
            // if an appeal has been made or withdrawn since.
            let is_out_of_date =
                old_results.as_ref().is_some_and(|it| it.is_appealed != has_appealed);
            let doubts =
                doubts.iter().cloned().chain(is_out_of_date.then(|| DoubtKind::NotKept.into()));
            of_slots.extend(doubts.map(|it| (counted.entry.slot.clone(), it)));
        }
        let doubts = settle(student, of_slots, &mut grade, assignment);
        let appealed = has_appealed.then_some(before_appeal);
        let mut submission = Submission::new(
            student,
            &entries,
            &marks.tests,
            grade,
            doubts,
            appealed,
            seen.page.clone(),
        );

        let counted: FxHashSet<_> =
            outcomes.iter().filter_map(|it| Some(&it.counted.script?.shown)).collect();
        let mut lost: Vec<PassedOver> =
            outcomes.iter().filter_map(|it| it.passed_over.clone()).collect();
        lost.retain(|it| !counted.contains(&it.file));
        lost.dedup();
        submission.notes.extend(lost.iter().map(|it| it.reason.clone()));
        let passed_over = [student.passed_over(), lost].concat();
        publish(StudentResult {
            student,
            submission: &submission,
            entries: &entries,
            marks: &marks,
            passed_over: &passed_over,
        })?;

        let profiles =
            outcomes.iter().flat_map(|it| Profile::all_of(student, &it.counted, assignment));
        Ok(Graded {
            games: entries.iter().map(|entry| entry.slot.game).collect(),
            fault: FaultSummary::of(&marks.tests, submission.verdict),
            submission,
            is_fresh: outcomes.iter().any(|it| it.counted.is_fresh),
            test_scores: marks.tests.into_iter().map(|it| (it.name, it.score)).collect(),
            passed_over,
            overrides,
            profiles: profiles.collect(),
            seen,
            time_limits: outcomes.iter().flat_map(|it| it.time_limits.clone()).collect(),
            new_appeal: (has_appealed && !is_recorded).then_some(appeal),
            marks: outcomes.into_iter().map(|it| it.counted.place).collect(),
        })
    }
}

/// Stores in the record what this run has graded, and returns the run's new appeals.
pub fn remember(graded: &[Graded], record: &mut ClassRecord) -> Vec<Appeal> {
    record.timed_out.extend(graded.iter().flat_map(|it| it.time_limits.clone()));
    let keys: FxHashSet<&String> = graded.iter().flat_map(|it| &it.seen.keys).collect();
    // A student who is missing from this run may come back, so their overrides' history is kept.
    record
        .last_seen
        .retain(|it| !it.overrides.is_empty() && !it.keys.iter().any(|key| keys.contains(key)));
    record.last_seen.splice(..0, graded.iter().map(|it| it.seen.clone()));
    graded.iter().filter_map(|it| it.new_appeal.clone()).collect()
}

fn entries_of(outcomes: &[SlotOutcome]) -> Vec<Entry> {
    outcomes.iter().map(|it| it.counted.entry.clone()).collect()
}

fn marks_of(outcomes: &[SlotOutcome], assignment: &Assignment) -> Marks {
    Marks::joined(outcomes.iter().map(|it| it.counted.marks.clone()).collect(), assignment)
}

fn handed_in(student: &Student) -> String {
    let files = student.hand_ins().flat_map(|it| &it.files);
    let digests = files.filter_map(|it| it.digest()).chain(&student.partners_scripts);
    digest::hex_of(&Vec::from_iter(digests))
}

fn work_of(student: &Student, handed_in: String, entries: &[Entry]) -> GradedWork {
    let documents = student.documents.iter().map(|it| it.contents.as_ref().map(|it| &it.0));
    let documents: Vec<_> = documents.collect();
    GradedWork {
        handed_in,
        source_hash: source_hash(entries),
        scripts: entries
            .iter()
            .filter_map(|it| Some((it.slot.file_name(), it.hash.clone()?)))
            .collect(),
        documents: (!documents.is_empty()).then(|| digest::hex_of(&documents)),
        is_undecided: entries.iter().any(|it| it.is_undecided),
    }
}
