//! Limits stop what they should, and nothing else.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::support::*;

#[test]
fn a_limit_cannot_be_caught_or_escaped_through_a_callback() {
    for (runaway, verdict) in [
        ("loop {}", "operation_limit"),
        ("myplay(board, width)", "recursion_limit"),
        ("blob(9000000000)", "memory_limit"),
    ] {
        for wrapper in [
            "RUN",
            "[1].map(|x| { RUN })",
            "[1].filter(|x| { RUN })",
            "[1].reduce(|x, y| { RUN })",
            "[2, 1].sort(|x, y| { RUN })",
            "[2, 1].dedup(|x, y| { RUN })",
            "#{ a: 1 }.filter(|x, y| { RUN })",
        ] {
            let statement = format!("try {{ {}; }} catch {{}}", wrapper.replace("RUN", runaway));
            assert_eq!(check(myplay(&statement))["verdict"], verdict, "{statement}");
        }
    }
}

#[test]
fn helpers_charge_for_their_work() {
    for call in ["nums()", "candidates([])", "partition(123, all)", "all.shuffle()"] {
        let report = check(myplay(&format!("let all = nums(); for i in 0..300 {{ {call}; }}")));
        assert_eq!(report["verdict"], "operation_limit", "{call}");
    }
}

#[test]
fn a_limit_says_where_the_script_was() {
    for (runaway, verdict) in [
        ("loop {}", "operation_limit"),
        ("helper()", "recursion_limit"),
        ("blob(9000000000)", "memory_limit"),
    ] {
        let report = check(format!("{}fn helper() {{\n    {runaway}\n}}\n", myplay("helper();")));
        assert_eq!(report["line"], 6, "{report}");
        assert_shows(text(&report["message"]), &[verdict, "s.rhai:6", "^", START]);
    }
}

#[test]
fn calls_nest_almost_200_deep() {
    let nested = |depth| {
        let descend = "fn descend(n) { if n > 0 { 1 + descend(n - 1) } else { 0 } }";
        check(myplay(&format!("descend({depth});")) + descend)["verdict"].take()
    };
    assert_eq!([nested(195), nested(205)], ["ok", "recursion_limit"]);
}

#[test]
fn check_shows_the_operations_used_and_they_decide_the_verdict() {
    let folder = Folder::new();
    folder.write("s.rhai", myplay("for i in 0..1000 { width += 1; }"));
    let rehearsal = folder.json("check s.rhai")["rehearsals"][0].take();
    assert_eq!(rehearsal["operation_limit"], 1_000_000);
    let used = rehearsal["most_operations"].as_u64().unwrap();
    for (limit, verdict) in [(used, "ok"), (used - 1, "operation_limit")] {
        folder.write("short.toml", short_assignment(&format!("jump_operations = {limit}")));
        let report = folder.run("check s.rhai --assignment short.toml --json").json();
        assert_eq!(report["verdict"], verdict);
    }
}

#[test]
fn honest_heavy_scripts_fit_the_defaults() {
    let folder = Folder::new();
    folder.copy("tests/data/honest", ".");
    let crowded = "--position 1010212020/1010212020";
    for (script, question) in [
        ("search", crowded),
        ("memo", crowded),
        // The commonest answer leaves 1440 candidates.
        ("counting_minimax", "--history 0123:01"),
        ("scan", "--history 0123:00,4567:00"),
    ] {
        assert_eq!(folder.json(&format!("check {script}.rhai {question}"))["verdict"], "ok");
    }
    assert_plays(&myplay(&format!("{}{{}}", "if width == 0 { return 0; } else ".repeat(100))));
}

/// The verdict on a script that has 16 MiB.
fn verdict_in_little_memory(source: &str) -> Value {
    let folder = Folder::new();
    let limits = "memory_mib = 16\njump_operations = 20_000_000\njump_seconds = 30";
    folder.write("short.toml", short_assignment(limits)).write("s.rhai", source);
    folder.run("check s.rhai --assignment short.toml --json").json()["verdict"].take()
}

/// Runs the statements on the first turn of a game on width 9.
fn once(statements: &str) -> String {
    myplay(&format!("if board == start_board(9) {{ {statements} }}"))
}

