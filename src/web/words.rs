//! The page's own words. It gets them all at once, with `{name}` in the place of each argument.

use std::collections::BTreeMap;

use crate::language::{Argument, Language, Message};

/// The type of every field in [`page_words!`]. One that is named `count` can select a plural.
pub type WordSlot = Argument;

/// Gives a slot's argument, from its name.
pub type Filling<'a> = &'a dyn Fn(&str) -> WordSlot;

/// As `messages!`, for words that the page says. The prefix starts with `web-`, which the page
/// leaves out. List the enum's `all` in [`DECLARED`].
macro_rules! page_words {
    ($visibility:vis enum $name:ident in $prefix:literal {
        $($variant:ident $({ $($field:ident: $type:ty),* $(,)? })?),* $(,)?
    }) => {
        $crate::language::messages! {
            $visibility enum $name in $prefix { $($variant $({ $($field: $type),* })?),* }
        }

        impl $name {
            pub fn all(_fill: $crate::web::words::Filling) -> Vec<$crate::language::Message> {
                vec![$($name::$variant $({ $($field: _fill(stringify!($field))),* })?.into()),*]
            }
        }
    };
}

pub(super) use page_words;

const DECLARED: &[fn(Filling) -> Vec<Message>] = &[
    super::requests::board::BoardWord::all,
    super::requests::debug::DebugWord::all,
    ShellWord::all,
    // Of the score, practice, Numeron and the report.
    super::view_words::all,
];

page_words! {
    enum ShellWord in "web-" {
        Title,
        Views,
        OtherLanguage,
        Cancel,
        Working,
        Gone,
        GoneAdvice,
        Loading,
        Reloaded { script: WordSlot },
        LastGoodPlays { script: WordSlot },
        DoesNotLoad { script: WordSlot },
        RulesDoNotLoad { path: WordSlot },
        MakesAFault { script: WordSlot },
        Warnings { script: WordSlot, count: WordSlot },
        Scripts,
        NoScript,
        ChooseScript,
        PickerIntro,
        PickerFolder { folder: WordSlot },
        PickerEmpty,
        Load,
        Unload,
        UseScript,
        IsLoaded,
        IsBroken,
        PlaysNumeron,
        StartersTitle,
        StartersIntro,
        WriteStarters,
        NeedsScript,
        BuiltIn,
    }
}

/// For each message's code, its words when `count` is 1, and otherwise.
pub fn all(language: Language) -> BTreeMap<String, [String; 2]> {
    let filled = |fill: Filling| DECLARED.iter().flat_map(|all| all(fill)).collect::<Vec<_>>();
    let blank = |name: &str| WordSlot::from(format!("{{{name}}}"));
    let for_one = filled(&|name| if name == "count" { WordSlot::Count(1) } else { blank(name) });
    let entry = |(one, other): (Message, Message)| {
        let code = other.code()?.strip_prefix("web-")?.to_owned();
        Some((code, [one.text(language), other.text(language)]))
    };
    for_one.into_iter().zip(filled(&blank)).filter_map(entry).collect()
}
