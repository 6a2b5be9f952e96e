//! What the page's shell asks: its words, and which scripts to load.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::NoParams;
use crate::app::check::CheckRequest;
use crate::desktop::files;
use crate::games::{Failure, GameFamily};
use crate::jobs::PlayerSpec;
use crate::jobs::record::Play;
use crate::scoring::assignment::Assignment;
use crate::script::games_mentioned;
use crate::web::call::WebCall;
use crate::web::folder::FileKind;
use crate::web::words;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScriptName {
    pub script: String,
}

/// The `Hello` of `words.js`.
pub fn hello(call: &mut WebCall, _: NoParams) -> Result<Value, Failure> {
    let language = call.app.language();
    let opponent = |it: PlayerSpec| json!({ "name": it.name(), "game": it.builtin_game() });
    Ok(json!({
        "language": language,
        "words": words::all(language),
        "folder": call.bench.folder.path().to_string_lossy(),
        "opponents": PlayerSpec::builtins().map(opponent).collect::<Vec<_>>(),
    }))
}

/// The `Files` of `scripts.js`.
pub fn files(call: &mut WebCall, _: NoParams) -> Result<Value, Failure> {
    let [scripts, mut records] =
        [FileKind::Script, FileKind::Record].map(|kind| call.bench.folder.list(kind));
    // Assignments have the same ending.
    records.retain(|name| call.record(name).is_ok_and(|it| matches!(it.play, Play::Board(_))));
    let games: Map<_, _> =
        scripts.iter().map(|it| (it.clone(), json!(games_of(call, it)))).collect();
    Ok(json!({ "scripts": scripts, "games": games, "records": records }))
}

/// A script that is not loaded is judged by its text, so that listing it runs nothing.
fn games_of(call: &WebCall, script: &str) -> Vec<GameFamily> {
    match call.app.loaded.iter().find(|it| it.path == Path::new(script)) {
        Some(loaded) => loaded.inspection.games.clone(),
        None => games_mentioned(&files::read_bytes(Path::new(script)).unwrap_or_default()),
    }
}

/// Plays the games of `check`, and gives the first fault, if there is one.
pub fn check(call: &mut WebCall, name: ScriptName) -> Result<Option<Value>, Failure> {
    let script = Some(call.player(&name.script)?);
    let fault = call.app.run(&CheckRequest { script, ..CheckRequest::default() })?.checked.fault;
    Ok(fault.map(|it| json!({ "html": call.fault_html(&it) })))
}

/// An exercise's other files come with it, since a save of any changes the score.
pub fn load(call: &mut WebCall, name: ScriptName) -> Result<(), Failure> {
    let admit = |name: &str| call.bench.folder.admit(name, FileKind::Script);
    let script = admit(&name.script)?;
    let exercise = call.assignment.exercise_files(&call.app, Some(&script))?;
    let others = exercise.iter().filter_map(|it| admit(&it.to_string_lossy()).ok());
    let paths = others.filter(|it| *it != script).chain([script.clone()]);
    call.bench.scripts.load(paths.map(|it| PathBuf::from(call.app.store.name_of(&it))).collect());
    Ok(())
}

pub fn unload(call: &mut WebCall, name: ScriptName) -> Result<(), Failure> {
    call.bench.scripts.unload(name.script.into());
    Ok(())
}

pub fn stop_loading(call: &mut WebCall, _: NoParams) -> Result<(), Failure> {
    call.bench.scripts.stop_loading();
    Ok(())
}

/// A file that has a starter's name already is loaded as it is.
pub fn write_starters(call: &mut WebCall, _: NoParams) -> Result<(), Failure> {
    let assignment = call.app.assignment(None)?.unwrap_or_else(Assignment::for_any_script);
    let mut paths = Vec::new();
    for starter in assignment.starters(call.app.language()).into_iter().rev() {
        files::create(Path::new(&starter.name), &*starter.text)?;
        paths.push(call.bench.folder.admit(&starter.name, FileKind::Script)?);
    }
    call.bench.scripts.load(paths);
    Ok(())
}
