//! `:watch`: a command that runs again on every save, and what changed in its result.

use std::path::Path;
use std::sync::Arc;

use super::state::ReplState;
use super::words;
use crate::app::{App, Figure, Observer};
use crate::games::Failure;
use crate::jobs::runner::Interrupt;
use crate::language::{Language, Message, Result, ensure, messages};
use crate::report::Document;
use crate::storage::files::has_ending;
use crate::terminal::arguments::{CommandArgs, OutputArgs};
use crate::terminal::console::Console;
use crate::terminal::execute;

/// After each save, `:watch score` lists this many of the latest versions, and the best.
const VERSIONS_SHOWN: usize = 8;

messages! {
    enum WatchNote in "repl-watch-" {
        Started,
        Ended,
        Nothing,
        AsksQuestions,
        NoScript,
        Stopped,
        NoChange,
        Changes,
        Change { name: Message, before: Message, after: Message, difference: String },
    }
}

pub struct Watch {
    command: CommandArgs,
    output: OutputArgs,
    seed: u64,
    /// Those of the last run that had any.
    figures: Vec<Figure>,
    /// Whether it has yet to run to its end on the scripts as they are.
    is_due: bool,
}

impl ReplState {
    pub fn start_watching(
        &mut self,
        mut words: Vec<String>,
        language: Option<Language>,
        console: &mut dyn Console,
    ) -> Result<(), Failure> {
        words[0] = words::command_of(&words[0]).to_owned();
        let Some((mut command, mut output)) = self.parse(&words, console)? else { return Ok(()) };
        ensure!(!command.asks_questions(), WatchNote::AsksQuestions);
        self.fill_in_boards(&mut command)?;
        // A script that the command names is what will be edited.
        let named = words.iter().map(Path::new).filter(|it| has_ending(it, "rhai"));
        named.for_each(|path| self.scripts.follow(path));
        if let CommandArgs::Score(args) = &command
            && args.scripts.is_empty()
        {
            let loaded = self.app.loaded.last().map(|it| it.path.as_path());
            let files = self.app.exercise_files(args.conditions.assignment.as_deref(), loaded)?;
            files.iter().for_each(|path| self.scripts.follow_exercise(path));
        }
        ensure!(!self.scripts.is_empty(), WatchNote::NoScript);
        output.lang = language;
        let (seed, figures) = (self.app.environment.fresh_seed(), Vec::new());
        self.watch = Some(Watch { command, output, seed, figures, is_due: true });
        self.say(WatchNote::Started, console);
        self.is_ready(console);
        Ok(())
    }

    pub fn stop_watching(&mut self, console: &mut dyn Console) {
        let was_watching = self.watch.take().is_some();
        self.say(if was_watching { WatchNote::Ended } else { WatchNote::Nothing }, console);
    }

    /// A run that was interrupted waits for the next save.
    pub fn give_up_watched_run(&mut self, console: &mut dyn Console) {
        if self.watch.as_mut().is_some_and(|watch| std::mem::take(&mut watch.is_due)) {
            self.say(WatchNote::Stopped, console);
        }
    }
}

impl Watch {
    /// The one that `:watch score` names.
    pub fn assignment(&self) -> Option<&Path> {
        let CommandArgs::Score(args) = &self.command else { return None };
        args.conditions.assignment.as_deref()
    }

    pub fn run_if_due(&mut self, has_new_script: bool, app: &mut App, console: &mut dyn Console) {
        self.is_due |= has_new_script;
        if !self.is_due {
            return;
        }
        let mut quiet = UntilInterrupted { console, interrupt: app.interrupt(), was_cut: false };
        app.pinned_seed = Some(self.seed);
        let figures = execute(&self.command, self.output, app, &mut quiet).figures;
        app.pinned_seed = None;
        self.is_due = quiet.was_cut;
        if !figures.is_empty() {
            let before = std::mem::replace(&mut self.figures, figures);
            let language = self.output.lang.unwrap_or(app.language());
            let mut news = changes(&before, &self.figures);
            if matches!(self.command, CommandArgs::Score(_)) {
                let history = app.store.history.read();
                if history.versions().len() > 1 {
                    news.append(history.document(VERSIONS_SHOWN));
                }
            }
            console.show(&news, language);
        }
    }
}

/// Leaves out the error of an interrupted run, which is no news after a save or Ctrl-C.
struct UntilInterrupted<'a> {
    console: &'a mut dyn Console,
    interrupt: Interrupt,
    was_cut: bool,
}

impl Console for UntilInterrupted<'_> {
    fn write(&mut self, text: &str) {
        if !self.was_cut {
            self.console.write(text);
        }
    }

    fn write_error(&mut self, text: &str) {
        self.was_cut = self.interrupt.check().is_err();
        if !self.was_cut {
            self.console.write_error(text);
        }
    }

    fn ask(&mut self, _: &str) -> Option<String> {
        None
    }

    fn progress(&self, language: Language) -> Arc<dyn Observer> {
        self.console.progress(language)
    }
}

fn changes(before: &[Figure], after: &[Figure]) -> Document {
    let change = |new: &Figure| {
        let old = before.iter().find(|old| old.name == new.name && old.shown != new.shown)?;
        let difference = old.value.zip(new.value).map(|(old, new)| format!(" ({:+.2})", new - old));
        Some(WatchNote::Change {
            name: new.name.clone(),
            before: old.shown.clone(),
            after: new.shown.clone(),
            difference: difference.unwrap_or_default(),
        })
    };
    let mut document = Document::default();
    match Message::lines(after.iter().filter_map(change)) {
        _ if before.is_empty() => {}
        lines if lines.is_empty() => document.heading(WatchNote::NoChange),
        lines => {
            document.heading(WatchNote::Changes);
            document.text(lines);
        }
    }
    document
}
