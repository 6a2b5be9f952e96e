//! The line editor: history, multi-line input and colour.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anstyle::{AnsiColor, Style};
use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::history::FileHistory;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{CompletionType, Config, Editor, ExternalPrinter};

use super::completion::completions;
use crate::app::Observer;
use crate::language::{Language, Message, messages};
use crate::prompt::ReplState;
use crate::prompt::entries::{empty_lines_wanted, lines_of, next_pasted_entry};
use crate::prompt::words::{self, PROMPT};
use crate::script::lexer::{self, KEYWORDS, Kind};
use crate::terminal::console::Console;
use crate::terminal::stdio::{Terminal, has_colour};

messages! {
    enum EditorNote in "repl-" { OneEmptyLineEnds, TwoEmptyLinesEnd }
}

/// What the editor needs of the REPL's state: the names to complete, and the language. A save
/// changes the names while the prompt waits.
#[derive(Clone, Default)]
pub struct Assistance(Arc<Mutex<(Vec<String>, Language)>>);

impl Assistance {
    pub fn update(&self, state: &ReplState) {
        *self.lock() = (state.names(), state.app.language());
    }

    fn lock(&self) -> MutexGuard<'_, (Vec<String>, Language)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Prompt {
    editor: Editor<Assistant, FileHistory>,
    history: Option<PathBuf>,
    assistance: Assistance,
    /// Lines that have been read but not yet used. Pasted lines may be entries for the REPL, or
    /// answers to a command such as `:play`.
    lines: VecDeque<String>,
    terminal: Terminal,
}

impl Prompt {
    pub fn new() -> rustyline::Result<Prompt> {
        let config =
            Config::builder().completion_type(CompletionType::List).max_history_size(1000)?.build();
        let (mut editor, assistance) = (Editor::with_config(config)?, Assistance::default());
        editor.set_helper(Some(Assistant { assistance: assistance.clone(), reads_rhai: true }));
        let usual = || Some(dirs::data_local_dir()?.join("sakusen").join("history"));
        let history = std::env::var_os("SAKUSEN_HISTORY").map(PathBuf::from).or_else(usual);
        // Errors are ignored, since the REPL works without a history file.
        if let Some(path) = &history {
            path.parent().map(std::fs::create_dir_all);
            editor.load_history(path).ok();
        }
        let (lines, terminal) = Default::default();
        Ok(Prompt { editor, history, assistance, lines, terminal })
    }

    /// Waits until there is something for [`Prompt::next_entry`].
    pub fn read(&mut self) -> rustyline::Result<()> {
        let mut text = String::new();
        while text.trim().is_empty() {
            text = self.editor.readline(PROMPT)?;
        }
        self.lines = lines_of(text.trim_end());
        if self.editor.add_history_entry(text.trim_end())? {
            self.history.as_ref().map(|path| self.editor.append_history(path));
        }
        Ok(())
    }

    pub fn next_entry(&mut self) -> Option<String> {
        next_pasted_entry(&mut self.lines)
    }

    pub fn discard_lines(&mut self) {
        self.lines.clear();
    }

    pub fn printer(&mut self) -> Option<impl ExternalPrinter + Send + use<>> {
        self.editor.create_external_printer().ok()
    }

    pub fn assistance(&self) -> Assistance {
        self.assistance.clone()
    }

    fn set_reads_rhai(&mut self, reads_rhai: bool) {
        if let Some(assistant) = self.editor.helper_mut() {
            assistant.reads_rhai = reads_rhai;
        }
    }
}

impl Console for Prompt {
    fn write(&mut self, text: &str) {
        self.terminal.write(text);
    }

    fn write_error(&mut self, text: &str) {
        self.terminal.write_error(text);
    }

    fn progress(&self, language: Language) -> Arc<dyn Observer> {
        Terminal::default().progress(language)
    }

    fn ask(&mut self, prompt: &str) -> Option<String> {
        if let Some(line) = self.lines.pop_front() {
            if !prompt.is_empty() {
                self.say(&format!("{prompt}{line}"));
            }
            return Some(line);
        }
        self.set_reads_rhai(false);
        let text = self.editor.readline(prompt);
        self.set_reads_rhai(true);
        self.lines = lines_of(&text.ok()?);
        Some(self.lines.pop_front().unwrap_or_default())
    }
}

#[derive(rustyline::Helper)]
struct Assistant {
    assistance: Assistance,
    /// False while a command, such as `play`, asks its own questions.
    reads_rhai: bool,
}

impl Validator for Assistant {
    fn validate(&self, context: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        Ok(match self.reads_rhai && empty_lines_wanted(context.input()) > 0 {
            true => ValidationResult::Incomplete,
            false => ValidationResult::Valid(None),
        })
    }
}

/// A hint shown on an empty continuation line. It has its own type because Rustyline would let the
/// user insert a `String` hint into the line with a key.
struct ContinuationHint(String);

impl Hint for ContinuationHint {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Assistant {
    type Hint = ContinuationHint;

    fn hint(&self, line: &str, _: usize, _: &rustyline::Context) -> Option<ContinuationHint> {
        let before = line.strip_suffix('\n').filter(|_| self.reads_rhai)?;
        let note = match empty_lines_wanted(before) {
            0 => return None,
            1 => EditorNote::OneEmptyLineEnds,
            _ => EditorNote::TwoEmptyLinesEnd,
        };
        Some(ContinuationHint(Message::from(note).text(self.assistance.lock().1)))
    }
}

fn styled(text: &str, style: Style) -> Cow<'_, str> {
    if has_colour() { format!("{style}{text}{style:#}").into() } else { text.into() }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        if !self.reads_rhai || !has_colour() || words::is_command(line) {
            return line.into();
        }
        let painted = lexer::tokens(line).map(|token| {
            let style = match token.kind {
                Kind::Word if KEYWORDS.contains(&token.text) => AnsiColor::Magenta.on_default(),
                Kind::Number => AnsiColor::Cyan.on_default(),
                Kind::Text => AnsiColor::Green.on_default(),
                Kind::Comment => Style::new().dimmed(),
                _ => Style::new(),
            };
            format!("{style}{}{style:#}", token.text)
        });
        painted.collect::<String>().into()
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        styled(prompt, Style::new().bold())
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        styled(hint, Style::new().dimmed())
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor && has_colour()
    }
}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, mut options) = match self.reads_rhai {
            true => completions(&line[..at], &self.assistance.lock().0),
            false => (at, Vec::new()),
        };
        options.sort();
        options.dedup();
        let pair = |it: String| Pair { display: crate::text::harmless_line(&it), replacement: it };
        Ok((start, options.into_iter().map(pair).collect()))
    }
}
