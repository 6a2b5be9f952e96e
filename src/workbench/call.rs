//! One request from the page, and what it can reach.

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use super::assignment::ServedAssignment;
use super::failures::{debug_marker, failure_document, fault_document};
use super::host::{FileKind, Host};
use super::loader::ScriptChange;
use super::observer::PageObserver;
use crate::app::replay::ReplayRequest;
use crate::app::{App, PlayerChoice, Unobserved};
use crate::games::{Failure, Fault};
use crate::jobs::PlayerSpec;
use crate::jobs::record::Record;
use crate::language::Message;
use crate::report::Document;
use crate::script::Source;

pub type RequestHandler = fn(&mut PageCall, Value) -> Result<Value, Failure>;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FailureReply {
    code: Option<String>,
    message: Message,
    html: Option<String>,
}

pub struct PageCall {
    /// The app for this request. It uses the page's language, has the last good version of each
    /// loaded script, and sends its progress to the page.
    pub app: App,
    pub(super) host: Arc<dyn Host>,
    /// The served assignment at the time when the request arrived.
    pub(super) assignment: Arc<ServedAssignment>,
    page: PageObserver,
}

impl PageCall {
    pub fn new(mut app: App, host: Arc<dyn Host>, page: PageObserver) -> PageCall {
        let snapshot = host.snapshot();
        (app.given_language, app.observer) = (Some(page.language), Arc::new(page.clone()));
        app.loaded = snapshot.loaded();
        snapshot.assignment.make_default_of(&mut app);
        PageCall { app, host, assignment: snapshot.assignment, page }
    }

    /// Ends the call, and gives its app for another to use.
    pub fn into_app(self) -> App {
        let observer = Arc::new(Unobserved);
        App { observer, last_loss: None, last_call: None, pinned_seed: None, ..self.app }
    }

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

    /// As [`PageCall::spec`], for a command's request.
    pub fn player(&self, name: &str) -> Result<PlayerChoice, Failure> {
        self.spec(name).map(PlayerChoice::Ready)
    }

    pub fn source(&self, name: &str) -> Result<Source, Failure> {
        if let Some(loaded) = self.app.loaded.iter().find(|it| it.path.as_os_str() == name) {
            return Ok(loaded.source.clone());
        }
        let path = self.host.admit(name, FileKind::Script)?;
        self.host.change_scripts(ScriptChange::Follow(path.clone()));
        Ok(Source::read(&*self.app.files, &path, &self.assignment.conditions.limits)?)
    }

    pub fn record(&mut self, name: &str) -> Result<Record, Failure> {
        let record = Some(self.host.admit(name, FileKind::Record)?);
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

    pub fn failure_json(&self, failure: &Failure) -> FailureReply {
        let (summary, html) = match failure {
            Failure::Script(fault) => (fault.summary().clone(), self.fault_html(fault)),
            other => (other.explanation(), self.html(&failure_document(other, None))),
        };
        FailureReply { code: summary.code().map(String::from), message: summary, html: Some(html) }
    }
}
