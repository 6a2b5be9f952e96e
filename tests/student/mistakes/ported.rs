//! Programs ported from Python, and text that was pasted with them.

use serde_json::Value;

use crate::common::Folder;
use crate::support::*;

/// Ends `check` at its first call, which leaves the warnings.
const GIVES_UP: &str = "fn myplay(board, width) { throw 0; }";

fn warnings(code: &str) -> Vec<Value> {
    let report = check(format!("{code}\n{GIVES_UP}"));
    assert_eq!(report["code"], "runtime-thrown-value", "{code}\n{}", text(&report["message"]));
    list(&report["warnings"]).to_vec()
}

/// Each piece of code must get just this warning, or none if `wanted` is empty.
fn assert_warned(wanted: &str, cases: &[&str]) {
    assert_none(cases.iter().filter_map(|code| {
        let codes: Vec<String> = warnings(code).iter().map(|it| text(&it["code"]).into()).collect();
        (codes.join(" ") != wanted).then(|| format!("{code}\ngets {codes:?}"))
    }));
}

#[test]
fn a_quotient_that_is_cut_and_then_used_as_a_decimal() {
    assert_warned(
        "warning-integer-division",
        &[
            "fn uct(n) { n.w / n.n + 1.4 } fn f() { let n = #{ w: 0, n: 0 }; n.w += 1; n.n += 1; uct(n) }",
            "fn f() { let w = []; let n = []; w.push(0); n.push(1); let q = w[0] / n[0]; q + 0.5 }",
            "fn mean(a, b) { if b == 0 { return 0; } a / b } fn f() { mean(1, 2) * 0.5 }",
            "fn f(a) { let best = -1.0; let x = 3; let mean = x / a.len(); if mean > best { 1 } }",
            "fn f() { let p = partition(123, nums())[0] / nums().len(); ln(p.to_float()) }",
            "fn f(a) { (progress(a, 1) / progress(a, 2)).to_float() }",
            "fn f(a) { let w = switch a { 1 => 1, _ => 0 }; let n = 2; a[[w / n + 0.5, 1][1]] }",
            "fn f(x) { 1 / 2 * x.to_float() }",
            "const N = 20; fn f() { let wins = 0; for i in 0..N { wins += rand(2); } wins / N }",
            "fn f(a) { let k = 1; let rate = k / a.len(); rate }",
            "fn f() { let w = [1]; let n = [2]; [0].map(|i| w[i] / n[i] + 0.5) }",
            "fn f(a) { let sum = 0.0; sum += progress(a, 1) / 36; sum }",
        ],
    );
}

#[test]
fn a_division_that_is_right_gets_no_warning() {
    assert_warned(
        "",
        &[
            "fn f() { let wins = 0.0; let n = 2; wins / n + 0.5 }",
            "fn f() { let wins = 0; wins += 0.5; let n = 2; wins / n + 0.5 }",
            "fn f() { let n = #{ wins: 0, visits: 1 }; n.wins += 1.0; n.wins / n.visits + 0.5 }",
            "fn f() { let w = [0]; w[0] += 0.5; let n = 2; w[0] / n + 0.5 }",
            "fn f() { let t = 0; [0.5].for_each(|| t += this); let n = 2; t / n + 0.5 }",
            "fn f(a) { for x in 0..2 {} let n = 2; a.map(|x| x / n + 0.5) }",
            "fn f() { let wins = 3; let n = 4; wins.to_float() / n + 0.5 }",
            "fn f() { let a = 3; let n = 4; (a / n).to_int() + 0.5 }",
            "fn f() { let wins = 3; let n = 4; 1000 * wins / n }",
            "fn f() { let width = 9; let i = 4; let row = i / width; row * 0.5 }",
            "fn f() { let n = 123; (n / 10 + n % 10) * 0.5 }",
            "fn f(a) { let mid = a.len() / 2; a[mid] + 0.5 + mid * 0.5 }",
            "fn f(a) { let rounds = 90 / a.len(); for i in 0..rounds {} rounds * 0.5 }",
            "fn f(a) { let k = 0; let rounds = 90 / a.len(); while k < rounds { k += 1; } 0.5 / rounds }",
            "fn unused(a, b) { a / b + 0.5 }",
        ],
    );
}

#[test]
fn log_is_warned_of_unless_its_base_is_given_or_cancels() {
    assert_warned(
        "warning-common-logarithm",
        &["fn f(x) { log(x) }", "fn f(x) { x.to_float().log() / 2.0 }"],
    );
    assert_warned(
        "",
        &[
            "fn f(x) { log(x, 10.0) + x.log(2.0) + ln(x) }",
            "fn f(p) { p * log(p) / log(2.0) }",
            "fn log(text) { print(text); } fn f() { log(1); }",
        ],
    );
}

