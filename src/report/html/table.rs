//! A table on a page.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::with_code;
use crate::language::{Language, Message};
use crate::report::Table;
use crate::text::harmless;

/// About how many Latin letters of a table fit across a phone.
const PHONE_WIDTH: usize = 42;
/// A cell that is wider than this wraps.
const LONG_CELL: usize = 40;
/// On a phone, a first cell up to this wide, such as a rank, shares its line with the next cell.
const SHORT_CELL: usize = 3;

pub fn render(table: &Table, language: Language) -> Markup {
    let words = |cells: &Vec<Message>| -> Vec<String> {
        cells.iter().map(|cell| harmless(&cell.text(language))).collect()
    };
    let (header, rows) = (words(&table.header), table.rows.iter().map(words).collect::<Vec<_>>());
    let numeric: Vec<bool> = (0..header.len()).map(|column| table.is_numeric(column)).collect();
    let column_width = |column: usize| {
        let cells = rows.iter().chain([&header]).filter_map(|row| row.get(column));
        cells.map(|cell| cell.width() + 1).max().unwrap_or(0)
    };
    let is_wide =
        !table.crosstable && (0..header.len()).map(column_width).sum::<usize>() > PHONE_WIDTH;
    let label = |column: usize| Some(&header[column]).filter(|_| is_wide && column > 0);
    let is_users_own = |row: usize, column: usize| {
        table.crosstable || table.rows[row][column].as_verbatim().is_some()
    };
    let attachments = |row: usize, column: usize| {
        table.attachments.get(row).filter(|_| column + 1 == header.len()).into_iter().flatten()
    };
    html! {
        div.scroll.crosstable[table.crosstable] tabindex="0" {
            table.sortable[table.sortable].long-headings[table.long_headings].wide-table[is_wide] {
                thead { tr {
                    @for (name, &numeric) in header.iter().zip(&numeric) {
                        th.figure[numeric] scope="col" {
                            @if table.sortable { button type="button" { (name) } } @else { (name) }
                        }
                    }
                } }
                tbody {
                    @for (index, row) in rows.iter().enumerate() {
                        tr {
                            @for (column, cell) in row.iter().enumerate() {
                                @let is_short = column == 0 && cell.width() <= SHORT_CELL;
                                td.figure[numeric[column]].long[cell.width() > LONG_CELL].short[is_short].lines[cell.contains('\n')] data-column=[label(column)] {
                                    @match table.links.get(index).filter(|_| column == 0) {
                                        Some(link) => a href=(link) { (cell) },
                                        None if is_users_own(index, column) => (cell),
                                        None => (with_code(cell)),
                                    }
                                    @for (label, address) in attachments(index, column) {
                                        a.attachment href=(address) { (harmless(label)) }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attachments_keep_their_column_and_a_users_text_keeps_its_signs() {
        let mut table = Table::new(["student", "documents"].map(String::from));
        table.row(["`a`\nb", ""].map(String::from));
        table.attachments = vec![vec![("<r>.pdf".into(), "files/r.pdf".into())]];
        let page = render(&table.without_empty_columns(), Language::English).into_string();
        assert!(page.contains("lines\">`a`\nb</td>"), "{page}");
        assert!(page.contains(r#"href="files/r.pdf">&lt;r&gt;.pdf</a></td></tr>"#), "{page}");
    }
}
