//! `match --exact` in Jump.

use serde_json::json;

use crate::common::Folder;
use crate::support::*;

fn assert_reference_odds(is_chosen: impl Fn(&str, &str) -> bool) {
    let folder = Folder::new();
    folder.copy("scripts/jump_1_lowest_first.rhai", "ascending");
    folder.copy("scripts/jump_2_highest_first.rhai", "descending");
    folder.copy("scripts/jump_3_columns_from_left.rhai", "columns_left");
    folder.copy("scripts/jump_4_columns_from_right.rhai", "columns_right");
    let rows = table("jump_odds.tsv");
    assert_eq!(rows.len(), 64);
    for seats in rows.chunks(2).filter(|seats| is_chosen(&seats[0][1], &seats[0][2])) {
        let [strategy, opponent, width, ..] = &seats[0][..] else { panic!("{seats:?}") };
        let odds = folder.json(&format!("match {strategy} {opponent} --width {width} --exact"));
        for (index, row) in seats.iter().enumerate() {
            let seat = &odds["seats"][index];
            let win = format!("{:.9}", number(&seat["win"]));
            let found = [text(&seat["seat"]), &win, &seat["positions"].to_string()];
            assert_eq!(found[..], row[3..], "{row:?}");
        }
    }
}

fn is_large(opponent: &str, width: &str) -> bool {
    width == "10" && ["random", "expert"].contains(&opponent)
}

#[test]
fn odds_and_position_counts_match_the_reference() {
    assert_reference_odds(|opponent, width| !is_large(opponent, width));
}

#[test]
#[ignore = "slow"]
fn the_largest_walks_match_the_reference() {
    assert_reference_odds(is_large);
}

#[test]
fn the_total_is_the_mean_of_both_widths_and_seats() {
    let odds = desk().json("match high.rhai greedy --exact");
    let win = (0.977386242 + 0.921406819 + 0.731177265 + 0.490062456) / 4.0;
    assert_eq!((&odds["method"], &odds["games"]), (&json!("exact"), &json!(null)));
    for (key, share) in [("win", win), ("loss", 1.0 - win), ("draw", 0.0), ("forfeit", 0.0)] {
        assert_close(&odds[key], share);
    }
}

#[test]
fn a_script_plays_the_same_when_it_is_seated_as_white() {
    let odds = desk().json("match greedy low.rhai --exact --width 9");
    assert_close(&odds["seats"][0]["loss"], 0.022647326);
    assert_close(&odds["seats"][1]["loss"], 0.030101122);
}

#[test]
fn perfect_never_loses_a_won_seat() {
    let odds = Folder::new().json("match perfect perfect --exact");
    for (seat, win) in [0.0, 1.0, 1.0, 0.0].into_iter().enumerate() {
        assert_close(&odds["seats"][seat]["win"], win);
    }
}

#[test]
fn a_fault_in_one_position_loses_just_its_share() {
    // After 2→3, 1→2 and 0→1, white must have played 6→5, 7→6 and 8→7: 1/2 * 1/3 * 1/3.
    let position = "011102220/111000222";
    let script = myplay(&format!("if board == parse_board({position:?}) {{ return 0; }}"));
    let odds = Folder::new()
        .write("s.rhai", script)
        .json("match s.rhai random --exact --width 9 --first a");
    assert_close(&odds["forfeit"], 1.0 / 18.0);
    assert_close(&odds["loss"], 1.0 - number(&odds["win"]));
    assert!((0.444116131 - 1.0 / 18.0..0.444116131).contains(&number(&odds["win"])));
    assert_eq!(odds["faults"][0]["position"], position);
    assert_eq!(odds["faults"][0]["verdict"], "illegal_move");
}

#[test]
fn chance_cannot_be_followed_however_it_is_reached() {
    for statement in [
        "rand(2);",
        "board.shuffle(); return 2;",
        "[9].map(\"rand\");",
        "if progress(board, 1) > 30 { rand(2); }",
    ] {
        let folder = Folder::new();
        let run = folder.write("s.rhai", myplay(statement)).run("match s.rhai greedy --exact");
        assert_eq!(run.status, 2, "{statement}");
        assert_shows(&run.err, &["s.rhai uses chance"]);
    }
}
