//! The edit that puts a fault or a warning right, where there is no doubt about it.
//!
//! The diagnostic's code chooses the mend. A habit is recognised by a pattern that may also match
//! other mistakes, so each mend checks the code around it, and gives up if that is not as expected.

mod characters;
mod declarations;
mod names;
mod operators;
mod statements;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::language::{Diagnostic, Message};
use crate::script::{Source, lexer};

/// Replaces some bytes of the source, all on one line.
#[derive(Debug, PartialEq)]
pub struct Mend {
    pub bytes: Range<usize>,
    pub text: String,
}

/// `diagnostic` must have been made for this version of the source.
pub fn mend(source: &Source, diagnostic: &Diagnostic) -> Option<Mend> {
    let (title, text) = (&diagnostic.title, &*source.text);
    let code = lexer::masked(text);
    if title.code()? == "name-misspelt-entry" {
        return names::entry(text, title);
    }
    let place = diagnostic.place.as_ref()?;
    let site = Site { text, code: &code, at: source.offset_at(place.line, place.column)? };
    let advice = diagnostic.advice.first();
    match title.code()? {
        "syntax-stray-character" => characters::strays(site),
        "syntax-bad-character" => characters::requoted(site, '\'', '"'),
        "habit-plain-interpolation" => characters::requoted(site, '"', '`'),
        "habit-hash-comment" => characters::hash_comment(site),
        "habit-and" => operators::between_values(site, &[("and", "&&")]),
        "habit-or" => operators::between_values(site, &[("or", "||")]),
        "habit-not-in" => operators::between_values(site, &[("not in", "!in")]),
        "habit-is" => operators::between_values(site, &[("is not", "!="), ("is", "==")]),
        "habit-other-equality" => {
            operators::between_values(site, &[("===", "=="), ("!==", "!="), ("<>", "!=")])
        }
        "habit-reversed-comparison" => {
            operators::between_values(site, &[("=>", ">="), ("=<", "<=")])
        }
        "habit-assignment-as-condition" => operators::between_values(site, &[("=", "==")]),
        "syntax-less-than-negative" => operators::between_values(site, &[("<-", "< -")]),
        // `x =- 1` may well mean `x = -1`.
        "habit-reversed-assignment" => operators::between_values(site, &[("=+", "+=")]),
        "habit-not" => operators::not(site),
        "habit-null" => operators::null(site),
        "habit-increment" => statements::step(site, "++", "+="),
        "habit-decrement" => statements::step(site, "--", "-="),
        "habit-elif" => site.replace_word("else if"),
        "habit-while-one" => site.replace("1", "true"),
        "habit-for-in-parentheses" => statements::bare_for(site),
        "habit-semicolon-before-body" | "habit-semicolon-before-else" => site.replace(";", ""),
        "syntax-missing-semicolon" => statements::semicolon(site),
        "syntax-misspelt-keyword" => statements::keyword(site),
        "habit-let-mut" => site.replace("mut ", ""),
        "habit-typed-variable" => declarations::typed(site, "let "),
        "habit-typed-constant" => declarations::typed(site, ""),
        "habit-type-annotation" => declarations::annotated(site),
        "habit-typed-function" | "habit-typed-parameters" | "habit-missing-fn" => {
            declarations::function(site, argument(title, "call")?)
        }
        "name-unknown-variable" => names::variable(site, argument(title, "name")?, advice?),
        // Rhai reads `not (a)` as a call.
        "name-unknown-function" if site.word() == "not" => operators::not(site),
        "name-unknown-function" => names::function(site, argument(title, "name")?, advice?),
        _ => None,
    }
}

fn argument<'a>(message: &'a Message, name: &str) -> Option<&'a str> {
    message.argument(name)?.as_verbatim()
}

/// The place that a diagnostic points at.
#[derive(Clone, Copy)]
struct Site<'a> {
    text: &'a str,
    /// The text with its comments and strings blanked.
    code: &'a str,
    at: usize,
}

impl<'a> Site<'a> {
    /// The code on the line before the place.
    fn before(self) -> &'a str {
        self.code[..self.at].rsplit('\n').next().unwrap_or_default()
    }

    /// The code from the place to the end of its line.
    fn rest(self) -> &'a str {
        self.code[self.at..].split('\n').next().unwrap_or_default()
    }

    fn word(self) -> &'a str {
        leading_word(self.rest())
    }

    /// Replaces this many bytes from the place.
    fn edit(self, length: usize, text: impl Into<String>) -> Mend {
        Mend { bytes: self.at..self.at + length, text: text.into() }
    }

    fn replace(self, old: &str, new: &str) -> Option<Mend> {
        self.rest().starts_with(old).then(|| self.edit(old.len(), new))
    }

    fn replace_word(self, new: &str) -> Option<Mend> {
        (!self.word().is_empty()).then(|| self.edit(self.word().len(), new))
    }
}

fn leading_word(code: &str) -> &str {
    &code[..code.find(|c| !lexer::is_word_character(c)).unwrap_or(code.len())]
}

fn trailing_word(code: &str) -> &str {
    &code[code.trim_end_matches(lexer::is_word_character).len()..]
}

/// The first byte of `code` that is outside all brackets and passes the test, or that closes a
/// bracket which was opened before `code`.
fn find_outside_brackets(code: &str, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
    let mut depth = 0;
    code.char_indices().find_map(|(at, c)| {
        let is_found = depth == 0 && (is_wanted(at) || ")]}".contains(c));
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        is_found.then_some(at)
    })
}
