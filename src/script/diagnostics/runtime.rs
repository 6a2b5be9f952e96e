//! An error while a script runs: where it was, and what the code there shows.

use rhai::{EvalAltResult as Error, Position};
use rustc_hash::FxHashMap;

use super::advice::Finding;
use super::context::better_advice;
use super::habit_patterns;
use super::habits::Habit;
use super::kinds::RuntimeError;
use super::names;
use super::runtime_errors::meaning;
use super::values::Term;
use crate::games::{Fault, Frame, Verdict};
use crate::language::Message;
use crate::script::Source;
use crate::script::host::Host;
use crate::script::lexer::{self, Kind, Token};
use crate::script::syntax_tree::is_closure;
use crate::text::{clipped, harmless};

const MAX_FRAMES: usize = 8;

/// A function's name, or `None` for the top level, and the position that it had reached.
type TraceStep = (Option<String>, Position);

/// Explains a run-time error. If the call met a limit, the meter replaces the message, and uses
/// only the place and the stack of this fault.
pub fn runtime(host: &Host, outermost: &Source, error: &Error) -> Fault {
    let (cause, mut steps) = unwound(host, error);
    if let Some(trace) = host.meter.trace() {
        steps = trace.into_iter().map(|(name, position)| (Some(name), position)).collect();
        steps.push((None, error.position()));
    }
    let source_of =
        |function: Option<&str>| function.and_then(|it| host.origins.get(it)).unwrap_or(outermost);
    if matches!(cause, Error::ErrorDataRace(..)) {
        let function = steps.iter().find_map(|it| it.0.as_deref().filter(|name| !is_closure(name)));
        let source = source_of(function);
        if let Some(variable) = variable_in_use(source, function) {
            let summary = RuntimeError::VariableInUse { name: variable.text.to_owned() };
            let place = source.place(variable.start);
            return Fault::new(Verdict::RuntimeError, &source.name, summary).at(Some(place));
        }
    }
    steps.retain(|(_, position)| !position.is_none());
    let function = steps.first().and_then(|it| it.0.as_deref());
    let source = source_of(function);
    let offset = steps.first().and_then(|&(_, position)| source.offset(position));
    let mut finding =
        offset.and_then(|at| disguised(cause, source, at)).unwrap_or_else(|| match cause {
            Error::ErrorVariableNotFound(name, _) => names::unknown_variable(
                source,
                name,
                offset.unwrap_or(0),
                function.is_some(),
                &host.variables,
            ),
            Error::ErrorFunctionNotFound(signature, _) if is_closure(signature) => {
                RuntimeError::ClosureParameters.into()
            }
            Error::ErrorFunctionNotFound(signature, _) if !signature.ends_with("be sorted") => {
                names::failed_call(host, signature)
            }
            _ => meaning(cause),
        });
    if let Some(advice) = offset.and_then(|at| better_advice(host, cause, function, source, at)) {
        finding.advice = vec![advice.into()];
    }
    finding
        .into_fault(Verdict::RuntimeError, &source.name)
        .at(offset.map(|offset| source.place(offset)))
        .within(stack(steps))
}

/// Recognises code from another language that happens to compile and fails only when run. Rhai
/// reads `vector<int> v` as comparisons, and `board(0)` as a call.
fn disguised(error: &Error, source: &Source, offset: usize) -> Option<Finding> {
    let rest = source.text[offset..].lines().next()?;
    let word = lexer::code(rest.trim_start_matches("std::")).next()?.text;
    match error {
        Error::ErrorVariableNotFound(..) if rest.starts_with("sakusen>") => {
            Some(Habit::PastedPrompt { word: "sakusen>".to_owned() }.into())
        }
        Error::ErrorVariableNotFound(..) | Error::ErrorModuleNotFound(..) if rest.contains('<') => {
            if word == "cout" {
                return Some(Habit::StreamOutput.into());
            }
            let (habit, at) = habit_patterns::on_line(rest, rest).into_iter().next()?;
            (at == 0).then(|| habit.into())
        }
        Error::ErrorFunctionNotFound(..) => names::not_a_function(source, word),
        _ => None,
    }
}

/// Finds the variable behind a data race: the `a` of `a.map(|x| ... a ...)`. Rhai's error gives
/// neither its name nor its place. The search starts at `function`.
fn variable_in_use<'a>(source: &'a Source, function: Option<&str>) -> Option<Token<'a>> {
    /// Keeps the search linear in the script's length.
    const LONGEST_CLOSURE: usize = 500;
    let tokens: Vec<Token> = lexer::code(&source.text).collect();
    let opens = |pair: &[Token]| pair[0].text == "fn" && Some(pair[1].text) == function;
    let start = tokens.windows(2).position(opens).unwrap_or(0);
    let statement_from = |index: usize| {
        let rest = &tokens[index..tokens.len().min(index + LONGEST_CLOSURE)];
        &rest[..rest.iter().position(|token| token.text == ";").unwrap_or(rest.len())]
    };
    let closures: FxHashMap<&str, &[Token]> = (tokens.windows(3).enumerate())
        .filter(|(_, three)| three[1].text == "=" && three[2].text == "|")
        .map(|(index, three)| (three[0].text, statement_from(index + 2)))
        .collect();
    (start..tokens.len()).chain(0..start).find_map(|index| {
        let [variable, dot, _, opening, rest @ ..] = &tokens[index..] else { return None };
        (variable.kind == Kind::Word && dot.text == "." && opening.text == "(").then_some(())?;
        let rest = match rest {
            [named, closing, ..] if closing.text == ")" => closures.get(named.text)?,
            _ => rest,
        };
        let mut depth = 1;
        let arguments = rest.iter().take(LONGEST_CLOSURE).take_while(|token| {
            depth += i32::from(token.text == "(") - i32::from(token.text == ")");
            depth > 0
        });
        let mut closure = arguments.skip_while(|token| token.text != "|");
        closure.any(|token| token.text == variable.text).then_some(*variable)
    })
}

/// The innermost error, and the position that each function had reached, innermost first.
fn unwound<'a>(host: &Host, mut error: &'a Error) -> (&'a Error, Vec<TraceStep>) {
    let mut steps = vec![(None, error.position())];
    while let Error::ErrorInFunctionCall(function, _, inner, _) = error {
        error = inner;
        // Built-in functions that call back, like `map`, appear here too.
        if host.origins.contains_key(function) {
            steps.push((Some(function.clone()), error.position()));
        }
    }
    steps.reverse();
    (error, steps)
}

/// A function's name as messages show it. `None` stands for the top level.
pub fn function_name(name: Option<&str>) -> Message {
    match name {
        None => Term::TopLevel.into(),
        Some(name) if is_closure(name) => Term::Closure.into(),
        Some(name) => harmless(&clipped(name, 40)).into(),
    }
}

fn stack(steps: Vec<TraceStep>) -> Vec<Frame> {
    let mut stack: Vec<Frame> = Vec::new();
    for (name, position) in steps {
        let function = function_name(name.as_deref());
        let line = position.line().unwrap_or(0);
        match stack.last_mut() {
            Some(last) if last.function == function && last.line == line => last.repeats += 1,
            _ => stack.push(Frame { function, line, repeats: 1 }),
        }
    }
    stack.truncate(MAX_FRAMES);
    stack
}
