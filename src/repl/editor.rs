//! The line editor: history, completion, multi-line input and colour.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anstyle::{AnsiColor, Style};
use clap::CommandFactory;
use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::FileHistory;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{CompletionType, Config, Editor, ExternalPrinter, Helper, Hinter};

use super::{help, words};
use crate::arena::Entrant;
use crate::cli::args::Cli;
use crate::cli::console::{Console, Terminal, has_colour};
use crate::script::HELPERS;
use crate::script::lexer::{self, KEYWORDS, Kind};

const PROMPT: &str = "sakusen> ";

/// The scripts' functions and the prompt's variables, which change while the prompt waits.
#[derive(Clone, Default)]
pub struct Names(Arc<Mutex<Vec<String>>>);

impl Names {
    pub fn set(&self, names: Vec<String>) {
        self.0.lock().map(|mut old| *old = names).ok();
    }

    fn get(&self) -> Vec<String> {
        self.0.lock().map(|names| names.clone()).unwrap_or_default()
    }
}

pub struct Prompt {
    editor: Editor<Assistant, FileHistory>,
    history: Option<PathBuf>,
    names: Names,
    terminal: Terminal,
}

impl Prompt {
    pub fn new() -> rustyline::Result<Prompt> {
        let config =
            Config::builder().completion_type(CompletionType::List).max_history_size(1000)?.build();
        let (mut editor, names) = (Editor::with_config(config)?, Names::default());
        editor.set_helper(Some(Assistant { names: names.clone(), reads_rhai: true }));
        let usual = || Some(dirs::data_local_dir()?.join("sakusen").join("history"));
        let history = std::env::var_os("SAKUSEN_HISTORY").map(PathBuf::from).or_else(usual);
        // Without a history file the REPL is only less handy.
        if let Some(path) = &history {
            path.parent().map(std::fs::create_dir_all);
            editor.load_history(path).ok();
        }
        Ok(Prompt { editor, history, names, terminal: Terminal::default() })
    }

    pub fn read(&mut self) -> rustyline::Result<String> {
        let line = self.editor.readline(PROMPT)?;
        if !line.trim().is_empty() && self.editor.add_history_entry(&line)? {
            self.history.as_ref().map(|path| self.editor.append_history(path));
        }
        Ok(line)
    }

    pub fn printer(&mut self) -> Option<impl ExternalPrinter + Send + use<>> {
        self.editor.create_external_printer().ok()
    }

    pub fn names(&self) -> Names {
        self.names.clone()
    }

    pub fn offer(&self, names: Vec<String>) {
        self.names.set(names);
    }

    fn set_reads_rhai(&mut self, reads_rhai: bool) {
        self.editor
            .helper_mut()
            .into_iter()
            .for_each(|assistant| assistant.reads_rhai = reads_rhai);
    }
}

impl Console for Prompt {
    fn write(&mut self, text: &str) {
        self.terminal.write(text);
    }

    fn write_error(&mut self, text: &str) {
        self.terminal.write_error(text);
    }

    fn ask(&mut self, prompt: &str) -> Option<String> {
        self.set_reads_rhai(false);
        let line = self.editor.readline(prompt).ok();
        self.set_reads_rhai(true);
        line
    }
}

#[derive(Helper, Hinter)]
struct Assistant {
    names: Names,
    /// False while a command, such as `play`, asks its own questions.
    reads_rhai: bool,
}

impl Validator for Assistant {
    fn validate(&self, context: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        let last = words::entries(context.input()).pop().unwrap_or_default();
        // Two empty lines give up on a bracket that will never be closed.
        let goes_on = !words::is_command(&last)
            && lexer::is_unfinished(&last)
            && !context.input().ends_with("\n\n");
        Ok(if self.reads_rhai && goes_on {
            ValidationResult::Incomplete
        } else {
            ValidationResult::Valid(None)
        })
    }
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
        let style = if has_colour() { Style::new().bold() } else { Style::new() };
        format!("{style}{prompt}{style:#}").into()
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
        let (start, mut options) = if self.reads_rhai {
            completions(&line[..at], &self.names.get())
        } else {
            (at, Vec::new())
        };
        options.sort();
        options.dedup();
        Ok((
            start,
            options
                .into_iter()
                .map(|it| Pair { display: crate::text::harmless_line(&it), replacement: it })
                .collect(),
        ))
    }
}

