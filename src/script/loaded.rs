//! A loaded script: the questions that it can be asked, and its remembered answers.
//!
//! Only the game's memory cross calls. So a call that began and ended with blank memory, and drew
//! nothing from its stream, will always end the same way. It is run once; asking again costs the
//! same operations and prints the same text.

use std::borrow::Borrow;
use std::cell::{Cell as Counter, RefCell};
use std::hash::Hash;
use std::rc::Rc;

use rhai::Dynamic;
use rustc_hash::FxHashMap;

use super::evaluator::{self, Arguments, EntryPoint, Evaluator, EvaluatorChoice};
use super::host::Host;
use super::meter::Call;
use super::printed::{Printed, PrintedBy};
use super::syntax_tree::Program;
use super::{Source, diagnostics, lint};
use crate::games::chance::{Stream, mix};
use crate::games::jump::{self, Board, Cell, JumpScript};
use crate::games::numeron::{self, Code, Guess, NumeronScript, Turn};
use crate::games::{
    CallContext, Conditions, Fault, GameFamily, GameMemory, Printout, Remembered, Scripted, Usage,
    Warning,
};
use crate::guard::{self, CallId};
use crate::language::Message;
use crate::storage::digest;

/// Enough for any exact walk; a long sampled match of a script that uses chance could go on adding.
const MAX_REMEMBERED: usize = 7_000_000;
/// Past this much text, a remembered call that printed is run again while its text is wanted.
const MAX_REMEMBERED_BYTES: usize = 1 << 20;

/// One of the games' functions, and its answers by question.
struct GameFunction<K, T> {
    entry: EntryPoint,
    game: GameFamily,
    answers: RefCell<FxHashMap<K, Remembered<T>>>,
    faults: RefCell<FxHashMap<K, Rc<Fault>>>,
    printed: RefCell<FxHashMap<K, Box<str>>>,
    printed_bytes: Counter<usize>,
}

impl<K: Hash + Eq, T> GameFunction<K, T> {
    /// A fault is left to be met here, since its explanation does not come with it.
    fn learn(&self, key: K, answer: Remembered<T>) {
        let mut answers = self.answers.borrow_mut();
        if answer.value.is_some() && answers.len() < MAX_REMEMBERED {
            answers.insert(key, answer);
        }
    }

