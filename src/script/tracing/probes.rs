//! Follows a call through its probes, and tells an observer of each step.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use rhai::{
    Dynamic, EvalAltResult, EvalContext, Expr, ParseError, ParseErrorType, Position, ScriptFuncDef,
    Stmt,
};
use rustc_hash::FxHashMap;

use super::instrument::{CONDITION, Instrumenter, Site};
use crate::games::ScriptCall;
use crate::language::Message;
use crate::script::host::Host;
use crate::script::meter::{Meter, RhaiResult};
use crate::script::syntax_tree::Function;
use crate::script::{Source, diagnostics};

/// The top level's index in `Probes::functions`.
const TOP_LEVEL: usize = 0;

pub struct FunctionInfo {
    pub name: Message,
    pub line: usize,
    /// `None` for the top level.
    definition: Option<Rc<ScriptFuncDef>>,
}

/// A call in progress. Steps count from 1, and 0 stands for none.
#[derive(Clone, Copy)]
pub struct Frame {
    pub function: usize,
    /// The numbers of this call's first step, its current step, and its step before that.
    pub first: u64,
    pub step: u64,
    pub previous: u64,
    site: usize,
}

/// How far the traced call has got: its latest step and its stack.
pub struct Trail {
    pub step: u64,
    /// Outermost first.
    pub frames: Vec<Frame>,
    /// The frames as they were when the call failed or was stopped, or the last one to return.
    pub ending: Vec<Frame>,
    is_unwinding: bool,
}

/// A statement that is about to run.
pub struct Moment<'a> {
    pub step: u64,
    pub site: &'a Site,
    /// Outermost first. The last one is at this step.
    pub frames: &'a [Frame],
    pub function: &'a FunctionInfo,
    pub meter: &'a Meter,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    GoOn,
    Stop,
}

/// Is told of each step of a traced call. Whatever it allocates during the call must be
/// [`unmetered`](crate::guard::unmetered), or it would count against the script's memory.
pub trait Observer: Any {
    fn step(&mut self, moment: &Moment, context: &EvalContext) -> Flow;

    fn enter(&mut self, _number: usize, _function: &FunctionInfo, _meter: &Meter) {}

    /// `value` is what the function returns, unless it fails. Of its variables, `context` still has
    /// the parameters and `this`.
    fn leave(&mut self, _leaving: &Leaving, _context: Option<&EvalContext>) {}

    /// The meter has finished with a call, which used these operations.
    fn end_call(&mut self, _operations: u64) {}
}

/// A function that has just ended.
pub struct Leaving<'a> {
    pub function: &'a FunctionInfo,
    /// The function's depth in the stack, which is 1 for the outermost.
    pub depth: usize,
    /// The number of the latest step, in any function.
    pub step: u64,
    pub value: Option<&'a Dynamic>,
    pub meter: &'a Meter,
}

struct Watch {
    trail: Trail,
    observer: Box<dyn Observer>,
}

/// The probes in one script's code.
pub struct Probes {
    source: Source,
    meter: Rc<Meter>,
    most_frames: usize,
    sites: RefCell<Vec<Site>>,
    functions: RefCell<Vec<FunctionInfo>>,
    numbers: RefCell<FxHashMap<*const ScriptFuncDef, usize>>,
    /// It is borrowed while the observer runs, so code that the observer evaluates takes no steps.
    watch: RefCell<Option<Watch>>,
    costliest_call: RefCell<Option<(u64, ScriptCall)>>,
}

impl FunctionInfo {
    pub fn parameters(&self) -> usize {
        self.definition.as_ref().map_or(0, |it| it.params.len())
    }
}

impl Moment<'_> {
    pub fn frame(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }
}

impl<A: Observer, B: Observer> Observer for (A, B) {
    fn step(&mut self, moment: &Moment, context: &EvalContext) -> Flow {
        let flows = [self.0.step(moment, context), self.1.step(moment, context)];
        if flows.contains(&Flow::Stop) { Flow::Stop } else { Flow::GoOn }
    }

