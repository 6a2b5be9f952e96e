//! Parses and validates an assignment's text. An error points to the line that is wrong.

use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};
use toml::Spanned;

use super::due::{self, DueError};
use super::materials::Materials;
use super::scripts::{RulesTexts, ScriptFinder};
use super::task_entry::TaskEntry;
use super::test::first_rules;
use super::test_entry::{game, given_name, manual_test, test};
use super::written::{FORMAT, TOP_KEYS, WrittenAssignment, WrittenTest};
use super::{Assignment, ManualTest, Test, one_spelling, titles};
use crate::games::trial::Policy;
use crate::games::{Conditions, GameFamily, Limits, Method};
use crate::language::{Message, Result, messages};
use crate::script::{HELPERS, Helper};
use crate::storage::files::Files;
use crate::storage::versioned::{TomlError, VersionedToml, likely_keyword, wrong};
use crate::text::{harmless_line, typed};

messages! {
    enum AssignmentError in "assignment-" {
        BelongsAtTheTop { key: String },
        BelongsInLimits { key: String },
        TestHeading,
        NoTests,
        PenaltyNotAShare,
        SameName { name: String },
        UnknownLimit { name: String, near: Message, known: Message },
        LimitOutOfRange { name: String, least: u64, most: u64 },
        UnknownHelper { name: String, near: Message },
    }
}

pub fn parse(files: &dyn Files, text: &str, path: &Path) -> Result<Assignment> {
    parse_with(files, text, path, &RulesTexts::new())
}

/// `kept` holds saved copies of rules files, which are used if the files no longer exist.
pub fn parse_with(
    files: &dyn Files,
    text: &str,
    path: &Path,
    kept: &RulesTexts,
) -> Result<Assignment> {
    read(files, text, path, kept).map_err(|error| error.shown(text, path))
}

fn read(
    files: &dyn Files,
    text: &str,
    path: &Path,
    kept: &RulesTexts,
) -> Result<Assignment, TomlError> {
    let written: WrittenAssignment =
        VersionedToml::parse(text, FORMAT)?.get().map_err(with_likely_meaning)?;
    let limits = limits(&written)?;
    let withheld = written.withheld.iter().map(helper).collect::<Result<_, _>>()?;
    let finder = ScriptFinder::new(files, path, &written.scripts, kept);
    let (tests, manual_tests) = tests(&written, &finder, &limits)?;
    let materials = Materials::read(&written, &finder)?;
    let rules = first_rules(tests.iter());
    let (script_paths, gone_rules) = (finder.paths.into_inner(), finder.gone_rules.into_inner());
    let late_penalty = match &written.late_penalty {
        Some(share) if !(0.0..=1.0).contains(share.get_ref()) => {
            return wrong(share, AssignmentError::PenaltyNotAShare);
        }
        share => share.as_ref().map(|it| *it.get_ref()).filter(|&it| it > 0.0),
    };
    let title = written.title.as_deref().filter(|title| !title.trim().is_empty());
    let title = one_spelling(&harmless_line(title.unwrap_or("Sakusen")));
    Ok(Assignment {
        shown_title: titles::title(&None, &written.title_ja, Message::verbatim(&title)),
        title,
        description: titles::prose(&written.description, &written.description_ja),
        due: written.due.as_ref().map(due::read).transpose()?,
        leaderboard: written.leaderboard == Some(true),
        seed: written.seed.unwrap_or(1),
        policy: if written.method == Some(Method::Sampled) {
            Policy::Sampled
        } else {
            Policy::ExactWithinBudget
        },
        conditions: Conditions { limits, withheld, rules, ..Conditions::default() },
        tests,
        manual_tests,
        late_penalty,
        omitted_tests: written.omitted_tests,
        by_game: false,
        language: written.language,
        file_name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        script_paths,
        gone_rules,
        materials,
        written,
    })
}

