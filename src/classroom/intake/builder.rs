//! Collects a download's hand-ins as they are found.

use std::collections::BTreeMap;

use super::Layout;
use super::errors::DownloadError;
use super::gather::gather;
use super::layout::{self, Upload, UploadLabel};
use super::names::{self, FileRole};
use super::reader::FileReader;
use super::tree::{FileNode, NodeKind};
use super::{Contents, Download, HandIn, IgnoredAs, IgnoredFile, IntakeOptions, Owner};
use crate::language::{Result, ensure};

pub(super) struct DownloadBuilder<'a> {
    pub(super) reader: FileReader<'a>,
    pub(super) options: &'a IntakeOptions<'a>,
    /// How many entries have so far been recognised as students' work.
    pub(super) student_entries: usize,
    /// The path being read, as the teacher typed it.
    pub(super) source: String,
    /// The name of the folder or zip that the entries being read lie in.
    pub(super) top_folder: String,
    /// An LMS's entries are read last, grouped by student, so that the limits on zips apply to each
    /// student's total.
    waiting: BTreeMap<(String, Option<String>, Layout), Vec<Upload>>,
    download: Download,
}

impl<'a> DownloadBuilder<'a> {
    pub(super) fn new(options: &'a IntakeOptions, contents: &'a mut Contents) -> Self {
        Self {
            reader: FileReader::new(options, contents),
            options,
            student_entries: 0,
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
        layout::read_metadata_files(labels, nodes, &mut self.reader)
    }

    pub(super) fn add_labelled(&mut self, label: UploadLabel, node: FileNode) {
        self.student_entries += 1;
        let Owner { name, id, layout, .. } = label.hand_in.owner.clone();
        let uploads = label.uploads(node).into_iter().map(|mut upload| {
            upload.label.hand_in.source.clone_from(&self.source);
            upload
        });
        self.waiting.entry((name, id, layout)).or_default().extend(uploads);
    }

    /// Adds a hand-in whose owner is named after this file, folder or zip.
    pub(super) fn add_plain(&mut self, node: FileNode) -> Result<()> {
        let is_document = node.role() == Some(FileRole::Document);
        self.student_entries += usize::from(!is_document || self.options.is_addition);
        let mut label = UploadLabel::of(Owner::new(Layout::Plain, own_stem(&node), None));
        label.hand_in.source.clone_from(&self.source);
        label.hand_in.top_folder =
            (is_document || node.is_script()).then(|| self.top_folder.clone());
        self.read(vec![Upload { node, label }])
    }

    /// Like `add_plain`, for an entry whose name does not follow the same LMS pattern as the
    /// others.
    pub(super) fn add_stray(&mut self, node: FileNode) -> Result<()> {
        self.download.strays.push(node.path.clone());
        self.add_plain(node)
    }

    /// Whether most entries of this folder, but not the folder itself, are named after people on
    /// the roster. Then it is a section's folder, or holds the answers to one question of a form.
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

    /// Reads one student's uploads, and adds a hand-in for each.
    fn read(&mut self, uploads: Vec<Upload>) -> Result<()> {
        let files = gather(&mut self.reader, &uploads)?;
        for (Upload { node, label }, files) in uploads.into_iter().zip(files) {
            let hand_in = HandIn { place: node.path, files, ..label.hand_in };
            let of_partner = |owner| HandIn { owner, ..hand_in.clone() };
            self.download.hand_ins.extend(label.partners.into_iter().map(of_partner));
            self.download.hand_ins.push(hand_in);
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Download> {
        for uploads in std::mem::take(&mut self.waiting).into_values() {
            self.read(uploads)?;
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
