//! Values that an interpreter can easily get wrong. Each is right in Rhai and in the evaluator.

use super::{Arguments, BothEvaluators};
use crate::games::Limits;

fn assert_values(definitions: &str, cases: &[(&str, &str)]) {
    for (code, expected) in cases {
        let text = format!("{definitions} fn make_guess(history) {{ debug({{ {code} }}); }}");
        let seen =
            BothEvaluators::new(&text, &Limits::default()).unwrap().agree(Arguments::History(&[]));
        assert_eq!(seen.printed.trim_end(), *expected, "{code}\n{}", seen.result);
    }
}

#[test]
fn indexes_and_ranges_mean_what_they_say() {
    assert_values(
        "",
        &[
            (r#""0123"[2..=2]"#, r#""2""#),
            (r#"let s = "abcd"; s[-1] = 'z'; s"#, r#""abcz""#),
            ("[1, 2, 3].extract(0..=-1)", "[]"),
            (r#""abc".sub_string(1..=0)"#, r#""""#),
            ("let a = [1, 2, 3]; a.drain(1..=0); a", "[1, 2, 3]"),
            ("let a = [1, 2, 3]; a.retain(1, 0); a", "[]"),
            ("let a = [1, 2, 3]; a.set(-4, 9); a", "[1, 2, 3]"),
            (r#""abc".split(0)"#, r#"["", "abc"]"#),
            (r#""" - "x""#, r#""""#),
            ("let n = -1; n[60..64]", "15"),
            ("let n = 0; for i in range(1, 9223372036854775807, 1 << 62) { n += 1; } n", "2"),
            ("-0x10", "-16"),
        ],
    );
}

#[test]
fn infinity_and_nan_compare_as_in_c() {
    let all = "fn all(x, y) {
        let jumps = [if x < y { 1 } else { 0 }, if x >= y { 1 } else { 0 }];
        [x < y, x <= y, x == y, x != y, x >= y, x > y].map(|it| if it { 1 } else { 0 }) + jumps
    }";
    let [less, equal] = ["[1, 1, 0, 1, 0, 0, 1, 0]", "[0, 1, 1, 0, 1, 0, 0, 1]"];
    let [more, unordered] = ["[0, 0, 0, 1, 1, 1, 0, 1]", "[0, 0, 0, 1, 0, 0, 0, 0]"];
    assert_values(
        &format!("const INF = 1.0 / 0.0; const NAN = 0.0 / 0.0; {all}"),
        &[
            ("all(1.5, INF)", less),
            ("all(-INF, 3)", less),
            ("all(-INF, INF)", less),
            ("all(INF, INF)", equal),
            ("all(2.0, -INF)", more),
            ("all(NAN, 0.0)", unordered),
            ("all(NAN, NAN)", unordered),
            (
                "let a = []; for i in 0..40 { a.push(if i % 3 == 0 { NAN } else { 40.0 - i }); }
                a.sort(); [a[0], a[25], a[26].is_nan()]",
                "[2.0, 39.0, true]",
            ),
        ],
    );
}

#[test]
fn a_constant_can_be_read_in_every_way() {
    assert_values(
        "const L = [3, 1, 2]; const R = 1..3;",
        &[
            ("let i = 1; L.extract(i)", "[1, 2]"),
            ("const own = [3, 1, 2]; [own.extract(0..1), own.order()]", "[[3], [1, 2, 3]]"),
            ("let all = L.order_desc(); all[0] += 1; all", "[4, 2, 1]"),
            ("let part = L.extract(1); part[0] += 1; part", "[2, 2]"),
            ("[L.get(-1), 2 in R]", "[2, true]"),
        ],
    );
}

#[test]
fn a_recursion_through_a_closure_takes_memory_in_step_with_its_depth() {
    let down = "fn down(n) { if n == 0 { 0 } else { [n].map(|k| down(k - 1))[0] + 1 } }";
    let deep = std::thread::Builder::new().stack_size(64 << 20);
    deep.spawn(|| assert_values(down, &[("down(90)", "90")])).unwrap().join().unwrap();
}
