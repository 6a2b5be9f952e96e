//! Sakai: `<Last, First>(<id>)/Submission attachment(s)/`, beside `timestamp.txt`. A download
//! without folders has `_` for each `/`. The folders' names depend on the site's language.

use rustc_hash::FxHashMap;

use super::{
    Layout, LayoutEvidence, LayoutReading, MetadataFile, Siblings, UploadLabel, time_of_digits,
};
use crate::classroom::intake::reader::FileReader;
use crate::classroom::intake::tree::{FileNode, NodeKind};
use crate::classroom::intake::{IgnoredAs, LmsStatus};
use crate::classroom::spreadsheet::{Spreadsheet, SpreadsheetRow, plain_title};
use crate::language::Result;

pub(super) const GRADES: MetadataFile = ("grades.csv", &[Layout::Sakai], read_grades);

const TIMESTAMP: &str = "timestamp.txt";
const OWN_FILES: [&str; 2] = [TIMESTAMP, "comments.txt"];
const ATTACHMENTS: [&str; 2] = ["attachment", "添付"];
const FEEDBACK: [&str; 2] = ["feedback", "フィードバック"];

/// The role of a file or folder within a student's entry.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Attachments,
    /// What the teacher sent back, which may be a corrected script.
    Feedback,
    MetadataFile,
    Other,
}

pub(super) fn read(siblings: Siblings) -> LayoutReading {
    let labels = siblings.each(label);
    let is_sakais = |node: &FileNode| match flat_name(node) {
        Some((_, rest)) => rest == TIMESTAMP || flat_part(rest) == Part::Attachments,
        None => {
            node.children().iter().any(|it| it.name == TIMESTAMP || part(it) == Part::Attachments)
        }
    };
    let is_marked =
        siblings.nodes.iter().zip(&labels).any(|(node, label)| label.is_some() && is_sakais(node));
    LayoutReading::new(
        labels,
        if is_marked { LayoutEvidence::Certain } else { LayoutEvidence::Against },
    )
}

fn label(node: &FileNode) -> Option<UploadLabel> {
    let (student, rest) = match flat_name(node) {
        Some((student, rest)) => (student, Some(rest)),
        None => (node.name.strip_suffix(')').filter(|_| node.is_folder())?, None),
    };
    let (name, id) = student.rsplit_once('(').filter(|it| !it.1.is_empty())?;
    let own_name = rest.and_then(|it| it.split_once('_')).map(|it| it.1.to_owned());
    Some(UploadLabel { own_name, ..UploadLabel::new(Layout::Sakai, name, Some(id)) })
}

/// In a download without folders: a file's name up to the student's id, and what follows the `)_`.
fn flat_name(node: &FileNode) -> Option<(&str, &str)> {
    node.name.split_once(")_").filter(|_| !node.is_folder())
}

fn flat_part(rest: &str) -> Part {
    match rest.split_once('_') {
        Some((folder, _)) => folder_part(folder),
        None if OWN_FILES.contains(&rest) => Part::MetadataFile,
        None if folder_part(rest) == Part::Feedback => Part::Feedback,
        None => Part::Other,
    }
}

fn part(node: &FileNode) -> Part {
    if node.is_folder() { folder_part(&node.name) } else { flat_part(&node.name.replace('_', "")) }
}

fn folder_part(name: &str) -> Part {
    let has = |words: [&str; 2]| words.iter().any(|word| name.to_lowercase().contains(word));
    match (has(FEEDBACK), has(ATTACHMENTS)) {
        (true, _) => Part::Feedback,
        (_, true) => Part::Attachments,
        _ => Part::Other,
    }
}

pub(super) fn without_metadata(mut entry: FileNode) -> FileNode {
    let set_aside = |node: &mut FileNode, part: Part| match part {
        Part::Feedback => node.ignore(IgnoredAs::TeachersOwn),
        Part::MetadataFile => node.ignore(IgnoredAs::Paperwork),
        Part::Attachments | Part::Other => {}
    };
    if let Some(part) = flat_name(&entry).map(|it| flat_part(it.1)) {
        set_aside(&mut entry, part);
    } else if let NodeKind::Folder(nodes) = &mut entry.kind {
        for node in nodes {
            let part = part(node);
            set_aside(node, part);
        }
    }
    entry
}

/// Gives each of a student's entries the time in their `timestamp.txt`.
pub(super) fn read_timestamps(
    labels: &mut [Option<UploadLabel>],
    nodes: &[FileNode],
    reader: &mut FileReader,
) {
    const LONGEST_STAMP: u64 = 64;
    let is_sakais = |it: &UploadLabel| it.hand_in.owner.layout == Layout::Sakai;
    let mut times = FxHashMap::default();
    for (label, node) in labels.iter().zip(nodes) {
        let Some(label) = label.as_ref().filter(|it| is_sakais(it)) else { continue };
        let stamp = match flat_name(node) {
            Some((_, rest)) => (rest == TIMESTAMP).then_some(node),
            None => node.children().iter().find(|it| it.name == TIMESTAMP),
        };
        if let Some(NodeKind::File(_, source)) = stamp.map(|it| &it.kind) {
            let bytes = reader.start(source, LONGEST_STAMP).unwrap_or_default();
            let time = time_of_digits(&String::from_utf8_lossy(&bytes));
            times.extend(time.map(|time| (label.hand_in.owner.id.clone(), time)));
        }
    }
    for label in labels.iter_mut().flatten().filter(|it| is_sakais(it)) {
        label.hand_in.times.extend(times.get(&label.hand_in.owner.id));
    }
}

/// `grades.csv` has a row for each student, which starts with their id and ends with whether they
/// were late. In a language whose words we do not know, that stays unclear.
fn read_grades(bytes: &[u8], labels: &mut [&mut UploadLabel]) -> Result<()> {
    const COLUMNS: usize = 7;
    let fit = |row: &SpreadsheetRow| row.filled().count().min(COLUMNS).saturating_sub(1);
    let Some(Spreadsheet { header, rows }) = Spreadsheet::parse(bytes, &fit)? else {
        return Ok(());
    };
    let titled = header.column_titled(&["latesubmission"])?;
    let last = header.filled().nth(COLUMNS - 1).map(|it| it.0);
    let Some(column) = titled.or(last) else { return Ok(()) };
    let ids = rows.iter().flat_map(|row| [0, 1].map(|at| (row.cell(at), row)));
    // Entries are named by the id in the first column, so a match there wins over one in the
    // second.
    let mut rows: Vec<_> = ids.collect();
    rows.sort_by_key(|(id, row)| *id == row.cell(0));
    let rows: FxHashMap<&str, &SpreadsheetRow> = rows.into_iter().collect();
    for label in labels {
        let row = label.hand_in.owner.id.as_deref().and_then(|id| rows.get(id));
        let word = plain_title(row.map_or("", |row| row.cell(column)));
        label.hand_in.status = match &*word {
            "" => None,
            "ontime" => Some(LmsStatus::OnTime),
            _ if word == "late" || word.contains('遅') => Some(LmsStatus::Late),
            _ if word.contains("期限内") => Some(LmsStatus::OnTime),
            _ => Some(LmsStatus::Unclear),
        };
    }
    Ok(())
}
