//! The requests of the workbench's score view about a script's saved versions.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::NoParams;
use crate::app::PlayerChoice;
use crate::app::saves::{VersionAnswer, VersionRequest};
use crate::app::score::ScoreRequest;
use crate::app::store::history::VersionRow;
use crate::games::Failure;
use crate::scoring::assignment::Assignment;
use crate::script::Source;
use crate::workbench::call::PageCall;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct History {
    versions: Vec<VersionRow>,
    /// `None` until a save has replaced an earlier version.
    last_save: Option<LastSave>,
}

/// The latest save of the script or, in an exercise, of any of its files.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LastSave {
    script: String,
    /// The number of the version that this save replaced.
    replaced: usize,
    /// Each test's name and result for the replaced version. `None` until that version is scored.
    results_before: Option<Vec<(String, Option<f64>)>>,
    /// The points gained over the replaced version. `None` until both versions are scored.
    change: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HistoryQuestion {
    script: String,
    /// The assignment hash from the page's latest score. The page passes it back because the
    /// built-in tests for a rules file, and so their hash, are known only after solving the game.
    assignment_hash: Option<String>,
}

pub fn history(call: &mut PageCall, question: HistoryQuestion) -> Result<History, Failure> {
    let (app, path) = (&call.app, Path::new(&question.script));
    let hash = match question.assignment_hash {
        Some(hash) => hash,
        None => app.assignment(None)?.unwrap_or_else(Assignment::for_any_script).hash(),
    };
    let (history, name) = (app.store.history.read(), app.store.name_of(path));
    let files = app.exercise_files(None, Some(path))?;
    let names = Vec::from_iter(files.iter().map(|it| app.store.name_of(it)).chain([name.clone()]));
    let in_use = app.loaded.iter().filter_map(|loaded| {
        let name = Some(app.store.name_of(&loaded.path)).filter(|it| names.contains(it))?;
        history.find(&name, &loaded.source.text)
    });
    let last_save = in_use.max_by_key(|it| it.number).and_then(|latest| {
        let replaced = history.previous(latest)?;
        let before = replaced.score_in(&hash);
        Some(LastSave {
            script: latest.script.clone(),
            replaced: replaced.number,
            results_before: before.map(|it| it.results.clone()),
            change: latest
                .score_in(&hash)
                .zip(before)
                .map(|(now, before)| now.score - before.score),
        })
    });
    let mut versions = history.rows(Some(&hash));
    versions.retain(|it| it.script == name);
    Ok(History { versions, last_save })
}

/// A version, with when it was saved, in milliseconds since 1970.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DatedVersion {
    #[serde(flatten)]
    row: VersionRow,
    time: u64,
}

/// The versions of every script, including those that have been deleted.
pub fn all(call: &mut PageCall, _: NoParams) -> Result<Vec<DatedVersion>, Failure> {
    let history = call.app.store.history.read();
    let rows = history.rows(None).into_iter().zip(history.versions());
    Ok(rows.map(|(row, it)| DatedVersion { row, time: it.seen_at / 1000 }).collect())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VersionNumber {
    number: usize,
}

/// Scores a version that was replaced before it had a score. One that does not load is dropped.
pub fn score(call: &mut PageCall, question: VersionNumber) -> Result<(), Failure> {
    let history = call.app.store.history.read();
    let version = history.version(question.number)?;
    let player = call.script(Source::new(&version.script, &version.text))?;
    let request =
        ScoreRequest { scripts: vec![PlayerChoice::Ready(player)], ..ScoreRequest::default() };
    match call.app.run(&request) {
        Err(Failure::Script(_)) => {
            call.app.store.history.update(|it| it.note_refused(&version.script, &version.text));
            Ok(())
        }
        other => other.map(drop),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VersionQuestion {
    number: usize,
    /// Whether to write it to a new file beside the script.
    write: bool,
}

pub fn version(call: &mut PageCall, question: VersionQuestion) -> Result<VersionAnswer, Failure> {
    let VersionQuestion { number, write } = question;
    call.app.run(&VersionRequest { number, write, path: None })
}
