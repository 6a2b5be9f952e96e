//! What is said of one student in the results and the gradebooks.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::copies::Similar;
use super::doubt::{Doubt, DoubtKind};
use super::gradebook::{CanvasUpload, GradeRow};
use super::marking::Entry;
use super::overrides::{Adjusted, Adjustment, AdjustmentKind};
use super::record::LastSeen;
use super::students::Student;
use crate::desktop::files;
use crate::games::Verdict;
use crate::games::statistics::Interval;
use crate::language::{Message, messages};
use crate::scoring::score::{TestResult, overall_verdict};
use crate::storage::digest;
use crate::text::{joined, with_id};

/// The folder of students' pages, in the output folder.
pub const PAGES: &str = "feedback";

messages! {
    enum SubmissionNote in "submission-" {
        Unsettled { doubts: Message },
        Excused,
        TeacherForfeited,
        MarkedDown,
        Appealed,
        AppealedFrom { before: String },
        AppealedFromRaw { before: String },
        Late,
        AboveFullPoints,
    }
}

/// A submission in `results.json`, without its tests, which stay on disk until that file is
/// written.
#[derive(Clone, Serialize)]
pub struct Submission {
    pub student: String,
    pub id: Option<String>,
    /// The roster's id, or else the worksheet's student number.
    pub student_number: Option<String>,
    pub file: Option<String>,
    pub source_hash: Option<String>,
    /// `None` if the grader failed, or if it is `undecided` or `excused`.
    pub score: Option<f64>,
    /// The score before any override or late penalty.
    pub raw_score: Option<f64>,
    pub adjustments: Vec<Adjustment>,
    /// The manual tests that have no score yet. They count as 0.
    pub unmarked: Vec<String>,
    pub max_score: f64,
    /// The 95% interval of `raw_score`.
    pub interval: Interval,
    pub verdict: Verdict,
    pub late: bool,
    pub appeal: bool,
    /// For a student who has appealed, the score under the assignment's normal budget.
    pub score_before_appeal: Option<f64>,
    /// Whether a time limit was met or the grader failed, so that the next run will try again.
    pub retry: bool,
    /// Whether the teacher must say which file counts, or whose it is.
    pub undecided: bool,
    pub excused: bool,
    /// Whether nothing is left to decide.
    pub settled: bool,
    pub to_decide: Vec<Doubt>,
    pub same_as_shipped: Vec<&'static str>,
    pub same_as_classmates: Vec<String>,
    pub similar: Vec<Similar>,
    pub notes: Vec<Message>,
    /// The path of the student's page, relative to the output folder.
    pub feedback: String,
}

impl Submission {
    /// `appealed` is given for a student who has appealed, with their score before it.
    pub fn new(
        student: &Student,
        entries: &[Entry],
        tests: &[TestResult],
        grade: Adjusted,
        to_decide: Vec<Doubt>,
        appealed: Option<Option<f64>>,
        page: String,
    ) -> Submission {
        let Adjusted { raw, total, late, adjustments, unmarked, is_excused, .. } = grade;
        let is_retried =
            |it: &Doubt| matches!(it.kind, DoubtKind::GraderFailed | DoubtKind::TimeLimit);
        let score_before_appeal = appealed.flatten();
        let appeal_note = score_before_appeal.map_or(SubmissionNote::Appealed, |score| {
            let before = format!("{score:.2}");
            match raw.score == total.score {
                true => SubmissionNote::AppealedFrom { before },
                false => SubmissionNote::AppealedFromRaw { before },
            }
        });
        let doubts = Message::clauses(to_decide.iter().map(Doubt::described));
        let flags = [
            (!to_decide.is_empty(), SubmissionNote::Unsettled { doubts }),
            (is_excused, SubmissionNote::Excused),
            (tests.iter().any(|it| it.opponent_forfeit > 0.0), SubmissionNote::TeacherForfeited),
            (tests.iter().any(TestResult::was_marked_down), SubmissionNote::MarkedDown),
            (appealed.is_some(), appeal_note),
            (late, SubmissionNote::Late),
            (total.score > Some(total.max_score), SubmissionNote::AboveFullPoints),
        ];
        let flags = flags.into_iter().filter_map(|(applies, note)| applies.then(|| note.into()));
        let files = with_files(entries);
        Submission {
            student: student.name.clone(),
            id: student.id.clone(),
            student_number: student.number.clone(),
            file: (!files.is_empty()).then(|| joined(files.iter().map(|entry| &entry.file), "; ")),
            source_hash: source_hash(entries),
            score: total.score,
            raw_score: raw.score,
            adjustments,
            unmarked,
            max_score: total.max_score,
            interval: raw.interval,
            verdict: overall_verdict(tests),
            late,
            appeal: appealed.is_some(),
            score_before_appeal,
            retry: to_decide.iter().any(is_retried),
            undecided: total.score.is_none() && !to_decide.iter().all(is_retried),
            excused: is_excused,
            settled: to_decide.is_empty(),
            to_decide,
            same_as_shipped: Vec::new(),
            same_as_classmates: Vec::new(),
            similar: Vec::new(),
            notes: flags.chain(student.remarks()).collect(),
            feedback: page,
        }
    }

