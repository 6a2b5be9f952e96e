//! Runs the functions that a line at the prompt calls.
//!
//! Rhai runs the line itself, since it holds the prompt's variables. The hook around each
//! function's body offers that body here.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rhai::{Dynamic, EvalContext};

use super::conversion::Conversion;
use super::machine::{Machine, Unwind, is_too_much_work};
use super::value::Value;
use super::{Evaluator, EvaluatorChoice};
use crate::guard;
use crate::script::host::{Host, declares_constant};
use crate::script::meter::RhaiResult;
use crate::script::syntax_tree::{Function, Program};

#[derive(Default)]
pub struct PromptEvaluator {
    /// The latest definition of each function.
    functions: RefCell<Vec<Rc<Function>>>,
    /// Made at the first call after a function or a constant has changed.
    compiled: RefCell<Option<Evaluator>>,
    /// Whether this evaluator runs calls. Once a call is declined, it is off for the rest of
    /// the line. Otherwise the calls inside that call would be tried here again, and their work
    /// done three times.
    is_on: Cell<bool>,
    /// How many values have been converted to or from Rhai's for this line's calls.
    work: Cell<u64>,
}

impl PromptEvaluator {
    /// For a new host, which has no functions yet.
    pub fn attached_to(host: &Rc<RefCell<Host>>) -> Rc<PromptEvaluator> {
        let evaluator = Rc::new(PromptEvaluator::default());
        let (runner, weak_host) = (evaluator.clone(), Rc::downgrade(host));
        host.borrow().hooks.offer_bodies_to(Box::new(move |function, context| {
            let host = weak_host.upgrade().filter(|_| runner.is_on.get())?;
            runner.run(&host.borrow(), function, context)
        }));
        evaluator
    }

    /// Learns of functions that the host has defined.
    pub fn define(&self, program: &Program) {
        let mut functions = self.functions.borrow_mut();
        let signature = |it: &Function| {
            let definition = &it.definition;
            (definition.name.clone(), definition.params.len(), definition.this_type.clone())
        };
        if !program.functions.is_empty() {
            let replaced: rustc_hash::FxHashSet<_> =
                program.functions.iter().map(|it| signature(it)).collect();
            functions.retain(|old| !replaced.contains(&signature(old)));
            functions.extend(program.functions.iter().cloned());
            self.forget_compiled();
        }
    }

    fn forget_compiled(&self) {
        guard::unmetered(|| drop(self.compiled.take()));
    }

    /// Runs `run_line`, with this evaluator handling the calls of script functions that it makes.
    pub fn during<T>(
        &self,
        line: &Program,
        choice: EvaluatorChoice,
        run_line: impl FnOnce() -> T,
    ) -> T {
        // Compiled code has the constants' values built in. So the evaluator stays off if the line
        // declares a constant and then goes on to other statements.
        let constant = line.top_level.iter().position(declares_constant);
        let are_constants_fixed = constant.is_none_or(|place| place + 1 == line.top_level.len());
        self.is_on.set(choice == EvaluatorChoice::Ours && are_constants_fixed);
        self.work.set(0);
        let result = run_line();
        self.is_on.set(false);
        if constant.is_some() {
            self.forget_compiled();
        }
        result
    }

    fn run(
        &self,
        host: &Host,
        function: &Function,
        context: &mut EvalContext,
    ) -> Option<RhaiResult<Dynamic>> {
        // `compiled` is already borrowed if a call that we are running has had Rhai's library call
        // back into the script. Rhai then runs that inner call.
        let mut compiled = self.compiled.try_borrow_mut().ok()?;
        let evaluator = &*compiled.get_or_insert_with(|| guard::unmetered(|| self.compile(host)));
        let is_it = |&index: &usize| {
            Rc::ptr_eq(&evaluator.functions[index].function.definition, &function.definition)
        };
        let index = evaluator.by_name.get(function.name())?.iter().copied().find(is_it)?;

        let (start, mut conversion) = (host.meter.mark(), Conversion::new(evaluator));
        let this = context.this_ptr().filter(|_| evaluator.functions[index].mentions_this);
        let imported = import(&mut conversion, function, context, this)
            .filter(|_| !conversion.has_variables());
        let ran = imported.map(|(arguments, mut this)| {
            let scratch = &mut *evaluator.scratch.borrow_mut();
            let outcome =
                Machine::new(evaluator, host, scratch).run_body(index, arguments, this.as_mut());
            let result = match outcome {
                Ok(value) => Ok(conversion.export_owned(value)?),
                Err(Unwind::Error(error)) => Err(error),
                Err(Unwind::Declined) => return None,
            };
            let this = match this {
                Some(this) => Some(conversion.export_owned(this)?),
                None => None,
            };
            Some((result, this))
        });
        self.work.update(|work| work + conversion.work);
        conversion.leave_variables();
        if is_too_much_work(self.work.get(), host.meter.operations()) {
            self.is_on.set(false);
        }
        if matches!(ran, Some(None)) || host.meter.is_out_of_memory() {
            drop(ran);
            evaluator.abandon(host, start);
            self.is_on.set(false);
            return None;
        }
        let (result, changed) = ran??;
        if let Some((this, changed)) = context.this_ptr_mut().zip(changed) {
            *this = changed;
        }
        Some(result)
    }

    fn compile(&self, host: &Host) -> Evaluator {
        let program = Program { top_level: Vec::new(), functions: self.functions.borrow().clone() };
        let evaluator = Evaluator::new(host, &program, EvaluatorChoice::Ours, true);
        // Always list Rhai's functions, since any later line may make a pointer to one by name.
        Evaluator { native_names: host.native_names().into_iter().collect(), ..evaluator }
    }
}

/// The call's arguments and `this`. `None` if it is an `f!()`, which sees its caller's variables.
fn import(
    conversion: &mut Conversion,
    function: &Function,
    context: &EvalContext,
    this: Option<&Dynamic>,
) -> Option<(Vec<Value>, Option<Value>)> {
    let (scope, parameters) = (context.scope(), &function.definition.params);
    if scope.len() != parameters.len() {
        return None;
    }
    let arguments = parameters.iter().map(|name| conversion.import(scope.get(name)?));
    let arguments = arguments.collect::<Option<_>>()?;
    Some((
        arguments,
        match this {
            Some(this) => Some(conversion.import(this)?),
            None => None,
        },
    ))
}
