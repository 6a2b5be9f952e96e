//! How each system names the entries of a download, and which system a download came from.
//!
//! One name can fit a pattern by chance, so each system's module reads all the entries of a
//! folder together, and says how strong its evidence is.

mod blackboard;
mod brightspace;
mod canvas;
mod github;
mod gradescope;
mod label;
mod manaba;
mod moodle;
mod sakai;
mod teams;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::IgnoredAs;
use super::errors::DownloadError;
use super::limits::PAPERWORK_BYTES;
use super::reader::FileReader;
use super::tree::{FileNode, NodeKind, sole};
use crate::language::{Message, Result, messages};
pub(crate) use canvas::CANVAS_ANONYMOUS;
pub(super) use label::{Delivery, UploadLabel};
pub(crate) use label::{UploadSeries, UploadVersion};
pub(super) use teams::set_aside_drafts;

/// Where a layout could be a class or one student's work, fewer than this are one student's.
pub(super) const SMALLEST_CLASS: usize = 3;

/// A way of naming students' files. Of two that fit a download equally well, the earlier wins.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    Moodle,
    Blackboard,
    Brightspace,
    Canvas,
    Manaba,
    ManabaSwapped,
    Sakai,
    Teams,
    Github,
    Gradescope,
    #[default]
    Plain,
}

/// The systems whose ids a gradebook file can use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lms {
    Canvas,
    Moodle,
    Manaba,
}

messages! {
    enum LayoutName in "layout-" { Manaba, ManabaSwapped, Plain }
}

impl Layout {
    pub(super) fn lms(self) -> Option<Lms> {
        match self {
            Layout::Canvas => Some(Lms::Canvas),
            Layout::Moodle => Some(Lms::Moodle),
            Layout::Manaba | Layout::ManabaSwapped => Some(Lms::Manaba),
            _ => None,
        }
    }

    fn read(self, siblings: Siblings) -> LayoutReading {
        match self {
            Layout::Moodle => moodle::read(siblings),
            Layout::Blackboard => blackboard::read(siblings),
            Layout::Brightspace => brightspace::read(siblings),
            Layout::Canvas => canvas::read(siblings),
            Layout::Manaba | Layout::ManabaSwapped => manaba::read(siblings, self),
            Layout::Sakai => sakai::read(siblings),
            Layout::Teams => teams::read(siblings),
            Layout::Github => github::read(siblings),
            Layout::Gradescope => gradescope::read(siblings),
            Layout::Plain => LayoutReading::new(siblings.each(|_| None), LayoutEvidence::Against),
        }
    }
}

impl From<Layout> for Message {
    fn from(layout: Layout) -> Message {
        match layout {
            Layout::Moodle => Message::verbatim("Moodle"),
            Layout::Blackboard => Message::verbatim("Blackboard"),
            Layout::Brightspace => Message::verbatim("Brightspace"),
            Layout::Canvas => Message::verbatim("Canvas"),
            Layout::Manaba => LayoutName::Manaba.into(),
            Layout::ManabaSwapped => LayoutName::ManabaSwapped.into(),
            Layout::Sakai => Message::verbatim("Sakai"),
            Layout::Teams => Message::verbatim("Teams"),
            Layout::Github => Message::verbatim("GitHub Classroom"),
            Layout::Gradescope => Message::verbatim("Gradescope"),
            Layout::Plain => LayoutName::Plain.into(),
        }
    }
}

/// The entries of one folder or zip.
#[derive(Clone, Copy)]
pub(super) struct Siblings<'a> {
    /// The name of what holds them; none for the paths that the teacher named one by one.
    pub(super) folder: Option<&'a str>,
    pub(super) nodes: &'a [FileNode],
}

impl<'a> Siblings<'a> {
    pub(super) fn within(folder: &'a str, nodes: &'a [FileNode]) -> Self {
        Self { folder: Some(folder), nodes }
    }

