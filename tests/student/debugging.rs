//! Looking inside a call: a fault's variables, `trace`, `profile` and `debug`.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::support::*;

/// It reads past the end of the board, four calls deep.
const DEEP: &str = "fn cell(board, i) {
    board[i]
}
fn count(board) {
    let stones = 0;
    for i in 0..=board.len() {
        stones += cell(board, i);
    }
    stones
}
fn worth(board, from) {
    let next = after_move(board, from);
    count(next)
}
fn myplay(board, width) {
    let from = moves(board, 1)[0];
    worth(board, from);
    from
}
";

/// It keeps its draws in `this`, and fails on its third turn with all of them.
const REMEMBERS: &str = "fn myplay(board, width) {
    this.draws = (this.draws ?? []) + [rand(1000000)];
    if this.draws.len() == 3 { throw `${this.draws}`; }
    moves(board, 1)[0]
}
";

fn at_start(folder: &Folder, command: &str) -> Value {
    folder.run(&format!("{command} s.rhai --position {START} --json")).json()
}

fn repl(folder: &Folder, lines: &str) -> String {
    let run = folder.feed(&["repl", "s.rhai"], lines);
    run.out + &run.err
}

fn with(source: impl AsRef<[u8]>) -> Folder {
    let folder = desk();
    folder.write("s.rhai", source);
    folder
}

#[test]
fn a_fault_has_the_calls_in_progress_with_their_variables() {
    let folder = with(DEEP);
    for command in ["check", "explain", "trace", "profile"] {
        let report = at_start(&folder, command);
        let frames = list(&report["stack"]).iter().map(|it| json!([it["function"], it["line"]]));
        let expected = json!([["cell", 2], ["count", 7], ["worth", 13], ["myplay", 17]]);
        assert_eq!(Value::from_iter(frames), expected, "{command}");
        assert_eq!(report["stack"][1]["variables"]["stones"], "18");
        assert_eq!(report["stack"][1]["variables"]["i"], "18");
        assert_shows(text(&report["message"]), &["board = 110100222/111000222", "●  ●  .  ●"]);
    }
    let played = folder.json("match s.rhai random --exact --width 9");
    assert_eq!(played["faults"][0]["stack"][0]["variables"]["i"], "18");
    let scored = folder.json("score s.rhai");
    assert_eq!(scored["scripts"][0]["tests"][0]["faults"][0]["stack"][0]["variables"]["i"], "18");
    assert_shows(
        &repl(&folder, "let b = start_board(9);\nworth(b, 11)\n"),
        &["i = 18", "from = 11"],
    );
}

#[test]
fn every_kind_of_fault_shows_a_variable_within_a_bound() {
    for (statements, verdict) in [
        ("return 17;", "illegal_move"),
        ("loop {}", "operation_limit"),
        ("let large = []; large.pad(900, 0); myplay(board, width);", "recursion_limit"),
        ("let a = [0]; loop { a += a; }", "memory_limit"),
    ] {
        let report = check_with(
            myplay(&format!("let mark = 4242; {statements}")),
            &format!("--position {START}"),
        );
        assert_eq!(report["verdict"], verdict);
        assert_eq!(report["stack"][0]["variables"]["mark"], "4242", "{verdict}");
        assert!(report.to_string().len() < 12_000, "{report}");
    }
    let loading = check(format!("let mark = 4242;\nfor i in 0..3 {{ 1 / (1 - i); }}\n{LOWEST}"));
    assert_eq!(loading["stack"][0]["variables"], json!({ "mark": "4242", "i": "1" }));
}

#[test]
fn an_operation_limit_names_the_costliest_function_and_its_calls() {
    let source = "fn slow() { for i in 0..40000 { i += 1; } }\nfn quick() {}\n".to_owned()
        + &myplay("loop { quick(); slow(); }");
    let folder = with(source);
    let calls = &at_start(&folder, "profile")["functions"][0]["calls"];
    let message = text(&at_start(&folder, "check")["message"]).to_owned();
    assert_shows(&message, &["costliest function was slow", &format!("in {calls} calls")]);
}

#[test]
fn a_students_page_has_no_variables_from_a_hidden_test_or_a_teachers_game() {
    let folder = with(myplay("let mark = 4200 + width; if width == 10 { throw; }"));
    for (keys, is_shown) in [
        ("opponent = 'random'", true),
        ("opponent = 'random'\nhidden = true", false),
        ("opponent = 'high.rhai'", false),
    ] {
        let test = |width, keys| {
            format!(
                "[[test]]\nname = 'w{width}'\ngame = 'jump'\nwidth = {width}\nseat = 'first'\npoints = 1\nnone = 0.0\nfull = 1.0\n{keys}\n"
            )
        };
        folder.write(
            "a.toml",
            format!("format = 1\n{}{}", test(9, "opponent = 'random'"), test(10, keys)),
        );
        let run = folder.run("grade s.rhai low.rhai --assignment a.toml --out out");
        assert_eq!(run.status, 0, "{}", run.err);
        assert_eq!(folder.read("out/feedback/s.html").contains("mark = 4210"), is_shown, "{keys}");
    }
}

