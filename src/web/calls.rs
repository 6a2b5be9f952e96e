//! Runs each request from the page on a thread of its own.

use std::sync::{Arc, Mutex};
use std::task::{Context, Poll};

use serde_json::{Value, json};
use tokio::sync::{OwnedSemaphorePermit, mpsc};

use super::shared::Workbench;
use crate::desktop;
use crate::jobs::runner::Interrupt;
use crate::language::{Language, messages};
use crate::storage::locked;
use crate::workbench::call::{PageCall, RequestHandler};
use crate::workbench::observer::PageObserver;

/// At most this many idle apps are kept. Each has a worker process, so more would waste memory.
const IDLE_APPS: usize = 3;

messages! {
    enum PageCallError in "workbench-" { Busy }
}

/// The lines that a call sends to the page. Dropping this, as a closed connection does, interrupts the call.
pub struct CallLines {
    lines: mpsc::UnboundedReceiver<String>,
    /// The handle that interrupts the call. It is removed when the call ends, since the call's
    /// `App` is then reused for other calls.
    interrupt: Arc<Mutex<Option<Interrupt>>>,
}

impl CallLines {
    pub fn poll_next(&mut self, context: &mut Context) -> Poll<Option<String>> {
        self.lines.poll_recv(context)
    }
}

impl Drop for CallLines {
    fn drop(&mut self) {
        locked(&self.interrupt).as_ref().map(Interrupt::set);
    }
}

/// Starts handling a request on a new thread. `permit` is `None` if too many calls are running, and
/// the only reply is then that the program is busy.
pub fn start(
    bench: Arc<Workbench>,
    handler: RequestHandler,
    params: Value,
    language: Language,
    permit: Option<OwnedSemaphorePermit>,
) -> CallLines {
    let (sender, lines) = mpsc::unbounded_channel();
    let send = move |kind: &str, data| _ = sender.send(format!("{}\n", json!({ kind: data })));
    let page = PageObserver { send: Arc::new(send), language };
    let mut app = locked(&bench.idle_apps).pop().unwrap_or_else(desktop::app);
    app.interrupt().clear();
    app.runner.clear_killed_calls();
    app.store = bench.store.clone();
    let interrupt = Arc::new(Mutex::new(Some(app.interrupt())));
    let mut call = PageCall::new(app, bench.clone(), page.clone());
    let running = Arc::clone(&interrupt);
    std::thread::spawn(move || {
        let answer = match permit {
            Some(_held) => handler(&mut call, params),
            None => Err(PageCallError::Busy.into()),
        };
        let answer = answer.map_err(|failure| call.failure_json(&failure));
        locked(&running).take();
        // Return the `App` to the idle list before replying, so that the page's next request can
        // reuse its running worker.
        let app = call.into_app();
        let mut idle = locked(&bench.idle_apps);
        let spare = (idle.len() >= IDLE_APPS).then(|| idle.remove(0));
        idle.push(app);
        drop(idle);
        match answer {
            Ok(answer) => page.tell("answer", &answer),
            Err(failure) => page.tell("failure", &failure),
        }
        // Drop `page` first: that ends the response, which the browser is waiting for. Dropping
        // `spare` is slower, since it stops that app's worker.
        drop(page);
        drop(spare);
    });
    CallLines { lines, interrupt }
}
