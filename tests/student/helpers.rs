//! Every helper, called by a script.

use crate::support::*;

/// Black's 3 jumps a run of two, its 9 is blocked by its own stone, and its 15 by the edge.
const BOARD: &str = r#"const B = parse_board("110122002/110020122");"#;

/// Each expression must equal the Rhai value beside it.
fn assert_values(cases: &[(&str, &str)]) {
    assert_none(cases.iter().filter_map(|(expression, value)| {
        let test = format!("let found = {expression}; if found != {value} {{ throw found; }}");
        let report = check_with(myplay(&test) + BOARD, &format!("--position {START}"));
        (report["verdict"] != "ok").then(|| format!("{expression}\n{}", explanation(&report)))
    }));
}

#[test]
fn the_jump_helpers_follow_the_rules() {
    assert_values(&[
        ("B", "[1, 1, 0, 1, 2, 2, 0, 0, 2, 1, 1, 0, 0, 2, 0, 1, 2, 2]"),
        ("[0, 1, 2, 3, 4, 15].filter(|i| player1_movable(B, i))", "[1, 3]"),
        ("[3, 4, 5, 8, 16, 17].filter(|i| player2_movable(B, i))", "[4, 8, 16]"),
        (
            "[-1, -17, 18, 1 << 40].some(|i| player1_movable(B, i) || player2_movable(B, i))",
            "false",
        ),
        ("moves(B, 1)", "[1, 3, 10]"),
        ("moves(B, 2)", "[4, 8, 13, 16]"),
        ("B.moves(1)", "[1, 3, 10]"),
        (
            "[0, 1, 2, 3, 4, 15, 16, -1, 18].map(|i| landing(B, i))",
            "[-1, 2, -1, 6, 2, -1, 14, -1, -1]",
        ),
        ("after_move(B, 3)", r#"parse_board("110022102/110020122")"#),
        ("after_move(B, 16)", r#"parse_board("110122002/110022102")"#),
        ("{ after_move(board, 2); board }", "start_board(9)"),
        ("[progress(B, 1), progress(B, 2), progress(board, 1)]", "[5, 6, 0]"),
        ("winner(B)", "0"),
        (r#"winner(parse_board("022200111/222000111"))"#, "1"),
        (r#"winner(parse_board("222001110/222000111"))"#, "2"),
        ("start_board(10)", r#"parse_board("1110000222/1110000222")"#),
        (r#""●  ●  .  ●  ○  ○  .  .  ○" in show(B)"#, "true"),
    ]);
}

#[test]
fn the_numeron_helpers_follow_the_rules() {
    assert_values(&[
        ("[sim(5310, 1357), sim(123, 123), sim(123, 4567), sim(123, 1230)]", "[12, 40, 0, 4]"),
        ("sim(5310, make_pos(1357))", "12"),
        ("make_pos(1357)", "[0, 4, 0, 3, 0, 2, 0, 1, 0, 0]"),
        ("make_pos(123)", "[4, 3, 2, 1, 0, 0, 0, 0, 0, 0]"),
        ("digits(123)", "[0, 1, 2, 3]"),
        ("[nums().len(), nums()[0], nums()[1], nums()[-1]]", "[5040, 123, 124, 9876]"),
        ("candidates([]) == nums()", "true"),
        (
            "candidates([#{ guess: 123, hit: 2, miss: 2, sim: 22 }])",
            "[132, 213, 321, 1023, 2103, 3120]",
        ),
        ("partition(123, nums()).len()", "41"),
        (
            "partition(123, nums()).filter(|count| count > 0)",
            "[360, 1440, 1260, 264, 9, 480, 720, 216, 8, 180, 72, 6, 24, 1]",
        ),
        ("partition(5310, [1357])[12]", "1"),
    ]);
}

#[test]
fn a_history_holds_integers_oldest_first() {
    let script = "fn make_guess(history) {
        let expected = [
            #{ guess: 123, hit: 1, miss: 2, sim: 12 },
            #{ guess: 4567, hit: 0, miss: 1, sim: 1 },
        ];
        if history != expected { throw history; }
        123
    }";
    let report = check_with(script, "--history 0123:12,4567:01");
    assert_eq!(report["verdict"], "ok", "{report}");
}

#[test]
fn chance_covers_its_range_and_shuffling_keeps_the_items() {
    assert_values(&[
        (
            "{ let a = []; for i in 0..300 { a.push(rand(3)); } a.sort(); a.dedup(); a }",
            "[0, 1, 2]",
        ),
        ("{ let a = nums(); a.shuffle(); a == nums() }", "false"),
        ("{ let a = [3, 1, 2]; a.shuffle(); a.sort(); a }", "[1, 2, 3]"),
        ("{ let a = []; a.shuffle(); a }", "[]"),
    ]);
}

#[test]
fn the_replaced_built_ins_still_do_their_work() {
    assert_values(&[
        ("{ let a = [21, 12, 11, 22]; a.sort(|x, y| x / 10 - y / 10); a }", "[12, 11, 21, 22]"),
        ("{ let a = [1, 3, 2, 4, 5]; a.dedup(|x, y| x % 2 == y % 2); a }", "[1, 2, 5]"),
        (r#"{ let s = "x"; s.pad(4, "ab"); s }"#, r#""xaba""#),
        (r#"{ let s = "x"; s.pad(3, 'あ'); s }"#, r#""xああ""#),
    ]);
}

#[test]
fn a_bad_argument_is_the_scripts_error_and_has_a_line() {
    for call in [
        "after_move(board, 0)",
        "after_move(board, -1)",
        "moves(board, 0)",
        "moves([1, 2], 1)",
        "winner([])",
        "start_board(8)",
        "parse_board(\"x\")",
        "sim(1123, 123)",
        "sim(123, [1])",
        "make_pos(-1)",
        "digits(12345)",
        "candidates([1])",
        "partition(123, [\"x\"])",
        "rand(0)",
    ] {
        let report = check(myplay(&format!("{call};")));
        assert_eq!(report["verdict"], "runtime_error", "{call}");
        assert_eq!(report["line"], 2, "{call}");
    }
}

#[test]
fn a_scripts_own_names_come_before_the_helpers() {
    let own = "fn sim(x, y) { 77 } const nums = 5; fn progress(board, player) { 78 }";
    let test = "let found = [sim(1, 2), nums, [1].map(|i| progress(board, i))[0]];
        if found != [77, 5, 78] { throw found; }";
    assert_plays(&(myplay(test) + own));
}
