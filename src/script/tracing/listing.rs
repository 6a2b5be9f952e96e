//! Lists a range of a call's steps, with what each one changed.

use std::ops::Range;

use rhai::EvalContext;
use serde::{Deserialize, Serialize};

use super::probes::{Flow, Leaving, Moment, Observer};
use super::values::{Seen, ValueReader};
use crate::games::{ShownValue, Variable};
use crate::guard;
use crate::language::Message;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListedStep {
    pub step: u64,
    pub line: usize,
    pub function: Message,
    /// The depth of the call stack, which is 1 in the outermost function.
    pub depth: usize,
    /// Whether it is its function's first step.
    pub is_first: bool,
    /// The variables before the statement runs.
    pub variables: Vec<Variable>,
    /// The names of the variables that a call, a loop or a `catch` has just set.
    pub given: Vec<String>,
    /// What the statement changed, with the new values.
    pub changed: Vec<Variable>,
    /// The value that the function returned, if this was its last statement.
    pub returned: Option<ShownValue>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listing {
    pub steps: Vec<ListedStep>,
    /// The constants, which are in view at every step.
    pub constants: Vec<Variable>,
}

pub struct Lister {
    reader: ValueReader,
    range: Range<u64>,
    pub steps: Vec<ListedStep>,
    /// The listed steps whose changes are not known yet, because their function has not reached its
    /// next step. Each has its index in `steps` and its variables. The deepest call is last.
    unfinished: Vec<(usize, Vec<Seen>)>,
}

impl Lister {
    pub fn new(reader: ValueReader, range: Range<u64>) -> Lister {
        Lister { reader, range, steps: Vec::new(), unfinished: Vec::new() }
    }

    fn is_unfinished_at(&self, depth: usize) -> bool {
        self.unfinished.last().is_some_and(|(index, _)| self.steps[*index].depth == depth)
    }

    fn list(&mut self, moment: &Moment, context: &EvalContext) {
        let depth = moment.frames.len();
        let before = self.is_unfinished_at(depth).then(|| self.unfinished.pop()).flatten();
        let seen = self.reader.variables(context, before.as_ref().map(|it| &it.1[..]));
        let is_first = moment.frame().previous == 0;
        let is_given = |it: &Seen| {
            is_first && it.slot < moment.function.parameters()
                || moment.site.given.iter().any(|name| *name == it.variable.name)
        };
        if let Some((index, _)) = before {
            self.steps[index].changed = changed(seen.iter().filter(|it| !is_given(it)));
        }
        if self.range.contains(&moment.step) {
            let given = seen.iter().filter(|it| is_given(it));
            self.steps.push(ListedStep {
                step: moment.step,
                line: moment.site.line,
                function: moment.function.name.clone(),
                depth,
                is_first,
                variables: seen.iter().map(|it| it.variable.clone()).collect(),
                given: given.map(|it| it.variable.name.clone()).collect(),
                changed: Vec::new(),
                returned: None,
            });
            self.unfinished.push((self.steps.len() - 1, seen));
        }
    }
}

fn changed<'a>(seen: impl Iterator<Item = &'a Seen>) -> Vec<Variable> {
    seen.map(|it| &it.variable).filter(|it| it.changed).cloned().collect()
}

impl Observer for Lister {
    fn step(&mut self, moment: &Moment, context: &EvalContext) -> Flow {
        if self.range.contains(&moment.step) || self.is_unfinished_at(moment.frames.len()) {
            guard::unmetered(|| self.list(moment, context));
        }
        let is_done = moment.step >= self.range.end && self.unfinished.is_empty();
        if is_done { Flow::Stop } else { Flow::GoOn }
    }

    fn leave(&mut self, leaving: &Leaving, context: Option<&EvalContext>) {
        if self.is_unfinished_at(leaving.depth) {
            guard::unmetered(|| {
                let Some((index, before)) = self.unfinished.pop() else { return };
                let seen = context.map(|it| self.reader.variables(it, Some(&before)));
                // A parameter that was shadowed is visible again when the function ends.
                // That is no change.
                let was_in_view = |it: &&Seen| before.iter().any(|old| old.slot == it.slot);
                self.steps[index].changed = changed(seen.iter().flatten().filter(was_in_view));
                self.steps[index].returned = leaving.value.map(|it| self.reader.shown(it));
            });
        }
    }
}