#[test]
fn a_change_to_a_copy_that_nothing_reads() {
    assert_warned(
        "warning-node-changed",
        &[
            "fn f(node) { let r = 1 - f(node.children[0]); node.visits += 1; r }",
            "fn f(node, cells) { for c in cells { node.children.push(c); } node.children.len() - 1 }",
            "fn f(node, r) { node[\"wins\"] += r; }",
        ],
    );
    assert_warned(
        "warning-argument-changed",
        &["fn f(k, memo) { if k in memo { return memo[k]; } memo[k] = 1; 1 }"],
    );
    assert_warned(
        "warning-copy-changed",
        &[
            "fn f(tree) { let node = tree[0]; node.visits += 1; tree }",
            "fn f(path) { for node in path { node.visits += 1; } path }",
            "fn f() { let node = this.root; node.children.push(1); }",
        ],
    );
}

#[test]
fn a_copy_that_is_used_gets_no_warning() {
    assert_warned(
        "",
        &[
            "fn f(tree) { let node = tree[0]; node.visits += 1; tree[0] = node; tree }",
            "fn f(s) { while winner(s.board) == 0 { s.board = after_move(s.board, 2); } 1 }",
            "fn f(b) { b[0] = 1; let worth = progress(b, 1); b[0] = 0; worth }",
            "fn f(a) { a.sort(); a.dedup(); a.len() }",
            "fn f(a) { a.sort(); a[0] }",
            "fn f(a) { a.sort(); a.pop() }",
            "fn f(s) { s.depth += 1; f(s) }",
            "fn f(a) { let b = a; let top = || b[0]; b[0] = 1; top.call() }",
            "fn f(a, i) { let seen = a; for x in 0..3 { if seen[x] { continue; } seen[i] = true; } 1 }",
        ],
    );
}

#[test]
fn every_unknown_name_is_listed_at_once_and_once() {
    let source = "fn make_guess(history) {\nlet seen = dict();\nlet best = None;\n\
                  for i in range(4) { best = math.inf; }\nseen.extend(str(1));\n\
                  str(2);\nhistory.map(|h| True);\nstr(dict())\n}\n";
    let shown = Folder::new().write("s.rhai", source).run("check s.rhai").out;
    for name in ["dict", "None", "range", "math", "extend", "str", "True"] {
        assert_eq!(shown.matches(&format!(" `{name}`")).count(), 1, "{name}\n{shown}");
    }
    assert_shows(&shown, &["`str`", "lines 6, 8"]);
    // A script whose top level fails has no warnings, so its fault lists them.
    let fault = explanation(&check(format!("const INF = float(1);\n{source}")));
    assert_shows(&fault, &["`float`", "line 3", "`dict`", "`None`", "`range`", "`math`", "`True`"]);
}

#[test]
fn names_that_exist_get_no_warning() {
    assert_warned(
        "",
        &[
            "const N = 1; fn f(a, k) { a.map(|x| a.filter(|y| x + y + k + N > 0)) }",
            "fn twice(x) { 2 * x } fn f(a) { a.map(twice) + a.map(Fn(\"twice\")) }",
            "const N = 1; fn f() { try { global::N } catch (e) { e } }",
            "fn f() { let m = #{ step: |x| x }; m.step(1) }",
            "fn bump(n) { this += n; } fn f(a) { a.bump(1); a.len + len(a) + type_of(a).len() }",
        ],
    );
}

/// Each name from Python, the advice that it gets, and the value of that advice.
#[test]
fn advice_works_when_it_is_followed() {
    let cases = [
        ("a.count(x)", "a.filter(|v| v == x).len()", "2"),
        ("set(a)", "a.sort(); a.dedup();", "[1, 2]"),
        ("m.get(key, 0)", "m[key] ?? 0", "0"),
        ("max(a)", "a.reduce(|m, x| max(m, x), a[0])", "2"),
        ("sum(a)", "a.reduce(|sum, x| sum + x, 0)", "5"),
        ("any(a)", "a.some(|x| x > 0)", "true"),
        ("sorted(a)", "a.order()", "[1, 2, 2]"),
        ("a.popleft()", "a.shift()", "2"),
        ("math.ceil(x)", "ceiling(x.to_float())", "2.0"),
        ("math.sqrt(x)", "sqrt(x.to_float())", "1.4142135623730951"),
        ("math.log2(x)", "log(x.to_float(), 2.0)", "1.0"),
        ("isinstance(x, 1)", "type_of(x) == \"array\"", "false"),
        ("tuple(a)", "a.to_string()", "[2, 1, 2]"),
        ("float(\"-inf\")", "-1.0 / 0.0", "-inf"),
    ];
    for folder in [Folder::new(), Folder::japanese()] {
        let before = "let a = [2, 1, 2]; let x = 2; let m = #{}; let key = \"k\";";
        let typed = |code: &str| {
            format!("{before} {code}{}\n", if code.ends_with(';') { " a" } else { "" })
        };
        let told = folder.feed(&[], &cases.map(|it| typed(it.0)).concat()).err;
        assert_shows(&told, &cases.map(|it| it.1));
        let followed = folder.feed(&[], &cases.map(|it| typed(it.1)).concat());
        assert_eq!(Vec::from_iter(followed.out.lines()), cases.map(|it| it.2), "{}", followed.err);
    }
    let compared =
        Folder::new().feed(&[], "[-9 > -1.0 / 0.0, 0.5 < 1.0 / 0.0, max(-1.0 / 0.0, 3)]");
    assert_eq!(compared.out.trim(), "[true, true, 3.0]");
}

