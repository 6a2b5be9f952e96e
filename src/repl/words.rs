//! Splits a `:command` into words. A backslash is an ordinary character, as Windows paths need.

use crate::script::lexer::is_unfinished;

pub fn is_command(line: &str) -> bool {
    line.trim_start().starts_with([':', '：'])
}

/// The line without its colon.
pub fn command_of(line: &str) -> &str {
    line.trim().trim_start_matches([':', '：'])
}

/// A paste comes as one text: its commands are taken singly, and the Rhai between them whole.
pub fn entries(text: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for line in text.lines() {
        match entries.last_mut() {
            Some(rhai) if !is_command(rhai) && (!is_command(line) || is_unfinished(rhai)) => {
                rhai.push('\n');
                rhai.push_str(line);
            }
            _ => entries.push(line.to_owned()),
        }
    }
    entries
}

pub fn split(line: &str) -> Result<Vec<String>, String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut previous = ' ';
    for c in line.chars() {
        match (quote, c) {
            (Some(open), _) if c == open => quote = None,
            // An apostrophe inside a word is part of a name.
            (None, '"' | '\'') if c == '"' || !previous.is_alphanumeric() => {
                quote = Some(c);
                word.get_or_insert_default();
            }
            (None, _) if c.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
        previous = c;
    }
    match quote {
        Some(open) => Err(format!("a {open} is never closed")),
        None => Ok(words.into_iter().chain(word).collect()),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn quotes_group_and_backslashes_stay() {
        let words = split(r#"load "my 課題.rhai"　C:\a\b.rhai it's"#).unwrap();
        assert_eq!(words, ["load", "my 課題.rhai", r"C:\a\b.rhai", "it's"]);
        assert!(split("load 'a").is_err());
    }

    #[test]
    fn a_paste_is_split_at_its_commands() {
        assert_eq!(
            entries("let a = 1;\na\n:help\n:quit\nb"),
            ["let a = 1;\na", ":help", ":quit", "b"]
        );
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn a_quoted_word_comes_back(word in "[a-z\"'$\\\\ 表]{1,8}", any in "\\PC*") {
            prop_assert_eq!(split(&crate::text::quoted(&word)), Ok(vec![word]));
            prop_assert!(split(&any).map_or(true, |words| words.concat().len() <= any.len()));
        }
    }
}
