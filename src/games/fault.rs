//! What went wrong with a script.

use serde::{Deserialize, Serialize};

use super::chance::Stream;
use super::{Conditions, FaultState, Picture, ScriptCall, StackEntry, Verdict, variables_json};
use crate::language::{Diagnostic, Language, Message, Place, Severity, messages};
use crate::text::{PROGRAM, clipped, harmless, quoted};

/// The most characters kept of each text in a fault. A script can throw an error of any length, and
/// results must stay small.
pub(super) const MAX_TEXT: usize = 400;

/// What a script was being asked when it failed, as its game describes that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CallContext {
    pub description: Message,
    /// A one-line version of `description`, used as a heading for what the call printed.
    pub brief: Message,
    /// The flag that makes `check` repeat this call, such as `--set-answer`. Empty if no flag can.
    pub flag: String,
    /// Extra keys for the fault's JSON in results, such as `position`.
    pub keys: serde_json::Map<String, serde_json::Value>,
}

/// A function that was running, and where it had got to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub function: Message,
    pub line: usize,
    /// How many times in a row this frame was on the stack.
    pub repeats: usize,
}

/// A script's fault. `Display` gives the whole explanation, in English.
///
/// ```
/// use sakusen::{Player, Verdict};
///
/// let fault = Player::from_text("empty.rhai", "").unwrap_err();
/// assert_eq!((fault.verdict(), fault.line()), (Verdict::Unreadable, None));
/// assert!(fault.to_string().contains("empty.rhai"));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.render(Language::English))]
pub struct Fault(Box<FaultDetails>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct FaultDetails {
    verdict: Verdict,
    file: String,
    summary: Message,
    advice: Vec<Message>,
    place: Option<Place>,
    /// Innermost first.
    stack: Vec<Frame>,
    context: Option<CallContext>,
    /// The state of the script's random stream before the call, if the call drew from the stream.
    chance: Option<Stream>,
    assignment: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    settings: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    program: Option<String>,
    /// The rules file of the game in which it happened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    killed: bool,
    #[serde(default, skip_serializing_if = "Origin::is_empty")]
    origin: Origin,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    state: Option<FaultState>,
}

/// What is needed to make the failing call again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Origin {
    /// The digest of the script and its conditions, and the call that failed.
    call: Option<(u64, ScriptCall)>,
    /// If the call had to be killed, how many of its operations are safe to run.
    safe_operations: Option<u64>,
    /// Whether the test printed more than the output limit, so that some of its text was dropped.
    is_printout_cut: bool,
}

impl Origin {
    fn is_empty(&self) -> bool {
        self.call.is_none()
    }
}

/// All origins are equal, so comparing two faults ignores which calls led to them. A test counts
/// the different faults, and must not count one twice because two games reached it.
impl PartialEq for Origin {
    fn eq(&self, _: &Origin) -> bool {
        true
    }
}

messages! {
    enum FaultNote in "fault-" {
        CallStack { frames: Message },
        CalledFrom,
        Frame { function: Message, line: usize, repeats: usize },
        SeeItAgain { command: String },
    }
}

impl Fault {
    /// The fault takes its code from `summary`. If the catalogue gives `summary` a `.help`, that is
    /// shown as the first advice.
    pub(crate) fn new(verdict: Verdict, file: &str, summary: impl Into<Message>) -> Fault {
        Fault(Box::new(FaultDetails {
            verdict,
            file: harmless(&clipped(file, MAX_TEXT)),
            summary: summary.into().bounded(MAX_TEXT),
            advice: Vec::new(),
            place: None,
            stack: Vec::new(),
            context: None,
            chance: None,
            assignment: None,
            settings: Vec::new(),
            program: None,
            rules: None,
            killed: false,
            origin: Origin::default(),
            state: None,
        }))
    }

