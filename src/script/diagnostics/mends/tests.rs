use proptest::prelude::*;

use super::*;
use crate::games::{Conditions, GameFamily};
use crate::script::{EvaluatorChoice, Script};

/// Why the script does not load or play, or else its first warning.
fn first_problem(source: &Source) -> Option<Diagnostic> {
    match Script::load(EvaluatorChoice::Ours, source, &Conditions::default()) {
        Err(fault) => Some(fault.diagnostic()),
        Ok(script) if !script.plays(GameFamily::Board) => {
            Some(script.missing(&GameFamily::ALL).diagnostic())
        }
        Ok(script) => script.warnings().first().map(|it| it.diagnostic("a")),
    }
}

fn mended(text: &str) -> Option<String> {
    let source = Source::new("a", text);
    let problem = first_problem(&source).unwrap_or_else(|| panic!("this is sound: {text}"));
    let Mend { bytes, text: new } = mend(&source, &problem)?;
    assert!(!source.text[bytes.clone()].contains('\n'), "{text}");
    Some(format!("{}{new}{}", &source.text[..bytes.start], &source.text[bytes.end..]))
}

fn in_myplay(line: &str) -> String {
    let start = "const DEPTH = 3;\nfn weigh(cell) { cell }\nfn myplay(board, width) {";
    format!("{start}\n    let best = 0;\n    {line}\n    return best;\n}}\n")
}

