//! The scripts that come with Sakusen.

use crate::games::GameFamily;
use crate::language::Language;
use crate::scoring::slot::STRATEGY;
use crate::script::{Source, lexer};
use crate::storage::encoding::decode_lines;
use crate::text::typed;

pub struct Shipped {
    pub name: &'static str,
    pub game: GameFamily,
    pub text: &'static str,
}

macro_rules! shipped {
    ($folder:literal: $($game:ident $name:literal),* $(,)?) => {
        [$(Shipped { name: $name, game: GameFamily::$game, text: include_str!(concat!($folder, $name)) }),*]
    };
}

/// The example strategies in `scripts/`, which form a course from simple to strong.
pub static COURSE: &[Shipped] = &shipped!("../../scripts/":
    Board "jump_1_lowest_first.rhai",
    Board "jump_2_highest_first.rhai",
    Board "jump_3_columns_from_left.rhai",
    Board "jump_4_columns_from_right.rhai",
    Board "jump_5_jump_when_you_can.rhai",
    Board "jump_6_alpha_beta.rhai",
    Board "jump_7_strongest.rhai",
    Numeron "numeron_1_textbook.rhai",
    Numeron "numeron_2_shuffled.rhai",
    Numeron "numeron_3_minimax.rhai",
    Numeron "numeron_4_expected_size.rhai",
    Numeron "numeron_exam_1_in_order.rhai",
    Numeron "numeron_exam_2_shuffled_once.rhai",
);

/// The search strategies in `scripts/`, which can play any board game.
pub static SEARCHES: &[Shipped] =
    &shipped!("../../scripts/": Board "board_alpha_beta.rhai", Board "board_tree_search.rhai");

macro_rules! games {
    ($($name:literal $file:literal,)*) => {
        [$(($name, [include_str!(concat!("../../rules/", $file)), include_str!(concat!("../../rules.ja/", $file))])),*]
    };
}

/// The games in `rules/`: each one's name for `init --rules`, and its text by [`Language`].
static GAMES: &[(&str, [&str; 2])] = &games!(
    "jump" "jump.rhai",
    "tic-tac-toe" "tic_tac_toe.rhai",
    "hexapawn" "hexapawn.rhai",
    "connect-four" "connect_four.rhai",
    "othello" "othello.rhai",
);

/// The starter scripts that `init` writes.
pub static STARTERS: &[Shipped] = &shipped!("starters/": Board "jump.rhai", Numeron "numeron.rhai");

/// The starter of the `numeron-exam` assignment.
static EXAM_STARTER: Shipped = Shipped {
    name: "exam/numeron.rhai",
    game: GameFamily::Numeron,
    text: include_str!("starters/exam/numeron.rhai"),
};

/// The references of the `numeron-exam` assignment.
static EXAM_REFERENCES: &[Shipped] =
    &shipped!("starters/": Numeron "exam/smallest.rhai", Numeron "exam/shuffled.rhai");

/// The scripts that are solutions to some exercise. Code that runs in a browser must get them from
/// its [`Files`](crate::storage::files::Files), or they would be linked into every class's page.
pub fn answers() -> impl Iterator<Item = &'static Shipped> {
    COURSE.iter().chain(SEARCHES).chain(EXAM_REFERENCES)
}

/// The text of a shipped script that an assignment may give to students as a starter.
pub fn starter_named(name: &str) -> Option<&'static str> {
    (name == EXAM_STARTER.name).then_some(EXAM_STARTER.text)
}

pub fn rules_names() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|it| it.0)
}

/// A shipped game's rules, under the name that `init` gives their file. Case, hyphens and
/// underscores in `name` do not matter.
pub fn rules(name: &str, language: Language) -> Option<Source> {
    let letters = |name: &str| typed(name).replace(['-', '_', ' '], "");
    let (name, texts) = GAMES.iter().find(|it| letters(it.0) == letters(name))?;
    Some(Source::new(&format!("{}_rules.rhai", name.replace('-', "_")), texts[language as usize]))
}

/// The starter for any game from a rules file.
pub fn strategy_starter(language: Language) -> Source {
    let text = match language {
        Language::English => include_str!("starters/strategy.rhai"),
        Language::Japanese => include_str!("starters/strategy.ja.rhai"),
    };
    Source::new(&format!("{STRATEGY}.rhai"), text)
}

/// Translates the comments of the shipped exam starter. Any other script is returned unchanged.
pub fn translated(starter: &Source, language: Language) -> Source {
    match language {
        Language::Japanese if *starter.text == *EXAM_STARTER.text => {
            Source::new(&starter.name, include_str!("starters/exam/numeron.ja.rhai"))
        }
        _ => starter.clone(),
    }
}

/// A game's starter, with its comments in this language.
pub fn starter_text(game: GameFamily, language: Language) -> &'static str {
    match (game, language) {
        (GameFamily::Board, Language::English) => include_str!("starters/jump.rhai"),
        (GameFamily::Board, Language::Japanese) => include_str!("starters/jump.ja.rhai"),
        (GameFamily::Numeron, Language::English) => include_str!("starters/numeron.rhai"),
        (GameFamily::Numeron, Language::Japanese) => include_str!("starters/numeron.ja.rhai"),
    }
}

/// Whether a file differs only in comments and layout from a built-in starter or one of `others`.
pub fn is_starter(bytes: &[u8], others: &[Source]) -> bool {
    let text = decode_lines(bytes).unwrap_or_default();
    STARTERS
        .iter()
        .map(|it| it.text)
        .chain(others.iter().map(|it| &*it.text))
        .any(|it| is_same_code(it, &text))
}

/// Whether two scripts differ only in comments and layout.
pub fn is_same_code(a: &str, b: &str) -> bool {
    lexer::code(a).map(|token| token.text).eq(lexer::code(b).map(|token| token.text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_starter_is_the_same_code_in_both_languages() {
        for starter in STARTERS {
            let japanese = starter_text(starter.game, Language::Japanese);
            let code = |text: &'static str| text.lines().filter(|line| !line.starts_with("//"));
            assert!(code(japanese).eq(code(starter.text)), "{japanese}");
            assert!(japanese.contains("ください") && is_starter(japanese.as_bytes(), &[]));
        }
        let exam = translated(&Source::new("", EXAM_STARTER.text), Language::Japanese).text;
        assert!(exam.contains("ください") && is_same_code(&exam, EXAM_STARTER.text));
    }
}
