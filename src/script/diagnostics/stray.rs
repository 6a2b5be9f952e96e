//! Characters outside ASCII, which Rhai allows only in strings and comments.

use unicode_normalization::UnicodeNormalization;

use super::kinds::SyntaxError;
use crate::language::{Message, messages};

messages! {
    enum Stray in "stray-" {
        CurlyQuote,
        Dash,
        Comma,
        FullStop,
        Bracket,
        Sign,
        FullWidth,
    }
}

/// The error for the first non-ASCII character on the line, and its byte offset. The line's
/// comments and strings have been blanked.
pub(super) fn stray_character(line: &str) -> Option<(SyntaxError, usize)> {
    let (at, character) = line.char_indices().find(|(_, c)| !c.is_ascii())?;
    let code_point = format!("{:04X}", u32::from(character));
    let error = match plain_form(character) {
        Some((kind, plain)) => SyntaxError::StrayCharacter { kind, character, code_point, plain },
        None => SyntaxError::ForeignLetter { character, code_point },
    };
    Some((error, at))
}

/// What kind of character this is, and the ASCII that it was typed for, if there is any.
pub(super) fn plain_form(character: char) -> Option<(Message, String)> {
    let normal: String = character.nfkc().filter(char::is_ascii_graphic).collect();
    let (kind, plain) = match character {
        '“' | '”' | '„' => (Stray::CurlyQuote, "\""),
        '‘' | '’' => (Stray::CurlyQuote, "'"),
        '‐'..='―' | '−' | 'ー' => (Stray::Dash, "-"),
        '、' => (Stray::Comma, ","),
        '。' => (Stray::FullStop, "."),
        '「' => (Stray::Bracket, "["),
        '」' => (Stray::Bracket, "]"),
        '×' => (Stray::Sign, "*"),
        '÷' | '・' => (Stray::Sign, "/"),
        '≤' | '≦' => (Stray::Sign, "<="),
        '≥' | '≧' => (Stray::Sign, ">="),
        '≠' => (Stray::Sign, "!="),
        '！'..='～' => (Stray::FullWidth, normal.as_str()),
        _ if normal.chars().all(|c| c.is_ascii_punctuation()) => (Stray::Sign, normal.as_str()),
        _ => (Stray::Sign, ""),
    };
    (!plain.is_empty()).then(|| (kind.into(), plain.to_owned()))
}
