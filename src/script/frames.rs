//! Puts a hook of ours around the body of every function of a script.
//!
//! Rhai forgets where a limit was met as the error leaves each function, and lets a `try` catch
//! its own limit on depth. The hook sees the error first, and counts the depth itself.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use rhai::{Dynamic, Engine, EvalContext, ParseErrorType, Position, ScriptFuncDef};

use super::meter::{Meter, RhaiResult};
use super::syntax_tree::Function;

const HOOK: &str = "sakusen_function_body";

/// Runs a function's body in Rhai's place, or gives `None`, with no effect, to leave it to Rhai.
pub type BodyRunner = Box<dyn Fn(&Function, &mut EvalContext) -> Option<RhaiResult<Dynamic>>>;

/// Wraps function bodies in the hook. Rhai does not export the type of a function's body, so the
/// only way to make one is to compile a stub whose body is just the hook. While the stub is parsed,
/// the hook takes the real function from `handed_over`.
pub struct Hooks {
    handed_over: Rc<Cell<Option<Rc<Function>>>>,
    runner: Rc<OnceCell<BodyRunner>>,
}

impl Hooks {
    pub fn register(engine: &mut Engine, meter: &Rc<Meter>) -> Hooks {
        let handed_over: Rc<Cell<Option<Rc<Function>>>> = Rc::default();
        let runner: Rc<OnceCell<BodyRunner>> = Rc::default();
        let (meter, receiver, other) = (meter.clone(), handed_over.clone(), runner.clone());
        engine.register_custom_syntax_with_state_raw(
            HOOK,
            move |_, _, state| {
                let reserved = || ParseErrorType::Reserved(HOOK.to_owned());
                let typed_by_a_script = || rhai::ParseError(reserved().into(), Position::NONE);
                *state = Dynamic::from(receiver.take().ok_or_else(typed_by_a_script)?);
                Ok(None)
            },
            false,
            move |context, _, state| {
                let function = state.read_lock::<Rc<Function>>().expect("parsing set the state");
                // When it calls a closure, Rhai appends the closure's list of modules to the
                // current list, so the list doubles at each level of a recursion. We have only one
                // module, so the rest are duplicates.
                context.global_runtime_state_mut().lib.truncate(1);
                let body = || {
                    let elsewhere = other.get().and_then(|run| run(&function, context));
                    elsewhere
                        .unwrap_or_else(|| context.eval_expression_tree(&(&function.body).into()))
                };
                meter.descend(function.name(), body)
            },
        );
        Hooks { handed_over, runner }
    }

    /// Lets `runner` try each function's body before Rhai does. If a runner is already set,
    /// this does nothing.
    pub fn offer_bodies_to(&self, runner: BodyRunner) {
        self.runner.get_or_init(|| runner);
    }

    pub fn hooked(&self, engine: &Engine, function: &Rc<Function>) -> ScriptFuncDef {
        self.handed_over.set(Some(function.clone()));
        let stub = engine.compile(format!("fn stub() {{ {HOOK} }}")).expect("the stub is valid");
        let stub = stub.iter_fn_def().next().expect("the stub has a function");
        ScriptFuncDef { body: stub.body.clone(), ..(*function.definition).clone() }
    }
}
