use serde_json::json;

use super::*;

/// Late in a game, so that its chances are quickly worked out.
const LATE: &str = "002012112/210112200";

#[test]
fn a_move_is_shown_with_its_prints_beside_what_solve_gives() {
    let folder = Folder::new();
    folder.write("s.rhai", format!("print(\"loading\");\n{}", myplay("print(board_text(board));")));
    let explained = folder.json(&format!("explain s.rhai --position {LATE}"));
    let moves = &folder.json(&format!("solve {LATE}"))["moves"];
    assert_eq!((&explained["moves"], &explained["choice"]), (moves, &moves[0]["from"]));
    assert_eq!(explained["printed"], format!("{LATE}\n"));
    assert_eq!(list(&explained["chances"]).len(), list(moves).len());
    let against_perfect =
        folder.json(&format!("explain s.rhai --position {LATE} --against perfect"));
    for (chance, solved) in list(&against_perfect["chances"]).iter().zip(list(moves)) {
        assert_eq!(number(chance), f64::from(solved["value"] == "win"));
    }
}

#[test]
fn as_white_the_cells_are_not_mirrored() {
    let folder = desk();
    let black = folder.json(&format!("explain low.rhai --position {LATE}"));
    let white = folder.json("explain low.rhai --position 122120100/001122021 --to-move white");
    assert_eq!(number(&white["choice"]), 16.0);
    assert_eq!(black["choice"], 10);
    let best = |it: &serde_json::Value| list(&it["chances"]).iter().map(number).fold(0.0, f64::max);
    assert_eq!(best(&white), best(&black));
}

#[test]
fn a_fault_still_shows_the_moves() {
    let folder = Folder::new();
    folder.write("s.rhai", myplay("board[99];"));
    let run = folder.run(&format!("explain s.rhai --position {LATE} --json"));
    let explained = run.json();
    assert_eq!(
        (run.status, &explained["choice"], &explained["line"]),
        (1, &json!(null), &json!(2))
    );
    assert!(!list(&explained["moves"]).is_empty());
}

#[test]
fn a_guess_has_its_cost_and_a_script_with_this_is_asked_in_order() {
    let folder = desk();
    folder.copy("scripts/numeron_exam_1_in_order.rhai", "exam.rhai");
    for script in ["fit.rhai", "exam.rhai"] {
        let explained = folder.json(&format!("explain {script} --history 0123:12,0214:12"));
        assert_eq!(explained["choice"], "0341", "{script}");
        assert_eq!(explained["guesses"][0]["cost"], 0.0);
    }
    let costly = folder.json("explain fit.rhai --history 0123:12,4567:01");
    assert_eq!((&costly["choice"], &costly["candidates"]), (&json!("0214"), &json!(108)));
    assert_close(&costly["guesses"][1]["cost"], 7.0 / 108.0);
    assert_eq!(folder.json("explain fit.rhai --history 0123:00,0124:30")["choice"], -1);
}

#[test]
fn a_question_that_no_game_asks_is_refused() {
    let folder = desk();
    assert_refused(&folder, "explain low.rhai", &["--position", "--history"]);
    assert_refused(&folder, "explain fit.rhai --history 0123:40", &["game is over"]);
    assert_refused(&folder, "explain low.rhai --position 220200111/222000111", &["game is over"]);
}

#[test]
fn the_prompts_commands_take_a_board_in_a_variable() {
    let folder = desk();
    let typed = |position: &str| {
        let commands = ["solve", "explain", "explain --position", "check", "check --position"];
        let lines = commands.map(|command| format!(":{command} {position}\n")).concat();
        let held = format!("let b = parse_board({LATE:?}); let t = board_text(b);\n");
        folder.feed(&["repl", "low.rhai"], &(held + &lines)).out
    };
    assert_shows(&typed("b"), &["to move", "chosen", "chosen", "returns", "returns"]);
    assert_eq!([typed("t"), typed("parse_board(t)")], [typed("b"), typed("b")]);
    let run = folder.feed(&[], "let n = 3;\n:solve n\n:solve absent\n");
    assert_shows(&run.err, &["`n` is no board", "absent"]);
}

#[test]
fn a_quiz_hides_the_better_move_until_one_is_tried() {
    let folder = desk();
    let start = "--start 110122002/111000222 --first a --games 1 --seed 1";
    folder.json(&format!("match low.rhai perfect {start} --save ."));
    let quiz = |typed| folder.feed(&["review", "game-1.toml", "--quiz"], typed).out;
    let untried = quiz("1\n0\nwhat\nq\n");
    assert_shows(&untried, &["played 1→2", "Try another", "You cannot move from 0", "Type one of"]);
    assert!(!untried.contains("11→12"), "{untried}");
    assert_shows(&quiz("3\n"), &["No, 3→6", "11→12", "0 of 1"]);
    assert_shows(&quiz("11\n"), &["Yes, 11→12", "1 of 1"]);
}
