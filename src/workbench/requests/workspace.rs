//! The requests by which the one-file page keeps a student's work: it has no disk, saves at every
//! pause in typing, and may be open in several tabs.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::NoParams;
use crate::app::store::history::Save;
use crate::app::store::notebook::Notebook;
use crate::games::Failure;
use crate::script::Source;
use crate::storage::encoding::decode_lines;
use crate::storage::files::{FileError, has_ending};
use crate::workbench::call::PageCall;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DroppedFile {
    name: String,
    bytes: Vec<u8>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DecodedFile {
    text: String,
    is_rules: bool,
    /// If the file is an assignment, its title, which is empty if it has none.
    assignment_title: Option<String>,
}

/// Reads a dropped file as the desktop would read it from the disk.
pub fn decode(_: &mut PageCall, file: DroppedFile) -> Result<DecodedFile, Failure> {
    let text =
        decode_lines(&file.bytes).ok_or(FileError::NotText { path: PathBuf::from(&file.name) })?;
    let is_toml = has_ending(Path::new(&file.name), "toml");
    let table = is_toml.then(|| text.parse::<toml::Table>().ok()).flatten();
    let title =
        |it: toml::Table| it.get("title").and_then(toml::Value::as_str).unwrap_or("").to_owned();
    Ok(DecodedFile {
        is_rules: !is_toml && Source::new(&file.name, &text).is_rules_file(),
        assignment_title: table.filter(|it| it.contains_key("test")).map(title),
        text,
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoreFile {
    Versions,
    Notebook,
}

/// The text of one of the store's files, as another tab or a backup has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OtherCopy {
    file: StoreFile,
    text: String,
    /// The text that both copies came from. Without it, the merge removes nothing.
    base: Option<String>,
}

pub fn merge_store(call: &mut PageCall, copy: OtherCopy) -> Result<(), Failure> {
    let (store, base) = (&call.app.store, copy.base.as_deref());
    Ok(match copy.file {
        StoreFile::Notebook => store.notebook.merge(base, &copy.text, Notebook::merge),
        StoreFile::Versions => store.history.merge(base, &copy.text, |own, base, other| {
            own.merge(base, other);
            own.trim();
        }),
    }?)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplacedText {
    script: String,
    text: String,
}

/// Puts a text that is about to be replaced or deleted into the history.
pub fn keep_version(call: &mut PageCall, old: ReplacedText) -> Result<(), Failure> {
    let seen_at = call.app.environment.now().as_micros() as u64;
    let save = Save { script: old.script, text: old.text.into(), seen_at };
    call.app.store.history.update(|history| {
        history.keep(&save);
        history.trim();
    });
    Ok(())
}

/// Drops the versions that were only moments in the course of typing.
pub fn thin_history(call: &mut PageCall, _: NoParams) -> Result<(), Failure> {
    call.app.store.history.update(|history| history.thin());
    Ok(())
}
