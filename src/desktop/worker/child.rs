//! The worker's side: reads jobs, does them, and dies with its parent.

use std::cell::Cell;
use std::io::{BufRead, Write};
use std::rc::Rc;
use std::sync::atomic::Ordering;
use std::sync::{Mutex, mpsc};
use std::thread::Builder;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};

use super::assistants::AssistantPool;
use super::process::CAN_SERVE;
use super::protocol::{OUT_OF_MEMORY, Request, Signal, VERSION, WORKER_ARGUMENT};
use crate::desktop::cache::CacheFolder;
use crate::guard::{self, Alarm, Exit, Hooks, Watchdog};
use crate::jobs::WorkerState;
use crate::script::EvaluatorChoice;

/// The stack size for jobs: enough for the deepest recursion that an assignment can allow. Stack
/// that is never touched uses no memory.
const STACK_BYTES: usize = 128 << 20;
const WATCHDOG_INTERVAL: Duration = Duration::from_millis(50);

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
    match serve() {
        // Standard input has closed, which happens whenever the parent process ends.
        Ok(()) => std::process::exit(0),
        Err(error) => fail(&error),
    }
}

/// Reads requests until the pipe closes. Jobs run on another thread, so that they can be interrupted.
fn serve() -> anyhow::Result<()> {
    std::panic::set_hook(Box::new(|panic| {
        guard::unmetered(|| LAST_PANIC.lock().map(|mut last| *last = panic.to_string()).ok());
    }));
    guard::install(Hooks {
        announce: |call| send(&Signal::Running(call)),
        exit,
        on_new_stack: None,
    });
    Builder::new().spawn(watch_cpu_time).context("cannot start the watchdog's thread")?;
    let (requests, inbox) = mpsc::channel();
    let run_jobs = move || match std::panic::catch_unwind(move || work(inbox)) {
        Ok(Ok(())) => {}
        Ok(Err(error)) => fail(&error),
        Err(_) => fail(&anyhow!(LAST_PANIC.lock().map(|last| last.clone()).unwrap_or_default())),
    };
    Builder::new().stack_size(STACK_BYTES).spawn(run_jobs).context("cannot start a thread")?;
    for line in std::io::stdin().lock().lines().map_while(Result::ok) {
        match serde_json::from_str(&line).context("cannot read a request")? {
            Request::Interrupt => guard::raise(Alarm::Interrupt),
            request => drop(requests.send(request)),
        }
    }
    Ok(())
}

fn watch_cpu_time() {
    let mut watchdog = Watchdog::default();
    loop {
        std::thread::sleep(WATCHDOG_INTERVAL);
        if let Ok(time) = cpu_time::ProcessTime::try_now() {
            watchdog.check(time.as_duration());
        }
    }
}

fn exit(exit: Exit) -> ! {
    let Exit::Killed(call) = exit else { std::process::exit(OUT_OF_MEMORY) };
    send(&Signal::Killed(call));
    std::process::exit(1)
}

fn work(inbox: mpsc::Receiver<Request>) -> anyhow::Result<()> {
    let before = guard::live_bytes();
    let probe = std::hint::black_box(Box::new(0_u64));
    ensure!(
        guard::live_bytes() != before,
        "the program must set `sakusen::Allocator` as its #[global_allocator]"
    );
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
    // `guard::cpu_time` changes only when the watchdog checks, so progress is sent at most once per
    // check. That is often enough for a progress bar.
    let last_report = Cell::new(guard::cpu_time());
    let progress = |share: f64| {
        if last_report.replace(guard::cpu_time()) != guard::cpu_time() {
            send(&Signal::Progress(share));
        }
    };
    while let Ok(Request::Run { job, killed_calls, tracing, assistants }) = inbox.recv() {
        guard::begin_job(killed_calls, tracing);
        assistant_pool.begin_job(assistants);
        let output = job.run(&mut state, &progress);
        send(&Signal::Done { output, is_bloated: guard::is_bloated() });
        assistant_pool.end_job();
    }
    Ok(())
}

fn send(message: &Signal) {
    let mut line = serde_json::to_vec(message).expect("a message has a JSON form");
    line.push(b'\n');
    if std::io::stdout().lock().write_all(&line).is_err() {
        std::process::exit(0);
    }
}

fn fail(error: &anyhow::Error) -> ! {
    send(&Signal::Failed(format!("{error:#}")));
    std::process::exit(2)
}