fn tests(
    written: &WrittenAssignment,
    finder: &ScriptFinder,
    limits: &Limits,
) -> Result<(Vec<Test>, Vec<ManualTest>), TomlError> {
    if written.tests.is_empty() && written.omitted_tests == 0 {
        return Err(TomlError::of_whole_file(AssignmentError::NoTests));
    }
    let (mut tests, mut manual_tests, mut names) = (Vec::new(), Vec::new(), FxHashSet::default());
    let named = written.tests.iter().filter_map(|it| Some(it.get_ref().game.as_ref()?.get_ref()));
    let board_games = FxHashSet::from_iter(named.filter(|it| *it != GameFamily::Numeron.keyword()));
    let mut files = FxHashMap::default();
    for (place, entry) in written.tests.iter().enumerate() {
        let name = match manual_test(entry, place)? {
            Some(manual) => manual_tests.push_mut(manual).name.clone(),
            None => {
                let (family, rules) = &game(entry, finder)?;
                let of = TaskEntry { entry, finder, limits, rules };
                let test = tests.push_mut(test(of, *family, board_games.len() > 1, place)?);
                // File names are matched ignoring case, so `Q1` and `q1` both get the first
                // spelling.
                test.file =
                    test.file.take().map(|file| files.entry(typed(&file)).or_insert(file).clone());
                // Two steps of one kind get the same default name, so the later is numbered.
                if test.is_step()
                    && given_name(entry.get_ref()).is_none()
                    && names.contains(&test.name)
                {
                    test.name = format!("{} (test {})", test.name, place + 1);
                    let WrittenTest { title, title_ja, .. } = entry.get_ref();
                    let generated =
                        titles::generated(&test.task, test.measure, test.file.as_deref());
                    test.title = titles::title(title, title_ja, titles::numbered(generated, place));
                }
                test.name.clone()
            }
        };
        if !names.insert(name.clone()) {
            return wrong(entry, AssignmentError::SameName { name });
        }
    }
    let takes_any_file = |test: &Test| test.task.game() == GameFamily::Board && test.file.is_none();
    let has_jump = tests.iter().any(|test| takes_any_file(test) && test.rules.is_jump());
    tests.iter_mut().for_each(|test| test.is_for_strategy_file = !has_jump && takes_any_file(test));
    Ok((tests, manual_tests))
}

/// Gives a more helpful message for common mistakes, such as a key under the wrong heading.
fn with_likely_meaning(error: TomlError) -> TomlError {
    let keys: Vec<&str> = error.keys.iter().map(String::as_str).collect();
    let cause = match keys[..] {
        ["due"] => return TomlError { cause: DueError::NotADate.into(), ..error },
        ["test", "title" | "title_ja"] => return error,
        [_, key] if TOP_KEYS.contains(&key) => AssignmentError::BelongsAtTheTop { key: key.into() },
        [key] | ["test", key] if default_limits().contains_key(key) => {
            AssignmentError::BelongsInLimits { key: key.into() }
        }
        ["test"] if error.is_wrong_kind => AssignmentError::TestHeading,
        ["limits", "game" | "opponent" | "measure"] | ["game"] => AssignmentError::TestHeading,
        _ => return error,
    };
    TomlError { cause: cause.into(), ..error }
}

pub fn default_limits() -> toml::Table {
    toml::Table::try_from(Limits::default()).expect("limits are numbers")
}

fn limits(written: &WrittenAssignment) -> Result<Limits, TomlError> {
    let mut limits = default_limits();
    for (key, value) in &written.limits {
        let name = key.get_ref();
        if TOP_KEYS.contains(&name.as_str()) {
            return wrong(key, AssignmentError::BelongsAtTheTop { key: name.clone() });
        }
        if !limits.contains_key(name) {
            let near = likely_keyword(name, limits.keys().map(String::as_str));
            let known = Message::list(limits.keys().cloned());
            return wrong(key, AssignmentError::UnknownLimit { name: name.clone(), near, known });
        }
        let allowed = match name.as_str() {
            "call_depth" => 1..=2000,
            "memory_mib" => 1..=16_384,
            "source_bytes" => 1..=16 << 20,
            "output_bytes" => 0..=16 << 20,
            _ if name.ends_with("games") || name.ends_with("seconds") => 1..=1_000_000,
            _ => 1..=1_000_000_000_000_000,
        };
        if !allowed.contains(value.get_ref()) {
            let (name, (least, most)) = (name.clone(), allowed.into_inner());
            return wrong(value, AssignmentError::LimitOutOfRange { name, least, most });
        }
        limits.insert(name.clone(), toml::Value::Integer(*value.get_ref() as i64));
    }
    Ok(limits.try_into().expect("the keys are known"))
}

fn helper(word: &Spanned<String>) -> Result<String, TomlError> {
    let name = word.get_ref().clone();
    if Helper::named(&name).is_some() {
        return Ok(name);
    }
    let near = likely_keyword(&name, HELPERS.iter().map(|helper| helper.name));
    wrong(word, AssignmentError::UnknownHelper { name, near })
}
