//! An xlsx workbook, read cell by cell: a sheet may claim a range far larger than its contents.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Dimensions, Reader, SheetType, SheetVisible, Xlsx};
use rustc_hash::FxHashSet;

use super::number_format::number_as_shown;
use super::{
    Cell, HeaderFit, MAX_MIB, OPENING_ROWS, RowCollector, Size, Spreadsheet, SpreadsheetError,
    SpreadsheetRow, find_header, merged,
};
use crate::language::{Message, Result, bail, ensure};

/// The most files or sheets in a workbook. Real ones have fewer, and each takes time to open.
const MAX_PARTS: usize = 1_000;

pub fn parse(bytes: &[u8], fit: HeaderFit) -> Result<Option<Spreadsheet>> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    ensure!(sheets.len() <= MAX_PARTS, SpreadsheetError::NotATable);
    sheets.retain(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);

    let (mut collector, mut tables) = (RowCollector::default(), Vec::new());
    let has_placeholders = awaits_calculation(bytes);
    for sheet in sheets {
        let uncalculated = uncalculated_cells(&mut workbook, &sheet.name, has_placeholders)?;
        let merged = workbook.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)?;
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|it| it.number_format.as_ref());
            let (line, column) =
                (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
            if uncalculated.contains(&cell.get_position()) {
                collector.add_cell(line, column, Cell::Uncalculated)?;
            } else {
                let text = as_shown(cell.get_value(), format.map_or("", |it| &it.format_code));
                collector.add(line, column, &text)?;
            }
        }
        let rows = std::mem::take(&mut collector.rows);
        if let Some((fit, table)) = table_of(rows, &merged, fit, &mut collector.size)? {
            tables.push((fit, sheet.name, table));
        }
    }
    tables.sort_by_key(|(fit, _, table)| Reverse((!table.rows.is_empty(), *fit)));
    if let [(best, first, _), (next, second, table), ..] = &tables[..]
        && best == next
        && !table.rows.is_empty()
    {
        bail!(SpreadsheetError::SeveralSheets { first: first.clone(), second: second.clone() });
    }
    Ok(tables.into_iter().next().map(|(_, _, table)| table))
}

/// One sheet's table, and how well its header fits.
fn table_of(
    rows: Vec<SpreadsheetRow>,
    merged: &[Dimensions],
    fit: HeaderFit,
    size: &mut Size,
) -> Result<Option<(usize, Spreadsheet)>> {
    // In a two-row header, some titles are merged across both rows, so they are copied down first.
    let mut opening = rows[..rows.len().min(OPENING_ROWS)].to_vec();
    merged::fill_down(&mut opening, merged, size)?;
    let Some((at, fit)) = find_header(&opening, fit) else { return Ok(None) };
    let (header, mut rows) = (opening.swap_remove(at), Spreadsheet::from_header_on(rows, at).rows);
    merged::fill_down(&mut rows, merged, size)?;
    merged::mark_across(&header, &mut rows, merged, size)?;
    Ok(Some((fit, Spreadsheet { header, rows })))
}

/// Whether it was written by a library that cannot calculate. Those save 0 or no text as each
/// formula's value, and ask Excel to calculate on opening. Excel drops the request when it saves.
fn awaits_calculation(bytes: &[u8]) -> bool {
    let settings = || {
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
        io::read_to_string(zip.by_name("xl/workbook.xml").ok()?).ok()
    };
    let requests = [r#"fullCalcOnLoad="1""#, r#"fullCalcOnLoad="true""#];
    settings().is_some_and(|xml| requests.iter().any(|request| xml.contains(request)))
}

fn uncalculated_cells(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    has_placeholders: bool,
) -> Result<FxHashSet<(u32, u32)>> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut found = FxHashSet::default();
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        let has_no_value = match &cell.value {
            DataRef::Empty => true,
            DataRef::Float(number) => has_placeholders && *number == 0.0,
            DataRef::String(text) => has_placeholders && text.is_empty(),
            _ => false,
        };
        found.extend((cell.formula.is_some() && has_no_value).then_some(cell.pos));
    }
    Ok(found)
}

/// Unpacks the workbook to measure it, since a zip may understate its sizes.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    ensure!(zip.len() <= MAX_PARTS, SpreadsheetError::NotATable);
    let mut room = (MAX_MIB as u64) << 20;
    for index in 0..zip.len() {
        let mut part = zip.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room =
            room.checked_sub(size).ok_or(SpreadsheetError::UnpacksTooLarge { limit: MAX_MIB })?;
    }
    Ok(())
}

fn damaged(cause: impl ToString) -> Message {
    SpreadsheetError::Damaged { cause: cause.to_string() }.into()
}

/// A cell's value as text. Dates and percentages are written as such, so that they are not mistaken
/// for the plain numbers that Excel stores for them.
fn as_shown<'a>(value: &'a DataRef, format: &str) -> Cow<'a, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.into()
        }
        DataRef::Int(number) => number_as_shown(*number as f64, format).into(),
        DataRef::Float(number) => number_as_shown(*number, format).into(),
        DataRef::Bool(truth) => truth.to_string().into(),
        DataRef::Error(error) => error.to_string().into(),
        DataRef::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}").into()
        }
    }
}
