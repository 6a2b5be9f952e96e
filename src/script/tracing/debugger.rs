//! Moves through one call, in either direction.
//!
//! Only a window of steps around the latest one is kept. Any other step is reached by running the
//! call twice: once to find the step and its callers, and once to record a new window.

use std::ops::Range;
use std::rc::Rc;

use rhai::EvalContext;

use super::expression::{Evaluated, Expression};
use super::fault_state::{place_like, state_of};
use super::listing::{Lister, Listing};
use super::probes::{Flow, Frame, Moment, Observer};
use super::profiler::{Profile, Profiler};
use super::recorder::{Recorder, Snapshot, Snapshots};
use super::replayer::{CallEnding, Replayer, Subject};
use super::search::{
    Armed, Change, ChangeTracker, Checkpoint, Found, Goal, STRIDE, Search, steps_of,
};
use super::values::{MANY_PARTS, ValueReader};
use super::views::{Breakpoint, Direction, Halt, Motion, StepView, Tried};
use crate::games::{Fault, ShownValue, Variable};

/// How many steps a window extends past the step that was asked for.
const AHEAD: u64 = STRIDE * 3 / 2;

pub struct Debugger {
    replayer: Replayer,
    pub total: u64,
    pub ending: CallEnding,
    pub profile: Profile,
    pub constants: Vec<Variable>,
    /// The calls in progress at the end, outermost first.
    last_frames: Vec<Frame>,
    last_checkpoint: Rc<Checkpoint>,
    window: Range<u64>,
    /// The snapshots of the steps in the window, and of the earlier steps that show their callers.
    snapshots: Snapshots,
}

impl Debugger {
    /// Runs the call once, to its end. The error is a fault that keeps it from being made at all.
    pub fn open(subject: Subject) -> Result<Debugger, Fault> {
        let profiler = Profiler::new(&subject.source);
        let mut replayer = Replayer::new(subject)?;
        let search = Search::new(Goal::Any, 1..u64::MAX, Direction::Backwards);
        let ((search, profiler), trail, mut ending) = replayer.run((search, profiler));
        let profile = profiler.finish();
        if let Err(fault) = &mut ending.choice {
            let mut state =
                state_of(&mut replayer, fault, &trail.ending, &profile, &ending.printed);
            place_like(&mut state, fault);
            fault.set_state(state);
        }
        Ok(Debugger {
            total: trail.step,
            ending,
            profile,
            constants: replayer.constants(),
            last_frames: trail.ending,
            last_checkpoint: search.found.map(|it| it.checkpoint).unwrap_or_default(),
            window: 0..0,
            snapshots: Snapshots::default(),
            replayer,
        })
    }

    pub fn subject(&self) -> &Subject {
        &self.replayer.subject
    }

    /// The number that stands for the end of the call: one past its last step.
    fn end(&self) -> u64 {
        self.total + 1
    }

    pub fn list(&mut self, steps: Range<u64>) -> Listing {
        let lister = Lister::new(self.replayer.reader.clone(), steps);
        Listing { steps: self.replayer.run(lister).0.steps, constants: self.constants.clone() }
    }

    pub fn view(&mut self, step: u64) -> StepView {
        let step = step.clamp(1, self.end());
        let shown = self.shown_step(step);
        self.load(step);
        let (calls, snapshot) = (self.snapshots.calls_at(shown), self.snapshots.0.get(&shown));
        let visit = snapshot.map_or(0, |it| it.visit);
        match snapshot.filter(|_| step < self.end()) {
            Some(Snapshot { returned, printed, operations, .. }) => {
                let (returned, printed) = (returned.clone(), printed.clone());
                StepView { step, calls, visit, returned, printed, operations: *operations }
            }
            None => {
                let (printed, operations) =
                    (self.ending.printed.as_str().into(), self.ending.operations);
                StepView { step, calls, visit, returned: None, printed, operations }
            }
        }
    }

    /// The step to display for `step`. For the end, that is the statement that failed or returned.
    fn shown_step(&self, step: u64) -> u64 {
        if step < self.end() { step } else { self.last_frames.last().map_or(0, |it| it.step) }
    }

