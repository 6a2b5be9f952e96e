//! What can be typed at the debugger's prompt.

use crate::language::{Message, messages};
use crate::report::Table;
use crate::script::lexer::is_word_character;
use crate::script::tracing::{Breakpoint, Direction, Motion};
use crate::text::typed;

messages! {
    #[derive(Clone, Copy)]
    enum Meaning in "debug-help-" {
        Step, Next, Out, Continue, Back, End, Go, Changed, Break, Delete, Print, Calls, Variables,
        List, Printed, Quit,
    }

    enum HelpColumn in "debug-help-column-" { Command, Does }
}

const HELP: [(&str, Meaning); 16] = [
    ("step, s", Meaning::Step),
    ("next, n", Meaning::Next),
    ("out, o", Meaning::Out),
    ("continue, c", Meaning::Continue),
    ("back [next|out|continue]", Meaning::Back),
    ("end", Meaning::End),
    ("go N", Meaning::Go),
    ("changed NAME", Meaning::Changed),
    ("break [LINE [if RHAI]]", Meaning::Break),
    ("delete [LINE]", Meaning::Delete),
    ("print RHAI, p RHAI", Meaning::Print),
    ("calls [N]", Meaning::Calls),
    ("variables, v", Meaning::Variables),
    ("list [LINE]", Meaning::List),
    ("printed", Meaning::Printed),
    ("quit, q", Meaning::Quit),
];

#[derive(Clone, Debug, PartialEq)]
pub enum DebugCommand {
    Move(Motion),
    /// Runs to the nearest breakpoint in this direction.
    Continue(Direction),
    Break(Breakpoint),
    Breakpoints,
    /// Deletes the breakpoint on this line, or all breakpoints if no line is given.
    Delete(Option<usize>),
    Evaluate(String),
    Calls,
    /// Selects the call on the stack whose variables are shown. The innermost is 1.
    SelectCall(usize),
    Variables,
    List(Option<usize>),
    Printed,
    Help,
    Quit,
}

pub fn help() -> Table {
    let mut table = Table::new([HelpColumn::Command, HelpColumn::Does]);
    HELP.iter().for_each(|(form, meaning)| table.row([Message::verbatim(form), (*meaning).into()]));
    table
}

/// Splits off the first word, normalised by `typed`. The rest is returned as it was entered.
fn split(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (typed(word), rest.trim())
}

fn number<T: std::str::FromStr>(text: &str) -> Option<T> {
    typed(text).replace(',', "").parse().ok()
}

impl DebugCommand {
    /// Parses a line. Anything that is not a command is evaluated as Rhai, so `n + 1` needs no
    /// `print`.
    pub fn parse(line: &str) -> DebugCommand {
        let line = line.trim();
        DebugCommand::of(line.trim_start_matches([':', '：']))
            .unwrap_or_else(|| DebugCommand::Evaluate(line.to_owned()))
    }

    fn motion(word: &str, direction: Direction) -> Option<DebugCommand> {
        Some(DebugCommand::Move(match word {
            "step" | "s" => Motion::Into(direction),
            "next" | "n" => Motion::Over(direction),
            "out" | "o" => Motion::Out(direction),
            "continue" | "c" => return Some(DebugCommand::Continue(direction)),
            _ => return None,
        }))
    }

    fn of(line: &str) -> Option<DebugCommand> {
        let (word, rest) = split(line);
        Some(match (word.as_str(), rest) {
            ("back" | "b", "") => DebugCommand::Move(Motion::Into(Direction::Backwards)),
            ("back" | "b", way) if number::<usize>(&split(way).0).is_none() => {
                DebugCommand::motion(&typed(way), Direction::Backwards)?
            }
            ("end", "") => DebugCommand::Move(Motion::End),
            ("start", "") => DebugCommand::Move(Motion::To(1)),
            ("go", step) => DebugCommand::Move(Motion::To(number(step)?)),
            ("changed", name) if !name.is_empty() && name.chars().all(is_word_character) => {
                DebugCommand::Move(Motion::LastChange(name.to_owned()))
            }
            ("break", "") => DebugCommand::Breakpoints,
            // `b` alone means `back`, but `b 12` sets a breakpoint, as it does in other debuggers.
            ("break" | "b", rest) => {
                let (line, rest) = split(rest);
                let condition = match split(rest) {
                    _ if rest.is_empty() => None,
                    (word, condition) if word == "if" && !condition.is_empty() => {
                        Some(condition.into())
                    }
                    _ => return None,
                };
                DebugCommand::Break(Breakpoint { line: number(&line)?, condition })
            }
            ("delete", "") => DebugCommand::Delete(None),
            ("delete", line) => DebugCommand::Delete(Some(number(line)?)),
            ("print" | "p", code)
                if !code.is_empty() && !code.starts_with(['+', '*', '/', '=', '<', '>']) =>
            {
                DebugCommand::Evaluate(code.to_owned())
            }
            ("calls" | "where", "") => DebugCommand::Calls,
            ("calls", call) => DebugCommand::SelectCall(number(call)?),
            ("variables" | "v", "") => DebugCommand::Variables,
            ("list" | "l", "") => DebugCommand::List(None),
            ("list" | "l", line) => DebugCommand::List(Some(number(line)?)),
            ("printed", "") => DebugCommand::Printed,
            ("help" | "?", "") => DebugCommand::Help,
            ("quit" | "q" | "exit", "") => DebugCommand::Quit,
            (word, "") => DebugCommand::motion(word, Direction::Forwards)?,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_rhai_unless_all_of_it_is_a_command() {
        let rhai = |code: &str| DebugCommand::Evaluate(code.into());
        let stop = |condition: Option<&str>| {
            DebugCommand::Break(Breakpoint { line: 12, condition: condition.map(String::from) })
        };
        for (line, command) in [
            ("n", DebugCommand::Move(Motion::Over(Direction::Forwards))),
            ("：ｎ", DebugCommand::Move(Motion::Over(Direction::Forwards))),
            ("back c", DebugCommand::Continue(Direction::Backwards)),
            ("go 1,200", DebugCommand::Move(Motion::To(1200))),
            ("b 12", stop(None)),
            ("break 12 if Best > 0", stop(Some("Best > 0"))),
            ("p n", rhai("n")),
            ("n + 1", rhai("n + 1")),
            ("b == board", rhai("b == board")),
            ("p + 1", rhai("p + 1")),
            ("list[0]", rhai("list[0]")),
        ] {
            assert_eq!(DebugCommand::parse(line), command, "{line}");
        }
    }
}
