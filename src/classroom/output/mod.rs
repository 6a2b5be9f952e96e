//! Puts a run's files in the output folder in one step, and keeps whatever they displace.
//!
//! Every file is first written to a staging folder, and then a plan that lists them. Writing the
//! plan is the commit: if the run is cut short after that, the next run finishes moving the files.
//! Before it, nothing has changed.

mod plan;
mod written;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::intake::Digest;
use super::store::Store;
use crate::desktop::files::{self, Draft};
use crate::language::Result;
pub use plan::{Displaced, Keep};
use plan::{EARLIER, PLAN, Plan, STAGED, STAGED_FILES};
use written::WrittenFiles;

/// Whether a run was committed, but cut short before all its files were in place.
pub fn is_half_published(folder: &Path) -> bool {
    folder.join(PLAN).exists()
}

/// Finishes moving files into place, if an earlier run was interrupted after writing its plan.
pub fn finish_publishing(store: &Store) -> Result<Option<Displaced>> {
    let Some(plan) = Plan::read(store)? else { return Ok(None) };
    plan.carry_out(store)
}

/// If `folder` is `X/earlier/N`, returns the output folder `X`. Otherwise returns `folder`.
pub fn home_of(folder: &Path) -> PathBuf {
    let is_numbered =
        folder.file_name().is_some_and(|it| it.to_string_lossy().parse::<u32>().is_ok());
    let earlier = folder.parent().filter(|it| is_numbered && it.ends_with(EARLIER));
    match earlier.and_then(Path::parent) {
        Some(home) if home.as_os_str().is_empty() => ".".into(),
        home => home.unwrap_or(folder).to_owned(),
    }
}

/// Stages a run's files, and then commits them. File names are relative to the output folder, with
/// forward slashes.
pub struct OutputFolder<'a> {
    store: &'a Store,
    written: WrittenFiles,
    plan: Mutex<Plan>,
}