#[test]
fn a_teachers_script_is_not_looked_into() {
    let folder = with(LOWEST);
    folder.write("teacher.rhai", myplay("let mark = 4242; throw;"));
    let test = "[[test]]\ngame = 'jump'\nwidth = 9\nseat = 'first'\npoints = 1\nnone = 0.0\nfull = 1.0\nopponent = 'teacher.rhai'\n";
    folder.write("a.toml", format!("format = 1\n{test}"));
    let shown =
        repl(&folder, ":score --assignment a.toml\n:score --assignment a.toml --json\n:debug\n");
    assert!(shown.contains("say which call") && !shown.contains("4242"), "{shown}");
}

#[test]
fn a_trace_has_each_statement_with_the_variables_before_it() {
    let source = "const K = 2;\nfn twice(n) {\n n * K\n}\n".to_owned()
        + "fn myplay(board, width) {\n let sum = 0;\n for i in 1..3 {\n sum += twice(i);\n }\n sum - 4\n}";
    let folder = with(source);
    let trace = at_start(&folder, "trace");
    assert_eq!(
        [&trace["verdict"], &trace["choice"], &trace["total"]],
        [&json!("ok"), &json!(2), &json!(7)]
    );
    let column =
        |key: &str| Value::from_iter(list(&trace["steps"]).iter().map(|it| it[key].clone()));
    assert_eq!(column("line"), json!([6, 7, 8, 3, 8, 3, 10]));
    assert_eq!(column("depth"), json!([1, 1, 1, 2, 1, 2, 1]));
    assert_eq!(trace["steps"][5]["variables"], json!({ "K": "2", "n": "2" }));
    assert_eq!(
        [&trace["steps"][4]["variables"]["sum"], &trace["steps"][4]["changed"]["sum"]],
        ["2", "6"]
    );
    assert_eq!(trace["operations"], at_start(&folder, "explain")["operations"]);
    assert_eq!(
        list(&at_start(&folder, "trace --from 3 --steps 2")["steps"]),
        &list(&trace["steps"])[2..4]
    );
    assert_eq!(at_start(&folder, "trace --from 99")["steps"], json!([]));
    assert_eq!(at_start(&folder, "trace --to-move white")["choice"], 6);
}

#[test]
fn a_profile_adds_up_for_one_call_and_for_the_games_of_check() {
    let folder = Folder::new();
    folder
        .copy("scripts/numeron_2_shuffled.rhai", "n.rhai")
        .copy("scripts/jump_5_jump_when_you_can.rhai", "j.rhai");
    for subject in ["j.rhai", "n.rhai", "n.rhai --history 0123:11"] {
        let profile = folder.json(&format!("profile {subject}"));
        for rows in ["functions", "lines"] {
            let sum: f64 = list(&profile[rows]).iter().map(|it| number(&it["operations"])).sum();
            assert!(sum > 0.0 && sum == number(&profile["operations"]), "{subject} {rows}");
        }
    }
    let most = &folder.json("check j.rhai")["rehearsals"][0]["most_operations"];
    assert_eq!(&folder.json("profile j.rhai")["costliest"]["operations"], most);
}

#[test]
fn operations_left_is_the_same_on_both_evaluators_and_leaves_a_script_exact() {
    let folder = with(myplay(
        "let turns = 0; while operations_left() > 999000 { turns += 1; } print(`${turns} ${operations_left()}`);",
    ));
    let printed = |evaluator: &str| {
        let mut command = folder.command(&["check", "s.rhai", "--position", START, "--json"]);
        let run = crate::common::Run::of(command.env("SAKUSEN_EVALUATOR", evaluator), "");
        run.json()["printed"].clone()
    };
    assert_shows(text(&printed("ours")), &[" 998"]);
    assert_eq!(
        [printed("rhai"), at_start(&folder, "trace")["printed"].clone()],
        [printed("ours"), printed("ours")]
    );
    assert_eq!(folder.json("match s.rhai high.rhai --exact")["method"], "exact");
}

#[test]
fn printed_text_that_is_cut_keeps_its_end() {
    let flood = "print(`first`); for i in 0..30000 { print(i); } print(`last`);";
    let printed = text(&at_start(&with(myplay(flood)), "check")["printed"]).to_owned();
    assert!(printed.starts_with("first\n0\n") && printed.ends_with("29999\nlast\n"));
    // Here the limit is passed long before the call that fails.
    let late =
        "for i in 0..300 { print(board); } if progress(board, 1) > 20 { print(`last`); throw; }";
    let folder = with(myplay(late));
    assert!(text(&folder.run("check s.rhai --json").json()["printed"]).ends_with("last\n"));
    assert_shows(&folder.run("match s.rhai high.rhai --games 4").out, &["  last\n"]);
}

