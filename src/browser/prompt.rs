//! The page's prompt: the REPL, with a console that collects its output for the page.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use anstream::adapter::WinconBytes;
use anstyle::{Color, Effects, Style};
use serde::Deserialize;
use serde_json::{Value, json};

use super::attempt::{Attempts, json_of};
use super::protocol::Queue;
use crate::app::reload::Halt;
use crate::app::{App, Observer};
use crate::games::Failure;
use crate::games::scheduler::Json;
use crate::jobs::any_job::AnyJob;
use crate::jobs::runner::{JobRunner, PromptWorker};
use crate::language::Language;
use crate::prompt::{NextStep, ReplState, completion, entries, help};
use crate::storage::files::Files;
use crate::storage::memory::{MemoryFiles, absolute};
use crate::terminal::console::Console;
use crate::terminal::width::PAGE_COLUMNS;
use crate::terminal::workbench::WorkbenchNote;
use crate::workbench::loader::ScriptsSnapshot;
use crate::workbench::observer::PageObserver;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PromptInput {
    /// Runs what was typed, after catching up with any edits. With no text, it only catches up.
    Enter { text: String, columns: Option<usize> },
    /// Gives whether Enter should run this text, rather than start another line.
    IsComplete { text: String },
    /// Gives the texts that Tab can turn this one into.
    Complete { text: String },
}

#[derive(Clone)]
pub struct PagePrompt {
    state: ReplState,
    worker: Arc<PromptQueue>,
    /// The generation of the worker that holds the variables, when the last request ended.
    generation: u32,
    /// The workbench's script in use, which the prompt loads whenever that is another.
    script: Option<PathBuf>,
    is_new: bool,
    pub has_quit: bool,
}

impl PagePrompt {
    pub fn new(app: &App, attempts: &Attempts) -> Result<PagePrompt, Failure> {
        // Every prompt starts with a worker of its own.
        let generation = app.environment.random(0..1 << 31) as u32;
        let worker =
            Arc::new(PromptQueue { attempts: attempts.clone(), generation: generation.into() });
        let app = App { given_language: None, loaded: Vec::new(), ..app.clone() };
        let assignment = app.default_assignment.clone();
        let opener = Arc::new(|_: &App, _: &_| Err(WorkbenchNote::IsThisPage.into()));
        let state = ReplState::new(app, assignment, worker.clone(), opener)?;
        Ok(PagePrompt { state, worker, generation, script: None, is_new: true, has_quit: false })
    }

    /// Adds what the REPL prints to `output`.
    pub fn answer(
        &mut self,
        input: PromptInput,
        scripts: &ScriptsSnapshot,
        files: &MemoryFiles,
        page: PageObserver,
        output: &mut String,
    ) -> Value {
        match input {
            PromptInput::IsComplete { text } => json!(entries::empty_lines_wanted(&text) == 0),
            PromptInput::Complete { text } => {
                let list = |folder: &str| entries_of(files, folder);
                let line = text.rfind('\n').map_or(0, |at| at + 1);
                let (start, words) =
                    completion::completions(&text[line..], &self.state.names(), &list);
                json!({ "before": text[..line + start], "words": BTreeSet::from_iter(words) })
            }
            PromptInput::Enter { text, columns } => {
                PAGE_COLUMNS.set(columns);
                self.worker.generation.store(self.generation, Relaxed);
                let (attempts, lines) = (self.worker.attempts.clone(), entries::lines_of(&text));
                let mut console =
                    PageConsole { attempts, page, lines, output, questions: 0, edited: None };
                self.enter(scripts, &mut console);
                self.generation = self.worker.generation.load(Relaxed);
                Value::Null
            }
        }
    }

