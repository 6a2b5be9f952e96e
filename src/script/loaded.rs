//! A loaded script, and how one of its functions is called.

use std::borrow::Borrow;
use std::cell::Cell;
use std::hash::Hash;
use std::rc::Rc;

use rhai::Dynamic;

use super::answer_table::Question;
use super::evaluator::{self, Arguments, EntryPoint, Evaluator, EvaluatorChoice};
use super::host::Host;
use super::meter::Call;
use super::printed::{Printed, PrintedBy};
use super::remembered::RememberedAnswers;
use super::rules::{LookAhead, helpers_for};
use super::syntax_tree::Program;
use super::tracing::Probes;
use super::{Source, diagnostics, lint};
use crate::games::board::{self, Board, Move};
use crate::games::chance::{Stream, mix};
use crate::games::jump::BoardIndex;
use crate::games::numeron::{Code, Guess, Turn};
use crate::games::{
    CallContext, CallInput, Conditions, Fault, GameFamily, GameMemory, Printout, ScriptCall,
    Scripted, Usage, Verdict, Warning,
};
use crate::guard::{self, CallId};
use crate::language::Message;
use crate::storage::digest;

/// One of the functions that a game calls, such as `myplay`, with its remembered answers.
pub(super) struct GameFunction<K, T> {
    entry: EntryPoint,
    game: GameFamily,
    pub answers: RememberedAnswers<K, T>,
}

impl<K: Question, T: Copy + Hash + Eq> GameFunction<K, T> {
    fn new(
        host: &Host,
        evaluator: &Evaluator,
        game: GameFamily,
        name: &'static str,
        arity: usize,
    ) -> Self {
        let entry = evaluator.entry(name, arity);
        let answers = RememberedAnswers::new(entry.mentions_this, host.probes.is_none());
        GameFunction { entry, game, answers }
    }
}

pub struct Script {
    source: Source,
    identity: u64,
    host: Host,
    program: Program,
    evaluator: Evaluator,
    printed_on_loading: String,
    top_level_operations: u64,
    free_after_loading: isize,
    usage: Cell<Usage>,
    pub(super) has_set_answer: bool,
    /// In a game from a rules file, the rules that the script's helpers consult.
    pub(super) look_ahead: Option<Rc<LookAhead>>,
    pub(super) jump_moves: GameFunction<BoardIndex, board::Cell>,
    /// `myplay` in a game from a rules file. Its answers are keyed by the board that it was given.
    pub(super) moves: GameFunction<Board, Move>,
    pub(super) guesses: GameFunction<Vec<Turn>, Guess>,
    pub(super) secrets: GameFunction<(), Code>,
}

impl Script {
    /// Compiles the script and runs its top level.
    pub fn load(
        choice: EvaluatorChoice,
        source: &Source,
        conditions: &Conditions,
    ) -> Result<Script, Fault> {
        Script::load_prepared(choice, source, conditions, |_| ())
    }

    /// Loads the script with tracing probes in its functions. Such a script remembers no answers,
    /// so every call is really run.
    pub(super) fn load_traced(source: &Source, conditions: &Conditions) -> Result<Script, Fault> {
        let attach = |host: &mut Host| Probes::attach(host, source);
        Script::load_prepared(EvaluatorChoice::Ours, source, conditions, attach)
    }

    /// From now on Rhai runs the script's calls. Only Rhai triggers the tracing probes.
    pub(super) fn leave_to_rhai(&mut self) {
        self.evaluator.leave_to_rhai();
    }

    pub(super) fn host(&self) -> &Host {
        &self.host
    }

    /// A hash of the script and its conditions, which is the same in every process.
    pub fn identity_of(source: &Source, conditions: &Conditions) -> u64 {
        digest::word_of(&(source, conditions))
    }

    /// For the rest of this test, keeps collecting printed text past the limit, so that the end of
    /// the printout comes from the script's last call.
    pub fn follow_printing_to_the_end(&self) {
        self.host.meter.printed.borrow_mut().follow_later_calls();
    }

