//! Constants are seen everywhere, and carry nothing from one call to the next.

use crate::support::*;

#[test]
fn constants_are_seen_in_functions_closures_and_the_top_level() {
    for (top_level, condition) in [
        ("const N = 3; fn f() { N }", "f() == 3"),
        ("const N = 3;", "[1].map(|x| x + N) == [4]"),
        ("const N = 3; const D = N * 2; fn f() { D + 1 } const E = f();", "E == 7"),
        ("const N = 3; const F = |x| x + N;", "F.call(1) == 4"),
        ("const N = 3; fn f() { [1].map(|x| x + N) } const G = f();", "G == [4]"),
        ("const N = 3; fn f(N) { N }", "f(5) == 5"),
        ("const N = 3; fn f() { let N = 4; N }", "f() == 4 && N == 3"),
        ("const N = 3;", "global::N == 3"),
        ("let a = []; for i in 0..3 { a.push(i * i); } const A = a;", "A == [0, 1, 4]"),
        ("const A = [3, 1]; fn f(a) { a.push(2); a }", "f(A) == [3, 1, 2] && 3 in A"),
        ("const M = #{ a: [5] };", "M.a[0] == 5 && M.keys() == [\"a\"]"),
    ] {
        assert_plays(&format!(
            "{top_level}\n{}",
            myplay(&format!("if !({condition}) {{ throw; }}"))
        ));
    }
}

/// An attempt may fail, or change a copy; the next call must not see it.
fn assert_forgotten(top_level: &str, is_fresh: &str, attempts: &[&str]) {
    for attempt in attempts {
        let body =
            format!("if !({is_fresh}) {{ throw \"kept\"; }} try {{ {attempt}; }} catch {{}}");
        assert_plays(&format!("{top_level}\n{}", myplay(&body)));
    }
}

#[test]
fn an_array_keeps_no_state() {
    assert_forgotten(
        "const A = [[0]]; fn bump() { this[0][0] += 1; } fn put(a) { a[0][0] = 1; a }",
        "A.len() == 1 && A[0][0] == 0",
        &[
            "A[0][0] = 1",
            "A.push(1)",
            "A[0].insert(0, 1)",
            "push(A, 1)",
            "take(A)",
            "A.bump()",
            "for row in A { row[0] = 1; }",
            "let copy = A; copy[0][0] = 1",
            "let copy = A; let f = || copy.push(1); f.call()",
            "let f = || { A[0][0] = 1 }; f.call()",
            "A.call(|| { this[0][0] = 1 })",
            "A.for_each(|| this[0] += 1)",
            "put(A)",
            "Fn(\"put\").call(A)",
            "Fn(\"put\").curry(A).call()",
            "global::A.push(1)",
        ],
    );
}

#[test]
fn a_map_keeps_no_state() {
    assert_forgotten(
        "const M = #{ n: 0, len: || this.n += 1, get: Fn(\"bump\") }; fn bump() { this.n += 1; }",
        "M.n == 0",
        &[
            "M.n = 1",
            "M[\"n\"] += 1",
            "M.len()",
            "M.get()",
            "M.bump()",
            "M += #{ n: 1 }",
            "M.clear()",
        ],
    );
}

#[test]
fn a_closure_keeps_no_state() {
    for (holder, call) in [
        ("f", "C.call()"),
        ("[f]", "C[0].call()"),
        ("#{ f: f }", "C.f.call()"),
        ("|| f.call()", "C.call()"),
        ("Fn(\"run\").curry(f)", "C.call()"),
    ] {
        let top_level = format!(
            "fn run(f) {{ f.call() }}
            let n = [0]; let f = || {{ n[0] += 1; n[0] }}; const C = {holder};"
        );
        assert_plays(&(top_level + &myplay(&format!("if {call} != 1 {{ throw \"kept\"; }}"))));
    }
}

#[test]
fn strings_blobs_and_helpers_results_keep_no_state() {
    assert_forgotten(
        "const S = \"a\"; const B = blob(1);",
        "S == \"a\" && B[0] == 0 && start_board(9)[0] == 1 && nums()[0] == 123",
        &["S += \"b\"; ", "B[0] = 1", "let a = start_board(9); a[0] = 0; nums().clear()"],
    );
}

#[test]
fn changing_the_board_changes_nothing_in_the_game() {
    let folder = desk();
    folder.write("s.rhai", myplay("let i = moves(board, 1)[0]; board.clear(); return i;"));
    let odds = folder.json("match s.rhai greedy --exact --width 9 --first a");
    assert_close(&odds["win"], 0.030101122);
}

#[test]
fn one_script_sees_nothing_of_the_other() {
    let folder = desk();
    folder.write("a.rhai", format!("const MINE = 1; fn mine() {{ 1 }} {LOWEST}"));
    for name in ["MINE", "mine()"] {
        folder.write("b.rhai", myplay(&format!("print({name});")));
        let result = folder.json("match a.rhai b.rhai --games 4");
        assert_eq!(result["opponent_faults"][0]["verdict"], "runtime_error");
    }
}

#[test]
fn changing_a_constant_is_explained() {
    let report = check(format!("const A = [3, 1];\n{}", myplay("A.shuffle();")));
    assert_shows(&explanation(&report), &["constant", "copy"]);
}

#[test]
fn the_top_level_may_not_use_chance() {
    for top_level in ["const R = rand(3);", "let a = [1, 2]; a.shuffle();", "[9].map(\"rand\");"] {
        let report = check(format!("{top_level}\n{LOWEST}"));
        assert_shows(&explanation(&report), &["runtime_error", "top level", "chance"]);
    }
}
