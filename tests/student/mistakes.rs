//! What a fault's message tells, and what `check` warns of.

mod codes;
mod exercises;
mod ported;

use crate::common::Folder;
use crate::support::*;

#[test]
fn every_listed_mistake_is_explained() {
    let folder = Folder::new();
    let rows = table("mistakes/expected.tsv");
    assert_eq!(rows.len(), scripts_in("tests/data/mistakes").len());
    assert_none(rows.iter().filter_map(|row| {
        let [case, verdict, line, mention, _] = &row[..] else { panic!("{row:?}") };
        folder.copy(&format!("tests/data/mistakes/{case}.rhai"), "s.rhai");
        let run = folder.run("check s.rhai --json");
        let report = run.json();
        let message = text(&report["message"]);
        let is_placed = line == "-"
            || report["line"] == line.parse::<u64>().unwrap()
                && message.contains(&format!("s.rhai:{line}:"))
                && message.contains('^');
        let is_right = run.status == 1
            && report["verdict"] == **verdict
            && is_placed
            && explanation(&report).contains(mention);
        (!is_right).then(|| format!("{row:?}\n{message}"))
    }));
}

#[test]
fn a_failure_in_play_shows_the_board_and_the_call_stack() {
    let report = check(myplay("outer(board);") + "fn outer(b) { inner(b) }\nfn inner(b) { b[99] }");
    assert_eq!(report["line"], 6);
    assert_shows(&explanation(&report), &["inner", "outer", "myplay"]);
    assert_shows(&explanation(&report), &[START, "●  ●  ●  .  .  .  ○  ○  ○"]);
}

#[test]
fn the_reproducing_command_gives_the_same_fault() {
    let folder = Folder::new();
    for (opponent, source) in [
        ("random", myplay("if progress(board, 2) > 9 { throw `${board}`; }")),
        ("random", myplay("if rand(30) == 0 { throw rand(1000000); }")),
        ("random", myplay("if progress(board, 1) > 9 { loop {} }")),
        ("minimax", "fn make_guess(h) { if h.len() == 2 { throw h; } candidates(h)[0] }".into()),
        ("minimax", "fn make_guess(h) { if rand(9) == 0 { throw rand(1000000); } 123 }".into()),
        ("minimax", "fn make_guess(h) { 1123 }".into()),
        ("minimax", format!("{FIRST_FIT} fn set_answer() {{ throw rand(1000000); }}")),
    ] {
        folder.write("s.rhai", &source);
        // Seated as white, the script must still be given the board as it saw it.
        let as_b = folder.json(&format!("match {opponent} s.rhai --games 4 --seed 1"));
        for fault in [&folder.run("check s.rhai --json").json(), &as_b["opponent_faults"][0]] {
            let command = text(&fault["reproduce"]).strip_prefix("sakusen ").unwrap();
            assert!(text(&fault["message"]).contains(command) && !command.contains("--seed"));
            let again = folder.run(&format!("{} --json", command.replace('"', "")));
            assert_eq!((again.status, &again.json()["message"]), (1, &fault["message"]));
        }
    }
}