/// Where the word being typed starts, and what it could become.
fn completions(typed: &str, names: &[String]) -> (usize, Vec<String>) {
    let helpers = || HELPERS.iter().map(|helper| helper.name.to_owned());
    let starting = |stem: &str, all: Vec<String>| {
        all.into_iter().filter(|it| it.starts_with(stem)).collect::<Vec<_>>()
    };
    if !words::is_command(typed) {
        let start = typed.trim_end_matches(lexer::is_word_character).len();
        let all = helpers().chain(names.iter().cloned()).chain(KEYWORDS.map(String::from));
        return (start, starting(&typed[start..], all.collect()));
    }
    let line = typed.trim_start().trim_start_matches([':', '：']);
    let in_quotes = line.matches('"').count() % 2 == 1;
    let stem = line
        .rsplit(|c: char| if in_quotes { c == '"' } else { c.is_whitespace() })
        .next()
        .unwrap_or_default();
    let earlier: Vec<&str> = line[..line.len() - stem.len()]
        .split_whitespace()
        .skip_while(|&it| it == "watch")
        .collect();
    let options = match earlier[..] {
        [] => starting(stem, help::command_names()),
        ["help"] => starting(
            stem,
            help::command_names()
                .into_iter()
                .chain(helpers())
                .chain(help::TOPICS.map(String::from))
                .collect(),
        ),
        ["load" | "unload", ..] => paths(stem, in_quotes),
        [command, ..] => {
            let words = starting(stem, arguments(command, earlier[earlier.len() - 1], stem));
            if stem.starts_with('-') { words } else { [words, paths(stem, in_quotes)].concat() }
        }
    };
    (typed.len() - stem.len(), options)
}

/// A command's flags, the values of the flag before, or else the opponents.
fn arguments(command: &str, previous: &str, stem: &str) -> Vec<String> {
    let cli = Cli::command();
    let all: Vec<_> =
        cli.find_subcommand(command).into_iter().flat_map(|it| it.get_arguments()).collect();
    let flag = |argument: &clap::Arg| argument.get_long().map(|name| format!("--{name}"));
    let takes_next =
        |it: &&&clap::Arg| flag(it).map_or(previous == command, |flag| flag == previous);
    let values = all.iter().find(takes_next).map(|it| it.get_possible_values()).unwrap_or_default();
    match values.iter().map(|value| value.get_name().to_owned()).collect::<Vec<_>>() {
        _ if stem.starts_with('-') => {
            all.into_iter().filter_map(flag).chain(["--json".to_owned()]).collect()
        }
        values if values.is_empty() || values[0] == "true" => {
            Entrant::builtins().map(|it| it.name().to_owned()).collect()
        }
        values => values,
    }
}

/// Rustyline's own escapes spaces with backslashes, which here belong to Windows paths.
fn paths(stem: &str, in_quotes: bool) -> Vec<String> {
    let (folder, start) = stem.split_at(stem.rfind(std::path::is_separator).map_or(0, |at| at + 1));
    let entries = std::fs::read_dir(if folder.is_empty() { "." } else { folder })
        .into_iter()
        .flatten()
        .flatten();
    let complete = |entry: std::fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_offered = name.starts_with(start) && (!name.starts_with('.') || !start.is_empty());
        let (path, is_folder) = (format!("{folder}{name}"), entry.path().is_dir());
        let opening = if !in_quotes && path.contains(char::is_whitespace) { "\"" } else { "" };
        let closing = if is_folder {
            "/"
        } else if in_quotes {
            "\""
        } else {
            opening
        };
        is_offered.then(|| format!("{opening}{path}{closing}"))
    };
    entries.filter_map(complete).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_flags_values_opponents_functions_and_paths_complete() {
        for (typed, start, expected) in [
            (":mat", 1, "match"),
            (":watch swe", 7, "sweep"),
            (":match --exa", 7, "--exact"),
            (":match --first alt", 15, "alternate"),
            (":match gree", 7, "greedy"),
            (":play nu", 6, "numeron"),
            (":help player1", 6, "player1_movable"),
            (":load scripts/jump_1", 6, "scripts/jump_1_lowest_first.rhai"),
            ("1 + my_f", 4, "my_function"),
        ] {
            assert_eq!(
                completions(typed, &["my_function".to_owned()]),
                (start, vec![expected.to_owned()])
            );
        }
    }
}
