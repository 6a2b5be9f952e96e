//! The assignments that come with Sakusen. `jump` and `numeron` each have a file in both languages,
//! which differ only in their comments.

use std::path::Path;

use super::{Assignment, validate};
use crate::games::GameFamily;
use crate::language::Language;
use crate::storage::files::Files;
use crate::storage::memory::MemoryFiles;

pub const NAMES: [&str; 4] = ["jump", "numeron", "jump-steps", "numeron-exam"];

impl Assignment {
    fn text_named(name: &str, language: Language) -> Option<&'static str> {
        match name {
            "jump-steps" => Some(include_str!("jump-steps.toml")),
            "numeron-exam" => Some(include_str!("numeron-exam.toml")),
            _ => GameFamily::from_keyword(name).map(|game| Self::builtin_text(game, language)),
        }
    }

    /// Each built-in assignment, with its name.
    pub fn builtins(files: &dyn Files) -> impl Iterator<Item = (&'static str, Assignment)> {
        NAMES.into_iter().filter_map(|name| Some((name, Assignment::named(files, name)?)))
    }

    /// Whether [`open`](Self::open) treats `name` as a built-in assignment's name, not as a path.
    pub fn is_builtin(name: &Path) -> bool {
        NAMES.iter().any(|it| name.as_os_str() == *it)
    }

    /// Also `None` for an exercise whose references `files` lacks, as in a class's page.
    pub(super) fn named(files: &dyn Files, name: &str) -> Option<Assignment> {
        let text = Self::text_named(name, Language::English)?;
        let mut assignment = validate::parse(files, text, Path::new(name)).ok()?;
        // The `seed = 1` in a built-in text is only a placeholder for `template` to replace.
        assignment.written.seed = None;
        Some(assignment)
    }

    pub(super) fn builtin_text(game: GameFamily, language: Language) -> &'static str {
        match (game, language) {
            (GameFamily::Board, Language::English) => include_str!("jump.toml"),
            (GameFamily::Board, Language::Japanese) => include_str!("jump.ja.toml"),
            (GameFamily::Numeron, Language::English) => include_str!("numeron.toml"),
            (GameFamily::Numeron, Language::Japanese) => include_str!("numeron.ja.toml"),
        }
    }

    pub fn builtin(game: GameFamily) -> Assignment {
        Assignment::named(&MemoryFiles::default(), game.keyword()).expect("each game has one")
    }

    /// A built-in assignment's file for a teacher to edit, with a seed of its own.
    pub fn template(name: &str, seed: u64, language: Language) -> Option<String> {
        // A checkout on Windows may have given the text other line endings.
        let (before, after) = Self::text_named(name, language)?.split_once("\nseed = 1")?;
        // Students work in the same folder, so the `solutions` line is removed from the file.
        let after: String =
            after.split_inclusive('\n').filter(|line| !line.starts_with("solutions = ")).collect();
        Some(format!("{before}\nseed = {seed}{after}"))
    }

    /// The tests of both `jump` and `numeron`. A script takes only those of the games that it
    /// plays.
    pub fn for_any_script() -> Assignment {
        let [jump, numeron] = GameFamily::ALL.map(Assignment::builtin);
        let (tests, title) = ([jump.tests, numeron.tests].concat(), "Sakusen".to_owned());
        Assignment { shown_title: title.clone().into(), title, tests, by_game: true, ..jump }
    }
}
