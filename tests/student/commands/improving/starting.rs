use super::*;

const MIDDLE: &str = "001212012/111022020";
const WHITE_PASSES: &str = "122200110/222000111";

#[test]
fn the_usual_start_changes_nothing() {
    let folder = desk();
    for method in ["--exact", "--games 40 --seed 3"] {
        let line = format!("match low.rhai greedy --width 9 {method}");
        let started = folder.json(&format!("{line} --start {START}"));
        assert_eq!(started["seats"], folder.json(&line)["seats"]);
    }
}

#[test]
fn perfect_players_reach_the_solvers_value_from_either_side() {
    let folder = desk();
    for position in ["110122002/111000222", MIDDLE, WHITE_PASSES] {
        let played = folder.json(&format!("match perfect perfect --exact --start {position}"));
        for (seat, (mover, wins)) in
            list(&played["seats"]).iter().zip([("black", "win"), ("white", "loss")])
        {
            let solved = folder.json(&format!("solve {position} --to-move {mover}"));
            assert_close(&seat["win"], f64::from(solved["value"] == wins));
        }
    }
}

#[test]
fn the_exact_odds_lie_in_a_samples_interval() {
    let folder = desk();
    let line = format!("match low.rhai random --start {MIDDLE}");
    let exact = number(&folder.json(&format!("{line} --exact"))["win"]);
    let sampled = folder.json(&format!("{line} --games 4000 --seed 1"));
    assert!((exact - number(&sampled["win"])).abs() < 0.03, "{exact} {sampled}");
}

#[test]
fn a_game_that_starts_with_a_pass_is_played_saved_and_replayed() {
    let folder = desk();
    let start = format!("--start {WHITE_PASSES} --first b");
    let game = folder.json(&format!("match low.rhai random {start} --seed 1 --replay 1 --save ."));
    let replayed = folder.json("replay game-1.toml");
    assert_eq!(
        (&replayed["turns"], text(&game["record"]["start"])),
        (&game["turns"], WHITE_PASSES)
    );
    assert!(game["turns"][0]["from"].is_null() && game["turns"][0]["mover"] == "white");
    folder.json("review game-1.toml");
}

#[test]
fn a_person_plays_from_the_position() {
    let folder = desk();
    let arguments = ["play", "jump", "--start", "220200111/222001011", "--save", "g.toml"];
    assert_shows(&folder.feed(&arguments, "14\nn\n").out, &["Your move (14)"]);
    assert_eq!(folder.json("replay g.toml")["record"]["result"], "win");
}

#[test]
fn a_position_that_starts_no_game_is_refused() {
    let folder = desk();
    for (rest, part) in [
        ("greedy --start 220200111/222000111", "game is over"),
        ("greedy --start 111", "like 111000222/111000222"),
        ("greedy --start 111000222/111000222 --width 10", "width is 9"),
        ("greedy --start 111000222/111000222 --openings", "cannot be used with"),
    ] {
        assert_refused(&folder, &format!("match low.rhai {rest}"), &[part]);
    }
    assert_refused(&folder, &format!("play numeron --start {START}"), &["for a game on a board"]);
}
