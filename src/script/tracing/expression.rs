//! Evaluates an expression in the middle of a call, on copies, so that the call is not changed.

use std::rc::Rc;

use rhai::{Caches, Dynamic, EvalAltResult, EvalContext, Module, Scope};

use super::values::in_view;
use crate::games::{Fault, Verdict};
use crate::guard;
use crate::script::constants::freeze;
use crate::script::host::Host;
use crate::script::meter::{Meter, Stop};
use crate::script::syntax_tree::{Function, Program, is_closure};
use crate::script::{Source, diagnostics, lexer, maths};

const FILE: &str = "<expression>";
/// Rhai allows `this` only in a function, so the expression becomes the body of this one.
const WRAPPER: &str = "sakusen_expression";

pub struct Expression {
    source: Source,
    /// The words in it, among which are the variables that it needs.
    words: Vec<String>,
    /// Made when it is first evaluated, since only then is the engine at hand.
    compiled: Option<Compiled>,
}

struct Compiled {
    function: Function,
    /// The script's functions, and the expression's closures.
    library: Rc<Module>,
    caches: Caches,
}

/// Why an expression has no value. Only the host can explain it, once the call has ended.
pub enum Failed {
    Syntax(Fault),
    Error(Box<EvalAltResult>),
    Limit(Stop),
    NotATruth(crate::language::Message),
}

pub struct Evaluated<T> {
    pub value: Result<T, Failed>,
    pub printed: String,
}

crate::language::messages! {
    enum ExpressionError in "debug-expression-" { NotATruth { value: crate::language::Message }, Unfinished }
}

impl Expression {
    pub fn new(code: &str) -> Expression {
        let source = Source::new(FILE, &format!("fn {WRAPPER}() {{\n{code}\n}}"));
        // Names inside `${...}` count too, so strings are not skipped.
        let words = code.split(|it| !lexer::is_word_character(it)).map(String::from).collect();
        Expression { source, words, compiled: None }
    }

    fn compile(&self, context: &EvalContext) -> Result<Compiled, Failed> {
        let ast = context.engine().compile(&self.source.text);
        let ast = ast.map_err(|error| {
            // The last line is the wrapper's, which nobody typed.
            Failed::Syntax(
                match error.position().line() >= Some(self.source.text.lines().count()) {
                    true => Fault::new(Verdict::CompileError, FILE, ExpressionError::Unfinished),
                    false => diagnostics::syntax(&self.source, &error),
                },
            )
        })?;
        let functions = Program::new(&ast).map(|it| it.functions).unwrap_or_default();
        let wrapper = functions.iter().find(|it| it.name() == WRAPPER).ok_or_else(|| {
            let summary = diagnostics::SyntaxError::SwitchesTooDeep;
            Failed::Syntax(Fault::new(Verdict::CompileError, FILE, summary))
        })?;
        let known = context.global_runtime_state().lib.first();
        let mut library = known.map(|it| (**it).clone()).unwrap_or_default();
        for closure in functions.iter().filter(|it| is_closure(it.name())) {
            library.set_script_fn(closure.definition.clone());
        }
        let function = wrapper.with_body(maths::redirect_powers);
        Ok(Compiled { function, library: library.into(), caches: Caches::new() })
    }

    /// Evaluates the expression. It may use as many operations as a whole call, and it draws the
    /// random numbers that the paused call would draw next.
    pub fn evaluate<T>(
        &mut self,
        context: &EvalContext,
        meter: &Meter,
        read: impl FnOnce(&Dynamic) -> Result<T, Failed>,
    ) -> Evaluated<T> {
        if self.compiled.is_none() {
            match guard::unmetered(|| self.compile(context)) {
                Ok(compiled) => self.compiled = Some(compiled),
                Err(failed) => return Evaluated { value: Err(failed), printed: String::new() },
            }
        }
        let Compiled { function, library, caches } = self.compiled.as_mut().expect("it is there");
        let (value, stop, printed) = meter.aside(|| {
            let (mut scope, mut this) = (Scope::new(), None);
            let is_needed = |name: &str| self.words.iter().any(|word| word == name);
            for (_, name, value) in in_view(context).into_iter().filter(|it| is_needed(it.1)) {
                // A closure would otherwise share its variables with the call.
                let mut copy = value.flatten_clone();
                match freeze(&mut copy, 0) {
                    Some(_) if name == "this" => this = Some(copy),
                    Some(_) => _ = scope.push_dynamic(name, copy),
                    None => {}
                }
            }
            let mut global = context.global_runtime_state().clone();
            global.lib.clear();
            global.lib.push(library.clone());
            let engine = context.engine();
            let result = EvalContext::new(engine, &mut global, caches, &mut scope, this.as_mut())
                .eval_expression_tree(&(&function.body).into());
            match result.map_err(|error| *error) {
                Ok(value)
                | Err(EvalAltResult::Return(value, _) | EvalAltResult::Exit(value, _)) => {
                    guard::unmetered(|| read(&value))
                }
                Err(error) => Err(Failed::Error(error.into())),
            }
        });
        Evaluated { value: stop.map_or(value, |stop| Err(Failed::Limit(stop))), printed }
    }

    /// Evaluates the expression as a breakpoint's condition, which must give true or false.
    pub fn holds(&mut self, context: &EvalContext, meter: &Meter) -> Result<bool, Failed> {
        let truth = |value: &Dynamic| {
            value.as_bool().map_err(|_| Failed::NotATruth(diagnostics::described(value)))
        };
        let Evaluated { value, printed } = self.evaluate(context, meter, truth);
        guard::unmetered(|| drop(printed));
        value
    }

    /// The fault for a failed expression. A position inside the expression is left out, since the
    /// wrapper has shifted its lines.
    pub fn explain(&self, failed: Failed, host: &Host) -> Fault {
        let fault = match failed {
            Failed::Syntax(fault) => fault,
            Failed::Error(error) => {
                host.meter.forget_stop();
                host.explain(&self.source, &error)
            }
            Failed::Limit(stop) => host.meter.limit_fault(stop, FILE),
            Failed::NotATruth(value) => {
                Fault::new(Verdict::RuntimeError, FILE, ExpressionError::NotATruth { value })
            }
        };
        if fault.file() == FILE { fault.without_its_file() } else { fault }
    }
}
