//! Commands that can be pasted into sh, cmd, PowerShell and the REPL.
//!
//! The quoting is the same on every system, since a page that was made on one system may be read on
//! another.

use super::harmless_line;

pub const PROGRAM: &str = "sakusen";

/// `word` as one argument of a shell command, quoted if any of the shells needs that.
pub fn quoted(word: &str) -> String {
    // `,` and `@` need quotes: PowerShell treats a word with a comma as a list, and a word that
    // begins with `@` as a variable.
    let plain = |c: char| c.is_alphanumeric() || "_-./:+=".contains(c);
    let word = harmless_line(word);
    let word = if word.starts_with('-') { format!("./{word}") } else { word };
    if !word.is_empty() && word.chars().all(plain) {
        word
    } else if word.contains(['$', '`', '"', '!', '“', '”']) {
        // No way of quoting these characters works in every shell. Single quotes work in all but
        // cmd.
        format!("'{}'", word.replace('\'', r#"'"'"'"#))
    } else {
        format!("\"{word}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_are_quoted_only_when_some_shell_needs_it() {
        let cases = [
            ("課題/a.rhai", "課題/a.rhai"),
            ("my file.rhai", "\"my file.rhai\""),
            (r"C:\a&b\c.rhai", r#""C:\a&b\c.rhai""#),
            ("0123:12,4567:01", "\"0123:12,4567:01\""),
            ("@a.rhai", "\"@a.rhai\""),
            ("$x.rhai", "'$x.rhai'"),
        ];
        for (word, wanted) in cases {
            assert_eq!(quoted(word), wanted);
        }
    }
}
