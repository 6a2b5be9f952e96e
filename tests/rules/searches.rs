//! The two shipped search scripts, alpha-beta and tree search, can play every shipped board game.

use crate::common::Folder;
use crate::fixtures::*;
use crate::support::*;

/// The script's average score, from 0 to 1, in games against `random`, with a draw counting as
/// half. Panics if the script has a fault.
fn score_in(script: &str, game: &str, games: u32) -> f64 {
    let folder = Folder::new();
    folder.copy(&format!("scripts/{script}.rhai"), "search.rhai");
    if game != "jump" {
        folder.write(game, shipped(game.trim_end_matches(".rhai")));
    }
    let line = format!("match search.rhai random --game {game} --games {games} --seed 1");
    let results = folder.json(&line);
    assert_eq!(results["forfeit"], 0.0, "{script} in {game}: {}", results["faults"]);
    number(&results["win"]) + number(&results["draw"]) / 2.0
}

fn assert_beats_random(script: &str) {
    let games = ["jump", "jump.rhai", "tic_tac_toe.rhai", "hexapawn.rhai", "connect_four.rhai"];
    for game in games.into_iter().chain(["othello.rhai"]) {
        let score = score_in(script, game, 12);
        assert!(score > 0.6, "{script} scores {score} in {game}");
    }
}

#[test]
fn alpha_beta_beats_random_in_every_shipped_game() {
    assert_beats_random("board_alpha_beta");
}

#[test]
fn the_tree_search_beats_random_in_every_shipped_game() {
    assert_beats_random("board_tree_search");
}

#[test]
fn a_strategy_that_can_only_draw_is_not_said_to_win() {
    let folder = Folder::new();
    folder
        .write("game.rhai", shipped("tic_tac_toe"))
        .copy("scripts/board_alpha_beta.rhai", "s.rhai");
    let run = folder.run("refute s.rhai --game game.rhai --first a");
    assert!(run.out.contains("wins or draws every line"), "{}", run.out);
}

#[test]
fn both_keep_within_a_lower_limit() {
    let tests = format!("limits.jump_operations = 50_000\n{}", wins("random", 6));
    let folder = class_under(&shipped("othello"), &tests);
    for script in ["board_alpha_beta", "board_tree_search"] {
        folder.copy(&format!("scripts/{script}.rhai"), "search.rhai");
        let results =
            folder.json("match search.rhai random --assignment a.toml --games 4 --seed 1");
        assert_eq!(results["forfeit"], 0.0, "{script}: {}", results["faults"]);
    }
}
