//! Fills the grades into Moodle's worksheet, and collects warnings to read before uploading it.

use std::collections::BTreeSet;

use super::matching::{FolderOwner, ParticipantIndex};
use super::{Participant, Worksheet};
use crate::classroom::gradebook::cells::{BOM, escape_formula, write_verbatim};
use crate::classroom::gradebook::feedback_zip::{FeedbackZip, ReturnedPage, moodle_name};
use crate::classroom::gradebook::{
    GradeRow, ImportFile, ReturnedAs, excused, mixed_totals, warning_about,
};
use crate::classroom::intake::Lms;
use crate::classroom::number;
use crate::classroom::spreadsheet::SpreadsheetRow;
use crate::language::{Message, Result, messages};
use crate::text::typed;

messages! {
    enum WorksheetWarning in "moodle-" {
        Unlisted { students: Message },
        Capped { students: Message },
        NoCommentColumn,
        Absent { students: Message },
        Repeated { students: Message },
        Replaced { students: Message },
        Locked { students: Message },
        GradedBefore { students: Message },
        StrayRows { rows: Message },
        LatenessUnknown,
    }
}

/// What "Grade can be changed" says of a locked row, in Moodle's commoner languages.
const NO: [&str; 9] = ["no", "いいえ", "nein", "non", "não", "nee", "否", "아니오", "нет"];

/// The people that each warning names.
#[derive(Default)]
struct FillReport {
    unlisted: Vec<String>,
    capped: Vec<String>,
    absent: Vec<String>,
    repeated: Vec<String>,
    replaced: Vec<String>,
    locked: Vec<String>,
    graded_before: Vec<String>,
}

impl Worksheet {
    /// The worksheet with the grades filled in. It is written in the form that Moodle exports:
    /// UTF-8, commas, the header first, and rows of equal length.
    pub(crate) fn fill(&self, rows: &[GradeRow]) -> Result<ImportFile> {
        let mut report = FillReport::default();
        let kept = self.columns_in_use();
        let mut table = vec![kept.iter().map(|&at| self.header.cell(at).to_owned()).collect()];
        for (student, theirs) in self.students.iter().zip(self.rows_of_each(rows, &mut report)) {
            if let Some(grade) = self.grade(student, &theirs, &mut report) {
                table.push(self.cells(&student.line, &kept, &grade, theirs.first().copied()));
            }
        }
        let stray_rows = self.stray_rows.iter().map(usize::to_string).collect();
        let warnings = [
            warning_about(report.unlisted, |students| WorksheetWarning::Unlisted { students }),
            warning_about(report.capped, |students| WorksheetWarning::Capped { students }),
            warning_about(report.absent, |students| WorksheetWarning::Absent { students }),
            excused(rows),
            (!self.columns.takes_comments && rows.iter().any(|row| !row.comments.is_empty()))
                .then(|| WorksheetWarning::NoCommentColumn.into()),
            warning_about(report.repeated, |students| WorksheetWarning::Repeated { students }),
            warning_about(report.replaced, |students| WorksheetWarning::Replaced { students }),
            warning_about(report.locked, |students| WorksheetWarning::Locked { students }),
            warning_about(report.graded_before, |students| WorksheetWarning::GradedBefore {
                students,
            }),
            warning_about(stray_rows, |rows| WorksheetWarning::StrayRows { rows }),
            self.columns.status.is_none().then(|| WorksheetWarning::LatenessUnknown.into()),
            mixed_totals(rows),
        ];
        let warnings = warnings.into_iter().flatten().collect();
        Ok(ImportFile { bytes: write_verbatim(BOM, table)?, warnings })
    }

