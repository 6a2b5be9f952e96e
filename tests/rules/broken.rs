//! A fault in a rules file is the teacher's to fix, and must never cost a student a point.

use crate::common::Folder;
use crate::fixtures::*;
use crate::support::*;

fn small() -> String {
    TOO_LARGE.replace("36", "6")
}

/// The rules `TOO_LARGE`, changed so that `play` runs `code`, on line 6, when the mover holds the
/// first six cells and no others. Random games practically never reach such a position, but a
/// strategy that always plays the lowest move soon does.
fn breaking_deep(code: &str) -> String {
    let is_there =
        "board.extract(0, 6) == [1, 1, 1, 1, 1, 1] && board.filter(|it| it == 1).len() == 6";
    edited(
        TOO_LARGE,
        "    board[cell] = 1;",
        &format!("    if {is_there} {{ {code} }}\n    board[cell] = 1;"),
    )
}

#[track_caller]
fn assert_no_scores(folder: &Folder) -> String {
    let error = refusal(folder, GRADE);
    assert_has(&error, "rules are at fault");
    for file in ["results.json", "grades.csv", "feedback/low.html"] {
        assert!(!folder.path("grades").join(file).exists(), "{file}");
    }
    error
}

#[test]
fn each_kind_of_fault_is_told_with_its_line_and_the_way_there() {
    let kinds = [
        ("board[cell] = 1;", "board[cell] = 1; if board[0] == 2 { board[9] }", 6, "9"),
        ("cells.push(i);", "cells.push(i + board[0] * 9);", 4, "the cells are 0 to 5"),
        ("cells.push(i);", "cells.pad(cells.len() + 1 + board[0], i);", 4, "twice"),
        ("board[cell] = 1;", "board[cell] = 1; if board[0] == 2 { board.push(0); }", 5, "7 cells"),
        ("board[cell] = 1;", "if !board.contains(1) { board[cell] = 1; }", 4, "comes again"),
        ("\"draw\"", "()", 9, "neither side has a move"),
    ];
    for (old, new, line, cause) in kinds {
        let folder = class_under(&edited(&small(), old, new), &wins("random", 6));
        let run = folder.run("rules game.rhai --json");
        let answer = run.json();
        assert_eq!((run.status, answer["line"].as_u64()), (1, Some(line)), "{answer:#}");
        for told in [answer["message"].to_string(), assert_no_scores(&folder)] {
            [cause, "the position was", "to reach it"].iter().for_each(|it| assert_has(&told, it));
        }
    }
}

#[test]
fn a_sampled_class_is_refused_even_if_no_game_would_meet_the_fault() {
    let rules = edited(
        &small(),
        "board[cell] = 1;",
        "board[cell] = 1; if board == [0, 0, 0, 1, 0, 0] { throw 1; }",
    );
    let test = test("opponent = 'class/low.rhai'; width = 6; seat = 'first'");
    let folder = class_under(&rules, &format!("method = 'sampled'\n{test}"));
    assert_no_scores(&folder);
    for line in
        ["export a.toml", "tournament class random --game game.rhai", "init w --rules game.rhai"]
    {
        assert_has(&refusal(&folder, line), "rules are at fault");
    }
}

#[test]
fn rules_that_break_deep_in_a_large_game_give_no_scores() {
    for code in ["throw \"deep\";", "loop { }"] {
        let folder = class_under(&breaking_deep(code), &wins("random", 6));
        assert_has(&assert_no_scores(&folder), "to reach it");
    }
}

#[test]
fn a_fault_met_only_in_a_look_ahead_is_still_the_rules_own() {
    let looks_ahead = "fn myplay(board, width) {\n\
        if !board.contains(1) {\n\
            let ahead = board;\n\
            for turn in 0..7 { ahead = after_move(after_move(ahead, turn, 1), 35 - turn, 2); }\n\
        }\n\
        moves(board, 1)[-1]\n}";
    for code in ["throw \"deep\";", "loop { }"] {
        let folder = class_under(&breaking_deep(code), &wins("random", 6));
        folder.write("class/low.rhai", looks_ahead);
        assert_no_scores(&folder);
    }
}

#[test]
fn a_fault_on_a_board_that_a_strategy_made_up_is_its_own() {
    let folder = class_under(&breaking_deep("throw \"deep\";"), &wins("random", 6));
    let makes_up =
        "fn myplay(board, width) { for i in 0..6 { board[i] = 1; } after_move(board, 35, 1); 35 }";
    let results = grade(folder.write("class/low.rhai", makes_up));
    assert_eq!(student(&results, "low")["verdict"], "runtime_error");
    assert_eq!([score(&results, "low"), score(&results, "high")], [0.0, 5.0]);
    assert_eq!(student(&results, "low")["to_decide"][0]["code"], "decide-rules-failed");
}

#[test]
fn a_strategy_may_ask_for_the_moves_of_a_finished_position() {
    let refuses = "fn legal_moves(board, width) { if !board.contains(0) { throw \"full\"; }";
    let rules = edited(&small(), "fn legal_moves(board, width) {", refuses);
    let folder = class_under(&rules, &wins("random", 6).replace("first", "second"));
    let looks =
        "fn myplay(board, width) { let m = moves(board, 1)[0]; moves(after_move(board, m), 2); m }";
    let results = grade(folder.write("class/low.rhai", looks));
    assert_eq!(student(&results, "low")["verdict"], "ok");
}

#[test]
fn boards_of_one_size_and_two_widths_are_never_confused() {
    let rules = edited(&small(), "[6];", "[2, 3];");
    let folder = Folder::new();
    folder.write("game.rhai", edited(&rules, "for i in 0..6", "for i in 0..width"));
    let check = |top_level: &str| {
        folder.write("s.rhai", format!("{top_level}; fn myplay(board, width) {{ 0 }}"));
        folder.run("check s.rhai --game game.rhai --position 000/000 --json").json()
    };
    for (board, moves) in [("start_board(3)", 3), ("parse_board(\"00/00/00\")", 2)] {
        let checked = check(&format!("if moves({board}, 1).len() != {moves} {{ throw 1; }}"));
        assert_eq!(checked["verdict"], "ok", "{board}: {checked}");
    }
    assert_eq!(check("moves([0, 0, 0, 0, 0, 0], 1)")["code"], "call-unknown-width");
}

#[test]
fn rules_that_break_later_leave_the_earlier_grades_alone() {
    let folder = class_under(&small(), &wins("random", 6));
    let before = grade(&folder);
    folder.write("game.rhai", edited(&small(), "\"draw\"", "()"));
    assert_has(&refusal(&folder, "grade --add"), "rules are at fault");
    assert_eq!(results(&folder), before);
}

#[test]
fn gradescope_gets_no_score_under_broken_rules() {
    for rules in [edited(&small(), "\"draw\"", "()"), breaking_deep("throw \"deep\";")] {
        let folder = class_under(&rules, &wins("random", 6));
        folder.write("upload/strategy.rhai", LOWEST);
        refusal(&folder, "autograde upload --assignment a.toml --results results.json");
        let results = read_json(&folder, "results.json");
        assert!(results.get("score").is_none() && results.get("tests").is_none(), "{results}");
        assert_has(results["output"].as_str().unwrap(), "tell your teacher");
    }
}
