//! Breaks prose into lines of a terminal's width, in English and in Japanese.

use anstream::adapter::strip_str;
use unicode_linebreak::linebreaks;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::PROGRAM;

/// How many columns a line takes in a terminal. Colour escape codes take none.
pub fn width_of(line: &str) -> usize {
    strip_str(line).map(UnicodeWidthStr::width).sum()
}

/// Breaks each line of `text` that is wider than `width`; `None` means no limit. A continuation is
/// indented like its line or, if the line has two columns, up to the second column.
///
/// A word or a command that is wider than a line stays whole, so that it can be copied.
pub fn wrapped(text: &str, width: Option<usize>) -> String {
    let Some(width) = width else { return text.to_owned() };
    let lines = text.split('\n').map(|line| hanging(line, width, indent_of(line, width)));
    lines.collect::<Vec<_>>().join("\n")
}

/// Breaks one line as [`wrapped`] does, but indents each continuation by `indent` columns.
pub fn hanging(line: &str, width: usize, indent: usize) -> String {
    if width_of(line) <= width {
        return line.to_owned();
    }
    let (mut out, mut used, mut has_word) = (String::new(), 0, false);
    let fitting = |piece| match width_of(str::trim_end(piece)) + indent <= width {
        true => vec![piece],
        false => pieces(piece, false),
    };
    for piece in pieces(line, true).into_iter().flat_map(fitting) {
        if has_word && used + width_of(piece.trim_end()) > width {
            out.truncate(out.trim_end_matches(' ').len());
            out += &format!("\n{:indent$}", "");
            used = indent;
        }
        out += piece;
        used += width_of(piece);
        has_word |= !piece.trim().is_empty();
    }
    out
}

/// The least width in which the line can be broken without cutting a word.
pub fn longest_word(line: &str) -> usize {
    pieces(line, false).into_iter().map(|piece| width_of(piece.trim_end())).max().unwrap_or(0)
}

fn indent_of(line: &str, width: usize) -> usize {
    let plain = strip_str(line).to_string();
    let text = plain.trim_start_matches(' ');
    let indent = plain.len() - text.len();
    let second_column = text.find("  ").map(|gap| plain.width() - text[gap..].trim_start().width());
    let deeper = second_column.map(|_| indent + 2);
    [second_column, deeper, Some(indent)]
        .into_iter()
        .flatten()
        .find(|&it| it <= width / 2)
        .unwrap_or(0)
}

/// The parts of a line between which it may break, each with the spaces after it.
fn pieces(line: &str, keeps_code_whole: bool) -> Vec<&str> {
    let quotes: Vec<usize> = line.match_indices('`').map(|(at, _)| at).collect();
    let is_kept_whole =
        |at| keeps_code_whole && quotes.partition_point(|&quote| quote < at) % 2 == 1;
    let (command, mut start, mut pieces) = (start_of_command(line), 0, Vec::new());
    for (at, _) in linebreaks(line).take_while(|&(at, _)| at <= command && at < line.len()) {
        let is_wide = |c: Option<char>| c.and_then(UnicodeWidthChar::width) == Some(2);
        let (before, after) = (line[..at].chars().next_back(), line[at..].chars().next());
        // Unicode also allows a break after `/` and `-`, which would split paths and flags.
        if (before == Some(' ') || is_wide(before) || is_wide(after)) && !is_kept_whole(at) {
            pieces.push(&line[start..at]);
            start = at;
        }
    }
    pieces.push(&line[start..]);
    pieces
}

/// If the line ends in a command to copy, as in `see it again: sakusen check a.rhai`, the byte
/// offset at which the command starts. Otherwise the line's length.
fn start_of_command(line: &str) -> usize {
    let start = line.rfind(": ").map_or(line.len() - line.trim_start().len(), |colon| colon + 2);
    let program = line[start..].split(' ').next().unwrap_or_default();
    let is_of_a_shell =
        program.trim_end_matches(".exe").ends_with(PROGRAM) && !program.contains('`');
    // A line with two spaces in a row is from the REPL's list of commands, where a description
    // follows the command. Such a line may be wrapped.
    let is_of_the_prompt = program.starts_with(':') && !line[start..].contains("  ");
    let is_command = is_of_a_shell || is_of_the_prompt;
    if is_command { start } else { line.len() }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn japanese_breaks_between_characters_but_not_before_a_full_stop() {
        assert_eq!(wrapped("あいうえお。かき", Some(10)), "あいうえ\nお。かき");
    }

    #[test]
    fn code_paths_and_commands_stay_whole() {
        assert_eq!(
            wrapped("then write `a = b + 1` here", Some(16)),
            "then write\n`a = b + 1` here"
        );
        assert_eq!(wrapped("at 111000222/111000222", Some(14)), "at\n111000222/111000222");
        assert_eq!(
            wrapped("again: sakusen check a --b c", Some(14)),
            "again:\nsakusen check a --b c"
        );
    }

    #[test]
    fn a_second_column_keeps_its_place_and_colours_take_no_room() {
        let line = "  \x1b[1mab\x1b[0m  one two three";
        assert_eq!(wrapped(line, Some(14)), "  \x1b[1mab\x1b[0m  one two\n      three");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn lines_fit_and_nothing_is_lost(text in "([a-r]{1,6} |[あ-ん]{1,9}。?){0,30}", width in 14..60_usize) {
            let lines = wrapped(&text, Some(width));
            prop_assert!(lines.lines().all(|line| width_of(line.trim_end()) <= width), "{lines}");
            prop_assert_eq!(lines.replace([' ', '\n'], ""), text.replace(' ', ""));
        }
    }
}
