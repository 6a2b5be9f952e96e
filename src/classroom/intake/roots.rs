//! Reads the paths that the teacher gave as arguments, each as a class or as one student's work.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::Layout;
use super::builder::DownloadBuilder;
use super::errors::DownloadError;
use super::layout::{Siblings, UploadLabel};
use super::names::{self, FileRole};
use super::passed_over::IgnoredAs;
use super::tree::{self, FileNode, NodeKind, Origin};
use super::wrappers::{add_class, are_one_students};
use super::{contents, disk};
use crate::language::{Message, Result, bail, ensure};

/// How many bytes of a file's start are read to recognise a zip.
const SIGNATURE_BYTES: u64 = 8;

struct NamedPath<'a> {
    given: &'a Path,
    canonical: PathBuf,
    /// The parts of its path, for display; the last is its name.
    parts: Vec<String>,
}

pub(super) fn add_paths(
    builder: &mut DownloadBuilder,
    paths: &[PathBuf],
    skip: &[PathBuf],
) -> Result<()> {
    let skip: HashSet<_> = skip.iter().filter_map(|path| fs::canonicalize(path).ok()).collect();
    let mut roots = paths.iter().map(|path| NamedPath::new(path)).collect::<Result<Vec<_>>>()?;
    let mut seen = HashSet::new();
    roots.retain(|root| seen.insert(root.canonical.clone()));

    let (alone, named) = (roots.len() == 1, builder.options.layout);
    let nodes = roots.iter().zip(distinct_names(&roots));
    let nodes = nodes.map(|(root, shown)| root.node(shown, alone, &skip, named));
    let mut nodes = nodes.collect::<Result<Vec<_>>>()?;
    // The paths are read as one download, since `grade *` names a download's entries one by one.
    let mut labels = Siblings { folder: None, nodes: &nodes }.recognise(named).labels;
    builder.complete(&mut labels, &mut nodes)?;
    for ((root, node), label) in roots.iter().zip(nodes).zip(labels) {
        if matches!(node.kind, NodeKind::Ignored(_)) {
            builder.pass_over(node);
            continue;
        }
        let before = builder.student_entries;
        let is_lone_file = node.is_script() || node.role() == Some(FileRole::Document);
        let top_folder = root.parts.iter().rev().nth(usize::from(is_lone_file));
        builder.top_folder =
            top_folder.map_or("submission", |it| it.trim_end_matches(".zip")).to_owned();
        builder.source = root.shown();
        root.add_to(builder, node, label, alone)?;
        ensure!(
            builder.student_entries > before,
            DownloadError::NoStudentsIn { path: root.shown() }
        );
    }
    ensure!(builder.student_entries > 0, DownloadError::NoStudents);
    Ok(())
}

pub(super) fn cannot_read(path: &Path, error: io::Error) -> Message {
    let path = path.display().to_string();
    Message::from(match error.kind() {
        ErrorKind::NotFound => DownloadError::Absent { path },
        _ => DownloadError::CannotRead { path, cause: error.into() },
    })
}

impl<'a> NamedPath<'a> {
    fn new(given: &'a Path) -> Result<Self> {
        let canonical = fs::canonicalize(given).map_err(|error| cannot_read(given, error))?;
        // A link is known by its own name, not its target's.
        let named =
            given.file_name().map_or(canonical.clone(), |name| canonical.with_file_name(name));
        let parts = named.iter().skip(1).map(names::from_disk).collect();
        Ok(Self { given, canonical, parts })
    }

    fn shown(&self) -> String {
        self.given.display().to_string()
    }

    fn node(
        &self,
        path: String,
        alone: bool,
        skip: &HashSet<PathBuf>,
        named: Option<Layout>,
    ) -> Result<FileNode> {
        let name = self.parts.last().cloned().unwrap_or_default();
        let mut node = FileNode { name, path, kind: NodeKind::Folder(Vec::new()) };
        // `grade *` names the output folder and the assignment along with the class.
        if !alone && skip.contains(&self.canonical) && names::role(&node.name) != FileRole::Script {
            node.kind = NodeKind::Ignored(IgnoredAs::TeachersOwn);
        } else if self.canonical.is_dir() {
            // If this folder is the only path given, its name is left out of the paths that are
            // shown.
            let shown = if alone && !is_named_by_a_system(&node, named) { "" } else { &node.path };
            let nodes = disk::list(&self.canonical, shown, skip, 0);
            node.kind = NodeKind::Folder(nodes.map_err(|error| cannot_read(self.given, error))?);
        } else {
            node.kind =
                NodeKind::File(self.role(&node.name)?, Origin::Disk(self.canonical.clone()));
        }
        Ok(node)
    }

