//! A table from a CSV, TSV or xlsx file, as spreadsheets and LMSs save them.

mod delimited;
mod merged;
mod number_format;
#[cfg(test)]
mod tests;
mod workbook;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use rust_xlsxwriter::utility::column_number_to_name;

use crate::desktop::files;
use crate::language::{Message, Result, bail, ensure, messages};
use crate::storage::encoding;
use crate::text::typed;

/// How many filled rows of titles and remarks may come before the header.
const OPENING_ROWS: usize = 50;
/// Empty rows and cells are not stored, so they do not count towards these limits.
const MAX_ROWS: usize = 100_000;
const MAX_COLUMNS: usize = 1_000;
const MAX_CELLS: usize = 1_000_000;
/// The size limit for an unpacked workbook, and for all the text in a file's cells.
const MAX_MIB: usize = 32;

messages! {
    enum SpreadsheetError in "spreadsheet-" {
        Unusable { path: PathBuf, cause: Message },
        AtLine { path: PathBuf, line: String, cause: Message },
        NotATable,
        OldOrLocked,
        Damaged { cause: String },
        UnpacksTooLarge { limit: usize },
        TooMuch { rows: usize, cells: usize, mib: usize },
        TooWide { line: String, columns: usize },
        Uncalculated { cell: String },
        MergedAcross { cell: String },
        MergedDown { cell: String },
        SeveralSheets { first: String, second: String },
        OpenQuote { line: String },
        LongRow { line: String },
        TwoColumns { title: String },
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Cell {
    Text(String),
    /// The text of a merged cell that begins in an earlier row.
    MergedDown(String),
    /// A formula whose value was not saved.
    Uncalculated,
    /// Part of a merged cell that begins in another of the table's columns.
    MergedAcross,
}

impl Cell {
    /// A cell with no known value gives a placeholder, so that it is not read as empty or a number.
    fn text(&self) -> &str {
        match self {
            Cell::Text(text) | Cell::MergedDown(text) => text,
            Cell::Uncalculated => "=…",
            Cell::MergedAcross => "←…",
        }
    }
}

/// A row that has something in it.
#[derive(Clone, Debug, PartialEq)]
pub struct SpreadsheetRow {
    /// The line of a text file on which it starts, or its number in a workbook. The first is 1.
    pub line: usize,
    /// The row's number as a spreadsheet program shows it. It is less than `line` if an earlier
    /// cell spans several lines.
    pub number: usize,
    /// The filled cells, each with its column, from the left.
    cells: Vec<(usize, Cell)>,
}

impl SpreadsheetRow {
    /// The cell's trimmed text, or empty if there is none. A workbook's whole numbers have no `.0`.
    pub fn cell(&self, column: usize) -> &str {
        self.get(column).map_or("", Cell::text)
    }

    /// Fails, naming the cell, if one of these columns holds a formula with no saved value or a
    /// part of another column's merged cell. A reader calls it for the columns that it uses.
    pub fn require_values(&self, columns: impl IntoIterator<Item = usize>) -> Result<()> {
        for column in columns {
            let cell = || self.address(column);
            match self.get(column) {
                Some(Cell::Uncalculated) => bail!(SpreadsheetError::Uncalculated { cell: cell() }),
                Some(Cell::MergedAcross) => bail!(SpreadsheetError::MergedAcross { cell: cell() }),
                Some(Cell::Text(_) | Cell::MergedDown(_)) | None => {}
            }
        }
        Ok(())
    }

    /// Fails if the cell is merged with the one above. A merged cell counts in each of its rows,
    /// which is wrong for a column whose values are added up.
    pub fn require_unmerged(&self, column: usize) -> Result<()> {
        ensure!(
            !matches!(self.get(column), Some(Cell::MergedDown(_))),
            SpreadsheetError::MergedDown { cell: self.address(column) }
        );
        Ok(())
    }

    /// The cell's address, such as `C8`.
    fn address(&self, column: usize) -> String {
        format!("{}{}", column_number_to_name(column as u16), self.line)
    }

    fn get(&self, column: usize) -> Option<&Cell> {
        self.place_of(column).ok().map(|place| &self.cells[place].1)
    }

    fn set(&mut self, column: usize, cell: Cell) {
        match self.place_of(column) {
            Ok(place) => self.cells[place].1 = cell,
            Err(place) => self.cells.insert(place, (column, cell)),
        }
    }

    fn place_of(&self, column: usize) -> Result<usize, usize> {
        self.cells.binary_search_by_key(&column, |(at, _)| *at)
    }

    /// The cells that have something in them, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(|(column, cell)| (*column, cell.text()))
    }

    /// In a header row, finds the column with the earliest of `titles` that occurs. Fails if two
    /// columns have that title. `titles` must be in the form that [`plain_title`] gives.
    pub fn column_titled(&self, titles: &[&str]) -> Result<Option<usize>> {
        let plain: Vec<_> = self.filled().map(|(at, text)| (at, plain_title(text))).collect();
        for title in titles {
            let mut found = plain.iter().filter(|(_, text)| text == title).map(|it| it.0);
            if let Some(column) = found.next() {
                let title = self.cell(column).to_owned();
                ensure!(found.next().is_none(), SpreadsheetError::TwoColumns { title });
                return Ok(Some(column));
            }
        }
        Ok(None)
    }
}

/// A title with only its letters and digits, in lower case and half-width: `# Student ID` becomes
/// `studentid`.
pub fn plain_title(title: &str) -> String {
    typed(title).replace(|c: char| !c.is_alphanumeric(), "")
}

#[derive(Debug, PartialEq)]
pub struct Spreadsheet {
    pub header: SpreadsheetRow,
    /// The rows below the header.
    pub rows: Vec<SpreadsheetRow>,
}

/// How much a row looks like the header that is wanted; 0 if it cannot be.
pub type HeaderFit<'a> = &'a dyn Fn(&SpreadsheetRow) -> usize;

impl Spreadsheet {
    /// The header is the row that fits best, under any separator and on any visible sheet. `None`
    /// if no row fits.
    pub fn read(path: &Path, fit: HeaderFit) -> Result<Option<Spreadsheet>> {
        Spreadsheet::parse(&files::read_bytes(path)?, fit)
            .map_err(|cause| SpreadsheetError::Unusable { path: path.into(), cause }.into())
    }

    /// As [`read`](Self::read). The contents tell the kind of file, whatever its name.
    pub fn parse(bytes: &[u8], fit: HeaderFit) -> Result<Option<Spreadsheet>> {
        if infer::archive::is_zip(bytes) {
            return workbook::parse(bytes, fit);
        }
        // Old Office files such as `.xls`, and workbooks with a password, have MSI's signature.
        ensure!(!infer::archive::is_msi(bytes), SpreadsheetError::OldOrLocked);
        delimited::parse(&encoding::decode_lines(bytes).ok_or(SpreadsheetError::NotATable)?, fit)
    }

    fn from_header_on(mut rows: Vec<SpreadsheetRow>, header: usize) -> Spreadsheet {
        let below = rows.split_off(header + 1);
        Spreadsheet { header: rows.swap_remove(header), rows: below }
    }
}

/// An error in one row of a file.
pub fn error_at(path: &Path, line: usize, cause: impl Into<Message>) -> Message {
    SpreadsheetError::AtLine { path: path.into(), line: line.to_string(), cause: cause.into() }
        .into()
}

/// The index of the row that looks most like the header, and its fit. The first wins a tie.
fn find_header(rows: &[SpreadsheetRow], fit: HeaderFit) -> Option<(usize, usize)> {
    let fits = rows.iter().take(OPENING_ROWS).map(fit).enumerate();
    fits.filter(|&(_, fit)| fit > 0).min_by_key(|&(_, fit)| Reverse(fit))
}

/// Puts cells into rows, and refuses a file as soon as it passes a limit.
#[derive(Default)]
struct RowCollector {
    rows: Vec<SpreadsheetRow>,
    size: Size,
}

impl RowCollector {
    fn add(&mut self, line: usize, column: usize, text: &str) -> Result<()> {
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
        let trimmed = text.trim_matches(is_padding);
        self.size.count(0, text.len() - trimmed.len())?;
        if trimmed.is_empty() {
            return Ok(());
        }
        self.add_cell(line, column, Cell::Text(trimmed.to_owned()))
    }

    fn add_cell(&mut self, line: usize, column: usize, cell: Cell) -> Result<()> {
        self.size.count(1, cell.text().len())?;
        if self.rows.last().is_none_or(|row| row.line != line) {
            ensure!(self.rows.len() < MAX_ROWS, Size::too_much());
            self.rows.push(SpreadsheetRow { line, number: line, cells: Vec::new() });
        }
        let row = self.rows.last_mut().expect("there is one now");
        row.set(column, cell);
        check_width(row)
    }
}

fn check_width(row: &SpreadsheetRow) -> Result<()> {
    ensure!(
        row.cells.len() <= MAX_COLUMNS,
        SpreadsheetError::TooWide { line: row.line.to_string(), columns: MAX_COLUMNS }
    );
    Ok(())
}

/// How much of a file has been read.
#[derive(Default)]
struct Size {
    cells: usize,
    bytes: usize,
}

impl Size {
    fn count(&mut self, cells: usize, bytes: usize) -> Result<()> {
        self.cells += cells;
        self.bytes += bytes;
        ensure!(self.cells <= MAX_CELLS && self.bytes <= MAX_MIB << 20, Size::too_much());
        Ok(())
    }

    fn too_much() -> SpreadsheetError {
        SpreadsheetError::TooMuch { rows: MAX_ROWS, cells: MAX_CELLS, mib: MAX_MIB }
    }
}