    fn enter(&mut self, number: usize, function: &FunctionInfo, meter: &Meter) {
        self.0.enter(number, function, meter);
        self.1.enter(number, function, meter);
    }

    fn leave(&mut self, leaving: &Leaving, context: Option<&EvalContext>) {
        self.0.leave(leaving, context);
        self.1.leave(leaving, context);
    }

    fn end_call(&mut self, operations: u64) {
        self.0.end_call(operations);
        self.1.end_call(operations);
    }
}

impl Probes {
    /// Has a new host put probes into this source's functions when it defines them.
    pub fn attach(host: &mut Host, source: &Source) {
        let top_level =
            FunctionInfo { name: diagnostics::function_name(None), line: 1, definition: None };
        let probes = Rc::new(Probes {
            source: source.clone(),
            meter: host.meter.clone(),
            most_frames: host.conditions.limits.call_depth as usize + 1,
            sites: RefCell::default(),
            functions: RefCell::new(vec![top_level]),
            numbers: RefCell::default(),
            watch: RefCell::default(),
            costliest_call: RefCell::default(),
        });
        host.meter.begin_tracing();
        let (it, constants) = (probes.clone(), host.constants.clone());
        #[allow(deprecated, reason = "only a mark of an API that may change, and Rhai is pinned")]
        host.engine.on_var(move |name, index, context| {
            if !name.is_empty() {
                return constants.resolve(name, index, &context);
            }
            it.reach(index - 1, &context)?;
            it.meter.waive(1);
            Ok(Some(Dynamic::UNIT))
        });
        let it = probes.clone();
        host.engine.register_custom_syntax_with_state_raw(
            CONDITION,
            |_, _, _| {
                Err(ParseError(ParseErrorType::Reserved(CONDITION.into()).into(), Position::NONE))
            },
            false,
            move |context, inputs, site| {
                it.reach(site.as_int().unwrap_or_default() as usize, context)?;
                // Evaluating the condition from here costs one extra operation, which is waived. If
                // it is a block, Rhai counts no extra operation.
                it.meter.waive((!matches!(*inputs[0], Expr::Stmt(_))).into());
                context.eval_expression_tree(&inputs[0])
            },
        );
        let it = probes.clone();
        host.hooks.offer_bodies_to(Box::new(move |function, context| {
            let number = *it.numbers.borrow().get(&Rc::as_ptr(&function.definition))?;
            it.enter(number);
            let result = context.eval_expression_tree(&(&function.body).into());
            it.leave(&result, Some(context));
            Some(result)
        }));
        host.probes = Some(probes);
    }

    /// A copy of the function with probes, if it is of this script.
    pub fn put_into(&self, source: &Source, function: &Function) -> Option<Function> {
        (source.name == self.source.name).then_some(())?;
        let mut functions = self.functions.borrow_mut();
        self.numbers.borrow_mut().insert(Rc::as_ptr(&function.definition), functions.len());
        functions.push(FunctionInfo {
            name: diagnostics::function_name(Some(function.name())),
            line: function.position().line().unwrap_or(1),
            definition: Some(function.definition.clone()),
        });
        let mut body = function.body.clone();
        if let Expr::Stmt(block) = &mut body {
            Instrumenter::new(&mut self.sites.borrow_mut()).block(block);
        }
        Some(Function { definition: function.definition.clone(), body })
    }

    /// Passes a top level's statements to `run`. Probes are added first, if the top level is this
    /// script's and an observer is watching.
    pub fn run_top_level(
        &self,
        source: &Source,
        statements: Vec<Stmt>,
        run: impl FnOnce(Vec<Stmt>) -> RhaiResult<Dynamic>,
    ) -> RhaiResult<Dynamic> {
        if source.name != self.source.name || self.watch.borrow().is_none() {
            return run(statements);
        }
        let statements = Instrumenter::new(&mut self.sites.borrow_mut()).statements(statements);
        self.enter(TOP_LEVEL);
        let result = run(statements);
        self.leave(&result, None);
        result
    }

