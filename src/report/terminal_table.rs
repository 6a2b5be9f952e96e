//! Tables and bar charts as text that fits a terminal.

use comfy_table::{CellAlignment, LineStyle, TableStyle};

use super::Table;
use super::document::Bars;
use crate::language::{Language, Message};
use crate::text::{grouped, hanging, harmless_line, joined, longest_word, width_of};

const LONGEST_BAR: usize = 26;
/// If the longest bar would have fewer cells than this, the bars are left out, since they would all
/// look alike.
const SHORTEST_BAR: usize = 4;
/// A space on each side of a cell.
const PADDING: usize = 2;
/// Text is not wrapped to fewer cells than this, which would leave about one word on each line.
const NARROWEST_PROSE: usize = 16;
/// Headings are not wrapped to fewer cells than this. Japanese can break after any character, so a
/// heading could otherwise become a vertical column.
const NARROWEST_HEADING: usize = 6;

/// Columns are narrowed, by breaking their text, until the table fits in `width`. If it cannot,
/// each row becomes a short list.
pub(super) fn table(table: &Table, language: Language, width: Option<usize>) -> String {
    let cell = |cell: &Message| with_sure_widths(harmless_line(&cell.text(language)), language);
    let clean = |cells: &Vec<Message>| cells.iter().map(cell).collect::<Vec<_>>();
    let (mut header, mut rows) =
        (clean(&table.header), Vec::from_iter(table.rows.iter().map(clean)));
    if let Some(width) = width {
        let Some(widths) = column_widths(&header, &rows, width) else {
            return as_lists(&header, &rows, width);
        };
        for row in rows.iter_mut().chain([&mut header]) {
            row.iter_mut().zip(&widths).for_each(|(cell, &width)| *cell = hanging(cell, width, 0));
        }
    }
    let rule = if language == Language::Japanese { '-' } else { '─' };
    let mut layout = comfy_table::Table::new();
    layout.load_style(TableStyle::new().header_separator(LineStyle::none().fill(rule)));
    layout.set_header(header).add_rows(rows);
    for (_, column) in
        layout.column_iter_mut().enumerate().filter(|&(index, _)| table.is_numeric(index))
    {
        column.set_cell_alignment(CellAlignment::Right);
    }
    joined(layout.lines().map(|line| line.trim_end().to_owned()), "\n")
}

/// For Japanese, replaces some symbols with ASCII. A Japanese terminal may draw them one or two
/// cells wide, which would misalign the rest of the row.
fn with_sure_widths(text: String, language: Language) -> String {
    const STAND_INS: [(char, &str); 7] =
        [('→', "->"), ('←', "<-"), ('█', "#"), ('░', "="), ('…', "..."), ('±', "+/-"), ('×', "x")];
    match language {
        Language::English => text,
        Language::Japanese => {
            STAND_INS.iter().fold(text, |text, (sign, it)| text.replace(*sign, it))
        }
    }
}

/// Column widths that fit in `width`, found by repeatedly narrowing the widest column that is still
/// above its minimum. `None` if the table cannot fit.
fn column_widths(header: &[String], rows: &[Vec<String>], width: usize) -> Option<Vec<usize>> {
    let (mut widths, mut least) = (Vec::new(), Vec::new());
    for (index, heading) in header.iter().enumerate() {
        let cells = rows.iter().filter_map(|row| row.get(index)).map(|it| (it, NARROWEST_PROSE));
        let cells = cells.chain([(heading, NARROWEST_HEADING)]);
        let narrowest =
            |(text, floor): (&String, usize)| longest_word(text).max(width_of(text).min(floor));
        least.push(cells.clone().map(narrowest).max().unwrap_or(0));
        widths.push(cells.map(|(text, _)| width_of(text)).max().unwrap_or(0).min(width));
    }
    let room = width
        .checked_sub(PADDING * header.len())
        .filter(|&it| least.iter().sum::<usize>() <= it)?;
    for _ in room..widths.iter().sum() {
        let widest =
            (0..widths.len()).filter(|&it| widths[it] > least[it]).max_by_key(|&it| widths[it])?;
        widths[widest] -= 1;
    }
    // After wrapping, a column may need less width than it was given. Give the spare width to the
    // column with the longest text.
    let column = |index| {
        rows.iter()
            .map(Vec::as_slice)
            .chain([header])
            .filter_map(move |row| row.get::<usize>(index))
    };
    let longest =
        (0..widths.len()).max_by_key(|&index| column(index).map(|it| width_of(it)).max())?;
    for index in (0..widths.len()).filter(|&index| index != longest) {
        let broken = column(index).map(|cell| hanging(cell, widths[index], 0));
        let needed = broken.filter_map(|cell| cell.lines().map(width_of).max()).max().unwrap_or(0);
        let spare = widths[index].saturating_sub(needed);
        (widths[index], widths[longest]) = (widths[index] - spare, widths[longest] + spare);
    }
    Some(widths)
}

/// The layout for a table that is too wide: each row's first cell, and under it one
/// `heading: value` line for each other cell.
fn as_lists(header: &[String], rows: &[Vec<String>], width: usize) -> String {
    let line = |(index, (heading, cell)): (usize, (&String, &String))| match index {
        0 => hanging(cell, width, 0),
        _ if heading.is_empty() => hanging(&format!("  {cell}"), width, 4),
        _ => hanging(&format!("  {heading}: {cell}"), width, 4),
    };
    let cells = rows.iter().flat_map(|row| header.iter().zip(row).enumerate());
    joined(cells.filter(|(_, (_, cell))| !cell.is_empty()).map(line), "\n")
}

pub(super) fn bars(bars: &Bars, language: Language, width: Option<usize>) -> String {
    let chart = |length: usize| {
        let names = bars.series.iter().flat_map(|(name, _)| [name.clone(), Message::default()]);
        let mut chart = Table::new([bars.axis.to_owned()].into_iter().chain(names));
        for (label, counts) in bars.rows() {
            let cells = counts.into_iter().zip(["█", "░"]).flat_map(|((count, share), shade)| {
                [grouped(count.into()), shade.repeat((share * length as f64).ceil() as usize)]
            });
            chart.row([label.clone()].into_iter().chain(cells.map(Message::from)));
        }
        chart
    };
    let length = width.map_or(LONGEST_BAR, |width| {
        let shortest = table(&chart(1), language, Some(width)).lines().map(width_of).max();
        let spare = width.saturating_sub(shortest.unwrap_or(0)) / bars.series.len().max(1);
        LONGEST_BAR.min(1 + spare)
    });
    let chart =
        if length < SHORTEST_BAR { chart(0).without_empty_columns() } else { chart(length) };
    table(&chart, language, width)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_is_broken_before_figures_and_a_table_that_cannot_fit_becomes_lists() {
        let mut sample = Table::new(["name", "share", "note"].map(Message::verbatim));
        sample.row(["a", "10 - 20%", "one two three four five six"].map(Message::verbatim));
        let shown = |width| table(&sample, Language::Japanese, Some(width));
        assert!(
            shown(36).ends_with(" a     10 - 20%  one two three four\n                 five six")
        );
        assert_eq!(shown(24), "a\n  share: 10 - 20%\n  note: one two three\n    four five six");
    }
}