    /// Makes sure that there are snapshots of this step and of its callers.
    fn load(&mut self, step: u64) {
        if self.window.contains(&step) {
            return;
        }
        let checkpoint = if step >= self.total {
            self.last_checkpoint.clone()
        } else if step < 2 * STRIDE {
            Rc::default()
        } else {
            let search = Search::new(Goal::Any, step..step + 1, Direction::Forwards);
            self.replayer.run(search).0.found.map(|it| it.checkpoint).unwrap_or_default()
        };
        self.record(step, &checkpoint);
    }

    fn record(&mut self, step: u64, checkpoint: &Checkpoint) {
        // If the search ended before `step`, the checkpoint may be far earlier. Limit the
        // window's size.
        self.window = checkpoint.step.max(step.saturating_sub(3 * STRIDE))..step + AHEAD;
        let mut others = checkpoint.callers.clone();
        if self.window.contains(&self.end()) {
            others.extend(steps_of(&self.last_frames));
        }
        let (reader, lines) = (self.replayer.reader.clone(), self.subject().source.line_count());
        let recorder = Recorder::new(reader, lines, self.window.clone(), others);
        self.snapshots = self.replayer.run(recorder).0.snapshots;
    }

    fn snapshot(&mut self, step: u64) -> Option<&Snapshot> {
        self.load(step);
        self.snapshots.0.get(&self.shown_step(step))
    }

    /// The step to which a motion leads from this one.
    pub fn go(&mut self, from: u64, motion: &Motion) -> (u64, Option<Halt>) {
        let (from, end) = (from.clamp(1, self.end()), self.end());
        let to = match motion {
            Motion::To(step) => (*step).clamp(1, end),
            Motion::End => end,
            Motion::Into(Direction::Backwards)
            | Motion::Over(Direction::Backwards)
            | Motion::Out(Direction::Backwards)
                if from == 1 =>
            {
                return (1, Some(Halt::AtTheStart));
            }
            Motion::Into(Direction::Forwards) => end.min(from + 1),
            Motion::Into(Direction::Backwards) => from - 1,
            Motion::Over(Direction::Backwards) if from == end => self.shown_step(end).max(1),
            Motion::Over(direction) => {
                let depth = self.snapshot(from).map_or(1, |it| it.depth);
                self.no_deeper_than(depth, from, *direction)
            }
            Motion::Out(Direction::Forwards) => {
                match self.snapshot(from).map_or(1, |it| it.depth) {
                    1 => end,
                    depth => self.no_deeper_than(depth - 1, from, Direction::Forwards),
                }
            }
            Motion::Out(Direction::Backwards) => {
                self.snapshot(from).map_or(1, |it| it.caller.max(1))
            }
            Motion::Breakpoint(direction, all) => return self.breakpoint(from, *direction, all),
            Motion::LastChange(name) => return self.last_change(from, name),
            &Motion::Visit { line, visit } => {
                let goal = Goal::Visit { line, left: visit };
                self.search(goal, 1..end, Direction::Backwards).found.map_or(1, |it| it.step)
            }
        };
        (to, None)
    }

    /// The steps beyond `from` in this direction, and the step to go to if none of them matches.
    fn beyond(&self, from: u64, direction: Direction) -> (Range<u64>, u64) {
        match direction {
            Direction::Forwards => (from + 1..self.end(), self.end()),
            Direction::Backwards => (1..from, 1),
        }
    }

    /// The nearest step that `fits`, searching only the recorded window. `None` if there is none,
    /// or if `from` is outside the window.
    fn nearby(
        &self,
        from: u64,
        direction: Direction,
        fits: impl Fn(&Snapshot) -> bool,
    ) -> Option<u64> {
        self.window.contains(&from).then_some(())?;
        let found = match direction {
            Direction::Forwards => {
                self.snapshots.0.range(from + 1..self.window.end).find(|it| fits(it.1))
            }
            Direction::Backwards => {
                self.snapshots.0.range(self.window.start..from).rfind(|it| fits(it.1))
            }
        };
        found.map(|it| *it.0)
    }

    /// Runs the call again to search for `goal`, and records the window around the step
    /// that it finds.
    fn search(&mut self, goal: Goal, range: Range<u64>, direction: Direction) -> Search {
        let mut search = Search::new(goal, range.clone(), direction);
        if !range.is_empty() {
            search = self.replayer.run(search).0;
        }
        if let Some(found) = search.found.as_ref().filter(|it| !self.window.contains(&it.step)) {
            self.record(found.step, &found.checkpoint);
        }
        search
    }

