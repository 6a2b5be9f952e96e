use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Formula, Workbook};

use super::*;

fn fit(row: &SpreadsheetRow) -> usize {
    row.filled().filter(|(_, text)| ["id", "name"].contains(&&*plain_title(text))).count()
}

/// Each row's line, id and name; or the error.
fn read(bytes: &[u8]) -> Result<Vec<String>, String> {
    let table = Spreadsheet::parse(bytes, &fit).map_err(|it| it.to_string())?.ok_or("no header")?;
    let [id, name] = ["id", "name"].map(|it| table.header.column_titled(&[it]).unwrap().unwrap());
    let show = |row: &SpreadsheetRow| format!("{} {} {}", row.line, row.cell(id), row.cell(name));
    Ok(table.rows.iter().map(show).collect())
}

#[test]
fn text_is_read_under_any_separator_with_its_own_line_numbers() {
    for separator in [",", ";", "\t", "|"] {
        let text = "\u{feff}Name~Class 1\r\n\r\n ＩＤ ~# Name\r\n=\"007\"~\"Lee,\r\nAnn\"\r\n~\r\n\r\n8~ 表 ~";
        let rows = read(text.replace('~', separator).as_bytes()).unwrap();
        assert_eq!(rows, ["4 007 Lee,\nAnn", "8 8 表"]);
    }
}

#[test]
fn a_slip_that_would_lose_or_move_cells_is_named() {
    let error = |text: &str| read(text.as_bytes()).unwrap_err();
    assert!(error("id,name\n1,a\n2,\"b\n3,c\n").contains("line 3"));
    assert!(error("id,name\n1,\"a\n2,\"b\n3,c\n").contains("line 2"));
    assert!(error("id,name\n1,a\n\n2,Lee, Ann\n").contains("line 4"));
    assert_eq!(error("1,a\n"), "no header");
    assert!(error(&format!("id,name\n{}", "1,a\n".repeat(MAX_ROWS))).contains("100,000 rows"));
}

#[test]
fn a_workbook_is_read_as_it_is_shown_however_far_its_cells_lie() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "name").unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write_row(2, 1, ["id", "name"]).unwrap();
    sheet.write_row(3, 1, [2024001.0, 0.1 + 0.2]).unwrap();
    for (column, number, format) in [(1, 7.0, "0000"), (2, 0.8, "0%")] {
        sheet.write_with_format(5, column, number, &Format::new().set_num_format(format)).unwrap();
    }
    sheet.write(1_048_575, 16_383, "far").unwrap();
    let rows = read(&workbook.save_to_buffer().unwrap()).unwrap();
    assert_eq!(rows, ["4 2024001 0.3", "6 0007 80%", "1048576  "]);

    workbook.add_worksheet().write_row_matrix(0, 0, [["id", "name"], ["1", "a"]]).unwrap();
    assert!(read(&workbook.save_to_buffer().unwrap()).unwrap_err().contains("Sheet3"));
}

#[test]
fn a_formula_without_a_saved_value_is_not_an_empty_cell() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["id", "name"]).unwrap();
    sheet.write(1, 0, Formula::new("=1+2").set_result("3")).unwrap();
    sheet.write(1, 1, Formula::new("=4+5").set_result("9")).unwrap();
    assert_eq!(read(&edited(&mut workbook, "<v>9</v>", "<v></v>")).unwrap(), ["2 3 =…"]);

    // Without a result, this library saves 0, as others do.
    workbook.worksheet_from_index(0).unwrap().write(1, 1, Formula::new("=4+5")).unwrap();
    let table = Spreadsheet::parse(&workbook.save_to_buffer().unwrap(), &fit).unwrap().unwrap();
    assert_eq!(table.rows[0].require_values([0, 2]), Ok(()));
    assert!(table.rows[0].require_values([1]).unwrap_err().to_string().contains("formula in B2"));
    let calculated = edited(&mut workbook, r#" fullCalcOnLoad="1""#, "");
    assert_eq!(read(&calculated).unwrap(), ["2 3 0"]);
}

/// The workbook's bytes, with `from` replaced by `to` in its XML.
fn edited(workbook: &mut Workbook, from: &str, to: &str) -> Vec<u8> {
    let mut saved = zip::ZipArchive::new(Cursor::new(workbook.save_to_buffer().unwrap())).unwrap();
    let mut changed = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..saved.len() {
        let part = saved.by_index(index).unwrap();
        changed.start_file(part.name().unwrap(), zip::write::SimpleFileOptions::default()).unwrap();
        let text = std::io::read_to_string(part).unwrap();
        changed.write_all(text.replace(from, to).as_bytes()).unwrap();
    }
    changed.finish().unwrap().into_inner()
}

#[test]
fn a_merged_cell_counts_for_each_of_its_rows_and_is_never_shared_among_columns() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for (text, [top, left, bottom, right]) in [
        ("Class 1", [0, 0, 0, 2]),
        ("id", [1, 1, 2, 1]),
        ("a pair", [3, 2, 4, 2]),
        ("3", [5, 1, 6, 1]),
        ("tall", [5, 2, 6, 2]),
        ("4", [7, 1, 7, 2]),
        ("a footnote", [8, 1, 9, 2]),
    ] {
        sheet.merge_range(top, left as u16, bottom, right as u16, text, &Format::new()).unwrap();
    }
    for (row, column, text) in [(2, 2, "name"), (3, 1, "1"), (4, 1, "2"), (7, 0, "x")] {
        sheet.write(row, column, text).unwrap();
    }
    let bytes = workbook.save_to_buffer().unwrap();
    let rows = ["4 1 a pair", "5 2 a pair", "6 3 tall", "8 4 ←…", "9 a footnote "];
    assert_eq!(read(&bytes).unwrap(), rows);
    let table = Spreadsheet::parse(&bytes, &fit).unwrap().unwrap();
    assert!(table.rows[3].require_values(0..3).unwrap_err().to_string().contains("C8 is merged"));
    assert_eq!(table.rows[0].require_unmerged(2), Ok(()));
    assert!(table.rows[1].require_unmerged(2).unwrap_err().to_string().contains("C5 is merged"));

    let whole_sheet = edited(&mut workbook, "B9:C10", "B9:XFD1048576");
    assert_eq!(read(&whole_sheet).unwrap(), rows);
}

#[test]
fn a_sheet_is_refused_past_a_thousand_filled_columns() {
    let header = |columns: usize| ["id", "name"].into_iter().chain(vec!["x"; columns - 2]);
    for (columns, is_read) in [(MAX_COLUMNS, true), (MAX_COLUMNS + 1, false), (16_000, false)] {
        let mut workbook = Workbook::new();
        workbook.add_worksheet().write_row(0, 0, header(columns)).unwrap();
        let text = crate::text::joined(header(columns), ",");
        for bytes in [workbook.save_to_buffer().unwrap(), text.into_bytes()] {
            match read(&bytes) {
                Ok(_) => assert!(is_read),
                Err(error) => assert!(!is_read && error.contains("1,000 filled cells"), "{error}"),
            }
        }
    }
    let padded = format!("id,name{0}\n1,a{0}", ",".repeat(16_000));
    assert_eq!(read(padded.as_bytes()).unwrap(), ["2 1 a"]);
    assert!(read(format!("id,name\n1,{}", "a;".repeat(2000)).as_bytes()).is_ok());
}

#[test]
fn a_small_workbook_that_unpacks_to_too_much_is_refused() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(&vec![b' '; (MAX_MIB << 20) + 1]).unwrap();
    assert!(read(&zip.finish().unwrap().into_inner()).unwrap_err().contains("32 MiB"));
}
