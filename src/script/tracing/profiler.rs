//! Adds up a script's operations by function and by line.

use std::cmp::Reverse;
use std::rc::Rc;

use rhai::EvalContext;
use serde::{Deserialize, Serialize};

use super::probes::{Flow, FunctionInfo, Leaving, Moment, Observer};
use crate::games::{Conditions, Fault, ScriptCall};
use crate::guard;
use crate::language::Message;
use crate::script::meter::Meter;
use crate::script::{Script, Source};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Profile {
    /// The total number of operations. It equals the sum over `functions`, and also over `lines`.
    pub operations: u64,
    /// The functions that were called, the costliest first.
    pub functions: Vec<FunctionCost>,
    /// The lines that ran, in order of line number.
    pub lines: Vec<LineCost>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FunctionCost {
    pub name: Message,
    pub line: usize,
    pub calls: u64,
    /// The operations used in this function. They include the built-in helpers that it calls, but
    /// not the script's other functions.
    pub operations: u64,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineCost {
    pub line: usize,
    pub operations: u64,
    /// How many times a statement on this line began to run.
    pub steps: u64,
}

pub struct Profiler {
    /// `functions` is indexed by a function's number, and `lines` by line number.
    functions: Vec<FunctionCost>,
    lines: Vec<LineCost>,
    /// The function and the line that are running, and those of their callers.
    running: Option<(usize, usize)>,
    callers: Vec<(usize, usize)>,
    depth: usize,
    /// How many of the running call's operations have been added to the costs so far.
    counted: u64,
}

impl Profiler {
    pub fn new(source: &Source) -> Profiler {
        Profiler {
            functions: Vec::new(),
            lines: vec![LineCost::default(); source.line_count() + 1],
            running: None,
            callers: Vec::new(),
            depth: 0,
            counted: 0,
        }
    }

    /// Charges the operations since `counted`, up to this total, to the running function and line.
    fn count_until(&mut self, operations: u64) {
        let Some((function, line)) = self.running else { return };
        let used = operations.saturating_sub(self.counted);
        self.functions[function].operations += used;
        self.lines[line].operations += used;
        self.counted += used;
    }

    pub fn finish(self) -> Profile {
        let mut functions = Vec::from_iter(self.functions.into_iter().filter(|it| it.calls > 0));
        functions.sort_by_key(|it| (Reverse(it.operations), it.line));
        let lines = self.lines.into_iter().enumerate().filter(|(_, it)| it.operations > 0);
        Profile {
            operations: functions.iter().map(|it| it.operations).sum(),
            functions,
            lines: lines.map(|(line, it)| LineCost { line, ..it }).collect(),
        }
    }
}

impl Observer for Profiler {
    fn step(&mut self, moment: &Moment, _: &EvalContext) -> Flow {
        // The probe's own operation belongs to the statement.
        self.count_until(moment.meter.operations() - 1);
        self.running = Some((moment.frame().function, moment.site.line));
        self.lines[moment.site.line].steps += 1;
        Flow::GoOn
    }

    fn enter(&mut self, number: usize, function: &FunctionInfo, meter: &Meter) {
        // Operations before the outermost function starts, such as the call itself, are
        // charged to it.
        let caller = self.running.filter(|_| self.depth > 0);
        if caller.is_some() {
            self.count_until(meter.allowed_operations());
        }
        guard::unmetered(|| {
            self.callers.extend(caller);
            if self.functions.len() <= number {
                self.functions.resize_with(number + 1, FunctionCost::default);
            }
            let cost = &mut self.functions[number];
            if cost.calls == 0 {
                (cost.name, cost.line) = (function.name.clone(), function.line);
            }
            cost.calls += 1;
        });
        (self.running, self.depth) = (Some((number, function.line)), self.depth + 1);
    }

    fn leave(&mut self, leaving: &Leaving, _: Option<&EvalContext>) {
        self.count_until(leaving.meter.allowed_operations());
        (self.running, self.depth) = (self.callers.pop().or(self.running), self.depth - 1);
    }

    fn end_call(&mut self, operations: u64) {
        self.count_until(operations);
        self.callers.clear();
        (self.running, self.depth, self.counted) = (None, 0, 0);
    }
}

/// A script whose every call is run, none being remembered, and counted by function and by line.
pub struct ProfiledScript(Rc<Script>);

impl ProfiledScript {
    pub fn load(source: &Source, conditions: &Conditions) -> Result<ProfiledScript, Fault> {
        let mut script = Script::load_traced(source, conditions)?;
        script.leave_to_rhai();
        Ok(ProfiledScript(script.into()))
    }

    /// The profile of the calls that `play` makes, and the costliest of them with its operations.
    pub fn profile<T>(
        &self,
        play: impl FnOnce(&Rc<Script>) -> T,
    ) -> (Profile, Option<(u64, ScriptCall)>, T) {
        let probes = self.0.host().probes.as_ref().expect("it was loaded with probes");
        let (profiler, _, result) = probes.watch(Profiler::new(self.0.source()), || play(&self.0));
        (profiler.finish(), probes.take_costliest_call(), result)
    }
}
