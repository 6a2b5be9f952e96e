//! Reading and saving the records of games.

use std::path::{Path, PathBuf};

use crate::games::Failure;
use crate::jobs::record::Record;
use crate::language::{Language, Message, ensure, messages};
use crate::storage::{files, versioned};
use crate::text::typed;

messages! {
    enum RecordNote in "records-" {
        IsAFolder { path: PathBuf },
        IsAScript { path: PathBuf },
        Unreadable { path: PathBuf, cause: Message },
        Saved { path: String },
    }
}

pub fn read(path: &Path) -> Result<Record, Failure> {
    ensure!(!path.is_dir(), RecordNote::IsAFolder { path: path.into() });
    ensure!(!files::has_ending(path, "rhai"), RecordNote::IsAScript { path: path.into() });
    Record::parse(&versioned::read_text(path)?, path)
        .map_err(|cause| RecordNote::Unreadable { path: path.into(), cause }.into())
}

/// Whether a path that could also be a player's is meant as a record's.
pub fn is_record(path: &Path) -> bool {
    let has_format =
        |text: String| text.lines().any(|line| typed(line).replace(' ', "").starts_with("format="));
    path.is_dir()
        || files::has_ending(path, "toml")
        || !files::has_ending(path, "rhai") && versioned::read_text(path).is_ok_and(has_format)
}

/// Saves a record under a name that no other game has, and gives its path.
pub fn save_in(
    folder: &Path,
    stem: &str,
    record: &Record,
    language: Language,
) -> Result<String, Failure> {
    let text = record.to_toml(language);
    let numbered = (2..).map(|count| format!("{stem}-{count}.toml"));
    let path = [format!("{stem}.toml")]
        .into_iter()
        .chain(numbered)
        .map(|name| folder.join(name))
        .find(|path| !path.exists() || std::fs::read(path).is_ok_and(|old| old == text.as_bytes()))
        .expect("the names never run out");
    files::write(&path, text)?;
    Ok(path.display().to_string())
}

pub fn saved(path: String) -> Message {
    RecordNote::Saved { path }.into()
}
