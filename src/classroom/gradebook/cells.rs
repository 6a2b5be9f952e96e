//! CSV that is safe to open in a spreadsheet, whatever students call their files.

use crate::classroom::number;
use crate::language::{Message, Result};

/// The byte order mark. Without it, Excel reads a UTF-8 file in the system's legacy encoding.
pub(super) const BOM: &str = "\u{feff}";

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum CsvCell {
    Text(String),
    Number(f64),
    Empty,
}

impl From<&str> for CsvCell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Option<f64>> for CsvCell {
    fn from(number: Option<f64>) -> Self {
        number.map_or(Self::Empty, Self::Number)
    }
}

impl CsvCell {
    fn render(self) -> String {
        match self {
            Self::Text(text) => escape_formula(&printable(&text)),
            Self::Number(value) if value.is_finite() => number::show(value),
            Self::Number(_) | Self::Empty => String::new(),
        }
    }
}

/// A CSV file for Excel, in which no cell is a formula or holds a control character.
pub(crate) fn spreadsheet(rows: impl IntoIterator<Item = Vec<CsvCell>>) -> Result<Vec<u8>> {
    write_cells(BOM, rows)
}

pub(super) fn write_cells(
    prefix: &str,
    rows: impl IntoIterator<Item = Vec<CsvCell>>,
) -> Result<Vec<u8>> {
    write_verbatim(
        prefix,
        rows.into_iter().map(|row| row.into_iter().map(CsvCell::render).collect()),
    )
}

pub(super) fn write_verbatim(
    prefix: &str,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::from(prefix));
    for row in rows {
        writer.write_record(row).map_err(Message::verbatim)?;
    }
    writer.into_inner().map_err(Message::verbatim)
}

pub(super) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ")
}

/// Puts a quote before whatever a spreadsheet would run as a formula.
pub(super) fn escape_formula(text: &str) -> String {
    // Japanese Excel takes the full-width signs for formulas too.
    const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '"' | '\u{feff}');
    // In locales whose list separator is `;`, Excel starts a new cell at every `;`, even in quotes.
    text.split_inclusive(';')
        .flat_map(|piece| {
            let is_formula = piece.trim_start_matches(is_padding).starts_with(SIGNS);
            [if is_formula { "'" } else { "" }, piece]
        })
        .collect()
}
