//! Characters outside ASCII, which Rhai allows only in strings and comments.

use unicode_normalization::UnicodeNormalization;

use super::kinds::SyntaxError;
use crate::language::messages;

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
    let (plain, code_point) = (plain.to_owned(), format!("{:04X}", u32::from(character)));
    let error = match plain.is_empty() {
        true => SyntaxError::ForeignLetter { character, code_point },
        false => SyntaxError::StrayCharacter { kind: kind.into(), character, code_point, plain },
    };
    Some((error, at))
}