#[test]
fn the_debugger_starts_at_a_fault_with_the_same_this_and_draws() {
    let shown = repl(&with(REMEMBERS), ":check\n:debug\nthis.draws\n");
    let draws = shown.split("runtime_error: ").nth(1).and_then(|it| it.lines().next()).unwrap();
    assert_shows(&shown, &["`:debug` steps through", &format!("debug> this.draws\n{draws}\n")]);
}

#[test]
fn the_debugger_starts_at_a_turn_of_a_saved_game_with_the_same_draws() {
    let folder = with(ANY_MOVE);
    folder.write("n.rhai", "fn set_answer() { this.n = rand(99); 123 }\nfn make_guess(h) { let all = candidates(h); all[(this.n + rand(99)) % all.len()] }");
    for (script, opponent, turns) in
        [("s.rhai", "perfect --width 9 --first a", [1, 3, 5]), ("n.rhai", "optimal", [1, 2, 3])]
    {
        let games = folder
            .json(&format!("match {script} {opponent} --games 30 --seed 5 --save {script}.d"));
        assert!(number(&games["loss"]) > 0.0);
        let saved = std::fs::read_dir(folder.path(&format!("{script}.d")))
            .unwrap()
            .next()
            .unwrap()
            .unwrap();
        let saved = format!("{script}.d/{}", saved.file_name().to_str().unwrap());
        let replay = folder.json(&format!("replay {saved}"));
        for turn in turns {
            let played = match script {
                "s.rhai" => &replay["turns"][turn - 1]["move"],
                _ => &replay["record"]["a_turns"][turn - 1]["guess"],
            };
            assert_eq!(
                &folder.json(&format!("trace --record {saved} --turn {turn}"))["choice"],
                played
            );
        }
    }
    assert_shows(
        &repl(&folder, ":match perfect --games 9 --first a\n:debug --turn 2\n"),
        &["played by perfect"],
    );
}

#[test]
fn the_debugger_starts_at_a_failing_step_or_case() {
    let folder = with(format!("fn twice(n) {{\n let two = 3;\n n * two\n}}\n{LOWEST}"));
    let tests = "[[test]]\nname = 'twice'\ngame = 'jump'\nmeasure = 'calls'\npoints = 1\ncases = [{ call = 'twice(0)', expect = '0' }, { call = 'twice(21)', expect = '42' }]\n\
        [[test]]\nname = 'same'\ngame = 'jump'\nmeasure = 'same_moves'\nwidth = 9\npoints = 1\nreference = 'high.rhai'\n";
    folder.write("a.toml", format!("format = 1\n{tests}"));
    let case = folder.json("trace s.rhai --assignment a.toml --test twice");
    assert_eq!([&case["choice"], &case["steps"][0]["variables"]["n"]], ["63", "21"]);
    assert_eq!(folder.json("trace s.rhai --assignment a.toml --test 2")["choice"], 2);
    assert_shows(
        &repl(&folder, ":score --assignment a.toml\n:debug\nnext\n"),
        &["twice(21)", "* two = 3"],
    );
}

#[test]
fn a_session_goes_both_ways_and_survives_mistakes() {
    let typed = ":debug\nchanged i\nbreak 7 if i == 3\nback continue\nbreak 99\nstones +\nstep\nout\nchanged stones\nstones * 100\nquit\n1 + 1\n";
    let shown = repl(&with(DEEP), &format!(":check\n{typed}"));
    let parts = [
        "The end of the call",
        "Stopped at the breakpoint on line 7",
        "is not finished",
        "cell returned 1.",
        "last changed `stones`",
        "\n200\n",
        "\n2\n",
        "lines 1 to 19",
    ];
    assert_shows(&shown, &parts);
}

#[test]
fn a_rules_file_is_traced_when_it_is_named_and_not_from_a_strategy() {
    let folder = with(LOWEST);
    let rules = "const TITLE = \"Fill\"; const WIDTHS = [3];\nfn start_board(width) { [0, 0, 0] }\n\
        fn legal_moves(board, width) { [0, 1, 2].filter(|i| board[i] == 0) }\n\
        fn play(board, width, at) {\n board[at] = 1;\n board }\n\
        fn result(board, width) { let view = other_view(board); if !view.contains(0) { \"draw\" } }";
    folder.write("r.rhai", rules);
    let functions = |command: &str| {
        let steps = folder.json(command)["steps"].clone();
        let mut names =
            Vec::from_iter(list(&steps).iter().map(|it| text(&it["function"]).to_owned()));
        names.sort();
        names.dedup();
        names
    };
    assert_eq!(functions("trace s.rhai --game r.rhai --position 010"), ["myplay"]);
    assert_eq!(
        functions("trace r.rhai --position 010"),
        ["a closure", "legal_moves", "play", "result"]
    );
    assert_eq!(functions("trace r.rhai --call play(board,width,2)"), ["play"]);
    folder.write("r.rhai", rules.replace("board[at]", "board[at + 1]"));
    assert_eq!(folder.run("rules r.rhai --json").json()["stack"][0]["variables"]["at"], "2");
}
