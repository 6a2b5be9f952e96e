//! Habits from C, C++ and Python, slips of the finger, and wrong return values.

use crate::support::*;

fn unless_told(source: &str, advice: &str, line: Option<u64>) -> Option<String> {
    let report = check(source);
    let is_told = report["verdict"] != "ok"
        && explanation(&report).contains(advice)
        && line.is_none_or(|line| report["line"] == line);
    (!is_told).then(|| format!("{source}should tell {advice:?}:\n{}", explanation(&report)))
}

/// Each statement must be refused at its line, with the advice beside it.
fn assert_advice(cases: &[(&str, &str)]) {
    assert_none(cases.iter().filter_map(|(statement, advice)| {
        let source = myplay(&format!("let a = [1, 2]; let x = 1;\n    {statement}"));
        unless_told(&source, advice, Some(3))
    }));
}

#[test]
fn declarations_from_c() {
    assert_advice(&[
        ("double d = 0.5;", "let d = 0.5;"),
        ("unsigned long n = 1;", "let n"),
        ("float f = 1;", "let f = 1.0;"),
        ("int m = max(x, 2), n = 3;", "let m = max(x, 2);"),
        ("bool found;", "let found = false;"),
        ("int t[18];", "t.pad(18, 0)"),
        ("int t[] = {4, 5};", "let t = [4, 5];"),
        ("int twice(int n, char *s[]) {", "fn twice(n, s) {"),
        ("const int N = 3;", "const N = 3;"),
        ("static int calls = 0;", "this.count"),
        ("std::vector<int> v;", "let v"),
        ("vector<int> v(3);", "let v "),
        ("int *p = &x;", "let p"),
        ("let b = {1, 2};", "[1, 2, 3]"),
        ("y = 3;", "let y"),
        ("#define N 3", "const N = 3;"),
    ]);
}

#[test]
fn statements_from_c() {
    assert_advice(&[
        ("for (int i = 0; i < 3; i++) { }", "0..n"),
        ("for (auto c : a) { }", "for x in"),
        ("x--;", "x -= 1"),
        ("++x;", "x += 1"),
        ("x = x > 0 ? 1 : 2;", "else"),
        ("if x = 1 { }", "=="),
        ("if x { }", "!= 0"),
        ("if (!x) { }", "== 0"),
        ("while (1) { break; }", "loop"),
        ("while (x < 3) x += 1;", "braces"),
        ("if (x < 3) x = 2;", "braces"),
        ("if x == 1 { } else x = 2;", "braces"),
        ("switch (x) { case 1: break; }", "=>"),
        ("let n = (int) 2.5;", "to_int()"),
    ]);
}

#[test]
fn names_from_c() {
    assert_advice(&[
        ("let n = NULL;", "()"),
        ("a.size();", "len()"),
        ("a.push_back(1);", "push(x)"),
        ("printf(\"%d\", x);", "print("),
        ("cout << x << endl;", "print("),
        ("std::cout << x;", "print("),
        ("let n = INT_MAX;", "large number"),
        ("let n = rand() % 3;", "rand(n)"),
    ]);
}

#[test]
fn statements_from_python() {
    assert_advice(&[
        ("for i in range(3):", "braces"),
        ("for i, c in enumerate(a) { }", "for (item, i) in"),
        ("if x == 1 or x == 2 { }", "||"),
        ("if not x == 1 { }", "`!`"),
        ("if x == 1 { } elif x == 2 { }", "else if"),
        ("x = 1 if x > 0 else 2;", "if condition {"),
        ("let b = a[1:];", "extract"),
        ("let b = [c for c in a];", "map"),
        ("let b = [0] * 18;", "pad"),
        ("let b = (1, 2);", "array"),
        ("return x, 2;", "array"),
        ("let f = lambda c: c;", "|x|"),
        ("print('hello');", "double quotes"),
        ("print(f\"{x}\");", "${x}"),
        ("# comment", "//"),
        ("let half = width // 2;", "comment"),
        ("pass", "`pass`"),
        ("let b = max(a, key=lambda c: -c);", "a.sort(|p, q|"),
        ("search(board, depth=2);", "no names"),
        ("del a[0];", "a.remove(i)"),
        ("raise ValueError(1);", "throw"),
        ("assert x > 0;", "throw"),
        ("let m = #{ 1: 2 };", "to_string()"),
        ("print(\"%d\" % x);", "${x}"),
        ("def area(w: int, h=2):", "fn area(w, h) {"),
        ("if x == 1 and x == 2:", "not after a colon"),
    ]);
}