#[test]
fn the_indentation_finds_the_block_that_is_not_closed() {
    for (source, opening, last) in [
        ("fn f(a) {\n\tfor x in a {\n\t\tprint(x);\n\ta\n}\n", 2, 3),
        ("fn f(a) {\n  if a { return 1;\n  2\n}\n", 2, 2),
        ("fn f(a) {\n  if a {\n    1\n  else {\n    2\n  }\n}\n", 2, 3),
        ("fn f(a) {\n  if a {\n    1\n  }\n\nfn g() {\n  2\n}\n", 1, 4),
        ("fn f(a) {\n  if a &&\n      a {\n    1\n  }\n  loop {\n    2\n}\n", 6, 7),
    ] {
        let report = check(source);
        assert_eq!(report["line"], opening, "{source}");
        assert_shows(&explanation(&report), &[&format!("after line {last}")]);
    }
}

#[test]
fn text_around_a_script_is_named_with_all_its_lines() {
    for (source, first, others) in [
        (
            format!("Here's the script, and it is short:\n\n{LOWEST}\nIt plays `moves`.\n"),
            1,
            "line 5",
        ),
        (format!("以下が解答です。\n```rhai\n{LOWEST}```\n説明: a = 1\n"), 1, "lines 2, 4, 5"),
        (format!("```rhai\n{LOWEST}```\nThis is my answer.\n"), 1, "lines 3, 4"),
        (format!("{LOWEST}2024001 山田太郎\n"), 2, "//"),
    ] {
        let report = check(&source);
        assert_eq!(
            (text(&report["code"]), &report["line"]),
            ("habit-pasted-text", &first.into()),
            "{source}"
        );
        assert_shows(&explanation(&report), &[others]);
    }
}

#[test]
fn text_in_a_comment_or_a_string_is_not_blamed_for_a_later_slip() {
    let report = check("/*\nMy best script.\n*/\nconst A = `\nThis is a text.\n`;\nlet x = ;\n");
    assert_eq!(report["line"], 7, "{}", explanation(&report));
}

#[test]
fn a_pasted_prompt_is_explained_in_a_file_and_at_the_prompt() {
    for line in ["sakusen> let a = 1;", "sakusen> 1 + 1", "sakusen> :help", ">>> len([1])", "$ ls"]
    {
        assert_eq!(check(format!("{line}\n{LOWEST}"))["code"], "habit-pasted-prompt", "{line}");
        let run = Folder::new().feed(&[], &format!("7\n{line}\n8\n"));
        assert!(
            run.out == "7\n8\n" && run.err.contains("is a prompt"),
            "{line}\n{}{}",
            run.out,
            run.err
        );
    }
}

#[test]
fn quit_leaves_from_inside_an_open_string_or_bracket() {
    for open in ["fn f() {", "[1,", "`abc", "/* a", "f(`${"] {
        let run = Folder::new().feed(&[], &format!("{open}\n:quit\n`]}}*/\n6 * 7\n"));
        assert!(
            run.status == 0 && run.out.is_empty() && !run.err.contains(":quit"),
            "{open}\n{}",
            run.err
        );
    }
}

#[test]
fn a_command_that_a_fault_suggests_runs_at_the_prompt_too() {
    let folder = Folder::new();
    let report = folder.write("s.rhai", myplay("board[99];")).run("check s.rhai --json").json();
    assert_shows(&folder.feed(&[], text(&report["reproduce"])).out, &["index 99"]);
}

#[test]
fn a_watched_check_does_not_repeat_the_warnings_of_loading() {
    let folder = Folder::new();
    folder.write("s.rhai", format!("fn f(x) {{ log(x) }} {GIVES_UP}"));
    let shown = folder.feed(&["repl", "s.rhai"], ":watch check").out;
    assert_eq!(
        (shown.matches("base 10 here").count(), shown.matches("threw").count()),
        (1, 1),
        "{shown}"
    );
}
