//! The requests that the one-file page adds: the task, dropped files, and merging the store.

use serde_json::{Value, json};

use super::Server;
use crate::common::Folder;
use crate::support::{HIGHEST, list, text};

fn column<'a>(rows: &'a Value, key: &str) -> Vec<&'a str> {
    list(rows).iter().map(|it| text(&it[key])).collect()
}

#[test]
fn the_task_has_its_steps_starters_and_rules() {
    let folder = Folder::new();
    let server = Server::start(&folder, "--assignment jump-steps");
    let task = server.answer("task?lang=ja", json!({}));
    assert_eq!(task["title"], "飛び越しゲームの練習問題");
    assert_eq!(column(&task["starters"], "path")[..2], ["step1.rhai", "step2.rhai"]);
    assert_eq!(
        (&task["tests"][1]["file"], &task["tests"][1]["points"]),
        (&json!("step2.rhai"), &json!(10.0))
    );
    assert!(
        text(&task["rules"]).contains("myplay") && !text(&task["rules"]).contains("make_guess")
    );
}

#[test]
fn a_shipped_game_is_a_task() {
    let folder = Folder::new();
    let server = Server::start(&folder, "");
    let tasks = server.answer("shipped-tasks", json!({}));
    assert!(
        ["Jump, step by step", "Hexapawn"].iter().all(|it| column(&tasks, "title").contains(it))
    );
    let refusal = server.ask("shipped-rules", json!({ "name": "chess" }));
    assert_eq!(refusal["failure"]["code"], "workbench-no-such-task");
    let rules = server.answer("shipped-rules", json!({ "name": "hexapawn" }));
    drop(server);

    folder.write(text(&rules["path"]), text(&rules["text"]));
    let task = Server::start(&folder, "--game hexapawn_rules.rhai").answer("task", json!({}));
    assert_eq!(
        (text(&task["title"]), column(&task["starters"], "path")),
        ("Hexapawn", vec!["strategy.rhai"])
    );
}

#[test]
fn a_dropped_file_is_decoded_and_told_apart() {
    let folder = Folder::new();
    let server = Server::start(&folder, "");
    let decode =
        |name: &str, bytes: &[u8]| server.ask("decode", json!({ "name": name, "bytes": bytes }));
    let script = decode("a.rhai", b"// \x90\xce\x82\xf0\x93\xae\x82\xa9\x82\xb7\r\n");
    assert_eq!(
        script["answer"],
        json!({ "text": "// 石を動かす\n", "is_rules": false, "assignment_title": null })
    );
    let assignment = decode("a.toml", b"\xef\xbb\xbftitle = 'Week 1'\n[[test]]\n");
    assert_eq!(assignment["answer"]["assignment_title"], "Week 1");
    assert_eq!(
        decode("g.rhai", b"const WIDTHS = [3]; fn legal_moves(b, w) {}")["answer"]["is_rules"],
        true
    );
    assert_eq!(decode("a.rhai", b"\x7fELF\0\0\0")["failure"]["code"], "storage-not-text");
}

#[test]
fn another_copy_of_the_store_is_merged_or_refused_whole() {
    let [own, other] = [Folder::new(), Folder::new()];
    let [server, others_server] = [&own, &other].map(|it| Server::start(it, ""));
    others_server.answer("keep-version", json!({ "script": "gone.rhai", "text": "let = broken" }));
    others_server.answer(
        "change-notebook",
        json!({ "change": "write", "key": "author", "text": "Ann", "replaces": [""] }),
    );
    server.answer("keep-version", json!({ "script": "a.rhai", "text": HIGHEST }));
    for file in ["versions", "notebook"] {
        let copy = other.read(&format!(".sakusen/{file}.json"));
        server.answer("merge-store", json!({ "file": file, "text": copy }));
    }
    for (copy, code) in [("{", "store-damaged-copy"), (r#"{"format":99}"#, "store-newer")] {
        let refusal = server.ask("merge-store", json!({ "file": "versions", "text": copy }));
        assert_eq!(refusal["failure"]["code"], code);
    }
    server.answer("score-version", json!({ "number": 1 }));
    server.answer("thin-history", json!({}));
    assert_eq!(
        column(&server.answer("all-versions", json!({})), "script"),
        ["gone.rhai", "a.rhai"]
    );
    assert_eq!(server.answer("notebook", json!({}))["texts"]["author"], "Ann");
}
