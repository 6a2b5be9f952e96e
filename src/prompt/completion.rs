//! What Tab offers: commands, flags, opponents, paths and Rhai's names.

use strum::VariantArray;

use super::help;
use super::words::{self, Scan};
use crate::jobs::PlayerSpec;
use crate::language::Language;
use crate::script::lexer;
use crate::terminal::arguments::definition;

/// Lists a folder: the name of each entry, and whether it is a folder itself.
pub type Listing<'a> = &'a dyn Fn(&str) -> Vec<(String, bool)>;

/// Where the word being typed starts, and what it could become.
pub fn completions(typed: &str, names: &[String], list: Listing) -> (usize, Vec<String>) {
    let starting = |stem: &str, all: Vec<String>| {
        all.into_iter().filter(|it| it.starts_with(stem)).collect::<Vec<_>>()
    };
    if !words::is_command(typed) {
        let start = typed.trim_end_matches(lexer::is_word_character).len();
        let all = help::rhai_names().chain(names.iter().cloned());
        return (start, starting(&typed[start..], all.collect()));
    }
    let line = typed.trim_start().trim_start_matches(words::COLONS);
    let Scan { words: earlier, last, open_quote } = words::scan(line);
    let (start, stem) = last.unwrap_or((line.len(), String::new()));
    let earlier: Vec<&str> =
        earlier.iter().map(String::as_str).skip_while(|&it| it == "watch").collect();
    let languages = || Language::VARIANTS.iter().map(ToString::to_string).collect();
    let options = match earlier[..] {
        [] => starting(&stem, help::command_names()),
        ["help"] => starting(&stem, help::topic_names()),
        ["lang"] | [.., "--lang"] => starting(&stem, languages()),
        ["load" | "unload", ..] => paths(&stem, open_quote.is_some(), list),
        ["play" | "game"] | [.., "--game"] if !stem.starts_with('-') => {
            let built_in = ["jump", "numeron"].map(String::from);
            [starting(&stem, built_in.into()), paths(&stem, open_quote.is_some(), list)].concat()
        }
        [command, ..] => {
            let words = starting(&stem, arguments(command, earlier[earlier.len() - 1], &stem));
            match stem.starts_with('-') {
                true => words,
                false => [words, paths(&stem, open_quote.is_some(), list)].concat(),
            }
        }
    };
    (typed.len() - line.len() + start, options)
}

/// The completions for an argument: the command's flags if `stem` starts with `-`, or the possible
/// values of the previous flag, or else the built-in opponents.
fn arguments(command: &str, previous: &str, stem: &str) -> Vec<String> {
    let cli = definition(Language::default());
    let all: Vec<_> =
        cli.find_subcommand(command).into_iter().flat_map(|it| it.get_arguments()).collect();
    let flag = |argument: &clap::Arg| argument.get_long().map(|name| format!("--{name}"));
    let takes_next =
        |it: &&&clap::Arg| flag(it).map_or(previous == command, |flag| flag == previous);
    let values = all.iter().find(takes_next).map(|it| it.get_possible_values()).unwrap_or_default();
    match values.iter().map(|value| value.get_name().to_owned()).collect::<Vec<_>>() {
        _ if stem.starts_with('-') => {
            all.into_iter().filter_map(flag).chain(["--json", "--lang"].map(String::from)).collect()
        }
        values if values.is_empty() || values[0] == "true" => {
            PlayerSpec::builtins().map(|it| it.name().to_owned()).collect()
        }
        values => values,
    }
}

/// Completes a path, in quotes if it has spaces. Rustyline's own completer is not used, because it
/// escapes spaces with backslashes, which would not be read correctly on every system.
fn paths(stem: &str, in_quotes: bool, list: Listing) -> Vec<String> {
    let (folder, start) = stem.split_at(stem.rfind(std::path::is_separator).map_or(0, |at| at + 1));
    let complete = |(name, is_folder): (String, bool)| {
        let is_offered = name.starts_with(start) && (!name.starts_with('.') || !start.is_empty());
        let path = format!("{folder}{name}");
        let quote = if in_quotes || path.contains(char::is_whitespace) { "\"" } else { "" };
        let closing = if is_folder { "/" } else { quote };
        is_offered.then(|| format!("{quote}{path}{closing}"))
    };
    let entries = list(&words::resolved(if folder.is_empty() { "." } else { folder }));
    entries.into_iter().filter_map(complete).collect()
}
