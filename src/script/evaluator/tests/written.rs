//! Compares the evaluator with Rhai on fixed scripts, as opposed to generated ones.

use super::{Arguments, BothEvaluators, history};
use crate::games::chance::Stream;
use crate::games::jump::{Colour, Position, Width};
use crate::games::{Limits, Verdict};

fn in_a_function(definitions: &str, body: &str, limits: &Limits) -> BothEvaluators {
    BothEvaluators::new(&format!("{definitions} fn make_guess(history) {{ {body} }}"), limits)
        .unwrap()
}

#[test]
fn the_shipped_and_the_benchmarked_scripts_are_never_declined() {
    let folders = ["scripts", "benches/speed/scripts"]
        .map(|it| format!("{}/{it}", env!("CARGO_MANIFEST_DIR")));
    for file in folders.iter().flat_map(|folder| std::fs::read_dir(folder).unwrap()) {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let mut both = BothEvaluators::new(&text, &Limits::default()).unwrap();
        if text.contains("fn make_guess") {
            for turns in [0, 3] {
                assert!(
                    both.agree(Arguments::History(&history()[..turns])).result.starts_with("Ok")
                );
            }
        } else {
            let (mut position, mut stream) =
                (Position::start(Width::Ten, Colour::Black), Stream::default());
            for _ in 0..6 {
                if position.to_move() == Colour::Black {
                    assert!(both.agree(Arguments::Jump(position.board())).result.starts_with("Ok"));
                }
                position = position.after_a_random_move(&mut stream);
            }
        }
        assert!(!both.was_declined(), "{text}");
    }
}

#[test]
fn limits_are_met_at_the_same_place_even_after_many_operations() {
    for operations in (40_000..40_040).chain(16_370..16_400) {
        let limits = Limits { numeron_operations: operations, ..Limits::default() };
        let body =
            "let a = []; for i in 0..9999 { a.push(`${down(i % 3)}`); a.some(|it| it == \"0\"); }";
        let mut both =
            in_a_function("fn down(n) { if n > 0 { down(n - 1) } else { 0 } }", body, &limits);
        assert_eq!(both.agree(Arguments::History(&[])).limit, Some(Verdict::OperationLimit));
        assert!(!both.was_declined());
    }
}

#[test]
fn odd_decimals_compare_as_in_rhai() {
    let body =
        "let odd = [0.0 / 0.0, 1.0 / 0.0, -1.0 / 0.0, 0.0, -0.0, 0, 1e-200, 1.0, 1.0 + 2e-16];
        for p in odd { for q in odd {
            print([p == q, p != q, p < q, p <= q, p > q, p >= q, [p] == [q], min(p, q), max(p, q)]);
            if p < q { print(1); } if p >= q { print(2); }
        } }";
    let mut both = in_a_function("", body, &Limits::default());
    assert!(both.agree(Arguments::History(&[])).result.starts_with("Ok") && !both.was_declined());
}

#[test]
fn the_long_helpers_agree() {
    let body = "let left = candidates(history); let all = nums(); all.shuffle();
        [left.len(), partition(all[0], left), nums()[0], candidates([#{ guess: 123, sim: 40 }])]";
    let mut both = in_a_function("", body, &Limits::default());
    assert!(both.agree(Arguments::History(&history())).operations > 20_000 && !both.was_declined());
}

#[test]
fn what_only_rhai_can_run_is_declined_and_leaves_no_trace() {
    let many_variables: String =
        (0..300).map(|number| format!("let v{number} = {number}; ")).collect();
    for (definitions, body) in [
        ("", "let a = [1]; a.map(|n| a.len())"),
        ("", "let a = [1]; a.map(|n| if n > 5 { a })"),
        ("", "let n = 1; n.tag = 5; let m = n; m.tag"),
        ("", "let n = 1; is_def_var(\"n\")"),
        ("const L = [1];", "L.push(2)"),
        ("fn peek() { n }", "let n = 1; peek!()"),
        ("", &many_variables),
        ("", "let a = nums(); for i in 0..300 { a.some(Fn(\"is_odd\")); }"),
    ] {
        let mut both =
            in_a_function(definitions, &format!("print(rand(99)); {body}"), &Limits::default());
        both.agree(Arguments::History(&[]));
        assert!(both.was_declined(), "{body}");
    }
}

#[test]
fn decimal_functions_give_the_digits_of_libm() {
    let body = "let x = 1.1; x **= 7.3; let a = [2]; a[0] **= 0.3; [exp(0.7), ln(0.7), sin(1e22), 1.1 ** 7.3, 3 ** 0.3, x, a[0], atan(1.0, 3.0)]";
    let expected = [
        libm::exp(0.7),
        libm::log(0.7),
        libm::sin(1e22),
        libm::pow(1.1, 7.3),
        libm::pow(3.0, 0.3),
        libm::pow(1.1, 7.3),
        libm::pow(2.0, 0.3),
        libm::atan2(1.0, 3.0),
    ];
    let seen = in_a_function("", body, &Limits::default()).agree(Arguments::History(&[]));
    assert!(seen.result.starts_with(&format!("Ok({expected:?})")), "{seen:?}");
}
