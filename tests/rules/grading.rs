//! Grading a class in a game from a rules file, including after that file is changed or removed.

use crate::common::Folder;
use crate::fixtures::*;
use crate::support::*;

fn hexapawn_class() -> Folder {
    class_under(&shipped("hexapawn"), &wins("expert", 5))
}

#[test]
fn pages_replay_a_lost_game_and_never_speak_of_jump() {
    let folder = hexapawn_class();
    folder.write("class/broken.rhai", BROKEN);
    for (language, jump) in [("en", "Jump"), ("ja", "飛び越し")] {
        let shown = succeed(&folder, &format!("{GRADE} --lang {language}"));
        assert_has(&page(&folder, "low"), "22222/00000/11111");
        for text in [shown, page(&folder, "low"), folder.read("grades/index.html")] {
            let words =
                regex_lite::Regex::new("(?s)<script.*?</script>|<style.*?</style>").unwrap();
            assert!(!words.replace_all(&text, "").contains(jump), "{text}");
        }
    }
}

#[test]
fn work_can_be_added_after_the_rules_file_has_gone() {
    let folder = hexapawn_class();
    let before = grade(&folder);
    std::fs::remove_file(folder.path("game.rhai")).unwrap();
    folder.write("late/new.rhai", LOWEST);
    assert_has(&succeed(&folder, "grade late --add"), "the copy that the class keeps was used");
    let after = results(&folder);
    assert_eq!(after["assignment_hash"], before["assignment_hash"]);
    assert_eq!(score(&after, "new"), score(&before, "low"));
    assert_eq!(list(&folder.json("tournament grades expert --games 6")["standings"]).len(), 4);
}

#[test]
fn changed_rules_regrade_the_class_and_keep_the_earlier_grades() {
    let folder = hexapawn_class();
    let before = grade(&folder);
    let old_results = folder.read("grades/results.json");
    folder.write(
        "game.rhai",
        edited(&shipped("hexapawn"), "{ return \"loss\"; }", "{ return \"win\"; }"),
    );
    succeed(&folder, "grade --add");
    assert_ne!(score(&results(&folder), "low"), score(&before, "low"));
    let earlier = std::fs::read_dir(folder.path("grades/earlier")).unwrap().next().unwrap();
    let kept = std::fs::read_to_string(earlier.unwrap().path().join("results.json"));
    assert_eq!(kept.unwrap(), old_results);
}

#[test]
fn a_handed_in_folder_may_hold_the_rules_too() {
    let folder = hexapawn_class();
    folder.write("folders/ann/game.rhai", shipped("hexapawn"));
    folder.write("folders/ann/strategy.rhai", LOWEST).write("folders/bob/strategy.rhai", HIGHEST);
    let [ann, bob] = ["low", "high"].map(|name| score(&grade(&folder), name));
    let results = folder.json("grade folders --assignment a.toml --out other");
    assert_eq!([score(&results, "ann"), score(&results, "bob")], [ann, bob]);
}

#[test]
fn copies_of_a_classmate_or_of_a_shipped_search_are_flagged() {
    let folder = class_under(&shipped("hexapawn"), &wins("random", 3));
    folder.copy("scripts/board_alpha_beta.rhai", "class/ann.rhai");
    folder.write("class/bob.rhai", folder.read("class/ann.rhai").replace("worth", "value_of"));
    let results = grade(&folder);
    assert_has(&student(&results, "bob")["same_as_shipped"].to_string(), "board_alpha_beta.rhai");
    assert_has(&student(&results, "bob")["same_as_classmates"].to_string(), "ann");
}

#[test]
fn one_assignment_may_have_several_games() {
    let other = edited(&wins("random", 3), "game.rhai", "other.rhai");
    let folder =
        class_under(&shipped("hexapawn"), &(wins("random", 3) + &other + &jump_test("random")));
    folder.write("other.rhai", shipped("tic_tac_toe"));
    let results = grade(&folder);
    let tests = list(&student(&results, "low")["tests"]);
    assert_near(number(&tests[0]["result"]), 5.0 / 9.0);
    assert_near(number(&tests[1]["result"]), 0.78125 + 1.0 / 48.0);
    assert_eq!(tests[2]["verdict"], "ok");
}

#[test]
fn othello_on_width_six_is_graded_and_played_without_the_solver() {
    let folder = class_under(&shipped("othello"), &wins("random", 6));
    let results = grade(&folder);
    let test = &student(&results, "low")["tests"][0];
    assert_eq!([&test["method"], &test["verdict"]], ["sampled", "ok"]);
    assert_has(&page(&folder, "low"), "000000/000000/002100/001200/000000/000000");
    let standings = folder.json("tournament grades random --games 2");
    assert_eq!(list(&standings["standings"]).len(), 3);
    // No test uses width 4, so no solved table is cached. The cache holds only the small estimate
    // which says that width 6 is too large to solve.
    for entry in std::fs::read_dir(folder.path(".cache")).unwrap() {
        assert!(entry.unwrap().metadata().unwrap().len() < 100);
    }

    folder.write("a.toml", format!("format = 1\n{}", wins("expert", 6)));
    assert_has(&refusal(&folder, GRADE), "`expert` needs the solver");
}

#[test]
fn a_tournament_counts_draws_and_is_the_same_in_both_languages() {
    let folder = class_under(&shipped("tic_tac_toe"), "");
    let line = "tournament class perfect expert --game game.rhai --games 40";
    assert_has(&succeed(&folder, line), "Tic-tac-toe: 4 players");
    assert_has(&succeed(&folder, &format!("{line} --lang ja --out ja")), "三目並べ");
    assert_eq!(folder.read("ja/tournament.json"), folder.read("tournament/tournament.json"));
    let drawn = column(&csv_rows(&folder, "ja/standings.csv"), "draws");
    assert!(drawn.iter().any(|it| it != "0"), "{drawn:?}");
}
