//! The files of a download that were not graded.

use serde::{Deserialize, Serialize, Serializer};

use crate::language::{Language, Message, messages};

messages! {
    /// Why a file or folder is never graded, whatever it holds.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum IgnoredAs in "ignored-" {
        Document,
        EmptyZip,
        SystemFile,
        Hidden,
        Backup,
        TeachersOwn,
        EarlierOutput,
        /// A system's own file, such as its list of the hand-ins.
        Paperwork,
        Drafts,
        Link,
        TooDeep,
        OtherAssignment,
        Feedback,
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct PassedOver {
    /// Ends in `/` when it stands for a whole folder.
    pub(crate) file: String,
    #[serde(serialize_with = "in_english")]
    pub(crate) reason: Message,
    pub(crate) kind: PassedOverKind,
    /// Whether the student handed in no script, so this file may be all of their work.
    #[serde(skip)]
    pub(crate) is_only_work: bool,
}

/// Ordered so that the kinds that most need the teacher's attention come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PassedOverKind {
    /// A file that could not be read, or that tied with another. It may be the work that should
    /// count.
    Problem,
    /// A script that was not graded because another one was chosen.
    Script,
    /// A report, a picture or another file that is no script.
    Document,
    /// Nobody's work: left by a system or an editor, or the teacher's own.
    Clutter,
}

impl PassedOver {
    /// Whether it affects no score, so that a page may show it in a collapsed list.
    pub(crate) fn is_routine(&self) -> bool {
        match self.kind {
            PassedOverKind::Problem | PassedOverKind::Script => false,
            PassedOverKind::Document => !self.is_only_work,
            PassedOverKind::Clutter => true,
        }
    }

    pub(crate) fn new(file: &str, kind: PassedOverKind, reason: impl Into<Message>) -> Self {
        Self { file: file.into(), reason: reason.into(), kind, is_only_work: false }
    }

    pub(crate) fn ignored(file: &str, reason: IgnoredAs) -> Self {
        let kind = match reason {
            IgnoredAs::Link | IgnoredAs::TooDeep | IgnoredAs::EmptyZip => PassedOverKind::Problem,
            IgnoredAs::Document | IgnoredAs::Feedback => PassedOverKind::Document,
            _ => PassedOverKind::Clutter,
        };
        Self::new(file, kind, reason)
    }
}

/// `results.json` is the same in every language.
fn in_english<S: Serializer>(message: &Message, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&message.text(Language::English))
}
