//! Each fault and warning has its own code, and is told wholly in the user's language.

use serde_json::Value;

use crate::common::Folder;
use crate::support::*;

/// The fault, if there is one, and the warnings.
fn findings(folder: &Folder, source: &str) -> Vec<Value> {
    let report = folder.write("s.rhai", source).run("check s.rhai --json").json();
    let fault = Some(report.clone()).filter(|it| it["verdict"] != "ok");
    fault.into_iter().chain(list(&report["warnings"]).iter().cloned()).collect()
}

/// Three words in a row outside code, or one of Rust's names for a type.
fn holds_english(finding: &Value) -> bool {
    let message = explanation(finding);
    let lines = message.lines().filter(|line| !line.contains("sakusen check"));
    let prose: Vec<&str> = lines.flat_map(|line| line.split('`').step_by(2)).collect();
    let is_word = |word: &&str| !word.is_empty() && word.chars().all(|c| c.is_ascii_alphabetic());
    prose.iter().any(|part| {
        let words: Vec<&str> = part.split(' ').collect();
        part.contains("::") || words.windows(3).any(|three| three.iter().all(is_word))
    })
}

#[test]
fn no_message_leads_astray_in_either_language() {
    let kinds = ["misleading", "ported"];
    let rows = kinds.map(|it| table(&format!("{it}/expected.tsv"))).concat();
    let scripts = kinds.map(|it| scripts_in(&format!("tests/data/{it}"))).concat();
    assert_eq!(rows.len(), scripts.len());
    for (folder, is_japanese) in [(Folder::new(), false), (Folder::japanese(), true)] {
        for (row, (name, source)) in rows.iter().zip(&scripts) {
            let [case, code, line, mentions] = &row[..] else { panic!("{row:?}") };
            assert_eq!(case, name);
            let all = findings(&folder, source);
            let found = all.iter().find(|it| it["code"] == **code);
            let found = found.unwrap_or_else(|| panic!("{case}: {all:#?}"));
            assert_eq!(found["line"].as_u64(), line.parse().ok(), "{case}");
            assert_shows(&explanation(found), &mentions.split(" ... ").collect::<Vec<_>>());
            assert_eq!(holds_english(found), !is_japanese, "{}", explanation(found));
        }
    }
}

fn assert_codes_in_japanese(cases: &[(&str, &str)]) {
    let folder = Folder::japanese();
    assert_none(cases.iter().filter_map(|(statement, code)| {
        let all = findings(&folder, &myplay(&format!("let a = [1, 2]; let x = 1;\n{statement}")));
        let is_right = all.first().is_some_and(|it| it["code"] == *code && !holds_english(it));
        (!is_right).then(|| format!("{statement} should be {code}:\n{:#?}", all.first()))
    }));
}

#[test]
fn rhais_parse_errors_are_told_in_japanese() {
    assert_codes_in_japanese(&[
        ("let y = * 2;", "syntax-unexpected"),
        ("let y = \"a\\q\";", "syntax-bad-escape"),
        ("let y = 0x;", "syntax-bad-number"),
        ("let y = 'ab';", "syntax-bad-character"),
        ("let _1 = 2;", "syntax-bad-name"),
        ("let 点 = 2;", "syntax-foreign-letter"),
        ("x := 2;", "syntax-unknown-operator"),
        ("if x <-1 { }", "syntax-less-than-negative"),
        ("max(1 2);", "syntax-missing-token"),
        ("[1, 2][\"a\"];", "syntax-bad-index"),
        ("let m = #{ a: 1, a: 2 };", "syntax-repeated-name"),
        ("switch x { 0..3 => 1, 4 => 2 }", "syntax-case-after-range"),
        ("switch x { _ => 1, 4 => 2 }", "syntax-default-not-last"),
        ("switch x { _ if x > 0 => 1 }", "syntax-default-with-condition"),
        ("switch x { width => 1 }", "syntax-case-not-literal"),
        ("a.0;", "syntax-field-expected"),
        ("let 3 = x;", "syntax-variable-expected"),
        ("let new = 1;", "syntax-reserved-word"),
        ("if 2 { }", "syntax-not-a-condition"),
        ("for i in 3 { }", "syntax-not-iterable"),
        ("fn f() { }", "syntax-nested-function"),
        ("} fn f(a) { } fn f(b) {", "syntax-repeated-function"),
        ("} fn (a) {", "syntax-function-without-name"),
        ("} fn f {", "syntax-function-without-parameters"),
        ("} fn f(a); {", "syntax-function-without-body"),
        ("export x;", "syntax-misplaced-export"),
        ("const N = 1; N = 2;", "syntax-constant-changed"),
        ("x + 1 = 2;", "syntax-not-assignable"),
        ("break;", "syntax-break-outside-loop"),
    ]);
}

