//! Checks the games in `rules/` against figures from a separate solver, and against the built-in
//! Jump.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::fixtures::*;
use crate::support::*;

struct Known {
    width: u8,
    start: &'static str,
    positions: u64,
    /// The start's result under best play, for black moving first, and the number of turns that it
    /// takes.
    value: (&'static str, Option<u64>),
    /// The odds of a strategy that always plays the lowest move: one row for moving first, and one
    /// for moving second. A row holds the chances of a win and of a draw against `random`, and then
    /// the same against `expert`.
    lowest: [[f64; 4]; 2],
}

/// Checks the figures from two commands: `rules`, which computes the odds from the solved game
/// without a script, and `match`, which runs a script.
fn assert_figures(game: &str, known: Known) {
    let (folder, width) = (Folder::new(), known.width);
    folder.write("game.rhai", shipped(game)).write("low.rhai", LOWEST);
    let survey = &folder.json(&format!("rules game.rhai --width {width}"))["widths"][0];
    assert_eq!(
        json!([survey["start"], survey["positions"], survey["value"], survey["turns"]]),
        json!([known.start, known.positions, known.value.0, known.value.1])
    );
    for ((seat, first), odds) in [("first", "a"), ("second", "b")].into_iter().zip(known.lowest) {
        for (opponent, expected) in ["random", "expert"].into_iter().zip(odds.chunks(2)) {
            let is_wanted = |it: &&Value| it["opponent"] == opponent && it["seat"] == seat;
            let surveyed = &list(&survey["odds"]).iter().find(is_wanted).unwrap()["lowest"];
            let played = &folder.json(&format!(
                "match low.rhai {opponent} --game game.rhai --width {width} --first {first} --exact"
            ));
            for found in [surveyed, played] {
                assert_near(number(&found["win"]), expected[0]);
                assert_near(number(&found["draw"]), expected[1]);
            }
        }
    }
}

#[test]
fn tic_tac_toe_has_the_known_figures() {
    assert_figures(
        "tic_tac_toe",
        Known {
            width: 3,
            start: "000/000/000",
            positions: 5_478,
            value: ("draw", None),
            lowest: [
                [0.78125, 0.041666666667, 0.10913984375, 0.005877604167],
                [0.440211640212, 0.038095238095, 0.031710449735, 0.003245238095],
            ],
        },
    );
}

#[test]
fn hexapawn_has_the_known_figures() {
    assert_figures(
        "hexapawn",
        Known {
            width: 3,
            start: "222/000/111",
            positions: 131,
            value: ("loss", Some(6)),
            lowest: [
                [0.555555555556, 0.0, 0.035555555556, 0.0],
                [0.444444444444, 0.0, 0.034444444444, 0.0],
            ],
        },
    );
    assert_figures(
        "hexapawn",
        Known {
            width: 4,
            start: "2222/0000/1111",
            positions: 1_084,
            value: ("win", Some(5)),
            lowest: [[0.9375, 0.0, 0.774375, 0.0], [0.472916666667, 0.0, 0.070850416667, 0.0]],
        },
    );
    assert_figures(
        "hexapawn",
        Known {
            width: 5,
            start: "22222/00000/11111",
            positions: 8_348,
            value: ("win", Some(7)),
            lowest: [
                [0.868888888889, 0.0, 0.176608888889, 0.0],
                [0.584638888889, 0.0, 0.035198763889, 0.0],
            ],
        },
    );
}

#[test]
fn connect_four_has_the_known_figures() {
    assert_figures(
        "connect_four",
        Known {
            width: 4,
            start: "0000/0000/0000/0000",
            positions: 161_029,
            value: ("draw", None),
            lowest: [
                [0.587673611111, 0.26099537037, 0.070859210069, 0.3234439511],
                [0.0, 0.0, 0.0, 0.0],
            ],
        },
    );
}

#[test]
fn othello_has_the_known_figures() {
    assert_figures(
        "othello",
        Known {
            width: 4,
            start: "0000/0210/0120/0000",
            positions: 97_819,
            value: ("loss", Some(12)),
            lowest: [
                [0.444444444444, 0.027777777778, 0.026944444444, 0.000277777778],
                [0.512190393519, 0.098480902778, 0.066640959925, 0.03466522309],
            ],
        },
    );
}

#[test]
fn jump_has_the_known_figures() {
    assert_figures(
        "jump",
        Known {
            width: 7,
            start: "1110222/1110222",
            positions: 13_937,
            value: ("loss", Some(28)),
            lowest: [
                [0.771118164062, 0.0, 0.282814428457, 0.0],
                [0.783355712891, 0.0, 0.284721416043, 0.0],
            ],
        },
    );
}

/// A folder with Jump's rules file, changed to width 9, which the built-in Jump also has.
fn jump_on_width_nine() -> Folder {
    let folder = Folder::new();
    let rules = edited(&shipped("jump"), "WIDTHS = [7, 8]", "WIDTHS = [9]");
    folder.write("game.rhai", rules).write("low.rhai", LOWEST).write("high.rhai", HIGHEST);
    folder
}

/// Runs `command` with Jump's rules file and with the built-in Jump, and asserts that the two
/// answers have the same values at these JSON pointers.
fn assert_as_built_in(folder: &Folder, command: &str, pointers: &[&str]) {
    let [own, built_in] =
        ["game.rhai", "jump"].map(|game| folder.json(&format!("{command} --game {game}")));
    for pointer in pointers {
        match [&own, &built_in].map(|it| it.pointer(pointer).expect(pointer)) {
            [Value::Number(a), Value::Number(b)] => {
                assert_near(a.as_f64().unwrap(), b.as_f64().unwrap())
            }
            [a, b] => assert_eq!(a, b, "{command}: {pointer}"),
        }
    }
}

#[test]
fn jumps_file_plays_the_same_games_as_the_built_in_one() {
    let folder = jump_on_width_nine();
    for script in ["low", "high"] {
        let command = format!("match {script}.rhai random --width 9 --games 200 --seed 5");
        assert_as_built_in(&folder, &command, &["/win", "/seats/0/win", "/seats/1/win"]);
    }
}

#[test]
#[ignore = "solves 2.5 million positions from the rules"]
fn jumps_file_has_the_built_in_values_odds_and_review() {
    let folder = jump_on_width_nine();
    for position in ["111000222/111000222", "110122002/111000222"] {
        assert_as_built_in(&folder, &format!("solve {position}"), &["/value", "/turns", "/moves"]);
    }
    for opponent in ["random", "expert", "perfect"] {
        let command = format!("match high.rhai {opponent} --width 9 --exact");
        assert_as_built_in(&folder, &command, &["/seats/0/win", "/seats/1/win"]);
    }
    let costliest = ["/costliest/0/position", "/costliest/0/games_lost", "/keeps_a_win"];
    assert_as_built_in(&folder, "review high.rhai expert --width 9", &costliest);
}

#[test]
fn each_of_jumps_constants_makes_another_sound_game() {
    let small = edited(&shipped("jump"), "WIDTHS = [7, 8]", "WIDTHS = [7]");
    let changes = [
        ("ROWS = 2", "ROWS = 1"),
        ("STONES = 3", "STONES = 2"),
        ("LONGEST_JUMP = 3", "LONGEST_JUMP = 1"),
        ("REVERSED = false", "REVERSED = true"),
    ];
    let figures = |rules: &str| {
        let survey = Folder::new().write("game.rhai", rules).json("rules game.rhai");
        ["positions", "value", "turns"].map(|key| survey["widths"][0][key].clone())
    };
    let usual = figures(&small);
    for (old, new) in changes {
        assert_ne!(figures(&edited(&small, old, new)), usual, "{new}");
    }
}
