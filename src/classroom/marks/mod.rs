//! The marks file, which is the teacher's own: it is read on every run, and never rewritten once
//! they have touched it.

mod adjust;
mod blank;
mod dating;
mod row;

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::students::{Class, Ruling, Rulings, Student, StudentIndex};
use crate::language::{Message, Result, bail, messages};
use crate::scoring::assignment::Assignment;
use crate::storage::spreadsheet::{Spreadsheet, SpreadsheetRow, error_at, plain_title};
pub use adjust::{Adjusted, Adjustment, AdjustmentKind, Lateness, TeachersMarks};
pub use blank::blank_sheet;
pub use dating::TestMark;
use row::{COLUMNS, MarkColumns, MarkRow, check_range};

pub const FILE: &str = "marks.csv";
/// What Excel makes of it.
pub const WORKBOOK: &str = "marks.xlsx";

messages! {
    enum MarksError in "marks-" {
        NoHeader { path: PathBuf },
        BothFiles { text: PathBuf, workbook: PathBuf },
        OtherName { who: String, student: String, name: String },
        GroupOrMember { who: String, group: String },
        Repeated { line: String },
        UnreadColumns { path: PathBuf, titles: Message },
    }
}

#[derive(Default)]
pub struct MarkSheet {
    pub path: PathBuf,
    rows: Vec<MarkRow>,
    pub warning: Option<Message>,
}

impl MarkSheet {
    /// Without the assignment, the tests are not known, so only what is said of files is read.
    pub fn read(path: &Path, assignment: Option<&Assignment>) -> Result<MarkSheet> {
        let fit = |row: &SpreadsheetRow| {
            let titles: Vec<String> = row.filled().map(|(_, text)| plain_title(text)).collect();
            let known = titles.iter().filter(|it| COLUMNS.contains(&it.as_str())).count();
            if titles.iter().any(|it| it == COLUMNS[0]) { known } else { 0 }
        };
        let Some(Spreadsheet { header, rows }) = Spreadsheet::read(path, &fit)? else {
            bail!(MarksError::NoHeader { path: path.into() })
        };
        let columns = MarkColumns::of(&header, assignment)
            .map_err(|cause| error_at(path, header.line, cause))?;
        let read = |row: &SpreadsheetRow| {
            columns.read(row).map_err(|cause| error_at(path, row.line, cause))
        };
        let titles = Message::list(
            header.filled().filter(|it| !columns.has(it.0)).map(|it| format!("`{}`", it.1)),
        );
        Ok(MarkSheet {
            path: path.into(),
            rows: rows.iter().map(read).collect::<Result<Vec<_>>>()?.concat(),
            warning: (!titles.is_empty())
                .then(|| MarksError::UnreadColumns { path: path.into(), titles }.into()),
        })
    }

    /// An output folder's own, as text or as a workbook. It is empty if there is neither.
    pub fn in_folder(out: &Path, assignment: Option<&Assignment>) -> Result<MarkSheet> {
        let read = |name: &str| {
            Some(out.join(name)).filter(|it| it.exists()).map(|it| MarkSheet::read(&it, assignment))
        };
        let [text, workbook] =
            [FILE, WORKBOOK].map(|name| read(name).transpose().map(Option::unwrap_or_default));
        match (text?, workbook?) {
            (text, workbook) if workbook.is_empty() => Ok(text),
            (text, workbook) if text.is_empty() => Ok(workbook),
            (text, workbook) => {
                bail!(MarksError::BothFiles { text: text.path, workbook: workbook.path })
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn tells_lateness(&self) -> bool {
        self.rows.iter().any(|row| row.late.is_some())
    }

    /// The rows of all these that say which file counts.
    pub fn only_rulings(sheets: Vec<MarkSheet>) -> MarkSheet {
        let path = sheets.iter().find(|it| !it.is_empty()).map(|it| it.path.clone());
        let rows = sheets.into_iter().flat_map(|it| it.rows);
        let rows = rows.filter(|row| row.file.is_some() || row.late.is_some()).collect();
        MarkSheet { path: path.unwrap_or_default(), rows, warning: None }
    }

    pub fn rulings(&self) -> Rulings {
        let ruling = |row: &MarkRow| Ruling {
            line: row.line,
            student: row.student.clone(),
            slot: row.slot.clone(),
            file: row.file.clone(),
            sets_total: row.test.is_none() && row.score.is_some() || row.is_excused,
            // A manual test's lateness is no script's.
            late: row.late.filter(|_| row.test.is_none() || row.slot.is_some()),
        };
        Rulings::new(self.path.clone(), self.rows.iter().map(ruling).collect())
    }

    /// Each student's marks, in the class's order. `most` gives the points that a student can earn.
    pub fn share_out(
        &self,
        class: &Class,
        most: impl Fn(&Student) -> f64,
    ) -> Result<Vec<TeachersMarks>> {
        let (index, mut all) = (
            StudentIndex::of(&class.students),
            vec![TeachersMarks::default(); class.students.len()],
        );
        let members = class.students.iter().flat_map(Student::team_members);
        let members_ids: FxHashSet<&String> = members.flat_map(|it| &it.id).collect();
        for row in &self.rows {
            let mut add = || {
                let place = index.find(&row.student)?;
                let student = &class.students[place];
                // Moodle numbers groups and participants apart, so one id may be both.
                let is_team = student.team_members().next().is_some();
                if is_team
                    && members_ids.contains(&row.student)
                    && row.name.as_ref() != Some(&student.name)
                {
                    let (who, group) = (row.student.clone(), student.name.clone());
                    bail!(MarksError::GroupOrMember { who, group });
                }
                let is_anothers = |name: &&String| {
                    index.places(name).is_some_and(|places| !places.contains(&place))
                };
                if let Some(name) = row.name.as_ref().filter(is_anothers).cloned() {
                    let (who, student) = (row.student.clone(), student.name.clone());
                    bail!(MarksError::OtherName { who, student, name });
                }
                if let Some(earlier) = all[place].rows.iter().find(|it| contradicts(it, row)) {
                    bail!(MarksError::Repeated { line: earlier.line.to_string() });
                }
                row.score
                    .filter(|_| row.test.is_none())
                    .map(|total| check_range(total, most(student)))
                    .transpose()?;
                all[place].rows.push(row.clone());
                Ok::<_, Message>(())
            };
            add().map_err(|cause| error_at(&self.path, row.line, cause))?;
        }
        Ok(all)
    }
}

fn contradicts(a: &MarkRow, b: &MarkRow) -> bool {
    let sets_score = |it: &MarkRow| it.score.is_some() || it.is_excused;
    let differ_on_lateness = a.late.zip(b.late).is_some_and(|(a, b)| a != b);
    let is_same_work = a.test == b.test || a.slot.is_some() && a.slot == b.slot;
    sets_score(a) && sets_score(b) && a.test == b.test || differ_on_lateness && is_same_work
}
