//! What is shown for a line that runs no command: help, or why it cannot be understood.

use std::error::Error as _;
use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, Error};

use super::help::{built_definition, usage_heading};
use crate::language::{Language, Message, did_you_mean, messages};
use crate::terminal::console::{error_width, explain, output_width};
use crate::text::wrapped;

messages! {
    enum UsageError in "usage-" {
        UnknownCommand { name: String, suggestion: Message },
        UnexpectedArgument { argument: String, suggestion: Message },
        MissingArguments { arguments: Message },
        MissingValue { argument: String },
        InvalidValue { argument: String, value: String, cause: Message },
        OneOf { values: Message, suggestion: Message },
        TooManyValues { argument: String, value: String },
        WrongNumberOfValues { argument: String },
        Repeated { argument: String },
        Conflict { argument: String, others: Message },
        NotUnicode,
        WideSpace { word: String },
        WrongDashes { word: String, flag: String },
        Other { kind: String },
        SeeHelp { command: String },
    }
}

/// The outcome of a command line that runs no command: a usage error, the help or the version.
pub struct Unparsed {
    /// The text to show, with terminal colour codes.
    pub text: String,
    pub is_error: bool,
    /// The word that was given as the command, if there is no such command.
    pub unknown_command: Option<String>,
}

impl Unparsed {
    /// `error` comes from the definitions that have no help text. So the words are parsed again,
    /// with the definitions in the user's language.
    pub(super) fn new(error: Error, words: &[OsString], usual: Language) -> Unparsed {
        let (named, words) = split_off_language(words);
        let language = named.unwrap_or(usual);
        let mut root = built_definition(language);
        let error = root.try_get_matches_from_mut(&words).err().unwrap_or(error);
        if !error.use_stderr() {
            let text = wrapped(&error.render().ansi().to_string(), output_width());
            return Unparsed { text, is_error: false, unknown_command: None };
        }
        let named_command = words.iter().find_map(|word| root.find_subcommand(word));
        let command = named_command.filter(|it| it.get_name() != "help").unwrap_or(&root);
        let problem = typing_slip(&words, command).unwrap_or_else(|| problem(&error));
        let problem = explain(&problem.into(), language);
        Unparsed {
            text: format!("{problem}\n{}", wrapped(&usage(command, language), error_width())),
            is_error: true,
            unknown_command: context(&error, ContextKind::InvalidSubcommand).pop(),
        }
    }
}

/// Returns the language of the last valid `--lang`, and the words without those flags. This is done
/// by hand, because clap stops at `--help` or at a mistake and would miss a later `--lang`.
fn split_off_language(mut words: &[OsString]) -> (Option<Language>, Vec<OsString>) {
    let (mut language, mut others) = (None, Vec::new());
    while let [word, rest @ ..] = words
        && word != "--"
    {
        let (value, after) = match (word.to_str(), rest) {
            (Some("--lang"), [value, after @ ..]) => (value.to_str(), after),
            (word, _) => (word.and_then(|it| it.strip_prefix("--lang=")), rest),
        };
        match value.and_then(|it| it.parse().ok()) {
            Some(named) => (language, words) = (Some(named), after),
            None => {
                others.push(word.clone());
                words = rest;
            }
        }
    }
    others.extend_from_slice(words);
    (language, others)
}

/// Detects common typing slips: a full-width space or dash from a Japanese input method, or a long
/// flag with the wrong number of dashes.
fn typing_slip(words: &[OsString], command: &Command) -> Option<UsageError> {
    words.iter().skip(1).filter_map(|word| word.to_str()).find_map(|word| {
        let name = word.trim_start_matches(['-', 'ー', '－', '−', '–', '—']);
        let is_flag = command.get_arguments().any(|it| it.get_long() == Some(name));
        let (word, flag) = (word.to_owned(), format!("--{name}"));
        if is_flag && word != name && word != flag {
            return Some(UsageError::WrongDashes { word, flag });
        }
        (word.contains('\u{3000}') && !Path::new(&word).exists())
            .then_some(UsageError::WideSpace { word })
    })
}

fn context(error: &Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    }
}

fn problem(error: &Error) -> UsageError {
    let all = |kind| context(error, kind);
    let one = |kind| all(kind).pop().unwrap_or_default();
    let suggest = |word: &str, kind| did_you_mean(word, all(kind).iter().map(String::as_str));
    let quoted = |kind| Message::list(all(kind).iter().map(|it| format!("`{it}`")));
    let (argument, value) = (one(ContextKind::InvalidArg), one(ContextKind::InvalidValue));
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let name = one(ContextKind::InvalidSubcommand);
            let suggestion = suggest(&name, ContextKind::SuggestedSubcommand);
            UsageError::UnknownCommand { name, suggestion }
        }
        ErrorKind::UnknownArgument => {
            let suggestion = suggest(&argument, ContextKind::SuggestedArg);
            UsageError::UnexpectedArgument { argument, suggestion }
        }
        ErrorKind::MissingRequiredArgument => {
            UsageError::MissingArguments { arguments: quoted(ContextKind::InvalidArg) }
        }
        ErrorKind::InvalidValue if value.is_empty() => UsageError::MissingValue { argument },
        ErrorKind::InvalidValue => {
            let (values, suggestion) =
                (quoted(ContextKind::ValidValue), suggest(&value, ContextKind::ValidValue));
            let cause = UsageError::OneOf { values, suggestion }.into();
            UsageError::InvalidValue { argument, value, cause }
        }
        ErrorKind::ValueValidation => {
            let cause = error.source().map(|cause| {
                cause.downcast_ref().cloned().unwrap_or_else(|| Message::verbatim(cause))
            });
            UsageError::InvalidValue { argument, value, cause: cause.into() }
        }
        ErrorKind::TooManyValues => UsageError::TooManyValues { argument, value },
        ErrorKind::TooFewValues | ErrorKind::WrongNumberOfValues => {
            UsageError::WrongNumberOfValues { argument }
        }
        ErrorKind::ArgumentConflict if one(ContextKind::PriorArg) == argument => {
            UsageError::Repeated { argument }
        }
        ErrorKind::ArgumentConflict => {
            UsageError::Conflict { argument, others: quoted(ContextKind::PriorArg) }
        }
        ErrorKind::InvalidUtf8 => UsageError::NotUnicode,
        kind => UsageError::Other { kind: format!("{kind:?}") },
    }
}

fn usage(command: &Command, language: Language) -> String {
    let line = command.clone().help_template("{usage}").render_help();
    let name = command.get_bin_name().unwrap_or(command.get_name()).to_owned();
    let see_help = Message::from(UsageError::SeeHelp { command: name }).text(language);
    format!("{} {}\n{see_help}\n", usage_heading(language), line.ansi())
}
