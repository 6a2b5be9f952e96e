//! The Fluent catalogues, which are built into the program.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Language;
use super::spacing::without_extra_spaces;
use crate::text::grouped;

macro_rules! catalogues {
    ($($name:literal,)*) => {
        [
            &[$(include_str!(concat!("en/", $name, ".ftl"))),*],
            &[$(include_str!(concat!("ja/", $name, ".ftl"))),*],
        ]
    };
}

/// The text of the catalogue files, indexed by [`Language`].
pub(super) const SOURCES: [&[&str]; 2] = catalogues![
    "app",
    "assignment",
    "class",
    "rules",
    "common",
    "contest",
    "copies",
    "course",
    "debugging",
    "decide",
    "desktop",
    "engine",
    "gradebook",
    "handout",
    "help",
    "helpers",
    "improving",
    "intake",
    "jump",
    "numeron",
    "own-games",
    "pages",
    "play",
    "repl",
    "report",
    "runtime",
    "spreadsheet",
    "steps",
    "storage",
    "syntax",
    "tournament",
    "warnings",
    "web",
    "web-board",
    "web-debug",
    "web-editor",
    "web-numeron",
    "web-page",
    "web-practice",
    "web-report",
    "web-score",
    "web-store",
];

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [const { OnceLock::new() }; 2];
    BUNDLES[language as usize].get_or_init(|| {
        let locale = language.to_string().parse().expect("it is a language's code");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // With isolation on, Fluent puts invisible marks around each inserted value.
        // `without_extra_spaces` uses them to find the values, and then removes them.
        bundle.set_use_isolating(language == Language::Japanese);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(count) => Some(grouped(count.value as u64)),
            _ => None,
        }));
        bundle.add_function("WIDE_STONES", wide_stones).expect("it is added once");
        for source in SOURCES[language as usize] {
            // Errors are ignored here, since a test checks that no catalogue has any.
            let resource = FluentResource::try_new((*source).to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        bundle
    })
}

/// Redraws a board's rows with kanji, which are two columns wide in every terminal. ● and ○ are one
/// column wide in some, and two in others.
fn wide_stones<'a>(texts: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = texts else { return FluentValue::Error };
    let redrawn = |line: &str| {
        // A board of more than two rows has its cells' numbers to the right of a `|`. Only the part
        // before it holds stones.
        let stones = line.split_once("  | ").map_or(line, |(stones, _)| stones);
        let is_row = (stones.contains(['●', '○'])
            || stones.len() < line.len() && stones.starts_with(' '))
            && stones.chars().all(|c| " .#●○\n".contains(c));
        match is_row {
            true => {
                line.replace(" ●", "黒").replace(" ○", "白").replace(" .", "・").replace(" #", "＃")
            }
            false => line.to_owned(),
        }
    };
    text.split_inclusive('\n').map(redrawn).collect::<String>().into()
}

pub(super) fn words(language: Language, code: &str, arguments: &FluentArgs) -> String {
    format(language, code, None, arguments).unwrap_or_else(|| code.to_owned())
}

pub(super) fn help(language: Language, code: &str, arguments: &FluentArgs) -> Option<String> {
    format(language, code, Some("help"), arguments)
}

fn format(
    language: Language,
    code: &str,
    attribute: Option<&str>,
    arguments: &FluentArgs,
) -> Option<String> {
    let bundle = bundle(language);
    let entry = bundle.get_message(code)?;
    let pattern = match attribute {
        Some(name) => entry.get_attribute(name)?.value(),
        None => entry.value()?,
    };
    let text = bundle.format_pattern(pattern, Some(arguments), &mut Vec::new());
    Some(if language == Language::Japanese {
        without_extra_spaces(&text)
    } else {
        text.into_owned()
    })
}
