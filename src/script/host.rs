//! One Rhai engine, set up for scripts, with the code that has been loaded into it.

use std::cell::RefCell;
use std::hash::BuildHasher;
use std::rc::Rc;

use rhai::{
    AST, ASTFlags, Caches, Dynamic, Engine, EvalAltResult, EvalContext, Expr, GlobalRuntimeState,
    ImmutableString, Module, OptimizationLevel, Scope, Stmt,
};
use rustc_hash::FxHashMap;

use super::constants::Constants;
use super::frames::Hooks;
use super::helpers::GameHelpers;
use super::meter::{Meter, RhaiResult};
use super::syntax_tree::{self, Program};
use super::tracing::Probes;
use super::{Source, builtins, bulk, diagnostics, helpers, maths};
use crate::games::{Conditions, Fault, Verdict};
use crate::guard;

/// Far more than honest code needs, even in a long chain of `else if`. Rhai's default differs
/// between debug and release builds.
const MAX_EXPRESSION_DEPTH: usize = 1000;

const HASHING_SEED: [u64; 4] = [1, 2, 3, 4];

/// The hash under which Rhai's parser keeps a case of a `switch`.
pub fn switch_hash(value: &Dynamic) -> u64 {
    let [a, b, c, d] = rhai::config::hashing::get_hashing_seed().unwrap_or(HASHING_SEED);
    BuildHasher::hash_one(&ahash::RandomState::with_seeds(a, b, c, d), value)
}

pub fn declares_constant(statement: &Stmt) -> bool {
    matches!(statement, Stmt::Var(_, flags, _) if flags.contains(ASTFlags::CONSTANT))
}

pub struct Host {
    pub engine: Engine,
    pub meter: Rc<Meter>,
    pub conditions: Conditions,
    pub game: GameHelpers,
    pub constants: Rc<Constants>,
    /// The loaded functions, each with its body wrapped in the hook from `frames`.
    pub functions: Rc<Module>,
    /// The source of each function.
    pub origins: FxHashMap<String, Source>,
    /// The top level's variables, which functions cannot see.
    pub variables: Vec<String>,
    pub hooks: Hooks,
    /// Set only in a host whose calls are traced, by the debugger or the profiler.
    pub probes: Option<Rc<Probes>>,
    /// Rhai's state and its cache of function look-ups. They are kept between calls, since looking
    /// the functions up again would take most of the time of a short call.
    state: RefCell<(GlobalRuntimeState, Caches)>,
}

impl Host {
    pub fn new(conditions: &Conditions, game: GameHelpers) -> Host {
        // Without this, closures' names differ between processes. It fails if it is already set.
        rhai::config::hashing::set_hashing_seed(Some(HASHING_SEED)).ok();
        let meter = Rc::new(Meter::new(&conditions.limits));
        let mut engine = Engine::new_raw();
        // The optimiser would run code while compiling, and gains nothing measurable. Rhai's size
        // limits stay off: they make `push` linear, and the allocator counts bytes anyway.
        engine.set_optimization_level(OptimizationLevel::None);
        engine.set_max_expr_depths(MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_DEPTH);
        engine.set_max_call_levels(usize::MAX);
        engine.set_max_functions(bulk::MAX_FUNCTIONS);
        engine.set_max_strings_interned(0);
        engine.disable_symbol("import").disable_symbol("eval");
        let [counter, printer, debugger] = [(); 3].map(|()| meter.clone());
        engine.on_progress(move |_| (!counter.allows_rhai_one()).then_some(Dynamic::UNIT));
        engine.on_print(move |line| printer.print(line));
        engine.on_debug(move |line, _, _| debugger.print(line));
        builtins::register(&mut engine);
        maths::register(&mut engine, &meter);
        helpers::register(&mut engine, &meter, conditions, &game);
        let hooks = Hooks::register(&mut engine, &meter);
        let state = RefCell::new((engine.new_global_runtime_state(), Caches::new()));
        Host {
            engine,
            meter,
            conditions: conditions.clone(),
            game,
            constants: Rc::default(),
            functions: Rc::default(),
            origins: FxHashMap::default(),
            variables: Vec::new(),
            hooks,
            probes: None,
            state,
        }
    }

