//! `debug`: a person goes through one call, forwards and backwards.

mod commands;

use super::console::explain;
use super::conversation::Conversation;
use crate::app::App;
use crate::app::debugging::{Bookmark, CallChoice, ChosenCall};
use crate::games::Failure;
use crate::jobs::debugging::Debugged;
use crate::language::{Message, bail, ensure, messages};
use crate::report::debugging::{self, step};
use crate::report::{Block, Document, Tone};
use crate::script::Source;
use crate::script::tracing::{Breakpoint, CallView, Motion};
use commands::DebugCommand;

const PROMPT: &str = "debug> ";
/// How many source lines are shown on each side of the current line: `NEAR` after every step, and
/// `FAR` for `list`.
const NEAR: usize = 2;
const FAR: usize = 10;
/// How many calls of the stack are shown after every step. The `calls` command lists them all.
const CALLS_SHOWN: usize = 4;

messages! {
    enum DebugDialogue in "debug-dialogue-" {
        NoJson,
        Welcome,
        AboutHelp,
        Saved,
        SaveFailed,
        NoSuchLine { last: usize },
        NoSuchCall { last: usize },
        NoBreakpoints,
        NoBreakpointThere { line: usize },
        Breakpoint { line: usize },
        BreakpointIf { line: usize, condition: String },
        NeverReached { line: usize },
        NothingPrinted,
        NoSteps,
    }
}

messages! {
    enum PromptHint in "repl-" { StepThrough }
}

/// Remembers the call of the first debuggable fault in `document`, for a later `debug` command. In
/// the REPL, returns a hint that the call can be stepped through.
pub fn note_fault(document: &Document, app: &mut App) -> Document {
    let mut hint = Document::default();
    let is_kept = |block: &Block| matches!(block, Block::Fault(fault) if app.note_fault(fault));
    if document.blocks.iter().any(is_kept) && app.in_repl {
        hint.aside(PromptHint::StepThrough);
    }
    hint
}

struct DebugSession<'a, 'b> {
    talk: &'a mut Conversation<'b>,
    chosen: ChosenCall,
    at: Debugged,
    /// Sorted by line, with at most one on each line.
    breakpoints: Vec<Breakpoint>,
    /// The call in progress whose variables are in view. The innermost is 0.
    selected: usize,
    /// The latest saved version that failed to load, kept so that its error is reported only once.
    refused: Option<Source>,
}

pub fn run(choice: &CallChoice, talk: &mut Conversation) -> Result<(), Failure> {
    ensure!(!talk.json, DebugDialogue::NoJson);
    talk.app.runner.clear_killed_calls();
    let chosen = choice.resolve(talk.app)?;
    let mut at = chosen.step(1, Motion::To(1), talk.app)?;
    if !choice.names_a_call() && at.summary.ending.choice.is_err() {
        at = chosen.step(1, Motion::End, talk.app)?;
    }
    let mut opening = Document::default();
    opening.heading(debugging::title(&chosen.subject));
    opening.aside(Message::sentences([
        debugging::turned_note(chosen.is_turned()),
        Some(DebugDialogue::Welcome.into()),
    ]));
    let other_choice = debugging::other_choice_note(&at.summary, chosen.played.as_ref());
    other_choice.into_iter().for_each(|it| opening.say(Tone::Bad, it));
    talk.show(&opening);
    let mut session =
        DebugSession { talk, chosen, at, breakpoints: Vec::new(), selected: 0, refused: None };
    session.show_step("");
    session.converse();
    Ok(())
}

impl DebugSession<'_, '_> {
    fn converse(&mut self) {
        // The command that an empty line repeats.
        let mut last_motion = DebugCommand::parse("step");
        while let Some(line) = self.talk.ask(PROMPT.to_owned()) {
            let command = if line.trim().is_empty() {
                last_motion.clone()
            } else {
                DebugCommand::parse(&line)
            };
            if command == DebugCommand::Quit {
                return;
            }
            if matches!(command, DebugCommand::Move(_) | DebugCommand::Continue(_)) {
                last_motion = command.clone();
            }
            // After a save, an empty line only shows the new version.
            let result = self.follow_a_save().and_then(|is_new| {
                if is_new && line.trim().is_empty() { Ok(()) } else { self.obey(command) }
            });
            if let Err(failure) = result {
                self.talk.console.write_error(&explain(&failure, self.talk.app.language()));
            }
            // Ctrl-C stops a long search, and not the session.
            self.talk.app.interrupt().clear();
        }
    }

