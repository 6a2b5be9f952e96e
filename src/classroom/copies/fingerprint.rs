//! Tells when two scripts are the same once names, comments and layout are set aside.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::games::GameFamily;
use crate::script::lexer::{self, KEYWORDS, Kind, Token};
use crate::storage::digest;

/// A script with fewer tokens gets no fingerprint, since honest students could write the same one.
const MIN_TOKENS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

/// A hash of the part of a script that plays `game`. `None` if that part is too short.
pub fn fingerprint(text: &str, game: GameFamily) -> Option<Fingerprint> {
    let tokens: Vec<Token> = lexer::code(text).collect();
    let own_functions: FxHashSet<&str> =
        tokens.windows(2).filter(|pair| pair[0].text == "fn").map(|pair| pair[1].text).collect();
    let used = used_by(game.entry().0, definitions(&tokens));
    let mut shapes: Vec<_> = used.into_iter().map(|it| shape(it, &own_functions)).collect();
    // The order of the definitions does not matter.
    shapes.sort();
    (shapes.iter().map(Vec::len).sum::<usize>() >= MIN_TOKENS)
        .then(|| Fingerprint(digest::word_of(&shapes)))
}

/// The tokens of one top-level `fn`, `const` or `let`, up to the start of the next.
type TopLevelItem<'a> = &'a [Token<'a>];

fn definitions<'a>(tokens: &'a [Token<'a>]) -> Vec<TopLevelItem<'a>> {
    let mut depth = 0;
    let goes_on = |token: &Token, next: &Token| {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        depth != 0 || !["fn", "const", "let"].contains(&next.text)
    };
    tokens.chunk_by(goes_on).collect()
}

/// The definitions that `function` uses directly or indirectly, including itself. If there is no
/// such function, all the definitions.
fn used_by<'a>(function: &str, all: Vec<TopLevelItem<'a>>) -> Vec<TopLevelItem<'a>> {
    let mut unused: FxHashMap<&str, Vec<TopLevelItem>> = FxHashMap::default();
    for &definition in &all {
        unused.entry(definition.get(1).map_or("", |name| name.text)).or_default().push(definition);
    }
    let Some(mut todo) = unused.remove(function) else { return all };
    let mut used = Vec::new();
    while let Some(definition) = todo.pop() {
        todo.extend(definition.iter().filter_map(|token| unused.remove(token.text)).flatten());
        used.push(definition);
    }
    used
}

/// The tokens, with the script's own names numbered in order of appearance.
fn shape(tokens: TopLevelItem, own_functions: &FxHashSet<&str>) -> Vec<String> {
    let mut shape = Vec::new();
    let mut names: FxHashMap<&str, usize> = FxHashMap::default();
    for (index, token) in tokens.iter().enumerate() {
        let near = |offset| {
            index.checked_add_signed(offset).and_then(|at| tokens.get(at)).map_or("", |it| it.text)
        };
        let is_field = near(-1) == "." && near(-2) != ".";
        let is_given = KEYWORDS.contains(&token.text)
            || (is_field || near(1) == "(") && !own_functions.contains(token.text);
        match token.kind {
            Kind::Symbol if [";", ","].contains(&token.text) => {}
            Kind::Text => shape.push("\"".to_owned()),
            Kind::Word if !is_given => {
                let next = names.len();
                shape.push(format!("${}", names.entry(token.text).or_insert(next)));
            }
            _ => shape.push(token.text.to_owned()),
        }
    }
    shape
}

#[cfg(test)]
mod tests {
    use super::*;

    const HELPER: &str = "fn worth(b, i) { landing(b, i) - i + progress(b, 1) * 2 }";
    const ENTRY: &str = "fn myplay(board, width) { let best = -1; for i in 0..width { \
                         if worth(board, i) > best { best = i; } } best }";

    fn fingerprint(text: &str) -> Option<Fingerprint> {
        super::fingerprint(text, GameFamily::Board)
    }

    #[test]
    fn code_that_the_game_never_reaches_is_set_aside() {
        let padded = format!("const N = 1; {HELPER} fn make_guess(history) {{ N }} {ENTRY}");
        assert_eq!(fingerprint(&padded), fingerprint(&format!("{HELPER}{ENTRY}")));
        assert_eq!(super::fingerprint(&padded, GameFamily::Numeron), None);
    }

    #[test]
    fn names_comments_layout_and_order_are_set_aside() {
        let original = fingerprint(&format!("{HELPER}{ENTRY}"));
        let disguised = format!("// mine\n{ENTRY}\n\n/* too */ {HELPER}").replace("worth", "f");
        let disguised =
            disguised.replace("best", "top").replace("width", "w").replace("{ ", "{\n\t");
        assert!(original.is_some());
        assert_eq!(fingerprint(&disguised), original);
    }

    #[test]
    fn other_logic_and_short_scripts_do_not_match() {
        let original = format!("{HELPER}{ENTRY}");
        for (from, to) in [(">", "<"), ("landing", "moves"), ("* 2", "* 3"), ("= i", "= width")] {
            assert_ne!(fingerprint(&original.replace(from, to)), fingerprint(&original));
        }
        assert_eq!(fingerprint(HELPER), None);
    }
}
