//! Explains why a line is not valid TOML. Only the place of the error is taken from the parser; the
//! cause is worked out from the text of that line.

use std::ops::Range;

use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use super::TomlError;
use crate::language::messages;

messages! {
    enum TomlSyntaxError in "toml-" {
        OddSpace { code: String },
        FullWidth { found: char, meant: char },
        CodeFence,
        ForeignComment,
        GivenTwice { key: String },
        HeadingTwice { name: String },
        BadHeading,
        NotKeyAndValue,
        NoValue,
        Backslash,
        BadQuotes,
        BadNumber,
        BadDate,
        BadBoolean,
        BadList,
        Unquoted,
        NestedTooDeeply,
    }
}

/// The error for text that does not parse. `stop` is where the parser gave up; the parser gives no
/// place when a value is nested too deeply.
pub fn error(text: &str, stop: Option<Range<usize>>) -> TomlError {
    let Some(stop) = stop else {
        return TomlError::of_whole_file(TomlSyntaxError::NestedTooDeeply);
    };
    let before = &text[..text.floor_char_boundary(stop.start)];
    let start = before.rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    match mistyped_character(line) {
        Some((at, cause)) => TomlError::at(start + at..start + at + 1, cause),
        None => TomlError::at(stop, cause(line.trim(), &text[..start])),
    }
}

/// Finds the line's first non-ASCII character outside strings and comments. If it is a look-alike
/// of an ASCII character, such as a full-width `=`, gives its byte offset and the error.
fn mistyped_character(line: &str) -> Option<(usize, TomlSyntaxError)> {
    let mut quote = None;
    let is_outside_strings = |&(_, c): &(usize, char)| {
        match quote {
            None if c == '"' || c == '\'' => quote = Some(c),
            Some(open) if open == c => quote = None,
            _ => {}
        }
        quote.is_none()
    };
    let mut outside = line.char_indices().filter(is_outside_strings).take_while(|it| it.1 != '#');
    let (at, found) = outside.find(|(_, c)| !c.is_ascii())?;
    if found.is_whitespace() || matches!(found, '\u{200b}'..='\u{200f}' | '\u{feff}') {
        return Some((at, TomlSyntaxError::OddSpace { code: format!("U+{:04X}", found as u32) }));
    }
    let meant = match found {
        '“' | '”' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '。' => '.',
        _ => [found].into_iter().nfkc().next().filter(char::is_ascii)?,
    };
    Some((at, TomlSyntaxError::FullWidth { found, meant }))
}

fn cause(line: &str, lines_before: &str) -> TomlSyntaxError {
    let parses = |text| DeTable::parse(text).is_ok();
    if line.starts_with("```") {
        return TomlSyntaxError::CodeFence;
    }
    if line.starts_with(['/', ';']) {
        return TomlSyntaxError::ForeignComment;
    }
    // If the earlier lines do not parse on their own, this line is inside a value that began on one
    // of them.
    if !parses(lines_before) {
        return TomlSyntaxError::BadList;
    }
    if let Some(heading) = line.strip_prefix('[') {
        let name = heading.split(']').next().unwrap_or_default().trim_matches('[').to_owned();
        return match parses(line) {
            true => TomlSyntaxError::HeadingTwice { name },
            false => TomlSyntaxError::BadHeading,
        };
    }
    match line.split_once('=') {
        Some((key, _)) if parses(line) => TomlSyntaxError::GivenTwice { key: key.trim().into() },
        Some((key, value)) if DeTable::parse(&format!("{key}= 0")).is_ok() => {
            cause_in_value(value.trim())
        }
        _ => TomlSyntaxError::NotKeyAndValue,
    }
}

fn cause_in_value(value: &str) -> TomlSyntaxError {
    let word = value.split([' ', '#']).next().unwrap_or_default().to_lowercase();
    let starts_as_a_date =
        word.starts_with(char::is_numeric) && word.matches(['-', '/', '年', '月']).count() == 2;
    match value.chars().next() {
        None | Some('#') => TomlSyntaxError::NoValue,
        _ if value.contains(" //") => TomlSyntaxError::ForeignComment,
        Some('"') if value.contains('\\') => TomlSyntaxError::Backslash,
        Some('"' | '\'') => TomlSyntaxError::BadQuotes,
        Some('[' | '{') => TomlSyntaxError::BadList,
        _ if starts_as_a_date => TomlSyntaxError::BadDate,
        Some('0'..='9' | '.' | '-' | '+') => TomlSyntaxError::BadNumber,
        _ if ["true", "false", "yes", "no"].contains(&word.as_str()) => TomlSyntaxError::BadBoolean,
        _ => TomlSyntaxError::Unquoted,
    }
}