    fn load_prepared(
        choice: EvaluatorChoice,
        source: &Source,
        conditions: &Conditions,
        prepare: impl FnOnce(&mut Host),
    ) -> Result<Script, Fault> {
        let identity = Script::identity_of(source, conditions);
        let (helpers, look_ahead) = helpers_for(&conditions.rules, choice)?;
        let mut host = Host::new(conditions, helpers);
        prepare(&mut host);
        let meter = host.meter.clone();
        let allowance = conditions.limits.top_level();
        let call = Call { id: CallId(identity), file: &source.name, allowance, stream: None };
        let loaded = meter.run(call, || {
            let program = host.compile(source)?;
            let evaluator = Evaluator::load(&mut host, source, &program, choice)
                .map_err(|fault| lint::with_unknown_names(fault, &host, source, &program))?;
            Ok((program, evaluator))
        });
        let (program, evaluator) =
            loaded.map_err(|fault| at_top_level(fault, identity, conditions))?;
        let printed_on_loading = meter.printed.borrow_mut().take();
        let has_set_answer = host.functions.get_script_fn("set_answer", 0).is_some();
        Ok(Script {
            source: source.clone(),
            identity,
            program,
            printed_on_loading,
            top_level_operations: meter.operations(),
            free_after_loading: meter.free_bytes(),
            has_set_answer,
            usage: Cell::default(),
            look_ahead,
            jump_moves: GameFunction::new(&host, &evaluator, GameFamily::Board, "myplay", 2),
            moves: GameFunction::new(&host, &evaluator, GameFamily::Board, "myplay", 2),
            guesses: GameFunction::new(&host, &evaluator, GameFamily::Numeron, "make_guess", 1),
            secrets: GameFunction::new(&host, &evaluator, GameFamily::Numeron, "set_answer", 0),
            evaluator,
            host,
        })
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn conditions(&self) -> &Conditions {
        &self.host.conditions
    }

    pub fn plays(&self, game: GameFamily) -> bool {
        let (name, parameters) = game.entry();
        self.host.functions.get_script_fn(name, parameters.len()).is_some()
    }

    /// The fault to report when the script defines the function of none of these games.
    pub fn missing(&self, games: &[GameFamily]) -> Fault {
        diagnostics::missing(&self.source, &self.host.signatures(), games)
    }

    /// The fault of not having `set_answer`.
    pub fn missing_set_answer(&self) -> Fault {
        diagnostics::not_its_own(&self.source, &self.host.signatures(), "set_answer", 0)
    }

    pub fn top_level_operations(&self) -> u64 {
        self.top_level_operations
    }

    /// Whether the script's calls have left more memory allocated than the interpreter's caches
    /// explain, as a cycle of closures does. Leaked bytes count against the memory limit, so such a
    /// script must not be reused for another test.
    pub fn has_leaked(&self) -> bool {
        self.free_after_loading - self.host.meter.free_bytes() > 256 << 10
    }

    pub fn names(&self) -> Vec<String> {
        self.host.names()
    }

    pub fn warnings(&self) -> Vec<Warning> {
        lint::warnings(&self.host, &self.source, &self.program)
    }

    /// Gives a remembered answer, or else has `run` make the call. Either way, the call and its
    /// operations are added to the script's usage.
    #[inline]
    pub(super) fn ask<Key, T: Copy + Hash + Eq>(
        &self,
        function: &GameFunction<Key::Owned, T>,
        key: &Key,
        stream: &mut Stream,
        memory: &mut GameMemory,
        brief: impl Fn() -> Message,
        run: impl FnOnce(&mut Stream, &mut GameMemory) -> Result<T, Fault>,
    ) -> Result<T, Rc<Fault>>
    where
        Key: ToOwned<Owned: Question + Borrow<Key>> + Question + ?Sized,
    {
        let (answer, operations) =
            function.answers.ask(&self.host.meter, key, stream, memory, brief, run);
        self.charge(Usage { calls: 1, operations, most_in_a_call: operations });
        answer
    }

    /// Calls a function and judges what it returns. The value is dropped while the guard still
    /// watches the call, since dropping a deeply nested value can overflow the stack.
    pub(super) fn run<K, T>(
        &self,
        function: &GameFunction<K, T>,
        question: KeyedArguments,
        stream: &mut Stream,
        memory: &mut GameMemory,
        context: impl Fn() -> CallContext,
        judge: impl FnOnce(&Dynamic) -> Result<T, diagnostics::Illegal>,
    ) -> Result<T, Fault> {
        let lineage = if function.entry.mentions_this { evaluator::lineage(memory) } else { 0 };
        let (id, before) = (CallId(mix(self.identity ^ question.key ^ lineage)), *stream);
        let allowance = self.conditions().limits.call(function.game);
        let call = Call { id, file: &self.source.name, allowance, stream: Some(before) };
        let mut written = None;
        let result = self.host.meter.run(call, || {
            let value = self.evaluator.call(
                &self.host,
                function.entry,
                question.arguments,
                memory,
                id.0 ^ before.state(),
            );
            let (value, next) = value.map_err(|error| self.host.explain(&self.source, &error))?;
            written = next;
            let value = value.flatten();
            guard::unmetered(|| judge(&value).map_err(|illegal| illegal.in_file(&self.source.name)))
        });
        *stream = self.host.meter.stream().unwrap_or(before);
        let chance = (*stream != before).then_some(before);
        let made = |memory: &GameMemory| ScriptCall {
            earlier: evaluator::earlier_calls(memory),
            ..ScriptCall::alone(question.arguments.input(), chance.unwrap_or_default())
        };
        if let Some(probes) = &self.host.probes {
            probes.end_call(|| Some(made(memory)));
        }
        let value = result.map_err(|fault| {
            let fault = fault.in_call(self.identity, made(memory), self.conditions());
            fault.asked(context(), chance, self.conditions())
        })?;
        if let Some(written) = written {
            *memory = written;
        }
        Ok(value)
    }
}

/// Records in a fault from loading that it arose while the top level ran. A compile error is
/// left as it is.
pub(super) fn at_top_level(fault: Fault, identity: u64, conditions: &Conditions) -> Fault {
    let call = ScriptCall::alone(CallInput::TopLevel, Stream::default());
    match fault.verdict() {
        Verdict::CompileError => fault,
        _ => fault.in_call(identity, call, conditions),
    }
}

pub(super) struct KeyedArguments<'a> {
    /// A hash of the arguments, which is the same in every process.
    pub key: u64,
    pub arguments: Arguments<'a>,
}

