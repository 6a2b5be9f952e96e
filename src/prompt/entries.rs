//! Groups lines into entries: a command, or Rhai to run in one go.

use std::collections::VecDeque;

use super::continuation::{LineEnding, Statement, has_code};
use super::words::{is_command, is_quit};

/// Where lines come from.
pub trait Lines {
    /// Waits until the next line, or the end, has come.
    fn wait(&mut self) {}

    fn take(&mut self) -> Option<String>;

    /// Looks this many lines ahead, among the lines that have already arrived.
    fn peek(&mut self, ahead: usize) -> Option<&str>;
}

impl Lines for VecDeque<String> {
    fn take(&mut self) -> Option<String> {
        self.pop_front()
    }

    fn peek(&mut self, ahead: usize) -> Option<&str> {
        self.get(ahead).map(String::as_str)
    }
}

/// Reads the next command or statement. It consumes no further lines, since a command such as
/// `:play` may read them as its input.
pub fn next_entry(lines: &mut impl Lines) -> Option<String> {
    let first = lines.take()?;
    if is_command(&first) {
        return Some(first);
    }
    let mut statement = Statement::of(&first);
    loop {
        let count = match statement.ending() {
            LineEnding::InText | LineEnding::InBrackets => {
                lines.wait();
                usize::from(!lines.peek(0).is_some_and(is_quit))
            }
            LineEnding::Unfinished => {
                lines.wait();
                usize::from(!lines.peek(0).is_some_and(is_command))
            }
            LineEnding::IfBlock | LineEnding::Value => {
                lines_to_sequel(&statement, lines).unwrap_or(0)
            }
            LineEnding::Closed => 0,
        };
        let more: Vec<String> = (0..count).map_while(|_| lines.take()).collect();
        if more.is_empty() {
            return Some(statement.text().to_owned());
        }
        more.iter().for_each(|line| statement.push(line));
    }
}

/// If the next line of code continues the statement, as an `else` or a `.method()` does, returns
/// how many lines to take. Blank lines and comments before that line are included.
fn lines_to_sequel(statement: &Statement, lines: &mut impl Lines) -> Option<usize> {
    let mut ahead = 0;
    while !has_code(lines.peek(ahead)?) {
        ahead += 1;
    }
    let line = lines.peek(ahead)?;
    (!is_command(line) && statement.goes_on_with(line)).then_some(ahead + 1)
}

/// The next entry of what was typed or pasted. Consecutive complete statements are joined into one
/// entry, since pasted code may call a function that is defined further down.
pub fn next_pasted_entry(lines: &mut VecDeque<String>) -> Option<String> {
    let mut entry = next_entry(lines)?;
    let mut latest = 0;
    while !is_command(&entry[latest..])
        && Statement::of(&entry[latest..]).ending() == LineEnding::Closed
        && lines.front().is_some_and(|line| !is_command(line))
    {
        entry.push('\n');
        latest = entry.len();
        entry.extend(next_entry(lines));
    }
    Some(entry)
}

/// The command or statement that a text ends in.
pub fn last_entry(text: &str) -> String {
    let mut lines = lines_of(text);
    std::iter::from_fn(|| next_entry(&mut lines)).last().unwrap_or_default()
}

pub fn lines_of(text: &str) -> VecDeque<String> {
    text.lines().map(String::from).collect()
}

/// How many more empty lines the user must enter to run what they have typed: 0 if Enter should run
/// it now.
///
/// Inside open brackets two are needed, because a function that is pasted as keystrokes may contain
/// an empty line.
pub fn empty_lines_wanted(typed: &str) -> usize {
    let code = typed.trim_end();
    let last = last_entry(code);
    let wanted: usize = match Statement::of(&last).ending() {
        _ if is_command(&last) => 0,
        LineEnding::InText | LineEnding::InBrackets => 2,
        LineEnding::Unfinished => 1,
        LineEnding::IfBlock if last.contains('\n') => 1,
        LineEnding::IfBlock | LineEnding::Value | LineEnding::Closed => 0,
    };
    wanted.saturating_sub(typed[code.len()..].matches('\n').count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paste_is_split_at_its_commands_and_its_values() {
        let mut lines = lines_of("let a = 1;\na\n-1\n:help\n1 +\n:quit\nb\n// c\n  .len()");
        assert_eq!(
            std::iter::from_fn(|| next_pasted_entry(&mut lines)).collect::<Vec<_>>(),
            ["let a = 1;\na", "-1", ":help", "1 +", ":quit", "b\n// c\n  .len()"]
        );
    }

    #[test]
    fn a_complete_line_runs_at_once_and_empty_lines_end_any_other() {
        for (typed, wanted) in [
            ("if a { 1 }", 0),
            (":load a+", 0),
            ("if a {\n1\n}", 1),
            ("if a {\n1\n}\n", 0),
            ("if a {\n1\n}\nelse { 2 }", 0),
            ("1 +", 1),
            ("1 +\n", 0),
            ("f(\n", 1),
            ("f(`a\n:quit", 0),
            ("f(\n\n", 0),
        ] {
            assert_eq!(empty_lines_wanted(typed), wanted, "{typed:?}");
        }
    }
}