#[test]
fn memory_is_what_a_script_holds_and_not_what_it_passes_around() {
    let down = "fn down(table, n) { if n > 0 { down(table, n - 1) + table[n] } else { 0 } }";
    let changing = down.replace("{ if", "{ table[0] = n; if");
    let passing = once("let table = []; table.pad(500000, 0); down(table, 50);");
    assert_eq!(verdict_in_little_memory(&format!("{passing}{down}")), "ok");
    assert_eq!(verdict_in_little_memory(&format!("{passing}{changing}")), "memory_limit");
}

#[test]
fn a_script_that_fits_in_rhai_fits() {
    for statements in [
        // The evaluator's table would double to more than the limit.
        "let memo = #{}; for i in 0..150000 { memo[`${i}`] = i; }",
        // Rhai's own function would need a second copy.
        "let all = []; all.pad(800000, 0); all.some(Fn(\"is_even\"));",
    ] {
        assert_eq!(verdict_in_little_memory(&once(statements)), "ok", "{statements}");
    }
}

#[test]
fn this_counts_against_the_memory_until_its_game_ends() {
    let each_turn = "this[board_text(board)] = blob(3000000);";
    assert_eq!(verdict_in_little_memory(&myplay(each_turn)), "memory_limit");
    assert_eq!(verdict_in_little_memory(&myplay("this.last = blob(6000000);")), "ok");
    let leaking = "this.n = 1; let m = #{ b: blob(3000000) }; let f = || m; m.f = f;";
    assert_eq!(verdict_in_little_memory(&myplay(leaking)), "memory_limit");
}

#[test]
fn a_broken_worker_is_our_fault_and_never_a_zero() {
    let folder = desk();
    folder.write("short.toml", short_assignment(""));
    // The test program starts, but does not speak as a worker.
    for worker in [folder.path("absent"), std::env::current_exe().unwrap()] {
        let run = |line: &str| {
            let mut command = folder.command(&line.split(' ').collect::<Vec<_>>());
            command.env("SAKUSEN_WORKER", &worker).output().unwrap().status.code()
        };
        assert_eq!(run("check high.rhai"), Some(2));
        run("grade high.rhai --assignment short.toml --no-shipped");
        let results: Value = serde_json::from_str(&folder.read("grades/results.json")).unwrap();
        assert_eq!(results["submissions"][0]["tests"][0]["verdict"], "grader_error");
        assert_eq!(results["submissions"][0]["score"], json!(null));
    }
}

#[test]
fn a_call_that_is_killed_ends_an_exact_walk_and_is_named() {
    let folder = Folder::new();
    folder.write("short.toml", short_assignment("jump_seconds = 1\nnumeron_seconds = 1"));
    // Few operations, each of them slow.
    let slow = "let a = blob(50000000); loop { a.reverse(); }";
    folder.write("j.rhai", myplay(&format!("if board == parse_board({TRAP:?}) {{ {slow} }}")));
    let guesser = format!("if h.len() == 1 && h[0].sim == 4 {{ {slow} }} candidates(h)[0]");
    folder.write("n.rhai", format!("fn make_guess(h) {{ {guesser} }}"));
    for (line, place) in [("match j.rhai greedy --exact", TRAP), ("sweep n.rhai", "0123:04")] {
        let run = folder.run(&format!("{line} --assignment short.toml"));
        assert_eq!(run.status, 1, "{line}");
        assert_shows(&(run.out + &run.err), &["time_limit", place]);
    }
}

#[test]
fn a_crash_in_an_exact_walk_loses_just_its_share() {
    let folder = Folder::new();
    folder.write("s.rhai", myplay(&format!("if board == parse_board({TRAP:?}) {{ {CRASH} }}")));
    let odds = folder.json("match s.rhai greedy --exact --width 9");
    assert_close(&odds["seats"][0]["forfeit"], 0.5);
    assert_close(&odds["seats"][1]["win"], 0.022647326);
}

#[test]
fn grading_stops_after_ten_games_at_a_limit() {
    let folder = Folder::new();
    folder.write("short.toml", short_assignment("")).write("s.rhai", myplay("loop {}"));
    let test =
        folder.json("grade s.rhai --assignment short.toml --no-shipped")["submissions"][0]["tests"]
            [0]
        .take();
    assert_eq!(json!([test["verdict"], test["games"]]), json!(["operation_limit", 10]));
}