#[test]
fn names_from_python() {
    assert_advice(&[
        ("for i in range(3) { }", "0..n"),
        ("while True { break; }", "`true`"),
        ("let n = None;", "()"),
        ("a.append(3);", "push"),
        ("print(\"x\", x);", "${"),
        ("max(a);", "loop"),
        ("sum(a);", "loop"),
        ("random.choice(a);", "rand(n)"),
    ]);
}

#[test]
fn closures_maps_and_methods_that_work_in_place() {
    assert_advice(&[
        ("a.sort(|p| -p);", "|a, b| a - b"),
        ("let f = |p| p + 1; f(2);", "f.call("),
        ("[a, a].sort();", "comparator"),
        ("a = a.reverse(); a[0];", "in place"),
        ("let memo = {}; memo[\"k\"] = 1;", "#{}"),
        ("let memo = #{}; memo[board] = 1;", "${x}"),
        ("a.pop(0);", "remove(i)"),
        ("sqrt(16);", "to_float()"),
        ("for i in (0..3).rev() { }", "range(n - 1"),
        ("System.out.println(x);", "print("),
    ]);
}

#[test]
fn slips_of_the_finger() {
    assert_advice(&[
        ("let y = 1", "`;`"),
        ("let m = moves(board, 1;", "`)`"),
        ("let s = \"abc;", "never closed"),
        ("/* unfinished", "*/"),
        ("Return 2;", "`return`"),
        ("retrun 2;", "`return`"),
        ("If x == 1 { }", "`if`"),
        ("if x => 1 { }", ">="),
        ("if x =< 1 { }", "<="),
        ("if x == 1 || 2 { }", "=="),
        ("let y = widht;", "`width`"),
        ("let y = board(0);", "board["),
        ("let y = moves[0];", "moves("),
        ("let new = 1;", "reserved"),
        ("for i in width { }", "0..n"),
        ("a[x / 2.0];", "to_int()"),
        ("let y = 1 / (x - 1);", "zero"),
        ("landing(2, board);", "landing(board, i)"),
        ("aftermove(board, 2);", "after_move"),
        ("a.dedup(|p, q| missing(p));", "missing"),
    ]);
}

#[test]
fn a_function_that_uses_its_callers_board_is_told_to_pass_it() {
    let source = myplay("first();") + "fn first() { board[0] }\n";
    assert_none(unless_told(&source, "pass it", Some(5)));
}

#[test]
fn wrong_moves() {
    let cases = [
        ("-1", "0 to 17"),
        ("18", "0 to 17"),
        ("4", "empty"),
        ("6", "opponent"),
        ("2.0", "to_int()"),
        ("\"2\"", "quotes"),
        ("true", "the cell itself"),
        ("[2]", "one cell"),
    ];
    assert_none(cases.iter().flat_map(|(value, advice)| {
        let source = myplay(&format!("return {value};"));
        [advice, "2, 11"].into_iter().filter_map(move |told| unless_told(&source, told, None))
    }));
}

#[test]
fn wrong_guesses() {
    let cases = [
        ("12345", "four"),
        ("12", "0012"),
        ("\"123\"", "four"),
        ("[1, 2, 3, 10]", "digits"),
        ("123.0", "[0, 1, 2, 3]"),
        ("-1", "no number fits"),
        ("", "nothing"),
        ("history[0].guess", "empty"),
    ];
    assert_none(cases.iter().filter_map(|(value, advice)| {
        unless_told(&format!("fn make_guess(history) {{ {value} }}\n"), advice, None)
    }));
}
