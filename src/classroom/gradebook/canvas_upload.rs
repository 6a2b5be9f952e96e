//! Which of a student's uploads Canvas attaches their feedback to.

use crate::classroom::intake::names::{self, FileRole};
use crate::classroom::intake::{HandIn, Lms};
use crate::classroom::students::Student;

/// Canvas gives a returned file the name of the student's own upload, so the feedback must be of the
/// kind that the name promises. The better kinds come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ReturnedAs {
    Page,
    /// The page, in a zip.
    Zip,
    /// What an editor shows well, since that is what opens `jump.rhai`.
    Text,
}

/// One of a student's uploads to Canvas, to return the feedback on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CanvasUpload {
    pub(super) file_id: u64,
    pub(crate) returned_as: ReturnedAs,
}

impl CanvasUpload {
    /// Canvas takes feedback only on a file of the student's current attempt. `None` if each of
    /// those has a name, such as a PDF's, under which they could not open it.
    pub(crate) fn of(student: &Student) -> Option<CanvasUpload> {
        let upload = |it: &HandIn| {
            let name = it.place.rsplit('/').next()?.to_lowercase();
            let returned_as = match (names::role(&name), names::ending(&name)) {
                (_, "html" | "htm") => ReturnedAs::Page,
                (FileRole::Zip, _) => ReturnedAs::Zip,
                (FileRole::Script | FileRole::Unknown, _) | (_, "md") => ReturnedAs::Text,
                _ => return None,
            };
            let (_, rest) = name.split_once(&format!("_{}_", it.owner.id.as_ref()?))?;
            Some(CanvasUpload { file_id: rest.split('_').next()?.parse().ok()?, returned_as })
        };
        let uploads = student.latest_hand_ins(Lms::Canvas).filter_map(upload);
        uploads.max_by_key(|it| it.file_id)
    }
}