    /// If the script has been saved, switches to the same place in the new version, or reports that
    /// it does not load. Returns whether there was a new save.
    fn follow_a_save(&mut self) -> Result<bool, Failure> {
        let files = self.talk.console.files_when_answered().unwrap_or(&*self.talk.app.files);
        let saved = self.chosen.saved_version(files);
        let Some(new) = saved.filter(|it| self.refused.as_ref() != Some(it)) else {
            return Ok(false);
        };
        let place = Bookmark::place_of(&self.at.view, self.at.summary.total);
        let bookmark = Bookmark { place, breakpoints: self.breakpoints.clone() };
        let (motion, breakpoints) = bookmark.after_a_save(&self.chosen.subject.source, &new);
        let old = std::mem::replace(&mut self.chosen.subject.source, new);
        match self.chosen.step(1, motion, self.talk.app) {
            Ok(at) => (self.at, self.breakpoints, self.selected) = (at, breakpoints, 0),
            Err(failure) => {
                let new = std::mem::replace(&mut self.chosen.subject.source, old);
                if matches!(failure, Failure::Interrupted) {
                    return Err(failure);
                }
                self.refused = Some(new);
                self.talk.console.write_error(&explain(&failure, self.talk.app.language()));
                self.talk.say_in(Tone::Bad, DebugDialogue::SaveFailed);
                return Ok(true);
            }
        }
        self.chosen.played = None;
        self.talk.say_in(Tone::Good, DebugDialogue::Saved);
        self.show_step("");
        Ok(true)
    }

    fn obey(&mut self, command: DebugCommand) -> Result<(), Failure> {
        let mut document = Document::default();
        match command {
            DebugCommand::Move(motion) => return self.go(motion),
            DebugCommand::Continue(direction) => {
                return self.go(Motion::Breakpoint(direction, self.breakpoints.clone()));
            }
            DebugCommand::Break(breakpoint) => {
                let line = self.line(breakpoint.line)?;
                document.text(described(&breakpoint));
                if !self.at.summary.profile.lines.iter().any(|it| it.line == line && it.steps > 0) {
                    document.say(Tone::Bad, DebugDialogue::NeverReached { line });
                }
                self.breakpoints.retain(|it| it.line != line);
                self.breakpoints
                    .insert(self.breakpoints.partition_point(|it| it.line < line), breakpoint);
            }
            DebugCommand::Breakpoints => document = self.listed_breakpoints(),
            DebugCommand::Delete(line) => {
                if let Some(line) =
                    line.filter(|&line| self.breakpoints.iter().all(|it| it.line != line))
                {
                    bail!(DebugDialogue::NoBreakpointThere { line });
                }
                self.breakpoints.retain(|it| line.is_some_and(|line| it.line != line));
                document = self.listed_breakpoints();
            }
            DebugCommand::Evaluate(code) => {
                let at = self.call().ok_or(DebugDialogue::NoSteps)?.step;
                let tried =
                    self.chosen.evaluate(self.at.view.step, at, &code, self.talk.app)?.tried;
                document = step::tried(tried.ok_or(DebugDialogue::NoSteps)?);
            }
            DebugCommand::Calls => {
                document.add(step::calls(&self.at.view.calls, self.selected, usize::MAX))
            }
            DebugCommand::SelectCall(number) => {
                let last = self.at.view.calls.len();
                ensure!((1..=last).contains(&number), DebugDialogue::NoSuchCall { last });
                self.selected = number - 1;
                document = self.selected_call();
            }
            DebugCommand::Variables => {
                let own = self.call().map_or(&[][..], |it| &it.variables);
                document
                    .blocks
                    .extend(step::variables(&[own, &self.at.summary.constants].concat()));
            }
            DebugCommand::List(line) => {
                let line = line.map(|it| self.line(it)).transpose()?;
                document.add(self.listing(line.unwrap_or(self.current_line()), FAR));
            }
            DebugCommand::Printed if self.at.view.printed.is_empty() => {
                document.aside(DebugDialogue::NothingPrinted);
            }
            DebugCommand::Printed => document = step::printed(&self.at.view.printed),
            DebugCommand::Help => {
                document.table(commands::help());
                document.aside(DebugDialogue::AboutHelp);
            }
            DebugCommand::Quit => {}
        }
        self.talk.show(&document);
        Ok(())
    }

