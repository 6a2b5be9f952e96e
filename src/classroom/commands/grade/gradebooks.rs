//! Builds the spreadsheets and LMS import files that apply to a class.

use super::inputs::GradeInputs;
use crate::classroom::gradebook::{
    FeedbackZip, GradeRow, by_student_number, canvas_import, feedback_zip, grades_csv, grades_xlsx,
};
use crate::classroom::intake::Lms;
use crate::classroom::roster::AssignmentColumn;
use crate::language::{Language, Message, Result, messages};
use crate::report::{Document, Tone};

const CANVAS: &str = "canvas.csv";
const MOODLE: &str = "moodle.csv";
const MANABA: &str = "manaba.csv";
const FEEDBACK_ZIPS: [(Lms, &str); 2] =
    [(Lms::Canvas, "canvas-feedback.zip"), (Lms::Moodle, "moodle-feedback.zip")];
/// The files for upload to an LMS. A run writes only those that apply to its class.
pub const IMPORTS: [&str; 5] = [CANVAS, MOODLE, MANABA, FEEDBACK_ZIPS[0].1, FEEDBACK_ZIPS[1].1];

messages! {
    enum GradebookNote in "grade-" {
        ImportWarning { file: String, warning: Message },
        AddWorksheet,
        AddCanvasPoints,
        ScaledToRoster { column: String, points: String },
    }
}

pub struct Gradebooks<'a> {
    /// Each file's name and contents.
    pub files: Vec<(&'static str, Vec<u8>)>,
    pub zips: Vec<(&'static str, FeedbackZip<'a>)>,
    /// Notes and warnings for the teacher to read before uploading the files.
    pub remarks: Document,
}

impl<'a> Gradebooks<'a> {
    pub fn of(
        rows: &'a [GradeRow],
        inputs: &GradeInputs,
        language: Language,
    ) -> Result<Gradebooks<'a>> {
        let GradeInputs { assignment, worksheet, .. } = inputs;
        let mut files = vec![
            ("grades.csv", grades_csv(rows)?),
            ("grades.xlsx", grades_xlsx(rows, assignment, language)?),
        ];
        let (mut imports, mut remarks) = (Vec::new(), Document::default());
        let comes_from = |lms| rows.iter().any(|row| row.lms == Some(lms));
        if comes_from(Lms::Canvas) {
            let (title, points) = canvas_column(inputs, &mut remarks);
            imports.push((CANVAS, canvas_import(title, rows, points)?));
        }
        if let Some(worksheet) = worksheet {
            imports.push((MOODLE, worksheet.fill(rows)?));
        } else if comes_from(Lms::Moodle) {
            remarks.aside(GradebookNote::AddWorksheet);
        }
        if comes_from(Lms::Manaba) {
            imports.push((MANABA, by_student_number(rows)?));
        }
        let mut warn = |name: &str, warning| {
            remarks.say(Tone::Bad, GradebookNote::ImportWarning { file: name.into(), warning })
        };
        for (name, import) in imports {
            import.warnings.into_iter().for_each(|it| warn(name, it));
            files.push((name, import.bytes));
        }
        let mut zips = Vec::new();
        for (lms, name) in FEEDBACK_ZIPS {
            let mut zip = match worksheet.as_ref().filter(|_| lms == Lms::Moodle) {
                Some(worksheet) => worksheet.feedback(rows),
                None => feedback_zip(lms, rows),
            };
            zip.warning.take().into_iter().for_each(|it| warn(name, it));
            zips.extend((!zip.is_empty()).then_some((name, zip)));
        }
        Ok(Gradebooks { files, zips, remarks })
    }
}

/// The assignment's title in Canvas, and its points there if they are known.
fn canvas_column<'a>(inputs: &'a GradeInputs, remarks: &mut Document) -> (&'a str, Option<f64>) {
    let GradeInputs { record, assignment, .. } = inputs;
    let found = record.roster.as_ref().map(|roster| (roster, roster.column_of(&assignment.title)));
    let column = found.and_then(|(roster, it)| roster.sheet.assignments.get(it.place()?));
    let titled = column.filter(|_| matches!(found, Some((_, AssignmentColumn::Titled(_)))));
    let listed = column.and_then(|it| Some((it.title.clone(), it.points?)));
    match (record.options.canvas_points, &listed) {
        (Some(_), _) => {}
        (None, Some((column, points))) => remarks.aside(GradebookNote::ScaledToRoster {
            column: column.clone(),
            points: points.to_string(),
        }),
        (None, None) => remarks.aside(GradebookNote::AddCanvasPoints),
    }
    (
        titled.map_or(&assignment.title, |it| &it.title),
        record.options.canvas_points.or(listed.map(|it| it.1)),
    )
}
