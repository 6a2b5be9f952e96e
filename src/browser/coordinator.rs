//! The worker that holds the files and the loaded scripts, and answers the page's requests.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::attempt::Attempts;
use super::files::with_frozen;
use super::host::PageHost;
use super::prompt::PagePrompt;
use super::protocol::{FromCoordinator, RequestId, ToCoordinator, milliseconds, post};
use super::request::Request;
use crate::app::App;
use crate::app::store::Store;
use crate::games::Failure;
use crate::language::{Language, to_json};
use crate::storage::locked;
use crate::storage::memory::{Contents, MemoryFiles, absolute};
use crate::workbench::assignment::ServedAssignment;
use crate::workbench::call::PageCall;
use crate::workbench::loader::{ScriptChange, ScriptLoader, ScriptsSnapshot};
use crate::workbench::news::News;
use crate::workbench::requests;

/// The parameters of `open`, which replaces the files and the assignment.
#[derive(Deserialize)]
struct Project {
    files: BTreeMap<PathBuf, String>,
    assignment: Option<PathBuf>,
    game: Option<PathBuf>,
    /// A name that tells this project from the others in the same browser.
    #[serde(default)]
    folder: String,
}

/// What a request that has ended does to the coordinator.
enum Effect {
    None,
    Open(Contents, String, Box<ScriptLoader>, Vec<PathBuf>),
    Loaded(Box<ScriptLoader>),
    Prompt(Box<PagePrompt>),
}

#[wasm_bindgen]
pub struct Coordinator {
    attempts: Attempts,
    files: Arc<MemoryFiles>,
    /// Each request gets a clone of this.
    app: App,
    language: Language,
    folder: String,
    /// As the last reload that ended has left it.
    loader: ScriptLoader,
    /// What the page is told, which also shows a reload that has not ended.
    scripts: ScriptsSnapshot,
    /// The changes that `loader` has yet to take, and the latest request that is trying them.
    changes: Vec<ScriptChange>,
    reload: RequestId,
    prompt: Option<PagePrompt>,
    requests: BTreeMap<RequestId, Request>,
    /// The revision of the last news.
    revision: Option<String>,
}

#[wasm_bindgen]
impl Coordinator {
    /// Starts with Jump and no files. `locale` is the user's, such as `navigator.language`.
    /// `shipped` is JSON: the text of each shipped script that the page holds, by its name.
    #[wasm_bindgen(constructor)]
    pub fn new(locale: &str, shipped: &str) -> Result<Coordinator, JsError> {
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        let language = Language::of_locale(locale);
        let attempts = Attempts::new(language);
        let files = Arc::new(MemoryFiles::with_shipped(serde_json::from_str(shipped)?));
        let mut app =
            App::new(Box::new(attempts.clone()), files.clone(), Arc::new(attempts.clone()));
        app.store = Store::of_working_folder(files.clone());
        let assignment = ServedAssignment::open(app.clone(), None, None)
            .map_err(|failure| JsError::new(&failure.explanation().text(language)))?;
        let loader = ScriptLoader::new(app.clone(), Arc::new(assignment));
        Ok(Coordinator {
            scripts: loader.snapshot().clone(),
            attempts,
            files,
            app,
            language,
            folder: String::new(),
            loader,
            changes: Vec::new(),
            reload: RequestId(0),
            prompt: None,
            requests: BTreeMap::new(),
            revision: None,
        })
    }

    /// Takes a message as JSON. Call [`advance`](Self::advance) afterwards.
    pub fn receive(&mut self, message: &str) -> Result<(), JsError> {
        match serde_json::from_str(message)? {
            ToCoordinator::Start { request, name, params } => {
                let request = self.start(request);
                (request.name, request.params) = (name, params);
            }
            ToCoordinator::Cancel { request } => _ = self.requests.remove(&request),
            ToCoordinator::Interrupt { request } => self.tell(request, Request::interrupt),
            ToCoordinator::JobProgress { request, number, share } => {
                self.tell(request, |it| it.note_progress(number, share));
            }
            ToCoordinator::JobEnded { request, number, end } => {
                self.tell(request, |it| it.note_end(number, end));
            }
            ToCoordinator::Write { path, text } => {
                let path = absolute(Path::new(&path));
                match text {
                    Some(text) => self.files.contents().insert(path, text.as_bytes().into()),
                    None => self.files.contents().remove(&path),
                };
                self.start_reload();
            }
            ToCoordinator::Language { locale } => {
                (self.language, self.revision) = (Language::of_locale(&locale), None);
            }
        }
        Ok(())
    }

    /// Attempts the requests that are due. Gives the milliseconds until the next is, if any is.
    pub fn advance(&mut self) -> Option<f64> {
        loop {
            let due = self.requests.values().filter_map(|it| Some((it.due_at?, it.id)));
            let next = due.min_by(|a, b| a.0.total_cmp(&b.0));
            let wait = next.map(|(time, _)| time - milliseconds());
            match next.filter(|_| wait <= Some(0.0)).and_then(|(_, id)| self.requests.remove(&id)) {
                Some(request) => self.attempt(request),
                None => {
                    self.post_news();
                    return wait;
                }
            }
        }
    }
}

