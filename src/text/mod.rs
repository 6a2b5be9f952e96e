//! Small text helpers that are used everywhere: replacing control characters, formatting numbers,
//! and suggesting a name for a typo.

mod code_spans;
mod shell;
mod wrap;

use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;

pub use code_spans::{Span, code_spans};
pub use shell::{PROGRAM, quoted};
pub use wrap::{hanging, longest_word, width_of, wrapped};

/// Gives a type with `Display` and `FromStr` the conversions to and from `String` that serde's
/// `into` and `try_from` attributes need.
macro_rules! stored_as_text {
    ($type:ty) => {
        impl From<$type> for String {
            fn from(value: $type) -> String {
                value.to_string()
            }
        }

        impl TryFrom<String> for $type {
            type Error = <$type as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }
    };
}
pub(crate) use stored_as_text;

/// Gives `$type` the TypeScript type of `$written`, the type that it is serialised as. This is for
/// the test that writes the workbench's reply types. The `as` attribute of `ts_rs` would do the
/// same, but does not work for a flattened field.
macro_rules! typescript_as {
    ($type:ty => $written:ty) => {
        #[cfg(test)]
        impl ts_rs::TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(config: &ts_rs::Config) -> String {
                <$written as ts_rs::TS>::name(config)
            }

            fn inline(config: &ts_rs::Config) -> String {
                <$written as ts_rs::TS>::inline(config)
            }

            fn inline_flattened(config: &ts_rs::Config) -> String {
                <$written as ts_rs::TS>::inline_flattened(config)
            }

            fn visit_dependencies(visitor: &mut impl ts_rs::TypeVisitor) {
                visitor.visit::<$written>();
            }
        }
    };
}

pub(crate) use typescript_as;

/// Replaces the characters that could control a terminal or change the direction of text. Line
/// breaks and tabs stay.
pub fn harmless(text: &str) -> String {
    text.chars().map(harmless_char).collect()
}

/// As [`harmless`], but line breaks and tabs become spaces. Use it for names.
pub fn harmless_line(text: &str) -> String {
    harmless(text).replace(['\n', '\t'], " ")
}

pub fn harmless_char(c: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match c {
        '\n' | '\t' => c,
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + c as u32).unwrap_or('?'),
        '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ => c,
    }
}

/// At most `limit` characters of `text`, followed by `...` if some were cut.
pub fn clipped(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Normalises what a person typed: full-width characters become plain ones, outer spaces are
/// dropped, and letters become lower case.
pub fn typed(text: &str) -> String {
    text.nfkc().filter(|&c| c != '\u{feff}').collect::<String>().trim().to_lowercase()
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A share from 0 to 1 as a percentage. A share that is only near 0 or 1 is shown as `<0.01%` or
/// `>99.99%`, and not rounded to 0% or 100%.
pub fn percent(share: f64) -> String {
    match share {
        _ if share <= 0.0 => "0%".to_owned(),
        _ if share >= 1.0 - 1e-12 => "100%".to_owned(),
        _ if share < 0.00005 => "<0.01%".to_owned(),
        _ if share >= 0.99995 => ">99.99%".to_owned(),
        _ => format!("{:.2}%", share * 100.0),
    }
}

/// The text as comment lines, each starting with `mark` and ending with a line break.
pub fn commented(mark: &str, text: &str) -> String {
    text.lines()
        .map(|line| format!("{mark} {}", harmless_line(line)).trim_end().to_owned() + "\n")
        .collect()
}

/// `Ann (101)`, or the name alone.
pub fn with_id(name: &str, id: Option<&str>) -> String {
    id.map_or(name.to_owned(), |id| format!("{name} ({id})"))
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The known name that `word` is most likely a typo of, if any is close enough.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let plain = |name: &str| clipped(name, 64).to_lowercase().replace(['_', '-'], "");
    let wanted = plain(word);
    let tolerance = (wanted.chars().count() / 3).min(3);
    known
        .into_iter()
        .filter(|&name| name != word)
        .map(|name| (strsim::osa_distance(&wanted, &plain(name)), name))
        .filter(|&(distance, _)| distance <= tolerance)
        .min()
        .map(|(_, name)| name)
}

/// As [`nearest`], but `None` if a second name is close enough too.
pub fn only_near<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let mut near = known.into_iter().filter(|&name| nearest(word, [name]).is_some());
    let first = near.next()?;
    near.all(|name| name == first).then_some(first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_become_visible() {
        assert_eq!(harmless("a\x1b[2J\r\u{9b}b\n"), "a␛[2J␍\u{fffd}b\n");
    }

    #[test]
    fn near_certainty_is_not_shown_as_certainty() {
        let shown = [0.0, 1e-9, 0.5, 0.999_999, 1.0].map(percent);
        assert_eq!(shown, ["0%", "<0.01%", "50.00%", ">99.99%", "100%"]);
    }

    #[test]
    fn suggestions_are_near_or_absent() {
        assert_eq!(nearest("My_Play", ["myplay", "moves"]), Some("myplay"));
        assert_eq!(nearest("x", ["y"]), None);
    }
}
