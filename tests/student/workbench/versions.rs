//! Saved versions and their scores, which the REPL and the workbench keep in the student's folder.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{PATIENCE, Server};
use crate::common::Folder;
use crate::support::{HIGHEST, LOWEST, assert_shows, desk, list, number, short_assignment, text};

const SHORT: &str = "low.rhai --assignment short.toml";

fn short_desk() -> Folder {
    let folder = desk();
    folder.write("short.toml", short_assignment(""));
    folder
}

impl Server {
    fn history(&self, script: &str) -> Value {
        self.answer("history", json!({ "script": script }))
    }

    fn texts_of(&self, script: &str) -> Vec<String> {
        let text_of = |row: &Value| {
            let told = self.ask("version", json!({ "number": row["number"], "write": false }));
            told["answer"]["text"].as_str().unwrap_or_default().to_owned()
        };
        list(&self.history(script)["versions"]).iter().map(text_of).collect()
    }

    fn score(&self, script: &str) -> f64 {
        number(&self.answer("score", json!({ "script": script }))["score"])
    }

    /// Returns once the save has been loaded or refused.
    pub(super) fn save(&self, folder: &Folder, script: &str, source: &str) {
        let entry =
            |news: &Value| list(&news["scripts"]).iter().find(|it| it["name"] == script).cloned();
        let before = entry(&self.news_when(|_| true));
        folder.write(script, source);
        self.news_when(|news| entry(news) != before && news["loading"] == false);
    }
}

#[test]
fn versions_and_scores_outlive_the_program_and_reach_the_repl() {
    let folder = short_desk();
    let server = Server::start(&folder, SHORT);
    server.settled();
    let low = server.score("low.rhai");
    server.save(&folder, "low.rhai", HIGHEST);
    let high = server.score("low.rhai");
    server.save(&folder, "low.rhai", "fn myplay(board, width) { let = }");
    server.save(&folder, "low.rhai", LOWEST);
    drop(server);

    let server = Server::start(&folder, "");
    server.settled();
    let history = server.history("low.rhai");
    let rows =
        list(&history["versions"]).iter().map(|it| (number(&it["score"]), it["is_best"] == true));
    assert_eq!(Vec::from_iter(rows), [(low, false), (high, true), (low, false)]);
    assert_eq!(number(&history["last_save"]["change"]), low - high);
    let run = folder.feed(&["repl", "./low.rhai"], ":history\n:history 2 --write\n");
    assert_shows(&run.out, &["0.00 / 10", "+9.50  best", "-9.50"]);
    assert_eq!(folder.read("low-v2.rhai"), HIGHEST);
    assert_eq!(server.texts_of("low.rhai"), [LOWEST, HIGHEST, LOWEST]);
}

#[test]
fn saves_are_kept_while_an_earlier_one_is_still_loading_and_are_scored_later() {
    let folder = desk();
    let limits = "top_level_operations = 1_000_000_000_000\ntop_level_seconds = 50";
    folder.write("short.toml", short_assignment(limits));
    let server = Server::start(&folder, SHORT);
    server.settled();
    let slow = format!("for i in 0..1_000_000_000 {{}}\n{LOWEST}");
    let saves = [LOWEST, &slow, HIGHEST, &format!("// again\n{slow}"), LOWEST];
    for source in &saves[1..] {
        folder.write("low.rhai", source);
        let started = Instant::now();
        while server.texts_of("low.rhai").last().unwrap() != source {
            assert!(started.elapsed() < PATIENCE, "{source} was not kept");
            std::thread::sleep(Duration::from_millis(5));
        }
    }
    assert_eq!(server.texts_of("low.rhai"), saves);
    assert!(server.history("low.rhai")["versions"][2]["score"].is_null());
    server.answer("score-version", json!({ "number": 3 }));
    let expected = folder.json("score high.rhai --assignment short.toml");
    assert_eq!(server.history("low.rhai")["versions"][2]["score"], expected["scripts"][0]["score"]);
}

#[test]
fn two_programs_that_see_the_same_saves_keep_each_once() {
    let folder = desk();
    let first = Server::start(&folder, "low.rhai");
    let second = Server::start(&folder, &format!("low.rhai --port {}", super::free_port()));
    assert_ne!(first.host, second.host);
    first.settled();
    second.settled();
    for source in [HIGHEST, LOWEST, HIGHEST] {
        first.save(&folder, "low.rhai", source);
        let version = first.loaded()["version"].clone();
        second.news_when(|news| news["scripts"][0]["version"] == version);
    }
    assert_eq!(second.texts_of("low.rhai"), [LOWEST, HIGHEST, LOWEST, HIGHEST]);
}

#[test]
fn undoing_a_step_of_an_exercise_is_a_loss_of_that_steps_points() {
    let test = |file| {
        format!(
            "[[test]]\nfile = '{file}'\ngame = 'jump'\nmeasure = 'legal'\nwidth = 9\npoints = 10\n"
        )
    };
    let folder = Folder::new();
    folder.write("a.toml", format!("format = 1\nmethod = 'sampled'\n{}{}", test("q1"), test("q2")));
    folder.run("init --assignment a.toml");
    let (starter, server) = (folder.read("q2.rhai"), Server::start(&folder, "--assignment a.toml"));
    server.settled();
    assert_eq!(server.history("q1.rhai"), json!({ "versions": [], "last_save": null }));
    for (script, source, total, change) in [
        ("q1.rhai", LOWEST, 10.0, 10.0),
        ("q2.rhai", LOWEST, 20.0, 10.0),
        ("q2.rhai", &starter, 10.0, -10.0),
    ] {
        server.save(&folder, script, source);
        assert_eq!(server.score(script), total);
        let replaced = server.history(script)["last_save"]["replaced"].clone();
        server.answer("score-version", json!({ "number": replaced }));
        for in_use in ["q1.rhai", "q2.rhai"] {
            let last = &server.history(in_use)["last_save"];
            assert_eq!((text(&last["script"]), number(&last["change"])), (script, change));
        }
    }
}

#[test]
fn score_and_an_idle_prompt_write_no_file() {
    let folder = short_desk();
    folder.json(&format!("score {SHORT}"));
    folder.feed(&["repl"], "1 + 1\n:history\n");
    assert!(!folder.path(".sakusen").exists());
}

#[test]
fn a_store_that_cannot_be_written_stops_no_work_and_is_reported() {
    let newer = r#"{"format":2,"content":{}}"#;
    for (obstacle, cause) in [(".sakusen", "cannot write"), (".sakusen/versions.json", "newer")] {
        let folder = short_desk();
        folder.write(obstacle, newer);
        let server = Server::start(&folder, SHORT);
        server.settled();
        server.save(&folder, "low.rhai", HIGHEST);
        assert!(server.score("low.rhai") > 0.0);
        assert_eq!(server.texts_of("low.rhai"), [LOWEST, HIGHEST]);
        let warnings = server.settled()["store"]["warnings"].clone();
        assert_eq!(list(&warnings).len(), 1);
        assert_shows(text(&warnings[0]), &["Nothing new is being kept", cause]);
        let run = folder.feed(&["repl", "low.rhai"], ":history\n1 + 1\n");
        assert_shows(&run.out, &["version", "low.rhai", "\n2\n"]);
        assert_eq!(run.err.matches("Nothing new").count(), 1, "{}", run.err);
        assert_eq!(folder.read(obstacle), newer);
    }
}
