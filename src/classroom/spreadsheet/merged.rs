//! Merged cells. A workbook keeps the value in the top left one, and leaves the others empty.

use calamine::Dimensions;

use super::{Cell, Size, SpreadsheetRow, check_width};
use crate::language::Result;

/// Copies a merged cell's value into each row that it spans, as when a group shares one score. A
/// row with nothing else in it is not in `rows`, and gets nothing.
pub fn fill_down(
    rows: &mut [SpreadsheetRow],
    merged: &[Dimensions],
    size: &mut Size,
) -> Result<()> {
    for range in merged {
        let column = range.start.1 as usize;
        let Some((top, below)) = spanned(rows, range).split_first_mut() else { continue };
        let Some(cell) = top.get(column).filter(|_| top.line == first_line(range)) else {
            continue;
        };
        let cell = match cell {
            Cell::Text(text) => Cell::MergedDown(text.clone()),
            other => other.clone(),
        };
        for row in below {
            size.count(1, cell.text().len())?;
            row.set(column, cell.clone());
            check_width(row)?;
        }
    }
    Ok(())
}

/// Sets `MergedAcross` in the titled columns that a merged cell extends into, since one score
/// across two tests could be meant for each or for both together. A merged cell that starts its row
/// is a label or a footnote, and is left alone.
pub fn mark_across(
    header: &SpreadsheetRow,
    rows: &mut [SpreadsheetRow],
    merged: &[Dimensions],
    size: &mut Size,
) -> Result<()> {
    for range in merged.iter().filter(|range| first_line(range) > header.line) {
        let (first, last) = (range.start.1 as usize, range.end.1 as usize);
        let after = |column: usize| header.cells.partition_point(|(at, _)| *at <= column);
        let reached = header.cells.get(after(first)..after(last)).unwrap_or_default();
        for row in spanned(rows, range) {
            size.count(reached.len().max(1), 0)?;
            if row.place_of(first).is_ok_and(|place| place > 0) {
                reached.iter().for_each(|(column, _)| row.set(*column, Cell::MergedAcross));
            }
        }
    }
    Ok(())
}

fn first_line(range: &Dimensions) -> usize {
    range.start.0 as usize + 1
}

fn spanned<'a>(rows: &'a mut [SpreadsheetRow], range: &Dimensions) -> &'a mut [SpreadsheetRow] {
    let start = rows.partition_point(|row| row.line < first_line(range));
    let end = rows.partition_point(|row| row.line <= range.end.0 as usize + 1);
    rows.get_mut(start..end).unwrap_or_default()
}
