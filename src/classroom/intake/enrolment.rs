//! A download's hand-ins, as they are being found.

use std::collections::BTreeMap;

use super::Layout;
use super::errors::DownloadError;
use super::gather::gather;
use super::layout::{self, Delivery, UploadLabel};
use super::names::{self, FileRole};
use super::reader::FileReader;
use super::tree::{FileNode, NodeKind};
use super::{Contents, Download, HandIn, IgnoredAs, IgnoredFile, IntakeOptions, Owner};
use crate::language::{Result, ensure};

pub(super) struct Enrolment<'a> {
    pub(super) reader: FileReader<'a>,
    pub(super) options: &'a IntakeOptions<'a>,
    /// How many entries have been found to be some student's.
    pub(super) enrolled: usize,
    /// The path being read, as the teacher typed it.
    pub(super) source: String,
    /// The name of the folder or zip that the entries being read lie in.
    pub(super) top_folder: String,
    /// An LMS's entries wait until the end, so that the limits on zips cover all of one student's.
    waiting: BTreeMap<(String, Option<String>, Layout), Vec<Delivery>>,
    download: Download,
}

impl<'a> Enrolment<'a> {
    pub(super) fn new(options: &'a IntakeOptions, contents: &'a mut Contents) -> Self {
        Self {
            reader: FileReader::new(options, contents),
            options,
            enrolled: 0,
            source: String::new(),
            top_folder: String::new(),
            waiting: BTreeMap::new(),
            download: Download::default(),
        }
    }

    /// Adds to the labels what the system's own files say, such as Gradescope's list of names.
    pub(super) fn complete(
        &mut self,
        labels: &mut [Option<UploadLabel>],
        nodes: &mut [FileNode],
    ) -> Result<()> {
        layout::read_paperwork(labels, nodes, &mut self.reader)
    }

    pub(super) fn add_labelled(&mut self, label: UploadLabel, node: FileNode) {
        self.enrolled += 1;
        let Owner { name, id, layout, .. } = label.hand_in.owner.clone();
        let deliveries = label.deliveries(node).into_iter().map(|mut delivery| {
            delivery.label.hand_in.source.clone_from(&self.source);
            delivery
        });
        self.waiting.entry((name, id, layout)).or_default().extend(deliveries);
    }

    /// Adds a hand-in whose owner is named after this file, folder or zip.
    pub(super) fn add_plain(&mut self, node: FileNode) -> Result<()> {
        let is_document = node.role() == Some(FileRole::Document);
        self.enrolled += usize::from(!is_document || self.options.is_addition);
        let mut label = UploadLabel::of(Owner::new(Layout::Plain, own_stem(&node), None));
        label.hand_in.source.clone_from(&self.source);
        label.hand_in.top_folder =
            (is_document || node.is_script()).then(|| self.top_folder.clone());
        self.read(vec![Delivery { node, label }])
    }

    /// As `add_plain`, for an entry that does not fit the layout of those around it.
    pub(super) fn add_stray(&mut self, node: FileNode) -> Result<()> {
        self.download.strays.push(node.path.clone());
        self.add_plain(node)
    }

    /// Whether the roster knows most of what is in this folder, but not the folder: it is then a
    /// section's, or one question's of a form.
    pub(super) fn holds_listed_people(&self, folder: &FileNode) -> bool {
        let Some(is_listed) = self.options.is_listed else { return false };
        let is_listed = |it: &FileNode| is_listed(own_stem(it), &it.path);
        let work: Vec<_> = folder.children().iter().filter(|it| it.holds_work()).collect();
        !is_listed(folder) && 2 * work.iter().filter(|it| is_listed(it)).count() > work.len()
    }

    pub(super) fn pass_over(&mut self, node: FileNode) {
        let reason = match node.kind {
            NodeKind::Ignored(reason) => reason,
            _ => IgnoredAs::Document,
        };
        self.download.ignored.push(IgnoredFile { path: node.path, reason });
    }

    /// The deliveries are all one student's.
    fn read(&mut self, deliveries: Vec<Delivery>) -> Result<()> {
        let files = gather(&mut self.reader, &deliveries)?;
        for (Delivery { node, label }, files) in deliveries.into_iter().zip(files) {
            let hand_in = HandIn { place: node.path, files, ..label.hand_in };
            let of_partner = |owner| HandIn { owner, ..hand_in.clone() };
            self.download.hand_ins.extend(label.partners.into_iter().map(of_partner));
            self.download.hand_ins.push(hand_in);
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Download> {
        for deliveries in std::mem::take(&mut self.waiting).into_values() {
            self.read(deliveries)?;
        }
        let mut download = self.download;
        if let Some(layout) = self.options.layout {
            let is_used = download.hand_ins.iter().any(|it| it.owner.layout == layout);
            ensure!(is_used, DownloadError::NotInLayout { layout });
        }
        download.hand_ins.sort_by(|a, b| a.place.cmp(&b.place));
        Ok(download)
    }
}

fn own_stem(node: &FileNode) -> &str {
    if node.is_folder() { &node.name } else { names::stem(&node.name) }
}
