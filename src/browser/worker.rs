//! A worker that runs jobs, one at a time. After it has thrown, it must not be used again.

use std::cell::{Cell, RefCell};
use std::io::{self, Cursor, Read, Write};
use std::panic::PanicHookInfo;
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::protocol::{FromWorker, KilledCallText, milliseconds, post};
use crate::guard::{self, CallId, Cause, Exit, Hooks};
use crate::jobs::WorkerState;
use crate::jobs::any_job::AnyJob;
use crate::storage::cache::Cache;

/// Time limits are multiplied by this. A browser is slower than the desktop program, and has only
/// the time of day to go by, which also counts the time that a worker waits for a core.
const SLOWDOWN: u32 = 3;
/// The page can stop a call only by ending the worker, so it must be told beforehand which call is
/// running. A message costs more than a quick call does, so messages are rationed: this many at once,
/// and then one for each `MS_PER_ANNOUNCEMENT`. Slow calls are therefore all announced.
const MAX_ANNOUNCEMENTS: f64 = 200.0;
const MS_PER_ANNOUNCEMENT: f64 = 10.0;
const MS_PER_PROGRESS: f64 = 100.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = sakusenHost, js_name = loadCached)]
    fn load_cached(digest: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(js_namespace = sakusenHost, js_name = saveCached)]
    fn save_cached(digest: &str, bytes: &[u8]);
}

/// How many announcements may be made, as of the time `at`.
#[derive(Clone, Copy)]
struct Ration {
    left: f64,
    at: f64,
}

thread_local! {
    static STATE: RefCell<WorkerState> = RefCell::new(start());
    static RUNNING: Cell<Option<CallId>> = const { Cell::new(None) };
    /// `None` if every call is announced.
    static RATION: Cell<Option<Ration>> = const { Cell::new(None) };
}

fn start() -> WorkerState {
    std::panic::set_hook(Box::new(on_panic));
    guard::install(Hooks { announce, exit, on_new_stack: Some(super::stack::on_new_stack) });
    let mut state = WorkerState::default();
    state.cache = Rc::new(PageCache);
    state
}

/// Runs a job, and posts its output. `killed_calls` have ended earlier workers.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str, killed_calls: &str, announces_all: bool) -> Result<(), JsError> {
    let job: AnyJob = serde_json::from_str(job)?;
    let killed: Vec<KilledCallText> = serde_json::from_str(killed_calls)?;
    let killed = killed.into_iter().map(KilledCallText::parse).collect::<Result<_, _>>()?;
    let reported_at = Cell::new(read_clock());
    RATION.set((!announces_all).then(|| Ration { left: MAX_ANNOUNCEMENTS, at: reported_at.get() }));
    let progress = |share| {
        let now = milliseconds();
        if now - reported_at.get() >= MS_PER_PROGRESS {
            reported_at.set(now);
            post(&FromWorker::Progress { share });
        }
    };
    guard::begin_job(killed, true);
    let output = STATE.with_borrow_mut(|state| job.run(state, &progress));
    let output = serde_json::to_string(&output)?;
    post(&FromWorker::Done { output: &output, is_bloated: guard::is_bloated() });
    Ok(())
}

/// The call to blame after the browser's stack has overflowed, or 0. It allocates nothing, since
/// the allocator may have been stopped halfway.
#[wasm_bindgen(js_name = runningCall)]
pub fn running_call() -> u64 {
    RUNNING.get().map_or(0, |it| it.0)
}

fn read_clock() -> f64 {
    let now = milliseconds();
    guard::note_cpu_time(Duration::from_millis(now as u64 / u64::from(SLOWDOWN)));
    now
}

fn announce(call: Option<CallId>) {
    RUNNING.set(call);
    let mut is_exact = true;
    if let Some(Ration { mut left, mut at }) = RATION.get() {
        // Reading the clock is not free either, so the end of a call does without.
        if call.is_some() {
            let now = read_clock();
            (left, at) = (MAX_ANNOUNCEMENTS.min(left + (now - at) / MS_PER_ANNOUNCEMENT), now);
        }
        let may_announce = left >= 1.0;
        left -= f64::from(u8::from(may_announce));
        RATION.set(Some(Ration { left, at }));
        if !may_announce {
            return;
        }
        is_exact = left >= 1.0;
    }
    let allowed_ms = (guard::allowed_time() * SLOWDOWN).as_millis() as u64;
    post(&FromWorker::Running { call: call.map(|it| it.0.to_string()), allowed_ms, is_exact });
}

fn exit(exit: Exit) -> ! {
    match exit {
        Exit::Killed(killed) => end_with(&FromWorker::Killed { killed: killed.into() }),
        // The refused block was large, so a short message can still be made.
        Exit::OutOfMemory => end_with(&FromWorker::OutOfMemory),
    }
}

/// On the desktop a panic in a script's call is caught and becomes its fault. WebAssembly cannot
/// catch one, so the call counts as killed, which gives the same verdict.
fn on_panic(panic: &PanicHookInfo) {
    let is_too_large = panic.payload_as_str() == Some("capacity overflow");
    let cause = if is_too_large { Cause::Memory } else { Cause::Crash };
    match RUNNING.get() {
        Some(_) => guard::kill_running_call(cause),
        None => end_with(&FromWorker::Bug { cause: panic.to_string() }),
    }
}

fn end_with(message: &FromWorker) -> ! {
    guard::unmetered(|| post(message));
    wasm_bindgen::throw_str("the worker has ended")
}

/// Solved games, which the page passes from the worker that solved them to the others.
struct PageCache;

impl Cache for PageCache {
    fn load(&self, digest: &str) -> Option<Box<dyn Read>> {
        Some(Box::new(Cursor::new(load_cached(digest)?)))
    }

    fn save(&self, digest: &str, write: &dyn Fn(&mut dyn Write) -> io::Result<()>) {
        let mut bytes = Vec::new();
        if write(&mut bytes).is_ok() {
            save_cached(digest, &bytes);
        }
    }
}
