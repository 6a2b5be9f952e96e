//! Finds a step of a call, keeping nothing of the steps on the way.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use rhai::EvalContext;

use super::expression::{Expression, Failed};
use super::probes::{Flow, Frame, Moment, Observer};
use super::values::{fingerprint, in_view};
use super::views::{Breakpoint, Direction};
use crate::guard;

/// The number of steps between checkpoints. A found step gets the checkpoint before the latest one,
/// so that at least this many steps before it can be recorded too.
pub const STRIDE: u64 = 100;

/// A step at which a recorded window can start.
#[derive(Default)]
pub struct Checkpoint {
    pub step: u64,
    /// The earlier steps that must be recorded too, to show the calls that are in
    /// progress at `step`.
    pub callers: BTreeSet<u64>,
}

pub enum Goal {
    Any,
    NoDeeperThan(usize),
    Breakpoint(Vec<Armed>),
    /// A certain visit to `line`. `left` counts down the visits until the wanted one.
    Visit {
        line: usize,
        left: u64,
    },
    Change(ChangeTracker),
}

pub struct Armed {
    pub line: usize,
    pub condition: Option<Expression>,
}

/// Follows one variable of one call of a function.
pub struct ChangeTracker {
    name: String,
    /// That call's first step.
    first: u64,
    /// The variable's slot and fingerprint, when it was last looked at.
    last: Option<(usize, u64)>,
    may_have_changed: bool,
    /// The latest change that has been found so far.
    pub change: Option<Change>,
}

#[derive(Clone, Copy)]
pub enum Change {
    /// By the statement of this step.
    Made(u64),
    /// By a loop or a `catch`, just before this step.
    Given(u64),
}

pub struct Found {
    pub step: u64,
    pub checkpoint: Rc<Checkpoint>,
    /// Set if a breakpoint's condition failed at this step: that breakpoint's index, and the error.
    pub failed: Option<(usize, Failed)>,
}

/// Takes the first step in a range that meets a goal, or the last if it looks backwards.
pub struct Search {
    pub goal: Goal,
    range: Range<u64>,
    direction: Direction,
    pub found: Option<Found>,
    /// The older one first.
    checkpoints: [Rc<Checkpoint>; 2],
}

/// The steps that must be recorded to display these calls: each one's first, previous and current.
pub fn steps_of(frames: &[Frame]) -> BTreeSet<u64> {
    frames.iter().flat_map(|it| [it.first, it.previous, it.step]).filter(|&it| it > 0).collect()
}

impl Armed {
    pub fn new(breakpoint: &Breakpoint) -> Armed {
        let condition = breakpoint.condition.as_deref().map(Expression::new);
        Armed { line: breakpoint.line, condition }
    }
}

impl ChangeTracker {
    pub fn new(name: &str, first: u64) -> ChangeTracker {
        let name = name.to_owned();
        ChangeTracker { name, first, last: None, may_have_changed: true, change: None }
    }

    /// Checks whether the variable has changed. `is_last` is true at the step that the user
    /// searches back from.
    fn follow(&mut self, moment: &Moment, context: &EvalContext, is_last: bool) {
        let (frame, site) = (moment.frame(), moment.site);
        if frame.first != self.first {
            return;
        }
        let is_given = site.given.iter().any(|it| *it == self.name);
        let found = in_view(context).into_iter().find(|it| it.1 == self.name);
        let slot = found.map(|it| it.0);
        // A value may be large, so it is read only after a statement that could have changed it.
        let is_doubtful = self.may_have_changed || is_given || slot != self.last.map(|it| it.0);
        let is_shared = found.is_some_and(|it| it.2.is_shared());
        self.may_have_changed = is_shared || site.writes.iter().any(|it| *it == self.name);
        if !is_doubtful {
            return;
        }
        let now = found.map(|(slot, _, value)| (slot, fingerprint(value, usize::MAX)));
        let before = std::mem::replace(&mut self.last, now);
        // When a block ends, an older variable of the same name comes back into view.
        let is_uncovered = before.zip(now).is_some_and(|(before, now)| now.0 < before.0);
        if is_given && !is_last {
            self.change = Some(Change::Given(moment.step));
        } else if !is_given && now.is_some() && now != before && !is_uncovered && frame.previous > 0
        {
            self.change = Some(Change::Made(frame.previous));
        }
    }
}

impl Search {
    pub fn new(goal: Goal, range: Range<u64>, direction: Direction) -> Search {
        Search { goal, range, direction, found: None, checkpoints: Default::default() }
    }

    /// `Some` if the step meets the goal, with a condition's failure if that is why.
    fn meets(&mut self, moment: &Moment, context: &EvalContext) -> Option<Option<(usize, Failed)>> {
        let is_met = match &mut self.goal {
            Goal::Any => true,
            Goal::NoDeeperThan(depth) => moment.frames.len() <= *depth,
            Goal::Visit { line, left } => {
                let is_met = *line == moment.site.line && *left > 0;
                *left -= u64::from(is_met);
                is_met
            }
            Goal::Change(tracker) => {
                tracker.follow(moment, context, moment.step + 1 == self.range.end);
                false
            }
            Goal::Breakpoint(all) => {
                let is_here = |it: &(usize, &mut Armed)| it.1.line == moment.site.line;
                return all.iter_mut().enumerate().filter(is_here).find_map(|(index, armed)| {
                    let condition = armed.condition.as_mut();
                    match condition.map_or(Ok(true), |it| it.holds(context, moment.meter)) {
                        Ok(holds) => holds.then_some(None),
                        Err(failed) => Some(Some((index, failed))),
                    }
                });
            }
        };
        is_met.then_some(None)
    }
}

impl Observer for Search {
    fn step(&mut self, moment: &Moment, context: &EvalContext) -> Flow {
        let step = moment.step;
        if step.is_multiple_of(STRIDE) {
            guard::unmetered(|| {
                self.checkpoints.swap(0, 1);
                self.checkpoints[1] =
                    Rc::new(Checkpoint { step, callers: steps_of(moment.frames) });
            });
        }
        if self.range.contains(&step)
            && let Some(failed) = self.meets(moment, context)
        {
            let checkpoint = &self.checkpoints[0];
            match &mut self.found {
                Some(found) if Rc::ptr_eq(&found.checkpoint, checkpoint) => {
                    (found.step, found.failed) = (step, failed);
                }
                found => guard::unmetered(|| {
                    *found = Some(Found { step, checkpoint: checkpoint.clone(), failed });
                }),
            }
            let is_final = matches!(self.goal, Goal::Visit { left: 0, .. });
            if self.direction == Direction::Forwards || is_final {
                return Flow::Stop;
            }
        }
        if step + 1 < self.range.end { Flow::GoOn } else { Flow::Stop }
    }
}
