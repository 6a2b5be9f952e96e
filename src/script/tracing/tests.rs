//! A traced call against the same call untraced, and each motion against a list of all steps.

use super::*;
use crate::games::chance::{Role, Stream, Streams};
use crate::games::numeron::{Guess, NumeronScript, parse_history};
use crate::games::{CallInput, Conditions, GameMemory, Limits, ScriptCall, Scripted, Verdict};
use crate::script::evaluator::generated_script;
use crate::script::{EvaluatorChoice, Script, Source};
use Direction::{Backwards, Forwards};

/// `SAKUSEN_TEST_SCRIPTS` sets the number of scripts, and `SAKUSEN_TEST_SEED` the random seed.
#[test]
fn a_traced_call_gives_the_same_choice_prints_draws_and_count() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let streams = Streams::new(setting("SAKUSEN_TEST_SEED", 1), "traced", Role::Player);
    let history = parse_history("0123:11,1456:01").unwrap();
    let (mut compared, mut at_a_limit, mut drew) = (0, 0, 0);
    for number in 0..setting("SAKUSEN_TEST_SCRIPTS", 1500) {
        let stream = &mut streams.game(number);
        let source = Source::new("a", &generated_script(stream, false));
        let is_tight = number % 3 == 0;
        let limits = Limits {
            numeron_operations: if is_tight { 1 + stream.below(150) } else { 30_000 },
            call_depth: if is_tight { 1 + stream.below(5) } else { 12 },
            ..Limits::default()
        };
        let conditions = Conditions { limits, ..Conditions::default() };
        let Ok(script) = Script::load(EvaluatorChoice::Ours, &source, &conditions) else {
            continue;
        };
        let (mut drawn, mut memory) = (*stream, GameMemory::default());
        for turns in 0..history.len() {
            script.guess_with(&history[..turns], &mut drawn, &mut memory).ok();
        }
        let before = drawn;
        script.begin_test();
        script.take_printed();
        let guess = script.guess_with(&history, &mut drawn, &mut memory);
        let untraced = (
            guess.map(Guess::code).map(Choice::Number).map_err(|it| it.to_string()),
            script.take_printed().text(),
            Some(drawn).filter(|it| *it != before),
            script.usage().operations,
        );

        let call = ScriptCall::after_guesses(&history, *stream);
        let text = source.text.clone();
        let mut debugger = Debugger::open(Subject { source, conditions, call }).unwrap();
        let CallEnding { choice, printed, drew_until, operations, .. } = debugger.ending.clone();
        at_a_limit += u64::from(choice.as_ref().is_err_and(|it| it.verdict().is_limit()));
        let choice = choice.map_err(|it| it.without_state().to_string());
        assert_eq!((choice, printed, drew_until, operations), untraced, "\n{text}");
        if debugger.total > 0 {
            assert_eq!(debugger.profile.operations, operations, "\n{text}");
        }

        // Reading every variable, and trying an expression at every step, changes nothing either.
        let steps = debugger.list(1..u64::MAX).steps;
        assert_eq!(steps.len() as u64, debugger.total, "\n{text}");
        let condition = Some("print(rand(9)); let a = [1]; a.push(2); false".to_owned());
        let at = |it: &ListedStep| Breakpoint { line: it.line, condition: condition.clone() };
        let mut everywhere = Vec::from_iter(steps.iter().map(at));
        everywhere.sort_by_key(|it| it.line);
        everywhere.dedup();
        if !is_tight {
            let (step, _) = debugger.go(1, &Motion::Breakpoint(Forwards, everywhere));
            assert_eq!(step, debugger.total + 1, "\n{text}");
        }
        (compared, drew) = (compared + 1, drew + u64::from(drew_until.is_some()));
    }
    assert!(
        compared > 5 * at_a_limit / 2 && at_a_limit > 20 && drew > 5,
        "{compared} {at_a_limit} {drew}"
    );
}

const SEARCH: &str = "fn sum(n) {
    if n < 2 { return n; }
    let total = 0;
    for part in [n - 1, n - 2] {
        total += sum(part);
    }
    total
}
fn run() {
    let seen = [];
    let count = 0;
    while count < 3 {
        count += 1;
        seen.push(sum(7 + count));
        print(rand(1000));
    }
    seen
}";

fn open(text: &str, code: &str) -> Debugger {
    let call =
        ScriptCall::alone(CallInput::Code { code: code.into(), game: None }, Stream::default());
    let (source, conditions) = (Source::new("a", text), Conditions::default());
    Debugger::open(Subject { source, conditions, call }).unwrap()
}

fn tried(debugger: &mut Debugger, step: u64, code: &str) -> String {
    let value = debugger.evaluate(step, code).unwrap().value;
    value.map_or_else(|fault| fault.summary().to_string(), |it| it.text)
}

