//! The page's translatable text. The page fetches all of it at once, with a `{name}` placeholder
//! for each argument.

use std::collections::BTreeMap;

use crate::language::{Argument, Language, Message};

/// The type of every field in [`page_words!`]. A field named `count` can select a plural form.
pub type WordSlot = Argument;

/// A function that gives the value to put in a message's field, from the field's name.
pub type Filling<'a> = &'a dyn Fn(&str) -> WordSlot;

/// As `messages!`, for text that the page shows. The prefix must start with `web-`, which is left
/// out of the keys that the page uses. Add the enum's `all` function to [`DECLARED`].
macro_rules! page_words {
    ($visibility:vis enum $name:ident in $prefix:literal {
        $($variant:ident $({ $($field:ident: $type:ty),* $(,)? })?),* $(,)?
    }) => {
        $crate::language::messages! {
            $visibility enum $name in $prefix { $($variant $({ $($field: $type),* })?),* }
        }

        impl $name {
            pub fn all(_fill: $crate::workbench::words::Filling) -> Vec<$crate::language::Message> {
                vec![$($name::$variant $({ $($field: _fill(stringify!($field))),* })?.into()),*]
            }
        }
    };
}

pub(super) use page_words;

const DECLARED: &[fn(Filling) -> Vec<Message>] = &[
    super::requests::board::BoardWord::all,
    super::requests::debug::DebugWord::all,
    super::requests::editor::EditorWord::all,
    ShellWord::all,
    PromptWord::all,
    super::one_file_words::PageWord::all,
    super::one_file_words::AutosaveWord::all,
    // The text of the score, practice, Numeron and report views.
    super::view_words::all,
];

page_words! {
    enum PromptWord in "web-" {
        PromptTitle, PromptOutput, PromptRun, PromptStop, PromptKeys, EngineFailed { cause: WordSlot },
    }
}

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

/// All the page's text, by message code. Each entry has two forms: for a `count` of 1, and for any
/// other count.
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
