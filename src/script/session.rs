//! Rhai typed at the prompt: variables that persist, and the loaded scripts' functions.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::Scope;
use serde::{Deserialize, Serialize};

use super::evaluator::{Evaluator, EvaluatorChoice, PromptEvaluator};
use super::helpers::GameHelpers;
use super::host::Host;
use super::meter::Call;
use super::rules::helpers_for;
use super::syntax_tree::Program;
use super::tracing::{FaultStates, literal};
use super::{Script, Source, diagnostics, lexer};
use crate::games::chance::{Role, Stream, Streams};
use crate::games::{CallInput, Conditions, Fault, ScriptCall, Verdict};
use crate::guard::{self, CallId};

const PROMPT: &str = "<prompt>";

#[derive(Default, Serialize, Deserialize)]
pub struct Evaluation {
    pub printed: String,
    /// The value as text, unless it was `()`.
    pub value: Option<String>,
    pub fault: Option<Fault>,
    pub variables_lost: bool,
    /// The variables and functions now defined, for completion.
    pub names: Vec<String>,
}

pub struct Session {
    host: Rc<RefCell<Host>>,
    choice: EvaluatorChoice,
    evaluator: Rc<PromptEvaluator>,
    scripts: Vec<Source>,
    scope: Scope<'static>,
    /// Lines that defined functions, to define them again when a script changes.
    definitions: Vec<(Source, Program)>,
    stream: Stream,
    /// Whether `host` has yet to load `scripts`.
    stale: bool,
}

impl Session {
    /// `seed` starts the random numbers that are drawn at the prompt.
    pub fn new(choice: EvaluatorChoice, seed: u64) -> Session {
        let host = Rc::new(RefCell::new(Host::new(&Conditions::default(), GameHelpers::Jump)));
        Session {
            evaluator: PromptEvaluator::attached_to(&host),
            host,
            choice,
            scripts: Vec::new(),
            scope: Scope::new(),
            definitions: Vec::new(),
            stream: Streams::new(seed, PROMPT, Role::Player).game(0),
            stale: false,
        }
    }

    /// Runs one line. The prompt's variables are kept even if the scripts or the conditions change.
    pub fn evaluate(
        &mut self,
        conditions: &Conditions,
        scripts: &[Source],
        code: &str,
    ) -> Evaluation {
        if self.stale || scripts != self.scripts || *conditions != self.host.borrow().conditions {
            let host = match helpers_for(&conditions.rules, self.choice) {
                Ok((helpers, _)) => Host::new(conditions, helpers),
                Err(fault) => return Evaluation { fault: Some(fault), ..Evaluation::default() },
            };
            self.host = Rc::new(RefCell::new(host));
            self.evaluator = PromptEvaluator::attached_to(&self.host);
            (self.scripts, self.stale) = (scripts.to_vec(), true);
        }
        let meter = self.host.borrow().meter.clone();
        meter.restart_printing();
        let source = Source::new(PROMPT, code);
        let allowance = self.host.borrow().conditions.limits.top_level();
        let id = CallId(crate::storage::digest::word_of(&code));
        let call = Call { id, file: PROMPT, allowance, stream: Some(self.stream) };
        let result = meter.run(call, || {
            self.catch_up()?;
            self.run_line(&source)
        });
        let before = self.stream;
        self.stream = meter.stream().unwrap_or(before);

        let (value, fault) = result.map_or_else(|fault| (None, Some(fault)), |value| (value, None));
        // Variables that fill the memory would make every later line fail.
        let variables_lost = fault.as_ref().is_some_and(|fault| {
            fault.was_killed()
                || [Verdict::MemoryLimit, Verdict::Crashed].contains(&fault.verdict())
        });
        let printed = meter.printed.borrow_mut().take();
        let fault =
            fault.map(|it| if variables_lost { it } else { self.with_state(it, code, before) });
        Evaluation { printed, value, fault, variables_lost, names: self.host.borrow().names() }
    }

    /// For a fault inside a loaded script, runs the line again under tracing, and adds the values
    /// of the variables if the same fault occurs. It may not, since the line may have changed the
    /// prompt's variables, or may use functions that were defined at the prompt.
    fn with_state(&self, fault: Fault, line: &str, stream: Stream) -> Fault {
        let script = self.scripts.iter().find(|it| it.name == fault.file());
        let Some(script) = script.filter(|_| guard::alarm().is_none()) else { return fault };
        let words = Vec::from_iter(line.split(|it| !lexer::is_word_character(it)));
        let mut code = String::new();
        for (name, _, value) in self.scope.iter_raw().filter(|it| words.contains(&it.0)) {
            code.extend(literal(value).map(|value| format!("let {name} = {value}; ")));
        }
        let call = ScriptCall::alone(CallInput::Code { code: code + line, game: None }, stream);
        let conditions = &self.host.borrow().conditions;
        let mut traced =
            fault.clone().in_call(Script::identity_of(script, conditions), call, conditions);
        if FaultStates::default().add_if_same(&mut traced, script, conditions) {
            traced
        } else {
            fault
        }
    }

    fn catch_up(&mut self) -> Result<(), Fault> {
        if !self.stale {
            return Ok(());
        }
        let host = &mut *self.host.borrow_mut();
        for (place, script) in self.scripts.iter().enumerate() {
            let program = host.compile(script)?;
            self.evaluator.define(&program);
            // Our evaluator can run a top level only in an empty host, so Rhai runs all
            // but the first.
            if place == 0 {
                let loaded = Evaluator::load(host, script, &program, self.choice)?;
                guard::unmetered(|| drop(loaded));
            } else {
                host.constants.analyse(&program);
                drop(host.run(script, &program, &mut Scope::new())?);
            }
        }
        // Discard what the top levels printed: it was shown when the scripts were first loaded.
        guard::unmetered(|| host.meter.restart_printing());
        host.constants.register(&mut host.engine);
        for (source, functions) in &self.definitions {
            self.evaluator.define(functions);
            drop(host.run(source, functions, &mut self.scope)?);
        }
        self.stale = false;
        Ok(())
    }

    fn run_line(&mut self, source: &Source) -> Result<Option<String>, Fault> {
        let program = self.host.borrow().compile(source)?;
        if !program.functions.is_empty() {
            let functions = Program { top_level: Vec::new(), functions: program.functions.clone() };
            self.definitions.push((source.clone(), functions));
        }
        self.define(source, &program);
        let run = || self.host.borrow().run_top_level(source, &program, &mut self.scope);
        let value = self.evaluator.during(&program, self.choice, run);
        let value = self.host.borrow_mut().conclude(source, &self.scope, value)?;
        Ok((!value.is_unit()).then(|| guard::unmetered(|| diagnostics::displayed(&value))))
    }

    fn define(&self, source: &Source, program: &Program) {
        let mut host = self.host.borrow_mut();
        host.define(source, program);
        let uses_global = host.uses_global(source);
        host.prepare_for_calls(uses_global);
        self.evaluator.define(program);
    }
}
