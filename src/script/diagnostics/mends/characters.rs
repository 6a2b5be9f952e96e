//! Mends for characters that look like Rhai's own: full-width signs, other quotes, and `#`.

use super::{Mend, Site};
use crate::script::diagnostics::habits::MAX_TYPED_LINE;
use crate::script::diagnostics::stray::plain_form;
use crate::script::lexer;

/// Makes every stray character on the line plain, since an input method that was left on types
/// many. `None` if one has no plain form: the line may then be prose, or lack its quotes.
pub(super) fn strays(site: Site) -> Option<Mend> {
    let length = Some(site.rest().len()).filter(|&it| it < MAX_TYPED_LINE)?;
    let old = &site.text[site.at..site.at + length];
    // Inside a template's `${`, a `}` goes back to text.
    let before = if is_in_a_template(&site.text[..site.at]) { "`${" } else { "" };
    let mut text = format!("{before}{old}");
    // Each plain character may open a string or a comment, so the rest is masked anew.
    while let Some(at) = lexer::masked(&text).find(|c: char| !c.is_ascii()) {
        let character = text[at..].chars().next()?;
        let plain = plain_form(character)?.1;
        let inside = at + character.len_utf8();
        if ["\"", "'", "`"].contains(&&*plain) {
            let closes = |c| plain_form(c).is_some_and(|it| it.1 == plain) || plain.starts_with(c);
            let (end, closing) = text[inside..].char_indices().find(|it| closes(it.1))?;
            text.replace_range(inside + end..inside + end + closing.len_utf8(), &plain);
        }
        text.replace_range(at..inside, &plain);
    }
    let new = &text[before.len()..];
    let same_end = old.chars().rev().zip(new.chars().rev()).take_while(|(a, b)| a == b);
    let kept: usize = same_end.map(|it| it.0.len_utf8()).sum();
    (old != new).then(|| site.edit(length - kept, &new[..new.len() - kept]))
}

fn is_in_a_template(before: &str) -> bool {
    let texts = lexer::tokens(before).filter(|it| it.kind == lexer::Kind::Text);
    texts
        .map(|it| i32::from(it.text.ends_with("${")) - i32::from(it.text.starts_with('}')))
        .sum::<i32>()
        > 0
}

/// Puts a string in other quotes, unless that would change what it holds.
pub(super) fn requoted(site: Site, old: char, new: char) -> Option<Mend> {
    let holds_the_place = |it: &lexer::Token| it.start + it.text.len() > site.at;
    let token = lexer::tokens(site.text).find(holds_the_place)?;
    let inside = token.text.strip_prefix(old)?.strip_suffix(old)?;
    let has_escapes = new == '`' && inside.contains('\\');
    (!inside.contains([new, '\n']) && !has_escapes).then(|| Mend {
        bytes: token.start..token.start + token.text.len(),
        text: format!("{new}{inside}{new}"),
    })
}

pub(super) fn hash_comment(site: Site) -> Option<Mend> {
    let words = site.rest().trim_start_matches('#');
    let count = site.rest().len() - words.len();
    // `# {` and `#[` are attempts at a map.
    (count > 0 && !words.trim_start().starts_with(['{', '['])).then(|| site.edit(count, "//"))
}
