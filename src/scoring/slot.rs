//! The scripts that an assignment asks for, and the files that are named after them.

use serde::{Deserialize, Serialize};

use crate::games::GameFamily;
use crate::text::typed;

/// What the script for a game from a rules file is called, unless a test names its `file`.
pub const STRATEGY: &str = "strategy";

/// One script that an assignment asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub game: GameFamily,
    /// The file name that the assignment requires, without the extension. `None` if any will do.
    pub file: Option<String>,
    /// Whether the slot has no `file` and is only for games from rules files. Its default name is
    /// then `strategy.rhai` instead of `jump.rhai`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_strategy_file: bool,
}

impl From<GameFamily> for Slot {
    fn from(game: GameFamily) -> Slot {
        Slot { game, file: None, is_strategy_file: false }
    }
}

impl Slot {
    pub fn file_name(&self) -> String {
        format!("{}.rhai", self.file.as_deref().unwrap_or(self.usual_stem()))
    }

    /// The default file name without its extension, for a slot that has no `file`.
    pub fn usual_stem(&self) -> &'static str {
        if self.is_strategy_file { STRATEGY } else { self.game.keyword() }
    }
}

/// The name without its extension. Double ones such as `.rhai.txt` and `.tar.gz` are removed whole.
pub fn stem(name: &str) -> &str {
    let split = |name| str::rsplit_once(name, '.').filter(|(stem, _)| !stem.is_empty());
    let mut stem = split(name).map_or(name, |(stem, _)| stem);
    while let Some((shorter, ending)) = split(stem)
        && ["rhai", "tar", "txt"].iter().any(|known| ending.eq_ignore_ascii_case(known))
    {
        stem = shorter;
    }
    stem
}

/// The stem in lower-case, half-width letters. The ` (1)` that a browser adds to a duplicate is
/// removed too, since that file may be the student's newer version.
pub fn plain_stem(name: &str) -> String {
    let name = typed(name);
    let copy = stem(&name).strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let original = copy.filter(|(_, count)| count.parse::<u8>().is_ok()).map(|it| it.0);
    original.unwrap_or(stem(&name)).trim_end().to_owned()
}

/// The slot's `file` that occurs in a script's name, such as `q1` in `2024001_Q1.rhai`. If several
/// occur, the longest is returned.
pub fn exercise_of<'a>(name: &str, slots: &'a [Slot]) -> Option<&'a str> {
    let (stem, files) = (plain_stem(name), slots.iter().filter_map(|slot| slot.file.as_deref()));
    files.filter(|file| without_word(&stem, file).is_some()).max_by_key(|file| file.len())
}

/// A script's name with the exercise's or game's name removed, such as `ann` for `ann_q1.rhai`.
/// What is left, if anything, is taken to be the student's name.
pub fn owner_in(name: &str, slots: &[Slot]) -> String {
    let stem = plain_stem(name);
    let words = exercise_of(name, slots).into_iter().chain(slots.iter().map(|it| it.usual_stem()));
    let rest = words.into_iter().find_map(|word| without_word(&stem, word)).unwrap_or(stem);
    rest.trim_matches(|c: char| !c.is_alphanumeric()).to_owned()
}

/// `stem` with `word` removed. `None` unless it occurs as a whole word: `q1` is not in `q10`.
pub fn without_word(stem: &str, word: &str) -> Option<String> {
    let word = typed(word);
    let runs_on = |a: Option<char>, b: Option<char>| {
        a.zip(b).is_some_and(|(a, b)| {
            a.is_ascii_digit() && b.is_ascii_digit()
                || a.is_ascii_alphabetic() && b.is_ascii_alphabetic()
        })
    };
    let mut places =
        stem.match_indices(&word).map(|(at, _)| (&stem[..at], &stem[at + word.len()..]));
    let is_whole = |(before, after): &(&str, &str)| {
        !runs_on(before.chars().next_back(), word.chars().next())
            && !runs_on(word.chars().next_back(), after.chars().next())
    };
    places.find(is_whole).map(|(before, after)| format!("{before}{after}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_holds_an_exercise_only_as_a_whole_word() {
        let slots = ["q1", "q1_b", "課題2"]
            .map(|it| Slot { file: Some(it.into()), ..GameFamily::Board.into() });
        let names = [
            "Ｑ１.rhai.txt",
            "2024001q1 (1).rhai",
            "q10.rhai",
            "faq1.rhai",
            "q1_b.rhai",
            "山田課題2.rhai",
        ];
        let found = names.map(|name| exercise_of(name, &slots).unwrap_or("-"));
        assert_eq!(found, ["q1", "q1", "-", "-", "q1_b", "課題2"]);
        assert_eq!(["ann_q1.rhai", "jump.rhai"].map(|name| owner_in(name, &slots)), ["ann", ""]);
    }
}
