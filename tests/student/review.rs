//! Records, `review`, `refute` and `compare`.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::support::*;

/// Saves, as `game.toml`, a game that the script loses from a won seat.
fn lost_game() -> Folder {
    let folder = desk();
    let game =
        folder.json("match low.rhai perfect --width 9 --first b --seed 1 --replay 1 --save .");
    folder.write("game.toml", folder.read(text(&game["saved"][0])));
    folder
}

/// The solver's value of a move, for black.
fn solved(position: &Value, a_move: &Value) -> Value {
    let solution = Folder::new().json(&format!("solve {}", text(position)));
    list(&solution["moves"]).iter().find(|it| it["from"] == a_move["from"]).unwrap()["value"]
        .clone()
}

#[test]
fn a_record_is_versioned_and_replays_turn_by_turn() {
    let folder = lost_game();
    assert_shows(&folder.read("game.toml"), &["format = 1", START, "moves = ["]);
    let replay = folder.json("replay game.toml");
    assert_eq!(replay["record"]["result"], "loss");
    assert_eq!(replay["turns"][0]["mover"], "white");
    let stepped = folder.feed(&["replay", "game.toml", "--step"], "\nq\n").out;
    assert!(stepped.contains("Turn 1,") && !stepped.contains("Turn 9,"), "{stepped}");
}

#[test]
fn a_record_that_cannot_be_true_is_refused() {
    let folder = lost_game();
    for (right, wrong, cause) in [
        ("format = 1", "format = 99", "not 99"),
        ("moves = [", "moves = [0, ", "cannot play 0"),
        ("moves = [", "moves = [99, ", "cannot play 99"),
        ("result = \"loss\"", "result = \"win\"", "`result`"),
        (START, "111000222", "`start` is a position"),
    ] {
        folder.write("bad.toml", folder.read("game.toml").replace(right, wrong));
        for command in ["replay", "review"] {
            let run = folder.run(&format!("{command} bad.toml"));
            assert_eq!(run.status, 2, "{command} with {wrong}");
            assert_shows(&run.err, &["bad.toml", cause]);
        }
    }
}

#[test]
fn a_review_finds_the_move_that_lost_a_won_game() {
    let review = lost_game().json("review game.toml");
    assert_eq!(review["won_at_the_start"], true);
    // `perfect` never gives a win back, so there is just one.
    let [mistake] = list(&review["mistakes"]) else { panic!("{review:#}") };
    assert_eq!(review["losing_turn"], mistake["turn"]);
    assert_eq!(solved(&mistake["position"], &mistake["played"]), "loss");
    assert_eq!(solved(&mistake["position"], &mistake["better"][0]), "win");
    assert_eq!(mistake["punishment"][0]["mover"], "white");
}

#[test]
fn a_review_is_written_as_markdown() {
    let folder = lost_game();
    let mistake = folder.json("review game.toml --markdown report.md")["mistakes"][0].take();
    let route = |it: &Value| format!("{}→{}", it["from"], it["to"]);
    let (played, better) = (route(&mistake["played"]), route(&mistake["better"][0]));
    let parts = ["# ", text(&mistake["position"]), "```", "●", "```", &played, &better];
    assert_shows(&folder.read("report.md"), &parts);
}

#[test]
fn a_seat_that_is_lost_from_the_start_is_reviewed_by_chances() {
    let folder = desk();
    let command = "review high.rhai expert --width 9 --first a --seed 1";
    let seat = folder.json(&format!("{command} --markdown report.md"))["seats"][0].take();
    assert_close(&seat["win"], 0.252133662);
    assert_close(&seat["best_possible"], 0.742533250);
    assert_shows(&folder.read("report.md"), &["chance", "not a forced win"]);
}

#[test]
fn a_lost_seat_has_no_chance_at_all_against_perfect() {
    let folder = desk();
    let review = folder.json("review low.rhai perfect --seed 1 --markdown report.md");
    let best: Vec<_> =
        list(&review["seats"]).iter().map(|it| number(&it["best_possible"])).collect();
    assert_eq!(best, [0.0, 1.0, 1.0, 0.0]);
}

#[test]
fn a_review_says_once_why_it_sampled() {
    let output = desk().run("review any.rhai greedy --width 9 --seed 1").out;
    assert_eq!(output.matches("from a sample of games, since a player uses chance").count(), 1);
    assert!(!desk().run("review low.rhai greedy --width 9").out.contains("sample"));
}

#[test]
fn japanese_tables_and_bars_have_no_sign_of_doubtful_width() {
    let folder = Folder::japanese();
    let output = folder.run("sweep sequential").out;
    assert_shows(&output, &["推測の回数", "-----", "####", "====", "合計 28,024 回"]);
    assert!(!output.contains(['█', '░', '─']), "{output}");
}

#[test]
fn a_match_review_ranks_the_costliest_positions() {
    let review = desk().json("review low.rhai greedy --width 9 --first b --seed 1");
    let costs: Vec<_> =
        list(&review["costliest"]).iter().map(|it| number(&it["games_lost"])).collect();
    assert!(costs.len() == 5 && costs.is_sorted_by(|a, b| a >= b), "{costs:?}");
    assert!(costs.iter().sum::<f64>() <= number(&review["seats"][0]["loss"]));
    assert_close(&review["keeps_a_win"], 0.818672265);
    let worst = &review["costliest"][0];
    assert_eq!(solved(&worst["position"], &worst["played"]), "loss");
}

