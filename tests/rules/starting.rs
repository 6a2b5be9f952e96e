//! What `init` writes for a game from a rules file, and what it must not write.

use serde_json::json;

use crate::common::Folder;
use crate::fixtures::*;
use crate::support::*;

#[test]
fn the_starter_earns_nothing_and_the_scale_is_the_surveys() {
    for folder in [Folder::new(), Folder::japanese()] {
        let written = &folder.json("init --rules hexapawn")["written"];
        let files = ["hexapawn_rules.rhai", "strategy.rhai", "assignment.toml", "sakusen.d.rhai"];
        assert_eq!(*written, json!(files));
        let card = &folder.json("score strategy.rhai --assignment assignment.toml")["scripts"][0];
        assert_eq!([&card["score"], &card["max_score"]], [0.0, 100.0]);

        let assignment: toml::Table = folder.read("assignment.toml").parse().unwrap();
        let survey = folder.json("rules hexapawn_rules.rhai");
        for test in assignment["test"].as_array().unwrap().iter().map(|it| json!(it)) {
            let width = list(&survey["widths"]).iter().find(|it| it["width"] == test["width"]);
            let mut odds = list(&width.unwrap()["odds"]).iter();
            let odds = odds.find(|it| ["opponent", "seat"].iter().all(|key| it[key] == test[key]));
            let odds = odds.unwrap();
            assert!(number(&test["none"]) >= number(&odds["random"]["win"]) - 1e-9, "{test}");
            assert!((-1e-9..1e-4).contains(&(number(&odds["best"]) - number(&test["full"]))));
        }
    }
}

#[test]
fn a_teachers_file_is_copied_beside_its_assignment() {
    let folder = Folder::new();
    folder.write("mine.rhai", shipped("tic_tac_toe"));
    succeed(&folder, "init week --rules mine.rhai");
    assert_eq!(folder.read("week/mine.rhai"), folder.read("mine.rhai"));
    succeed(&folder, "score week/strategy.rhai --assignment week/assignment.toml");

    folder.write("mine.rhai", shipped("hexapawn"));
    assert_has(&refusal(&folder, "init week --rules mine.rhai"), "is not overwritten");
    assert_has(&refusal(&folder, "init --rules hexapon"), "Did you mean `hexapawn`?");
}

#[test]
fn an_assignment_that_is_there_is_kept_with_a_warning() {
    let folder = Folder::new();
    folder.write("assignment.toml", "mine");
    assert_has(&succeed(&folder, "init --rules tic-tac-toe"), "was not worked out for these rules");
    assert_eq!(folder.read("assignment.toml"), "mine");
}

#[test]
fn a_game_without_skill_tests_only_for_legal_moves() {
    let folder = Folder::new();
    folder.write("fill.rhai", TOO_LARGE.replace("36", "6"));
    assert_has(&succeed(&folder, "init --rules fill.rhai"), "only for legal moves");
    let card = &folder.json("score strategy.rhai --assignment assignment.toml")["scripts"][0];
    assert_eq!(card["tests"][0]["measure"], "legal");
}

#[test]
fn no_answer_is_written_or_named() {
    let folder = Folder::new();
    for file in list(&folder.json("init --assignment jump-steps")["written"]) {
        assert!(!folder.read(file.as_str().unwrap()).contains("strongest"), "{file}");
    }
    folder.write("a.toml", assignment("starters = ['shipped:jump_7_strongest.rhai']"));
    assert_has(&refusal(&folder, "init week --assignment a.toml"), "is an answer");

    let opponent = jump_test("shipped:jump_7_strongest.rhai") + "public = true\n";
    folder.write("a.toml", format!("format = 1\n{opponent}"));
    let written = &folder.json("init week --assignment a.toml")["written"];
    assert_eq!(list(written).len(), 2, "{written}");
}

#[test]
fn forgetting_the_assignment_does_not_silently_play_jump() {
    let folder = Folder::new();
    succeed(&folder, "init --rules tic-tac-toe");
    assert_has(&succeed(&folder, "check strategy.rhai"), "Tic-tac-toe");
    let advice = "add `--assignment assignment.toml`";
    assert_has(&folder.run("match strategy.rhai random --games 4").err, advice);
    assert_has(&succeed(&folder, "tournament strategy.rhai random --games 4"), advice);
    folder.write("class/ann.rhai", BROKEN);
    assert_has(&succeed(&folder, "grade class --no-shipped"), advice);
    assert_eq!(folder.run("match strategy.rhai random --games 4 --game jump").complaints(), "");
}

#[test]
fn a_rules_file_in_the_wrong_place_is_called_one() {
    let folder = class_under(&shipped("tic_tac_toe"), &wins("random", 3));
    assert_has(&folder.run("check game.rhai").out, "`sakusen rules game.rhai`");
    assert_has(&refusal(&folder, "grade class --assignment game.rhai"), "init --rules game.rhai");
    std::fs::remove_file(folder.path("game.rhai")).unwrap();
    assert_has(&refusal(&folder, GRADE), "there is no rules file `game.rhai`");
}

#[test]
fn each_file_of_an_exercise_is_checked_in_its_own_game() {
    let other = edited(&wins("random", 3), "game.rhai", "other.rhai");
    let tests = format!("{}file = 'one'\n{other}file = 'two'\n", wins("random", 3));
    let folder = class_under(&shipped("hexapawn"), &tests);
    folder.write("other.rhai", shipped("tic_tac_toe")).write("two.rhai", LOWEST);
    assert_has(&succeed(&folder, "check two.rhai --assignment a.toml"), "Tic-tac-toe");
}