impl<'a> OutputFolder<'a> {
    pub fn open(store: &'a Store, keep: Keep) -> Result<OutputFolder<'a>> {
        let staged = store.path(STAGED);
        if staged.exists() {
            std::fs::remove_dir_all(&staged).map_err(files::cannot_write(&staged))?;
        }
        let mut numbers = 1..;
        let earlier = numbers.find(|it: &u32| !store.path(format!("{EARLIER}/{it}")).exists());
        let plan = Plan::new(keep, earlier.expect("numbers never end"));
        Ok(OutputFolder { store, written: WrittenFiles::read(store), plan: Mutex::new(plan) })
    }

    /// Stages a file without waiting for the disk, since the next run could write it again. An
    /// identical file is left alone.
    pub fn stage(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let is_in_place = self.plan().keep != Keep::Class
            && std::fs::read(self.store.path(name)).is_ok_and(|old| old == bytes);
        if !is_in_place {
            write(&self.staged(name), false, |writer| writer.write_all(bytes))?;
        }
        self.plan().files.insert(name.to_owned(), Some(Digest::of(bytes)));
        Ok(())
    }

    /// Stages a file, and waits until the disk has it.
    pub fn stage_durably(
        &self,
        name: &str,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let staged = self.staged(name);
        write(&staged, true, fill)?;
        let digest = written::digest_of(&staged).map_err(files::cannot_read(&staged))?;
        self.plan().files.insert(name.to_owned(), Some(digest));
        Ok(())
    }

    /// Stages a file that is named after its contents, unless it exists: the teacher may have
    /// written notes in it.
    pub fn stage_once(&self, name: &str, bytes: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
        if self.plan().keep == Keep::Class || !self.store.path(name).exists() {
            return self.stage(name, &bytes()?);
        }
        self.plan().files.entry(name.to_owned()).or_insert(None);
        Ok(())
    }

    /// Stages a file for this run's `earlier/N`.
    pub fn stage_earlier(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let name = format!("{}/{name}", self.plan().earlier());
        self.stage_durably(&name, |writer| writer.write_all(bytes))
    }

    /// Writes a temporary file, which is deleted at the commit. [`held`](Self::held) gives its
    /// path.
    pub fn hold(&self, name: &str, bytes: &[u8]) -> Result<()> {
        write(&self.held(name), false, |writer| writer.write_all(bytes))
    }

    pub fn held(&self, name: &str) -> PathBuf {
        self.store.path(STAGED).join("held").join(name)
    }

    /// Where a file that this run has staged can be read.
    pub fn source_of(&self, name: &str) -> PathBuf {
        Some(self.staged(name)).filter(|it| it.exists()).unwrap_or_else(|| self.store.path(name))
    }

    /// Allows the run to replace a file of the teacher's that it has read, unless the file changes
    /// meanwhile.
    pub fn adopt(&self, name: &str) {
        if let Ok(digest) = written::digest_of(&self.store.path(name)) {
            self.plan().adopted.insert(name.to_owned(), digest);
        }
    }

    /// Marks a file to be deleted or moved to `earlier/N`, unless the run stages one of that name.
    pub fn retire(&self, name: &str) {
        self.plan().retired.insert(name.to_owned());
    }

    /// As [`retire`](Self::retire), for every file in a folder.
    pub fn retire_all_in(&self, folder: &str) {
        for entry in std::fs::read_dir(self.store.path(folder)).into_iter().flatten().flatten() {
            self.retire(&format!("{folder}/{}", entry.file_name().to_string_lossy()));
        }
    }

    /// As [`retire`](Self::retire), for the files of a folder that earlier runs wrote.
    pub fn retire_ours_in(&self, folder: &str) {
        let inside = format!("{folder}/");
        self.written.names().filter(|it| it.starts_with(&inside)).for_each(|it| self.retire(it));
    }

    /// Plans to rename an old gradebook that this run does not write, so that it is not mistaken
    /// for a current one. Returns the new name, or `None` if there is nothing to rename or the file
    /// will move to `earlier/N`.
    pub fn outdate(&self, name: &str) -> Option<String> {
        let mut plan = self.plan();
        if plan.keep != Keep::Edits {
            plan.retired.insert(name.to_owned());
            return None;
        }
        let is_stale = !plan.files.contains_key(name) && self.store.path(name).exists();
        plan.outdated.extend(is_stale.then(|| name.to_owned()));
        is_stale.then(|| plan::outdated(name))
    }

    /// Writes the plan, and then carries it out.
    pub fn commit(self) -> Result<Option<Displaced>> {
        let mut plan = self.plan.into_inner().unwrap_or_else(PoisonError::into_inner);
        // If the file system ignores case, a retired name may be the same file as a current one.
        let current: BTreeMap<String, &String> =
            plan.files.keys().map(|it| (it.to_lowercase(), it)).collect();
        let is_current = |name: &String| {
            let is_same =
                |it: &&String| files::same_file(&self.store.path(it), &self.store.path(name));
            current.get(&name.to_lowercase()).is_some_and(is_same)
        };
        plan.retired.retain(|it| !is_current(it) && self.store.path(it).exists());
        let fill =
            |writer: &mut dyn Write| serde_json::to_writer(writer, &plan).map_err(io::Error::from);
        Draft::new(&self.store.path(PLAN), fill)?.synced()?.publish()?;
        plan.carry_out(self.store)
    }

    fn staged(&self, name: &str) -> PathBuf {
        self.store.path(STAGED_FILES).join(name)
    }

    fn plan(&self) -> MutexGuard<'_, Plan> {
        self.plan.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Writes a file that the teacher may edit, such as the marks file, unless they have edited it.
/// Returns true if it did not exist before.
pub fn refresh(store: &Store, name: &str, bytes: &[u8]) -> Result<bool> {
    let (path, mut written) = (store.path(name), WrittenFiles::read(store));
    let (old, new) = (written::digest_of(&path).ok(), Digest::of(bytes));
    let is_new = !path.exists();
    if is_new || old.is_some_and(|old| old != new && written.has(name, &old)) {
        written.add(store, [(name, &new)])?;
        Draft::of(&path, bytes)?.publish()?;
    }
    Ok(is_new)
}

/// Writes a staged file directly. It need not be atomic, since it is unused until the plan exists.
fn write(
    path: &Path,
    is_durable: bool,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let write = || {
        std::fs::create_dir_all(path.parent().expect("it is in a folder"))?;
        let mut writer = io::BufWriter::new(std::fs::File::create(path)?);
        fill(&mut writer)?;
        let file = writer.into_inner().map_err(io::IntoInnerError::into_error)?;
        if is_durable { file.sync_all() } else { Ok(()) }
    };
    write().map_err(files::cannot_write(path))
}
