//! Finds the header of a Moodle worksheet, and the columns that matter in it.

use unicode_normalization::UnicodeNormalization;

use super::errors::{WorksheetError, how_to_export, no_table};
use crate::classroom::number;
use crate::classroom::spreadsheet::{Spreadsheet, SpreadsheetRow};
use crate::language::{Result, bail};

const IDENTIFIER: &[&str] = &["identifier", "id", "識別子"];
const FULL_NAME: &[&str] = &["fullname", "氏名", "フルネーム"];
const STUDENT_NUMBER: &[&str] = &["idnumber", "idナンバー"];
const STATUS: &[&str] = &["status", "ステータス", "状態"];
const GROUP: &[&str] = &["group", "グループ"];
const CHANGEABLE: &[&str] =
    &["gradecanbechanged", "評点変更可", "評定変更可", "評定を変更できます"];
const GRADED_AT: &[&str] = &["lastmodifiedgrade", "最終更新日時評定", "最終更新日時評点"];
const SUBMITTED_AT: &[&str] = &["lastmodifiedsubmission", "最終更新日時提出"];
const GRADE: &[&str] = &["grade", "評点", "評定"];
const MAXIMUM: &[&str] = &["maximumgrade", "最大評点"];
const FEEDBACK: &[&str] = &["feedbackcomments", "フィードバックコメント"];
const SCALE: &[&str] = &["scale", "尺度", "評価尺度"];
/// Every worksheet has at least these columns: identifier, status, grade, maximum grade, whether
/// the grade can be changed, and when it was last changed.
const FEWEST_COLUMNS: usize = 6;

/// The number that ends `Participant 123`, in any language.
pub(super) fn participant_id(row: &SpreadsheetRow, column: usize) -> Option<String> {
    let text: String = row.cell(column).nfkc().collect();
    let word = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_word =
        word.chars().any(char::is_alphabetic) && !word.contains(|c: char| c.is_ascii_digit());
    (is_word && word.len() < text.len()).then(|| text[word.len()..].to_owned())
}

/// How much `row` looks like the header. A row with known titles is best. In an unknown language,
/// the row with the most filled cells is best, unless it is a participant's.
pub(super) fn header_fit(row: &SpreadsheetRow) -> usize {
    let has = |titles| !matches!(row.column_titled(titles), Ok(None));
    let is_participant = first_column(row).is_some_and(|it| participant_id(row, it).is_some());
    match row.filled().count() {
        _ if has(IDENTIFIER) && has(GRADE) => usize::MAX,
        count if count >= FEWEST_COLUMNS && !is_participant => count,
        _ => 0,
    }
}

fn first_column(row: &SpreadsheetRow) -> Option<usize> {
    row.filled().next().map(|(column, _)| column)
}

#[derive(Debug)]
pub(super) struct Columns {
    pub(super) identifier: usize,
    pub(super) name: Option<usize>,
    pub(super) student_number: Option<usize>,
    pub(super) status: Option<usize>,
    pub(super) group: Option<usize>,
    pub(super) grade: usize,
    pub(super) maximum: usize,
    /// The column of the teacher's comments. If no title matches, the last column is assumed.
    pub(super) feedback: usize,
    /// Whether `feedback` was found by its title, so that comments can safely be written there.
    pub(super) takes_comments: bool,
    pub(super) submitted_at: Option<usize>,
    /// The column "Grade can be changed".
    pub(super) changeable: Option<usize>,
    pub(super) graded_at: Option<usize>,
    /// Whether the headers are in a language that we do not know.
    is_foreign: bool,
}

impl Columns {
    pub(super) fn number(&self, cell: &str) -> Option<f64> {
        if self.is_foreign { number::parse_decimal_comma(cell) } else { number::parse(cell) }
    }

    pub(super) fn of(table: &Spreadsheet) -> Result<Columns> {
        let named = |titles| table.header.column_titled(titles);
        let identifier = identifier_column(table).ok_or_else(no_table)?;
        let by_name = (named(GRADE)?, named(MAXIMUM)?);
        let (grade, maximum) = match by_name {
            (Some(grade), Some(maximum)) => (grade, maximum),
            (_, None) if named(SCALE)?.is_some() => bail!(WorksheetError::Scale),
            (None, Some(_)) if named(&["identifier"])?.is_some() => {
                bail!(WorksheetError::NoGradeColumn { advice: how_to_export() })
            }
            _ => Self::grade_and_maximum_by_shape(table, identifier)?,
        };
        let (is_foreign, status) = (by_name == (None, None), named(STATUS)?);
        // Under blind marking there is no name, and the status follows the identifier.
        let next = Some(identifier + 1).filter(|&next| next + 1 < grade && Some(next) != status);
        let last = table.header.filled().last().map(|(column, _)| column);
        Ok(Columns {
            identifier,
            name: named(FULL_NAME)?.or(next.filter(|_| is_foreign)),
            student_number: named(STUDENT_NUMBER).unwrap_or_default(),
            // The German title is also "Status", but the column is unused if we cannot read its
            // values.
            status: status.filter(|_| !is_foreign),
            group: named(GROUP)?,
            grade,
            maximum,
            feedback: named(FEEDBACK)?.or(last).unwrap_or(grade),
            takes_comments: named(FEEDBACK)?.is_some(),
            submitted_at: named(SUBMITTED_AT)?,
            changeable: named(CHANGEABLE)?.or(is_foreign.then_some(maximum + 1)),
            graded_at: named(GRADED_AT)?,
            is_foreign,
        })
    }

    /// Finds the grade and maximum columns without their titles. In every language the grade is
    /// followed by the maximum, which is the same for everybody, and then by a word such as "Yes".
    fn grade_and_maximum_by_shape(
        table: &Spreadsheet,
        identifier: usize,
    ) -> Result<(usize, usize)> {
        let rows: Vec<_> =
            table.rows.iter().filter(|row| participant_id(row, identifier).is_some()).collect();
        let is_word =
            |cell: &str| cell.contains(char::is_alphabetic) && number::parse(cell).is_none();
        let fits = |&grade: &usize| {
            let maximum = number::parse_decimal_comma(rows[0].cell(grade + 1));
            maximum.is_some()
                && rows.iter().all(|row| {
                    !is_word(row.cell(grade))
                        && number::parse_decimal_comma(row.cell(grade + 1)) == maximum
                        && is_word(row.cell(grade + 2))
                })
        };
        let last = table.header.filled().last().map_or(0, |(column, _)| column.saturating_sub(2));
        match (identifier + 2..last).filter(fits).collect::<Vec<_>>()[..] {
            [grade] => Ok((grade, grade + 1)),
            [] => bail!(WorksheetError::GradeColumnNotFound),
            [first, second, ..] => bail!(WorksheetError::TwoGradeColumns {
                first: table.header.cell(first).into(),
                second: table.header.cell(second).into(),
            }),
        }
    }
}

/// The column of participant ids: the one with a known title, or else the first column.
fn identifier_column(Spreadsheet { header, rows }: &Spreadsheet) -> Option<usize> {
    let columns = [header.column_titled(IDENTIFIER).ok().flatten(), first_column(header)];
    columns
        .into_iter()
        .flatten()
        .find(|&it| rows.iter().any(|row| participant_id(row, it).is_some()))
}
