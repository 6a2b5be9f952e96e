//! The file for Canvas's gradebook import.

use super::cells::{CsvCell, write_cells};
use super::{GradeRow, ImportFile, excused, mixed_totals, warning_about};
use crate::classroom::intake::{CANVAS_ANONYMOUS, Lms};
use crate::language::{Message, Result, ensure, messages};

messages! {
    enum CanvasMessage in "canvas-" {
        NoTitle,
        Retitled { title: String, column: String },
        NoId { students: Message },
    }
}

/// Canvas ignores a column whose title has a word of the first list followed by one of the second,
/// such as "Final Score".
const TOTALS: ([&str; 3], [&str; 4]) =
    (["Current", "Final", "Override"], ["Score", "Points", "Grade", "Status"]);
/// Canvas finds columns by their titles, so the assignment's column must not have one of these.
const STUDENT_COLUMNS: [&str; 3] = ["Student", "ID", "Section"];

/// `points` is what the assignment is worth in Canvas. Scores are scaled to it, since an import
/// does not change an existing assignment's points.
pub(crate) fn canvas_import(
    title: &str,
    rows: &[GradeRow],
    points: Option<f64>,
) -> Result<ImportFile> {
    ensure!(!title.trim().is_empty(), CanvasMessage::NoTitle);
    let column = column_title(title);
    let possible = points.or(rows.iter().map(|row| row.max_score).reduce(f64::max)).unwrap_or(0.0);
    let mut table = vec![
        STUDENT_COLUMNS.into_iter().chain([column.as_str()]).map(CsvCell::from).collect(),
        vec!["Points Possible".into(), CsvCell::Empty, CsvCell::Empty, CsvCell::Number(possible)],
    ];
    let mut without_id = Vec::new();
    for row in rows {
        // Skip a row with no settled score: an empty cell would erase the grade that Canvas has.
        let Some(score) = row.scaled_to(possible) else { continue };
        let id = row.id_in(Lms::Canvas).filter(|_| row.name_in_lms() != CANVAS_ANONYMOUS);
        without_id.extend(id.is_none().then(|| row.described()));
        let id = id.map_or(CsvCell::Empty, CsvCell::from);
        table.push(vec![row.student.as_str().into(), id, CsvCell::Empty, CsvCell::Number(score)]);
    }
    let warnings = [
        excused(rows),
        warning_about(without_id, |students| CanvasMessage::NoId { students }),
        (column != title).then(|| CanvasMessage::Retitled { title: title.into(), column }.into()),
        mixed_totals(rows),
    ];
    Ok(ImportFile {
        bytes: write_cells("", table)?,
        warnings: warnings.into_iter().flatten().collect(),
    })
}

fn column_title(title: &str) -> String {
    if STUDENT_COLUMNS.contains(&title) {
        return format!("{title} (Sakusen)");
    }
    let totals = TOTALS.0.into_iter().flat_map(|first| TOTALS.1.map(|second| [first, second]));
    totals.fold(title.to_owned(), |title, words| title.replace(&words.join(" "), &words.join("-")))
}