    fn no_deeper_than(&mut self, depth: usize, from: u64, direction: Direction) -> u64 {
        let (range, otherwise) = self.beyond(from, direction);
        self.nearby(from, direction, |it| it.depth <= depth)
            .or_else(|| Some(self.search(Goal::NoDeeperThan(depth), range, direction).found?.step))
            .unwrap_or(otherwise)
    }

    fn breakpoint(
        &mut self,
        from: u64,
        direction: Direction,
        all: &[Breakpoint],
    ) -> (u64, Option<Halt>) {
        let (range, otherwise) = self.beyond(from, direction);
        if all.is_empty() {
            return (otherwise, None);
        }
        let has_one = |it: &Snapshot| all.iter().any(|breakpoint| breakpoint.line == it.line);
        let is_plain = all.iter().all(|it| it.condition.is_none());
        let (step, fault) = match self.nearby(from, direction, has_one).filter(|_| is_plain) {
            Some(step) => (step, None),
            None => {
                let goal = Goal::Breakpoint(all.iter().map(Armed::new).collect());
                let Search { goal, found, .. } = self.search(goal, range, direction);
                let (Goal::Breakpoint(armed), Some(Found { step, failed, .. })) = (goal, found)
                else {
                    return (otherwise, Some(Halt::NoBreakpoint));
                };
                let explain = |(index, failed): (usize, _)| {
                    Some(armed[index].condition.as_ref()?.explain(failed, self.replayer.host()))
                };
                (step, failed.and_then(explain))
            }
        };
        let line = self.snapshot(step).map_or(0, |it| it.line);
        let failed = fault.map(|fault| Halt::ConditionFailed { line, fault });
        (step, failed.or(Some(Halt::Breakpoint { line })))
    }

    fn last_change(&mut self, from: u64, name: &str) -> (u64, Option<Halt>) {
        let (shown, name) = (self.shown_step(from), name.to_owned());
        let has_it = |it: &&Snapshot| it.variables.iter().any(|seen| seen.variable.name == name);
        let Some(&Snapshot { first, caller, .. }) = self.snapshot(from).filter(has_it) else {
            let is_constant = self.constants.iter().any(|it| it.name == name);
            let halt = if is_constant {
                Halt::NeverChanged { name }
            } else {
                Halt::NoSuchVariable { name }
            };
            return (from, Some(halt));
        };
        let goal = Goal::Change(ChangeTracker::new(&name, first));
        let Goal::Change(tracker) = self.search(goal, first..shown + 1, Direction::Backwards).goal
        else {
            unreachable!("a search keeps its goal")
        };
        match tracker.change {
            Some(Change::Made(step)) => (step, Some(Halt::Changes { name })),
            Some(Change::Given(step)) => (step, Some(Halt::Given { name })),
            None if caller > 0 => (caller, Some(Halt::Passes { name })),
            None => (from, Some(Halt::NeverChanged { name })),
        }
    }

    /// Evaluates `code` with the variables of this step. `None` if the call has no steps.
    pub fn evaluate(&mut self, step: u64, code: &str) -> Option<Tried> {
        let trial = Trial {
            step: self.shown_step(step.max(1)),
            expression: Expression::new(code),
            reader: self.replayer.reader.clone(),
            evaluated: None,
        };
        let Trial { expression, evaluated, .. } = self.replayer.run(trial).0;
        let Evaluated { value, printed } = evaluated?;
        let value = value.map_err(|failed| expression.explain(failed, self.replayer.host()));
        Some(Tried { value, printed })
    }
}

/// Evaluates an expression at one step, and stops there.
struct Trial {
    step: u64,
    expression: Expression,
    reader: ValueReader,
    evaluated: Option<Evaluated<ShownValue>>,
}

impl Observer for Trial {
    fn step(&mut self, moment: &Moment, context: &EvalContext) -> Flow {
        if moment.step < self.step {
            return Flow::GoOn;
        }
        let read = |value: &_| Ok(self.reader.shown_up_to(value, MANY_PARTS));
        self.evaluated = Some(self.expression.evaluate(context, moment.meter, read));
        Flow::Stop
    }
}
