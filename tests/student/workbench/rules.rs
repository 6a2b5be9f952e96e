//! A game from a rules file in the workbench.

use serde_json::{Value, json};

use super::Server;
use crate::common::{Folder, project};
use crate::support::{LOWEST, START, assert_shows, list, text};

fn shipped(name: &str) -> String {
    std::fs::read_to_string(project(&format!("rules/{name}.rhai"))).unwrap()
}

fn folder_with(name: &str) -> Folder {
    let folder = Folder::new();
    folder.write("game.rhai", shipped(name)).write("low.rhai", LOWEST);
    folder
}

fn line(moves: Value) -> Value {
    json!({ "first": "black", "moves": moves })
}

#[test]
fn a_line_has_draws_and_the_game_is_resumed() {
    let folder = folder_with("tic_tac_toe");
    let server = Server::start(&folder, "low.rhai --game game.rhai");
    server.loaded();
    let turns = server.answer("board-line", json!({ "line": line(json!([0, 1])) }));
    let facts = |turn: &Value| json!([turn["analysis"]["favourite"], turn["analysis"]["mistake"]]);
    assert_eq!(
        Value::from_iter(list(&turns).iter().map(facts)),
        json!([[null, null], [null, "blunder"], ["black", null]])
    );
    assert_eq!(turns[0]["played"], json!({ "move": 0, "from": null, "to": 0 }));
    assert_eq!(server.answer("files", json!({}))["scripts"], json!(["low.rhai"]));
    drop(server);
    let news = Server::start(&folder, "").settled();
    assert_eq!([&news["game"]["name"], &news["scripts"][0]["name"]], ["game.rhai", "low.rhai"]);
}

#[test]
fn a_save_of_the_rules_is_taken_up_and_a_broken_one_is_explained() {
    let folder = folder_with("hexapawn");
    let server = Server::start(&folder, "low.rhai --game game.rhai");
    server.loaded();
    let lowest = || {
        let question = json!({ "line": line(json!([])), "player": "low.rhai", "seed": 1 });
        server.ask("board-move", question)
    };
    assert_eq!(lowest()["answer"]["route"]["move"], json!([6, 3]));
    folder.write("game.rhai", format!("{}\nlet x = ;", shipped("hexapawn")));
    let news = server.news_when(|news| news["game"]["load_error"].is_string());
    assert!(text(&news["game"]["load_error"]).contains("game.rhai:"), "{news:#}");
    assert_shows(text(&lowest()["failure"]["html"]), &["not in a strategy"]);
    folder.write("game.rhai", shipped("hexapawn").replace("ROWS = 3", "ROWS = 4"));
    server.news_when(|news| news["game"]["starts"][0] == "222/000/000/111");
    assert_eq!(lowest()["answer"]["route"]["move"], json!([9, 6]));
}

#[test]
fn a_game_that_is_too_large_plays_and_says_why_it_has_no_analysis() {
    let folder = folder_with("othello");
    let server = Server::start(&folder, "--game game.rhai");
    let line = json!({ "width": 6, "first": "black", "moves": [] });
    assert_shows(text(&server.answer("board-solve", line.clone())), &["width 6"]);
    let turn = &server.answer("board-line", json!({ "line": line, "opponent": "random" }))[0];
    assert_eq!((list(&turn["moves"]).len(), &turn["analysis"]), (4, &Value::Null));
    let reply = server.answer("board-move", json!({ "line": line, "player": "random", "seed": 1 }));
    assert!(list(&turn["moves"]).contains(&reply["route"]), "{reply}");
}

#[test]
fn each_game_has_its_own_report_and_a_position_that_names_no_game_is_jumps() {
    let folder = folder_with("tic_tac_toe");
    let of_jump = json!({ "board": START, "to_move": "black", "played": 2, "origin": "played",
        "opponent": "expert", "script": "low.rhai", "line": null, "seed": null });
    let texts = json!({ "title": "On Jump", format!("{START} black"): "My old comment" });
    let content = json!({ "pinned": [of_jump], "reported": [of_jump], "texts": texts, "omits_scripts": false });
    folder.write(".sakusen/notebook.json", json!({ "format": 1, "content": content }).to_string());
    let write_up = |server: &Server| {
        let written = server.answer("write-up", json!({ "script": null, "title": "Untitled" }));
        text(&written["html"]).to_owned()
    };

    let server = Server::start(&folder, "--game game.rhai");
    let game = server.news_when(|_| true)["game"]["key"].clone();
    let position = json!({ "game": game, "board": "200/000/000", "to_move": "black", "played": 1, "script": "low.rhai" });
    let change = json!({ "change": "keep", "list": "reported", "position": position });
    server.answer("change-notebook", change);
    let html = write_up(&server);
    assert_shows(&html, &["Untitled", "200/000/000"]);
    assert!(!html.contains(START) && !html.contains("On Jump"));
    let other = server.ask("assess", json!({ "chosen": of_jump }));
    assert_eq!(other["failure"]["code"], "chosen-other-game");
    drop(server);

    let html = write_up(&Server::start(&folder, "--game jump"));
    assert_shows(&html, &["On Jump", "Played 2→3.", "My old comment"]);
    assert!(!html.contains("200/000/000"));
}
