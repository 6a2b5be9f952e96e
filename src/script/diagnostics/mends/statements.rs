//! Mends for the form of a statement.

use super::{Mend, Site, find_outside_brackets, leading_word};
use crate::script::lexer::{self, KEYWORDS, is_word_character};
use crate::text::only_near;

/// `i++` or `++i`, if it is a whole statement. Inside an expression, its value matters too.
pub(super) fn step(site: Site, sign: &str, assignment: &str) -> Option<Mend> {
    let after = site.rest().strip_prefix(sign)?;
    let (before, after) =
        (site.before().rsplit([';', '{', '}']).next()?, after.split([';', '}']).next()?);
    let target = match (before.trim(), after.trim()) {
        (target, "") | ("", target) => target,
        _ => return None,
    };
    let is_a_sign =
        |at: usize| !target[at..].starts_with(|c| is_word_character(c) || ".[".contains(c));
    let is_assignable = target.starts_with(is_word_character)
        && !target.contains('"')
        && find_outside_brackets(target, is_a_sign).is_none();
    let bytes = site.at - before.trim_start().len()..site.at + sign.len() + after.trim_end().len();
    is_assignable.then(|| Mend { bytes, text: format!("{target} {assignment} 1") })
}

/// `for (x in array)`
pub(super) fn bare_for(site: Site) -> Option<Mend> {
    let inside = site.rest().strip_prefix("for")?.trim_start().strip_prefix('(')?;
    let (start, length) =
        (site.rest().len() - inside.len(), find_outside_brackets(inside, |_| false)?);
    let words: Vec<&str> = lexer::code(inside).map(|it| it.text).take(2).collect();
    let head = site.text[site.at + start..][..length].trim();
    (words.get(1) == Some(&"in")).then(|| site.edit(start + length + 1, format!("for {head}")))
}

pub(super) fn semicolon(site: Site) -> Option<Mend> {
    // Before `else`, what is missing is a `}`.
    (leading_word(site.code[site.at..].trim_start()) != "else").then(|| site.edit(0, ";"))
}

pub(super) fn keyword(site: Site) -> Option<Mend> {
    let keyword = only_near(site.word(), KEYWORDS)?;
    // Many short names are one letter away from `for`.
    let fits = keyword != "for" || lexer::code(site.rest()).any(|it| it.text == "in");
    site.replace_word(keyword).filter(|_| fits)
}
