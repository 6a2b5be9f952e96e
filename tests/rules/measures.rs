//! The measures that an assignment can use for Jump, and a test's `start` key, also work in a game
//! from a rules file.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::fixtures::*;
use crate::support::*;

/// The results of `low` and `high` in the only test.
fn both_results(folder: &Folder) -> [Value; 2] {
    let results = grade(folder);
    ["low", "high"].map(|name| student(&results, name)["tests"][0].clone())
}

#[test]
fn wins_counts_a_draw_as_half() {
    let [low, _] = both_results(&class_under(&shipped("tic_tac_toe"), &wins("random", 3)));
    assert_near(number(&low["result"]), 0.78125 + 1.0 / 48.0);
    assert_eq!((&low["method"], &low["score"]), (&json!("exact"), &json!(8.02)));
}

#[test]
fn legal_is_the_chance_of_no_fault() {
    let folder = class_under(&shipped("hexapawn"), &test("measure = 'legal'; width = 3"));
    folder.write("class/high.rhai", "fn myplay(board, width) { moves(board, 1)[0][0] }");
    let [low, high] = both_results(&folder);
    assert_eq!([&low["score"], &high["score"]], [10.0, 0.0]);
    assert_eq!(high["verdict"], "illegal_move");
}

#[test]
fn same_moves_and_calls_follow_the_reference_in_the_students_copy_too() {
    let count = "\nfn count(board) { moves(board, 1).len() }";
    let tests = test("measure = 'same_moves'; width = 4; reference = 'answer.rhai'")
        + &test("reference = 'answer.rhai'; cases = [{ call = 'count(start_board(5))' }]");
    let folder = class_under(&shipped("hexapawn"), &tests);
    folder.write("answer.rhai", LOWEST.to_owned() + count);
    folder.write("class/low.rhai", LOWEST.to_owned() + "\nfn count(board) { 5 }");
    let results = grade(&folder);
    assert_eq!(score(&results, "low"), 20.0);
    assert!(score(&results, "high") < 10.0);

    succeed(&folder, "export a.toml --out handout/a.toml");
    let cards = folder.json("score class/low.rhai class/high.rhai --assignment handout/a.toml");
    assert_eq!(cards["scripts"][0]["score"], 20.0);
    assert!(number(&cards["scripts"][1]["score"]) < 10.0);
}

#[test]
fn a_test_may_start_from_a_position() {
    // Black wins at once on cell 2, and loses by any other move.
    let from =
        |start: &str| test(&format!("opponent = 'perfect'; seat = 'first'; start = '{start}'"));
    let rules = shipped("tic_tac_toe");
    let [low, high] = both_results(&class_under(&rules, &from("110/220/000")));
    assert_eq!([&low["score"], &high["score"]], [10.0, 0.0]);
    assert_has(&refusal(&class_under(&rules, &from("222/110/100")), GRADE), "already over");
    assert_has(&refusal(&class_under(&rules, &from("0000/0000")), GRADE), "is not the size");
}

#[test]
fn a_test_of_jump_may_start_from_a_position() {
    let start = "110122002/111000222";
    let test = edited(&jump_test("expert"), "width = 9", &format!("start = '{start}'"));
    let [_, high] = both_results(&class_under("", &test));
    let folder = Folder::new();
    folder.write("high.rhai", HIGHEST);
    let odds = folder.json(&format!("match high.rhai expert --start {start} --first a --exact"));
    assert_near(number(&high["result"]), number(&odds["win"]));
}

#[test]
fn score_tune_and_compare_agree_with_grade() {
    let folder = class_under(&shipped("hexapawn"), &(wins("expert", 4) + &wins("random", 5)));
    let results = grade(&folder);
    let expected = ["low", "high"].map(|name| score(&results, name));
    assert_ne!(expected[0], expected[1]);
    let cards = folder.json("score class/low.rhai class/high.rhai --assignment a.toml");
    assert_eq!([0, 1].map(|it| number(&cards["scripts"][it]["score"])), expected);
    let compared = folder.json("compare class/low.rhai class/high.rhai --assignment a.toml");
    assert_eq!(["a_score", "b_score"].map(|it| number(&compared[it])), expected);
    folder.write("n.rhai", "const N = 0;\nfn myplay(board, width) { moves(board, 1)[N] }");
    let tuned = folder.json("tune n.rhai --vary N=0,-1 --assignment a.toml");
    assert_eq!([0, 1].map(|it| number(&tuned["rows"][it]["score"])), expected);
}

#[test]
fn a_rules_file_needs_no_assignment() {
    let folder = class_under(&shipped("hexapawn"), "");
    let card = &folder.json("score class/low.rhai --game game.rhai")["scripts"][0];
    assert_eq!((list(&card["tests"]).len(), number(&card["max_score"])), (12, 100.0));
    assert_near(number(&card["tests"][0]["result"]), 5.0 / 9.0);
}

#[test]
fn a_strategy_cannot_see_or_replace_the_rules() {
    let folder = class_under(&shipped("tic_tac_toe"), &wins("random", 3));
    let own_rules = "fn result(board, width) { \"win\" }\nfn play(board, width, cell) { board }\n\
        fn legal_moves(board, width) { [8] }\nconst LINES = [];\n\
        fn myplay(board, width) {\n\
            let first = moves(board, 1)[0];\n\
            if outcome(board, 1) != () || after_move(board, first, 1) == board { -1 } else { first }\n\
        }";
    folder.write("class/replaces.rhai", own_rules);
    folder.write("class/calls.rhai", "fn myplay(board, width) { legal_moves(board, width)[0] }");
    folder.write("class/reads.rhai", "fn myplay(board, width) { LINES; moves(board, 1)[0] }");
    let results = grade(&folder);
    assert_eq!(score(&results, "replaces"), score(&results, "low"));
    for name in ["calls", "reads"] {
        assert_eq!(score(&results, name), 0.0, "{name}");
    }
}
