//! The report that a student saves.

use serde_json::{Value, json};

use super::Server;
use crate::common::Folder;
use crate::support::{ANY_MOVE, START, assert_shows, desk, myplay, text};

fn keep(server: &Server, position: Value) {
    server.answer(
        "change-notebook",
        json!({ "change": "keep", "list": "reported", "position": position }),
    );
}

fn write_up(server: &Server) -> Value {
    server.ask("write-up", json!({ "script": null, "title": "Report" }))
}

/// The position after these moves from the start, as the analysis board keeps it.
fn after(server: &Server, moves: &[u8]) -> Value {
    let line = json!({ "start": START, "first": "black", "moves": moves });
    let turn = server.answer("board-line", json!({ "line": line }))[moves.len()].clone();
    json!({ "board": turn["board"], "to_move": turn["to_move"], "line": line })
}

#[test]
fn it_says_whose_each_move_is_and_goes_on_past_a_position_without_one() {
    let folder = desk();
    let server = Server::start(&folder, "");
    for (moves, played, origin, script) in [
        (&[][..], json!(2), "played", "high.rhai"),
        (&[2, 6], json!(11), "tried", "high.rhai"),
        (&[11, 6], json!(2), "unknown", "high.rhai"),
        (&[2, 15], Value::Null, "tried", "gone.rhai"),
        (&[11, 15], Value::Null, "tried", "low.rhai"),
    ] {
        let mut position = after(&server, moves);
        (position["played"], position["origin"], position["script"]) =
            (played, json!(origin), json!(script));
        keep(&server, position);
    }
    keep(&server, json!({ "board": "no board", "to_move": "black" }));
    let told = write_up(&server);
    let parts = [
        "Played 2→3.",
        "<code>high.rhai</code>, as it stands below, chooses 11→12",
        "Tried 11→12 on the analysis board.",
        "The move is 2→3.",
        "no script to ask",
        "<code>low.rhai</code> chooses",
        "Position 6",
        "The script: high.rhai",
        "The script: low.rhai",
    ];
    assert_shows(text(&told["answer"]["html"]), &parts);
    assert_eq!(text(&told["answer"]["html"]).matches("Played ").count(), 1);
}

#[test]
fn a_missing_script_is_never_left_out_in_silence() {
    let folder = Folder::new();
    let server = Server::start(&folder, "");
    keep(&server, json!({ "board": START, "to_move": "black", "played": 2 }));
    assert_eq!(write_up(&server)["failure"]["code"], "chosen-no-script");
    server.answer("change-notebook", json!({ "change": "omit-scripts", "omit": true }));
    assert_shows(text(&write_up(&server)["answer"]["html"]), &["The move is 2→3."]);
}

#[test]
fn a_comment_and_a_long_script_are_shown_whole() {
    let folder = Folder::new();
    let long_line = format!("// {}end", "x".repeat(400));
    folder.write("long.rhai", myplay(&format!("{}{long_line}", "// more\n".repeat(500))));
    let server = Server::start(&folder, "");
    keep(
        &server,
        json!({ "board": START, "to_move": "black", "played": 2, "script": "long.rhai" }),
    );
    let comment = format!("  `a` <b>\n\n\tx  y{}", "あ".repeat(9000));
    let change = json!({ "change": "write", "key": format!("{START} black"), "text": comment, "replaces": [] });
    server.answer("change-notebook", change);
    let escaped = comment.replace('<', "&lt;").replace('>', "&gt;");
    let parts = ["The student's comment", &escaped, " 400  // more", &long_line];
    assert_shows(text(&write_up(&server)["answer"]["html"]), &parts);
}

#[test]
fn pins_and_the_report_agree_with_the_board_about_chance_and_this() {
    let folder = Folder::new();
    let counting = "this.n = (this.n ?? 0) + 1; if this.n > 1 { return moves(board, 1)[-1]; }";
    folder.write("count.rhai", myplay(counting)).write("any.rhai", ANY_MOVE);
    let server = Server::start(&folder, "");
    let mut position = after(&server, &[2, 6]);
    for (script, seed) in (1..8).map(|seed| ("any.rhai", seed)).chain([("count.rhai", 1)]) {
        (position["script"], position["seed"]) = (json!(script), json!(seed));
        let board = server.answer(
            "board-move",
            json!({ "line": position["line"], "player": script, "seed": seed }),
        );
        let pin = server.answer("assess", json!({ "player": script, "chosen": position }));
        assert_eq!(
            (&pin["comparison"]["played"]["from"], &pin["varies"]),
            (&board["route"]["from"], &json!(true))
        );
        server.answer(
            "change-notebook",
            json!({ "change": "keep", "list": "reported", "position": position, "at": 0 }),
        );
        let chosen = format!("chooses {}→", board["route"]["from"]);
        assert_shows(
            text(&write_up(&server)["answer"]["html"]),
            &[&chosen, "may choose otherwise"],
        );
    }
}
