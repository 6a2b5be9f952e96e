//! What Tab offers: commands, flags, opponents, paths and Rhai's names.

use strum::VariantArray;

use crate::jobs::PlayerSpec;
use crate::language::Language;
use crate::prompt::help;
use crate::prompt::words::{self, Scan};
use crate::script::lexer;
use crate::terminal::arguments::definition;

/// Where the word being typed starts, and what it could become.
pub fn completions(typed: &str, names: &[String]) -> (usize, Vec<String>) {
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
        ["load" | "unload", ..] => paths(&stem, open_quote.is_some()),
        ["play" | "game"] | [.., "--game"] if !stem.starts_with('-') => {
            let built_in = ["jump", "numeron"].map(String::from);
            [starting(&stem, built_in.into()), paths(&stem, open_quote.is_some())].concat()
        }
        [command, ..] => {
            let words = starting(&stem, arguments(command, earlier[earlier.len() - 1], &stem));
            match stem.starts_with('-') {
                true => words,
                false => [words, paths(&stem, open_quote.is_some())].concat(),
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
fn paths(stem: &str, in_quotes: bool) -> Vec<String> {
    let (folder, start) = stem.split_at(stem.rfind(std::path::is_separator).map_or(0, |at| at + 1));
    let entries = std::fs::read_dir(words::resolved(if folder.is_empty() { "." } else { folder }));
    let complete = |entry: std::fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_offered = name.starts_with(start) && (!name.starts_with('.') || !start.is_empty());
        let path = format!("{folder}{name}");
        let quote = if in_quotes || path.contains(char::is_whitespace) { "\"" } else { "" };
        let closing = if entry.path().is_dir() { "/" } else { quote };
        is_offered.then(|| format!("{quote}{path}{closing}"))
    };
    entries.into_iter().flatten().flatten().filter_map(complete).collect()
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
            (":match --game ju", 14, "jump"),
            (":help player1", 6, "player1_movable"),
            (":load scripts/jump_1", 6, "scripts/jump_1_lowest_first.rhai"),
            (":load \"scripts/jump_2", 6, "\"scripts/jump_2_highest_first.rhai\""),
            (":lang j", 6, "ja"),
            (":help unt", 6, "until"),
            ("a.index_", 2, "index_of"),
            ("1 + my_f", 4, "my_function"),
        ] {
            assert_eq!(
                completions(typed, &["my_function".to_owned()]),
                (start, vec![expected.to_owned()])
            );
        }
    }
}