    /// Does `work`, telling the observer of the steps of every call that it makes.
    pub fn watch<O: Observer, T>(&self, observer: O, work: impl FnOnce() -> T) -> (O, Trail, T) {
        // With room for the deepest call, since growing would count against the script's memory.
        let [frames, ending] = [(); 2].map(|()| Vec::with_capacity(self.most_frames));
        let trail = Trail { step: 0, frames, ending, is_unwinding: false };
        self.watch.replace(Some(Watch { trail, observer: Box::new(observer) }));
        let result = work();
        let Watch { trail, observer } = self.watch.take().expect("it was put there");
        let observer: Box<dyn Any> = observer;
        (*observer.downcast().expect("it is the same observer"), trail, result)
    }

    /// Notes that the meter has finished with a call. `call` describes that call, and is used only
    /// if it is the costliest so far.
    pub fn end_call(&self, call: impl FnOnce() -> Option<ScriptCall>) {
        let operations = self.meter.operations();
        self.with_watch(|watch| {
            // A panic leaves its frames behind.
            watch.trail.frames.clear();
            watch.observer.end_call(operations);
        });
        let mut costliest = self.costliest_call.borrow_mut();
        if costliest.as_ref().is_none_or(|it| it.0 < operations) {
            *costliest = call().map(|call| (operations, call));
        }
    }

    /// Takes the call that has used the most operations so far, with that number.
    pub fn take_costliest_call(&self) -> Option<(u64, ScriptCall)> {
        self.costliest_call.take()
    }

    fn with_watch<T>(&self, work: impl FnOnce(&mut Watch) -> T) -> Option<T> {
        self.watch.try_borrow_mut().ok()?.as_mut().map(work)
    }

    fn reach(&self, number: usize, context: &EvalContext) -> RhaiResult<()> {
        let flow = self.with_watch(|Watch { trail, observer }| {
            let (sites, functions) = (self.sites.borrow(), self.functions.borrow());
            let (site, frame) = (&sites[number], trail.frames.last_mut()?);
            if site.after == Some(std::mem::replace(&mut frame.site, number)) {
                return None;
            }
            (trail.step, trail.is_unwinding) = (trail.step + 1, false);
            (frame.previous, frame.step) = (frame.step, trail.step);
            if frame.first == 0 {
                frame.first = trail.step;
            }
            let (function, step) = (&functions[frame.function], trail.step);
            let moment = Moment { step, site, frames: &trail.frames, function, meter: &self.meter };
            Some(observer.step(&moment, context))
        });
        if flow == Some(Some(Flow::Stop)) { Err(self.meter.stop_tracing()) } else { Ok(()) }
    }

    fn enter(&self, function: usize) {
        self.with_watch(|Watch { trail, observer }| {
            trail.frames.push(Frame { function, first: 0, step: 0, previous: 0, site: usize::MAX });
            observer.enter(function, &self.functions.borrow()[function], &self.meter);
        });
    }

    fn leave(&self, result: &RhaiResult<Dynamic>, context: Option<&EvalContext>) {
        let value = match result.as_ref().map_err(|it| &**it) {
            Ok(value) | Err(EvalAltResult::Return(value, _)) => Some(value),
            Err(_) => None,
        };
        self.with_watch(|Watch { trail, observer }| {
            let depth = trail.frames.len();
            if if value.is_some() { depth == 1 } else { !trail.is_unwinding } {
                trail.ending.clear();
                trail.ending.extend(trail.frames.iter().filter(|it| it.step > 0));
            }
            trail.is_unwinding = value.is_none();
            let Some(frame) = trail.frames.pop() else { return };
            let (function, step) = (&self.functions.borrow()[frame.function], trail.step);
            observer.leave(&Leaving { function, depth, step, value, meter: &self.meter }, context);
        });
    }
}
