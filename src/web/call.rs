//! One request from the page: its thread, its `App`, and what it tells the page on the way.

use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll};

use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::{OwnedSemaphorePermit, mpsc};

use super::assignment::ServedAssignment;
use super::failures::{debug_marker, failure_document, fault_document};
use super::folder::FileKind;
use super::workbench::Workbench;
use crate::app::replay::ReplayRequest;
use crate::app::{Activity, App, Observer, PlayerChoice, Stage, Unobserved};
use crate::desktop;
use crate::desktop::Disk;
use crate::desktop::lock::locked;
use crate::games::{Failure, Fault};
use crate::jobs::PlayerSpec;
use crate::jobs::record::Record;
use crate::jobs::runner::Interrupt;
use crate::language::{Language, Message, messages, to_json};
use crate::report::Document;
use crate::script::Source;

/// At most this many idle apps are kept. Each has a worker process, so more would waste memory.
const IDLE_APPS: usize = 3;

messages! {
    enum WebCallError in "workbench-" { Busy }
}

pub type RequestHandler = fn(&mut WebCall, Value) -> Result<Value, Failure>;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FailureReply {
    code: Option<String>,
    message: Message,
    html: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    activity: Message,
    /// The share of the work that is done, from 0 to 1. `None` until it is known.
    share: Option<f64>,
}

pub struct WebCall {
    /// The app for this request. It uses the page's language, has the last good version of each
    /// loaded script, and sends its progress to the page.
    pub app: App,
    pub(super) bench: Arc<Workbench>,
    /// The served assignment at the time when the request arrived.
    pub(super) assignment: Arc<ServedAssignment>,
    page: PageObserver,
}

impl WebCall {
    /// Makes a player from a script, with the assignment's limits and the currently saved rules.
    pub fn script(&self, source: Source) -> Result<PlayerSpec, Failure> {
        Ok(PlayerSpec::script(source, &self.app.conditions(None, None)?))
    }

    /// A built-in opponent, the last good version of a loaded script, or a script in the folder.
    pub fn spec(&self, name: &str) -> Result<PlayerSpec, Failure> {
        match PlayerSpec::builtin(name) {
            Some(builtin) => Ok(builtin),
            None => self.script(self.source(name)?),
        }
    }

    /// As [`WebCall::spec`], for a command's request.
    pub fn player(&self, name: &str) -> Result<PlayerChoice, Failure> {
        self.spec(name).map(PlayerChoice::Ready)
    }

    pub fn source(&self, name: &str) -> Result<Source, Failure> {
        if let Some(loaded) = self.app.loaded.iter().find(|it| it.path.as_os_str() == name) {
            return Ok(loaded.source.clone());
        }
        let path = self.bench.folder.admit(name, FileKind::Script)?;
        self.bench.scripts.follow(path.clone());
        Ok(Source::read(&Disk, &path, &self.assignment.conditions.limits)?)
    }

    pub fn record(&mut self, name: &str) -> Result<Record, Failure> {
        let record = Some(self.bench.folder.admit(name, FileKind::Record)?);
        Ok(self.app.run(&ReplayRequest { record })?.record)
    }

    /// Returns a function that sends a partial answer to the page's `onPartial`, from any thread.
    pub fn partials<T: Serialize>(&self) -> impl Fn(&T) + Send + Sync + use<T> {
        let page = self.page.clone();
        move |partial| page.tell("partial", partial)
    }

    /// HTML for `fragment` in `widgets.js` to show.
    pub fn html(&self, document: &Document) -> String {
        document.to_html_fragment(self.page.language)
    }

    /// The fault and its help, with the source if that is a loaded script's, and a way to debug it.
    pub fn fault_html(&self, fault: &Fault) -> String {
        let mut sources = self.app.loaded.iter().map(|it| &it.source);
        let html = self.html(&fault_document(fault, sources.find(|it| it.name == fault.file())));
        let call = fault.call().filter(|_| fault.has_state());
        [html].into_iter().chain(call.map(|it| debug_marker(fault.file(), it))).collect()
    }

    fn failure_json(&self, failure: &Failure) -> FailureReply {
        let (summary, html) = match failure {
            Failure::Script(fault) => (fault.summary().clone(), self.fault_html(fault)),
            other => (other.explanation(), self.html(&failure_document(other, None))),
        };
        FailureReply { code: summary.code().map(String::from), message: summary, html: Some(html) }
    }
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
    let page = PageObserver { lines: sender, language };
    let mut app = locked(&bench.idle_apps).pop().unwrap_or_else(desktop::app);
    app.interrupt().clear();
    app.runner.clear_killed_calls();
    (app.given_language, app.observer) = (Some(language), Arc::new(page.clone()));
    let snapshot = bench.scripts.snapshot();
    app.loaded = snapshot.loaded();
    snapshot.assignment.make_default_of(&mut app);
    app.store = bench.store.clone();
    let interrupt = Arc::new(Mutex::new(Some(app.interrupt())));
    let mut call = WebCall { app, bench, assignment: snapshot.assignment, page };
    let running = Arc::clone(&interrupt);
    std::thread::spawn(move || {
        let answer = match permit {
            Some(_held) => handler(&mut call, params),
            None => Err(WebCallError::Busy.into()),
        };
        let answer = answer.map_err(|failure| call.failure_json(&failure));
        locked(&running).take();
        // Return the `App` to the idle list before replying, so that the page's next request can
        // reuse its running worker.
        let WebCall { mut app, bench, page, .. } = call;
        (app.observer, app.last_loss, app.pinned_seed) = (Arc::new(Unobserved), None, None);
        app.last_call = None;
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

#[derive(Clone)]
struct PageObserver {
    lines: mpsc::UnboundedSender<String>,
    language: Language,
}

impl PageObserver {
    fn tell(&self, kind: &str, data: &impl Serialize) {
        self.lines.send(format!("{}\n", json!({ kind: to_json(data, self.language) }))).ok();
    }

    fn tell_progress(&self, activity: Activity, share: Option<f64>) {
        self.tell("progress", &Progress { activity: activity.into(), share });
    }
}

impl Observer for PageObserver {
    fn begin(&self, activity: Activity) -> Box<dyn Stage> {
        self.tell_progress(activity, None);
        Box::new(PageStage { page: self.clone(), activity, percent: AtomicU8::new(0) })
    }
}

struct PageStage {
    page: PageObserver,
    activity: Activity,
    /// The highest percentage sent so far, so that the bar never goes back.
    percent: AtomicU8,
}

impl Stage for PageStage {
    fn set(&self, share: f64) {
        let percent = (100.0 * share) as u8;
        if self.percent.fetch_max(percent, Ordering::Relaxed) < percent {
            self.page.tell_progress(self.activity, Some(share));
        }
    }
}
