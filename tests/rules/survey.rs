//! What the `rules` command tells a teacher about a game.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::fixtures::*;
use crate::support::*;

/// A script that plays as `Baseline::LookAhead` does: it wins at once if it can, and otherwise
/// avoids the moves that let the reply win.
const LOOK_AHEAD: &str = r#"
fn worth(board) {
    switch outcome(board, 2) { "loss" => return 2, "win" => return -2, "draw" => return 0 }
    if moves(board, 2).some(|it| outcome(after_move(board, it, 2), 1) == "loss") { -1 } else { 0 }
}
fn myplay(board, width) {
    let choices = moves(board, 1);
    let worths = choices.map(|it| worth(after_move(board, it, 1)));
    let most = worths.reduce(|a, b| max(a, b), -9);
    let best = choices.filter(|it, index| worths[index] == most);
    best[rand(best.len())]
}"#;

fn survey(rules: &str, flags: &str) -> Value {
    Folder::new().write("game.rhai", rules).json(&format!("rules game.rhai {flags}"))
}

fn score_of(odds: &Value) -> f64 {
    number(&odds["win"]) + number(&odds["draw"]) / 2.0
}

#[test]
fn it_lists_every_width_unless_told_one() {
    let widths = |flags| {
        let survey = survey(&shipped("hexapawn"), flags);
        Value::from_iter(list(&survey["widths"]).iter().map(|it| it["width"].clone()))
    };
    assert_eq!([widths(""), widths("--width 4")], [json!([3, 4, 5]), json!([4])]);
    let folder = Folder::new();
    folder.write("game.rhai", shipped("hexapawn"));
    assert_has(&refusal(&folder, "rules game.rhai --width 9"), "it has 3, 4, 5");
    assert_has(&refusal(&folder, "rules jump"), "init --rules jump");
}

#[test]
fn random_moves_and_the_look_ahead_do_as_scripts_that_play_so() {
    let folder = Folder::new();
    folder.write("game.rhai", shipped("tic_tac_toe")).write("look.rhai", LOOK_AHEAD);
    let odds = &folder.json("rules game.rhai")["widths"][0]["odds"][0];
    assert_eq!([&odds["opponent"], &odds["seat"]], ["random", "first"]);
    // The first player's well-known chances when both play at random.
    assert_near(number(&odds["random"]["win"]), 737.0 / 1260.0);
    assert_near(number(&odds["random"]["draw"]), 8.0 / 63.0);
    let played =
        folder.json("match look.rhai random --game game.rhai --first a --games 5000 --seed 1");
    assert!((score_of(&played) - score_of(&odds["look_ahead"])).abs() < 0.01, "{played}\n{odds}");
    assert_near(number(&odds["best"]), 383.0 / 384.0);
}

#[test]
fn a_trivial_or_hopeless_game_is_called_so() {
    let concerns = |rules: &str, flags| survey(rules, flags)["widths"][0]["concerns"].clone();
    assert_eq!(concerns(&shipped("hexapawn"), "--width 5"), json!([]));
    let always_drawn = TOO_LARGE.replace("36", "6");
    assert_eq!(concerns(&always_drawn, ""), json!([{ "kind": "skill_is_useless" }]));
    let hopeless = json!({ "kind": "hopeless", "seat": "first" });
    assert!(list(&concerns(&shipped("hexapawn"), "--width 3")).contains(&hopeless));
}

#[test]
fn a_game_that_is_too_large_is_sampled() {
    let width = &survey(TOO_LARGE, "")["widths"][0];
    assert_eq!([&width["positions"], &width["value"], &width["turns"]], [&Value::Null; 3]);
    assert_has(width["too_large"].as_str().unwrap(), "quick estimate");
    for odds in list(&width["odds"]) {
        assert_eq!((&odds["opponent"], &odds["best"]), (&json!("random"), &Value::Null));
        assert!(number(&odds["lowest"]["games"]) > 0.0);
        assert_eq!(odds["lowest"]["draw"], 1.0);
    }
}