impl Scripted for Script {
    fn name(&self) -> &str {
        &self.source.name
    }

    fn mentions_this(&self, game: GameFamily) -> bool {
        match game {
            GameFamily::Board => self.moves.entry.mentions_this,
            GameFamily::Numeron => self.guesses.entry.mentions_this,
        }
    }

    fn begin_test(&self) {
        self.usage.take();
        self.host.meter.restart_printing();
        self.printed_on_loading.lines().for_each(|line| self.host.meter.print(line));
        self.host.meter.printed.borrow_mut().end_call(|| PrintedBy::TopLevel.into());
    }

    fn usage(&self) -> Usage {
        self.usage.get()
    }

    fn charge(&self, more: Usage) {
        let usage = self.usage.get();
        self.usage.set(Usage {
            calls: usage.calls + more.calls,
            operations: usage.operations + more.operations,
            most_in_a_call: usage.most_in_a_call.max(more.most_in_a_call),
        });
    }

    fn keeps_printed(&self) -> bool {
        !self.host.meter.printed.borrow().is_full()
    }

    fn stop_keeping_printed(&self) {
        self.host.meter.printed.borrow_mut().close();
    }

    fn adopt_printed(&self, printout: Printout) {
        self.host.meter.printed.borrow_mut().adopt(printout);
    }

    fn off_the_record(&self, work: &mut dyn FnMut()) {
        let (usage, printed) = (self.usage.get(), self.host.meter.printed.replace(Printed::new(0)));
        work();
        self.usage.set(usage);
        self.host.meter.printed.replace(printed);
    }

    fn take_printed(&self) -> Printout {
        self.host.meter.printed.borrow_mut().take_printout()
    }
}
