//! The worker's side: reads jobs, does them, and dies with its parent.

use std::cell::Cell;
use std::io::{BufRead, Write};
use std::rc::Rc;
use std::sync::atomic::Ordering;
use std::sync::{Mutex, mpsc};

use super::assistants::AssistantPool;
use super::process::CAN_SERVE;
use super::protocol::{Request, Signal, VERSION, WORKER_ARGUMENT};
use crate::desktop::cache::CacheFolder;
use crate::guard::{self, Alarm};
use crate::jobs::job::WorkerState;
use crate::script::EvaluatorChoice;

/// Room for the deepest calls that an assignment can allow. Untouched stack costs nothing.
const STACK_BYTES: usize = 128 << 20;
/// Closures that hold each other are never freed, so a worker that keeps this much is replaced.
const BLOATED_BYTES: isize = 192 << 20;

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// Lets this program be its own worker. Call it first in `main`, and make
/// [`Allocator`](crate::Allocator) the global allocator.
///
/// In a process that was started as a worker, it never returns. [`Allocator`](crate::Allocator)
/// has a whole example.
///
/// ```
/// sakusen::serve_if_worker();
/// ```
pub fn serve_if_worker() {
    if std::env::args_os().nth(1).is_none_or(|argument| argument != WORKER_ARGUMENT) {
        return CAN_SERVE.store(true, Ordering::Relaxed);
    }
    std::panic::set_hook(Box::new(|panic| {
        guard::unmetered(|| LAST_PANIC.lock().map(|mut last| *last = panic.to_string()).ok());
    }));
    guard::install(|note| send(&Signal::Guard(note)));
    let (requests, inbox) = mpsc::channel();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    let started = thread.spawn(move || {
        if std::panic::catch_unwind(move || work(inbox)).is_err() {
            fail(LAST_PANIC.lock().map(|last| last.clone()).unwrap_or_default());
        }
    });
    if let Err(error) = started {
        fail(format!("cannot start a thread: {error}"));
    }
    for line in std::io::stdin().lock().lines().map_while(Result::ok) {
        match serde_json::from_str(&line) {
            Ok(Request::Interrupt) => guard::raise(Alarm::Interrupt),
            Ok(request) => drop(requests.send(request)),
            Err(error) => fail(format!("cannot read a request: {error}")),
        }
    }
    // The pipe closes when the parent ends, however it ends.
    std::process::exit(0)
}

fn work(inbox: mpsc::Receiver<Request>) {
    let before = guard::live_bytes();
    let probe = std::hint::black_box(Box::new(0_u64));
    if guard::live_bytes() == before {
        fail("the program must set `sakusen::Allocator` as its #[global_allocator]".to_owned());
    }
    drop(probe);
    send(&Signal::Hello(VERSION.to_owned()));

    let (mut state, assistant_pool) = (WorkerState::default(), Rc::new(AssistantPool::new()));
    state.spare_cores = assistant_pool.clone();
    if let Some(cache) = CacheFolder::of_user() {
        state.cache = Rc::new(cache);
    }
    if std::env::var("SAKUSEN_EVALUATOR").is_ok_and(|it| it.trim().eq_ignore_ascii_case("rhai")) {
        state.scripts.evaluator = EvaluatorChoice::RhaiAlone;
    }
    // The watchdog's clock moves a few times a second, which is as often as a bar needs.
    let last_report = Cell::new(guard::cpu_time());
    let progress = |share: f64| {
        if last_report.replace(guard::cpu_time()) != guard::cpu_time() {
            send(&Signal::Progress(share));
        }
    };
    while let Ok(Request::Run { job, deaths, tracing, assistants }) = inbox.recv() {
        guard::begin_job(deaths, tracing);
        assistant_pool.begin_job(assistants);
        let output = job.run(&mut state, &progress);
        send(&Signal::Done { output, bloated: guard::live_bytes() > BLOATED_BYTES });
        assistant_pool.end_job();
    }
}

fn send(message: &Signal) {
    let mut line = serde_json::to_vec(message).expect("a message has a JSON form");
    line.push(b'\n');
    if std::io::stdout().lock().write_all(&line).is_err() {
        std::process::exit(0);
    }
}

fn fail(cause: String) -> ! {
    send(&Signal::Failed(cause));
    std::process::exit(2)
}
