//! A table of messages and figures.

use crate::language::{Argument, Message};
use crate::text::grouped;

/// A header or a row of mixed cells: `cells![Column::Games, name, 1234_u64, percent(share)]`.
///
/// A cell is anything that a message's field may be. A count is written `1,234`, and a `None`
/// in place of a message or a `String` is an empty cell.
macro_rules! cells {
    ($($cell:expr),* $(,)?) => { [$($crate::report::table_cell($cell)),*] };
}
pub(crate) use cells;

pub fn table_cell(content: impl Into<Argument>) -> Message {
    match content.into() {
        Argument::Count(count) => grouped(count).into(),
        Argument::Words(words) => words,
    }
}

#[derive(Default)]
pub struct Table {
    pub header: Vec<Message>,
    pub rows: Vec<Vec<Message>>,
    /// For each row, the address that its first cell links to in HTML.
    pub links: Vec<String>,
    /// For each row, links that a page shows in its last cell, each a label and an address.
    pub attachments: Vec<Vec<(String, String)>>,
    pub sortable: bool,
    /// Whether the HTML table wraps its headings, because they are far wider than the figures
    /// below.
    pub long_headings: bool,
    /// Whether the table sets players against players. In HTML, the names and headings of such a
    /// table stay in view as it scrolls.
    pub crosstable: bool,
}

impl Table {
    pub fn new(header: impl IntoIterator<Item = impl Into<Message>>) -> Table {
        Table { header: header.into_iter().map(Into::into).collect(), ..Table::default() }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl Into<Message>>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }

    /// Whether a column holds figures, which line up on the right.
    pub fn is_numeric(&self, column: usize) -> bool {
        let is_figure =
            |text: &str| text.chars().all(|c| c.is_ascii_digit() || " +-.,%<>/".contains(c));
        let is_figure = |cell: &Message| cell.as_verbatim().is_some_and(is_figure);
        column > 0
            && !self.has_attachments_in(column)
            && self.rows.iter().filter_map(|row| row.get(column)).all(is_figure)
    }

    fn has_attachments_in(&self, column: usize) -> bool {
        column + 1 == self.header.len() && self.attachments.iter().any(|it| !it.is_empty())
    }

    /// Drops the columns that are empty in every row.
    pub fn without_empty_columns(mut self) -> Table {
        for column in (0..self.header.len()).rev() {
            if !self.has_attachments_in(column)
                && self.rows.iter().all(|row| row[column].is_empty())
            {
                self.header.remove(column);
                self.rows.iter_mut().for_each(|row| drop(row.remove(column)));
            }
        }
        self
    }
}
