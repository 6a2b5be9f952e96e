//! Text that was pasted along with a script: an explanation, a heading, a Markdown fence.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::habits::MAX_TYPED_LINE;
use crate::script::lexer::{self, KEYWORDS};

const FENCE: &str = "```";
/// Words that start a line of C or Python. Such a line is code and not prose, and
/// gets other advice.
const FOREIGN_KEYWORDS: [&str; 12] = [
    "def", "import", "from", "class", "using", "int", "long", "unsigned", "static", "public",
    "void", "global",
];

/// A line's number, and the byte at which it starts.
pub(super) type Line = (usize, usize);

/// The lines of prose and the Markdown fences around the code. Comments are not included.
pub(super) fn surrounding_lines(text: &str) -> Vec<Line> {
    let has_fences = text.lines().filter(|line| line.starts_with(FENCE)).count() >= 2;
    let (mut found, mut start) = (Vec::new(), 0);
    let (mut is_fenced, mut depth) = (false, 0_isize);
    // What will end the comment or the template that an earlier line has left open.
    let mut closing: Option<&str> = None;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let is_fence = line.starts_with(FENCE);
        is_fenced ^= is_fence;
        let is_comment = closing.is_some()
            || line.trim_start().starts_with("//")
            || line.trim_start().starts_with("/*");
        let is_around = match has_fences {
            true => !is_fenced && !line.trim().is_empty(),
            false => depth <= 0 && is_prose(line.trim_end()),
        };
        if is_fence || is_around && !is_comment {
            found.push((number, start));
        } else if closing.is_some() {
            closing = closing.filter(|it| !line.contains(it));
        } else {
            for token in lexer::tokens(line) {
                depth += isize::from(["{", "[", "("].contains(&token.text))
                    - isize::from(["}", "]", ")"].contains(&token.text));
                closing = token.unfinished.then_some(if token.kind == lexer::Kind::Comment {
                    "*/"
                } else {
                    "`"
                });
            }
        }
        start += line.len();
    }
    found
}

fn is_prose(line: &str) -> bool {
    static QUOTED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"`[^`]*`|"[^"]*"|//.*"#).expect("it is valid"));
    static ENGLISH: LazyLock<Regex> = LazyLock::new(|| {
        let sentence = r"^(?:[-*]+ *|\d+[.)] +)?[A-Z][a-z']*(?:[,:!]? +[\w'(-]+){2}";
        let label = r"^(?:\*\*)?[A-Z][a-z]+(?: [\w']+)?(?:[.!]|:.*)$";
        let words = r"^(?:[-*] +|\d+[.)] +)?(?:[\w']{2,}[,:]? +){3}[a-z]";
        Regex::new(&[sentence, label, words].join("|")).expect("it is valid")
    });
    if line.len() >= 4 * MAX_TYPED_LINE || line.starts_with('#') {
        return false;
    }
    let line = QUOTED.replace_all(line, "x");
    let first =
        line.trim_start().split(|c| !lexer::is_word_character(c)).next().unwrap_or_default();
    let is_a_call =
        !first.is_empty() && line.trim_start()[first.len()..].starts_with(['(', '（', '[']);
    if is_a_call
        || line.contains(['{', '}', '=', '＝'])
        || line.ends_with([';', '；'])
        || KEYWORDS.contains(&first)
        || FOREIGN_KEYWORDS.contains(&first)
    {
        return false;
    }
    let has = |letters: std::ops::RangeInclusive<char>| line.chars().any(|c| letters.contains(&c));
    // `合計(a)` is a call with a name that Rhai refuses.
    has('ぁ'..='ん')
        || (has('ァ'..='ヶ') || has('一'..='鿿')) && !line.contains('(')
        || ENGLISH.is_match(&line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_is_told_from_code_in_any_language() {
        for prose in [
            "Here's the script:",
            "Name: Ann",
            "以下が解答です。",
            "2024001 山田太郎",
            "- It uses `a = 1` first.",
            "hope this one is fine",
            "Enjoy!",
        ] {
            assert!(is_prose(prose), "{prose}");
        }
        for code in [
            "from math import sqrt",
            "print(\"あ\")",
            "x and y or z",
            "Return 2",
            "print('あ')",
            "let 合計 = 1;",
            "for i in range(3):",
            "f(1) // あ",
        ] {
            assert!(!is_prose(code), "{code}");
        }
    }
}
