//! Which of a student's uploads Canvas attaches their feedback to.

use crate::classroom::intake::names::{self, FileRole};
use crate::classroom::intake::{HandIn, Lms};
use crate::classroom::students::Student;

/// The format of a student's feedback file. Canvas gives a returned file the name of the student's
/// own upload, so the format must suit that name's extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ReturnedAs {
    Page,
    /// The HTML page inside a zip.
    Zip,
    /// Plain text, since a file named `jump.rhai` opens in a text editor.
    Text,
}

/// One of a student's uploads to Canvas, to return the feedback on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CanvasUpload {
    pub(super) file_id: u64,
    pub(crate) returned_as: ReturnedAs,
}

impl CanvasUpload {
    /// The upload to attach the feedback to, which Canvas requires to be of the student's current
    /// attempt. `None` if every such upload has an extension, such as `.pdf`, that suits no format.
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
