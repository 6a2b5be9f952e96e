//! A command that runs again on every save, and what changed in its result.

use std::path::Path;
use std::sync::Arc;

use crate::app::{App, Figure, Observer};
use crate::jobs::runner::Interrupt;
use crate::language::{Language, Message, messages};
use crate::report::Document;
use crate::terminal::arguments::{CommandArgs, OutputArgs};
use crate::terminal::console::Console;
use crate::terminal::execute;

/// After each save, `:watch score` lists this many of the latest versions, and the best.
const VERSIONS_SHOWN: usize = 8;

messages! {
    pub enum WatchNote in "repl-watch-" {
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

#[derive(Clone)]
pub struct Watch {
    command: CommandArgs,
    output: OutputArgs,
    seed: u64,
    /// The figures of the last run that gave any, to compare with the next run's.
    figures: Vec<Figure>,
    /// Whether the command still has to run to completion on the current version of the scripts.
    is_due: bool,
}

impl Watch {
    pub fn new(command: CommandArgs, output: OutputArgs, seed: u64) -> Watch {
        Watch { command, output, seed, figures: Vec::new(), is_due: true }
    }

    /// Cancels a pending or interrupted run until the next save. Returns whether there was one.
    pub fn give_up(&mut self) -> bool {
        std::mem::take(&mut self.is_due)
    }

    /// The assignment that `:watch score` names.
    pub fn assignment(&self) -> Option<&Path> {
        let CommandArgs::Score(args) = &self.command else { return None };
        args.conditions.assignment.as_deref()
    }

    pub fn run_if_due(&mut self, has_new_script: bool, app: &mut App, console: &mut dyn Console) {
        self.is_due |= has_new_script;
        if !self.is_due {
            return;
        }
        let mut quiet =
            UntilInterrupted { console, interrupt: app.interrupt(), was_interrupted: false };
        app.pinned_seed = Some(self.seed);
        let figures = execute(&self.command, self.output, app, &mut quiet).figures;
        app.pinned_seed = None;
        self.is_due = quiet.was_interrupted;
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

/// Hides the error of an interrupted run: the user has just saved or pressed Ctrl-C, and knows why.
struct UntilInterrupted<'a> {
    console: &'a mut dyn Console,
    interrupt: Interrupt,
    was_interrupted: bool,
}

impl Console for UntilInterrupted<'_> {
    fn write(&mut self, text: &str) {
        if !self.was_interrupted {
            self.console.write(text);
        }
    }

    fn write_error(&mut self, text: &str) {
        self.was_interrupted = self.interrupt.check().is_err();
        if !self.was_interrupted {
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
