//! A person at `play`, through piped input.

use crate::common::Folder;
use crate::support::*;

/// `entries` are the person's lines, with `|` between them.
fn play(folder: &Folder, arguments: &str, entries: &str) -> String {
    let arguments: Vec<_> = ["play"].into_iter().chain(arguments.split(' ')).collect();
    let run = folder.feed(&arguments, &(entries.replace('|', "\n") + "\n"));
    assert_eq!(run.status, 0, "{}{}", run.out, run.err);
    run.out
}

/// Against a script that holds 1357 and guesses as `sequential` does.
fn duel(options: &str, entries: &str) -> String {
    let folder = Folder::new();
    folder.write("s.rhai", format!("{FIRST_FIT} fn set_answer() {{ 1357 }}"));
    play(&folder, format!("numeron s.rhai {options}").trim(), entries)
}

/// The moves of A in its game against B.
fn moves_of_a(folder: &Folder, players: &str) -> String {
    let game = folder.json(&format!("match {players} --width 9 --first a --seed 1 --replay 1"));
    let own =
        list(&game["turns"]).iter().filter(|it| it["mover"] == "black" && it["from"].is_u64());
    own.map(|turn| turn["from"].to_string()).collect::<Vec<_>>().join("|")
}

#[test]
fn a_wrong_entry_is_asked_again_and_full_width_digits_are_accepted() {
    let output =
        play(&desk(), "jump low.rhai", "x||0|6|99|-1|99999999999999999999|\u{3000}１１ |quit");
    let parts = [
        "Type one of 2, 11",
        "blocked",
        "opponent",
        "0 to 17",
        "low.rhai moves 6→5",
        "(2, 10, 12)",
    ];
    assert_shows(&output, &parts);
}

#[test]
fn undo_takes_back_a_move_and_its_reply() {
    let output = play(&desk(), "jump low.rhai", "undo|2|undo|11");
    assert_shows(&output, &["no move to undo", "(1, 3, 11)", "(2, 11)", "(2, 10, 12)"]);
}

#[test]
fn a_hint_gives_each_moves_value_in_words() {
    let output = play(&desk(), "jump random --width 10", "hint");
    assert_shows(&output, &["18 19", "2→3", "wins in 71 turns", "12→13"]);
}

#[test]
fn the_opponent_can_move_first() {
    let output = play(&desk(), "jump high.rhai --first opponent", "quit");
    assert_shows(&output, &["high.rhai moves 15→14", "Your move"]);
}

#[test]
fn a_won_game_is_saved_and_another_is_offered() {
    let folder = desk();
    let entries = moves_of_a(&folder, "high.rhai low.rhai") + "|y|quit";
    let output = play(&folder, "jump low.rhai --save won.toml", &entries);
    assert_shows(&output, &["You win", "Play again?", "Your move (2, 11)"]);
    assert_eq!(folder.json("replay won.toml")["record"]["result"], "win");
}

#[test]
fn with_json_the_dialogue_goes_to_standard_error() {
    let folder = desk();
    let entries = moves_of_a(&folder, "low.rhai high.rhai") + "|y|y|hint|quit";
    let run = folder.feed(&["play", "jump", "high.rhai", "--json"], &entries.replace('|', "\n"));
    assert_shows(&run.err, &["Your move", "You lose", "Play again?"]);
    let games = &run.json()["games"];
    assert_eq!(list(games).len(), 1);
    assert_eq!(games[0]["record"]["result"], "loss");
    assert!(!list(&games[0]["review"]["mistakes"]).is_empty(), "{games}");
}

#[test]
fn a_lost_game_can_be_reviewed() {
    let folder = desk();
    let output =
        play(&folder, "jump high.rhai", &(moves_of_a(&folder, "low.rhai high.rhai") + "|y|n"));
    assert_shows(&output, &["You lose", "Review the game?", "Played", "Play again?"]);
}

#[test]
fn a_script_that_faults_forfeits_to_the_person() {
    let output = play(desk().write("s.rhai", myplay("loop {}")), "jump s.rhai", "2|n");
    assert_shows(&output, &["operation_limit", "You win"]);
}

