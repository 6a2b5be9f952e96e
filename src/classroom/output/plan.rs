//! The plan of a run's changes to its output folder. Carrying it out again does no harm.
//!
//! A file is simply replaced only if `grade` wrote it, nobody has edited it, and the run is of the
//! same class and assignment. Any other is first moved to `earlier/N`.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::written::{WrittenFiles, digest_of};
use crate::classroom::intake::Digest;
use crate::classroom::store::{Store, close_and_rerun};
use crate::desktop::{files, replacing};
use crate::language::{Message, Result, ensure, messages};

pub(super) const EARLIER: &str = "earlier";
pub(super) const STAGED: &str = ".staged";
pub(super) const STAGED_FILES: &str = ".staged/files";
pub(super) const PLAN: &str = ".staged/plan.json";
const FORMAT: u32 = 1;
const FILES_NAMED: usize = 6;

messages! {
    enum DisplacedNote in "displaced-" {
        Files { folder: PathBuf, count: usize, names: Message, more: usize },
    }
}

/// What a run moves to `earlier/N` rather than replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Keep {
    /// Only what the teacher has edited.
    Edits,
    /// Every file that changes, except the class's record, which stays in use.
    Grades,
    /// All of the class.
    Class,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Plan {
    format: u32,
    pub(super) keep: Keep,
    /// The `N` of `earlier/N`.
    number: u32,
    /// This run's files with their digests. The digest is `None` for an existing file left unread.
    pub(super) files: BTreeMap<String, Option<Digest>>,
    /// The teacher's files that may be replaced, if they still have these contents.
    pub(super) adopted: BTreeMap<String, Digest>,
    pub(super) retired: BTreeSet<String>,
    pub(super) outdated: Vec<String>,
}

/// The files that a run moved to `earlier/N`.
pub struct Displaced {
    pub folder: PathBuf,
    /// Whether they are a whole class.
    pub is_class: bool,
    /// Their paths, relative to that folder.
    files: Vec<String>,
}

impl Displaced {
    pub fn notice(mut self) -> Message {
        self.files.sort_by_key(|name| (name.contains('/'), name.clone()));
        let (count, more) = (self.files.len(), self.files.len().saturating_sub(FILES_NAMED));
        let names = Message::list(self.files.into_iter().take(FILES_NAMED));
        DisplacedNote::Files { folder: self.folder, count, names, more }.into()
    }
}

pub(super) fn outdated(name: &str) -> String {
    format!("{name}.outdated")
}

/// Whether a file belongs to the class's record, whose paths are the ones that start with a dot.
fn is_of_record(name: &str) -> bool {
    name.starts_with('.')
}

impl Plan {
    pub(super) fn new(keep: Keep, number: u32) -> Plan {
        let (files, adopted, retired, outdated) = Default::default();
        Plan { format: FORMAT, keep, number, files, adopted, retired, outdated }
    }

    pub(super) fn read(store: &Store) -> Result<Option<Plan>> {
        let path = store.path(PLAN);
        match std::fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            json => serde_json::from_slice(&json.map_err(files::cannot_read(&path))?)
                .map_err(|cause| files::cannot_read(&path)(Message::verbatim(cause))),
        }
    }

    pub(super) fn earlier(&self) -> String {
        format!("{EARLIER}/{}", self.number)
    }

    /// Moves the files into place. If one cannot be replaced, such as a file that is open in Excel,
    /// the others are still moved before the error is returned.
    pub(super) fn carry_out(&self, store: &Store) -> Result<Option<Displaced>> {
        let mut written = WrittenFiles::read(store);
        let digests =
            self.files.iter().filter_map(|(name, it)| Some((name.as_str(), it.as_ref()?)));
        written.add(store, digests.filter(|it| !is_of_record(it.0)))?;
        let mut steps = Steps { plan: self, store, written, displaced: Vec::new() };
        let mut failures = Vec::new();
        failures.extend(self.retired.iter().filter_map(|name| steps.retire(name).err()));
        failures.extend(self.files.keys().filter_map(|name| steps.publish(name).err()));
        failures.extend(self.outdated.iter().filter_map(|name| steps.outdate(name).err()));
        ensure!(failures.is_empty(), close_and_rerun(Message::lines(failures)));

        let plan = store.path(PLAN);
        std::fs::remove_file(&plan).map_err(files::cannot_write(&plan))?;
        std::fs::remove_dir_all(store.path(STAGED)).ok();
        let (folder, files) = (store.path(EARLIER).join(self.number.to_string()), steps.displaced);
        let is_class = self.keep == Keep::Class;
        Ok((is_class || !files.is_empty()).then_some(Displaced { folder, is_class, files }))
    }
}

struct Steps<'a> {
    plan: &'a Plan,
    store: &'a Store,
    written: WrittenFiles,
    displaced: Vec<String>,
}

impl Steps<'_> {
    fn publish(&mut self, name: &str) -> Result<()> {
        let (staged, path) = (self.store.path(STAGED_FILES).join(name), self.store.path(name));
        if !staged.exists() {
            return Ok(());
        }
        if self.exists(name) && !self.may_go(name) {
            self.displace(name)?;
        }
        files::create_folder(path.parent().expect("it is in a folder"))?;
        replacing::rename(&staged, &path, &path)
    }

    fn retire(&mut self, name: &str) -> Result<()> {
        let path = self.store.path(name);
        match (self.exists(name), self.may_go(name)) {
            (false, _) => Ok(()),
            (true, true) => std::fs::remove_file(&path).map_err(files::cannot_write(&path)),
            (true, false) => self.displace(name),
        }
    }

    fn outdate(&mut self, name: &str) -> Result<()> {
        let (path, outdated) = (self.store.path(name), outdated(name));
        if !self.exists(name) {
            return Ok(());
        }
        if self.exists(&outdated) {
            self.displace(&outdated)?;
        }
        replacing::rename(&path, &self.store.path(outdated), &path)
    }

    /// Whether the existing file of this name may be replaced without being kept in `earlier/N`.
    fn may_go(&self, name: &str) -> bool {
        let Plan { keep, files, adopted, .. } = self.plan;
        if *keep == Keep::Class || is_of_record(name) {
            return *keep != Keep::Class;
        }
        digest_of(&self.store.path(name)).is_ok_and(|old| {
            files.get(name).and_then(Option::as_ref) == Some(&old)
                || adopted.get(name) == Some(&old)
                || *keep == Keep::Edits && self.written.has(name, &old)
        })
    }

    fn displace(&mut self, name: &str) -> Result<()> {
        let (path, mut kept) =
            (self.store.path(name), self.store.path(self.plan.earlier()).join(name));
        if kept.symlink_metadata().is_ok() {
            kept = replacing::spare_name(&kept);
        }
        files::create_folder(kept.parent().expect("it is in a folder"))?;
        replacing::rename(&path, &kept, &path)?;
        self.displaced.push(name.to_owned());
        Ok(())
    }

    fn exists(&self, name: &str) -> bool {
        self.store.path(name).symlink_metadata().is_ok()
    }
}