    fn enter(&mut self, scripts: &ScriptsSnapshot, console: &mut PageConsole) {
        let state = &mut self.state;
        let in_use = scripts.scripts.last().map(|it| it.path.clone());
        if std::mem::take(&mut self.is_new) && console.lines.is_empty() {
            console.show(&help::welcome(in_use.is_none()), state.app.language());
        }
        if in_use != self.script {
            if let Some(old) = std::mem::replace(&mut self.script, in_use) {
                state.scripts.unload(&[old], &mut state.app);
            }
            state.start_loading(self.script.as_slice(), console);
        }
        // An entry interrupts the catching up. It need not wait for the watched command, but it
        // must get the edited script, so the reload is left for it to finish.
        if console.lines.is_empty() && state.catch_up(console) == Halt::Stopped {
            state.give_up_watched_run(console);
        }
        while !self.has_quit
            && !console.attempts.is_suspended()
            && console.attempts.interrupt().check().is_ok()
            && let Some(entry) = entries::next_pasted_entry(&mut console.lines)
        {
            self.has_quit = state.enter(&entry, console) == NextStep::Quit;
        }
    }
}

fn entries_of(files: &MemoryFiles, folder: &str) -> Vec<(String, bool)> {
    let folder = absolute(Path::new(folder));
    let entry = |path: &PathBuf| {
        let mut parts = path.strip_prefix(&folder).ok()?.iter();
        Some((parts.next()?.to_str()?.to_owned(), parts.next().is_some()))
    };
    files.contents().keys().filter_map(entry).collect()
}

struct PromptQueue {
    attempts: Attempts,
    generation: AtomicU32,
}

impl PromptWorker for PromptQueue {
    fn run(&self, job: &AnyJob) -> Result<Json, Failure> {
        let generation = self.generation.load(Relaxed);
        self.attempts.output(Queue::Prompt { generation }, &json_of(job), generation, &|_| ())
    }

    /// The page can stop a job only by ending its worker.
    fn is_running(&self) -> bool {
        false
    }

    fn restart(&self) {
        self.generation.fetch_add(1, Relaxed);
    }
}

struct PageConsole<'a> {
    attempts: Attempts,
    page: PageObserver,
    /// The lines that were typed or pasted and have not been used.
    lines: VecDeque<String>,
    output: &'a mut String,
    questions: u32,
    edited: Option<MemoryFiles>,
}

/// The page's reply to a question. It brings the scripts too, since a request's own files stay as
/// they were when it started.
#[derive(Deserialize)]
struct Answer {
    line: Option<String>,
    scripts: BTreeMap<PathBuf, String>,
}

impl Console for PageConsole<'_> {
    fn write(&mut self, text: &str) {
        if !self.attempts.is_suspended() {
            self.output.push_str(text);
        }
    }

    fn write_error(&mut self, text: &str) {
        self.write(text);
    }

    fn ask(&mut self, prompt: &str) -> Option<String> {
        self.questions += 1;
        let line = self.lines.pop_front().or_else(|| {
            let answer = self.attempts.output(Queue::Question, prompt, self.questions, &|_| ());
            let Answer { line, scripts } = serde_json::from_str(answer.ok()?.get()).ok()?;
            let edited = self.edited.insert(MemoryFiles::default());
            let file = |(path, text): (PathBuf, String)| (absolute(&path), text.as_bytes().into());
            edited.contents().extend(scripts.into_iter().map(file));
            line
        })?;
        self.say(&format!("{prompt}{line}"));
        Some(line)
    }

    fn files_when_answered(&self) -> Option<&dyn Files> {
        Some(self.edited.as_ref()?)
    }

    fn progress(&self, language: Language) -> Arc<dyn Observer> {
        Arc::new(PageObserver { language, ..self.page.clone() })
    }
}

/// A terminal's text as pieces, each with the names of its colour and effects.
pub fn spans(text: &str) -> Value {
    let classes = |style: Style| {
        let colour = match style.get_fg_color() {
            Some(Color::Ansi(colour)) => Some(format!("{:?}", colour.bright(false)).to_lowercase()),
            _ => None,
        };
        let effects = [(Effects::BOLD, "bold"), (Effects::DIMMED, "dim")].into_iter();
        let effects =
            effects.filter(|it| style.get_effects().contains(it.0)).map(|it| it.1.to_owned());
        Vec::from_iter(colour.into_iter().chain(effects))
    };
    let span = |(style, text)| json!({ "text": text, "classes": classes(style) });
    WinconBytes::new().extract_next(text.as_bytes()).map(span).collect()
}
