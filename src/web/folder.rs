//! The only files that the page may have read: scripts and records in the folder, and those named
//! at the start.

use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;

use crate::app::store::slashed;
use crate::desktop::Disk;
use crate::desktop::files::{cannot_read, has_ending};
use crate::desktop::lock::locked;
use crate::games::{Failure, Limits};
use crate::language::{Result, ensure, messages};
use crate::script::Source;

/// How many folders down a listing looks, and at how many entries: the folder may be a whole home.
const LISTED_DEPTH: usize = 2;
const LISTED_ENTRIES: usize = 5000;

messages! {
    enum FolderError in "workbench-" { NotOffered { name: String } }
}

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Script,
    Record,
}

impl FileKind {
    fn ending(self) -> &'static str {
        if self == FileKind::Script { "rhai" } else { "toml" }
    }
}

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

    /// For a file that the user has named outside the page.
    pub fn allow(&self, path: &Path) {
        let mut named = locked(&self.named);
        if named.iter().all(|it| it != path) {
            named.push(path.to_owned());
        }
    }

    /// The path for a name that the page has sent. The refusal is the same whatever is there.
    pub fn admit(&self, name: &str, kind: FileKind) -> Result<PathBuf> {
        let path = PathBuf::from(name);
        ensure!(
            self.named(kind).contains(&path) || self.holds(&path, kind),
            FolderError::NotOffered { name: name.to_owned() }
        );
        Ok(path)
    }

    /// Whether a script that was admitted has since become a link to something that would not be.
    pub fn has_left_folder(&self, script: &Path) -> bool {
        let kind = FileKind::Script;
        script.exists()
            && !self.holds(script, kind)
            && self.named(kind).iter().all(|it| it != script)
    }

    /// The names of the files of this kind: those named first, then the nearest.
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
        let names = found.iter().filter(|it| it.to_str().is_some()).map(name);
        // `init` writes the helpers' definitions for editors under such a name.
        names.filter(|it| !it.ends_with(".d.rhai")).collect()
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