#[test]
fn check_warns_of_what_rhai_accepts_silently() {
    for (statement, advice) in [
        ("let cell = board[0][1];", "board[r * width + c]"),
        ("if 0 < width < 5 {}", "&&"),
        ("for i in 5..0 {}", "-1"),
        ("for i in width - 1..0 {}", "-1"),
        ("for i in range(5, 0) {}", "-1"),
        ("width == 3;", "`=`"),
        ("if player1_movable(board, 2) == 1 {}", "never equals a number"),
        ("if board.is_empty() != 0 {}", "never equals a number"),
        ("after_move(start_board(9), 2);", "not used"),
        ("for i in 0..1 { board.filter(|cell| cell > 0); }", "not used"),
        ("if width > 0 { board[2] }", "`return`"),
        ("if width > 0 { let width = 1; }", "leave out the `let`"),
        ("let m = [2, 1]; let sorted = m.sort(); print(sorted);", "gives nothing"),
        ("let m = [2, 1]; print(m.reverse());", "gives nothing"),
        ("for i in moves(board, 1) { if i > 9 { return i; } else { return i; } }", "first round"),
    ] {
        let report = check(myplay(statement));
        assert_eq!(report["verdict"], "ok");
        assert_eq!(report["warnings"][0]["line"], 2, "{statement}");
        assert_shows(&explanation(&report["warnings"][0]), &[advice]);
    }
    for (function, advice) in [
        ("fn put(a) { a[0] = 1; }", "own copy"),
        ("fn at(x, pos) { pos[x] } fn fits(h) { at(1, h.guess) }", "make_pos"),
        ("fn put(a) { a.push(1); }", "own copy"),
        ("fn score(b) { let s = progress(b, 1); }", "return s;"),
        ("const MEMO = #{}; fn keep(k) { MEMO[k] = 1; }", "never kept"),
        ("fn opened(history) { history[0].guess == \"0123\" }", "never equals a string"),
        ("fn set_answer(n) { 123 }", "fn set_answer()"),
        ("fn setAnswer() { 123 }", "fn set_answer()"),
        ("const T = [1]; fn thin() { T.drain(|x| x > 0); }", "never kept"),
        ("fn make_guess(k) { if k == 0 { 123 } else { 124 } }", "k.len()"),
    ] {
        let report = check(format!("{function}\n{LOWEST}"));
        assert_shows(&explanation(&report["warnings"][0]), &[advice]);
    }
}

#[test]
fn a_warning_that_has_become_the_fault_is_not_repeated() {
    let folder = desk();
    folder.write("s.rhai", myplay("movs(board, 1);"));
    for command in ["check s.rhai", "score s.rhai"] {
        let run = folder.run(command);
        let shown = run.out + &run.err;
        assert!(shown.contains("`movs`") && !shown.contains("warning"), "{shown}");
    }
}

#[test]
fn sound_code_gets_no_warning() {
    let sound = [
        "fn put(a) { a[0] = 1; a }",
        "fn put(a) { a[0] = 1; return a; }",
        "fn grid() { let rows = [[1]]; rows[0][0] }",
        "fn down() { for i in range(5, 0, -1) {} }",
        "fn same(a, b) { (a < 1) == (b < 1) }",
        "fn last(a) { a == 1 }",
        "fn top(y) { let y = digits(y); y[0] } fn fits(h) { top(h.guess) }",
        "fn at(x, pos) { pos[x] } fn fits(h) { at(h.guess, make_pos(h.guess)) }",
        "fn first(a) { for x in a { return x; } }",
        "fn odd(a) { for x in a { if x % 2 == 0 { continue; } return x; } }",
        "fn next(a) { let x = a.pop(); let m = #{}; m.list = a; m.list.push(x); m }",
        "fn pick(a) { if a.len() > 1 { a[1] } else { a[0] } }",
        "fn mix(a) { a.shuffle(); a[0].push(1); a }",
        "fn show(a) { print(a); } fn twice(a) { show(a); show(a); }",
        "const T = [1]; fn own() { let T = [2]; T[0] = 3; T }",
        "fn is_empty(a) { 1 } fn own(a) { is_empty(a) == 1 }",
    ];
    for function in sound {
        let report = check(format!("{function}\n{LOWEST}"));
        assert!(list(&report["warnings"]).is_empty(), "{report:#}");
    }
}

#[test]
fn the_shipped_scripts_load_without_a_warning() {
    for (name, source) in [scripts_in("scripts"), scripts_in("benches/speed/scripts")].concat() {
        let run = Folder::new().write("s.rhai", source).run("repl s.rhai");
        assert!(
            run.out.starts_with("Loaded") && run.complaints().is_empty(),
            "{name}\n{}{}",
            run.out,
            run.err
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_shipped_scripts_play_legally() {
    scripts_in("scripts").iter().for_each(|(_, source)| assert_plays(source));
}