impl Coordinator {
    fn start(&mut self, id: RequestId) -> &mut Request {
        let files = self.files.contents().clone();
        let request = Request::new(id, self.language, files, self.scripts.clone());
        self.requests.entry(id).or_insert(request)
    }

    /// A request that has ended is told nothing.
    fn tell(&mut self, id: RequestId, tell: impl FnOnce(&mut Request)) {
        self.requests.get_mut(&id).map(tell);
    }

    /// Abandons the reload that is running, since it is of older files.
    fn start_reload(&mut self) {
        self.requests.remove(&self.reload);
        self.reload.0 -= 1;
        self.start(self.reload);
    }

    fn attempt(&mut self, mut request: Request) {
        let (started_at, page) = (milliseconds(), request.observer());
        let host = Arc::new(PageHost {
            folder: self.folder.clone(),
            files: self.files.clone(),
            snapshot: request.scripts.clone(),
            changes: Default::default(),
            stops_loading: Default::default(),
        });
        let mut call = PageCall::new(self.app.clone(), host.clone(), page.clone());
        let (attempts, files, mut output) =
            (self.attempts.clone(), self.files.clone(), String::new());
        let Request { id, name, params, log, files: frozen, .. } = &mut request;
        let work = || match name.as_str() {
            _ if *id == self.reload => Ok((Value::Null, self.load())),
            "open" => Ok((Value::Null, self.open(requests::parse(params.clone())?)?)),
            "prompt" => {
                let mut prompt = match &self.prompt {
                    Some(prompt) => prompt.clone(),
                    None => PagePrompt::new(&call.app, &attempts)?,
                };
                let input = requests::parse(params.clone())?;
                let reply = prompt.answer(input, &host.snapshot, &files, page, &mut output);
                Ok((reply, Effect::Prompt(Box::new(prompt))))
            }
            name => {
                let handler = requests::find(name).ok_or_else(|| requests::malformed(name))?;
                Ok::<_, Failure>((handler(&mut call, params.clone())?, Effect::None))
            }
        };
        let ended = with_frozen(&files, frozen, || attempts.attempt(log, work));
        if let Some(new) = output.get(request.output_sent..).filter(|it| !it.is_empty()) {
            request.reply("output", &super::prompt::spans(new));
            request.output_sent = output.len();
        }
        let mut changes = std::mem::take(&mut *locked(&host.changes));
        // Follow files at once, so that an edit during a long request is noticed.
        for follow in changes.extract_if(.., |it| matches!(it, ScriptChange::Follow(_))) {
            self.loader.change(follow);
        }
        let Some((outcome, has_written)) = ended else {
            request.suspend(started_at);
            self.requests.insert(request.id, request);
            return;
        };
        let language = request.log.language;
        let (kind, reply) = match outcome {
            Ok((answer, effect)) => {
                self.apply(effect);
                ("answer", to_json(&answer, language))
            }
            Err(failure) => ("failure", to_json(&call.failure_json(&failure), language)),
        };
        if host.stops_loading.load(Ordering::Relaxed) {
            self.tell(self.reload, Request::interrupt);
        }
        if has_written || !changes.is_empty() {
            self.changes.extend(changes);
            self.start_reload();
        }
        // Send the news first, so that a page that has opened a project never shows the one before.
        self.post_news();
        request.reply(kind, &reply);
    }

    fn load(&mut self) -> Effect {
        let mut loader = self.loader.clone();
        self.changes.iter().cloned().for_each(|change| loader.change(change));
        loader.note_loading();
        self.scripts = loader.snapshot().clone();
        loader.load();
        if !self.attempts.is_suspended() {
            loader.finish();
        }
        Effect::Loaded(Box::new(loader))
    }

    fn open(&self, project: Project) -> Result<Effect, Failure> {
        let file = |(path, text): (PathBuf, String)| (absolute(&path), text.as_bytes().into());
        let contents: Contents = project.files.into_iter().map(file).collect();
        let before = std::mem::replace(&mut *self.files.contents(), contents.clone());
        let opened = ServedAssignment::open(self.app.clone(), project.assignment, project.game)
            .and_then(|assignment| {
                let scripts = assignment.scripts_to_resume(&self.app)?;
                Ok((ScriptLoader::new(self.app.clone(), Arc::new(assignment)), scripts))
            });
        *self.files.contents() = before;
        let (loader, scripts) = opened?;
        Ok(Effect::Open(contents, project.folder, Box::new(loader), scripts))
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::None => {}
            Effect::Prompt(prompt) => self.prompt = (!prompt.has_quit).then_some(*prompt),
            Effect::Loaded(loader) => {
                self.changes.clear();
                (self.scripts, self.loader) = (loader.snapshot().clone(), *loader);
            }
            Effect::Open(contents, folder, loader, scripts) => {
                (self.loader, self.folder, self.prompt) = (*loader, folder, None);
                *self.files.contents() = contents;
                // A request of the old project must not write to the new one.
                self.requests.clear();
                self.scripts = self.loader.snapshot().clone();
                self.changes = vec![ScriptChange::Load(scripts)];
                self.start_reload();
            }
        }
    }

    fn post_news(&mut self) {
        let known = self.revision.as_deref();
        if let Some(news) = News::since(known, &self.scripts, &self.app.store, self.language) {
            post(&FromCoordinator::News { news: to_json(&news, self.language) });
            self.revision = Some(news.revision);
        }
    }
}