    /// The feedback zip for Moodle. Each page is named with the participant's id from the
    /// worksheet, since a team's folder in the download has only the group's id.
    pub(crate) fn feedback<'a>(&self, rows: &'a [GradeRow]) -> FeedbackZip<'a> {
        let each = self.students.iter().zip(self.rows_of_each(rows, &mut FillReport::default()));
        let page = |(student, theirs): (&Participant, Vec<&'a GradeRow>)| match theirs[..] {
            [row] if row.settled_score().is_some() && row.place.is_some() => {
                let name = moodle_name(student.cell(self.columns.name), &student.id);
                Some(ReturnedPage { page: &row.page, name, returned_as: ReturnedAs::Page })
            }
            _ => None,
        };
        FeedbackZip { pages: each.filter_map(page).collect(), warning: None }
    }

    /// For each of the sheet's students, the submissions that are theirs or their group's.
    fn rows_of_each<'a>(
        &self,
        rows: &'a [GradeRow],
        report: &mut FillReport,
    ) -> Vec<Vec<&'a GradeRow>> {
        let is_moodles = |row: &&GradeRow| row.lms == Some(Lms::Moodle);
        let index =
            ParticipantIndex::new(self, rows.iter().filter(is_moodles).map(GradeRow::name_in_lms));
        let mut each = vec![Vec::new(); self.students.len()];
        for row in rows.iter().filter(|row| row.place.is_some() || is_moodles(row)) {
            match is_moodles(&row).then(|| index.owner(row.name_in_lms(), row.id.as_deref())) {
                Some(FolderOwner::Listed(members)) => {
                    members.into_iter().for_each(|at| each[at].push(row));
                }
                // An unsettled row needs no warning, since it is on the list of things to decide.
                _ => report.unlisted.extend(row.is_settled.then(|| row.described())),
            }
        }
        // If a student has both their own row and their team's, only their own is used.
        for theirs in each.iter_mut().filter(|it| it.iter().any(|row| !row.is_team)) {
            theirs.retain(|row| !row.is_team);
        }
        each
    }

    /// The text for the student's grade cell, or `None` to leave their row out of the file.
    fn grade(
        &self,
        student: &Participant,
        theirs: &[&GradeRow],
        report: &mut FillReport,
    ) -> Option<String> {
        let note = |list: &mut Vec<_>| list.push(self.describe(student));
        let old = student.line.cell(self.columns.grade);
        let grade = match theirs {
            [] => {
                note(&mut report.absent);
                // Moodle reads a decimal point in every language, but a comma only in some.
                let rewritten = self.columns.number(old).filter(|_| old.contains(','));
                return Some(rewritten.map_or(old.to_owned(), number::show));
            }
            [row] => row.scaled_to(student.maximum)?,
            _ => {
                note(&mut report.repeated);
                return None;
            }
        };
        // Moodle would skip a grade above the maximum.
        if grade > student.maximum {
            report.capped.push(format!("{} {}", self.describe(student), number::show(grade)));
        }
        let grade = grade.min(student.maximum);
        if self.columns.number(old) != Some(grade) {
            if NO.contains(&typed(student.cell(self.columns.changeable)).as_str()) {
                note(&mut report.locked);
            } else if !old.is_empty() {
                note(&mut report.replaced);
            } else if student.cell(self.columns.graded_at).contains(char::is_numeric) {
                note(&mut report.graded_before);
            }
        }
        Some(number::show(grade))
    }

    /// The columns that are not entirely empty. Spreadsheets may add empty ones at either side.
    fn columns_in_use(&self) -> BTreeSet<usize> {
        let lines = self.students.iter().map(|it| &it.line).chain([&self.header]);
        lines.flat_map(|line| line.filled().map(|(column, _)| column)).collect()
    }

    /// The cells to write for one row. Text that a student could choose, such as their name, is
    /// escaped so that a spreadsheet cannot run it as a formula.
    fn cells(
        &self,
        line: &SpreadsheetRow,
        kept: &BTreeSet<usize>,
        grade: &str,
        row: Option<&GradeRow>,
    ) -> Vec<String> {
        let cell = |&at: &usize| match at {
            _ if at == self.columns.grade => grade.to_owned(),
            _ if at == self.columns.identifier => line.cell(at).to_owned(),
            _ if at == self.columns.feedback && self.columns.takes_comments => {
                row.map_or(line.cell(at).to_owned(), |row| with_comments(line.cell(at), row))
            }
            // Not escaped: Moodle would keep a quote added to a comment, and `-` just means "no
            // date".
            _ if at == self.columns.feedback || line.cell(at) == "-" => line.cell(at).to_owned(),
            _ => escape_formula(line.cell(at)),
        };
        kept.iter().map(cell).collect()
    }

    fn describe(&self, student: &Participant) -> String {
        match student.cell(self.columns.name) {
            "" => student.line.cell(self.columns.identifier).to_owned(),
            name => format!("{name} ({})", student.id),
        }
    }
}

/// Updates Moodle's comment cell: removes our withdrawn comments, and appends our new ones. Moodle
/// shows the cell as HTML.
fn with_comments(old: &str, row: &GradeRow) -> String {
    const BREAK: &str = "<br>\n";
    let as_html = |comment: &String| {
        let html = maud::html! { (comment) }.into_string().replace('\n', BREAK);
        // A leading `=` or similar sign is written as an HTML entity. Moodle shows it the same, but
        // a spreadsheet does not take it for a formula.
        match html
            .chars()
            .next()
            .filter(|_| escape_formula(&html).starts_with('\'') && !html.starts_with('\''))
        {
            Some(sign) => format!("&#{};{}", u32::from(sign), &html[sign.len_utf8()..]),
            None => html,
        }
    };
    let without = |text: String, comment: &String| {
        let text = format!("{BREAK}{text}{BREAK}");
        let text = text.replace(&format!("{BREAK}{}{BREAK}", as_html(comment)), BREAK);
        text[BREAK.len()..].strip_suffix(BREAK).unwrap_or_default().to_owned()
    };
    let old = row.withdrawn_comments.iter().fold(old.to_owned(), without);
    let new = row.comments.iter().map(as_html).filter(|it| !old.contains(it));
    let all: Vec<String> =
        [old.clone()].into_iter().chain(new).filter(|it| !it.is_empty()).collect();
    all.join(BREAK)
}