#[test]
fn rhais_run_time_errors_are_told_in_japanese() {
    assert_codes_in_japanese(&[
        ("print(a[2]);", "runtime-outside-array"),
        ("let s = \"ab\"; print(s[2]);", "runtime-outside-string"),
        ("print(x[99]);", "runtime-number-indexed"),
        ("print(x % 0);", "runtime-division-by-zero"),
        ("print(10 ** (19 * x));", "runtime-overflow"),
        ("print(1e30.to_int());", "runtime-overflow"),
        ("print(2 ** -x);", "runtime-negative-power"),
        ("print(parse_int(\"a\"));", "runtime-not-a-numeral"),
        ("print(parse_float(\"\"));", "runtime-not-a-numeral"),
        ("print(parse_int(\"1\", 99));", "runtime-bad-radix"),
        ("for i in range(0, 5, 0) { }", "runtime-zero-step"),
        ("print(sign(0.0 / 0.0));", "runtime-arithmetic"),
        ("for i in x { }", "runtime-not-iterable"),
        ("if x { }", "runtime-wrong-type"),
        ("print(a.guess);", "runtime-no-field"),
        ("let n = (); print(n[0]);", "runtime-not-indexable"),
        ("let f = |n| a.len(); a.map(f);", "runtime-variable-in-use"),
        ("[a, a].sort();", "runtime-unsortable"),
        ("np::zeros(3);", "runtime-no-module"),
        ("} fn f() { this.n } f(); {", "runtime-no-this"),
        ("throw nums();", "runtime-thrown-value"),
        ("loop { }", "limit-operations"),
        ("a.sort(|p, q| \"p\");", "call-comparator-not-a-number"),
        ("parse_json(\"{\");", "call-not-json"),
        ("sleep(1);", "call-sleep"),
        ("print(after_move(board, 0));", "call-cannot-move"),
        ("print(parse_board(\"x\"));", "call-bad-position"),
        ("a.map(|n| sim(n, 123));", "call-bad-number"),
        ("try { rand(0); } catch { throw; }", "call-bad-bound"),
    ]);
}

#[test]
fn a_script_catches_the_released_english_in_any_language() {
    for (call, caught) in [
        ("rand(0)", "`rand(n)` picks from 0..n, so n must be 1 or more, not 0"),
        ("winner(nums())", "a board is an array of 18 or 20 cells, but this one has 5040"),
        (
            "sim(1123, 123)",
            "1123 is not a Numeron number: its four digits must differ, but 1 is repeated",
        ),
        (
            "candidates([nums()])",
            "each entry of a history is like #{ guess: 123, hit: 1, miss: 2 }, not \
             [123, 124, 125, 126, 127, 128, 129, 132, 134, 135, 136, ... 5,040 in all]",
        ),
    ] {
        let source = myplay(&format!("try {{ {call}; }} catch (error) {{ print(error); }}"));
        let command = format!("check s.rhai --position {START}");
        let report = Folder::japanese().write("s.rhai", source).json(&command);
        assert_eq!(report["printed"], format!("{caught}\n"));
    }
}

