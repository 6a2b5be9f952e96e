//! The rules of `docs/ja/glossary.md`, for one line of Japanese.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::common::project;

/// Stands in a line for code, or for a value that is not known.
pub const CODE: &str = "_";

/// Products, formats and keys, which Japanese writes in Latin letters too.
const NAMES: &str = "Sakusen Rhai Rust Python Java JavaScript Markdown Unicode Windows Linux macOS Mac Intel Wine \
    Debian Chromium Chrome Edge Firefox Safari PowerShell SmartScreen cmd bash zsh fish elvish Word Office Excel \
    LibreOffice Numbers Canvas Moodle Gradescope Blackboard Brightspace Sakai manaba Teams Microsoft Google \
    Classroom GitHub Git Docker Elo Web zip rar xlsx xls ods KiB MiB GiB Enter Tab Esc Home End Ctrl Shift English \
    Forms OpenDocument Deflate WebAssembly WebKitGTK iPad Chromebook Pages Ubuntu Alt Space";

/// The built-in opponents, and what of Rhai a list or a title may name unmarked.
const KEYWORDS: &str = "random greedy expert perfect sequential shuffled minimax optimal champion true false \
    myplay sim";

static GLOSSARY: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let page = std::fs::read_to_string(project("docs/ja/glossary.md")).unwrap();
    let rows = page.lines().map(|line| Vec::from_iter(line.split('|').map(str::trim)));
    let avoided = rows.flat_map(|row| match row[..] {
        ["", term, _, _, avoided, ""] if !["用語", "---"].contains(&term) => {
            let words = avoided.split('、').filter(|it| !it.is_empty());
            words.map(|word| (word.to_owned(), term.to_owned())).collect()
        }
        _ => Vec::new(),
    });
    avoided.collect()
});

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).unwrap()
}

/// The line with each span in backquotes replaced by [`CODE`].
pub fn without_code(line: &str) -> String {
    static SPAN: LazyLock<Regex> = LazyLock::new(|| pattern("``.+?``|`[^`]*`"));
    SPAN.replace_all(line, CODE).into_owned()
}

/// What is wrong with a line, from which its marked code has been taken.
pub fn problems(line: &str) -> Vec<String> {
    static RULES: LazyLock<[(Regex, &str); 4]> = LazyLock::new(|| {
        let japanese = "[ぁ-んァ-ヶー一-鿿]";
        [
            (
                pattern(&format!("[ぁ-ん、。] {japanese}|{japanese} [ぁ-ん、。]")),
                "a space between Japanese words",
            ),
            (pattern(r"~ ?\d|~ [はが]"), "~ for 約"),
            (pattern("○"), "○, which reads as \"correct\""),
            (pattern("(?:^|[のは、。])点(?:$|[をがはでに])"), "点 for 得点"),
        ]
    });
    let avoided = GLOSSARY.iter().filter(|(word, term)| line.replace(term, "").contains(word));
    let avoided = avoided.map(|(word, term)| format!("{word} for {term}"));
    let broken = RULES.iter().filter(|rule| rule.0.is_match(line)).map(|rule| rule.1.to_owned());
    avoided
        .chain(broken)
        .chain(english_words(line).map(|word| format!("English: {word}")))
        .collect()
}

/// Paths, flags, calls, single letters and placeholders in capitals are code even where unmarked.
fn english_words(line: &str) -> impl Iterator<Item = &str> {
    let runs = line.split(|c: char| !c.is_ascii_graphic());
    let words = runs.map(|it| {
        it.trim_start_matches(['(', '[', '*']).trim_end_matches([')', ']', '*', ',', '.', ':', ';'])
    });
    words.filter(|word| {
        word.len() > 1
            && word.chars().all(|c| c.is_ascii_alphabetic())
            && word.contains(char::is_lowercase)
            && ![NAMES, KEYWORDS].iter().any(|names| names.split_whitespace().any(|it| it == *word))
    })
}

#[test]
fn each_rule_finds_what_it_is_for() {
    for wrong in [
        "次の問題: 1. a legal move",
        "厳密な値",
        "成績は 3 点",
        "あなた は黒",
        "~57%",
        "○ 白",
        "課題の点を",
    ] {
        assert!(!problems(wrong).is_empty(), "{wrong}");
    }
    let right = "成績表の `if x` は jump.rhai と --seed N で、random に 3 点です。";
    assert_eq!(problems(&without_code(right)), [""; 0]);
}
