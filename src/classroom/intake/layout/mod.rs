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
mod reading;
mod sakai;
mod teams;

use std::cmp::Reverse;

use strum::VariantArray;

use super::errors::DownloadError;
use super::limits::METADATA_BYTES;
use super::reader::FileReader;
use super::tree::{FileNode, NodeKind, sole};
use super::{IgnoredAs, Layout, UploadSeries, UploadVersion};
use crate::language::Result;
pub(crate) use canvas::CANVAS_ANONYMOUS;
pub(super) use label::{Upload, UploadLabel};
use reading::{LayoutEvidence, LayoutReading, MetadataFile, is_digits, time_of_digits};
pub(super) use reading::{SMALLEST_CLASS, Siblings};
pub(super) use teams::set_aside_drafts;

impl Layout {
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

impl Siblings<'_> {
    /// Labels each entry by the layout that the teacher named or, without one, by the layouts that
    /// fit.
    pub(super) fn recognise(self, named: Option<Layout>) -> LayoutReading {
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
                // Paths that the teacher listed separately may be a mix, so no majority is needed.
                LayoutEvidence::Pattern => self.folder.is_none() || labelled >= strays.count(),
                LayoutEvidence::Against => false,
            }
    }

    /// Whether these entries form a whole LMS download, rather than one student's work.
    pub(super) fn are_a_download(self, named: Option<Layout>) -> bool {
        let reading = self.recognise(named);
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
}

impl UploadLabel {
    /// Splits an entry into its uploads. Only Teams has several in one entry.
    pub fn uploads(self, node: FileNode) -> Vec<Upload> {
        let node = match self.hand_in.owner.layout {
            Layout::Teams => return teams::versions(node, &self),
            Layout::Sakai => sakai::without_metadata(node),
            Layout::Blackboard if self.own_name.is_none() => blackboard::as_receipt(node),
            _ => node,
        };
        vec![Upload { node, label: self }]
    }
}

/// Adds to the labels what the system's own files beside the entries say.
pub(super) fn read_metadata_files(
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
        let bytes = reader.start(source, METADATA_BYTES).map_err(|it| it.into_error(&node.path))?;
        let path = node.path.clone();
        apply(&bytes, &mut labels).map_err(|cause| DownloadError::BadPaperwork { path, cause })?;
        node.ignore(IgnoredAs::Paperwork);
    }
    Ok(())
}
