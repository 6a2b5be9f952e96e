//! What the REPL knows, and how it keeps up with saves.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::evaluation::PromptSession;
use super::watch::{Watch, WatchNote};
use super::words;
use crate::app::App;
use crate::app::reload::{FollowedScripts, Halt, LoadNotice, Restart};
use crate::app::store::sessions::WorkSession;
use crate::games::Failure;
use crate::jobs::runner::PromptWorker;
use crate::language::Message;
use crate::report::{Document, Tone};
use crate::terminal::console::Console;
use crate::terminal::explain;
use crate::terminal::workbench::Opener;

#[derive(PartialEq)]
pub enum NextStep {
    GoOn,
    Quit,
}

#[derive(Clone)]
pub struct ReplState {
    pub app: App,
    pub scripts: FollowedScripts,
    pub restart: Restart,
    pub watch: Option<Watch>,
    pub workbench: Opener,
    pub session: PromptSession,
    /// The session that was last written to the store.
    remembered: WorkSession,
    /// The store's warnings that have been shown, so that each is shown only once.
    shown_warnings: Vec<Message>,
}

impl ReplState {
    pub fn new(
        mut app: App,
        assignment: Option<PathBuf>,
        worker: Arc<dyn PromptWorker>,
        workbench: Opener,
    ) -> Result<ReplState, Failure> {
        (app.in_repl, app.default_assignment) = (true, assignment);
        let mut scripts = FollowedScripts::new(app.conditions(None, None)?, &app);
        scripts.follow_game(&mut app)?;
        Ok(ReplState {
            scripts,
            restart: Restart::new(app.interrupt()),
            watch: None,
            workbench,
            session: PromptSession::new(worker),
            remembered: WorkSession::default(),
            shown_warnings: Vec::new(),
            app,
        })
    }

    /// The variables and functions of the prompt and of the loaded scripts.
    pub fn names(&self) -> Vec<String> {
        self.session.names(&self.app)
    }

    pub fn say(&self, line: impl Into<Message>, console: &mut dyn Console) {
        console.tell(&line.into().text(self.app.language()));
    }

    pub fn enter(&mut self, entry: &str, console: &mut dyn Console) -> NextStep {
        let result = match entry.trim() {
            "" => Ok(NextStep::GoOn),
            "quit" | "exit" | "quit()" | "exit()" => Ok(NextStep::Quit),
            "help" | "help()" | "?" => self.command("help", console),
            path if words::is_dropped_script(path) => {
                self.command(&format!("load {path}"), console)
            }
            line if words::is_command(line) => self.command(words::command_of(line), console),
            _ if !self.is_ready(console) => Ok(NextStep::GoOn),
            _ => {
                let conditions = self.scripts.conditions();
                self.session
                    .evaluate(entry, conditions, &mut self.app, console)
                    .map(|()| NextStep::GoOn)
            }
        };
        self.keep_session(console);
        result.unwrap_or_else(|failure| {
            console.write_error(&explain(&failure, self.app.language()));
            NextStep::GoOn
        })
    }

    /// If this is interrupted, the next line that needs the scripts loads them.
    pub fn start_loading(&mut self, paths: &[PathBuf], console: &mut dyn Console) {
        self.app.observer = console.progress(self.app.language());
        for path in paths {
            let notice = self.scripts.load(path, &mut self.app);
            self.announce(notice, console);
        }
    }

    pub fn load(&mut self, paths: &[PathBuf], console: &mut dyn Console) {
        self.start_loading(paths, console);
        if self.app.interrupt().check().is_err() {
            self.give_up(console);
        }
        self.keep_session(console);
    }

    /// Records the loaded scripts in the store, and shows any new warnings about the store.
    fn keep_session(&mut self, console: &mut dyn Console) {
        let watched = self.watch.as_ref().and_then(Watch::assignment);
        let assignment: Option<&Path> = watched.or(self.app.default_assignment.as_deref());
        let store = &self.app.store;
        let session = store.session_of(assignment, self.scripts.loaded_paths(&self.app));
        if session != self.remembered {
            store.sessions.update(|sessions| sessions.remember_from_prompt(&session));
            self.remembered = session;
        }
        for warning in store.warnings() {
            if !self.shown_warnings.contains(&warning) {
                let mut document = Document::default();
                document.say(Tone::Bad, warning.clone());
                console.show_error(&document, self.app.language());
                self.shown_warnings.push(warning);
            }
        }
    }

    /// Reloads changed scripts before a line that needs them. False if the user interrupted that.
    pub fn is_ready(&mut self, console: &mut dyn Console) -> bool {
        let halt = self.catch_up(console);
        if halt == Halt::Stopped {
            self.give_up(console);
        }
        halt == Halt::Finished
    }

    /// Reloads what has changed and runs the watched command, starting again if a save comes.
    pub fn catch_up(&mut self, console: &mut dyn Console) -> Halt {
        self.app.observer = console.progress(self.app.language());
        loop {
            let halt = self.restart.clone().during(|| {
                let notices = self.scripts.refresh(&mut self.app);
                let is_new = notices.iter().any(LoadNotice::is_new_version);
                self.announce(notices, console);
                if let Some(watch) = &mut self.watch {
                    watch.run_if_due(is_new, &mut self.app, console);
                }
            });
            if halt != Halt::Outdated {
                self.keep_session(console);
                return halt;
            }
        }
    }

    /// After Ctrl-C, stops retrying the interrupted load or watched command until the next save.
    pub fn give_up(&mut self, console: &mut dyn Console) {
        let notices = self.scripts.give_up();
        self.announce(notices, console);
        self.give_up_watched_run(console);
    }

    pub fn give_up_watched_run(&mut self, console: &mut dyn Console) {
        if self.watch.as_mut().is_some_and(Watch::give_up) {
            self.say(WatchNote::Stopped, console);
        }
    }

    fn announce(&self, notices: impl IntoIterator<Item = LoadNotice>, console: &mut dyn Console) {
        for notice in notices {
            let is_good = notice.is_new_version();
            let (document, language) = (notice.into_document(), self.app.language());
            if is_good {
                console.show(&document, language)
            } else {
                console.show_error(&document, language)
            }
        }
    }
}
