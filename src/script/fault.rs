//! What went wrong with a script, as plain data and as a message.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::{Deserialize, Serialize};

use crate::chance::Stream;
use crate::jump::Board;
use crate::numeron::{Turn, written_history};
use crate::text::{clipped, harmless, joined, quoted};

/// How a script fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// No fault.
    Ok,
    /// No file, or no such function.
    Missing,
    /// Not a text file, empty, or too large.
    Unreadable,
    /// Not valid Rhai.
    CompileError,
    /// An error while running.
    RuntimeError,
    /// An illegal move, guess or secret.
    IllegalMove,
    /// Too many operations in one call.
    OperationLimit,
    /// Calls nested too deeply.
    RecursionLimit,
    /// Too much memory.
    MemoryLimit,
    /// The backstop on CPU time.
    TimeLimit,
    /// The call brought the interpreter down.
    Crashed,
    /// A fault of Sakusen's, never of the script.
    GraderError,
}

impl Verdict {
    pub(crate) fn is_limit(self) -> bool {
        (Verdict::OperationLimit..=Verdict::Crashed).contains(&self)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// A spot in a source file, with enough of its line to show it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    /// The line, or the part around the spot if the line is very long.
    pub excerpt: String,
    /// The bytes of `excerpt` to underline.
    pub mark: std::ops::Range<usize>,
}

/// What a script was asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Move(Board),
    Guess(Vec<Turn>),
    Secret,
}

/// A function that was running, and where it had got to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub function: String,
    pub line: usize,
    /// How many times in a row this frame was on the stack.
    pub repeats: usize,
}

/// A script's fault. `Display` gives the whole explanation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Details {
    verdict: Verdict,
    file: String,
    summary: String,
    advice: Vec<String>,
    place: Option<Place>,
    /// Innermost first.
    stack: Vec<Frame>,
    question: Option<Question>,
    /// The script's stream before the call, if the call drew from it.
    chance: Option<Stream>,
    assignment: Option<String>,
    killed: bool,
}

/// Scripts choose the words of their own errors, and results must stay small.
fn bounded(text: &str) -> String {
    harmless(&clipped(text, 400))
}

impl Fault {
    pub(crate) fn new(verdict: Verdict, file: &str, summary: impl AsRef<str>) -> Fault {
        Fault(Box::new(Details {
            verdict,
            file: bounded(file),
            summary: bounded(summary.as_ref()),
            advice: Vec::new(),
            place: None,
            stack: Vec::new(),
            question: None,
            chance: None,
            assignment: None,
            killed: false,
        }))
    }

    /// Adds a line that says what to do, unless it is empty.
    pub(crate) fn advise(mut self, advice: impl AsRef<str>) -> Fault {
        let advice = advice.as_ref().trim();
        self.0.advice.extend((!advice.is_empty()).then(|| bounded(advice)));
        self
    }

    pub(crate) fn at(mut self, place: Option<Place>) -> Fault {
        self.0.place = place;
        self
    }

    pub(crate) fn within(mut self, stack: Vec<Frame>) -> Fault {
        self.0.stack = stack;
        self
    }

    /// Takes over another fault's whereabouts.
    pub(crate) fn located_like(mut self, other: Fault) -> Fault {
        (self.0.file, self.0.place, self.0.stack) = (other.0.file, other.0.place, other.0.stack);
        self
    }

    /// The same verdict at the same place, with nothing that came from the game.
    pub(crate) fn only_its_place(&self, summary: &str) -> Fault {
        Fault::new(self.verdict(), self.file(), summary).at(self.0.place.clone())
    }

    pub(crate) fn unlocated(self) -> Fault {
        self.at(None).within(Vec::new())
    }

    pub(crate) fn asked(
        mut self,
        question: Question,
        chance: Option<Stream>,
        assignment: Option<String>,
    ) -> Fault {
        (self.0.question, self.0.chance, self.0.assignment) = (Some(question), chance, assignment);
        self
    }

    pub(crate) fn killed(mut self) -> Fault {
        self.0.killed = true;
        self
    }

    /// The kind of fault.
    pub fn verdict(&self) -> Verdict {
        self.0.verdict
    }

    /// The line of the script, if the fault has one.
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.line)
    }

    pub(crate) fn file(&self) -> &str {
        &self.0.file
    }

    pub(crate) fn summary(&self) -> &str {
        &self.0.summary
    }

    pub(crate) fn question(&self) -> Option<&Question> {
        self.0.question.as_ref()
    }

    /// Whether the call could only be stopped by ending its process.
    pub(crate) fn was_killed(&self) -> bool {
        self.0.killed
    }

    /// The command that asks the script the same question again.
    pub(crate) fn reproduction(&self) -> Option<String> {
        let question = match self.question()? {
            Question::Move(board) => format!("--position {board}"),
            Question::Guess(history) => format!("--history {}", written_history(history)),
            Question::Secret => "--set-answer".to_owned(),
        };
        let mut command = format!("sakusen check {} {question}", quoted(&self.0.file));
        command.extend(self.0.chance.map(|stream| format!(" --chance {stream}")));
        command
            .extend(self.0.assignment.as_ref().map(|it| format!(" --assignment {}", quoted(it))));
        Some(command)
    }

    /// The explanation, with a terminal's colours if `styled`.
    pub(crate) fn render(&self, styled: bool) -> String {
        let Details { verdict, file, summary, advice, place, stack, .. } = &*self.0;
        let mut notes = Vec::new();
        if stack.len() > 1 || stack.iter().any(|frame| frame.repeats > 1) {
            notes.push(format!("call stack: {}", joined(stack, ", called from ")));
        }
        notes.extend(self.question().map(Question::to_string));
        notes.extend(self.reproduction().map(|command| format!("to see it again: {command}")));
        let level = Level::ERROR.with_name(verdict.to_string());
        let group = diagnostic(level, summary, file, place.as_ref())
            .elements(advice.iter().map(|line| Level::HELP.message(line)))
            .elements(notes.iter().map(|line| Level::NOTE.message(line)));
        render(group, styled)
    }
}

pub(super) fn diagnostic<'a>(
    level: Level<'a>,
    summary: &'a str,
    file: &'a str,
    place: Option<&'a Place>,
) -> Group<'a> {
    let title = level.primary_title(summary);
    match place {
        None if file.is_empty() => Group::with_title(title),
        None => title.element(Origin::path(file)),
        Some(place) => title.element(
            Snippet::source(&place.excerpt)
                .path(file)
                .line_start(place.line)
                .annotation(AnnotationKind::Primary.span(place.mark.clone())),
        ),
    }
}

pub(super) fn render(group: Group, styled: bool) -> String {
    if styled { Renderer::styled() } else { Renderer::plain() }.render(&[group])
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl std::error::Error for Fault {}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.repeats {
            1 => write!(f, "{} (line {})", self.function, self.line),
            repeats => write!(f, "{} (line {}, {repeats} times)", self.function, self.line),
        }
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Question::Move(board) => {
                write!(f, "the board was {board} (the script is ●)\n{}", board.drawing())
            }
            Question::Guess(history) if history.is_empty() => write!(f, "the history was empty"),
            Question::Guess(history) => {
                let line = |turn: &Turn| format!("{}: {}", turn.guess, turn.answer);
                write!(f, "the history was\n{}", joined(history.iter().map(line), "\n"))
            }
            Question::Secret => write!(f, "this was in set_answer()"),
        }
    }
}
