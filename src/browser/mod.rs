//! The browser host: the core as a WebAssembly module, for a Web Worker to call.
//!
//! A request blocks its worker until it is answered, so the page stops a runaway script by ending
//! the worker. If a call throws, the module's memory is in an unknown state: start a new worker.

mod environment;
mod runner;

use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::app::{
    App, Command, FailureJson, check, compare, explain, init, matches, refute, replay, review,
    score, solve, sweep, tune,
};
use crate::guard::{self, Allocator};
use crate::language::{Language, to_json};
use crate::storage::memory::MemoryFiles;
use environment::Browser;
use runner::InPlaceRunner;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

/// A student's files, and the commands that can be run on them.
#[wasm_bindgen]
pub struct Sakusen(App);

#[wasm_bindgen]
impl Sakusen {
    /// `locale` is the user's locale, such as `navigator.language`, and selects the language.
    #[wasm_bindgen(constructor)]
    pub fn new(locale: &str) -> Sakusen {
        guard::install(guard::Hooks { announce: |_| (), exit: runner::throw });
        let environment = Arc::new(Browser { language: Language::of_locale(locale) });
        let files = Arc::new(MemoryFiles::default());
        Sakusen(App::new(Box::new(InPlaceRunner::default()), files, environment))
    }

    #[wasm_bindgen(js_name = writeFile)]
    pub fn write_file(&self, path: &str, bytes: &[u8]) -> Result<(), JsError> {
        Ok(self.0.files.write(Path::new(path), bytes)?)
    }

    /// `undefined` if there is no such file.
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(&self, path: &str) -> Option<Vec<u8>> {
        self.0.files.read_start(Path::new(path), u64::MAX).ok()
    }

    /// Takes JSON such as `{"match": {"players": ["a.rhai", "random"]}}`, and gives what the
    /// command line prints with `--json`. Throws if that is not a request.
    pub fn run(&mut self, request: &str) -> Result<String, JsError> {
        Ok(serde_json::from_str::<Request>(request)?.run(&mut self.0).to_string())
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Check(check::CheckRequest),
    Compare(compare::CompareRequest),
    Explain(explain::ExplainRequest),
    Init(init::InitRequest),
    Match(matches::MatchRequest),
    Refute(refute::RefuteRequest),
    Replay(replay::ReplayRequest),
    Review(review::ReviewRequest),
    Score(score::ScoreRequest),
    Solve(solve::SolveRequest),
    Sweep(sweep::SweepRequest),
    Tune(tune::TuneRequest),
}

impl Request {
    fn run(&self, app: &mut App) -> Value {
        match self {
            Request::Check(request) => answer(request, app),
            Request::Compare(request) => answer(request, app),
            Request::Explain(request) => answer(request, app),
            Request::Init(request) => answer(request, app),
            Request::Match(request) => answer(request, app),
            Request::Refute(request) => answer(request, app),
            Request::Replay(request) => answer(request, app),
            Request::Review(request) => answer(request, app),
            Request::Score(request) => answer(request, app),
            Request::Solve(request) => answer(request, app),
            Request::Sweep(request) => answer(request, app),
            Request::Tune(request) => answer(request, app),
        }
    }
}

fn answer(request: &impl Command, app: &mut App) -> Value {
    match app.run(request) {
        Ok(answer) => to_json(&answer, app.language()),
        Err(failure) => to_json(&FailureJson::from(&failure), app.language()),
    }
}
