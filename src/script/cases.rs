//! Runs a teacher's test cases: snippets of Rhai that call a script's own functions.

use rhai::{Dynamic, Scope};

use super::evaluator::EvaluatorChoice;
use super::host::Host;
use super::loaded::at_top_level;
use super::meter::Call;
use super::rules::helpers_for;
use super::syntax_tree::{self, Program};
use super::tracing::ValueReader;
use super::{Script, Source, diagnostics};
use crate::games::chance::Stream;
use crate::games::{Allowance, CallInput, Conditions, Fault, GameFamily, Printout, ScriptCall};
use crate::guard::{self, CallId};
use crate::language::Message;
use crate::storage::digest;

const CASE: &str = "<case>";
/// The functions in which `this` is a game's memory.
const ENTRIES: [&str; 3] = ["myplay", "make_guess", "set_answer"];
/// A value's written form is cut at this length, so two that differ only later count as equal.
const MAX_WRITTEN: usize = 1 << 20;
const MAX_NESTING: usize = 100;

/// What is required of the outermost function that a snippet calls.
#[derive(Clone, Copy, PartialEq)]
enum Outermost {
    Any,
    /// Any function. If it is one of `ENTRIES`, it is given an empty map as `this`.
    MayBeOwn,
    MustBeOwn,
}

/// A script, loaded to have calls made to it.
pub struct CaseRunner {
    host: Host,
    source: Source,
    identity: u64,
    allowance: Allowance,
    /// The operations that all cases have used so far.
    pub operations: u64,
}

impl CaseRunner {
    pub fn load(
        source: &Source,
        conditions: &Conditions,
        allowance: Allowance,
    ) -> Result<CaseRunner, Fault> {
        let (helpers, _) = helpers_for(&conditions.rules, EvaluatorChoice::default())?;
        CaseRunner::load_into(Host::new(conditions, helpers), source, allowance)
    }

    pub(super) fn load_into(
        mut host: Host,
        source: &Source,
        allowance: Allowance,
    ) -> Result<CaseRunner, Fault> {
        let conditions = &host.conditions.clone();
        let identity = digest::word_of(&(CASE, source, conditions));
        let top_level = conditions.limits.top_level();
        let call =
            Call { id: CallId(identity), file: &source.name, allowance: top_level, stream: None };
        let loaded = host.meter.clone().run(call, || {
            let program = host.compile(source)?;
            host.constants.analyse(&program);
            host.run(source, &program, &mut Scope::new()).map(drop)
        });
        loaded
            .map_err(|it| at_top_level(it, Script::identity_of(source, conditions), conditions))?;
        host.meter.restart_printing();
        Ok(CaseRunner { host, source: source.clone(), identity, allowance, operations: 0 })
    }

    pub(super) fn host(&self) -> &Host {
        &self.host
    }

    /// Like [`value`](Self::value), but the outermost function that `code` calls must be defined
    /// by the script.
    pub fn call(&mut self, code: &str, stream: Stream) -> Result<String, Fault> {
        self.evaluate(code, stream, Outermost::MustBeOwn, written)
    }

    /// Describes the call that [`call`](Self::call) has just made, so that it can be replayed. The
    /// runner must have been loaded with the limits of `game`.
    pub fn last_call(&self, code: &str, stream: Stream, game: GameFamily) -> ScriptCall {
        let stream = if self.has_drawn_from(stream) { stream } else { Stream::default() };
        ScriptCall::alone(CallInput::Code { code: code.to_owned(), game: Some(game) }, stream)
    }

    /// Records in a fault of this script the call in which it arose.
    pub fn blame(&self, fault: Fault, call: ScriptCall) -> Fault {
        let conditions = &self.host.conditions;
        fault.in_call(Script::identity_of(&self.source, conditions), call, conditions)
    }

    /// Like [`call`](Self::call), but for any code. The value is written as the debugger shows it.
    pub(super) fn any_call(&mut self, code: &str, stream: Stream) -> Result<String, Fault> {
        let read = |value: &Dynamic| ValueReader::default().shown(value).text;
        self.evaluate(code, stream, Outermost::MayBeOwn, read)
    }

    /// Evaluates `code` and writes its value as a Rhai literal. Equal values give the same text.
    pub fn value(&mut self, code: &str) -> Result<String, Fault> {
        self.evaluate(code, Stream::default(), Outermost::Any, written)
    }

