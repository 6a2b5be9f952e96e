//! `<Full Name>_<participantId>_assignsubmission_<plugin>`, as a folder or a prefix.
//!
//! A team's entry has the group's name and id in those places, and nothing here tells the two
//! apart: the worksheet does.

use super::{Layout, LayoutEvidence, LayoutReading, Siblings, UploadLabel, is_digits};
use crate::classroom::intake::names::MOODLE_MARK;

pub(super) fn read(siblings: Siblings) -> LayoutReading {
    LayoutReading::new(siblings.each(|node| label(&node.name)), LayoutEvidence::Certain)
}

fn label(entry: &str) -> Option<UploadLabel> {
    let (student, plugin_and_file) = entry.split_once(MOODLE_MARK)?;
    let (name, id) = match student.rsplit_once('_') {
        Some((name, id)) if is_digits(id) => (name, Some(id)),
        // Students in no group submit as "Default group", which has no id.
        None if !student.is_empty() => (student, None),
        _ => return None,
    };
    let own_name = plugin_and_file.split_once('_').map(|(_, file)| file.to_owned());
    Some(UploadLabel { own_name, ..UploadLabel::new(Layout::Moodle, name, id) })
}