    /// Adds a line that says what to do, unless it is empty.
    pub(crate) fn advise(mut self, advice: impl Into<Message>) -> Fault {
        let advice = advice.into().bounded(MAX_TEXT);
        self.0.advice.extend((!advice.is_empty()).then_some(advice));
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

    /// Takes over another fault's file, place and stack.
    pub(crate) fn located_like(mut self, other: Fault) -> Fault {
        (self.0.file, self.0.place, self.0.stack) = (other.0.file, other.0.place, other.0.stack);
        self
    }

    /// A fault with the same verdict, file and place, but with a new summary and no details from
    /// the game.
    pub(crate) fn only_its_place(&self, summary: impl Into<Message>) -> Fault {
        Fault::new(self.verdict(), self.file(), summary).at(self.0.place.clone())
    }

    pub(crate) fn unlocated(self) -> Fault {
        self.without_state().at(None).within(Vec::new())
    }

    pub(crate) fn without_state(mut self) -> Fault {
        self.0.state = None;
        self
    }

    pub(crate) fn without_variables(mut self) -> Fault {
        self.0.state.iter_mut().for_each(|it| it.frames.clear());
        self
    }

    pub(crate) fn without_its_file(mut self) -> Fault {
        self.0.file.clear();
        self.unlocated()
    }

    /// Records the call that failed, so that it can be made again. `script` is the digest of the
    /// script and of `conditions`.
    pub(crate) fn in_call(
        mut self,
        script: u64,
        call: ScriptCall,
        conditions: &Conditions,
    ) -> Fault {
        self.0.origin.call = Some((script, call));
        self.under(conditions)
    }

    fn under(mut self, conditions: &Conditions) -> Fault {
        self.0.rules = conditions.rules.file().map(|it| it.name.clone());
        self.0.settings = conditions.settings.clone();
        self.0.program = conditions.program.clone();
        self.0.assignment = conditions.assignment.clone();
        self
    }

    pub(crate) fn call(&self) -> Option<&ScriptCall> {
        self.0.origin.call.as_ref().map(|it| &it.1)
    }

    /// The digest of the script that made the call, and of its conditions.
    pub(crate) fn script(&self) -> Option<u64> {
        self.0.origin.call.as_ref().map(|it| it.0)
    }

    pub(crate) fn safe_operations(&self) -> Option<u64> {
        self.0.origin.safe_operations
    }

    /// The rules file, the assignment and the settings under which its call was made.
    pub(crate) fn circumstances(&self) -> (Option<&str>, Option<&str>, &[String]) {
        (self.0.rules.as_deref(), self.0.assignment.as_deref(), &self.0.settings)
    }

    pub(crate) fn set_state(&mut self, state: FaultState) {
        self.0.state = Some(state);
    }

    /// Whether the fault has the script's variables. They are collected only for a user's own
    /// script.
    pub(crate) fn has_state(&self) -> bool {
        self.0.state.is_some()
    }

    /// Notes that some printed text was dropped, so that the explanation shows the last lines that
    /// the call printed.
    pub(crate) fn note_cut_printout(&mut self) {
        self.0.origin.is_printout_cut = true;
    }

    /// The calls in progress, innermost first.
    pub(crate) fn stack(&self) -> Vec<StackEntry> {
        let entry = |function: &Message, line, variables| StackEntry {
            function: function.clone(),
            line,
            variables: variables_json(variables),
        };
        match self.0.state.as_ref().filter(|it| !it.frames.is_empty()) {
            Some(state) => state
                .frames
                .iter()
                .map(|it| entry(&it.function, it.line, &it.variables[..]))
                .collect(),
            None => self.0.stack.iter().map(|it| entry(&it.function, it.line, &[])).collect(),
        }
    }

    pub(crate) fn asked(
        mut self,
        context: CallContext,
        chance: Option<Stream>,
        conditions: &Conditions,
    ) -> Fault {
        (self.0.context, self.0.chance) = (Some(context), chance);
        self.under(conditions)
    }

    /// Sets the stream for the command that reproduces the fault. A call that depends on earlier
    /// calls needs the stream from before the first of them.
    pub(crate) fn reproduced_from(mut self, chance: Option<Stream>) -> Fault {
        self.0.chance = chance;
        self
    }

    /// Removes the command that reproduces the fault. This is for a call that depends on earlier
    /// calls, which cannot be worked out from its arguments.
    pub(crate) fn irreproducible(mut self) -> Fault {
        self.0.context.iter_mut().for_each(|context| context.flag.clear());
        self
    }

    pub(crate) fn killed(mut self, safe_operations: Option<u64>) -> Fault {
        (self.0.killed, self.0.origin.safe_operations) = (true, safe_operations);
        self
    }

    /// The kind of fault.
    ///
    /// ```
    /// let fault = sakusen::Player::from_file("no-such-file.rhai").unwrap_err();
    /// assert_eq!(fault.verdict(), sakusen::Verdict::Missing);
    /// ```
    pub fn verdict(&self) -> Verdict {
        self.0.verdict
    }

    /// The line of the script, if the fault has one.
    ///
    /// ```
    /// let fault = sakusen::Player::from_file("no-such-file.rhai").unwrap_err();
    /// assert_eq!(fault.line(), None);
    /// ```
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.line)
    }

    /// The fault's code in JSON, which is the same in every language and every release.
    pub(crate) fn code(&self) -> Option<&str> {
        self.0.summary.code()
    }

    pub(crate) fn file(&self) -> &str {
        &self.0.file
    }

    pub(crate) fn summary(&self) -> &Message {
        &self.0.summary
    }

    pub(crate) fn context(&self) -> Option<&CallContext> {
        self.0.context.as_ref()
    }

    /// Whether the call could only be stopped by ending its process.
    pub(crate) fn was_killed(&self) -> bool {
        self.0.killed
    }

    /// The command that asks the script the same question again.
    pub(crate) fn reproduction(&self) -> Option<String> {
        let FaultDetails { file, chance, assignment, settings, program, rules, .. } = &*self.0;
        let program = program.as_deref().unwrap_or(PROGRAM);
        let flag = &self.context().filter(|it| !it.flag.is_empty())?.flag;
        let mut command = format!("{program} check {} {flag}", quoted(file));
        command.extend(rules.as_ref().map(|it| format!(" --game {}", quoted(it))));
        command.extend(chance.map(|stream| format!(" --chance {stream}")));
        command.extend(assignment.as_ref().map(|it| format!(" --assignment {}", quoted(it))));
        command.extend(settings.iter().map(|it| format!(" --set {}", quoted(it))));
        Some(command)
    }

    /// The whole explanation, as plain text.
    pub(crate) fn render(&self, language: Language) -> String {
        self.diagnostic().render(language)
    }

    /// The whole explanation.
    pub(crate) fn explanation(&self) -> Message {
        self.diagnostic().into()
    }

    pub(crate) fn diagnostic(&self) -> Diagnostic {
        let FaultDetails { verdict, file, summary, advice, place, stack, context, .. } =
            (*self.0).clone();
        let mut notes: Vec<Message> = Vec::new();
        if stack.len() > 1 || stack.iter().any(|frame| frame.repeats > 1) {
            let told =
                |Frame { function, line, repeats }| FaultNote::Frame { function, line, repeats };
            let frames = Message::joined(stack.into_iter().map(told), FaultNote::CalledFrom);
            notes.push(FaultNote::CallStack { frames }.into());
        }
        if let Some(state) = &self.0.state {
            let is_drawn = |picture: &Picture| {
                let (key, value) = match picture {
                    Picture::Board(board) => ("position", serde_json::json!(board)),
                    Picture::History(turns) => ("history", serde_json::json!(turns)),
                };
                context.as_ref().is_some_and(|it| it.keys.get(key) == Some(&value))
            };
            notes.extend(state.notes(is_drawn));
            notes.extend(state.printed_note().filter(|_| self.0.origin.is_printout_cut));
        }
        notes.extend(context.map(|it| it.description));
        notes.extend(self.reproduction().map(|command| FaultNote::SeeItAgain { command }.into()));
        let severity = Severity::Error(verdict.into());
        Diagnostic { severity, title: summary, file, place, advice, notes }
    }
}
