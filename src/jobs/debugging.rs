//! The jobs that look inside a script's calls: its steps, and where its operations go.

use serde::{Deserialize, Serialize};

use super::check::{Check, Checked, check};
use super::worker_state::{Job, WorkerState};
use crate::games::{Failure, Fault, Progress, ScriptCall, Side, Variable};
use crate::script::tracing::{
    CallEnding, Debugger, Halt, Listing, Motion, Profile, ProfiledScript, StepView, Subject, Tried,
};

/// What is known of a call once it has run to its end.
#[derive(Clone, Serialize, Deserialize)]
pub struct CallSummary {
    /// The number of steps in the call.
    pub total: u64,
    pub ending: CallEnding,
    pub profile: Profile,
    pub constants: Vec<Variable>,
}

impl WorkerState {
    /// The debugger for this call. It is kept for the next job, which usually wants a nearby step
    /// of the same call.
    fn debugger(&mut self, subject: Subject) -> Result<(&mut Debugger, CallSummary), Failure> {
        // Load the rules first, so that a broken rules file is not reported as the script's fault.
        self.games.info(&subject.conditions.rules, self.scripts.evaluator)?;
        self.scripts.note_wanted(Side::A, &subject.source, &subject.conditions);
        let debugger = match self.debugger.take().filter(|it| *it.subject() == subject) {
            Some(kept) => kept,
            None => Debugger::open(subject)?,
        };
        let summary = CallSummary {
            total: debugger.total,
            ending: debugger.ending.clone(),
            profile: debugger.profile.clone(),
            constants: debugger.constants.clone(),
        };
        Ok((self.debugger.insert(debugger), summary))
    }
}

/// Lists `count` steps of a call.
#[derive(Clone, Serialize, Deserialize)]
pub struct TraceCall {
    pub subject: Subject,
    pub from: u64,
    pub count: u64,
}

impl Job for TraceCall {
    type Output = (CallSummary, Listing);

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Self::Output, Failure> {
        let (debugger, summary) = state.debugger(self.subject)?;
        Ok((summary, debugger.list(self.from..self.from.saturating_add(self.count))))
    }
}

/// Moves from one step of a call to another, and describes the step that is reached.
#[derive(Clone, Serialize, Deserialize)]
pub struct DebugCall {
    pub subject: Subject,
    pub from: u64,
    pub motion: Motion,
    /// Rhai code to evaluate, and the step whose variables it sees. The step defaults to the one
    /// that the motion reaches.
    pub expression: Option<(String, Option<u64>)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Debugged {
    pub summary: CallSummary,
    pub view: StepView,
    pub halt: Option<Halt>,
    pub tried: Option<Tried>,
}

impl Job for DebugCall {
    type Output = Debugged;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Debugged, Failure> {
        let (debugger, summary) = state.debugger(self.subject)?;
        let (step, halt) = debugger.go(self.from, &self.motion);
        let tried =
            self.expression.and_then(|(code, at)| debugger.evaluate(at.unwrap_or(step), &code));
        Ok(Debugged { summary, view: debugger.view(step), halt, tried })
    }
}

/// Plays the games of a check, and counts their operations.
#[derive(Clone, Serialize, Deserialize)]
pub struct ProfileGames(pub Check);

#[derive(Serialize, Deserialize)]
pub struct ProfiledGames {
    pub profile: Profile,
    /// The number of operations in the most expensive call, and that call.
    pub costliest: Option<(u64, ScriptCall)>,
    pub checked: Checked,
}

impl Job for ProfileGames {
    type Output = ProfiledGames;

    fn own_faults<'a>(&self, profiled: &'a mut ProfiledGames) -> Vec<&'a mut Fault> {
        profiled.checked.fault.iter_mut().collect()
    }

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<ProfiledGames, Failure> {
        let Check { source, conditions, coverage, .. } = &self.0;
        let info = state.games.info(&conditions.rules, state.scripts.evaluator)?;
        state.scripts.note_wanted(Side::A, source, conditions);
        let (profile, costliest, checked) = ProfiledScript::load(source, conditions)?
            .profile(|script| check(script, coverage, &info, state, progress));
        Ok(ProfiledGames { profile, costliest, checked: checked? })
    }
}