    fn add_to(
        &self,
        builder: &mut DownloadBuilder,
        node: FileNode,
        label: Option<UploadLabel>,
        alone: bool,
    ) -> Result<()> {
        let named = builder.options.layout;
        // A folder such as `class@2024` may look like one student's entry, but hold a whole
        // download.
        let holds_download = Siblings::inside(&node).is_some_and(|it| it.are_a_download(named));
        if let Some(label) = label
            && !holds_download
            && (!alone || node.is_script() || is_named_by_a_system(&node, named))
        {
            builder.add_labelled(label, node);
            return Ok(());
        }

        let FileNode { name, path, kind } = node;
        let (name, nodes, zips) = match kind {
            NodeKind::Folder(nodes) => (name, nodes, 0),
            NodeKind::File(FileRole::Zip, source) => {
                let (given, shown) = (self.shown(), if alone { "" } else { &path });
                let listing = builder.reader.class_zip(&source, &given, shown);
                let nodes = listing.map_err(|failure| failure.into_error(&given))?.nodes;
                (names::stem(&name).to_owned(), nodes, 1)
            }
            NodeKind::File(FileRole::OtherArchive, _) => {
                bail!(DownloadError::OtherArchive { path: self.shown() })
            }
            kind @ NodeKind::File(FileRole::Document, _) if builder.options.is_addition => {
                return builder.add_plain(FileNode { name, path, kind });
            }
            _ => {
                let kind = NodeKind::File(FileRole::Script, Origin::Disk(self.canonical.clone()));
                return builder.add_plain(FileNode { name, path, kind });
            }
        };
        let siblings = Siblings::within(&name, &nodes);
        let is_one_student = match (alone, zips > 0) {
            (true, false) => false,
            (false, true) => are_one_students(innermost(siblings, named), named),
            _ => are_one_students(siblings, named),
        };
        if is_one_student {
            builder.add_plain(FileNode { name, path, kind: NodeKind::Folder(nodes) })
        } else {
            add_class(builder, &name, nodes, zips)
        }
    }

    fn role(&self, name: &str) -> Result<FileRole> {
        ensure!(self.canonical.is_file(), DownloadError::NotFileOrFolder { path: self.shown() });
        let start = contents::read_start(&self.canonical, SIGNATURE_BYTES).unwrap_or_default();
        Ok(match names::role(name) {
            FileRole::Unknown if infer::archive::is_zip(&start) => FileRole::Zip,
            role => role,
        })
    }
}

/// Whether its name alone shows it to be one student's entry of a download.
fn is_named_by_a_system(node: &FileNode, named: Option<Layout>) -> bool {
    let (name, path) = (node.name.clone(), String::new());
    let nodes = [FileNode { name, path, kind: NodeKind::Folder(Vec::new()) }];
    let reading = Siblings { folder: None, nodes: &nodes }.recognise(named);
    reading.is_certain() && reading.labelled() > 0
}

/// Descends through folders that hold only one folder, and returns the entries inside.
fn innermost(siblings: Siblings, named: Option<Layout>) -> Siblings {
    match tree::sole(siblings.nodes).and_then(Siblings::inside) {
        Some(inner) if !siblings.are_a_download(named) => innermost(inner, named),
        _ => siblings,
    }
}

/// For each path, its shortest suffix that no other path shares. Results show these names, so that
/// they do not depend on where the class is kept.
fn distinct_names(roots: &[NamedPath]) -> Vec<String> {
    let end =
        |root: &NamedPath, length| root.parts[root.parts.len().saturating_sub(length)..].join("/");
    let mut uses = HashMap::new();
    for root in roots {
        for length in 1..=root.parts.len() {
            *uses.entry(end(root, length)).or_insert(0) += 1;
        }
    }
    let shortest = |root: &NamedPath| {
        let mut ends = (1..root.parts.len()).map(|length| end(root, length));
        ends.find(|end| uses[end] == 1).unwrap_or_else(|| root.parts.join("/"))
    };
    roots.iter().map(shortest).collect()
}
