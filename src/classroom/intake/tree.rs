//! Folders and zips as one kind of tree, whose files have not been read yet.

use std::path::PathBuf;

use super::names::FileRole;
use super::passed_over::IgnoredAs;
use super::zip_member::ZipMember;
use crate::language::Message;

pub(super) struct FileNode {
    pub(super) name: String,
    /// The path for display, relative to the path that the teacher gave.
    pub(super) path: String,
    pub(super) kind: NodeKind,
}

pub(super) enum NodeKind {
    Folder(Vec<FileNode>),
    File(FileRole, Origin),
    /// Never opened, for this reason.
    Ignored(IgnoredAs),
    /// A folder that could not be listed, for this reason.
    Unlisted(Message),
}

#[derive(Clone)]
pub(super) enum Origin {
    Disk(PathBuf),
    Zipped(ZipMember),
}

impl FileNode {
    pub(super) fn new(parent: &str, name: String, kind: NodeKind) -> Self {
        Self { path: join(parent, &name), name, kind }
    }

    /// A whole folder that is never entered.
    pub(super) fn ignored_folder(parent: &str, name: String, reason: IgnoredAs) -> Self {
        Self { path: join(parent, &name) + "/", name, kind: NodeKind::Ignored(reason) }
    }

    pub(super) fn ignore(&mut self, reason: IgnoredAs) {
        if self.is_folder() {
            self.path.push('/');
        }
        self.kind = NodeKind::Ignored(reason);
    }

    /// Empty for a file.
    pub(super) fn children(&self) -> &[FileNode] {
        if let NodeKind::Folder(nodes) = &self.kind { nodes } else { &[] }
    }

    pub(super) fn role(&self) -> Option<FileRole> {
        match self.kind {
            NodeKind::File(role, _) => Some(role),
            _ => None,
        }
    }

    pub(super) fn is_folder(&self) -> bool {
        matches!(self.kind, NodeKind::Folder(_) | NodeKind::Unlisted(_))
    }

    pub(super) fn is_script(&self) -> bool {
        matches!(self.role(), Some(FileRole::Script | FileRole::Renamed))
    }

    /// Whether this is a script or a zip, or has one somewhere inside.
    pub(super) fn holds_work(&self) -> bool {
        match &self.kind {
            NodeKind::Folder(nodes) => nodes.iter().any(FileNode::holds_work),
            _ => self.is_script() || self.role() == Some(FileRole::Zip),
        }
    }

    /// Whether this would be taken for a student's work if it were at the top level of a class.
    pub(super) fn could_be_student(&self) -> bool {
        self.is_folder()
            || self.is_script()
            || matches!(self.role(), Some(FileRole::Zip | FileRole::OtherArchive))
    }
}

pub(super) fn join(parent: &str, name: &str) -> String {
    if parent.is_empty() { name.to_owned() } else { format!("{parent}/{name}") }
}

/// The one node that could be a student's work, if there is just one.
pub(super) fn sole(nodes: &[FileNode]) -> Option<&FileNode> {
    let mut found = nodes.iter().filter(|node| node.could_be_student());
    found.next().filter(|_| found.next().is_none())
}
