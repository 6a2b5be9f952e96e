//! Adds help text in one language to the clap definitions, and replaces clap's own English text.

use std::sync::OnceLock;

use clap::builder::Styles;
use clap::{Arg, ArgAction, Command, CommandFactory};
use strum::VariantArray;

use super::{CommandLine, examples, topics};
use crate::app::opponents;
use crate::language::{Language, Message, messages};

messages! {
    pub(super) enum ManualLabel in "manual-" {
        Usage,
        Commands,
        Arguments,
        Options,
        Examples,
        Default { value: String },
        Values { values: String },
    }
}

/// Every command and flag, with its help in this language.
pub fn definition(language: Language) -> Command {
    static DEFINITIONS: [OnceLock<Command>; Language::VARIANTS.len()] =
        [const { OnceLock::new() }; _];
    let make = || {
        let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
        let root = CommandLine::command().disable_version_flag(true).arg(version);
        // Turn off clap's wrapping for Japanese: it breaks lines only at spaces, and counts a wide
        // character as one cell.
        let root = if language == Language::Japanese { root.term_width(0) } else { root };
        Wording::new(language).command(root)
    };
    DEFINITIONS[language as usize].get_or_init(make).clone()
}

/// As [`definition`], with the `help` command, which clap adds only as it builds.
pub(super) fn built_definition(language: Language) -> Command {
    let mut root = definition(language);
    root.build();
    let about = topics::of_command("help").unwrap_or_default().text(language);
    // Leave out the `help` command's list of subcommands, which would only repeat the program's
    // list under an English heading.
    let template = format!("{{about-with-newline}}\n{} {{usage}}", usage_heading(language));
    root.mut_subcommand("help", |help| help.about(about).help_template(template))
}

/// `Usage:`, as a heading.
pub(super) fn usage_heading(language: Language) -> String {
    let style = *Styles::default().get_usage();
    format!("{style}{}{style:#}", Message::from(ManualLabel::Usage).text(language))
}

fn template(language: Language) -> String {
    let heading = usage_heading(language);
    format!("{{about-with-newline}}\n{heading} {{usage}}\n\n{{all-args}}{{after-help}}")
}

struct Wording {
    language: Language,
    commands: &'static str,
    arguments: &'static str,
    options: &'static str,
}

impl Wording {
    fn new(language: Language) -> Wording {
        // Clap needs `'static` headings, so they are leaked. This runs only once for each language.
        let [commands, arguments, options] =
            [ManualLabel::Commands, ManualLabel::Arguments, ManualLabel::Options]
                .map(|label| &*Message::from(label).text(language).leak());
        Wording { language, commands, arguments, options }
    }

    fn command(&self, command: Command) -> Command {
        let name = command.get_name().to_owned();
        let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
        let lines = examples::of(&name).iter().map(|it| format!("  sakusen {it}").into());
        let examples =
            Message::lines([Message::from(ManualLabel::Examples)].into_iter().chain(lines));
        let players = examples::takes_players(&name).then(opponents);
        let ending = Message::joined([players.into(), examples], Message::verbatim("\n\n"));
        command
            .about(topics::of_command(&name).unwrap_or_default().text(self.language))
            .after_help(ending.text(self.language))
            .help_template(template(self.language))
            .subcommand_help_heading(self.commands)
            .disable_help_flag(true)
            .arg(help)
            .mut_args(|flag| self.flag(&name, flag))
            .mut_subcommands(|it| self.command(it))
    }

    fn flag(&self, command: &str, flag: Arg) -> Arg {
        let summary = topics::of_flag(command, flag.get_id().as_str()).unwrap_or_default();
        let heading = if flag.is_positional() { self.arguments } else { self.options };
        let takes_values = flag.get_action().takes_values();
        let notes = if takes_values { value_notes(&flag) } else { Message::default() };
        // Japanese help goes on its own lines, since clap cannot wrap it into a second column.
        let has_own_lines = self.language == Language::Japanese;
        let help = Message::joined(
            [summary, notes],
            Message::verbatim(if has_own_lines { '\n' } else { ' ' }),
        );
        // List the flags that all commands share after the command's own flags.
        let is_general =
            flag.is_global_set() || ["help", "version"].contains(&flag.get_id().as_str());
        let flag = if is_general { flag.display_order(usize::MAX) } else { flag };
        flag.help(help.text(self.language))
            .help_heading(heading)
            .next_line_help(has_own_lines)
            .hide_default_value(takes_values)
            .hide_possible_values(takes_values)
    }
}

/// A flag's default, and the values that it can take.
fn value_notes(flag: &Arg) -> Message {
    let default = flag.get_default_values().first();
    let default = default.map(|it| ManualLabel::Default { value: it.to_string_lossy().into() });
    let values = flag.get_possible_values();
    let names: Vec<&str> = values.iter().map(|it| it.get_name()).collect();
    let values = (!names.is_empty()).then(|| ManualLabel::Values { values: names.join(", ") });
    Message::joined([default, values], Message::verbatim(' '))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_its_words_and_every_example_parses() {
        let (root, mut lacking) = (CommandLine::command(), Vec::new());
        for command in root.get_subcommands().chain([&root]) {
            let name = command.get_name();
            if topics::of_command(name).is_none() || examples::of(name).is_empty() {
                lacking.push(name.to_owned());
            }
            let ids = command.get_arguments().map(|flag| flag.get_id().as_str());
            let wordless = ids.filter(|id| topics::of_flag(name, id).is_none());
            lacking.extend(wordless.map(|id| format!("{name} {id}")));
            for example in examples::of(name) {
                let words = example.split(' ').take_while(|word| !word.starts_with('>'));
                assert!(super::super::parse(words, Language::English).is_ok(), "{example}");
            }
        }
        assert_eq!(lacking, [""; 0]);
    }
}
