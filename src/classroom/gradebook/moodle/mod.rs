//! Moodle's offline grading worksheet: reading it, and learning from it about the class.

mod columns;
mod errors;
mod fill;
mod matching;
mod statuses;

use std::collections::HashSet;

use crate::classroom::spreadsheet::{Spreadsheet, SpreadsheetRow};
use crate::language::{Result, bail, ensure};
use columns::{Columns, header_fit, participant_id};
use errors::{WorksheetError, no_table};

#[derive(Debug)]
pub(crate) struct Worksheet {
    header: SpreadsheetRow,
    columns: Columns,
    students: Vec<Participant>,
    /// The numbers of rows below the header that name no participant, such as a teacher's totals.
    stray_rows: Vec<usize>,
}

#[derive(Debug)]
struct Participant {
    /// Moodle's participant id.
    id: String,
    maximum: f64,
    line: SpreadsheetRow,
}

impl Participant {
    /// Empty if the sheet has no such column.
    fn cell(&self, column: Option<usize>) -> &str {
        column.map_or("", |at| self.line.cell(at))
    }
}

impl Worksheet {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self> {
        // A workbook is refused: it stores dates as numbers, so Moodle's text for them would be
        // lost.
        let is_workbook = infer::archive::is_zip(bytes) || infer::archive::is_msi(bytes);
        ensure!(!is_workbook, WorksheetError::Workbook);
        let table = Spreadsheet::parse(bytes, &header_fit)?.ok_or_else(no_table)?;
        let columns = Columns::of(&table)?;

        let (mut students, mut stray_rows) = (Vec::new(), Vec::new());
        let mut seen = HashSet::new();
        for line in table.rows {
            let row = line.number;
            let Some(id) = participant_id(&line, columns.identifier) else {
                stray_rows.push(row);
                continue;
            };
            ensure!(seen.insert(id.clone()), WorksheetError::RepeatedRow { row, id });
            let cell = line.cell(columns.maximum);
            let Some(maximum) = columns.number(cell).filter(|&maximum| maximum > 0.0) else {
                bail!(WorksheetError::BadMaximum { row, id, cell: cell.into() });
            };
            students.push(Participant { id, maximum, line });
        }
        Ok(Self { header: table.header, columns, students, stray_rows })
    }
}
