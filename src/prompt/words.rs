//! Splits a `:command` into words, and reads paths as people type them or drop them on a window.

use std::path::Path;

use percent_encoding::percent_decode_str;

use crate::language::{Result, bail, messages};
use crate::storage::files::has_ending;
use crate::terminal::wildcards;
use crate::text::PROGRAM;

pub const PROMPT: &str = "sakusen> ";

pub const COLONS: [char; 2] = [':', '：'];
pub const QUIT: [&str; 3] = ["quit", "q", "exit"];

messages! {
    enum WordsError in "repl-" {
        UnclosedQuote { quote: char },
    }
}

/// Whether a line is a command rather than Rhai. Besides `:command`, this accepts a shell command
/// such as `sakusen check a.rhai`, and the path of a script dragged onto the terminal.
pub fn is_command(line: &str) -> bool {
    line.trim_start().starts_with(COLONS)
        || after_program(line).is_some()
        || is_dropped_script(line)
}

/// The rest of a line that starts with the program's name: `check a.rhai` for
/// `sakusen check a.rhai`.
fn after_program(line: &str) -> Option<&str> {
    let (program, rest) = line.trim().split_once(' ')?;
    let name = program.rsplit(['/', '\\']).next()?.trim_end_matches(".exe");
    let is_path = program.chars().all(|c| c.is_alphanumeric() || "_-.:/\\".contains(c));
    (name == PROGRAM && is_path && rest.starts_with(|c: char| c.is_ascii_lowercase()))
        .then_some(rest)
}

/// Whether the line is `:quit`, which works even inside an unclosed string or bracket.
pub fn is_quit(line: &str) -> bool {
    line.trim_start().starts_with(COLONS) && QUIT.contains(&command_of(line))
}

pub fn is_dropped_script(line: &str) -> bool {
    let is_script = |path: &Path| path.is_absolute() && has_ending(path, "rhai") && path.is_file();
    let are_scripts = |words: Vec<String>| {
        !words.is_empty() && words.iter().all(|word| is_script(Path::new(&resolved(word))))
    };
    line.contains(['/', '\\']) && split(line).is_ok_and(are_scripts)
}

/// The line without its colon, or without the program's name.
pub fn command_of(line: &str) -> &str {
    let line = line.trim().trim_start_matches(COLONS);
    after_program(line).unwrap_or(line)
}

/// The words, with `~`, `file://` and wildcards replaced by the paths that they stand for.
pub fn expanded(words: &[String]) -> Vec<String> {
    let paths = words.iter().flat_map(|word| wildcards::expand(resolved(word).into()));
    paths.map(|path| path.to_string_lossy().into_owned()).collect()
}

/// The path that a `file://` address or a leading `~` stands for, or else the word itself.
pub fn resolved(word: &str) -> String {
    if let Some(address) = word.strip_prefix("file://") {
        let path = percent_decode_str(address).decode_utf8_lossy();
        let path = path.strip_prefix("localhost").unwrap_or(&path);
        return match path.strip_prefix('/') {
            Some(windows) if has_drive(windows) => windows.to_owned(),
            Some(_) => path.to_owned(),
            None => format!("//{path}"),
        };
    }
    let in_home = |rest: &&str| rest.is_empty() || rest.starts_with(std::path::is_separator);
    match word.strip_prefix('~').filter(in_home).zip(dirs::home_dir()) {
        Some((rest, home)) => format!("{}{rest}", home.display()),
        None => word.to_owned(),
    }
}

pub fn split(line: &str) -> Result<Vec<String>> {
    let Scan { mut words, last, open_quote } = scan(line);
    if let Some(quote) = open_quote {
        bail!(WordsError::UnclosedQuote { quote });
    }
    words.extend(last.map(|(_, word)| word));
    Ok(words)
}

