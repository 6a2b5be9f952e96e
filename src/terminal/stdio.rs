//! The console of a real terminal, or of pipes.

use std::io::{BufRead, IsTerminal, Write};
use std::sync::Arc;

use rustyline::DefaultEditor;

use super::code_page;
use super::console::{Console, explain};
use super::progress::ProgressDisplay;
use crate::app::Observer;
use crate::language::{Language, Message, messages};

messages! {
    enum OutputError in "terminal-" { CannotWrite { cause: Message } }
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
                let failure = OutputError::CannotWrite { cause: error.into() }.into();
                self.write_error(&explain(
                    &failure,
                    self.language.unwrap_or_else(crate::desktop::language),
                ));
                std::process::exit(2);
            }
        }
    }

    fn progress(&self, language: Language) -> Arc<dyn Observer> {
        Arc::new(ProgressDisplay::on_standard_error(language))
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
