//! Decides whether Rhai code that is entered line by line continues on the next line.

use crate::script::lexer::{self, Kind, Token};

/// The keywords that a block must follow.
const HEADERS: [&str; 10] =
    ["fn", "if", "else", "while", "for", "loop", "do", "try", "catch", "switch"];

/// Rhai's built-in functions that may have side effects: they change an argument, print, use random
/// numbers, or call another function.
const WITH_EFFECTS: &str = "append call chop clear crop debug dedup drain fill_with for_each \
    insert make_lower make_upper mixin pad pop print push rand remove replace retain reverse set \
    set_bit set_bits shift shuffle sort sort_by sort_desc splice split take trim truncate";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineEnding {
    /// Inside a string or a comment, where any line is text.
    InText,
    InBrackets,
    /// After an operator, a comma or a keyword, or before a block that must come.
    Unfinished,
    /// After an `if` block, which an `else` may follow.
    IfBlock,
    /// After a value, which an operator or a `.method()` may follow.
    Value,
    /// After a `;`, a function or a loop, or with no code at all.
    Closed,
}

/// Lines of Rhai that belong together.
#[derive(Default)]
pub struct Statement {
    text: String,
    /// The shape of `text[..scanned]`. That prefix ends outside all strings and comments, so it
    /// need not be scanned again when a line is added.
    settled: Shape,
    scanned: usize,
    shape: Shape,
}

impl Statement {
    pub fn of(text: &str) -> Statement {
        let mut statement = Statement::default();
        statement.push(text);
        statement
    }

