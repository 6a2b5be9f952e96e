//! What the page is told.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use super::Server;
use crate::common::{Folder, project};
use crate::support::{HIGHEST, assert_close, desk, list, myplay, number, text};

fn line(moves: &[u8]) -> Value {
    json!({ "first": "black", "moves": moves })
}

fn move_of(server: &Server, player: &str, moves: &[u8]) -> Value {
    server.answer("board-move", json!({ "line": line(moves), "player": player, "seed": 1 }))
}

#[test]
fn a_save_reloads_and_a_broken_one_leaves_the_last_good_version() {
    let folder = desk();
    let server = Server::start(&folder, "low.rhai");
    let first = server.loaded();
    assert_eq!(move_of(&server, "low.rhai", &[])["route"]["from"], 2);
    folder.write("low.rhai", HIGHEST);
    server.news_when(|news| news["scripts"][0]["version"] != first["version"]);
    assert_eq!(move_of(&server, "low.rhai", &[])["route"]["from"], 11);
    folder.write("low.rhai", myplay("let x = ;"));
    let news = server.news_when(|news| news["scripts"][0]["load_error"].is_string());
    assert!(text(&news["scripts"][0]["load_error"]).contains("low.rhai:2:"), "{news:#}");
    assert_eq!(move_of(&server, "low.rhai", &[])["route"]["from"], 11);
}

