//! Matches each folder of a Moodle download to its rows in the worksheet.
//!
//! A team's folder has the group's id where other folders have a participant's id, and the two
//! ranges overlap. So an id is trusted only if the name beside it agrees.

use std::collections::{HashMap, HashSet};

use super::{Participant, Worksheet};
use crate::text::typed;

/// Each `usize` is an index into the sheet's participants.
pub(super) enum FolderOwner {
    /// One participant, or a group's members.
    Listed(Vec<usize>),
    /// The participant with the folder's id has another name.
    SomebodyElse(usize),
    Unlisted,
}

pub(super) struct ParticipantIndex<'a> {
    sheet: &'a Worksheet,
    by_id: HashMap<&'a str, usize>,
    by_group: HashMap<String, Vec<usize>>,
}

impl<'a> ParticipantIndex<'a> {
    /// `folders` are the students' or groups' names, as the download's folders give them.
    pub(super) fn new<'b>(sheet: &'a Worksheet, folders: impl Iterator<Item = &'b str>) -> Self {
        let group = sheet.columns.group.or_else(|| column_naming(sheet, folders));
        let (mut by_id, mut by_group) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for (at, student) in sheet.students.iter().enumerate() {
            by_id.insert(student.id.as_str(), at);
            by_group.entry(as_folder_name(student.cell(group))).or_default().push(at);
        }
        by_group.remove("");
        Self { sheet, by_id, by_group }
    }

    pub(super) fn is_group(&self, folder: &str) -> bool {
        self.by_group.contains_key(&as_folder_name(folder))
    }

    pub(super) fn owner(&self, folder: &str, id: Option<&str>) -> FolderOwner {
        if let Some(members) = self.by_group.get(&as_folder_name(folder)) {
            return FolderOwner::Listed(members.clone());
        }
        match id.and_then(|id| self.by_id.get(id)) {
            Some(&at) if self.name_matches(&self.sheet.students[at], folder) => {
                FolderOwner::Listed(vec![at])
            }
            Some(&at) => FolderOwner::SomebodyElse(at),
            None => FolderOwner::Unlisted,
        }
    }

    fn name_matches(&self, student: &Participant, folder: &str) -> bool {
        let columns = &self.sheet.columns;
        // Before Moodle 4.1, a team's folder is named `<group>-<member>`.
        let member = folder.rsplit('-').next().unwrap_or(folder);
        let word = student.line.cell(columns.identifier).trim_end_matches(char::is_numeric);
        let is_blind = typed(member) == typed(word);
        match student.cell(columns.name) {
            // Under blind marking there is no name to check. The id alone is trusted only if the
            // sheet has no groups, since it could otherwise be a group's id.
            "" => self.by_group.is_empty() || is_blind,
            name => is_blind || is_within(name, folder) || is_within(folder, name),
        }
    }
}

/// Whether every word of `part` occurs in `whole`. The match is loose because Moodle reorders and
/// adds to a name by language, and a spreadsheet saves some letters as `?`.
fn is_within(part: &str, whole: &str) -> bool {
    let (part, whole) = (typed(part), typed(whole).replace(|c: char| !c.is_alphanumeric(), ""));
    part.split(|c: char| !c.is_alphanumeric()).all(|word| whole.contains(word))
}

/// A group's name as Moodle writes it in a download.
fn as_folder_name(group: &str) -> String {
    const DROPPED: &str = "&<>\"`|':\\/*?";
    let name = typed(group).replace(|c| DROPPED.contains(c), "").replace('_', " ");
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Finds the group column without its title: the column that contains most of the folders' names.
fn column_naming<'a>(sheet: &Worksheet, folders: impl Iterator<Item = &'a str>) -> Option<usize> {
    let folders: HashSet<_> = folders.map(as_folder_name).collect();
    let columns = &sheet.columns;
    (columns.identifier + 1..columns.grade).find(|&at| {
        let others = sheet.students.iter().filter(|it| it.line.cell(at) != it.cell(columns.name));
        let names: HashSet<_> = others.map(|it| as_folder_name(it.line.cell(at))).collect();
        2 * names.intersection(&folders).count() > folders.len()
    })
}