    /// Something for each entry, and nothing for those that are never opened.
    fn each<T>(self, mut read: impl FnMut(&'a FileNode) -> Option<T>) -> Vec<Option<T>> {
        let is_ignored = |node: &FileNode| matches!(node.kind, NodeKind::Ignored(_));
        self.nodes.iter().map(|node| if is_ignored(node) { None } else { read(node) }).collect()
    }

    /// The label of each entry, in the layout that the teacher named or else those that fit.
    pub(super) fn judge(self, named: Option<Layout>) -> LayoutReading {
        if let Some(layout) = named {
            return layout.read(self);
        }
        let all = Layout::VARIANTS.iter().map(|layout| layout.read(self));
        let mut fitting: Vec<_> = all.filter(|reading| self.fit(reading)).collect();
        fitting.sort_by_key(|reading| Reverse(reading.labelled()));
        let merge = |best: LayoutReading, next: LayoutReading| {
            let labels = best.labels.into_iter().zip(next.labels).map(|(a, b)| a.or(b));
            LayoutReading::new(labels.collect(), best.evidence)
        };
        fitting.into_iter().reduce(merge).unwrap_or_else(|| Layout::Plain.read(self))
    }

    fn fit(self, reading: &LayoutReading) -> bool {
        let pairs = self.nodes.iter().zip(&reading.labels);
        let strays = pairs.filter(|(node, label)| label.is_none() && node.could_be_student());
        let labelled = reading.labelled();
        labelled > 0
            && match reading.evidence {
                LayoutEvidence::Certain => true,
                // Paths named one by one need not come from one place.
                LayoutEvidence::Pattern => self.folder.is_none() || labelled >= strays.count(),
                LayoutEvidence::Against => false,
            }
    }

    /// Whether a folder that lies among students' folders is a whole download instead.
    pub(super) fn are_a_download(self, named: Option<Layout>) -> bool {
        let reading = self.judge(named);
        let owners = reading.labels.iter().flatten().map(|label| &label.hand_in.owner);
        let mut students = owners.map(|owner| (&owner.name, &owner.id));
        match students.next() {
            Some(first) => reading.is_certain() || students.any(|other| other != first),
            None if manaba::has_report_list(self.nodes) => true,
            None => sole(self.nodes)
                .and_then(Siblings::inside)
                .is_some_and(|it| it.are_a_download(named)),
        }
    }

    /// The entries of a folder; none for a file.
    pub(super) fn inside(node: &'a FileNode) -> Option<Self> {
        let NodeKind::Folder(nodes) = &node.kind else { return None };
        Some(Self::within(&node.name, nodes))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LayoutEvidence {
    /// Something is here that only this system writes.
    Certain,
    /// The names fit, but people use such names too, so most entries have to agree.
    Pattern,
    /// Any fit is by chance. The labels are used only if the teacher names the layout.
    Against,
}

pub(super) struct LayoutReading {
    /// One for each entry.
    pub(super) labels: Vec<Option<UploadLabel>>,
    evidence: LayoutEvidence,
}

impl LayoutReading {
    fn new(labels: Vec<Option<UploadLabel>>, evidence: LayoutEvidence) -> Self {
        Self { labels, evidence }
    }

    pub(super) fn labelled(&self) -> usize {
        self.labels.iter().flatten().count()
    }

    pub(super) fn is_certain(&self) -> bool {
        self.evidence == LayoutEvidence::Certain
    }
}

/// Adds to the labels what the system's own files beside the entries say.
pub(super) fn read_paperwork(
    labels: &mut [Option<UploadLabel>],
    nodes: &mut [FileNode],
    reader: &mut FileReader,
) -> Result<()> {
    sakai::read_timestamps(labels, nodes, reader);
    for (name, layouts, apply) in [gradescope::METADATA, manaba::REPORT_LIST, sakai::GRADES] {
        let is_theirs = |it: &&mut UploadLabel| layouts.contains(&it.hand_in.owner.layout);
        let mut labels: Vec<_> = labels.iter_mut().flatten().filter(is_theirs).collect();
        let node = nodes.iter_mut().find(|it| it.name.eq_ignore_ascii_case(name));
        let Some(node) = node.filter(|_| !labels.is_empty()) else { continue };
        let NodeKind::File(_, source) = &node.kind else { continue };
        let bytes =
            reader.start(source, PAPERWORK_BYTES).map_err(|it| it.into_error(&node.path))?;
        let path = node.path.clone();
        apply(&bytes, &mut labels).map_err(|cause| DownloadError::BadPaperwork { path, cause })?;
        node.ignore(IgnoredAs::Paperwork);
    }
    Ok(())
}

/// A file in which a system lists the hand-ins: its name, the layouts that have it, and what adds
/// its word to their labels.
type Paperwork =
    (&'static str, &'static [Layout], fn(&[u8], &mut [&mut UploadLabel]) -> Result<()>);

/// The first fourteen digits of a text, as a year, a month, a day and a time to the second.
fn time_of_digits(text: &str) -> Option<jiff::civil::DateTime> {
    let digits: String = text.chars().filter(char::is_ascii_digit).take(14).collect();
    jiff::civil::DateTime::strptime("%Y%m%d%H%M%S", digits).ok()
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
