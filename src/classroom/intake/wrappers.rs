//! Tells which files and folders of a tree are students, and which only wrap them.

use super::Layout;
use super::builder::DownloadBuilder;
use super::errors::{ReadFailure, UnreadableUpload};
use super::layout::{self, SMALLEST_CLASS, Siblings};
use super::limits::ZIP_NESTING;
use super::names::{self, FileRole};
use super::tree::{FileNode, NodeKind, Origin, sole};
use crate::language::{Result, ensure};
use crate::script::games_mentioned;

/// Adds the students in the folder or zip called `name`. `zips` is how many of the teacher's zips
/// it is nested in.
pub(super) fn add_class(
    builder: &mut DownloadBuilder,
    name: &str,
    mut nodes: Vec<FileNode>,
    zips: usize,
) -> Result<()> {
    find_renamed(builder, &mut nodes)?;
    layout::set_aside_drafts(&mut nodes);
    let mut reading = Siblings::within(name, &nodes).recognise(builder.options.layout);
    // A folder such as `class@2024` may look like one student's entry, but hold a whole download.
    let inside = sole(&nodes).and_then(Siblings::inside).filter(|_| !reading.is_certain());
    if inside.is_some_and(|inside| inside.are_a_download(builder.options.layout)) {
        reading.labels.fill_with(|| None);
    }
    builder.complete(&mut reading.labels, &mut nodes)?;
    let is_plain = reading.labelled() == 0;
    let alone = is_plain && sole(&nodes).is_some();
    let only_one_has_work = nodes.iter().filter(|node| node.holds_work()).count() == 1;
    for (node, label) in nodes.into_iter().zip(reading.labels) {
        match label {
            Some(label) => builder.add_labelled(label, node),
            None if is_plain && node.role() == Some(FileRole::Document) => {
                builder.add_plain(node)?
            }
            None if !node.could_be_student() => builder.pass_over(node),
            None if alone
                || only_one_has_work && holds_students(&node)
                || is_plain && builder.holds_listed_people(&node)
                || is_download(builder, &node) =>
            {
                unwrap(builder, node, zips)?
            }
            None if is_plain => builder.add_plain(node)?,
            None => builder.add_stray(node)?,
        }
    }
    Ok(())
}

/// Looks for a class inside a folder or zip, unless it is plainly one student's.
fn unwrap(builder: &mut DownloadBuilder, node: FileNode, zips: usize) -> Result<()> {
    let FileNode { name, path, kind } = node;
    let (name, mut nodes, zips) = match kind {
        NodeKind::Folder(nodes) => (name, nodes, zips),
        NodeKind::File(FileRole::Zip, source) => {
            let nested = ReadFailure::Refused(UnreadableUpload::Nested { limit: ZIP_NESTING });
            ensure!(zips < ZIP_NESTING, nested.into_error(&path));
            let listing = builder.reader.class_zip(&source, &path, &path);
            let nodes = listing.map_err(|failure| failure.into_error(&path))?.nodes;
            (names::stem(&name).to_owned(), nodes, zips + 1)
        }
        kind => return builder.add_plain(FileNode { name, path, kind }),
    };
    find_renamed(builder, &mut nodes)?;
    let siblings = Siblings::within(&name, &nodes);
    let holds_nobody = !nodes.iter().any(FileNode::could_be_student)
        && siblings.recognise(builder.options.layout).labelled() == 0;
    if holds_nobody || are_one_students(siblings, builder.options.layout) {
        builder.add_plain(FileNode { name, path, kind: NodeKind::Folder(nodes) })
    } else {
        add_class(builder, &name, nodes, zips)
    }
}

/// Whether these entries are one student's files: there are scripts, and all have names such as
/// `jump.rhai` rather than people's names.
pub(super) fn are_one_students(siblings: Siblings, named: Option<Layout>) -> bool {
    let mut scripts = siblings.nodes.iter().filter(|node| node.is_script()).peekable();
    scripts.peek().is_some()
        && scripts.all(|script| names::is_task_name(&script.name))
        && !siblings.are_a_download(named)
}

/// Whether a folder has enough folders or zips of work in it to be a class.
fn holds_students(node: &FileNode) -> bool {
    let work = node.children().iter().filter(|node| !node.is_script() && node.holds_work());
    work.count() >= SMALLEST_CLASS
}

/// Whether a folder or zip is a whole LMS download. A zip inside a zip is not examined, since every
/// student's zip would then be unpacked twice.
fn is_download(builder: &mut DownloadBuilder, node: &FileNode) -> bool {
    let named = builder.options.layout;
    match &node.kind {
        NodeKind::Folder(nodes) => {
            Siblings::within(&node.name, nodes).are_a_download(named)
                || sole(nodes).is_some_and(|inner| is_download(builder, inner))
        }
        NodeKind::File(FileRole::Zip, source @ Origin::Disk(_)) => {
            builder.reader.class_zip(source, &node.path, &node.path).is_ok_and(|listing| {
                Siblings::within(names::stem(&node.name), &listing.nodes).are_a_download(named)
            })
        }
        _ => false,
    }
}

/// Reads each file whose ending does not show its kind, to find out whether it is a script.
fn find_renamed(builder: &mut DownloadBuilder, nodes: &mut [FileNode]) -> Result<()> {
    for node in nodes {
        let NodeKind::File(role @ FileRole::Unknown, source) = &mut node.kind else { continue };
        *role = match (builder.reader.script(source), &*source) {
            (Ok((bytes, _)), _) if games_mentioned(&bytes).is_empty() => FileRole::Document,
            (Ok(_), _) => FileRole::Renamed,
            // It may be a student's script, so it gets a row that says what went wrong.
            (Err(ReadFailure::Refused(_)), Origin::Disk(_)) => FileRole::Renamed,
            (Err(failure), Origin::Disk(_)) => return Err(failure.into_error(&node.path)),
            (Err(failure), Origin::Zipped(entry)) => {
                return Err(failure.into_error(&entry.archive.name));
            }
        };
    }
    Ok(())
}