    pub fn push(&mut self, line: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text.push_str(line);
        self.shape = self.settled.clone();
        lexer::tokens(&self.text[self.scanned..]).for_each(|token| self.shape.add(token));
        if !self.shape.in_text && self.shape.templates == 0 {
            (self.settled, self.scanned) = (self.shape.clone(), self.text.len());
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn ending(&self) -> LineEnding {
        self.shape.ending()
    }

    /// Whether this line, which holds code, is a part of the statement.
    pub fn goes_on_with(&self, line: &str) -> bool {
        match self.ending() {
            LineEnding::InText | LineEnding::InBrackets | LineEnding::Unfinished => true,
            LineEnding::IfBlock | LineEnding::Value => is_sequel(line),
            LineEnding::Closed => false,
        }
    }

    /// Whether running it a second time surely changes nothing. False when in doubt.
    pub fn is_repeatable(&self, own_functions: &[String]) -> bool {
        let words: Vec<&str> = lexer::code(&self.text).map(|token| token.text).collect();
        let rest = match &words[..] {
            ["let" | "const", name, "=", value @ ..] if !value.contains(name) => value,
            all => all,
        };
        let assigns = |at: usize| {
            let compares = match rest[..at] {
                [.., "<", "<"] | [.., ">", ">"] => false,
                [.., before] => ["=", "!", "<", ">", "."].contains(&before),
                [] => false,
            };
            rest[at] == "=" && !compares && !matches!(rest.get(at + 1), Some(&("=" | ">")))
        };
        let has_effect = |call: &[&str]| match *call {
            // As a method, a user's function can change its object through `this`.
            [".", name, "("] if own_functions.iter().any(|own| own == name) => true,
            [_, name, "("] => WITH_EFFECTS.split_whitespace().any(|it| it == name),
            _ => false,
        };
        !(0..rest.len()).any(assigns) && ![&[""], rest].concat().windows(3).any(has_effect)
    }
}

pub fn has_code(line: &str) -> bool {
    lexer::tokens(line).any(|it| it.unfinished || !matches!(it.kind, Kind::Space | Kind::Comment))
}

/// Whether a line starts with a token that can only continue a statement, such as `else` or `.`.
pub fn is_sequel(line: &str) -> bool {
    let Some(first) = lexer::code(line).next() else { return false };
    let next = line[first.start + first.text.len()..].chars().next().unwrap_or(' ');
    match first.text {
        "else" | "catch" | "until" | "in" => true,
        // `>>>` is Python's prompt, pasted by accident, and not an operator.
        ">" if line.trim_start().starts_with(">>>") => false,
        "." | "*" | "/" | "%" | "&" | "^" | "<" | ">" | "=" => true,
        "?" => ['.', '?', '['].contains(&next),
        "!" => next == '=',
        // `-1` and `|x| x` can start a statement, so these count only if spaced like operators.
        "+" | "-" => next.is_whitespace() || first.start > 1 || line.starts_with('\t'),
        "|" => next.is_whitespace() || next == '|',
        _ => false,
    }
}

/// The state of a minimal parser, which tracks just enough to tell where a statement can end.
#[derive(Clone, Default)]
struct Shape {
    in_text: bool,
    /// The number of open brackets. `templates` is the number of open `${` in template strings.
    brackets: usize,
    templates: usize,
    /// The keywords outside all brackets, such as `if`, whose `{` has not come yet.
    headers: Vec<&'static str>,
    /// The keyword of the outermost block that is open, or has just closed.
    block: Option<&'static str>,
    /// The last two tokens outside all brackets, the latest last.
    last: [String; 2],
}

impl Shape {
    fn add(&mut self, token: Token) {
        let text = token.text;
        let is_continued_string = token.kind == Kind::Text
            && text.starts_with('"')
            && (text.len() - text.trim_end_matches('\\').len()) % 2 == 1;
        self.in_text = token.unfinished || is_continued_string;
        if matches!(token.kind, Kind::Space | Kind::Comment) {
            return;
        }
        if self.brackets + self.templates == 0 {
            self.add_outermost(text);
        }
        match (token.kind, text) {
            (Kind::Symbol, "(" | "[" | "{") => self.brackets += 1,
            (Kind::Symbol, ")" | "]" | "}") => self.brackets = self.brackets.saturating_sub(1),
            (Kind::Text, _) if text.starts_with(['`', '}']) => {
                let (closes, opens) = (text.starts_with('}'), text.ends_with("${"));
                self.templates = (self.templates + opens as usize).saturating_sub(closes as usize);
            }
            _ => {}
        }
    }

    fn add_outermost(&mut self, text: &str) {
        let (before, block) = (self.last[1].as_str(), self.block.take());
        match (text, HEADERS.into_iter().find(|&header| header == text)) {
            ("{", _) if before != "#" => self.block = self.headers.pop(),
            (";", _) => self.headers.clear(),
            ("while", _) if block == Some("do") => {}
            ("if", _) if before == "else" => {
                self.headers.pop();
                self.headers.push("if");
            }
            (_, Some(header)) if before != "." => self.headers.push(header),
            _ => {}
        }
        self.last = [std::mem::take(&mut self.last[1]), text.to_owned()];
    }

    fn ending(&self) -> LineEnding {
        let [before, last] = self.last.each_ref().map(String::as_str);
        match (self.block, last) {
            _ if self.in_text => LineEnding::InText,
            _ if self.brackets + self.templates > 0 => LineEnding::InBrackets,
            (Some("fn" | "for" | "while" | "loop" | "catch"), _) | (_, "" | ";") => {
                LineEnding::Closed
            }
            (Some("if"), _) => LineEnding::IfBlock,
            (Some("do" | "try"), _) => LineEnding::Unfinished,
            // C's `i++` and Python's `for i in x:` are not Rhai. Treat the line as complete, so
            // that the error is shown at once.
            (_, "+" | "-") if before == last => LineEnding::Closed,
            (_, ">") if before == "sakusen" => LineEnding::Closed,
            (_, ":") if before != last => LineEnding::Closed,
            _ if !self.headers.is_empty() => LineEnding::Unfinished,
            // `1.` is a number, and `?` alone asks for help.
            (_, ".") if before.starts_with(|c: char| c.is_ascii_digit()) => LineEnding::Value,
            (_, "?") if before != last => LineEnding::Closed,
            (_, "let" | "const" | "in" | "until" | "while") => LineEnding::Unfinished,
            _ if last.len() == 1 && "+-*/%&|^<>=!?.,:".contains(last) => LineEnding::Unfinished,
            _ => LineEnding::Value,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn each_kind_of_ending_is_told() {
        let endings: [(LineEnding, &[&str]); 6] = [
            (LineEnding::InText, &["\"ab\\", "`a", "/* a", "#\"a", "f(`a${1}"]),
            (LineEnding::InBrackets, &["fn f() {", "[1,", "`a${ x", "if a { 1 } else {"]),
            (
                LineEnding::Unfinished,
                &["1 +", "a &&", "let x =", "a.", "a ??", "global::", "1 + // c"],
            ),
            (LineEnding::IfBlock, &["if a { 1 }", "if a { 1 } else if m == #{} { 2 }"]),
            (
                LineEnding::Value,
                &["x", "1.", "\"a\\\\\"", "'{'", "do {} while a", "if a {} else {}"],
            ),
            (
                LineEnding::Closed,
                &["", "// {", "x;", "fn f() {}", "i++", "for i in a:", "if (a) b;"],
            ),
        ];
        for (ending, texts) in endings {
            texts
                .iter()
                .for_each(|text| assert_eq!(Statement::of(text).ending(), ending, "{text}"));
        }
        for header in ["fn f(x)", "if a {} else", "do {}", "try {}", "try {} catch (e)", "loop"] {
            assert_eq!(Statement::of(header).ending(), LineEnding::Unfinished, "{header}");
        }
    }

    #[test]
    fn only_a_line_without_effects_is_repeatable() {
        let is_repeatable = |text| Statement::of(text).is_repeatable(&["mine".to_owned()]);
        for text in ["let b = a.map(|x| x + 1)", "if a <= b && c == d { mine(1) }"] {
            assert!(is_repeatable(text), "{text}");
        }
        for text in ["let a = a + 1", "a.pop()", "push(a, 1)", "a.mine()", "x += 1", "x <<= 1"] {
            assert!(!is_repeatable(text), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn line_by_line_is_the_same_as_all_at_once(text in "a(if |else |[`$(){}\"/*;+a \n]){0,20}") {
            let mut statement = Statement::default();
            text.split('\n').for_each(|line| statement.push(line));
            prop_assert_eq!(statement.ending(), Statement::of(&text).ending());
        }
    }
}
