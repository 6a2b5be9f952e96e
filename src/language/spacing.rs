//! Removes unwanted spaces from Japanese text. Japanese has a space beside a Latin word or a
//! number, but none between its own words. A catalogue cannot know which kind will replace
//! `{ $player }` in `{ $player } は`, so it always has the space.

use unicode_width::UnicodeWidthChar;

/// The invisible Unicode isolate marks that Fluent puts before and after each inserted value.
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Removes Fluent's isolate marks. A space beside an inserted value is removed too, if it has
/// Japanese text on both sides.
pub(super) fn without_extra_spaces(marked: &str) -> String {
    joined(marked.split(ISOLATES))
}

/// Concatenates the parts, dropping a space at a join between Japanese words. A space inside a
/// part, such as the one in a student's name, stays.
pub(super) fn joined<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let mut text = String::new();
    for part in parts {
        let (mut before, mut after) = (text.chars().rev(), part.chars());
        match [before.next(), after.next()] {
            [Some(' '), next] if needs_no_space(before.next(), next) => {
                text.pop();
                text += part;
            }
            [last, Some(' ')] if needs_no_space(last, after.next()) => text += &part[1..],
            _ => text += part,
        }
    }
    text
}

fn needs_no_space(before: Option<char>, after: Option<char>) -> bool {
    let is_wide = |c: char| c.width() == Some(2);
    before.zip(after).is_some_and(|(before, after)| {
        // Full-width punctuation already includes blank space, so it needs no space beside it.
        is_wide(before) && is_wide(after)
            || "、。）」".contains(before) && after != ' '
            || "、。（「".contains(after) && before.is_alphanumeric()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_space_between_japanese_words_goes() {
        let sentence = |name| joined(["勝者は ", name, " です"]);
        assert_eq!(sentence("あなた"), "勝者はあなたです");
        assert_eq!(sentence("a.rhai"), "勝者は a.rhai です");
        assert_eq!(sentence("山田 太郎（2）"), "勝者は山田 太郎（2）です");
    }
}
