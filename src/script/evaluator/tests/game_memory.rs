//! Tests of how `this` is kept from call to call during a game.

use crate::games::chance::Stream;
use crate::games::numeron::Guess;
use crate::games::numeron::NumeronScript;
use crate::games::{Conditions, GameMemory, Scripted};
use crate::script::evaluator::EvaluatorChoice;
use crate::script::{Script, Source};

fn both_ways(text: &str, test: impl Fn(&dyn Fn(&mut GameMemory) -> Option<i64>, &Script)) {
    for choice in [EvaluatorChoice::Ours, EvaluatorChoice::RhaiAlone] {
        let script = Script::load(choice, &Source::new("a", text), &Conditions::default()).unwrap();
        let guess = |memory: &mut GameMemory| match script.guess_with(
            &[],
            &mut Stream::default(),
            memory,
        ) {
            Ok(Guess::Code(code)) => Some(code.number()),
            _ => None,
        };
        test(&guess, &script);
    }
}

#[test]
fn this_lasts_one_game_and_a_clone_goes_its_own_way() {
    let counting =
        "fn make_guess(history) { this.calls = (this.calls ?? 0) + 1; 123 + this.calls }";
    let by_closure = "fn make_guess(history) {
        if this.is_empty() { let n = 0; this.up = || n += 1; this.read = || n; }
        this.up(); 123 + this.read()
    }";
    for text in [counting, by_closure] {
        both_ways(text, |guess, _| {
            let mut memory = GameMemory::default();
            assert_eq!((guess(&mut memory), memory.is_blank()), (Some(124), false));
            let mut branch = memory.clone();
            assert_eq!([guess(&mut memory), guess(&mut memory)], [Some(125), Some(126)]);
            assert_eq!(
                [guess(&mut branch), guess(&mut GameMemory::default())],
                [Some(125), Some(124)]
            );
        });
    }
}

#[test]
fn reading_or_a_fault_leaves_the_memory_blank() {
    for (body, expected) in
        [("this.n ?? 123", Some(123)), ("this.n = 1; throw 1", None), ("this.n = 1; 11", None)]
    {
        both_ways(&format!("fn make_guess(history) {{ {body} }}"), |guess, _| {
            let mut memory = GameMemory::default();
            assert_eq!((guess(&mut memory), memory.is_blank()), (expected, true));
        });
    }
}

#[test]
fn an_answer_remembered_from_blank_memory_is_not_given_for_written_ones() {
    both_ways(
        "fn set_answer() { this.mine = 4567; 4567 } fn make_guess(history) { this.mine ?? 123 }",
        |guess, script| {
            let mut memory = GameMemory::default();
            assert_eq!(guess(&mut memory), Some(123));
            script.secret_with(&mut Stream::default(), &mut memory).unwrap();
            assert_eq!(
                [guess(&mut memory), guess(&mut GameMemory::default())],
                [Some(4567), Some(123)]
            );
        },
    );
}

#[test]
fn a_call_that_is_declined_or_fails_after_changing_this_leaves_no_trace() {
    // Only Rhai can run `is_def_var`. The second throw is in a call that Rhai runs.
    let text = "fn make_guess(history) {
        this.drawn = (this.drawn ?? []) + [rand(1000)];
        print(this.drawn);
        if history.len() >= 2 { is_def_var(\"history\"); }
        if history.len() % 2 == 1 { throw; }
        123
    }";
    let turns = super::history();
    let [ours, theirs] = [EvaluatorChoice::Ours, EvaluatorChoice::RhaiAlone].map(|choice| {
        let script = Script::load(choice, &Source::new("a", text), &Conditions::default()).unwrap();
        let (mut stream, mut memory) = (Stream::default(), GameMemory::default());
        let asked = [0, 0, 1, 0, 2, 0, 3, 0]
            .map(|length| script.guess_with(&turns[..length], &mut stream, &mut memory).is_ok());
        (asked, stream, script.usage().operations, script.take_printed().text())
    });
    assert_eq!(ours, theirs);
    assert_eq!(ours.0, [true, true, false, true, true, true, false, true]);
    assert_eq!(ours.3.lines().last().unwrap().split(',').count(), 6);
}
