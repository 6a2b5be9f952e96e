//! What the page's editor asks for, and the text that it shows.

use serde::{Deserialize, Serialize};

use crate::games::{Failure, GameFamily};
use crate::language::{Message, messages};
use crate::script::{
    BUILT_IN_HELP, ENTRY_HELP, EntryHelp, HELPERS, HISTORY_FIELDS, Helper, KEYWORD_HELP, RhaiWord,
    Topic,
};
use crate::workbench::call::PageCall;
use crate::workbench::words::{WordSlot, page_words};

messages! {
    enum RulesHelperMeaning in "meaning-" { OtherView }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HelpQuestion {
    /// Whether the file is a rules file, which has other helpers than a strategy.
    #[serde(default)]
    for_rules: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HelpEntry {
    name: &'static str,
    kind: NameKind,
    /// Each way to call it, such as `sim(x, y)`. Empty for Rhai's own names.
    calls: Vec<String>,
    help: Message,
    /// A line of Rhai, and its value.
    example: Option<(&'static str, &'static str)>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum NameKind {
    Helper,
    Builtin,
    Keyword,
    /// A function that the student writes and a game calls.
    Entry,
    /// A field of an entry of Numeron's history.
    Field,
}

/// The names that a file can use in the served assignment and game, with their help.
pub fn helpers(call: &mut PageCall, question: HelpQuestion) -> Result<Vec<HelpEntry>, Failure> {
    let conditions = &call.assignment.conditions;
    let (is_jump, families) = (conditions.rules.is_jump(), &call.assignment.families);
    let is_offered = |helper: &&Helper| match helper.topic {
        _ if question.for_rules => helper.name == "show",
        _ if conditions.withholds(helper.name) => false,
        Topic::Board => families.contains(&GameFamily::Board),
        Topic::Jump => families.contains(&GameFamily::Board) && is_jump,
        Topic::Numeron => families.contains(&GameFamily::Numeron),
        Topic::Chance | Topic::Limits => true,
    };
    let helper = |it: &Helper| HelpEntry {
        name: it.name,
        kind: NameKind::Helper,
        calls: it.calls(),
        help: it.meaning.into(),
        // The examples on a board are Jump's.
        example: Some(it.example).filter(|_| is_jump || it.topic != Topic::Board),
    };
    let of_rhai = |kind| {
        move |&RhaiWord { name, meaning, example }: &RhaiWord| HelpEntry {
            name,
            kind,
            calls: Vec::new(),
            help: meaning.into(),
            example: Some(example),
        }
    };
    let plain = |name, kind, form: &str, help| HelpEntry {
        name,
        kind,
        calls: vec![format!("{name}({form})")],
        help,
        example: None,
    };
    let mut entries = Vec::from_iter(HELPERS.iter().filter(is_offered).map(helper));
    if question.for_rules {
        let help = RulesHelperMeaning::OtherView.into();
        entries.push(plain("other_view", NameKind::Helper, "board", help));
    } else {
        entries.extend(ENTRY_HELP.map(|it| plain(it.0, NameKind::Entry, it.1, it.2.into())));
    }
    if !question.for_rules && families.contains(&GameFamily::Numeron) {
        entries.extend(HISTORY_FIELDS.iter().map(|field| HelpEntry {
            name: field.0,
            kind: NameKind::Field,
            calls: Vec::new(),
            help: EntryHelp::MakeGuess.into(),
            example: None,
        }));
    }
    entries.extend(BUILT_IN_HELP.iter().map(of_rhai(NameKind::Builtin)));
    entries.extend(KEYWORD_HELP.iter().map(of_rhai(NameKind::Keyword)));
    Ok(entries)
}

page_words! {
    pub enum EditorWord in "web-editor-" {
        Undo,
        Redo,
        Search,
        Profile,
        TabHint,
        ReadOnly,
        Symbols,
        Left,
        Right,
        Indent,
        Outdent,
        Problems,
        NoProblems,
        Warnings { count: WordSlot },
        FaultsWhenRun,
        LastGoodPlays,
        DoesNotLoad,
        Error,
        Warning,
        Mend,
        Find,
        ReplaceWith,
        Next,
        Previous,
        MatchCase,
        Regexp,
        WholeWords,
        Replace,
        ReplaceAll,
        CurrentMatch,
        OnLine,
        ReplacedOnLine { line: WordSlot },
        Replaced { number: WordSlot },
        GoToLine,
        Go,
        Completions,
        ControlCharacter,
        SelectionDeleted,
    }
}