    pub fn compile(&self, source: &Source) -> Result<Program, Fault> {
        guard::unmetered(|| bulk::check(source))?;
        let ast = self.engine.compile(&source.text).map_err(|error| {
            guard::unmetered(|| match error.err_type() {
                rhai::ParseErrorType::TooManyFunctions => {
                    bulk::too_many_functions(source, error.position())
                }
                _ => diagnostics::syntax(source, &error),
            })
        })?;
        Program::new(&ast).ok_or_else(|| {
            let summary = diagnostics::SyntaxError::SwitchesTooDeep;
            guard::unmetered(|| Fault::new(Verdict::CompileError, &source.name, summary))
        })
    }

    /// Adds compiled code's functions, runs its top level in `scope`, and keeps its constants.
    pub fn run(
        &mut self,
        source: &Source,
        program: &Program,
        scope: &mut Scope,
    ) -> Result<Dynamic, Fault> {
        self.define(source, program);
        let value = self.run_top_level(source, program, scope);
        self.conclude(source, scope, value)
    }

    pub fn define(&mut self, source: &Source, program: &Program) {
        let functions = Rc::make_mut(&mut self.functions);
        let has_powers = source.text.contains("**");
        for function in &program.functions {
            let function = if has_powers {
                function.with_body(maths::redirect_powers).into()
            } else {
                function.clone()
            };
            let probed = self.probes.as_ref().and_then(|it| it.put_into(source, &function));
            let function = probed.map_or(function, Rc::new);
            functions.set_script_fn(self.hooks.hooked(&self.engine, &function));
            self.origins.insert(function.name().to_owned(), source.clone());
        }
        // Rhai has only one `on_var` callback. A traced host's probes have set it already, and
        // theirs resolves constants too.
        if self.probes.is_none() && program.top_level.iter().any(declares_constant) {
            self.constants.register(&mut self.engine);
        }
    }

    /// Keeps the constants of a top level that has run in `scope`, and gets ready for calls.
    pub fn conclude(
        &mut self,
        source: &Source,
        scope: &Scope,
        value: RhaiResult<Dynamic>,
    ) -> Result<Dynamic, Fault> {
        let value = self.constants.adopt(scope).and(value);

        self.variables = scope.iter_raw().map(|(name, ..)| name.to_owned()).collect();
        self.prepare_for_calls(source.text.contains("global"));
        value.map_err(|error| self.explain(source, &error))
    }

    /// Lets [`Host::call`] and [`Host::evaluate`] see the functions that are defined now.
    pub fn prepare_for_calls(&mut self, uses_global: bool) {
        let mut global = self.engine.new_global_runtime_state();
        global.lib.push(self.functions.clone());
        if uses_global {
            // For `global::NAME`, which is how Rhai's own manual reaches a constant.
            global.constants = Some(Rc::new(RefCell::new(self.constants.copies())));
        }
        self.state = RefCell::new((global, Caches::new()));
    }

    /// Whether this source or any loaded function's may say `global::NAME`.
    pub fn uses_global(&self, source: &Source) -> bool {
        self.origins.values().chain([source]).any(|it| it.text.contains("global"))
    }

    pub fn run_top_level(
        &self,
        source: &Source,
        program: &Program,
        scope: &mut Scope,
    ) -> RhaiResult<Dynamic> {
        let mut statements = program.top_level.clone();
        maths::redirect_powers(&mut statements);
        match &self.probes {
            Some(probes) => probes.run_top_level(source, statements, |statements| {
                self.run_statements(source, statements, scope)
            }),
            None => self.run_statements(source, statements, scope),
        }
    }

