//! A zip of the students' feedback pages, with the file names that an LMS needs to return them.

use std::io::{self, Cursor, Write};

use rustc_hash::FxHashSet;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{CanvasUpload, GradeRow, ReturnedAs, warning_about};
use crate::classroom::intake::{CANVAS_ANONYMOUS, Lms};
use crate::language::{Message, messages};

messages! {
    enum ReturnWarning in "canvas-" { CannotReturn { students: Message } }
}

/// The feedback pages that go into one LMS's zip.
pub(crate) struct FeedbackZip<'a> {
    pub(super) pages: Vec<ReturnedPage<'a>>,
    pub(crate) warning: Option<Message>,
}

pub(super) struct ReturnedPage<'a> {
    /// The path of the student's page, relative to the output folder.
    pub(super) page: &'a str,
    pub(super) name: String,
    pub(super) returned_as: ReturnedAs,
}

/// Only settled rows get feedback.
pub(crate) fn feedback_zip(lms: Lms, rows: &[GradeRow]) -> FeedbackZip<'_> {
    let is_wanted = |row: &&GradeRow| {
        row.settled_score().is_some()
            && row.place.is_some()
            && row.name_in_lms() != CANVAS_ANONYMOUS
    };
    let (mut pages, mut left_out) = (Vec::new(), Vec::new());
    for (row, id) in rows.iter().filter(is_wanted).filter_map(|row| Some((row, row.id_in(lms)?))) {
        let (name, returned_as) = match (lms, row.canvas_upload) {
            (Lms::Canvas, Some(CanvasUpload { file_id, returned_as })) => {
                let ending = match returned_as {
                    ReturnedAs::Page => "html",
                    ReturnedAs::Zip => "zip",
                    ReturnedAs::Text => "txt",
                };
                (
                    format!("{}_{id}_{file_id}_feedback.{ending}", plain(row.name_in_lms())),
                    returned_as,
                )
            }
            (Lms::Canvas, None) => {
                left_out.push(row.described());
                continue;
            }
            _ => (moodle_name(row.name_in_lms(), id), ReturnedAs::Page),
        };
        pages.push(ReturnedPage { page: &row.page, name, returned_as });
    }
    // Drop pages with the same file name, since the LMS could not tell whose each one is.
    let mut seen = FxHashSet::default();
    let shared: FxHashSet<String> =
        pages.iter().map(|it| it.name.clone()).filter(|it| !seen.insert(it.clone())).collect();
    pages.retain(|it| !shared.contains(&it.name));
    FeedbackZip {
        pages,
        warning: warning_about(left_out, |students| ReturnWarning::CannotReturn { students }),
    }
}

/// A student's name with only its letters and spaces. Canvas and Moodle split a file name at each
/// `_` to find the ids, so the name must have no underscores or digits.
fn plain(name: &str) -> String {
    let name: String = name.chars().filter(|&c| c.is_alphabetic() || c == ' ').collect();
    Some(name.trim()).filter(|it| !it.is_empty()).unwrap_or("student").to_owned()
}

/// The path of a student's page in Moodle's zip. Older versions need the `_` that ends the folder.
pub(super) fn moodle_name(name: &str, id: &str) -> String {
    format!("{}_{id}_assignsubmission_file_/feedback.html", plain(name))
}

impl FeedbackZip<'_> {
    pub(crate) fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    /// Writes the zip. `read` returns a student's feedback, as plain text for [`ReturnedAs::Text`]
    /// and as HTML otherwise.
    pub(crate) fn write(
        &self,
        read: impl Fn(&str, ReturnedAs) -> io::Result<Vec<u8>>,
        writer: &mut dyn Write,
    ) -> io::Result<()> {
        let options = SimpleFileOptions::DEFAULT.system(zip::System::Unix);
        // Use a temporary file: writing a zip needs seeks, and a large one would not fit in memory.
        let mut zip = ZipWriter::new(tempfile::tempfile()?);
        for ReturnedPage { page, name, returned_as } in &self.pages {
            let mut bytes = read(page, *returned_as)?;
            if *returned_as == ReturnedAs::Zip {
                let mut inner = ZipWriter::new(Cursor::new(Vec::new()));
                inner.start_file("feedback.html", options)?;
                inner.write_all(&bytes)?;
                bytes = inner.finish()?.into_inner();
            }
            zip.start_file(name, options)?;
            zip.write_all(&bytes)?;
        }
        let mut file = zip.finish()?;
        io::Seek::rewind(&mut file)?;
        io::copy(&mut file, writer).map(drop)
    }
}
