//! What the systems' modules share: the entries that they read, and the form of their answer.

use super::label::UploadLabel;
use crate::classroom::intake::Layout;
use crate::classroom::intake::tree::{FileNode, NodeKind};
use crate::language::Result;

/// If a folder could be a class or one student's work, it needs this many entries to be a class.
pub const SMALLEST_CLASS: usize = 3;

/// The entries of one folder or zip.
#[derive(Clone, Copy)]
pub struct Siblings<'a> {
    /// The name of the folder or zip. `None` for the paths that the teacher listed as arguments.
    pub folder: Option<&'a str>,
    pub nodes: &'a [FileNode],
}

impl<'a> Siblings<'a> {
    pub fn within(folder: &'a str, nodes: &'a [FileNode]) -> Self {
        Self { folder: Some(folder), nodes }
    }

    /// Maps each entry with `read`. An ignored entry gives `None`.
    pub fn each<T>(self, mut read: impl FnMut(&'a FileNode) -> Option<T>) -> Vec<Option<T>> {
        let is_ignored = |node: &FileNode| matches!(node.kind, NodeKind::Ignored(_));
        self.nodes.iter().map(|node| if is_ignored(node) { None } else { read(node) }).collect()
    }

    /// The entries of a folder; none for a file.
    pub fn inside(node: &'a FileNode) -> Option<Self> {
        let NodeKind::Folder(nodes) = &node.kind else { return None };
        Some(Self::within(&node.name, nodes))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LayoutEvidence {
    /// Something is here that only this system writes.
    Certain,
    /// The names fit, but people use such names too, so most entries have to agree.
    Pattern,
    /// Any fit is by chance. The labels are used only if the teacher names the layout.
    Against,
}

pub struct LayoutReading {
    /// A label for each entry, or `None` where the entry's name does not fit the layout.
    pub labels: Vec<Option<UploadLabel>>,
    pub evidence: LayoutEvidence,
}

impl LayoutReading {
    pub fn new(labels: Vec<Option<UploadLabel>>, evidence: LayoutEvidence) -> Self {
        Self { labels, evidence }
    }

    pub fn labelled(&self) -> usize {
        self.labels.iter().flatten().count()
    }

    pub fn is_certain(&self) -> bool {
        self.evidence == LayoutEvidence::Certain
    }
}

/// A file in which a system lists the hand-ins: its name, the layouts that have it, and the
/// function that reads it into their labels.
pub type MetadataFile =
    (&'static str, &'static [Layout], fn(&[u8], &mut [&mut UploadLabel]) -> Result<()>);

/// The first fourteen digits of a text, as a year, a month, a day and a time to the second.
pub fn time_of_digits(text: &str) -> Option<jiff::civil::DateTime> {
    let digits: String = text.chars().filter(char::is_ascii_digit).take(14).collect();
    jiff::civil::DateTime::strptime("%Y%m%d%H%M%S", digits).ok()
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