#[test]
fn a_numeron_review_counts_candidates_and_marks_an_ignored_answer() {
    let folder = Folder::new();
    folder
        .write("s.rhai", "fn make_guess(h) { if h.len() == 1 { 124 } else { candidates(h)[0] } }");
    let guesses = folder.json("review s.rhai --secret 9876")["guesses"].take();
    let counts =
        |at: usize| json!([guesses[at]["candidates_before"], guesses[at]["candidates_after"]]);
    assert_eq!([counts(0), counts(1)], [json!([5040, 360]), json!([360, 120])]);
    assert_eq!(
        json!([guesses[0]["ignores_answer"], guesses[1]["ignores_answer"]]),
        json!([null, 1])
    );
    assert_close(&guesses[0]["cost"], 0.0);
    assert_close(&guesses[1]["cost"], 199.0 / 360.0);
}

#[test]
fn a_sweeps_review_lists_the_hardest_secrets() {
    let hardest = desk().json("review fit.rhai")["hardest"].take();
    assert_eq!(hardest[0], json!({ "secret": "5293", "guesses": 9 }));
    assert_eq!(list(&hardest).iter().filter(|it| it["guesses"] == 9).count(), 5);
}

#[test]
fn refute_gives_a_line_that_the_script_really_plays_and_loses() {
    let folder = desk();
    let refutation = folder.json("refute high.rhai --width 9 --save lines");
    for (index, positions) in [40487, 45019].into_iter().enumerate() {
        let seat = &refutation["seats"][index];
        assert_eq!(json!([seat["unbeatable"], seat["positions"]]), json!([false, positions]));
        let replay = folder.json(&format!("replay {}", text(&refutation["saved"][index])));
        assert_eq!(replay["record"]["result"], "loss");
        assert_eq!(replay["turns"], seat["line"]);
        let own =
            list(&seat["line"]).iter().filter(|it| it["mover"] == "black" && it["from"].is_u64());
        let (input, moves): (String, String) = own
            .map(|it| {
                (
                    format!("myplay(parse_board({}), 9)\n", it["position"]),
                    format!("{}\n", it["from"]),
                )
            })
            .unzip();
        assert!(folder.feed(&["repl", "high.rhai"], &input).out.ends_with(&moves));
    }
    // A plain breadth-first search finds none shorter.
    assert_eq!([0, 1].map(|seat| &refutation["seats"][seat]["turns"]), [52, 51]);
}

#[test]
fn refute_finds_the_position_where_a_script_faults() {
    let refutation = desk().write("s.rhai", trapped()).json("refute s.rhai --width 9 --first a");
    assert_eq!(refutation["seats"][0]["fault"]["position"], TRAP);
    assert_eq!(refutation["seats"][0]["faulting_positions"], 1);
}

#[test]
fn compare_says_which_is_better_and_where_they_differ() {
    let folder = desk();
    folder.write("short.toml", short_assignment("").replace("sampled", "exact"));
    let compare = |players| folder.json(&format!("compare {players} --assignment short.toml"));
    let better = compare("low.rhai high.rhai");
    assert_eq!(better["conclusion"], "b_is_better");
    assert_close(&better["tests"][0]["difference"], 0.977386242 - 0.030101122);
    let likeliest = &better["disagreements"][0];
    assert_eq!(likeliest["position"]["board"], START);
    assert_eq!([&likeliest["moves"][0]["from"], &likeliest["moves"][1]["from"]], [2, 11]);
    assert_eq!(compare("high.rhai low.rhai")["conclusion"], "a_is_better");
    assert!(list(&compare("low.rhai low.rhai")["disagreements"]).is_empty());
}

#[test]
fn compare_pairs_the_seeds_of_scripts_that_use_chance() {
    let folder = desk();
    folder.write("short.toml", short_assignment("").replace("greedy", "random"));
    folder.write("twin.rhai", format!("// The same play.\n{ANY_MOVE}"));
    let test = folder.json("compare any.rhai twin.rhai --assignment short.toml")["tests"][0].take();
    assert_eq!(test["method"], "sampled");
    assert_close(&test["difference"], 0.0);
}

#[test]
fn compare_measures_numeron_guessers() {
    let comparison = desk().json("compare fit.rhai minimax");
    let mean = list(&comparison["tests"]).iter().find(|test| test["measure"] == "mean").unwrap();
    assert_close(&mean["difference"], (27139.0 - 28024.0) / 5040.0);
    assert_eq!(comparison["conclusion"], "b_is_better");
}

#[test]
fn a_script_is_never_taken_for_the_file_to_write() {
    let folder = desk();
    let script = folder.read("low.rhai");
    for line in [
        "review --markdown low.rhai expert",
        "review --html low.rhai expert",
        "play jump --save low.rhai",
    ] {
        let run = folder.run(line);
        assert_eq!(run.status, 2, "{line}");
        assert_shows(&run.err, &["that is a script"]);
    }
    assert_eq!(folder.read("low.rhai"), script);
}

#[test]
fn an_unsolved_secret_is_harder_than_one_hit_at_the_last_guess() {
    let folder = desk();
    folder.write("s.rhai", "fn make_guess(history) { nums()[history.len()] }");
    assert_eq!(folder.json("review s.rhai")["hardest"][0]["guesses"], json!(null));
}

#[test]
fn a_written_position_can_stand_where_the_script_would() {
    let run = desk().feed(&["repl", "low.rhai"], ":explain 110122002/111000222\n");
    assert!(run.out.contains("1→2") && run.complaints().is_empty(), "{}{}", run.out, run.err);
}
