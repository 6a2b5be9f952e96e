//! The columns of grades in a roster that is Canvas's gradebook or manaba's list.

use serde::{Deserialize, Serialize};

use crate::classroom::number;
use crate::classroom::spreadsheet::{SpreadsheetRow, plain_title};
use crate::text::typed;

const MANABA_TOTAL: &str = "合計点";

/// One assignment's column. Canvas gives it the heading `Title (id)`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GradebookColumn {
    pub title: String,
    pub points: Option<f64>,
}

/// The columns that hold grades, each with its index in the sheet.
pub(super) fn columns(
    header: &SpreadsheetRow,
    rows: &[SpreadsheetRow],
) -> Vec<(usize, GradebookColumn)> {
    let is_points = |(_, text): (usize, &str)| plain_title(text) == "pointspossible";
    let points = rows.iter().take(3).find(|row| row.filled().take(1).any(is_points));
    let column = |(at, heading): (usize, &str)| {
        if heading.starts_with('#') && plain_title(heading) == MANABA_TOTAL {
            return Some((at, GradebookColumn { title: MANABA_TOTAL.into(), points: None }));
        }
        let (title, id) = heading.strip_suffix(')')?.rsplit_once(" (")?;
        let points = points.and_then(|row| number::parse_decimal_comma(row.cell(at)));
        let column = GradebookColumn { title: title.into(), points: points.filter(|&it| it > 0.0) };
        id.parse::<u64>().is_ok().then_some((at, column))
    };
    header.filled().filter_map(column).collect()
}

/// Which of a gradebook's columns is the assignment's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AssignmentColumn {
    /// The roster is no gradebook, or has no assignment.
    None,
    Titled(usize),
    /// No title matches, but the gradebook has only one assignment. This does not apply if the two
    /// titles have different numbers, such as `Week 2` and `Week 3`.
    Only,
    Unknown,
}

impl AssignmentColumn {
    pub(super) fn among(columns: &[GradebookColumn], title: &str) -> AssignmentColumn {
        let titled = |is_same: &dyn Fn(&str) -> bool| {
            let mut places = (0..columns.len()).filter(|&it| is_same(&columns[it].title));
            places.next().filter(|_| places.next().is_none())
        };
        let loosely = || titled(&|it| plain_title(it) == plain_title(title));
        match (titled(&|it| it == title).or_else(loosely), columns.len()) {
            (Some(place), _) => AssignmentColumn::Titled(place),
            (None, 0) => AssignmentColumn::None,
            (None, 1) if !is_numbered_otherwise(&columns[0].title, title) => AssignmentColumn::Only,
            (None, _) => AssignmentColumn::Unknown,
        }
    }

    pub fn place(self) -> Option<usize> {
        match self {
            AssignmentColumn::Titled(place) => Some(place),
            AssignmentColumn::Only => Some(0),
            AssignmentColumn::None | AssignmentColumn::Unknown => None,
        }
    }
}

fn is_numbered_otherwise(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|title| {
        let title = typed(title);
        Vec::<u64>::from_iter(title.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse))
    });
    !a.is_empty() && !b.is_empty() && a != b
}
