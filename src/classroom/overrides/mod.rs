//! The teacher's overrides of scores, lateness and which file counts. They are typed into the marks
//! file, `marks.csv`, which is read on every run and never rewritten once it has been edited.

mod adjust;
mod blank;
mod row;
mod staleness;

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::students::{Class, HandInOverride, HandInOverrides, Student, StudentIndex};
use crate::classroom::spreadsheet::{Spreadsheet, SpreadsheetRow, error_at, plain_title};
use crate::language::{Message, Result, bail, messages};
use crate::scoring::assignment::Assignment;
pub use adjust::{Adjusted, Adjustment, AdjustmentKind, Lateness, Overrides};
pub use blank::blank_sheet;
use row::{COLUMNS, Columns, OverrideRow, check_range};
pub use staleness::TestOverride;

pub const FILE: &str = "marks.csv";
/// The name of the marks file if the teacher saves it as an Excel workbook.
pub const WORKBOOK: &str = "marks.xlsx";

messages! {
    enum SheetError in "marks-" {
        NoHeader { path: PathBuf },
        BothFiles { text: PathBuf, workbook: PathBuf },
        OtherName { who: String, student: String, name: String },
        GroupOrMember { who: String, group: String },
        Repeated { line: String },
        UnreadColumns { path: PathBuf, titles: Message },
    }
}

#[derive(Default)]
pub struct OverrideSheet {
    pub path: PathBuf,
    rows: Vec<OverrideRow>,
    pub warning: Option<Message>,
}

impl OverrideSheet {
    /// Without the assignment the tests are unknown, so only the choices of file and lateness are
    /// read.
    pub fn read(path: &Path, assignment: Option<&Assignment>) -> Result<OverrideSheet> {
        let fit = |row: &SpreadsheetRow| {
            let titles: Vec<String> = row.filled().map(|(_, text)| plain_title(text)).collect();
            let known = titles.iter().filter(|it| COLUMNS.contains(&it.as_str())).count();
            if titles.iter().any(|it| it == COLUMNS[0]) { known } else { 0 }
        };
        let Some(Spreadsheet { header, rows }) = Spreadsheet::read(path, &fit)? else {
            bail!(SheetError::NoHeader { path: path.into() })
        };
        let columns =
            Columns::of(&header, assignment).map_err(|cause| error_at(path, header.line, cause))?;
        let read = |row: &SpreadsheetRow| {
            columns.read(row).map_err(|cause| error_at(path, row.line, cause))
        };
        let titles = Message::list(
            header.filled().filter(|it| !columns.has(it.0)).map(|it| format!("`{}`", it.1)),
        );
        Ok(OverrideSheet {
            path: path.into(),
            rows: rows.iter().map(read).collect::<Result<Vec<_>>>()?.concat(),
            warning: (!titles.is_empty())
                .then(|| SheetError::UnreadColumns { path: path.into(), titles }.into()),
        })
    }

    /// Reads an output folder's `marks.csv` or `marks.xlsx`. It is empty if there is neither.
    pub fn in_folder(out: &Path, assignment: Option<&Assignment>) -> Result<OverrideSheet> {
        let read = |name: &str| {
            Some(out.join(name))
                .filter(|it| it.exists())
                .map(|it| OverrideSheet::read(&it, assignment))
        };
        let [text, workbook] =
            [FILE, WORKBOOK].map(|name| read(name).transpose().map(Option::unwrap_or_default));
        match (text?, workbook?) {
            (text, workbook) if workbook.is_empty() => Ok(text),
            (text, workbook) if text.is_empty() => Ok(workbook),
            (text, workbook) => {
                bail!(SheetError::BothFiles { text: text.path, workbook: workbook.path })
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn tells_lateness(&self) -> bool {
        self.rows.iter().any(|row| row.late.is_some())
    }

    /// Joins these sheets, and keeps only the rows that choose a file or set lateness.
    pub fn only_about_hand_ins(sheets: Vec<OverrideSheet>) -> OverrideSheet {
        let path = sheets.iter().find(|it| !it.is_empty()).map(|it| it.path.clone());
        let rows = sheets.into_iter().flat_map(|it| it.rows);
        let rows = rows.filter(|row| row.file.is_some() || row.late.is_some()).collect();
        OverrideSheet { path: path.unwrap_or_default(), rows, warning: None }
    }

    pub fn for_hand_ins(&self) -> HandInOverrides {
        let of_hand_in = |row: &OverrideRow| HandInOverride {
            line: row.line,
            student: row.student.clone(),
            slot: row.slot.clone(),
            file: row.file.clone(),
            sets_total: row.test.is_none() && row.score.is_some() || row.is_excused,
            // A row about a manual test does not make any script late.
            late: row.late.filter(|_| row.test.is_none() || row.slot.is_some()),
        };
        HandInOverrides::new(self.path.clone(), self.rows.iter().map(of_hand_in).collect())
    }

    /// Each student's overrides, in the class's order. `most` gives the points that a student can
    /// earn.
    pub fn by_student(
        &self,
        class: &Class,
        most: impl Fn(&Student) -> f64,
    ) -> Result<Vec<Overrides>> {
        let (index, mut all) =
            (StudentIndex::of(&class.students), vec![Overrides::default(); class.students.len()]);
        let members = class.students.iter().flat_map(Student::team_members);
        let members_ids: FxHashSet<&String> = members.flat_map(|it| &it.id).collect();
        for row in &self.rows {
            let mut add = || {
                let place = index.find(&row.student)?;
                let student = &class.students[place];
                // Moodle numbers groups and participants separately, so one id may belong to both.
                let is_team = student.team_members().next().is_some();
                if is_team
                    && members_ids.contains(&row.student)
                    && row.name.as_ref() != Some(&student.name)
                {
                    let (who, group) = (row.student.clone(), student.name.clone());
                    bail!(SheetError::GroupOrMember { who, group });
                }
                let is_anothers = |name: &&String| {
                    index.places(name).is_some_and(|places| !places.contains(&place))
                };
                if let Some(name) = row.name.as_ref().filter(is_anothers).cloned() {
                    let (who, student) = (row.student.clone(), student.name.clone());
                    bail!(SheetError::OtherName { who, student, name });
                }
                if let Some(earlier) = all[place].rows.iter().find(|it| contradicts(it, row)) {
                    bail!(SheetError::Repeated { line: earlier.line.to_string() });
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

fn contradicts(a: &OverrideRow, b: &OverrideRow) -> bool {
    let sets_score = |it: &OverrideRow| it.score.is_some() || it.is_excused;
    let differ_on_lateness = a.late.zip(b.late).is_some_and(|(a, b)| a != b);
    let is_same_work = a.test == b.test || a.slot.is_some() && a.slot == b.slot;
    sets_score(a) && sets_score(b) && a.test == b.test || differ_on_lateness && is_same_work
}
