//! Tells when two scripts are the same once names, comments and layout are set aside.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::digest;
use crate::script::lexer::{self, KEYWORDS, Kind, Token};

/// Honest students arrive at the same script when it is shorter than this.
const MIN_TOKENS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

/// `None` for a script too short to count.
pub fn fingerprint(text: &str) -> Option<Fingerprint> {
    let tokens: Vec<Token> = lexer::code(text).collect();
    let own_functions: FxHashSet<&str> =
        tokens.windows(2).filter(|pair| pair[0].text == "fn").map(|pair| pair[1].text).collect();
    // Each function and constant is taken by itself, so that their order does not matter.
    let (mut items, mut item, mut depth) = (Vec::new(), Vec::new(), 0);
    let mut names: FxHashMap<&str, usize> = FxHashMap::default();
    for (index, token) in tokens.iter().enumerate() {
        let near = |offset| {
            index.checked_add_signed(offset).and_then(|at| tokens.get(at)).map_or("", |it| it.text)
        };
        if depth == 0 && ["fn", "const", "let"].contains(&token.text) {
            items.push(std::mem::take(&mut item));
            names.clear();
        }
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        let is_field = near(-1) == "." && near(-2) != ".";
        let is_given = KEYWORDS.contains(&token.text)
            || (is_field || near(1) == "(") && !own_functions.contains(token.text);
        match token.kind {
            Kind::Symbol if [";", ","].contains(&token.text) => {}
            Kind::Text => item.push("\"".to_owned()),
            Kind::Word if !is_given => {
                let next = names.len();
                item.push(format!("${}", names.entry(token.text).or_insert(next)));
            }
            _ => item.push(token.text.to_owned()),
        }
    }
    items.push(item);
    items.sort();
    (items.iter().map(Vec::len).sum::<usize>() >= MIN_TOKENS)
        .then(|| Fingerprint(digest::word_of(&items)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const HELPER: &str = "fn worth(b, i) { landing(b, i) - i + progress(b, 1) * 2 }";
    const ENTRY: &str = "fn myplay(board, width) { let best = -1; for i in 0..width { \
                         if worth(board, i) > best { best = i; } } best }";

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
