//! Mends for unknown names.

use super::{Mend, Site, argument};
use crate::language::Message;
use crate::script::lexer::{self, Kind, Token};
use crate::script::{BUILT_IN_HELP, HELPERS};
use crate::text::only_near;

/// `advice` is the diagnostic's first, which has the nearest name or the habit that was recognised.
pub(super) fn variable(site: Site, name: &str, advice: &Message) -> Option<Mend> {
    (site.word() == name).then_some(())?;
    let advice = advice.first();
    let near = advice.argument("near").and_then(|it| argument(it, "name"));
    let scopes = scopes(&site.code[..site.at]);
    match advice.code()? {
        "instead-of-true" => site.replace_word("true"),
        "instead-of-false" => site.replace_word("false"),
        "instead-of-null" => site.replace_word("()"),
        // In an inner block, the variable may be meant to outlast the block.
        "advice-declare-first" if near.is_none() => {
            let starts_a_line = site.before().trim().is_empty();
            (starts_a_line && scopes.len() == 2).then(|| site.edit(0, "let "))
        }
        "advice-declare" | "advice-declare-first" => {
            let visible = scopes.into_iter().flatten().chain(["true", "false"]);
            site.replace_word(only_near(name, visible)?)
        }
        _ => None,
    }
}

pub(super) fn function(site: Site, name: &str, advice: &Message) -> Option<Mend> {
    (site.word() == name).then_some(())?;
    let (advice, is_a_method) = (advice.first(), site.before().ends_with('.'));
    match advice.code()? {
        "instead-of-length" if is_a_method => site.replace_word("len"),
        "instead-of-append" if is_a_method && name.ends_with("_back") => site.replace_word("push"),
        // The advice knows which helpers this script has. But it chooses among all of Rhai's
        // functions, and a rare one is more likely chance than what was meant.
        "joint-did-you-mean" => {
            let common =
                HELPERS.iter().map(|it| it.name).chain(BUILT_IN_HELP.iter().map(|it| it.name));
            let near = only_near(name, definitions(site.text).map(|it| it.text).chain(common))?;
            site.replace_word(near).filter(|_| argument(advice, "name") == Some(near))
        }
        _ => None,
    }
}

/// `fn my_play`, unless the script also calls it by that name.
pub(super) fn entry(text: &str, title: &Message) -> Option<Mend> {
    let (own, name) = (argument(title, "own")?, argument(title, "name")?);
    let defined = definitions(text).find(|it| it.text == own)?;
    (lexer::code(text).filter(|it| it.text == own).count() == 1)
        .then(|| Mend { bytes: defined.start..defined.start + own.len(), text: name.to_owned() })
}

/// The name after each `fn`.
fn definitions(text: &str) -> impl Iterator<Item = Token<'_>> {
    let pairs = lexer::code(text).zip(lexer::code(text).skip(1));
    pairs.filter(|(before, _)| before.text == "fn").map(|(_, name)| name)
}

/// The names in each block that is open at the end of `code`. The first is the top level's, of
/// which only the constants are given, since functions see no others.
fn scopes(code: &str) -> Vec<Vec<&str>> {
    let mut scopes: Vec<Vec<&str>> = vec![Vec::new()];
    // A `let` takes effect at its `;`, and parameters and loop variables at the next `{`.
    let (mut declared, mut of_next_block) = (Vec::<(usize, &str)>::new(), Vec::new());
    let (mut previous, mut is_in_a_head) = ("", false);
    for token in lexer::code(code) {
        let depth = scopes.len();
        match token.text {
            "fn" | "for" | "catch" => is_in_a_head = true,
            "in" => is_in_a_head = false,
            "{" => {
                is_in_a_head = false;
                scopes.push(std::mem::take(&mut of_next_block));
            }
            "}" if depth > 1 => drop(scopes.pop()),
            ";" => {
                scopes[depth - 1].extend(declared.extract_if(.., |it| it.0 >= depth).map(|it| it.1))
            }
            _ if token.kind != Kind::Word => {}
            name if previous == "const" || previous == "let" && depth > 1 => {
                declared.push((depth, name))
            }
            name if is_in_a_head && previous != "fn" => of_next_block.push(name),
            _ => {}
        }
        previous = token.text;
    }
    scopes
}
