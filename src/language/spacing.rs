//! Japanese has a space beside a Latin word or a number, and none between its own words. A
//! catalogue cannot know which of them will stand for `{ $player }` in `{ $player } は`.

use unicode_width::UnicodeWidthChar;

/// What Fluent puts before and after each value.
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Removes Fluent's isolates, and any space beside a value that stands between two Japanese words.
pub(super) fn without_extra_spaces(marked: &str) -> String {
    joined(marked.split(ISOLATES))
}

/// The parts as one text. A space inside a part, such as that in a student's name, stays.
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
        // Wide punctuation brings its own space.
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
