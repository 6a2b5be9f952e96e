//! Adds the variables of the calls in progress to a fault, by making its call again.
//!
//! Tracing is far slower than the original call, and working out exact odds may meet thousands of
//! faults. So it is done only for the faults that are shown.

use std::collections::VecDeque;

use super::probes::Frame;
use super::profiler::{Profile, Profiler};
use super::recorder::Recorder;
use super::replayer::{Replayer, Subject};
use super::search::{Goal, Search};
use super::views::Direction;
use crate::games::{
    Conditions, CostliestFunction, Fault, FaultState, ShownValue, StateFrame, Variable, Verdict,
};
use crate::script::Source;
use crate::storage::digest;
use crate::text::{clipped, joined};

/// Of a deeper stack, only the innermost and the outermost calls are kept.
const INNER_FRAMES: usize = 6;
const OUTER_FRAMES: usize = 2;
/// If a call has more than `MOST_VARIABLES`, only the first `FIRST_VARIABLES` and the
/// latest are kept.
const MOST_VARIABLES: usize = 20;
const FIRST_VARIABLES: usize = 6;
const PRINTED_LINES: usize = 3;
/// A call that passed the limit on operations is traced for only this many steps, which is
/// more than a call in a board game can take. Otherwise an endless loop in Numeron would
/// delay its message.
const MOST_STEPS: u64 = 1_000_000;
/// The size of the cache of states. It helps because a script often fails at the same call
/// in many tests.
const MOST_KEPT: usize = 16;

/// A cache of the most recently replayed faults, newest first.
#[derive(Default)]
pub struct FaultStates(VecDeque<(u64, Option<Replayed>)>);

#[derive(Clone)]
struct Replayed {
    state: FaultState,
    /// The fault that making the call again gave.
    fault: Option<Fault>,
}

impl FaultStates {
    /// `source` and `conditions` must be those of the script at fault.
    pub fn add_to(&mut self, fault: &mut Fault, source: &Source, conditions: &Conditions) {
        if let Some(replayed) = self.replay(fault, source, conditions) {
            fault.set_state(replayed.state);
        }
    }

    /// Like `add_to`, for a call that may not be an exact copy of the one that failed. Adds the
    /// state only if the replay gives the same fault, and returns whether it did.
    pub fn add_if_same(
        &mut self,
        fault: &mut Fault,
        source: &Source,
        conditions: &Conditions,
    ) -> bool {
        let is_same = |it: &Fault| (it.summary(), it.line()) == (fault.summary(), fault.line());
        let replayed = self.replay(fault, source, conditions);
        let same =
            replayed.filter(|it| it.state.after_steps.is_some() || it.fault.iter().any(is_same));
        same.map(|it| fault.set_state(it.state)).is_some()
    }

    fn replay(
        &mut self,
        fault: &Fault,
        source: &Source,
        conditions: &Conditions,
    ) -> Option<Replayed> {
        let (call, safe_operations) = (fault.call()?.clone(), fault.safe_operations());
        if fault.was_killed() && safe_operations.is_none() {
            return None;
        }
        let subject = Subject { source: source.clone(), conditions: conditions.clone(), call };
        let key = digest::word_of(&(&subject, fault.verdict(), fault.line()));
        if let Some((_, known)) = self.0.iter().find(|it| it.0 == key) {
            return known.clone();
        }
        let replayed = Replayer::new(subject).ok().map(|mut replayer| {
            replayer.safe_operations = safe_operations;
            replay(&mut replayer, fault)
        });
        self.0.truncate(MOST_KEPT);
        self.0.push_front((key, replayed.clone()));
        replayed
    }
}

fn replay(replayer: &mut Replayer, fault: &Fault) -> Replayed {
    let most = if fault.verdict() == Verdict::OperationLimit { MOST_STEPS } else { u64::MAX - 1 };
    let observer = (
        Search::new(Goal::Any, most..most + 1, Direction::Forwards),
        Profiler::new(&replayer.subject.source),
    );
    let ((search, profiler), trail, ending) = replayer.run(observer);
    let mut state = state_of(replayer, fault, &trail.ending, &profiler.finish(), &ending.printed);
    if let Some(found) = search.found {
        (state.after_steps, state.printed) = (Some(found.step), String::new());
    } else {
        place_like(&mut state, fault);
    }
    Replayed { state, fault: ending.choice.err() }
}

/// Moves the innermost frame to the fault's line, since a statement of several lines may fail
/// after its first.
pub(super) fn place_like(state: &mut FaultState, fault: &Fault) {
    if let Some((frame, line)) = state.frames.first_mut().zip(fault.line()) {
        // Never move it up: a fault in what a rules file returned is placed at the function's name,
        // above the statement.
        frame.line = frame.line.max(line);
    }
}

/// `frames` are those in progress at the fault, outermost first.
pub(super) fn state_of(
    replayer: &mut Replayer,
    fault: &Fault,
    frames: &[Frame],
    profile: &Profile,
    printed: &str,
) -> FaultState {
    let omitted = frames.len().saturating_sub(INNER_FRAMES + OUTER_FRAMES);
    let is_kept = |depth: &usize| !(OUTER_FRAMES..OUTER_FRAMES + omitted).contains(depth);
    let steps = Vec::from_iter((0..frames.len()).rev().filter(is_kept).map(|it| frames[it].step));
    let (reader, lines) = (replayer.reader.clone(), replayer.subject.source.line_count());
    let recorder = Recorder::new(reader, lines, 0..0, steps.iter().copied().collect());
    let snapshots = replayer.run(recorder).0.snapshots;
    let frame = |(index, &step): (usize, &u64)| {
        let call = snapshots.calls_at(step).into_iter().next()?;
        let omitted = if index + 1 == INNER_FRAMES { omitted } else { 0 };
        let variables = bounded(call.variables);
        Some(StateFrame { function: call.function, line: call.line, variables, omitted })
    };
    let costliest = profile.functions.first().map(|it| CostliestFunction {
        name: it.name.clone(),
        calls: it.calls,
        operations: it.operations,
        total: profile.operations,
    });
    let mut last_lines = Vec::from_iter(printed.lines().rev().take(PRINTED_LINES));
    last_lines.reverse();
    FaultState {
        frames: steps.iter().enumerate().filter_map(frame).collect(),
        costliest: costliest.filter(|_| fault.verdict() == Verdict::OperationLimit),
        after_steps: None,
        printed: joined(last_lines.into_iter().map(|it| clipped(it, 200)), "\n"),
    }
}

fn bounded(mut variables: Vec<Variable>) -> Vec<Variable> {
    let excess = variables.len().saturating_sub(MOST_VARIABLES);
    if excess > 0 {
        variables.drain(FIRST_VARIABLES..FIRST_VARIABLES + excess);
    }
    let bound = |Variable { name, value, .. }| {
        let plain = ShownValue { text: value.text.clone(), picture: None };
        // 300 characters are just enough for the largest board.
        let value = ShownValue { text: plain.short(300), picture: value.picture.clone() };
        Variable { name: clipped(&name, 40), value: value.into(), changed: false }
    };
    variables.into_iter().map(bound).collect()
}
