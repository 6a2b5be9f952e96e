//! The saved versions of scripts: noting their scores, listing them, and getting one back.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::score::ScoreAnswer;
use super::store::Store;
use super::store::history::{SaveHistory, SavedVersion, VersionRow, VersionScore};
use super::{App, Command, CommandAnswer};
use crate::games::{Failure, Limits};
use crate::language::{Message, ensure, messages};
use crate::report::{Block, Document, Table, cells};
use crate::scoring::scorecard::Scorecard;
use crate::script::Source;
use crate::storage::files::Files;

messages! {
    enum SavesNote in "saves-" {
        Empty,
        NoSuchVersion { number: usize, last: usize },
        Dropped { number: usize },
        Exists { path: PathBuf },
        Wrote { number: usize, path: PathBuf },
        Heading { number: usize, script: String, score: String },
        UnscoredHeading { number: usize, script: String },
        Best,
        HowToRestore,
    }

    enum SavesColumn in "saves-column-" { Version, Script, Score, Change }
}

impl Store {
    /// Stores each script's score in the history, adding the script as a version if it is new. A
    /// run with `--set` is not stored, since its score is not that of the saved file.
    pub fn record(&self, answer: &ScoreAnswer, now: Duration) {
        let Some(files) = self.files().filter(|_| answer.settings.is_empty()) else { return };
        let folders = answer.scripts.iter().filter(|it| it.is_of_a_folder());
        let exercise_files: Vec<Scorecard> = folders.flat_map(Scorecard::by_file).collect();
        let to_keep = answer.scripts.iter().chain(&answer.edited_files).map(|it| (it, true));
        for (card, is_to_keep) in to_keep.chain(exercise_files.iter().map(|it| (it, false))) {
            let Some(source) = &card.source else { continue };
            let path = Path::new(&card.script);
            let save = self.save_of(path, source, now);
            // The file may have been saved again while it was being scored.
            let is_current =
                Source::read(files, path, &Limits::default()).is_ok_and(|it| it.text == save.text);
            let results = card.tests.iter().map(|it| (it.result.name.clone(), it.result.result));
            let score = VersionScore {
                assignment_hash: answer.assignment_hash.clone(),
                score: card.score,
                max_score: card.max_score,
                results: results.collect(),
            };
            self.history.update(|history| {
                if is_to_keep && (is_current || history.find(&save.script, &save.text).is_none()) {
                    history.add(&save);
                }
                history.note_score(&save.script, &save.text, &score);
                history.trim();
            });
        }
    }
}

impl SaveHistory {
    pub fn version(&self, number: usize) -> Result<&SavedVersion, Failure> {
        let last = self.versions().last().ok_or(SavesNote::Empty)?.number;
        ensure!((1..=last).contains(&number), SavesNote::NoSuchVersion { number, last });
        let found = self.versions().iter().find(|it| it.number == number);
        Ok(found.ok_or(SavesNote::Dropped { number })?)
    }

    /// A table of the last `latest` versions, and of any earlier version that is marked as the
    /// best.
    pub fn document(&self, latest: usize) -> Document {
        use SavesColumn::*;
        let (mut document, rows) = (Document::default(), self.rows(None));
        if rows.is_empty() {
            document.text(SavesNote::Empty);
            return document;
        }
        let mut table = Table::new(cells![Version, Script, Score, Change, String::new()]);
        let hidden = rows.len().saturating_sub(latest);
        for (_, it) in rows.iter().enumerate().filter(|(index, it)| *index >= hidden || it.is_best)
        {
            let change = it.change.map(|points| format!("{points:+.2}"));
            let best = it.is_best.then_some(SavesNote::Best);
            table.row(cells![it.number, it.script.clone(), shown_score(it), change, best]);
        }
        document.table(table);
        document.aside(SavesNote::HowToRestore);
        document
    }
}

fn shown_score(row: &VersionRow) -> Option<String> {
    Some(format!("{:.2} / {}", row.score?, row.max_score?))
}

/// Writes a version to a new file, and returns the path. By default, version 3 of `jump.rhai` goes
/// to `jump-v3.rhai` in the same folder.
fn write_out(
    files: &dyn Files,
    version: &SavedVersion,
    path: Option<&Path>,
) -> Result<PathBuf, Failure> {
    let text = version.text.as_bytes();
    if let Some(path) = path {
        ensure!(files.create(path, text)?, SavesNote::Exists { path: path.into() });
        return Ok(path.into());
    }
    let script = Path::new(&version.script);
    let stem = script.file_stem().unwrap_or_default().to_string_lossy();
    // If the script is gone, its folder may be gone too, so use the working folder.
    let folder = script.parent().filter(|_| files.is_file(script)).unwrap_or(Path::new(""));
    let mut path = folder.join(format!("{stem}-v{}.rhai", version.number));
    for count in 2.. {
        if files.create(&path, text)? {
            break;
        }
        path.set_file_name(format!("{stem}-v{}-{count}.rhai", version.number));
    }
    Ok(path)
}

/// Shows one version, or writes it out.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VersionRequest {
    pub number: usize,
    pub write: bool,
    /// The file to write the version to. Defaults to a new name beside the script.
    pub path: Option<PathBuf>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VersionAnswer {
    #[serde(flatten)]
    pub row: VersionRow,
    pub text: String,
    pub written: Option<PathBuf>,
}

impl Command for VersionRequest {
    type Answer = VersionAnswer;

    fn run(&self, app: &mut App) -> Result<VersionAnswer, Failure> {
        let history = app.store.history.read();
        let version = history.version(self.number)?;
        let written = self
            .write
            .then(|| write_out(&*app.files, version, self.path.as_deref()))
            .transpose()?;
        let row = history.rows(None).into_iter().find(|it| it.number == self.number);
        let row = row.expect("each version has a row");
        Ok(VersionAnswer { row, text: version.text.to_string(), written })
    }
}

impl CommandAnswer for VersionAnswer {
    fn into_document(self) -> Document {
        let (mut document, number) = (Document::default(), self.row.number);
        match self.written {
            Some(path) => document.text(SavesNote::Wrote { number, path }),
            None => {
                let script = self.row.script.clone();
                document.heading(match shown_score(&self.row) {
                    Some(score) => SavesNote::Heading { number, script, score },
                    None => SavesNote::UnscoredHeading { number, script },
                });
                document.add(Block::Verbatim(Message::from(self.text)));
            }
        }
        document
    }
}
