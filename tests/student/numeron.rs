//! Sweeps and duels.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::support::*;

const SEQUENTIAL: &[u64] = &[1, 13, 108, 596, 1668, 1768, 752, 129, 5];
const MINIMAX: &[u64] = &[1, 3, 44, 515, 2124, 2151, 202];
const EXPECTED_SIZE: &[u64] = &[1, 4, 59, 574, 2430, 1885, 87];
const CHAMPION: &[u64] = &[1, 4, 48, 693, 2527, 1623, 144];

#[track_caller]
fn assert_histogram(sweep: &Value, histogram: &[u64]) {
    let total: u64 = (1..).zip(histogram).map(|(guesses, secrets)| guesses * secrets).sum();
    let found = ["method", "histogram", "total", "worst", "unsolved"].map(|key| &sweep[key]);
    assert_eq!(json!(found), json!(["exact", histogram, total, histogram.len(), 0]));
}

fn sweep_file(path: &str) -> Value {
    Folder::new().copy(path, "s.rhai").json("sweep s.rhai")
}

fn sweep_source(source: &str) -> Value {
    Folder::new().write("s.rhai", source).json("sweep s.rhai --seed 1")
}

#[test]
fn the_built_in_guessers_have_the_reference_histograms() {
    let folder = Folder::new();
    assert_histogram(&folder.json("sweep sequential"), SEQUENTIAL);
    assert_histogram(&folder.json("sweep minimax"), MINIMAX);
    assert_histogram(&folder.json("sweep champion"), CHAMPION);
    assert_eq!(folder.json("sweep optimal")["total"], 26274);
    assert_shows(&folder.run("sweep sequential").out, &["1,768", "28,024", "optimum", "26,274"]);
}

#[test]
fn a_guess_may_be_a_number_a_string_or_an_array() {
    for form in ["n", "digits(n)", "digits(n).reduce(|text, digit| text + digit, \"\")"] {
        let source = format!("fn make_guess(h) {{ let n = candidates(h)[0]; {form} }}");
        assert_histogram(&sweep_source(&source), SEQUENTIAL);
    }
}

#[test]
#[ignore = "slow"]
fn the_textbook_script_guesses_as_sequential_does() {
    assert_histogram(&sweep_file("scripts/numeron_1_textbook.rhai"), SEQUENTIAL);
}

#[test]
#[ignore = "slow"]
fn the_minimax_script_has_the_reference_histogram() {
    assert_histogram(&sweep_file("scripts/numeron_3_minimax.rhai"), MINIMAX);
}

#[test]
#[ignore = "slow"]
fn the_expected_size_script_has_the_reference_histogram() {
    assert_histogram(&sweep_file("scripts/numeron_4_expected_size.rhai"), EXPECTED_SIZE);
}

#[test]
#[ignore = "slow"]
fn a_script_that_scans_all_numbers_fits_the_limits_on_every_secret() {
    assert_histogram(&sweep_file("tests/data/honest/scan.rhai"), SEQUENTIAL);
}

#[test]
fn a_guesser_that_uses_chance_is_sampled_on_every_secret() {
    let sweep = sweep_file("scripts/numeron_2_shuffled.rhai");
    let found = ["method", "secrets", "unsolved"].map(|key| &sweep[key]);
    assert_eq!(json!(found), json!(["sampled", 5040, 0]));
    assert!((5.35..5.6).contains(&number(&sweep["mean"])), "{sweep}");
}

#[test]
fn chance_in_set_answer_alone_leaves_the_sweep_exact() {
    let source = format!("{FIRST_FIT} fn set_answer() {{ nums()[rand(5040)] }}");
    assert_histogram(&sweep_source(&source), SEQUENTIAL);
}

#[test]
fn a_secret_that_is_not_hit_in_50_guesses_is_unsolved() {
    let sweep = sweep_source("const ALL = nums(); fn make_guess(history) { ALL[history.len()] }");
    let found = ["unsolved", "worst", "total"].map(|key| &sweep[key]);
    assert_eq!(json!(found), json!([4990, 50, 1275]));
}

#[test]
fn a_fault_in_one_history_costs_only_its_secrets() {
    let sweep = sweep_source(
        "fn make_guess(h) { if h.len() == 1 && h[0].sim == 4 { -1 } else { candidates(h)[0] } }",
    );
    assert_eq!(sweep["unsolved"], 9);
    assert_shows(text(&sweep["faults"][0]["message"]), &["illegal_move", "--history 0123:04"]);
}

#[test]
fn an_exact_duel_follows_from_the_two_histograms() {
    let duel = desk().json("match fit.rhai minimax --exact");
    for (result, order) in [("win", -1), ("draw", 0), ("loss", 1)] {
        let pairs = (0_i32..).zip(SEQUENTIAL).flat_map(|(a, ours)| {
            let meant = (0..).zip(MINIMAX).filter(move |(b, _)| (a - b).signum() == order);
            meant.map(move |(_, theirs)| ours * theirs)
        });
        assert_close(&duel[result], pairs.sum::<u64>() as f64 / (5040.0 * 5040.0));
    }
}

#[test]
fn a_fixed_secret_exploits_sequential_but_not_minimax() {
    let folder = desk();
    // `sequential` needs nine guesses for it, as for four others.
    folder.write("hard.rhai", format!("{FIRST_FIT} fn set_answer() {{ 5293 }}"));
    let duel = folder.json("match hard.rhai sequential --exact");
    assert_close(&duel["win"], 5035.0 / 5040.0);
    assert_close(&duel["draw"], 5.0 / 5040.0);
    let uniform = folder.json("match fit.rhai minimax --exact");
    assert_close(&folder.json("match hard.rhai minimax --exact")["win"], number(&uniform["win"]));
}

#[test]
fn the_second_guesser_finishes_the_round_and_two_unsolved_draw() {
    let folder = Folder::new();
    for secret in [123, 9876] {
        folder
            .write("s.rhai", format!("fn make_guess(h) {{ 123 }} fn set_answer() {{ {secret} }}"));
        for method in ["--exact", "--games 4"] {
            assert_close(&folder.json(&format!("match s.rhai s.rhai {method}"))["draw"], 1.0);
        }
    }
}

#[test]
fn an_illegal_secret_forfeits() {
    let folder = Folder::new();
    folder.write("s.rhai", format!("{FIRST_FIT} fn set_answer() {{ 1123 }}"));
    for method in ["--exact", "--games 4"] {
        assert_close(&folder.json(&format!("match s.rhai sequential {method}"))["forfeit"], 1.0);
        assert_close(&folder.json(&format!("match sequential s.rhai {method}"))["win"], 1.0);
    }
}

#[test]
fn minus_one_is_right_when_no_number_fits() {
    assert_eq!(check_with(FIRST_FIT, "--history 0123:00,4567:00")["verdict"], "ok");
    let hasty = check_with("fn make_guess(history) { -1 }", "--history 0123:00");
    assert_shows(text(&hasty["message"]), &["illegal_move", "360"]);
}