#[test]
fn sound_lines_after_a_mistake_are_not_blamed() {
    let sound =
        "let m = #{\na: 1,\nb: x - -1 };\nif x > 0\n{ x = m?.a ?? 2; }\nelse if global::N > 1 { }";
    let report = check(myplay(&format!("int x = 1;\n{sound}")));
    assert_eq!(explanation(&report).matches("help:").count(), 1, "{}", explanation(&report));
}

#[test]
fn check_finds_a_rare_fault_of_one_seat_and_says_what_it_covered() {
    let opens = "width == 10 && progress(board, 1) + progress(board, 2) == 0";
    let rare = myplay(&format!("if {opens} && rand(10) == 0 {{ return 0; }}"));
    assert_eq!(check(rare)["verdict"], "illegal_move");
    let covered = "widths 9 and 10, moving first and second; in each, 200 games against random, greedy, expert";
    assert_shows(&desk().run("check low.rhai").out, &[covered]);
}

#[test]
fn habits_from_java_and_javascript_and_slips_of_the_hand_are_named() {
    assert_codes_in_japanese(&[
        ("a = a.filter(x => x > 0);", "habit-arrow-function"),
        ("a.sort((p, q) -> p - q);", "habit-arrow-function"),
        ("let b = new ArrayList<>();", "habit-new"),
        ("let b[9];", "habit-typed-array"),
        ("}\nFn make_guess(history) {", "habit-missing-fn"),
        ("\"\"\"pick a move\"\"\"", "habit-docstring"),
        ("a = a.map(|i| {cell: i});", "habit-braced-values"),
        ("if x == 1 { x = 2; } else (x == 2) { x = 1; }", "habit-else-with-condition"),
        ("if x == 1 { x = 2; };\nelse { x = 1; }", "habit-semicolon-before-else"),
        ("for i in 0...18 { }", "habit-three-dots"),
        ("a[0], a[1] = a[1], a[0];", "habit-swap"),
        ("}", "syntax-unopened-brace"),
        ("x =+ 1;", "habit-reversed-assignment"),
        ("print(\"${x}\");", "habit-plain-interpolation"),
        ("if board[0] == '1' { x = 2; }", "warning-cell-compared-with-text"),
        ("for h in [] { x = h.guess[0]; }", "warning-indexed-guess"),
    ]);
}

#[test]
fn advice_fits_the_code_around_a_fault() {
    let folder = Folder::new();
    let guess = "if history.is_empty() { return 123; } let h = history[0];\n";
    for (body, advice) in [
        ("this.left[0]".to_owned(), "`this.left` is `()`"),
        ("for n in this.left { return n; }".to_owned(), "`this.left` is `()`"),
        ("this.last = 1; nums().filter(|n| n > this.last)[0]".to_owned(), "a closure does not see"),
        (format!("{guess} for d in h.guess {{ }}"), "`digits(guess)`"),
        (format!("{guess} let g = h.guess;\n g[0] + g[1]"), "`digits(guess)`"),
        ("floor(7 / 2)".to_owned(), "already gives an integer"),
    ] {
        let found = findings(&folder, &format!("fn make_guess(history) {{\n{body}\n}}"));
        assert_shows(&explanation(&found[0]), &[advice]);
    }
    let fenced = findings(&folder, &format!("```rhai\n{LOWEST}```\n"));
    assert_shows(&explanation(&fenced[0]), &["three backticks"]);

    folder
        .write("s.rhai", "fn make_guess(history) { this.n = 1; 123 }")
        .write("t.rhai.txt", LOWEST);
    let run = folder
        .feed(&["repl", "s.rhai"], "make_guess([])\nshow(board)\n:help myplay\n:load t.rhai\n");
    assert_shows(&run.err, &["t.make_guess(", "start_board(9)", "t.rhai.txt"]);
    assert_shows(&run.out, &["Return the cell"]);
    assert_shows(&folder.run("match s.rhai minimax -exact").err, &["`--exact`"]);
    assert_shows(&folder.feed(&["check\u{3000}s.rhai"], "").err, &["full-width space"]);
}
