//! A command's output and input.

use std::sync::Arc;

pub use super::width::{error_width, output_width};
use crate::app::Observer;
use crate::games::Failure;
use crate::language::{Language, Message, messages};
use crate::report::terminal::paint;
use crate::report::{Document, Tone};
use crate::storage::files::Files;
use crate::text::{harmless, wrapped};

messages! {
    enum ConsoleNote in "terminal-" { Error }
}

pub trait Console {
    /// Writes text as it is, colours included. Users' text in it must have been through `harmless`.
    fn write(&mut self, text: &str);

    /// As `write`, for errors and notes that are no part of a result.
    fn write_error(&mut self, text: &str);

    /// A line from the person. `None` at the end of the input, or on Ctrl-C.
    fn ask(&mut self, prompt: &str) -> Option<String>;

    /// The scripts as they were at the last answer, if a running command cannot see later edits in
    /// its own files.
    fn files_when_answered(&self) -> Option<&dyn Files> {
        None
    }

    /// The observer that shows a command's progress.
    fn progress(&self, language: Language) -> Arc<dyn Observer>;

    fn show(&mut self, document: &Document, language: Language) {
        self.write(&document.to_terminal(language, output_width()));
    }

    fn show_error(&mut self, document: &Document, language: Language) {
        self.write_error(&document.to_terminal(language, error_width()));
    }

    /// Writes a line of data, which is never wrapped.
    fn say(&mut self, line: &str) {
        self.write(&format!("{}\n", harmless(line)));
    }

    /// Writes prose, wrapped to the terminal's width.
    fn tell(&mut self, text: &str) {
        self.say(&wrapped(text, output_width()));
    }

    /// As `tell`, for a note that is no part of a result.
    fn tell_aside(&mut self, text: &str) {
        self.write_error(&format!("{}\n", harmless(&wrapped(text, error_width()))));
    }
}

/// A console that writes everything to standard error, for dialogues while standard output is
/// reserved for JSON.
pub struct OnStandardError<'a>(pub &'a mut dyn Console);

impl Console for OnStandardError<'_> {
    fn write(&mut self, text: &str) {
        self.0.write_error(text);
    }

    fn write_error(&mut self, text: &str) {
        self.0.write_error(text);
    }

    fn ask(&mut self, prompt: &str) -> Option<String> {
        // Print the prompt on its own line, since the line editor clears the line that it reads on.
        self.say(prompt.trim_end());
        self.0.ask("")
    }

    fn progress(&self, language: Language) -> Arc<dyn Observer> {
        self.0.progress(language)
    }
}

/// A failure's text for a terminal.
pub fn explain(failure: &Failure, language: Language) -> String {
    if let Failure::Script(fault) = failure {
        return format!("{}\n", fault.diagnostic().to_terminal(language, error_width()));
    }
    let label = paint(Tone::Bad, &Message::from(ConsoleNote::Error).text(language));
    let text = format!("{label} {}\n", harmless(&failure.explanation().text(language)));
    wrapped(&text, error_width())
}