    /// The student's name with their number or id, to tell apart students of the same name.
    pub fn label(&self) -> String {
        with_id(&self.student, self.student_number.as_deref().or(self.id.as_deref()))
    }

    /// Whether anything but a comment has been applied.
    pub fn is_adjusted(&self) -> bool {
        self.adjustments.iter().any(|it| it.kind != AdjustmentKind::Comment)
    }

    /// `tests` gives each test's name and score.
    pub fn row(
        &self,
        student: &Student,
        seen: &LastSeen,
        tests: Vec<(String, Option<f64>)>,
    ) -> GradeRow {
        let comments: Vec<_> =
            self.adjustments.iter().filter_map(|it| it.comment.clone()).collect();
        let withdrawn = seen.comments.iter().filter(|it| !comments.contains(it));
        GradeRow {
            student: student.name.clone(),
            id: student.id.clone(),
            lms_name: student
                .owner
                .as_ref()
                .filter(|it| it.is_labelled())
                .map(|it| it.name.clone()),
            number: student.number.clone(),
            place: student.owner.as_ref().map(|_| student.place.clone()),
            canvas_upload: CanvasUpload::of(student),
            page: self.feedback.clone(),
            raw_score: self.raw_score.filter(|_| self.is_adjusted()),
            lms: student.lms,
            file: self.file.clone().unwrap_or_default(),
            score: self.score,
            max_score: self.max_score,
            verdict: self.verdict,
            is_settled: self.settled,
            is_excused: self.excused,
            notes: Message::clauses(self.notes.clone()),
            withdrawn_comments: withdrawn.cloned().collect(),
            comments,
            is_team: student.team_members().next().is_some(),
            tests,
        }
    }
}

/// The entries that have a file. A file that is used for several slots is listed once.
fn with_files(entries: &[Entry]) -> Vec<&Entry> {
    let mut seen = FxHashSet::default();
    entries.iter().filter(|entry| !entry.file.is_empty() && seen.insert(&entry.file)).collect()
}

/// A digest of the graded scripts. Appeals are stored under it, so it must not change between
/// releases.
pub fn source_hash(entries: &[Entry]) -> Option<String> {
    match &with_files(entries)[..] {
        [] => None,
        [only] => only.hash.clone(),
        files => Some(digest::hex_of(&files.iter().map(|entry| &entry.hash).collect::<Vec<_>>())),
    }
}

/// The path of each student's page, relative to the output folder. The paths are distinct even if
/// case is ignored.
pub fn page_paths(students: &[Student]) -> Vec<String> {
    let mut uses: FxHashMap<String, usize> = FxHashMap::default();
    let path = |student: &Student| {
        let stem = page_stem(&student.name, student.id.as_deref());
        match *uses.entry(stem.to_lowercase()).and_modify(|count| *count += 1).or_insert(1) {
            1 => format!("{PAGES}/{stem}.html"),
            count => format!("{PAGES}/{stem}.{count}.html"),
        }
    };
    students.iter().map(path).collect()
}

/// The file name of a student's page, without `.html`. A long name is cut to leave room for the id.
fn page_stem(name: &str, id: Option<&str>) -> String {
    let id = id.map(|id| format!("_{id}")).unwrap_or_default();
    let room = files::SAFE_NAME_LENGTH.saturating_sub(id.chars().count());
    files::safe_name(&name.chars().take(room).chain(id.chars()).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_keeps_its_id_when_the_name_is_cut() {
        assert_eq!(page_stem("Ann Lee", Some("101")), "Ann_Lee_101");
        assert_eq!(page_stem(&"名".repeat(80), Some("101")), "名".repeat(46) + "_101");
        assert_eq!(page_stem(&"a".repeat(80), None), "a".repeat(50));
    }
}