    /// Evaluates `code`, which should give a string, with random numbers from `stream`. If the
    /// value has another type, the inner `Err` holds it, written as Rhai.
    pub fn text(
        &mut self,
        code: &str,
        stream: &mut Stream,
    ) -> Result<Result<String, String>, Fault> {
        let text = self.evaluate(code, *stream, Outermost::Any, |value| {
            match value.as_immutable_string_ref() {
                Ok(text) => Ok(crate::text::clipped(&text, MAX_WRITTEN)),
                Err(_) => Err(written(value)),
            }
        });
        *stream = self.host.meter.stream().unwrap_or(*stream);
        text
    }

    /// Whether the last call drew a random number. `stream` is the stream that it started with.
    pub fn has_drawn_from(&self, stream: Stream) -> bool {
        self.host.meter.stream() != Some(stream)
    }

    pub fn take_printed(&self) -> Printout {
        self.host.meter.printed.borrow_mut().take_printout()
    }

    fn evaluate<T>(
        &mut self,
        code: &str,
        stream: Stream,
        outermost: Outermost,
        read: fn(&Dynamic) -> T,
    ) -> Result<T, Fault> {
        let CaseRunner { host, source: script, .. } = self;
        let (meter, id) = (host.meter.clone(), CallId(digest::word_of(&(self.identity, code))));
        let call = Call { id, file: &script.name, allowance: self.allowance, stream: Some(stream) };
        let outcome = meter.run(call, || {
            let mut source = Source::new(CASE, code);
            let mut program = host.compile(&source)?;
            if let Some((name, arity)) =
                outermost_call(&program).filter(|_| outermost != Outermost::Any)
            {
                if outermost == Outermost::MustBeOwn
                    && host.functions.get_script_fn(&name, arity).is_none()
                {
                    let own = host.signatures();
                    return Err(guard::unmetered(|| {
                        diagnostics::not_its_own(script, &own, &name, arity)
                    }));
                }
                if ENTRIES.contains(&name.as_str()) && code.trim_start().starts_with(&name) {
                    source = Source::new(
                        CASE,
                        &format!("let notes = #{{}}; notes.{}", code.trim_start()),
                    );
                    program = host.compile(&source)?;
                }
            }
            let value = host.run(&source, &program, &mut Scope::new())?;
            Ok(guard::unmetered(|| read(&value)))
        });
        self.operations += meter.operations();
        meter.printed.borrow_mut().end_call(|| Message::verbatim(code));
        outcome
    }
}

/// The name and the number of arguments of the first function that the last statement calls.
fn outermost_call(program: &Program) -> Option<(String, usize)> {
    let mut found = None;
    syntax_tree::walk(std::slice::from_ref(program.top_level.last()?), &mut |path| {
        let call = path.last().and_then(syntax_tree::call).filter(|it| !it.is_operator_call());
        found = found.take().or(call.map(|it| (it.name.to_string(), it.args.len())));
    });
    found
}

fn written(value: &Dynamic) -> String {
    let mut text = String::new();
    write_value(value, 0, &mut text);
    text
}

fn write_value(value: &Dynamic, depth: usize, text: &mut String) {
    let quoted =
        |words: &str| serde_json::Value::from(crate::text::clipped(words, MAX_WRITTEN)).to_string();
    let item = |index: usize, key: Option<&str>, value: &Dynamic, text: &mut String| {
        *text += if index > 0 { ", " } else { "" };
        text.extend(key.map(|key| quoted(key) + ": "));
        write_value(value, depth + 1, text);
        text.len() < MAX_WRITTEN
    };
    if depth > MAX_NESTING {
        *text += "...";
    } else if let Ok(array) = value.as_array_ref() {
        *text += "[";
        let is_whole = array.iter().enumerate().all(|(index, it)| item(index, None, it, text));
        *text += if is_whole { "]" } else { "..." };
    } else if let Ok(map) = value.as_map_ref() {
        *text += "#{";
        let is_whole =
            map.iter().enumerate().all(|(index, (key, it))| item(index, Some(key), it, text));
        *text += if is_whole { "}" } else { "..." };
    } else if let Ok(words) = value.as_immutable_string_ref() {
        *text += &quoted(&words);
    } else if let Ok(decimal) = value.as_float() {
        // Sums taken in another order differ in their last digits. `12.0` is written `12`.
        *text += &(format!("{decimal:.11e}").parse().unwrap_or(decimal) + 0.0).to_string();
    } else {
        *text += &diagnostics::displayed(value);
    }
}
