//! Moodle's offline grading worksheet: reading it, and learning from it about the class.

mod columns;
mod fill;
mod matching;
mod statuses;

use std::collections::HashSet;

use crate::language::{Message, Result, bail, ensure, messages};
use crate::storage::encoding::decode;
use columns::{SheetColumns, SheetLine, SheetTable};

/// Far more than Moodle writes.
const MOST_COLUMNS: usize = 1000;

messages! {
    enum WorksheetError in "worksheet-" {
        HowToExport,
        Workbook,
        NotText { advice: Message },
        NoTable { advice: Message },
        NoGradeColumn { advice: Message },
        TwoColumns { title: String },
        TooWide { limit: usize },
        Scale,
        GradeColumnNotFound,
        TwoGradeColumns { first: String, second: String },
        RepeatedRow { row: usize, id: String },
        LongRow { row: usize, id: String, advice: Message },
        BadMaximum { row: usize, id: String, cell: String },
        OtherAssignment,
        OtherNames { folder: String, id: String, participant: String },
    }
}

fn how_to_export() -> Message {
    WorksheetError::HowToExport.into()
}

#[derive(Debug)]
pub(crate) struct Worksheet {
    header: SheetLine,
    columns: SheetColumns,
    students: Vec<SheetStudent>,
    /// The numbers of rows below the header that name no participant, such as a teacher's totals.
    stray_rows: Vec<usize>,
}

#[derive(Debug)]
struct SheetStudent {
    /// Moodle's participant id.
    id: String,
    maximum: f64,
    line: SheetLine,
}

impl SheetStudent {
    /// Empty if the sheet has no such column.
    fn cell(&self, column: Option<usize>) -> &str {
        column.map_or("", |at| self.line.cell(at))
    }
}

impl Worksheet {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self> {
        // Workbooks are zips, or else in the container that all of the old Office shares.
        let is_workbook = infer::archive::is_zip(bytes) || infer::archive::is_msi(bytes);
        ensure!(!is_workbook, WorksheetError::Workbook);
        let text = decode(bytes).ok_or(WorksheetError::NotText { advice: how_to_export() })?;
        let table = SheetTable::find(&text)?;
        ensure!(
            table.header.cells.len() <= MOST_COLUMNS,
            WorksheetError::TooWide { limit: MOST_COLUMNS }
        );
        let columns = table.columns()?;

        let (mut students, mut stray_rows) = (Vec::new(), Vec::new());
        let mut seen = HashSet::new();
        for line in table.body {
            let row = line.row;
            let Some(id) = line.participant(columns.identifier) else {
                stray_rows.push(row);
                continue;
            };
            ensure!(seen.insert(id.clone()), WorksheetError::RepeatedRow { row, id });
            ensure!(
                (table.header.cells.len()..line.cells.len()).all(|at| line.cell(at).is_empty()),
                WorksheetError::LongRow { row, id, advice: how_to_export() }
            );
            let cell = line.cell(columns.maximum);
            let Some(maximum) = columns.number(cell).filter(|&maximum| maximum > 0.0) else {
                bail!(WorksheetError::BadMaximum { row, id, cell: cell.into() });
            };
            students.push(SheetStudent { id, maximum, line });
        }
        Ok(Self { header: table.header, columns, students, stray_rows })
    }
}
