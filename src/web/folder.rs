//! Decides which files the page may ask for: only the scripts and records in the working folder,
//! and the files that the user named when starting the workbench.

use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;

use crate::app::store::slashed;
use crate::desktop::Disk;
use crate::desktop::files::{cannot_read, has_ending};
use crate::games::{Failure, Limits};
use crate::language::{Result, ensure};
use crate::script::Source;
use crate::storage::locked;
use crate::workbench::{FileKind, HostError};

/// A listing goes at most this many folders deep, and reads at most `LISTED_ENTRIES` entries, since
/// the working folder may be a whole home directory.
const LISTED_DEPTH: usize = 2;
const LISTED_ENTRIES: usize = 5000;

pub struct Folder {
    /// The working folder, with its links resolved.
    path: PathBuf,
    named: Mutex<Vec<PathBuf>>,
}

pub fn is_record(path: &Path) -> bool {
    has_ending(path, FileKind::Record.ending())
}

/// Fails, as reading it would, if a file named at the start is not there.
pub fn require_file(path: &Path) -> Result<(), Failure> {
    if !path.is_file() {
        Source::read(&Disk, path, &Limits::default())?;
    }
    Ok(())
}

impl Folder {
    pub fn current() -> Result<Folder> {
        let here = Path::new(".");
        Ok(Folder {
            path: here.canonicalize().map_err(cannot_read(here))?,
            named: Mutex::default(),
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Lets the page use a file that the user named outside the page, such as on the command line.
    pub fn allow(&self, path: &Path) {
        let mut named = locked(&self.named);
        if named.iter().all(|it| it != path) {
            named.push(path.to_owned());
        }
    }

    /// Checks a file name that the page has sent, and returns its path. The error is the same
    /// whether or not the file exists, so that the page cannot probe for files.
    pub fn admit(&self, name: &str, kind: FileKind) -> Result<PathBuf> {
        let path = PathBuf::from(name);
        ensure!(
            self.named(kind).contains(&path) || self.holds(&path, kind),
            HostError::NotOffered { name: name.to_owned() }
        );
        Ok(path)
    }

    /// Whether a script that `admit` accepted would now be refused, because it has become a link to
    /// a file that the page may not read.
    pub fn has_left_folder(&self, script: &Path) -> bool {
        let kind = FileKind::Script;
        script.exists()
            && !self.holds(script, kind)
            && self.named(kind).iter().all(|it| it != script)
    }

    /// The names of the files of this kind: first those that the user named, then those in the
    /// working folder, shallowest first.
    pub fn list(&self, kind: FileKind) -> Vec<String> {
        let (mut found, mut level, mut budget) =
            (self.named(kind), vec![PathBuf::new()], LISTED_ENTRIES);
        for _ in 0..=LISTED_DEPTH {
            let mut entries: Vec<_> =
                level.iter().flat_map(|it| self.entries(it)).take(budget).collect();
            budget -= entries.len();
            entries.sort();
            let (folders, files): (Vec<_>, Vec<_>) = entries.into_iter().partition(|it| it.1);
            level = folders.into_iter().map(|it| it.0).collect();
            found.extend(files.into_iter().map(|it| it.0).filter(|it| self.holds(it, kind)));
        }
        let mut seen = std::collections::HashSet::new();
        found.retain(|it| seen.insert(it.canonicalize().ok()));
        let name =
            |it: &PathBuf| if it.has_root() { it.display().to_string() } else { slashed(it) };
        found.iter().filter(|it| it.to_str().is_some()).map(name).collect()
    }

    /// A folder's entries that are not hidden, and whether each is a folder itself.
    fn entries<'a>(&self, folder: &'a Path) -> impl Iterator<Item = (PathBuf, bool)> + 'a {
        let all = std::fs::read_dir(self.path.join(folder)).into_iter().flatten().flatten();
        all.filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."))
            .map(|it| (folder.join(it.file_name()), it.file_type().is_ok_and(|it| it.is_dir())))
    }

    fn named(&self, kind: FileKind) -> Vec<PathBuf> {
        let is_of_kind = |it: &&PathBuf| is_record(it) == (kind == FileKind::Record);
        locked(&self.named).iter().filter(is_of_kind).cloned().collect()
    }

    fn holds(&self, path: &Path, kind: FileKind) -> bool {
        let is_inside = |real: PathBuf| {
            real.starts_with(&self.path) && has_ending(&real, kind.ending()) && real.is_file()
        };
        // Checked first, since on Windows merely resolving a network path contacts its server.
        path.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir))
            && has_ending(path, kind.ending())
            && path.canonicalize().is_ok_and(is_inside)
    }
}
