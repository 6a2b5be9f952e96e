//! Updates a class's record from a command's arguments. Used by `grade` and `tournament`.

use std::path::{Path, PathBuf};

use crate::classroom::intake::{Download, IntakeOptions, read_download};
use crate::classroom::output::home_of;
use crate::classroom::record::{ClassOptions, ClassRecord};
use crate::classroom::roster::Roster;
use crate::desktop::Disk;
use crate::desktop::files::same_file;
use crate::language::{Message, Result, messages};
use crate::scoring::assignment::Assignment;

messages! {
    enum RecordNote in "grade-" { RulesGone { name: String } }
}

impl ClassOptions {
    /// Sets the assignment. A built-in one's name is stored apart from paths, because stored paths
    /// are rewritten relative to the output folder.
    pub(super) fn with_assignment(self, name: Option<&Path>) -> ClassOptions {
        match name {
            Some(name) if Assignment::is_builtin(name) => {
                ClassOptions { builtin_assignment: Some(name.display().to_string()), ..self }
            }
            name => ClassOptions { assignment: name.map(PathBuf::from), ..self },
        }
    }
}

/// Splits `paths` into the output folders of `grade`, and the rest, which are downloads.
pub(super) fn classes_and_downloads(paths: &[PathBuf]) -> (Vec<PathBuf>, Vec<PathBuf>) {
    paths.iter().cloned().partition(|it| ClassRecord::is_in(it))
}

pub(super) fn was_set_aside_from(out: &Path, folder: &Path) -> bool {
    !same_file(folder, out) && same_file(&home_of(folder), out)
}

/// Merges into the record the classes of these output folders, then the options that were `given`,
/// and the roster. Returns whether that roster is new to the record.
pub(super) fn take_in(
    record: &mut ClassRecord,
    folders: &[PathBuf],
    given: ClassOptions,
    out: &Path,
) -> Result<bool> {
    for folder in folders {
        if let Some(other) = ClassRecord::read(folder)? {
            record.take_in(other, was_set_aside_from(out, folder));
        }
    }
    // The saved rules files belong to the old assignment, so a different one must not use them.
    if given
        .assignment
        .as_ref()
        .zip(record.options.assignment.as_ref())
        .is_some_and(|(new, old)| !same_file(new, old))
    {
        record.rules.clear();
    }
    let is_given = given.roster.is_some();
    record.options = given.or(std::mem::take(&mut record.options));
    // If the roster file of an earlier run no longer exists, keep using the copy in the record.
    let Some(path) = record.options.roster.as_ref().filter(|it| is_given || it.exists()) else {
        return Ok(false);
    };
    let roster = record.roster.iter().fold(Roster::read(path)?, Roster::with_names_of);
    let is_new = is_given || record.roster.as_ref().is_none_or(|it| it.sheet != roster.sheet);
    record.roster = Some(roster);
    Ok(is_new)
}

/// Opens the assignment given in this run or an earlier one. If a rules file no longer exists, the
/// copy in the record is used.
pub(super) fn assignment(record: &ClassRecord) -> Result<Option<Assignment>> {
    let name = record.options.assignment_name();
    name.map(|it| Assignment::open_with(&Disk, it, &record.rules)).transpose()
}

pub(super) fn notes_on_gone_rules(assignment: &Assignment) -> impl Iterator<Item = Message> {
    assignment.gone_rules.iter().map(|name| RecordNote::RulesGone { name: name.clone() }.into())
}

/// Reads these paths as one download. Its files' bytes are stored in the record, but the caller
/// must add the download. If the layout comes from an earlier run (`is_layout_given` is false) and
/// reading with it fails, the layout is detected instead.
pub(super) fn read(
    record: &mut ClassRecord,
    paths: &[PathBuf],
    mut intake: IntakeOptions,
    is_layout_given: bool,
) -> Result<Download> {
    let ClassRecord { options, roster, contents, .. } = record;
    let is_teachers =
        |it: &&mut PathBuf| !Roster::is_in_download(it) || options.archives.contains(it);
    intake.skip.extend(options.clone().paths_mut().filter(is_teachers).map(|it| it.clone()));
    let is_listed =
        |name: &str, place: &str| roster.as_ref().is_some_and(|it| it.lists(name, place));
    let intake = IntakeOptions { is_listed: Some(&is_listed), layout: options.layout, ..intake };
    let download = match read_download(paths, &intake, contents) {
        Err(_) if intake.layout.is_some() && !is_layout_given => {
            read_download(paths, &IntakeOptions { layout: None, ..intake }, contents)
        }
        download => download,
    };
    Ok(Download { folder: options.folder.clone(), ..download? })
}
