//! `<assignment>_<user>_attempt_<YYYY-MM-DD-hh-mm-ss>_<filename>`, and a receipt for each attempt.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{
    Layout, LayoutEvidence, LayoutReading, Siblings, UploadLabel, UploadVersion, time_of_digits,
};
use crate::classroom::intake::passed_over::IgnoredAs;
use crate::classroom::intake::tree::{FileNode, NodeKind};

static ENTRY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.+?_.+?)_([^_\d]+)_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$")
        .expect("a valid pattern")
});

pub(super) fn read(siblings: Siblings) -> LayoutReading {
    let mut is_marked = false;
    let labels = siblings.each(|node| {
        let found = ENTRY.captures(&node.name)?;
        let part = |group| found.get(group).map(|it| it.as_str());
        // `word` is "attempt" in the teacher's language. A receipt has no `file` part.
        let (assignment_and_user, word, time, file) = (part(1)?, part(2)?, part(3)?, part(4));
        is_marked |= word == "attempt" || file.is_none();
        let mut label = UploadLabel::new(Layout::Blackboard, assignment_and_user, None);
        // The assignment's name and the user's may both contain `_`, so they are split later, by
        // comparing all the entries.
        label.hand_in.owner.is_ambiguous = true;
        label.hand_in.version =
            Some(UploadVersion::attempt("", time.replace('-', "").parse().ok()?));
        label.hand_in.times.extend(time_of_digits(time));
        label.own_name = file.map(String::from);
        Some(label)
    });
    LayoutReading::new(
        labels,
        if is_marked { LayoutEvidence::Certain } else { LayoutEvidence::Against },
    )
}

/// Marks a receipt as ignored. It quotes the student's comments, which may look like a script.
pub(super) fn as_receipt(node: FileNode) -> FileNode {
    FileNode { kind: NodeKind::Ignored(IgnoredAs::Paperwork), ..node }
}