    fn go(&mut self, motion: Motion) -> Result<(), Failure> {
        // `changed NAME` searches from the selected call, which may not be the innermost.
        let from = match (&motion, self.call()) {
            (Motion::LastChange(_), Some(call)) if self.selected > 0 => call.step,
            _ => self.at.view.step,
        };
        let before =
            std::mem::replace(&mut self.at, self.chosen.step(from, motion, self.talk.app)?);
        if let Some(halt) = self.at.halt.take() {
            self.talk.say(step::halt(halt));
            // Hide the note about a returned value, which would distract from the reason for
            // stopping.
            self.at.view.returned = None;
            if before.view.step == self.at.view.step {
                return Ok(());
            }
        }
        self.selected = 0;
        let is_later = self.at.view.step > before.view.step;
        let printed = self.at.view.printed.clone();
        let new = printed.strip_prefix(&*before.view.printed).unwrap_or(&printed);
        self.show_step(if is_later { new } else { "" });
        Ok(())
    }

    fn call(&self) -> Option<&CallView> {
        self.at.view.calls.get(self.selected)
    }

    fn current_line(&self) -> usize {
        self.call().map_or(0, |it| it.line)
    }

    /// Returns `line` unchanged, or fails if the script has no such line.
    fn line(&self, line: usize) -> Result<usize, Failure> {
        let last = self.chosen.subject.source.text.lines().count();
        ensure!((1..=last).contains(&line), DebugDialogue::NoSuchLine { last });
        Ok(line)
    }

    fn listing(&self, around: usize, lines: usize) -> Block {
        let shown = around.saturating_sub(lines)..=around + lines;
        step::listing(&self.chosen.subject.source, shown, self.current_line(), &self.breakpoints)
    }

    fn listed_breakpoints(&self) -> Document {
        let mut document = Document::default();
        self.breakpoints.iter().for_each(|it| document.text(described(it)));
        if self.breakpoints.is_empty() {
            document.aside(DebugDialogue::NoBreakpoints);
        }
        document
    }

    fn selected_call(&self) -> Document {
        let mut document = Document::default();
        if let Some(call) = self.call() {
            document.add(step::calls(&self.at.view.calls, self.selected, CALLS_SHOWN));
            document.add(self.listing(call.line, NEAR));
            document.blocks.extend(step::variables(&call.variables));
        }
        document
    }

    /// Shows the current step, after the last lines of `printed`, which is what the script has
    /// printed since the step that was shown before.
    fn show_step(&mut self, printed: &str) {
        let Debugged { view, summary, .. } = &self.at;
        let start = printed.rmatch_indices('\n').nth(FAR).map_or(0, |(at, _)| at + 1);
        let mut document = step::printed(&printed[start..]);
        step::returned(view).into_iter().for_each(|it| document.text(it));
        document.heading(step::heading(view, summary.total));
        document.append(self.selected_call());
        if view.step > summary.total {
            document
                .append(debugging::ending_beside_variables(summary, self.chosen.played.as_ref()));
        }
        self.talk.show(&document);
    }
}

fn described(breakpoint: &Breakpoint) -> DebugDialogue {
    let line = breakpoint.line;
    match breakpoint.condition.clone() {
        Some(condition) => DebugDialogue::BreakpointIf { line, condition },
        None => DebugDialogue::Breakpoint { line },
    }
}
