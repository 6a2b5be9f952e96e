//! What an editor in the page is told.

use serde_json::{Value, json};

use super::Server;
use crate::common::Folder;
use crate::support::{HIGHEST, desk, list, myplay, text};

fn span(line: usize, column: usize, length: usize) -> Value {
    json!({ "line": line, "column": column, "length": length })
}

#[test]
fn marks_come_with_the_text_that_they_were_made_for() {
    let folder = desk();
    let server = Server::start(&folder, "high.rhai");
    let marks = || server.settled()["scripts"][0]["marks"].clone();
    assert_eq!(marks(), json!({ "file": "high.rhai", "text": HIGHEST, "marks": [] }));

    let broken = "fn myplay(board, width) {\r\n\u{3000}if \"😀\" == \"黒\" and width > 9 {}\r\n}";
    server.save(&folder, "high.rhai", broken);
    assert_eq!(marks()["text"], broken.replace('\r', "").replace('\u{3000}', " "));
    let fault = json!({
        "span": span(2, 16, 3), "severity": "error", "message": "Rhai has no `and`",
        "advice": ["write `&&`"], "mend": { "span": span(2, 16, 3), "text": "&&" }, "call": null,
    });
    assert_eq!(marks()["marks"], json!([fault]));

    server.save(&folder, "high.rhai", "fn myplay(board, width) {\nboard[0][1]\n}");
    let warning = &marks()["marks"][0];
    assert_eq!((&warning["severity"], &warning["span"]), (&json!("warning"), &span(2, 1, 5)));
    assert!(warning["mend"].is_null());

    server.save(&folder, "high.rhai", " \n");
    assert!(marks()["text"].is_null() && marks()["marks"][0]["span"].is_null());
    assert_eq!(marks()["marks"][0]["advice"], json!([]));
}

#[test]
fn a_fault_in_a_game_is_marked_by_check_and_by_the_score() {
    let folder = desk();
    let script = myplay("print(board[99]);");
    folder.write("far.rhai", &script);
    let server = Server::start(&folder, "far.rhai");
    server.loaded();
    let ask = |request: &str| server.answer(request, json!({ "script": "far.rhai" }));
    for marks in
        [&ask("check?lang=ja")["marks"], &ask("score?lang=ja")["tests"][0]["outcome"]["marks"]]
    {
        let mark = &marks["marks"][0];
        assert_eq!((text(&marks["text"]), &mark["span"]["line"]), (&*script, &json!(2)));
        assert!(text(&mark["message"]).contains("99") && !text(&mark["message"]).is_ascii());
        assert!(mark["call"].is_object(), "{mark}");
    }
}

fn names(entries: &Value, kind: &str) -> Vec<String> {
    let of_kind = list(entries).iter().filter(|it| it["kind"] == kind);
    of_kind.map(|it| text(&it["name"]).to_owned()).collect()
}

#[test]
fn rules_have_their_own_marks_and_helpers() {
    let folder = Folder::new();
    assert_eq!(folder.run("init --rules tic-tac-toe").status, 0);
    let server = Server::start(&folder, "--assignment assignment.toml");
    let game = server.news_when(|_| true)["game"].clone();
    assert_eq!(game["marks"]["marks"], json!([]));
    let broken = format!("# rules\n{}", text(&game["marks"]["text"]));
    folder.write(text(&game["name"]), &broken);
    let marks = &server.news_when(|it| it["game"]["load_error"].is_string())["game"]["marks"];
    assert_eq!(marks["text"], broken);
    assert_eq!(marks["marks"][0]["mend"], json!({ "span": span(1, 1, 1), "text": "//" }));

    let helpers =
        |for_rules| names(&server.answer("helpers", json!({ "for_rules": for_rules })), "helper");
    assert_eq!(helpers(true), ["show", "other_view"]);
    let has = |name: &str| helpers(false).iter().any(|it| it == name);
    assert_eq!(["moves", "rand", "landing", "sim"].map(has), [true, true, false, false]);
}

#[test]
fn a_withheld_helper_is_not_offered() {
    let folder = Folder::new();
    let server = Server::start(&folder, "--assignment numeron-exam");
    let entries = server.answer("helpers?lang=ja", json!({}));
    assert_eq!(names(&entries, "helper"), ["digits", "nums", "rand", "shuffle", "operations_left"]);
    assert_eq!(names(&entries, "field"), ["guess", "hit", "miss", "sim"]);
    assert_eq!(entries[0]["calls"], json!(["digits(n)"]));
    assert!(!text(&entries[0]["help"]).is_ascii() && names(&entries, "keyword").len() > 10);
}