    fn new(evaluator: &Evaluator, game: GameFamily, name: &'static str, arity: usize) -> Self {
        let entry = evaluator.entry(name, arity);
        GameFunction {
            entry,
            game,
            answers: RefCell::default(),
            faults: RefCell::default(),
            printed: RefCell::default(),
            printed_bytes: Counter::new(0),
        }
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
    has_set_answer: bool,
    usage: Counter<Usage>,
    moves: GameFunction<u64, Cell>,
    guesses: GameFunction<Vec<Turn>, Guess>,
    secrets: GameFunction<(), Code>,
}

impl Script {
    /// Compiles the script and runs its top level.
    pub fn load(
        choice: EvaluatorChoice,
        source: &Source,
        conditions: &Conditions,
    ) -> Result<Script, Fault> {
        let identity = digest::word_of(&(source, conditions));
        let mut host = Host::new(conditions);
        let meter = host.meter.clone();
        let allowance = conditions.limits.top_level();
        let call = Call { id: CallId(identity), file: &source.name, allowance, stream: None };
        let (program, evaluator) = meter.run(call, || {
            let program = host.compile(source)?;
            let evaluator = Evaluator::load(&mut host, source, &program, choice)
                .map_err(|fault| lint::with_unknown_names(fault, &host, source, &program))?;
            Ok((program, evaluator))
        })?;
        let printed_on_loading = meter.printed.borrow_mut().take();
        let has_set_answer = host.functions.get_script_fn("set_answer", 0).is_some();
        Ok(Script {
            source: source.clone(),
            identity,
            host,
            program,
            printed_on_loading,
            top_level_operations: meter.operations(),
            free_after_loading: meter.free_bytes(),
            has_set_answer,
            usage: Counter::default(),
            moves: GameFunction::new(&evaluator, GameFamily::Board, "myplay", 2),
            guesses: GameFunction::new(&evaluator, GameFamily::Numeron, "make_guess", 1),
            secrets: GameFunction::new(&evaluator, GameFamily::Numeron, "set_answer", 0),
            evaluator,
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

    /// The fault of not playing any of these games.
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

    /// Whether its calls have left more behind than the interpreter's own caches: closures that
    /// hold each other. That counts against its memory, and so must not reach another test.
    pub fn has_leaked(&self) -> bool {
        self.free_after_loading - self.host.meter.free_bytes() > 256 << 10
    }

    pub fn names(&self) -> Vec<String> {
        self.host.names()
    }

    pub fn warnings(&self) -> Vec<Warning> {
        lint::warnings(&self.host, &self.source, &self.program)
    }

    #[inline]
    fn ask<Key, T: Copy>(
        &self,
        function: &GameFunction<Key::Owned, T>,
        key: &Key,
        stream: &mut Stream,
        memory: &mut GameMemory,
        brief: impl Fn() -> Message,
        run: impl FnOnce(&mut Stream, &mut GameMemory) -> Result<T, Fault>,
    ) -> Result<T, Rc<Fault>>
    where
        Key: ToOwned<Owned: Hash + Eq + Borrow<Key>> + Hash + Eq + ?Sized,
    {
        let meter = &self.host.meter;
        let is_blank = |memory: &GameMemory| !function.entry.mentions_this || memory.is_blank();
        let was_blank = is_blank(memory);
        if was_blank
            && let Some(known) = function.answers.borrow().get(key)
            && (!known.printed || self.print_again(function, key, &brief))
        {
            self.count(known.operations.into());
            return known.value.ok_or_else(|| function.faults.borrow()[key].clone());
        }
        let (before, start) = (*stream, meter.printed.borrow().mark());
        let result = run(stream, memory).map_err(Rc::new);
        let (operations, printed) = (meter.operations(), meter.has_printed());
        self.count(operations);
        let mut answers = function.answers.borrow_mut();
        if *stream == before
            && was_blank
            && is_blank(memory)
            && answers.len() < MAX_REMEMBERED
            && let Ok(operations) = operations.try_into()
        {
            let value = result.as_ref().ok().copied();
            answers.insert(key.to_owned(), Remembered { value, printed, operations });
            if let Err(fault) = &result {
                function.faults.borrow_mut().insert(key.to_owned(), fault.clone());
            }
            if printed
                && function.printed_bytes.get() < MAX_REMEMBERED_BYTES
                && let Some(text) = meter.printed.borrow().since(start)
            {
                function.printed_bytes.update(|bytes| bytes + text.len());
                function.printed.borrow_mut().insert(key.to_owned(), text.into());
            }
        }
        if printed {
            meter.printed.borrow_mut().end_call(brief);
        }
        result
    }

    /// Prints what a remembered call printed. False if that text is wanted, but was not kept.
    fn print_again<Key, T>(
        &self,
        function: &GameFunction<Key::Owned, T>,
        key: &Key,
        brief: impl Fn() -> Message,
    ) -> bool
    where
        Key: ToOwned<Owned: Hash + Eq + Borrow<Key>> + Hash + Eq + ?Sized,
    {
        let mut printed = self.host.meter.printed.borrow_mut();
        if printed.is_full() {
            return true;
        }
        let texts = function.printed.borrow();
        let Some(text) = texts.get(key) else { return false };
        printed.push(text.chars());
        printed.end_call(brief);
        true
    }

    #[inline]
    fn count(&self, operations: u64) {
        self.charge(Usage { calls: 1, operations, most_in_a_call: operations });
    }

    /// Calls a function and judges what it returns. The value is dropped under the guard, since even
    /// that can overflow the stack.
    fn run<K, T>(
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
        let allowance = self.conditions().limits.of(function.game).call;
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
        if let Some(written) = written.filter(|_| result.is_ok()) {
            *memory = written;
        }
        let chance = (*stream != before).then_some(before);
        result.map_err(|fault| fault.asked(context(), chance, self.conditions()))
    }
}

struct KeyedArguments<'a> {
    /// The same for the same arguments, in every process.
    key: u64,
    arguments: Arguments<'a>,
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

impl JumpScript for Script {
    fn recall_move(&self, board: Board) -> Option<Remembered<Cell>> {
        self.moves.answers.borrow().get(&board.key()).copied()
    }

    fn learn_move(&self, board: Board, answer: Remembered<Cell>) {
        self.moves.learn(board.key(), answer);
    }

    fn choose_move_with(
        &self,
        board: Board,
        stream: &mut Stream,
        memory: &mut GameMemory,
    ) -> Result<Cell, Rc<Fault>> {
        let brief = || jump::brief_context(board);
        self.ask(&self.moves, &board.key(), stream, memory, brief, |stream, memory| {
            let question = KeyedArguments { key: board.key(), arguments: Arguments::Board(board) };
            let judge = |value: &Dynamic| diagnostics::legal_move(value, board);
            self.run(&self.moves, question, stream, memory, || jump::context(board), judge)
        })
    }
}

impl NumeronScript for Script {
    fn recall_guess(&self, history: &[Turn]) -> Option<Remembered<Guess>> {
        self.guesses.answers.borrow().get(history).copied()
    }

    fn learn_guess(&self, history: &[Turn], answer: Remembered<Guess>) {
        self.guesses.learn(history.to_vec(), answer);
    }

    fn has_set_answer(&self) -> bool {
        self.has_set_answer
    }

    fn guess_with(
        &self,
        history: &[Turn],
        stream: &mut Stream,
        memory: &mut GameMemory,
    ) -> Result<Guess, Rc<Fault>> {
        let brief = || numeron::brief_guess_context(history);
        self.ask(&self.guesses, history, stream, memory, brief, |stream, memory| {
            let key = history.iter().fold(1, |key, turn| {
                mix(key) ^ (turn.guess.index() << 8 | turn.answer.index()) as u64
            });
            let question = KeyedArguments { key, arguments: Arguments::History(history) };
            let judge = |value: &Dynamic| diagnostics::legal_guess(value, history);
            self.run(
                &self.guesses,
                question,
                stream,
                memory,
                || numeron::guess_context(history),
                judge,
            )
        })
    }

    fn secret_with(&self, stream: &mut Stream, memory: &mut GameMemory) -> Result<Code, Rc<Fault>> {
        let brief = || numeron::secret_context().brief;
        self.ask(&self.secrets, &(), stream, memory, brief, |stream, memory| {
            let question = KeyedArguments { key: 2, arguments: Arguments::None };
            self.run(
                &self.secrets,
                question,
                stream,
                memory,
                numeron::secret_context,
                diagnostics::legal_secret,
            )
        })
    }
}
