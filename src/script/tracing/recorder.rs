//! Keeps the variables of a few chosen steps.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use rhai::EvalContext;

use super::probes::{Flow, Leaving, Moment, Observer};
use super::values::{Seen, ValueReader};
use super::views::{CallView, Returned};
use crate::guard;
use crate::language::Message;

/// One step, before its statement runs.
pub struct Snapshot {
    function: Message,
    parameters: usize,
    pub line: usize,
    pub depth: usize,
    /// `first` is the first step of this call of the function. `caller` is the step that made the
    /// call, or 0 if there is none.
    pub first: u64,
    pub caller: u64,
    pub variables: Vec<Seen>,
    pub visit: u64,
    pub returned: Option<Returned>,
    pub printed: Arc<str>,
    pub operations: u64,
}

/// Snapshots, keyed by step number.
#[derive(Default)]
pub struct Snapshots(pub BTreeMap<u64, Snapshot>);

pub struct Recorder {
    reader: ValueReader,
    range: Range<u64>,
    /// Further steps to record outside the range, in descending order.
    others: Vec<u64>,
    last: u64,
    pub snapshots: Snapshots,
    /// How many times each line has been reached, indexed by line number.
    visits: Vec<u64>,
    returned: Option<Returned>,
    /// What has been printed, and its
    /// [`bytes_of_call`](crate::script::printed::Printed::bytes_of_call).
    printed: (Arc<str>, usize),
}

impl Snapshots {
    /// The calls in progress at a step, innermost first, as far as their steps were kept.
    pub fn calls_at(&self, step: u64) -> Vec<CallView> {
        let kept = |step: u64| Some((step, self.0.get(&step)?));
        let view = |(step, it): (u64, &Snapshot)| {
            let at_first = self.0.get(&it.first).into_iter().flat_map(|first| &first.variables);
            let arguments = at_first.filter(|seen| seen.slot < it.parameters);
            CallView {
                function: it.function.clone(),
                line: it.line,
                step,
                arguments: arguments.map(|seen| seen.variable.clone()).collect(),
                variables: it.variables.iter().map(|seen| seen.variable.clone()).collect(),
            }
        };
        std::iter::successors(kept(step), |(_, it)| kept(it.caller)).map(view).collect()
    }
}

impl Recorder {
    /// For a script of this many lines. It stops the call after the last step that it wants.
    pub fn new(
        reader: ValueReader,
        lines: usize,
        range: Range<u64>,
        others: BTreeSet<u64>,
    ) -> Self {
        Recorder {
            reader,
            last: others.last().copied().unwrap_or(0).max(range.end.saturating_sub(1)),
            range,
            others: others.into_iter().rev().collect(),
            snapshots: Snapshots::default(),
            visits: vec![0; lines + 1],
            returned: None,
            printed: Default::default(),
        }
    }

    fn keep(&mut self, moment: &Moment, context: &EvalContext) {
        let (frame, printed) = (moment.frame(), moment.meter.printed.borrow());
        if printed.bytes_of_call() != self.printed.1 {
            self.printed = (printed.text_of_call().into(), printed.bytes_of_call());
        }
        let before = self.snapshots.0.get(&frame.previous).map(|it| &it.variables[..]);
        let snapshot = Snapshot {
            function: moment.function.name.clone(),
            parameters: moment.function.parameters(),
            line: moment.site.line,
            depth: moment.frames.len(),
            first: frame.first,
            caller: moment.frames.iter().rev().nth(1).map_or(0, |it| it.step),
            variables: self.reader.variables(context, before),
            visit: self.visits[moment.site.line],
            returned: self.returned.take(),
            printed: self.printed.0.clone(),
            // The probe's own operation belongs to the statement.
            operations: moment.meter.operations() - 1,
        };
        self.snapshots.0.insert(moment.step, snapshot);
    }
}

impl Observer for Recorder {
    fn step(&mut self, moment: &Moment, context: &EvalContext) -> Flow {
        self.visits[moment.site.line] += 1;
        let is_other = self.others.pop_if(|it| *it == moment.step).is_some();
        if is_other || self.range.contains(&moment.step) {
            guard::unmetered(|| self.keep(moment, context));
        }
        if moment.step < self.last { Flow::GoOn } else { Flow::Stop }
    }

    fn leave(&mut self, leaving: &Leaving, _: Option<&EvalContext>) {
        if self.range.contains(&(leaving.step + 1)) {
            guard::unmetered(|| {
                self.returned = leaving.value.map(|value| Returned {
                    function: leaving.function.name.clone(),
                    value: self.reader.shown(value),
                });
            });
        }
    }
}