#[track_caller]
fn assert_mends(cases: &[(&str, &str)], script: impl Fn(&str) -> String) {
    let wrong = cases.iter().filter_map(|(before, after)| {
        let (found, wanted) = (mended(&script(before)), script(after));
        let left = first_problem(&Source::new("a", &wanted)).map(|it| it.title.to_string());
        (found.as_ref() != Some(&wanted) || left.is_some())
            .then(|| format!("{before}\n  became {found:?}, and {left:?} is left"))
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}

#[test]
fn a_mend_leaves_the_statement_sound() {
    let cases = [
        ("best = 1；", "best = 1;"),
        ("ｂｅｓｔ　＝　weigh（２）； // 右へ、２", "best = weigh(2); // 右へ、２"),
        ("print（“黒、白（😀）”）；", "print(\"黒、白（😀）\");"),
        ("print(“a\");", "print(\"a\");"),
        ("print(`${best＋1}、${best}`);", "print(`${best+1}、${best}`);"),
        ("if best ≧ 1 { best = board「0」; }", "if best >= 1 { best = board[0]; }"),
        ("print('hello');", "print(\"hello\");"),
        ("print(\"at ${best}\");", "print(`at ${best}`);"),
        ("# 最初の手, isn't it", "// 最初の手, isn't it"),
        ("best = 1; ## one", "best = 1; // one"),
        ("if best > 0 and width > 0 {}", "if best > 0 && width > 0 {}"),
        ("if (best > 0) or (width > 0) {}", "if (best > 0) || (width > 0) {}"),
        ("if best not in board {}", "if best !in board {}"),
        ("if best is 1 {}", "if best == 1 {}"),
        ("if best is not 1 {}", "if best != 1 {}"),
        ("if not board.contains(1) {}", "if !board.contains(1) {}"),
        ("if not best == 1 && width > 0 {}", "if !(best == 1) && width > 0 {}"),
        ("if not (best == 1) {}", "if !(best == 1) {}"),
        ("if best === 1 {}", "if best == 1 {}"),
        ("if best !== 1 {}", "if best != 1 {}"),
        ("if best <> 1 {}", "if best != 1 {}"),
        ("if best => 1 {}", "if best >= 1 {}"),
        ("if best =< 1 {}", "if best <= 1 {}"),
        ("if best = 1 {}", "if best == 1 {}"),
        ("if best <-1 {}", "if best < -1 {}"),
        ("best =+ 1;", "best += 1;"),
        ("best = null;", "best = ();"),
        ("best = None;", "best = ();"),
        ("best = True;", "best = true;"),
        ("best = False;", "best = false;"),
        ("best++;", "best += 1;"),
        ("if width > 9 { --best; }", "if width > 9 { best -= 1; }"),
        ("board[best + 1]++; best = board[1];", "board[best + 1] += 1; best = board[1];"),
        ("if best > 0 {} elif best < 0 {}", "if best > 0 {} else if best < 0 {}"),
        ("while 1 { break; }", "while true { break; }"),
        ("for (i in moves(board, 1)) { best = i; }", "for i in moves(board, 1) { best = i; }"),
        ("if best > 0; { best = 1; }", "if best > 0 { best = 1; }"),
        ("if best > 0 { best = 1; }; else {}", "if best > 0 { best = 1; } else {}"),
        ("best = 1", "best = 1;"),
        ("best = 1 // one", "best = 1; // one"),
        ("if best > 0 { retrun 2; }", "if best > 0 { return 2; }"),
        ("If best > 0 {}", "if best > 0 {}"),
        ("let mut n = 1; best = n;", "let n = 1; best = n;"),
        ("int n = weigh(1); best = n;", "let n = weigh(1); best = n;"),
        ("double n = 0.5; best = n;", "let n = 0.5; best = n;"),
        ("var n = 1; best = n;", "let n = 1; best = n;"),
        ("const int N = 1; best = N;", "const N = 1; best = N;"),
        ("let n: i64 = 1; best = n;", "let n = 1; best = n;"),
        ("best = widht;", "best = width;"),
        ("bset = 1;", "best = 1;"),
        ("best = Depth;", "best = DEPTH;"),
        ("for cell in board { best = celll; }", "for cell in board { best = cell; }"),
        ("best = ture;", "best = true;"),
        ("count = 1; best = count;", "let count = 1; best = count;"),
        ("best = wiegh(1);", "best = weigh(1);"),
        ("best = afterMove(board, 2)[0];", "best = after_move(board, 2)[0];"),
        ("pirnt(best);", "print(best);"),
        ("best = board.size();", "best = board.len();"),
        ("board.push_back(1); best = board[0];", "board.push(1); best = board[0];"),
    ];
    assert_mends(&cases, in_myplay);
}

#[test]
fn a_mend_leaves_the_function_sound() {
    let right = "fn myplay(board, width)";
    let cases = [
        "int myplay(int board[], int width)",
        "def myplay(board, width)",
        "function myplay(board, width)",
        "fn myplay(board: Array, width: i64) -> i64",
        "myplay(board, width)",
        "fn my_play(board, width)",
    ];
    assert_mends(&cases.map(|it| (it, right)), |head| format!("{head} {{\n    2\n}}\n"));
}

#[test]
fn a_doubtful_mend_is_not_offered() {
    let statements = [
        "print(「こんにちは」);",
        "let 合計 ＝ 1；",
        "print(“a);",
        "print('say \"a\"');",
        "best = # { a: 1 };",
        "best = board[best++];",
        "best = width++;",
        "let null = 1;",
        "best =- 1;",
        "double n = 0; best = n;",
        "int a = 1, b = 2;",
        "int n;",
        "foo best;",
        "for (int i : board) {}",
        "let cell1 = 1; let cell2 = 2; best = cell + cell1 + cell2;",
        "if best > 0 { let total = 1; best = total; } best = totl;",
        "let total = totl + 1; best = total;",
        "if best > 0 {\n        count = 1;\n    }",
        "best = mix(1, 2);",
        "best = evaluate(board);",
    ];
    let scripts = [
        "def myplay(b, w) { b[0] }",
        "int weigh(int cell);",
        "fn weigh(cell, by = 2) { cell }",
        "fn my_play(board, width) { my_play(board, 0) }",
    ];
    for text in statements.map(in_myplay).into_iter().chain(scripts.map(String::from)) {
        assert_eq!(mended(&text), None, "{text}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn any_mend_changes_its_text(
        line in "(fn |let |for |if |not | and |int |def |x|best|1|\\+\\+|[-+=:;,#(){}\\[\\]\"'`]|\n| |；|“|”|あ|😀|//){1,12}",
    ) {
        let source = Source::new("a", &in_myplay(&line));
        if let Some(Mend { bytes, text }) = first_problem(&source).and_then(|it| mend(&source, &it)) {
            prop_assert_ne!(&source.text[bytes], &*text);
        }
    }
}
