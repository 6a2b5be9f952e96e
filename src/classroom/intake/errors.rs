//! What can keep a file, or a whole download, from being read.

use std::io;

use serde::{Deserialize, Serialize};

use super::Layout;
use crate::language::{Message, messages};

messages! {
    /// Why one file or zip cannot be read. Each message is a clause that calls the file "it".
    #[derive(Debug, Clone, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub(crate) enum UnreadableUpload in "unreadable-upload-" {
        CannotOpen { cause: Message },
        CannotList { cause: Message },
        OtherArchive,
        PageBackup,
        NotAZip,
        Damaged,
        Encrypted,
        Compression,
        SameNames,
        TooManyEntries { entries: usize, limit: usize },
        LongIndex { mib: u64 },
        Nested { limit: usize },
        TooManyZips { limit: usize },
        LargeForStudent { mib: u64 },
        LargeForClass { gib: u64 },
        /// Only the file's name is known: an earlier release did not keep it, or its copy is
        /// damaged.
        NotKept,
    }

    /// Errors that stop the whole run.
    pub(super) enum DownloadError in "download-" {
        Absent { path: String },
        CannotRead { path: String, cause: Message },
        BadZip { path: String, cause: UnreadableUpload },
        NotFileOrFolder { path: String },
        OtherArchive { path: String },
        NoStudentsIn { path: String },
        NoStudents,
        NotInLayout { layout: Layout },
        TooLarge { zip: String, gib: u64 },
        BadPaperwork { path: String, cause: Message },
        NoTemporaryFile { folder: String, cause: Message },
    }
}

pub(super) enum ReadFailure {
    /// The fault of the file, or of the zip that holds it.
    Refused(UnreadableUpload),
    /// A failure that is no student's fault, such as a full disk. It stops the run.
    Fatal(Message),
}

impl From<UnreadableUpload> for ReadFailure {
    fn from(cause: UnreadableUpload) -> Self {
        Self::Refused(cause)
    }
}

impl ReadFailure {
    /// Turns the failure into an error that stops the run. `name` is the teacher's file being read.
    pub(super) fn into_error(self, name: &str) -> Message {
        match self {
            Self::Refused(cause) => DownloadError::BadZip { path: name.into(), cause }.into(),
            Self::Fatal(error) => error,
        }
    }
}

/// Describes only the error's kind, since the system's own wording differs between machines.
pub(super) fn kind_of(error: &io::Error) -> Message {
    io::Error::from(error.kind()).into()
}
