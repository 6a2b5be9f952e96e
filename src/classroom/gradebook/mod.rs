//! Grades as files for a spreadsheet, and for the LMSs.

mod canvas;
mod canvas_upload;
mod cells;
mod feedback_zip;
mod grades;
mod moodle;
#[cfg(test)]
mod tests;

use super::intake::Lms;
use super::number;
use crate::games::Verdict;
use crate::language::{Message, messages};
use crate::text::with_id;
pub(crate) use canvas::canvas_import;
pub(crate) use canvas_upload::{CanvasUpload, ReturnedAs};
pub(crate) use cells::{CsvCell, spreadsheet};
pub(crate) use feedback_zip::{FeedbackZip, feedback_zip};
pub(crate) use grades::{by_student_number, grades_csv, grades_xlsx};
pub(crate) use moodle::Worksheet;

messages! {
    enum ImportWarning in "import-" {
        Excused { students: Message },
        MixedTotals { first: String, other: String },
    }
}

/// One student's grade.
#[derive(Debug, Clone)]
pub(crate) struct GradeRow {
    pub(crate) student: String,
    /// What the LMS calls the student, if a roster has another name.
    pub(crate) lms_name: Option<String>,
    /// The student number, from the roster or Moodle's worksheet.
    pub(crate) number: Option<String>,
    /// The path of the student's first entry in the download. `None` if they are not in it.
    pub(crate) place: Option<String>,
    pub(crate) canvas_upload: Option<CanvasUpload>,
    /// The path of the student's page, relative to the output folder.
    pub(crate) page: String,
    /// `None` unless an override or a penalty has changed the score.
    pub(crate) raw_score: Option<f64>,
    pub(crate) id: Option<String>,
    pub(crate) lms: Option<Lms>,
    pub(crate) file: String,
    /// For the teacher's own table. An import takes [`settled_score`](Self::settled_score).
    pub(crate) score: Option<f64>,
    pub(crate) is_settled: bool,
    pub(crate) is_excused: bool,
    pub(crate) max_score: f64,
    pub(crate) verdict: Verdict,
    pub(crate) notes: Message,
    /// The teacher's comments to the student.
    pub(crate) comments: Vec<String>,
    /// Comments that an earlier run had, and that the teacher has since deleted.
    pub(crate) withdrawn_comments: Vec<String>,
    /// Whether this row is a Moodle team's, whose grade goes to every member.
    pub(crate) is_team: bool,
    pub(crate) tests: Vec<(String, Option<f64>)>,
}

impl GradeRow {
    fn name_in_lms(&self) -> &str {
        self.lms_name.as_ref().unwrap_or(&self.student)
    }

    /// The student's id, only if it is from `lms`. In another LMS the same id may be someone
    /// else's.
    fn id_in(&self, lms: Lms) -> Option<&str> {
        self.id.as_deref().filter(|_| self.lms == Some(lms))
    }

    /// `None` if the row is to be left out of whatever goes to an LMS.
    fn settled_score(&self) -> Option<f64> {
        self.score.filter(|score| self.is_settled && score.is_finite())
    }

    /// The settled score, rescaled to be out of `maximum` and rounded to two decimal places. With
    /// extra credit it may exceed `maximum`.
    fn scaled_to(&self, maximum: f64) -> Option<f64> {
        let score = self.settled_score()?;
        let share = if self.max_score > 0.0 { score / self.max_score } else { 0.0 };
        Some((share * maximum * 100.0).round() / 100.0)
    }

    fn described(&self) -> String {
        with_id(&self.student, self.id.as_deref())
    }
}

/// A file for an LMS to import.
#[derive(Debug)]
pub(crate) struct ImportFile {
    pub(crate) bytes: Vec<u8>,
    /// What the teacher should know before uploading it. Each is a clause about the file.
    pub(crate) warnings: Vec<Message>,
}

/// A warning that lists `names`, or `None` if there are none. They are joined with semicolons,
/// since a name may contain a comma.
fn warning_about<W: Into<Message>>(
    names: Vec<String>,
    warning: impl Fn(Message) -> W,
) -> Option<Message> {
    let names = names.iter().map(|name| cells::printable(name));
    let names = Message::joined(names, Message::verbatim("; "));
    (!names.is_empty()).then(|| warning(names).into())
}

fn excused(rows: &[GradeRow]) -> Option<Message> {
    let names = rows.iter().filter(|row| row.is_excused).map(GradeRow::described);
    warning_about(names.collect(), |students| ImportWarning::Excused { students })
}

fn mixed_totals(rows: &[GradeRow]) -> Option<Message> {
    let mut maxima = rows.iter().map(|row| row.max_score).filter(|&maximum| maximum > 0.0);
    let first = maxima.next()?;
    let other = maxima.find(|&maximum| maximum != first)?;
    Some(
        ImportWarning::MixedTotals { first: number::show(first), other: number::show(other) }
            .into(),
    )
}
