//! What one run of `grade` was given. The JSON of these types is part of the class's stored record.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{Digest, IgnoredAs, Layout, Lms, UnreadableUpload};
use crate::games::GameFamily;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Download {
    /// The download's sequence number in its output folder. A later download has a higher number.
    pub(crate) number: u32,
    pub(crate) hand_ins: Vec<HandIn>,
    /// The files that were found among the hand-ins, but belong to no student.
    pub(crate) ignored: Vec<IgnoredFile>,
    /// The entries of an LMS's download whose names do not follow that LMS's pattern.
    pub(crate) strays: Vec<String>,
    /// The `--folder` that it was graded with.
    pub(crate) folder: Option<String>,
    /// Whether a later run without `--add` replaced this download. It is then kept, but not graded.
    pub(crate) is_replaced: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct IgnoredFile {
    pub(crate) path: String,
    pub(crate) reason: IgnoredAs,
}

/// One entry of a download: a file, a folder or a zip.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct HandIn {
    pub(crate) owner: Owner,
    /// The path that the teacher named, as they typed it.
    pub(crate) source: String,
    /// The entry's path within `source`.
    pub(crate) place: String,
    /// Set only for a single file that no LMS named: the name of the folder or zip that the teacher
    /// gave. It is used as the student's name if the file is named only after an exercise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) top_folder: Option<String>,
    /// The assignment that it is for, where the layout names one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) assignment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) version: Option<UploadVersion>,
    /// When it was handed in, in the download's time zone. An ambiguous time, such as `01-12-2026`,
    /// has an item for each possible meaning.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) times: Vec<DateTime>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) status: Option<LmsStatus>,
    /// The digits of the submission time in Moodle's worksheet, from when `status` was set.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) status_time: String,
    /// Whether it came in a run with `--late`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_declared_late: bool,
    /// Digests of the sets of scripts that the student handed in before this hand-in. Set only when
    /// a record is migrated from format 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) follows: Vec<String>,
    pub(crate) files: Vec<SubmittedFile>,
}

/// The order of a student's uploads. Only numbers in the same `series` can be compared.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct UploadVersion {
    pub series: UploadSeries,
    pub number: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UploadSeries {
    /// Uploads of a file of this name.
    File(String),
    /// Whole attempts at the assignment of this name.
    Assignment(String),
}

impl UploadVersion {
    pub(super) fn attempt(assignment: &str, number: u64) -> Self {
        Self { series: UploadSeries::Assignment(assignment.into()), number }
    }
}

/// What an LMS says of a hand-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LmsStatus {
    OnTime,
    Late,
    /// Uploaded, but never submitted.
    Draft,
    /// The LMS's files do not show whether it was late, so the teacher may have to look it up.
    Unclear,
}

impl LmsStatus {
    /// `status` is a cell of manaba's list, in lower case.
    pub(crate) fn manaba_says_late(status: &str) -> bool {
        ["受付終了後", "late"].iter().any(|word| status.contains(word))
    }
}

/// The student, as the download names them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Owner {
    pub(crate) name: String,
    pub(crate) id: Option<String>,
    pub(crate) layout: Layout,
    /// Whether the entry's name could be read in another way. Then `name` and `id` are as written:
    /// Blackboard's `assignment_user` whole, or manaba's two numbers in their order.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_ambiguous: bool,
    /// Whether Moodle's worksheet has said who this is.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_in_worksheet: bool,
    /// The student number, where that worksheet gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) number: Option<String>,
    /// For a team's folder, its members as that worksheet names them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) members: Vec<Owner>,
}

impl Owner {
    pub(crate) fn new(layout: Layout, name: &str, id: Option<&str>) -> Owner {
        Owner { name: name.into(), id: id.map(String::from), layout, ..Owner::default() }
    }

    /// Whether an LMS supplied the name. Otherwise it is just the name of a file or folder.
    pub(crate) fn is_labelled(&self) -> bool {
        self.layout != Layout::Plain || self.id.is_some()
    }

    pub(crate) fn lms(&self) -> Option<Lms> {
        self.layout.lms()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SubmittedFile {
    /// For display: relative, with forward slashes, in NFC.
    pub(crate) path: String,
    /// What the student called it.
    pub(crate) own_name: String,
    pub(crate) kind: FileKind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FileKind {
    Script {
        digest: Digest,
        /// Whether the file is over the size limit, in which case only its start is kept.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_cut: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        chosen_for: Option<ChosenFor>,
    },
    /// A file that is not a script. The digest is `None` if the contents were not kept.
    Document(Option<Digest>),
    Ignored(IgnoredAs),
    Unread(UnreadableUpload),
}

/// Only in a migrated record: the games and exercises for which an earlier release chose a script.
/// The choice cannot be made again, since the other candidates were not kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ChosenFor {
    pub(crate) games: Vec<GameFamily>,
    pub(crate) exercises: Vec<String>,
}

impl SubmittedFile {
    pub(crate) fn digest(&self) -> Option<&Digest> {
        match &self.kind {
            FileKind::Script { digest, .. } => Some(digest),
            FileKind::Document(digest) => digest.as_ref(),
            FileKind::Ignored(_) | FileKind::Unread(_) => None,
        }
    }

    pub(crate) fn is_script(&self) -> bool {
        matches!(self.kind, FileKind::Script { .. })
    }

    /// The file's name in the download, without its folder.
    pub(crate) fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

impl HandIn {
    pub(crate) fn has_script(&self) -> bool {
        self.files.iter().any(SubmittedFile::is_script)
    }

    /// Whether the hand-in is a single document that no LMS named. It may be the teacher's own
    /// file.
    pub(crate) fn is_lone_document(&self) -> bool {
        self.top_folder.is_some()
            && self.files.iter().all(|it| matches!(it.kind, FileKind::Document(_)))
    }
}
