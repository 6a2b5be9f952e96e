//! `:help`, made from the commands' own definitions and the helpers' catalogue.

mod opponents;

use super::words::PROMPT;
use crate::jobs::PlayerSpec;
use crate::language::{Language, Message, Result, bail, did_you_mean, messages};
use crate::report::{Block, Document, Table};
use crate::script::{BUILT_IN_HELP, ENTRY_HELP, HELPERS, Helper, KEYWORD_HELP, RhaiWord};
use crate::terminal::arguments::{self, Unparsed};
use crate::text::joined;

messages! {
    enum Greeting in "repl-" { Welcome { version: String }, FirstSteps, NextSteps }

    #[derive(Clone, Copy)]
    enum OwnCommand in "repl-about-" { Load, Unload, Watch, Unwatch, Game, History, Lang, Help, Quit }

    enum HelpColumn in "repl-help-" {
        Command, Does, For, Helper, Gives, Game, Opponent, Plays, Name, Example, Value,
    }

    enum HelpNote in "repl-help-" {
        ElseIsRhai,
        HelperNames { names: Message },
        Lists,
        Each,
        DefaultPlayer,
        PlayerIs,
        NoSuchTopic { name: String, near: Message },
    }
}

const LISTS: [&str; 4] = ["helpers", "opponents", "keywords", "builtins"];

/// The commands that only the REPL has: name, arguments, meaning.
const OWN: [(&str, &str, OwnCommand); 9] = [
    ("load", "FILE...", OwnCommand::Load),
    ("unload", "[FILE...]", OwnCommand::Unload),
    ("watch", "COMMAND", OwnCommand::Watch),
    ("unwatch", "", OwnCommand::Unwatch),
    ("game", "[jump|numeron|FILE]", OwnCommand::Game),
    ("history", "[N [--write [FILE]]]", OwnCommand::History),
    ("lang", "en|ja", OwnCommand::Lang),
    ("help", "[TOPIC]", OwnCommand::Help),
    ("quit", "", OwnCommand::Quit),
];

/// The commands that the command line has too: name and meaning.
fn shared_commands(language: Language) -> Vec<(String, String)> {
    let about = |it: &clap::Command| it.get_about().map(ToString::to_string).unwrap_or_default();
    let all = arguments::definition(language);
    let shared = all.get_subcommands().filter(|it| !["repl", "help"].contains(&it.get_name()));
    shared.map(|it| (it.get_name().to_owned(), about(it))).collect()
}

pub fn is_own_command(name: &str) -> bool {
    OWN.iter().any(|own| own.0 == name)
}

pub fn command_names() -> Vec<String> {
    let shared = shared_commands(Language::default()).into_iter().map(|(name, _)| name);
    OWN.iter().map(|own| own.0.to_owned()).chain(shared).collect()
}

fn rhai_words() -> impl Iterator<Item = &'static RhaiWord> {
    KEYWORD_HELP.iter().chain(BUILT_IN_HELP)
}

/// The helpers, and Rhai's keywords and common built-ins.
pub fn rhai_names() -> impl Iterator<Item = String> {
    HELPERS.iter().map(|it| it.name).chain(rhai_words().map(|it| it.name)).map(String::from)
}

pub fn topic_names() -> Vec<String> {
    let opponents = PlayerSpec::builtins().map(|it| it.name().to_owned());
    let others = rhai_names().chain(opponents).chain(LISTS.map(String::from));
    command_names().into_iter().chain(others).collect()
}

/// The command line's help or usage error, with commands as they are typed at the prompt.
pub fn as_typed_here(unparsed: &Unparsed) -> String {
    anstream::adapter::strip_str(&unparsed.text).to_string().trim_end().replace("sakusen ", ":")
}

pub fn welcome(suggest_a_start: bool) -> Document {
    let mut document = Document::default();
    document.heading(Greeting::Welcome { version: env!("CARGO_PKG_VERSION").to_owned() });
    document.aside(if suggest_a_start { Greeting::FirstSteps } else { Greeting::NextSteps });
    document
}

