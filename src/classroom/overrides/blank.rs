//! The blank marks file, which has a row for each student.

use super::row::{COLUMNS, column_of_test};
use crate::classroom::gradebook::{CsvCell, spreadsheet};
use crate::classroom::students::{Class, StudentIndex};
use crate::language::Result;
use crate::scoring::assignment::Assignment;

/// Excel shows a longer number as `2.02412E+11`, and saves it so.
const MOST_DIGITS: usize = 11;
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

pub fn blank_sheet(class: &Class, assignment: &Assignment) -> Result<Vec<u8>> {
    let index = StudentIndex::of(&class.students);
    let tests = assignment
        .manual_tests
        .iter()
        .map(|it| column_of_test(&it.name, may_be_converted(&it.name)));
    let (student, others) = COLUMNS.split_at(2);
    let titles = student
        .iter()
        .map(|&it| it.to_owned())
        .chain(tests)
        .chain(others.iter().map(|&it| it.to_owned()));
    let header: Vec<CsvCell> = titles.map(CsvCell::Text).collect();
    let row = |place: usize| {
        let student = &class.students[place];
        let who = student.labels().find(|it| index.find(it).ok() == Some(place));
        let who = who.unwrap_or(&student.name);
        let who = if may_be_converted(who) { format!("#{who}") } else { who.clone() };
        let mut cells = vec![CsvCell::Text(who), student.name.as_str().into()];
        cells.resize(header.len(), CsvCell::Empty);
        cells
    };
    spreadsheet([header.clone()].into_iter().chain(class.in_roster_order().into_iter().map(row)))
}

/// Whether a spreadsheet may take this text for a number, a date or a truth value, and save
/// something else in its place.
fn may_be_converted(text: &str) -> bool {
    let text = crate::text::typed(text);
    let is_kept_number = text.len() <= MOST_DIGITS
        && !text.starts_with('0')
        && text.bytes().all(|it| it.is_ascii_digit());
    let starts_as_a_value = !text.starts_with(char::is_alphabetic)
        || MONTHS.iter().any(|it| text.starts_with(it))
        // A date in a Japanese era, such as R6.4.1.
        || text.len() > 1 && text.bytes().skip(1).all(|it| it.is_ascii_digit() || b"./-".contains(&it)) && text.contains(['.', '/', '-']);
    ["true", "false"].contains(&&*text)
        || text.contains(char::is_numeric) && starts_as_a_value && !is_kept_number
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_change_is_guarded() {
        for text in
            ["202412345678", "21E105", "007", "1-2", "MAR1", "True", "1.10", "R6.4.1", "１２Ｅ３"]
        {
            assert!(may_be_converted(text), "{text}");
        }
        for text in ["101", "20241234567", "s1001", "Ann Lee", "Mary", "山田 太郎"] {
            assert!(!may_be_converted(text), "{text}");
        }
    }
}
