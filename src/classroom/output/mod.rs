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

/// Puts in place the files of a run that was cut short while it did so.
pub fn finish_publishing(store: &Store) -> Result<Option<Displaced>> {
    let Some(plan) = Plan::read(store)? else { return Ok(None) };
    plan.carry_out(store)
}

/// The output folder that this one was set aside from, or else itself.
pub fn home_of(folder: &Path) -> PathBuf {
    let is_numbered =
        folder.file_name().is_some_and(|it| it.to_string_lossy().parse::<u32>().is_ok());
    let earlier = folder.parent().filter(|it| is_numbered && it.ends_with(EARLIER));
    match earlier.and_then(Path::parent) {
        Some(home) if home.as_os_str().is_empty() => ".".into(),
        home => home.unwrap_or(folder).to_owned(),
    }
}

/// Names are from the output folder, with forward slashes.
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

    /// Keeps bytes on disk until the run ends. [`held`](Self::held) gives their path.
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

    /// Takes a file out of the folder, unless the run stages one of that name.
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

    /// Renames a gradebook that this run does not write, so that it cannot pass for one that it
    /// did. Gives the new name, unless there is no such file, or it goes with the earlier grades.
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
        // Where a file system ignores case, a current file can be listed under an earlier name.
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

/// Nothing reads a staged file before the plan is written, so it needs no draft of its own.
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