pub fn topic(topic: Option<&str>, language: Language) -> Result<Document> {
    let Some(topic) = topic else { return Ok(overview(language)) };
    let name = topic.trim_start_matches([':', '.']).split('(').next().unwrap_or_default();
    let mut document = Document::default();
    if let Some(helper) = Helper::named(name) {
        document.heading(joined(helper.declarations(), "\n"));
        document.text(helper.meaning);
        document.add(example(helper.example));
    } else if let Some((name, arguments, meaning)) = OWN.iter().find(|own| own.0 == name) {
        document.heading(format!(":{name} {arguments}"));
        document.text(*meaning);
    } else if command_names().iter().any(|known| known == name) {
        let help = arguments::parse([name, "-h"], language).err();
        let parts =
            [help.as_ref().map(as_typed_here).into(), Message::from(HelpNote::DefaultPlayer)];
        document.text(Message::joined(parts, Message::verbatim("\n\n")));
    } else if let Some(opponent) = PlayerSpec::builtin(name) {
        document.heading(name.to_owned());
        document.text(opponents::meaning(&opponent));
        document.add(Block::Verbatim(format!("{PROMPT}{}", opponents::example(&opponent)).into()));
    } else if let Some(meaning) = entry_meaning(name) {
        document.text(meaning);
    } else if let Some(word) = rhai_words().find(|word| word.name == name) {
        document.heading(name.to_owned());
        document.text(word.meaning);
        document.add(example(word.example));
    } else {
        let (table, note) = match name {
            "helpers" => (helper_table(), HelpNote::Each),
            "opponents" => (opponent_table(), HelpNote::PlayerIs),
            "keywords" => (example_table(KEYWORD_HELP), HelpNote::Each),
            "builtins" => (example_table(BUILT_IN_HELP), HelpNote::Each),
            _ => {
                let near = did_you_mean(name, topic_names().iter().map(String::as_str));
                bail!(HelpNote::NoSuchTopic { name: name.to_owned(), near })
            }
        };
        document.table(table);
        document.aside(note);
    }
    Ok(document)
}

/// Help for the functions that a student writes, and for their parameters.
fn entry_meaning(name: &str) -> Option<Message> {
    let name = if ["board", "width"].contains(&name) { "myplay" } else { name };
    ENTRY_HELP.iter().find(|it| it.0 == name).map(|it| it.2.into())
}

fn example((typed, shown): (&str, &str)) -> Block {
    Block::Verbatim(format!("{PROMPT}{typed}\n{shown}").into())
}

fn helper_table() -> Table {
    let mut table = Table::new([HelpColumn::For, HelpColumn::Helper, HelpColumn::Gives]);
    for it in HELPERS {
        table.row([Message::from(it.topic), joined(it.calls(), ", ").into(), it.meaning.into()]);
    }
    table
}

fn opponent_table() -> Table {
    let mut table = Table::new([HelpColumn::Game, HelpColumn::Opponent, HelpColumn::Plays]);
    for it in PlayerSpec::builtins() {
        let name = Message::verbatim(it.name());
        table.row([it.builtin_game().into(), name, opponents::meaning(&it).into()]);
    }
    table
}

fn example_table(words: &[RhaiWord]) -> Table {
    let mut table = Table::new([HelpColumn::Name, HelpColumn::Example, HelpColumn::Value]);
    for RhaiWord { name, example: (typed, shown), .. } in words {
        table.row([name, typed, shown].map(Message::verbatim));
    }
    table
}

fn overview(language: Language) -> Document {
    let mut table = Table::new([HelpColumn::Command, HelpColumn::Does]);
    for (name, arguments, meaning) in OWN {
        table.row([Message::from(format!(":{name} {arguments}")), meaning.into()]);
    }
    for (name, meaning) in shared_commands(language) {
        table.row([format!(":{name}"), meaning]);
    }
    let mut document = Document::default();
    document.table(table);
    document.text(HelpNote::ElseIsRhai);
    document.text(Message::verbatim("  myplay(parse_board(\"110122002/111000222\"), 9)"));
    let names = Message::list(HELPERS.iter().map(|it| Message::verbatim(it.name)));
    document.text(HelpNote::HelperNames { names });
    document.aside(HelpNote::Lists);
    document
}