#[test]
fn runaways_hold_up_nothing_and_can_be_cancelled() {
    let folder = desk();
    let limits = "jump_operations = 1_000_000_000_000\njump_seconds = 50";
    folder.write("slow.toml", crate::support::short_assignment(limits));
    folder.write("spin.rhai", myplay("loop {}"));
    let server = Server::start(&folder, "low.rhai --assignment slow.toml");
    server.loaded();
    let question = json!({ "line": line(&[]), "player": "spin.rhai", "seed": 1 }).to_string();
    // More than may run at once, which shows that each one ends when its connection does.
    for _ in 0..18 {
        let asked = server.begin(
            &format!("POST {}ask/board-move", server.root),
            &server.own_host(),
            &question,
        );
        let mut lines = BufReader::new(asked).lines().map(Result::unwrap);
        let first = lines.find(|line| line.starts_with('{')).unwrap();
        assert!(first.starts_with(r#"{"progress""#), "{first}");
        assert_eq!(move_of(&server, "low.rhai", &[])["route"]["from"], 2);
    }
}

#[test]
fn a_line_is_analysed_as_solve_and_review_would() {
    let folder = desk();
    let server = Server::start(&folder, "");
    let turns = server.answer("board-line", json!({ "line": line(&[2, 6]), "opponent": "expert" }));
    assert_eq!(
        (list(&turns).len(), &turns[0]["analysis"]["favourite"], &turns[0]["analysis"]["turns"]),
        (3, &json!("white"), &json!(56))
    );
    for turn in list(&turns) {
        let solved = folder.json(&format!(
            "solve {} --to-move {}",
            text(&turn["board"]),
            text(&turn["to_move"])
        ));
        let facts = |moves: &Value| -> Vec<_> {
            list(moves)
                .iter()
                .map(|it| ["from", "to", "value", "turns"].map(|key| it[key].clone()))
                .collect()
        };
        assert_eq!(facts(&turn["analysis"]["choices"]), facts(&solved["moves"]));
    }
    let review = folder.json("review low.rhai expert --width 9 --first a");
    assert_close(&turns[0]["analysis"]["comeback"], number(&review["seats"][0]["best_possible"]));
    let illegal = server.ask("board-line", json!({ "line": line(&[200]) }));
    assert_eq!(illegal["failure"]["code"], "line-illegal");
}

#[test]
fn values_are_sent_before_the_chances() {
    let folder = Folder::new();
    let question = json!({ "line": line(&[]), "opponent": "random" });
    let lines = Server::start(&folder, "").post("board-line", &question).body;
    let lines = lines.lines().map(|it| serde_json::from_str::<Value>(it).unwrap());
    let replies = lines.filter_map(|it| it.get("partial").or(it.get("answer")).cloned());
    let facts = |turns: Value| {
        let choice = &turns[0]["analysis"]["choices"][0];
        (choice["turns"].is_number(), choice["chance"].is_number())
    };
    assert_eq!(Vec::from_iter(replies.map(facts)), [(true, false), (true, true)]);
}

#[test]
fn a_script_that_uses_this_is_asked_after_its_earlier_turns() {
    let folder = Folder::new();
    folder.write("count.rhai", myplay("this.n = (this.n ?? 0) + 1; print(this.n);"));
    let server = Server::start(&folder, "");
    for (moves, printed) in [(&[2, 6, 11, 15][..], "3"), (&[2, 6, 11], "2"), (&[], "1")] {
        assert_eq!(text(&move_of(&server, "count.rhai", moves)["printed"]).trim(), printed);
    }
}

#[test]
fn the_repl_opens_it_with_its_scripts() {
    let folder = desk();
    let server = Server::typing(&folder, "repl low.rhai", ":web --no-open --json\n");
    assert_eq!(server.loaded()["name"], "low.rhai");
}

#[test]
fn a_script_that_is_not_there_is_refused_at_the_start() {
    let run = Folder::japanese().run("web absent.rhai --no-open");
    assert!(
        run.status == 1 && run.out.is_empty() && run.err.contains("absent.rhai"),
        "{}",
        run.err
    );
}

#[test]
fn every_file_of_the_page_is_served_and_every_word_that_it_says_exists() {
    let folder = Folder::new();
    let server = Server::start(&folder, "");
    let hellos = ["en", "ja"].map(|it| server.answer(&format!("hello?lang={it}"), json!({})));
    assert_eq!(hellos[1]["words"]["board-wins-in"][1], "{count} 手で勝ち");
    assert_eq!(
        hellos[0]["words"]["warnings"],
        json!(["{script} has 1 warning", "{script} has {count} warnings"])
    );
    let pattern = project("src/workbench/page/**/*.*");
    let paths = glob::glob(&pattern.to_string_lossy()).unwrap().map(Result::unwrap);
    for path in paths.filter(|it| !it.ends_with("replies.d.ts")) {
        let name = path.strip_prefix(project("src")).unwrap().to_string_lossy().replace('\\', "/");
        let served = server.get(&format!("files/{name}"));
        assert_eq!(served.status, 200, "{name}");
        for code in served.body.split("say(\"").skip(1).map(|it| it.split('"').next().unwrap()) {
            assert!(hellos.iter().all(|it| it["words"][code].is_array()), "{code} in {name}");
        }
    }
}

#[test]
fn a_script_that_cannot_play_is_not_shown_as_sound() {
    let folder = desk();
    folder.write("slip.rhai", HIGHEST.replace("myplay", "my_play"));
    folder.write("spin.rhai", myplay("if board[0] != 1 { loop {} }"));
    let server = Server::start(&folder, "slip.rhai spin.rhai");
    let slip = server.settled()["scripts"][0].clone();
    assert!(slip["version"].is_null() && text(&slip["load_error"]).contains("my_play"), "{slip}");
    let check = |script: &str| server.answer("check", json!({ "script": script }))["fault"].take();
    assert!(text(&check("spin.rhai")).contains("operation"));
    server.save(&folder, "slip.rhai", HIGHEST);
    assert!(server.loaded()["load_error"].is_null() && check("slip.rhai").is_null());
}

#[test]
fn the_folders_scripts_are_listed_with_their_games() {
    let folder = desk();
    let games = Server::start(&folder, "low.rhai").answer("files", json!({}))["games"].clone();
    let listed = ["low.rhai", "high.rhai", "fit.rhai"].map(|it| games[it].clone());
    assert_eq!(listed, [json!(["board"]), json!(["board"]), json!(["numeron"])]);
}

#[test]
fn a_duels_answers_can_be_checked_at_its_end() {
    let folder = desk();
    folder.write("set.rhai", format!("{}fn set_answer() {{ 9876 }}", crate::support::FIRST_FIT));
    let server = Server::start(&folder, "");
    let ended_with = |more: &[Value]| {
        let answer = json!({ "answer": { "guess": "0123", "hit": 0, "miss": 0 } });
        let steps = [&[json!({ "guess": "9876" }), answer], more].concat();
        server.answer(
            "duel",
            json!({ "player": "set.rhai", "first": "a", "seed": 1, "steps": steps }),
        )
    };
    let facts =
        |duel: Value| json!([duel["outcome"], duel["checked"], duel["corrected"]["number"]]);
    assert_eq!(facts(ended_with(&[])), json!(["win", null, null]));
    assert_eq!(facts(ended_with(&[json!({ "reveal": "4567" })])), json!(["win", "4567", null]));
    assert_eq!(facts(ended_with(&[json!({ "reveal": "0123" })])), json!(["draw", "0123", 1]));
}