    fn run_statements(
        &self,
        source: &Source,
        statements: Vec<Stmt>,
        scope: &mut Scope,
    ) -> RhaiResult<Dynamic> {
        if self.constants.is_empty() || !self.uses_global(source) {
            let ast = AST::new(statements, self.functions.clone());
            return self.engine.eval_ast_with_scope(scope, &ast);
        }
        // At the prompt, `global::NAME` must reach the constants of earlier lines and of scripts.
        let (mut global, mut caches) = (self.engine.new_global_runtime_state(), Caches::new());
        global.lib.push(self.functions.clone());
        global.constants = Some(Rc::new(RefCell::new(self.constants.copies())));
        let block = rhai::StmtBlock::new(statements, rhai::Position::NONE, rhai::Position::NONE);
        let block = rhai::Expr::Stmt(block.into());
        let mut context = EvalContext::new(&self.engine, &mut global, &mut caches, scope, None);
        let value = context.eval_expression_tree_raw(&(&block).into(), false);
        value.or_else(|error| match *error {
            EvalAltResult::Return(value, _) | EvalAltResult::Exit(value, _) => Ok(value),
            _ => Err(error),
        })
    }

    /// Gets ready for a top level that our evaluator runs.
    pub fn begin_top_level(&self) {
        let global = &mut self.state.borrow_mut().0;
        global.lib.push(self.functions.clone());
        global.constants = Some(Rc::default());
    }

    /// Frees the constants that an abandoned run of the top level passed to `publish`.
    pub fn forget_top_level(&self) {
        self.state.borrow_mut().0.constants = None;
    }

    /// Lets functions see a constant while our evaluator is still running the top level.
    pub fn publish(&self, name: &ImmutableString, value: Dynamic) {
        if let Some(constants) = &self.state.borrow().0.constants {
            constants.borrow_mut().insert(name.clone(), value);
        }
    }

    pub fn call(
        &self,
        function: &str,
        this: Option<&mut Dynamic>,
        arguments: &mut [Dynamic],
    ) -> RhaiResult<Dynamic> {
        let (global, caches) = &mut *self.state.borrow_mut();
        let (scope, is_method) = (&mut Scope::new(), this.is_some());
        let mut arguments: Vec<_> = this.into_iter().chain(arguments).collect();
        let mut context = EvalContext::new(&self.engine, global, caches, scope, None);
        context.call_fn_raw(function, is_method, is_method, &mut arguments).or_else(|error| {
            match *error {
                EvalAltResult::Exit(value, _) => Ok(value),
                _ => Err(error),
            }
        })
    }

    /// Calls a built-in function or a helper. It may change its first argument, and may move out
    /// of the others.
    pub fn call_native(&self, name: &str, arguments: &mut [&mut Dynamic]) -> RhaiResult<Dynamic> {
        let (global, caches) = &mut *self.state.borrow_mut();
        EvalContext::new(&self.engine, global, caches, &mut Scope::new(), None)
            .call_native_fn_raw(name, true, arguments)
    }

    pub fn evaluate(&self, scope: &mut Scope, expression: &Expr) -> RhaiResult<Dynamic> {
        let (global, caches) = &mut *self.state.borrow_mut();
        EvalContext::new(&self.engine, global, caches, scope, None)
            .eval_expression_tree(&expression.into())
    }

    /// Explains an error that came out of `source`, or of a function that it called.
    pub fn explain(&self, source: &Source, error: &EvalAltResult) -> Fault {
        guard::unmetered(|| diagnostics::runtime(self, source, error))
    }

    /// The names and parameters of the loaded functions, closures aside, sorted.
    pub fn signatures(&self) -> Vec<(String, Vec<String>)> {
        let ast = AST::new_from_module(self.functions.clone());
        let mut signatures: Vec<_> = (ast.iter_functions())
            .filter(|function| !syntax_tree::is_closure(function.name))
            .map(|it| (it.name.to_owned(), it.params.into_iter().map(str::to_owned).collect()))
            .collect();
        signatures.sort();
        signatures
    }

    /// The names of the loaded functions, and of the top level's constants and variables.
    pub fn names(&self) -> Vec<String> {
        self.signatures().into_iter().map(|(name, _)| name).chain(self.variables.clone()).collect()
    }

    /// The names of Rhai's own functions and of the helpers.
    pub fn native_names(&self) -> Vec<String> {
        self.engine.collect_fn_metadata(None, |info| Some(info.metadata.name.to_string()), true)
    }
}
