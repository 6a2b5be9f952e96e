//! Reading and saving the records of games.

use std::path::{Path, PathBuf};

use super::{Activity, App};
use crate::games::Failure;
use crate::jobs::record::{Record, WrittenRecord};
use crate::language::{Message, ensure, messages};
use crate::storage::files::{Files, has_ending};
use crate::storage::versioned;
use crate::text::typed;

messages! {
    enum RecordNote in "records-" {
        IsAFolder { path: PathBuf },
        IsAScript { path: PathBuf },
        Unreadable { path: PathBuf, cause: Message },
        Saved { path: String },
    }
}

pub fn read(path: &Path, app: &mut App) -> Result<Record, Failure> {
    ensure!(!app.files.is_folder(path), RecordNote::IsAFolder { path: path.into() });
    ensure!(!has_ending(path, "rhai"), RecordNote::IsAScript { path: path.into() });
    let unreadable = |cause| Failure::from(RecordNote::Unreadable { path: path.into(), cause });
    let written = WrittenRecord::parse(&versioned::read_text(&*app.files, path)?, path)
        .map_err(unreadable)?;
    app.job(Activity::Loading, &written).map_err(|failure| match failure {
        Failure::Refused(cause) => unreadable(cause),
        other => other,
    })
}

/// Whether an argument that may be either a player or a game record should be read as a record.
pub fn is_record(files: &dyn Files, path: &Path) -> bool {
    let has_format =
        |text: String| text.lines().any(|line| typed(line).replace(' ', "").starts_with("format="));
    files.is_folder(path)
        || has_ending(path, "toml")
        || !has_ending(path, "rhai") && versioned::read_text(files, path).is_ok_and(has_format)
}

/// Saves a record under a name that no other game has, and gives its path.
pub fn save_in(folder: &Path, stem: &str, record: &Record, app: &App) -> Result<String, Failure> {
    let text = record.to_toml(app.language());
    let holds_this_game = |path: &Path| {
        app.files.read_start(path, text.len() as u64 + 1).is_ok_and(|old| old == text.as_bytes())
    };
    let numbered = (2..).map(|count| format!("{stem}-{count}.toml"));
    let path = [format!("{stem}.toml")]
        .into_iter()
        .chain(numbered)
        .map(|name| folder.join(name))
        .find(|path| !app.files.contains(path) || holds_this_game(path))
        .expect("the names never run out");
    app.files.write(&path, text.as_bytes())?;
    Ok(path.display().to_string())
}

pub fn saved(path: String) -> Message {
    RecordNote::Saved { path }.into()
}