/// A line as far as it has been typed.
#[derive(Default)]
pub struct Scan {
    /// The words that are complete, since a space follows them.
    pub words: Vec<String>,
    /// The unfinished word at the end of the line, with the byte offset at which it starts.
    pub last: Option<(usize, String)>,
    pub open_quote: Option<char>,
}

pub fn scan(line: &str) -> Scan {
    let (mut scan, mut chars) = (Scan::default(), line.char_indices());
    while let Some((at, c)) = chars.next() {
        let rest = &line[at + c.len_utf8()..];
        if scan.open_quote.is_none() && c.is_whitespace() {
            scan.words.extend(scan.last.take().map(|(_, word)| word));
            continue;
        }
        // PowerShell writes a dropped path as `& 'C:\my scripts\a.rhai'`.
        if c == '&' && scan.last.is_none() && rest.trim_start().starts_with(['\'', '"']) {
            continue;
        }
        let (_, word) = scan.last.get_or_insert((at, String::new()));
        match (scan.open_quote, c) {
            // PowerShell writes an apostrophe inside a quoted path as `''`.
            (Some('\''), '\'') if rest.starts_with('\'') => {
                word.extend(chars.next().map(|(_, c)| c));
            }
            (Some(open), _) if c == open => scan.open_quote = None,
            (None, '\\') if is_escape(word, rest) => word.extend(chars.next().map(|(_, c)| c)),
            // An apostrophe inside a word is part of a name.
            (None, '\'') if line[..at].ends_with(char::is_alphanumeric) => word.push(c),
            (None, '"' | '\'') => scan.open_quote = Some(c),
            _ => word.push(c),
        }
    }
    scan
}

/// Whether a backslash after `word` escapes what follows, instead of ending a Windows folder.
fn is_escape(word: &str, rest: &str) -> bool {
    let is_windows_path = has_drive(word) || word.contains('\\') || [".", ".."].contains(&word);
    match rest.chars().next() {
        _ if is_windows_path => false,
        Some(' ') if cfg!(windows) => !Path::new(word).is_dir(),
        Some(' ') => !rest.starts_with(" --"),
        Some(next) => !cfg!(windows) && "\u{3000}'\"()[]{}&;!$#,=`<>|~".contains(next),
        None => false,
    }
}

fn has_drive(path: &str) -> bool {
    matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn quotes_group_and_windows_backslashes_stay() {
        let words = split(r#"load "my 課題.rhai"　C:\a\b.rhai it's .\class\ \\pc\(1)\ b"#).unwrap();
        assert_eq!(
            words,
            ["load", "my 課題.rhai", r"C:\a\b.rhai", "it's", r".\class\", r"\\pc\(1)\", "b"]
        );
        assert_eq!(split("load 'a").unwrap_err().code(), Some("repl-unclosed-quote"));
    }

    #[test]
    fn a_dropped_path_is_read_as_each_terminal_writes_it() {
        let mut dropped = vec![
            (r"my\ week/a.rhai ", "my week/a.rhai"),
            (r"& 'C:\Ann''s week\a.rhai'", r"C:\Ann's week\a.rhai"),
            (r#""C:\my week\a.rhai""#, r"C:\my week\a.rhai"),
            ("file:///home/my%20%E8%AA%B2%E9%A1%8C.rhai", "/home/my 課題.rhai"),
            ("file:///C:/a.rhai", "C:/a.rhai"),
        ];
        if cfg!(unix) {
            dropped.extend([(r"/a\ \(1\).rhai", "/a (1).rhai"), (r"'/it'\''s a' ", "/it's a")]);
        }
        for (typed, path) in dropped {
            assert_eq!(expanded(&split(typed).unwrap()), [path]);
        }
    }

    #[test]
    fn a_tilde_is_the_home_folder_only_before_a_separator() {
        let home = dirs::home_dir().unwrap();
        assert_eq!(Path::new(&resolved("~/a.rhai")), home.join("a.rhai"));
        assert_eq!(resolved("~$a.rhai"), "~$a.rhai");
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
