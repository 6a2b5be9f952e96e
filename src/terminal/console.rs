//! A command's output and input.

use std::io::{BufRead, IsTerminal, Write};
use std::sync::Arc;

use rustyline::DefaultEditor;

use super::code_page;
use super::progress::ProgressDisplay;
pub use super::width::{error_width, output_width};
use crate::app::Observer;
use crate::games::Failure;
use crate::language::{Language, Message, messages};
use crate::report::terminal::paint;
use crate::report::{Document, Tone};
use crate::text::{harmless, wrapped};

messages! {
    enum ConsoleNote in "terminal-" { Error, CannotWrite { cause: Message } }
}

pub trait Console {
    /// Writes text as it is, colours included. Users' text in it must have been through `harmless`.
    fn write(&mut self, text: &str);

    /// As `write`, for errors and notes that are no part of a result.
    fn write_error(&mut self, text: &str);

    /// A line from the person. `None` at the end of the input, or on Ctrl-C.
    fn ask(&mut self, prompt: &str) -> Option<String>;

    /// The observer that shows a command's progress. A console whose prompt would be garbled by a
    /// progress bar should return [`ProgressDisplay::in_lines`].
    fn progress(&self, language: Language) -> Arc<dyn Observer> {
        Arc::new(ProgressDisplay::on_standard_error(language))
    }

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

/// Standard output, standard error and standard input.
#[derive(Default)]
pub struct Terminal {
    editor: Option<DefaultEditor>,
    /// The language in which it reports a failed write. Unless given, it is the system's.
    language: Option<Language>,
}

impl Terminal {
    pub fn new(language: Option<Language>) -> Terminal {
        Terminal { editor: None, language }
    }
}

impl Console for Terminal {
    fn write(&mut self, text: &str) {
        let written = match code_page::of_reader() {
            Some(encoding) => std::io::stdout().write_all(&code_page::encode(text, encoding)),
            None => anstream::stdout().lock().write_all(text.as_bytes()),
        };
        match written.and_then(|()| std::io::stdout().flush()) {
            Ok(()) => {}
            // The reader, such as `head`, has closed the pipe because it needs no more output.
            Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => std::process::exit(0),
            Err(error) => {
                let failure = ConsoleNote::CannotWrite { cause: error.into() }.into();
                self.write_error(&explain(
                    &failure,
                    self.language.unwrap_or_else(crate::desktop::language),
                ));
                std::process::exit(2);
            }
        }
    }

    fn write_error(&mut self, text: &str) {
        anstream::stderr().write_all(text.as_bytes()).ok();
    }

    fn ask(&mut self, prompt: &str) -> Option<String> {
        if is_interactive() {
            self.editor = self.editor.take().or_else(|| DefaultEditor::new().ok());
            return self.editor.as_mut()?.readline(prompt).ok();
        }
        self.write(prompt);
        let line = piped_line();
        if !prompt.is_empty() {
            self.say(line.as_deref().unwrap_or_default());
        }
        line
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

pub fn is_interactive() -> bool {
    std::io::stdin().is_terminal() && std::io::stdout().is_terminal()
}

pub fn has_colour() -> bool {
    anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
}

/// A line of standard input, in whatever encoding it comes.
fn piped_line() -> Option<String> {
    let mut bytes = Vec::new();
    std::io::stdin().lock().read_until(b'\n', &mut bytes).ok().filter(|&read| read > 0)?;
    let text = crate::storage::encoding::decode_lines(&bytes)
        .unwrap_or_else(|| String::from_utf8_lossy(&bytes).into());
    Some(text.trim_end_matches('\n').to_owned())
}
