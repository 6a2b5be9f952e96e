//! The teacher's table of grades, as `grades.csv` and `grades.xlsx`.

use std::collections::HashMap;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

use super::cells::{CsvCell, printable, spreadsheet};
use super::{GradeRow, ImportFile, excused};
use crate::classroom::intake::Lms;
use crate::language::{Language, Message, Result, messages};
use crate::scoring::assignment::Assignment;
use crate::text::clipped;

/// Well below the most that Excel holds in a cell.
const LONGEST_CELL: usize = 10_000;
const WIDEST_COLUMN_PIXELS: u32 = 320;

messages! {
    enum SheetName in "grades-sheet-" { Grades }

    /// The English texts are the column headings of `grades.csv`, so they must never change.
    enum Heading in "grades-column-" {
        Student, Id, File, Score, MaxScore, Verdict, Notes, RawScore, StudentNumber,
    }
}

/// Whether a table uses fixed keys, for programs to read, or a reader's language.
#[derive(Clone, Copy)]
enum Wording<'a> {
    Keys,
    Words(&'a Assignment, Language),
}

impl Wording<'_> {
    fn of(self, key: &str, words: impl Into<Message>) -> CsvCell {
        match self {
            Wording::Keys => key.into(),
            Wording::Words(_, language) => CsvCell::Text(words.into().text(language)),
        }
    }

    fn heading(self, heading: Heading) -> CsvCell {
        CsvCell::Text(Message::from(heading).text(self.language()))
    }

    fn test(self, name: &str) -> CsvCell {
        match self {
            Wording::Words(assignment, Language::Japanese) => {
                self.of(name, assignment.title_of(name))
            }
            _ => name.into(),
        }
    }

    fn language(self) -> Language {
        if let Wording::Words(_, language) = self { language } else { Language::English }
    }
}

pub(crate) fn grades_csv(rows: &[GradeRow]) -> Result<Vec<u8>> {
    spreadsheet(table(rows, Wording::Keys))
}

/// Text is stored as text, so an id keeps its zeros and no name is a formula.
pub(crate) fn grades_xlsx(
    rows: &[GradeRow],
    assignment: &Assignment,
    language: Language,
) -> Result<Vec<u8>> {
    let name = Message::from(SheetName::Grades).text(language);
    workbook(&name, table(rows, Wording::Words(assignment, language))).map_err(Message::verbatim)
}

fn workbook(name: &str, table: Vec<Vec<CsvCell>>) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // Use a fixed creation date, so that the same grades always give the same bytes.
    workbook.set_properties(
        &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
    );
    let sheet = workbook.add_worksheet().set_name(name)?;
    for (row, cells) in (0..).zip(&table) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                CsvCell::Text(text) => {
                    sheet.write_string(row, column, clipped(&printable(text), LONGEST_CELL))?
                }
                CsvCell::Number(number) => sheet.write_number(row, column, *number)?,
                CsvCell::Empty => continue,
            };
        }
    }
    sheet.set_row_format(0, &Format::new().set_bold())?.set_freeze_panes(1, 1)?;
    sheet.autofilter(0, 0, table.len() as u32 - 1, table[0].len() as u16 - 1)?;
    sheet.set_autofit_max_width(WIDEST_COLUMN_PIXELS).autofit();
    workbook.save_to_buffer()
}

/// A table of scores by student number, for the teacher to paste into manaba's own sheet. manaba
/// publishes no format for uploads.
pub(crate) fn by_student_number(rows: &[GradeRow]) -> Result<ImportFile> {
    let mut body = Vec::new();
    for row in rows {
        let number = row.number.as_deref().unwrap_or(row.name_in_lms());
        let user = row.id_in(Lms::Manaba).map_or(CsvCell::Empty, CsvCell::from);
        if let Some(score) = row.settled_score() {
            body.push((
                number,
                vec![
                    number.into(),
                    user,
                    row.student.as_str().into(),
                    CsvCell::Number(score),
                    CsvCell::Number(row.max_score),
                ],
            ));
        }
    }
    body.sort_by_key(|&(number, _)| number);
    let header =
        ["student_number", "user_id", "student", "score", "max_score"].map(CsvCell::from).into();
    Ok(ImportFile {
        bytes: spreadsheet([header].into_iter().chain(body.into_iter().map(|it| it.1)))?,
        warnings: Vec::from_iter(excused(rows)),
    })
}

/// A row for each student, and a column for each test that any of them took. Two optional columns
/// come last, so that programs find the others in fixed places.
fn table(rows: &[GradeRow], wording: Wording) -> Vec<Vec<CsvCell>> {
    use Heading::*;
    let mut header: Vec<_> =
        [Student, Id, File, Score, MaxScore, Verdict].map(|it| wording.heading(it)).into();
    let mut columns = HashMap::new();
    for (name, _) in rows.iter().flat_map(|row| &row.tests) {
        columns.entry(name).or_insert_with(|| {
            header.push(wording.test(name));
            header.len() - 1
        });
    }
    let width = header.len();
    header.push(wording.heading(Notes));
    let is_adjusted = rows.iter().any(|row| row.raw_score.is_some());
    let has_numbers = rows.iter().any(|row| row.number.is_some() && row.number != row.id);
    header.extend(is_adjusted.then(|| wording.heading(RawScore)));
    header.extend(has_numbers.then(|| wording.heading(StudentNumber)));

    let body = rows.iter().map(|row| {
        let mut cells = vec![
            row.student.as_str().into(),
            row.id.as_deref().map_or(CsvCell::Empty, CsvCell::from),
            row.file.as_str().into(),
            row.score.into(),
            CsvCell::Number(row.max_score),
            wording.of(&row.verdict.to_string(), row.verdict),
        ];
        cells.resize(width, CsvCell::Empty);
        for (name, score) in &row.tests {
            cells[columns[name]] = (*score).into();
        }
        cells.push(CsvCell::Text(row.notes.text(wording.language())));
        cells.extend(is_adjusted.then(|| row.raw_score.or(row.score).into()));
        cells.extend(
            has_numbers.then(|| row.number.as_deref().map_or(CsvCell::Empty, CsvCell::from)),
        );
        cells
    });
    std::iter::once(header).chain(body).collect()
}
