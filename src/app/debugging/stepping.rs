//! Stepping through a call. Each request gives its starting step, so no state is kept between
//! requests.

use serde::{Deserialize, Serialize};

use super::ChosenCall;
use super::edits::moved_line;
use crate::app::{Activity, App};
use crate::games::Failure;
use crate::jobs::debugging::{DebugCall, Debugged};
use crate::script::Source;
use crate::script::tracing::{Breakpoint, Motion, StepView};

/// The user's place in a call and their breakpoints, in a form that can be carried over to an
/// edited version of the script.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bookmark {
    /// The current line, and how many times it has been reached. `None` is the end of the call.
    pub place: Option<(usize, u64)>,
    pub breakpoints: Vec<Breakpoint>,
}

impl Bookmark {
    /// The `place` of the step in `view`, in a call that has `total` steps.
    pub fn place_of(view: &StepView, total: u64) -> Option<(usize, u64)> {
        view.calls.first().filter(|_| view.step <= total).map(|it| (it.line, view.visit))
    }

    /// The motion that reaches the same place in the new version of the script, and the breakpoints
    /// moved to their new lines.
    pub fn after_a_save(self, old: &Source, new: &Source) -> (Motion, Vec<Breakpoint>) {
        let moved = |it: Breakpoint| Breakpoint { line: moved_line(old, new, it.line), ..it };
        let mut breakpoints = Vec::from_iter(self.breakpoints.into_iter().map(moved));
        breakpoints.dedup_by_key(|it| it.line);
        let visit = |(line, visit)| Motion::Visit { line: moved_line(old, new, line), visit };
        (self.place.map_or(Motion::End, visit), breakpoints)
    }
}

impl ChosenCall {
    pub fn step(&self, from: u64, motion: Motion, app: &mut App) -> Result<Debugged, Failure> {
        let job = DebugCall { subject: self.subject.clone(), from, motion, expression: None };
        app.job(Activity::Tracing, &job)
    }

    /// Evaluates Rhai code with the variables of the step `at`, which is either the current `step`
    /// or the step at which one of its callers is waiting.
    pub fn evaluate(
        &self,
        step: u64,
        at: u64,
        code: &str,
        app: &mut App,
    ) -> Result<Debugged, Failure> {
        let (subject, expression) = (self.subject.clone(), Some((code.to_owned(), Some(at))));
        app.job(
            Activity::Tracing,
            &DebugCall { subject, from: step, motion: Motion::To(step), expression },
        )
    }
}
