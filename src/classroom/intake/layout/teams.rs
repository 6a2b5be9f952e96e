//! `Submitted files/<name>/<assignment>/Version N/`, in the teacher's language.

use rustc_hash::FxHashSet;

use super::{Layout, LayoutEvidence, LayoutReading, Siblings, Upload, UploadLabel, UploadVersion};
use crate::classroom::intake::passed_over::IgnoredAs;
use crate::classroom::intake::tree::{FileNode, NodeKind, sole};
use crate::text::typed;

const SUBMITTED: [&str; 2] = ["submitted files", "提出済みのファイル"];
/// How the name of the folder of drafts starts.
const WORKING: [&str; 2] = ["working files", "作業"];
const VERSION: [&str; 10] = [
    "version",
    "バージョン",
    "versión",
    "versione",
    "versie",
    "versão",
    "wersja",
    "версия",
    "版本",
    "버전",
];

pub(super) fn read(siblings: Siblings) -> LayoutReading {
    let is_named = siblings.folder.is_some_and(is_submitted);
    // `class/<name>/Version N/` could be misread as one student, `class`, with many assignments.
    let is_wrapper = sole(siblings.nodes)
        .is_some_and(|only| only.children().iter().filter(|it| holds_versions(it)).count() > 1);
    let is_student = |node: &FileNode| {
        holds_versions(node) || !is_wrapper && node.children().iter().any(holds_versions)
    };
    let labels = siblings.each(|node| {
        (node.is_folder() && !is_submitted(&node.name) && (is_named || is_student(node)))
            .then(|| UploadLabel::new(Layout::Teams, &node.name, None))
    });
    let evidence = match labels.iter().flatten().count() {
        _ if is_named => LayoutEvidence::Certain,
        0 | 1 => LayoutEvidence::Against,
        _ => LayoutEvidence::Pattern,
    };
    LayoutReading::new(labels, evidence)
}

fn is_submitted(name: &str) -> bool {
    SUBMITTED.contains(&typed(name).as_str())
}

fn holds_versions(node: &FileNode) -> bool {
    node.children().iter().any(|child| version_number(child).is_some())
}

fn version_number(node: &FileNode) -> Option<u64> {
    let name = node.is_folder().then(|| typed(&node.name))?;
    VERSION.iter().find_map(|word| name.strip_prefix(word)?.trim_start().parse().ok())
}

/// Splits a student's folder into an upload for each `Version N` folder, and one for each other
/// item.
pub(super) fn versions(folder: FileNode, label: &UploadLabel) -> Vec<Upload> {
    let NodeKind::Folder(nodes) = folder.kind else {
        return vec![Upload { node: folder, label: label.clone() }];
    };
    let uploads = |node: FileNode| {
        let mut label = label.clone();
        let hand_in = &mut label.hand_in;
        if let Some(number) = version_number(&node) {
            let assignment = hand_in.assignment.as_deref().unwrap_or_default();
            hand_in.version = Some(UploadVersion::attempt(assignment, number));
        } else if node.is_folder() && hand_in.assignment.is_none() {
            hand_in.assignment = Some(node.name.clone());
            return versions(node, &label);
        }
        vec![Upload { node, label }]
    };
    let all: Vec<Upload> = nodes.into_iter().flat_map(uploads).collect();
    if !all.is_empty() {
        return all;
    }
    // A student whose folder is empty still gets a row.
    let node = FileNode { kind: NodeKind::Folder(Vec::new()), ..folder };
    vec![Upload { node, label: label.clone() }]
}

/// Ignores the folder in which Teams keeps students' unsubmitted work. If its name is in an unknown
/// language, it is recognised by having the same students as the submitted folder, but no versions.
pub fn set_aside_drafts(nodes: &mut [FileNode]) {
    let has_versions = |student: &FileNode| student.children().iter().any(holds_versions);
    let holds_submitted = |node: &FileNode| {
        let students = node.children().iter().filter(|it| has_versions(it));
        node.is_folder() && is_submitted(&node.name) || students.count() > 1
    };
    let submitted = nodes.iter().filter(|node| holds_submitted(node));
    let students: FxHashSet<String> =
        submitted.flat_map(FileNode::children).map(|it| it.name.clone()).collect();
    for node in nodes.iter_mut().filter(|node| !students.is_empty() && node.is_folder()) {
        let is_named = WORKING.iter().any(|start| typed(&node.name).starts_with(start));
        let shared = node.children().iter().filter(|it| students.contains(&it.name));
        let has_students = 2 * shared.count() > node.children().len();
        if (is_named || has_students) && !holds_submitted(node) {
            node.ignore(IgnoredAs::Drafts);
        }
    }
}
