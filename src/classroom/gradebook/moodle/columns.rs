//! Finds the table in a Moodle worksheet, and the columns that matter in it.

use std::cmp::Reverse;

use unicode_normalization::UnicodeNormalization;

use super::{WorksheetError, how_to_export};
use crate::classroom::number;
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
/// Identifier, status, grade, maximum, whether it can be changed, and when it last was.
const FEWEST_COLUMNS: usize = 6;
/// How far down titles and remarks may push the first participant.
const OPENING_ROWS: usize = 50;

#[derive(Debug)]
pub(super) struct SheetLine {
    /// Counted as a spreadsheet would show it, except that wholly empty lines are left out.
    pub(super) row: usize,
    pub(super) cells: Vec<String>,
}

impl SheetLine {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The number that ends `Participant 123`, in any language.
    pub(super) fn participant(&self, column: usize) -> Option<String> {
        let text: String = self.cell(column).nfkc().collect();
        let word = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_word =
            word.chars().any(char::is_alphabetic) && !word.contains(|c: char| c.is_ascii_digit());
        (is_word && word.len() < text.len()).then(|| text[word.len()..].to_owned())
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }

    fn could_be_header(&self) -> bool {
        let has = |names| !matches!(self.column_named(names), Ok(None));
        self.filled() >= FEWEST_COLUMNS || (has(IDENTIFIER) && has(GRADE))
    }

    fn column_named(&self, names: &[&str]) -> Result<Option<usize>> {
        let plain = |cell: &str| {
            cell.nfkc().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase()
        };
        // In the order of `names`, so that "Identifier" wins over a teacher's own "ID".
        for name in names {
            let mut found = (0..self.cells.len()).filter(|&at| plain(self.cell(at)) == *name);
            match (found.next(), found.next()) {
                (Some(at), Some(_)) => {
                    bail!(WorksheetError::TwoColumns { title: self.cell(at).into() })
                }
                (Some(at), None) => return Ok(Some(at)),
                (None, _) => {}
            }
        }
        Ok(None)
    }
}

#[derive(Debug)]
pub(super) struct SheetTable {
    pub(super) header: SheetLine,
    pub(super) body: Vec<SheetLine>,
    identifier: usize,
}

#[derive(Debug)]
pub(super) struct SheetColumns {
    pub(super) identifier: usize,
    pub(super) name: Option<usize>,
    pub(super) student_number: Option<usize>,
    pub(super) status: Option<usize>,
    pub(super) group: Option<usize>,
    pub(super) grade: usize,
    pub(super) maximum: usize,
    /// The teacher's comments, if the sheet has any: Moodle puts them last.
    pub(super) feedback: usize,
    /// Whether that column is known to be the comments'.
    pub(super) takes_comments: bool,
    pub(super) submitted_at: Option<usize>,
    /// "Grade can be changed".
    pub(super) changeable: Option<usize>,
    pub(super) graded_at: Option<usize>,
    /// Whether the headers are in a language that we do not know.
    is_foreign: bool,
}

impl SheetColumns {
    pub(super) fn number(&self, cell: &str) -> Option<f64> {
        if self.is_foreign { number::parse_decimal_comma(cell) } else { number::parse(cell) }
    }
}

impl SheetTable {
    /// Tries each separator that spreadsheets use. A `sep=` line is just another title.
    pub(super) fn find(text: &str) -> Result<Self> {
        let tables = b",;\t|".iter().rev().filter_map(|&separator| Self::split(text, separator));
        let widest = tables.max_by_key(|table| table.header.cells.len());
        widest.ok_or_else(|| WorksheetError::NoTable { advice: how_to_export() }.into())
    }

    fn split(text: &str, separator: u8) -> Option<Self> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut records: Vec<_> = (1..)
            .zip(reader.records().map_while(Result::ok))
            .map(|(row, cells)| SheetLine { row, cells: cells.iter().map(String::from).collect() })
            .filter(|record| record.filled() > 0)
            .collect();
        // A title above the header, or a remark below it, has fewer cells filled.
        let opening = &records[..records.len().min(OPENING_ROWS)];
        let (start, identifier) = (0..opening.len())
            .filter(|&at| opening[at].could_be_header())
            .filter_map(|at| Some((at, identifier_column(&opening[at], &opening[at + 1..])?)))
            .min_by_key(|&(at, _)| Reverse(opening[at].filled()))?;
        let body = records.split_off(start + 1);
        Some(Self { header: records.pop()?, body, identifier })
    }

    pub(super) fn columns(&self) -> Result<SheetColumns> {
        let named = |names| self.header.column_named(names);
        let identifier = self.identifier;
        let by_name = (named(GRADE)?, named(MAXIMUM)?);
        let (grade, maximum) = match by_name {
            (Some(grade), Some(maximum)) => (grade, maximum),
            (_, None) if named(SCALE)?.is_some() => bail!(WorksheetError::Scale),
            (None, Some(_)) if named(&["identifier"])?.is_some() => {
                bail!(WorksheetError::NoGradeColumn { advice: how_to_export() })
            }
            _ => self.grade_and_maximum_by_shape(identifier)?,
        };
        let (is_foreign, status) = (by_name == (None, None), named(STATUS)?);
        // Under blind marking there is no name, and the status follows the identifier.
        let next = Some(identifier + 1).filter(|&next| next + 1 < grade && Some(next) != status);
        let last = self.header.cells.iter().rposition(|cell| !cell.trim().is_empty());
        Ok(SheetColumns {
            identifier,
            name: named(FULL_NAME)?.or(next.filter(|_| is_foreign)),
            student_number: named(STUDENT_NUMBER).unwrap_or_default(),
            // German calls it "Status" too, but we could not read what it says.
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

    /// In every language the grade is followed by the maximum, which is the same for everybody,
    /// and then by a word such as "Yes".
    fn grade_and_maximum_by_shape(&self, identifier: usize) -> Result<(usize, usize)> {
        let rows: Vec<_> =
            self.body.iter().filter(|row| row.participant(identifier).is_some()).collect();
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
        let last = self.header.cells.len().saturating_sub(3);
        match (identifier + 2..last).filter(fits).collect::<Vec<_>>()[..] {
            [grade] => Ok((grade, grade + 1)),
            [] => bail!(WorksheetError::GradeColumnNotFound),
            [first, second, ..] => bail!(WorksheetError::TwoGradeColumns {
                first: self.header.cell(first).into(),
                second: self.header.cell(second).into(),
            }),
        }
    }
}

/// Moodle puts it first, unless a teacher has moved a column that we know by name.
fn identifier_column(header: &SheetLine, below: &[SheetLine]) -> Option<usize> {
    let first = (0..header.cells.len()).find(|&column| !header.cell(column).is_empty());
    [header.column_named(IDENTIFIER).ok().flatten(), first].into_iter().flatten().find(|&column| {
        header.participant(column).is_none()
            && below.iter().any(|row| row.participant(column).is_some())
    })
}