#[test]
fn a_duel_ends_in_a_win_a_draw_or_a_loss() {
    assert_shows(&duel("", "1357|0 0|n"), &["guesses 0123", "You win", "Play again?"]);
    assert_shows(&duel("", "1357|4 0|n"), &["A draw", "Play again?"]);
    assert_shows(&duel("--first opponent", "4 0|1357|n"), &["A draw"]);
    assert_shows(&duel("", "5310|4 0|y|n"), &["hit 1, miss 2", "was 1357", "You lose", "216"]);
}

#[test]
fn wrong_guesses_and_impossible_answers_are_asked_again() {
    let output = duel("", "1123|12|abcd|５３ １０|3 1|5 0|x|０\u{3000}０|hint");
    let parts = ["differ", "5310: hit 1, miss 2", "hit 3, miss 1", "two digits", "216 numbers"];
    assert_shows(&output, &parts);
}

#[test]
fn a_contradiction_is_traced_to_the_wrong_answer_and_mended() {
    // The secret is 4589, so the right answer to 4567 is 2 0.
    let output = duel("", "2468|0 0|2469|0 0|4589|y|1357|4 0|n");
    let parts = [
        "contradict",
        "your secret?",
        "Answer 2 was wrong",
        "hit 2, miss 0",
        "guesses 4589",
        "A draw",
    ];
    assert_shows(&output, &parts);
    assert!(!output.contains("Answer 1 was wrong"));
}

#[test]
fn the_end_of_input_ends_the_game_at_any_prompt() {
    let entries = ["2468", "0 0", "2469", "0 0", "4589", "y"];
    for count in 1..entries.len() {
        assert!(!duel("", &entries[..count].join("|")).contains("Play again?"));
    }
}

#[test]
fn the_default_opponent_guesses_differently_in_each_game() {
    // Claiming a hit ends a game at once; a review is declined if it is offered.
    let output =
        play(&Folder::new(), "numeron --seed 1 --first opponent", &"4 0|9876|n|y|".repeat(4));
    let mut openings: Vec<_> = output.lines().filter(|it| it.contains("minimax guesses")).collect();
    openings.sort();
    openings.dedup();
    assert!(openings.len() >= 4, "{output}");
}

#[test]
fn a_contradiction_shows_whether_the_script_noticed() {
    let unchecked = "fn make_guess(h) { candidates(h)[0] }";
    let stubborn = "fn make_guess(h) { if h.is_empty() { 123 } else { 4567 } }";
    for (script, finding) in [
        (FIRST_FIT, "s.rhai noticed: it returns -1"),
        (unchecked, "s.rhai did not notice: it has the fault above"),
        (stubborn, "s.rhai did not notice: it guesses 4567"),
    ] {
        let folder = Folder::new();
        folder.write("s.rhai", format!("{script} fn set_answer() {{ 1357 }}"));
        let output = play(&folder, "numeron s.rhai", "2468|0 0|2469|0 0|4589|y|quit");
        assert_shows(&output, &["contradict", finding, "Answer 2 was wrong", "Your guess 3"]);
    }
}

#[test]
fn jump_in_japanese_lines_up_in_any_terminal() {
    let folder = Folder::japanese();
    let output = play(&folder, "jump perfect --width 10", "ヒント|２|待った|終了");
    let parts =
        ["あなたは黒", "黒 黒 黒 ・ ・ ・ ・ 白 白 白", "2->3", "71 手で勝ち", "と指しました"];
    assert_shows(&output, &parts);
    assert_eq!(output.matches("あなたの番です（2, 12）").count(), 3, "{output}");
    assert!(!output.contains(['●', '○', '─']), "{output}");
}

#[test]
fn a_duel_in_japanese_takes_japanese_answers_and_stores_the_same_name() {
    let folder = Folder::japanese();
    folder.write("s.rhai", format!("{FIRST_FIT} fn set_answer() {{ 1357 }}"));
    let output = play(&folder, "numeron s.rhai --save g.toml", "５３１０|４、０|はい|いいえ");
    assert_shows(&output, &["あなたの負けです", "あなた対 s.rhai", "もう一度対局しますか"]);
    assert!(!output.contains("入力してください"), "{output}");
    assert_eq!(folder.json("replay g.toml")["record"]["a"], "you");
}
