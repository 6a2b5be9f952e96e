//! Text whose cells are separated by commas, semicolons, tabs or bars.

use super::{
    HeaderFit, OPENING_ROWS, RowCollector, Spreadsheet, SpreadsheetError, SpreadsheetRow,
    find_header,
};
use crate::language::{Message, Result, bail};

/// If two separators fit equally well the later wins, so a one-column list is not split at commas.
const SEPARATORS: [u8; 4] = *b"|;,\t";

/// Tries each separator. Excel's `sep=` line needs no handling: it is skipped like any title above
/// the header.
pub fn parse(text: &str, fit: HeaderFit) -> Result<Option<Spreadsheet>> {
    let (mut candidates, mut too_large) = (Vec::new(), None);
    for separator in SEPARATORS {
        match SplitText::of(text, separator, OPENING_ROWS) {
            Ok(SplitText { rows, .. }) => candidates.extend(
                find_header(&rows, fit)
                    .map(|(at, fit)| ((fit, rows[at].cells.len()), separator, at)),
            ),
            // The wrong separator can exceed a limit, so this error counts only if no other fits.
            Err(cause) => too_large = Some(cause),
        }
    }
    let Some((_, separator, header)) = candidates.into_iter().max_by_key(|it| it.0) else {
        return too_large.map_or(Ok(None), Err);
    };
    let SplitText { rows, widths, open_quote } = SplitText::of(text, separator, usize::MAX)?;
    if let Some(line) = open_quote {
        bail!(SpreadsheetError::OpenQuote { line: line.to_string() });
    }
    // A row longer than the header has an unquoted separator in a cell, which shifts later cells.
    let is_long = |row: &&SpreadsheetRow| row.filled().any(|(at, _)| at >= widths[header]);
    if let Some(row) = rows[header..].iter().find(is_long) {
        bail!(SpreadsheetError::LongRow { line: row.line.to_string() });
    }
    Ok(Some(Spreadsheet::from_header_on(rows, header)))
}

struct SplitText {
    rows: Vec<SpreadsheetRow>,
    /// The number of cells in each row, counting empty ones.
    widths: Vec<usize>,
    /// The first line with an unclosed quote, which has pulled the following lines into its cell.
    open_quote: Option<usize>,
}

impl SplitText {
    fn of(text: &str, separator: u8, most_rows: usize) -> Result<SplitText> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let (mut collector, mut widths, mut open_quote) = (RowCollector::default(), vec![], None);
        let (mut record, mut start) = (csv::StringRecord::new(), reader.position().clone());
        let mut number = 0;
        while widths.len() < most_rows
            && reader.read_record(&mut record).map_err(Message::verbatim)?
        {
            let written = &text[start.byte() as usize..reader.position().byte() as usize];
            let blank_lines = written.len() - written.trim_start_matches('\n').len();
            let line = start.line() as usize + blank_lines;
            for (column, cell) in record.iter().enumerate() {
                collector.add(line, column, without_excels_guard(cell))?;
            }
            let is_quoted =
                |cell: &str| written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
            if record.iter().find(|cell| cell.contains('\n')).is_some_and(|it| !is_quoted(it)) {
                open_quote.get_or_insert(line);
            }
            number += 1 + blank_lines;
            collector.rows[widths.len()..].iter_mut().for_each(|row| row.number = number);
            widths.resize(collector.rows.len(), record.len());
            start = reader.position().clone();
        }
        Ok(SplitText { rows: collector.rows, widths, open_quote })
    }
}

/// Turns `="007"` into `007`. Exports write ids that way to keep Excel from dropping the zeros.
fn without_excels_guard(cell: &str) -> &str {
    cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"')).unwrap_or(cell)
}
