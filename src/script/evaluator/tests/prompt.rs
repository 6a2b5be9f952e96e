//! Functions that are called at the prompt.

use super::generated::script;
use crate::games::chance::{Role, Streams};
use crate::games::{Conditions, Limits};
use crate::script::evaluator::EvaluatorChoice;
use crate::script::{Session, Source};

/// What each line shows, which must be the same on both evaluators.
fn shown(text: &str, lines: &[&str], limits: Limits) -> Vec<String> {
    let (scripts, conditions) =
        ([Source::new("a", text)], Conditions { limits, ..Conditions::default() });
    let [ours, theirs] = [EvaluatorChoice::Ours, EvaluatorChoice::RhaiAlone].map(|choice| {
        let mut session = Session::new(choice, 1);
        let show = |line: &&str| {
            let it = session.evaluate(&conditions, &scripts, line);
            let result = it.value.or(it.fault.map(|fault| fault.to_string()));
            [it.printed, result.unwrap_or_default()].concat()
        };
        lines.iter().map(show).collect::<Vec<_>>()
    });
    assert_eq!(ours, theirs, "\n{text}");
    ours
}

#[test]
fn a_call_sees_the_latest_functions_and_constants() {
    let text = "const N = 2; fn scaled(n) { n * N + offset() } fn offset() { 0 }
        fn grow() { this.push(1); if this.len() > 1 { throw; } } fn apply(f) { f.call() }
        fn odd(n) { print(n); is_def_var(\"n\") } fn later() { M }";
    let steps = [
        ("scaled(3)", "6"),
        ("fn offset() { 100 }", ""),
        ("scaled(3)", "106"),
        ("const N = 5;", ""),
        ("[1, 2].map(|n| scaled(n))", "[105, 110]"),
        ("const M = 7; later()", "7"),
        ("let a = []; a.grow(); try { a.grow(); } catch {} a", "[1, 1]"),
        ("let k = 1; apply(|| k += 1); k", "2"),
        ("print(0); odd(1) && odd(2)", "0\n1\n2\ntrue"),
    ];
    assert_eq!(shown(text, &steps.map(|it| it.0), Limits::default()), steps.map(|it| it.1));
}

#[test]
fn generated_functions_agree_at_the_prompt() {
    let streams = Streams::new(1, "prompt", Role::Player);
    let line =
        "let notes = #{}; [notes.make_guess([#{ guess: 123, hit: 1, miss: 0, sim: 10 }]), notes]";
    for number in 0..300 {
        let stream = &mut streams.game(number);
        // Replace the functions that draw random numbers, so that no result depends on a stream.
        let text =
            script(stream, false).replace("rand(", "min(1, ").replace("shuffle(", "reverse(");
        let operations = if number % 3 == 0 { 60 + stream.below(150) } else { 30_000 };
        shown(
            &text,
            &[line],
            Limits { top_level_operations: operations, call_depth: 12, ..Limits::default() },
        );
    }
}
