//! Mends for the operators and the empty value of other languages.

use super::{Mend, Site, find_outside_brackets, leading_word, trailing_word};
use crate::script::lexer::{KEYWORDS, is_word_character};

fn is_value_word(word: &str) -> bool {
    !word.is_empty() && (!KEYWORDS.contains(&word) || ["true", "false", "this"].contains(&word))
}

fn ends_with_a_value(code: &str) -> bool {
    let code = code.trim_end();
    code.ends_with([')', ']', '"']) || is_value_word(trailing_word(code))
}

fn starts_with_a_value(code: &str) -> bool {
    let code = code.trim_start();
    code.starts_with(['(', '[', '"', '!', '-']) || is_value_word(leading_word(code))
}

/// Replaces the first of these spellings that stands at the place, if it has a value on each side.
pub(super) fn between_values(site: Site, spellings: &[(&str, &str)]) -> Option<Mend> {
    let is_here = |old: &str| {
        let after = site.rest().strip_prefix(old);
        after.is_some_and(|it| {
            !(old.ends_with(is_word_character) && it.starts_with(is_word_character))
        })
    };
    let (old, new) = spellings.iter().find(|it| is_here(it.0))?;
    let (before, after) = (&site.code[..site.at], &site.code[site.at + old.len()..]);
    (ends_with_a_value(before) && starts_with_a_value(after)).then(|| site.edit(old.len(), *new))
}

/// Python's `not` takes in a whole comparison, and `!` only the nearest value, so `not a == b`
/// becomes `!(a == b)`.
pub(super) fn not(site: Site) -> Option<Mend> {
    let rest = site.rest().strip_prefix("not")?.trim_start();
    (starts_with_a_value(rest) && !ends_with_a_value(site.before())).then_some(())?;
    let is_the_end = |at: usize| {
        let is_a_word = at > 0 && trailing_word(&rest[..at]).is_empty();
        ["{", ";", ",", ":", "&&", "||"].iter().any(|it| rest[at..].starts_with(it))
            || is_a_word && ["and", "or"].contains(&leading_word(&rest[at..]))
    };
    let operand = rest[..find_outside_brackets(rest, is_the_end)?].trim_end();
    let start = site.rest().len() - rest.len();
    let is_a_sign =
        |at: usize| !operand[at..].starts_with(|c| is_word_character(c) || ".([".contains(c));
    let original = &site.text[site.at + start..][..operand.len()];
    let text = match find_outside_brackets(operand, is_a_sign) {
        Some(_) => format!("!({original})"),
        None => format!("!{original}"),
    };
    Some(site.edit(start + operand.len(), text))
}

/// `null` is also reserved as a name, where `()` would not do.
pub(super) fn null(site: Site) -> Option<Mend> {
    let before = site.before().trim_end();
    let is_a_name = before.ends_with('.')
        || ["let", "const", "for", "fn"].contains(&trailing_word(before))
        || site.rest()[site.word().len()..].trim_start().starts_with(['(', ':']);
    site.replace_word("()").filter(|_| !is_a_name)
}