#[test]
fn every_motion_ends_where_a_list_of_all_steps_says() {
    let mut debugger = open(SEARCH, "run()");
    let (steps, end) = (debugger.list(1..u64::MAX).steps, debugger.total + 1);
    assert!(end > 10 * search::STRIDE, "{end}");
    let stop = |condition: Option<&str>| {
        vec![Breakpoint { line: 5, condition: condition.map(String::from) }]
    };
    let has = |it: &ListedStep, name: &str, text: &str| {
        it.variables.iter().any(|it| it.name == name && it.value.text == text)
    };
    for here in steps.iter().step_by(37) {
        let from = here.step;
        let nearest = |direction, fits: &dyn Fn(&ListedStep) -> bool| match direction {
            Forwards => {
                steps.iter().find(|it| it.step > from && fits(it)).map_or(end, |it| it.step)
            }
            Backwards => {
                steps.iter().rfind(|it| it.step < from && fits(it)).map_or(1, |it| it.step)
            }
        };
        for way in [Forwards, Backwards] {
            for (motion, expected) in [
                (Motion::Into(way), nearest(way, &|_| true)),
                (Motion::Over(way), nearest(way, &|it| it.depth <= here.depth)),
                (Motion::Out(way), nearest(way, &|it| it.depth < here.depth)),
                (Motion::Breakpoint(way, stop(None)), nearest(way, &|it| it.line == 5)),
                (
                    Motion::Breakpoint(way, stop(Some("part == 6"))),
                    nearest(way, &|it| it.line == 5 && has(it, "part", "6")),
                ),
            ] {
                let (step, _) = debugger.go(from, &motion);
                assert_eq!(step, expected, "{motion:?} from {from}");
                let (view, Some(listed)) = (debugger.view(step), steps.get(step as usize - 1))
                else {
                    continue;
                };
                assert_eq!(view.calls.len(), listed.depth, "{step}");
                assert_eq!(
                    (view.calls[0].line, &view.calls[0].variables),
                    (listed.line, &listed.variables)
                );
                assert!(
                    view.calls.iter().rev().skip(1).all(|it| it.arguments.len() == 1),
                    "{step}"
                );
            }
        }
    }
}

#[test]
fn a_variable_is_followed_back_to_each_of_its_changes() {
    let mut debugger = open(SEARCH, "run()");
    let (mut step, mut lines) = (debugger.total + 1, Vec::new());
    for _ in 0..4 {
        step = debugger.go(step, &Motion::LastChange("seen".into())).0;
        lines.push(debugger.view(step).calls[0].line);
    }
    assert_eq!(lines, [14, 14, 14, 10]);

    let inside = debugger.go(1, &Motion::Visit { line: 7, visit: 1 }).0;
    let (call, halt) = debugger.go(inside, &Motion::LastChange("n".into()));
    assert!(matches!(halt, Some(Halt::Passes { .. })), "{halt:?}");
    assert_eq!(call, debugger.view(inside).calls[1].step);
    let (_, halt) = debugger.go(inside, &Motion::LastChange("seen".into()));
    assert!(matches!(halt, Some(Halt::NoSuchVariable { .. })), "{halt:?}");
}

#[test]
fn an_expression_sees_the_step_and_changes_nothing() {
    let text = "const K = 5; fn twice(n) { 2 * n }
        fn run() {
            let a = [1];
            let grow = || a.push(0);
            let drawn = rand(1000000);
            [a, drawn]
        }";
    let mut debugger = open(text, "run()");
    let drawn = tried(&mut debugger, 4, "drawn");
    assert_eq!(tried(&mut debugger, 3, "rand(1000000)"), drawn);
    assert_eq!(tried(&mut debugger, 4, "[1, 2].map(|n| twice(n) + K + a.len())"), "[8, 10]");
    assert!(tried(&mut debugger, 1, "a").contains("`a`"));
    assert!(tried(&mut debugger, 1, "fn_(").contains("not finished"));
    assert!(tried(&mut debugger, 1, "run(); nums()[9999]").contains("5,040"));

    let stop = |line, condition: &str| Breakpoint { line, condition: Some(condition.into()) };
    let meddling = vec![
        stop(5, "grow.call(); a.push(7); rand(9) < 0"),
        stop(6, &format!("a != [1] || drawn != {drawn}")),
    ];
    assert!(matches!(
        debugger.go(1, &Motion::Breakpoint(Forwards, meddling)),
        (5, Some(Halt::NoBreakpoint))
    ));
    let wrong = Motion::Breakpoint(Forwards, vec![stop(5, "a")]);
    assert!(matches!(debugger.go(1, &wrong), (3, Some(Halt::ConditionFailed { line: 5, .. }))));
}

#[test]
fn the_end_is_the_statement_that_failed_and_not_the_last_one_to_run() {
    let text = "fn one() { try { throw 1; } catch { } 1 }
        fn run() {
            for i in 0..3 {
                let quotient = one() / (1 - i);
            }
        }";
    let mut debugger = open(text, "run()");
    let calls = debugger.view(u64::MAX).calls;
    assert_eq!(
        (calls.len(), calls[0].line, calls[0].variables[0].short(9)),
        (1, 4, "i = 1".into())
    );
    assert_eq!(debugger.ending.choice.unwrap_err().verdict(), Verdict::RuntimeError);
}

#[test]
fn a_literal_gives_its_value_again() {
    let text = r#"#{ "a b": [1, -2.0, 'x', (), true], c: "\"あ\n" }"#;
    let engine = rhai::Engine::new_raw();
    let value: rhai::Dynamic = engine.eval(text).unwrap();
    let again: rhai::Dynamic = engine.eval(&literal(&value).unwrap()).unwrap();
    assert_eq!(format!("{again:?}"), format!("{value:?}"));
    assert_eq!(literal(&engine.eval("|| 1").unwrap()), None);
}
