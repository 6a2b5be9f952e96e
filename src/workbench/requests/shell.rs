//! The requests of the page's outer frame: its translated text, and listing, checking and loading
//! scripts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::NoParams;
use super::board::{RecordName, saved_game};
use crate::app::PlayerChoice;
use crate::app::check::CheckRequest;
use crate::games::{Failure, GameFamily};
use crate::jobs::PlayerSpec;
use crate::scoring::assignment::Assignment;
use crate::script::games_mentioned;
use crate::workbench::FileKind;
use crate::workbench::call::PageCall;
use crate::workbench::loader::ScriptChange;
use crate::workbench::marks::FileMarks;
use crate::workbench::news::{Family, families};
use crate::workbench::words;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScriptName {
    pub script: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hello {
    language: String,
    words: BTreeMap<String, [String; 2]>,
    folder: String,
    /// The names of Numeron's built-in opponents. The board game's opponents are sent in `News`.
    numeron_opponents: Vec<String>,
}

pub fn hello(call: &mut PageCall, _: NoParams) -> Result<Hello, Failure> {
    let language = call.app.language();
    let opponents =
        PlayerSpec::builtins().filter(|it| it.builtin_game() == Some(GameFamily::Numeron));
    Ok(Hello {
        language: language.to_string(),
        words: words::all(language),
        folder: call.host.folder_name(),
        numeron_opponents: opponents.map(|it| it.name().to_owned()).collect(),
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Files {
    scripts: Vec<String>,
    /// The families of games that each script plays, by the script's name.
    games: BTreeMap<String, Vec<Family>>,
    /// The files of saved games. Only games of the workbench's board game are listed.
    records: Vec<String>,
}

pub fn files(call: &mut PageCall, _: NoParams) -> Result<Files, Failure> {
    let [mut scripts, mut records] =
        [FileKind::Script, FileKind::Record].map(|kind| call.host.list(kind));
    // `init` writes a `.d.rhai` file, which is no script, to describe the helper functions to editors.
    scripts.retain(|name| !name.ends_with(".d.rhai"));
    let rules = call.assignment.board_game.rules.file();
    scripts.retain(|name| {
        rules.is_none_or(|it| !call.app.files.same_file(Path::new(name), Path::new(&it.name)))
    });
    // This also leaves out assignment files, which end in `.toml` as records do.
    records.retain(|name| saved_game(call, RecordName { record: name.clone() }).is_ok());
    let games = scripts.iter().map(|it| (it.clone(), families(&games_of(call, it)))).collect();
    Ok(Files { scripts, games, records })
}

/// The games that a script plays. If the script is not loaded, they are guessed from its text, so
/// that listing files runs no script.
fn games_of(call: &PageCall, script: &str) -> Vec<GameFamily> {
    match call.app.loaded.iter().find(|it| it.path == Path::new(script)) {
        Some(loaded) => loaded.inspection.games.clone(),
        None => {
            let limit = call.assignment.conditions.limits.source_bytes;
            games_mentioned(
                &call.app.files.read_start(Path::new(script), limit).unwrap_or_default(),
            )
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckReply {
    /// The first fault, as HTML.
    fault: Option<String>,
    marks: Option<FileMarks>,
}

/// Plays the games of `check`.
pub fn check(call: &mut PageCall, name: ScriptName) -> Result<CheckReply, Failure> {
    let source = call.source(&name.script)?;
    let script = Some(PlayerChoice::Ready(call.script(source.clone())?));
    let fault = call.app.run(&CheckRequest { script, ..CheckRequest::default() })?.checked.fault;
    Ok(CheckReply {
        marks: fault.as_ref().and_then(|it| FileMarks::of_fault(&source, it, call.app.language())),
        fault: fault.map(|it| call.fault_html(&it)),
    })
}

/// Loads a script. If it belongs to an exercise, the exercise's other files are loaded too, since
/// saving any of them changes the score.
pub fn load(call: &mut PageCall, name: ScriptName) -> Result<(), Failure> {
    let admit = |name: &str| call.host.admit(name, FileKind::Script);
    let script = admit(&name.script)?;
    let exercise = call.assignment.exercise_files(&call.app, Some(&script))?;
    let others = exercise.iter().filter_map(|it| admit(&it.to_string_lossy()).ok());
    let paths = others.filter(|it| *it != script).chain([script.clone()]);
    let paths = paths.map(|it| PathBuf::from(call.app.store.name_of(&it)));
    call.host.change_scripts(ScriptChange::Load(paths.collect()));
    Ok(())
}

pub fn unload(call: &mut PageCall, name: ScriptName) -> Result<(), Failure> {
    call.host.change_scripts(ScriptChange::Unload(name.script.into()));
    Ok(())
}

pub fn stop_loading(call: &mut PageCall, _: NoParams) -> Result<(), Failure> {
    call.host.stop_loading();
    Ok(())
}

/// Writes the starter scripts and loads them. An existing file with a starter's name is loaded as
/// it is, and not overwritten.
pub fn write_starters(call: &mut PageCall, _: NoParams) -> Result<(), Failure> {
    let game = call.app.default_board_game()?;
    let assignment = call.app.assignment(None)?.unwrap_or_else(|| match game.rules.is_jump() {
        true => Assignment::for_any_script(),
        false => Assignment::of_game(&game, &[]),
    });
    let mut paths = Vec::new();
    for starter in assignment.starters(call.app.language()).into_iter().rev() {
        call.app.files.create(Path::new(&starter.name), starter.text.as_bytes())?;
        paths.push(call.host.admit(&starter.name, FileKind::Script)?);
    }
    call.host.change_scripts(ScriptChange::Load(paths));
    Ok(())
}
