//! The class that the release at commit 467c3d3 kept, which `class/make.sh` had it write.

use serde_json::{Value, json};

use crate::common::Folder;

const ADD: &str = "grade --add --assignment inputs/assignment.toml --no-shipped";

fn released() -> (Folder, Value) {
    let folder = Folder::new();
    folder.copy("tests/released/class", ".");
    let results = serde_json::from_str(&folder.read("grades/results.json")).unwrap();
    (folder, results)
}

fn each(results: &Value, value: impl Fn(&Value) -> Value) -> Value {
    results["submissions"].as_array().unwrap().iter().map(value).collect()
}

fn grades(results: &Value) -> Value {
    let keys =
        ["student", "id", "file", "source_hash", "score", "raw_score", "late", "appeal", "verdict"];
    each(results, |it| {
        let marks = it["adjustments"].as_array().unwrap().iter();
        let marks: Value =
            marks.map(|it| json!([it["kind"], it["after"], it["script_changed"]])).collect();
        json!([keys.map(|key| it[key].clone()), marks])
    })
}

#[test]
fn it_opens_with_every_grade_mark_and_option() {
    let (folder, before) = released();
    assert!(folder.run("grade --add --no-shipped").err.contains("--assignment"));
    for line in [ADD, "grade --add"] {
        assert_eq!(grades(&folder.json(line)), grades(&before));
    }
    // Di's mark is for an earlier script, and Eve has a tie.
    let canvas = folder.read("grades/canvas.csv");
    let ids: Vec<&str> = canvas.lines().skip(2).map(|it| it.split(',').nth(1).unwrap()).collect();
    assert!(canvas.contains("Ann,101,,35.5") && ids == ["101", "102", "103", "106"], "{canvas}");
    assert_eq!(
        serde_json::from_str::<Value>(&folder.read("grades/earlier/1/results.json")).unwrap(),
        before
    );
}

#[test]
fn its_first_download_undoes_no_later_work_and_brings_what_was_not_kept() {
    let (folder, before) = released();
    assert_eq!(grades(&folder.json(&format!("{ADD} inputs/download"))), grades(&before));
    folder.write("grades/marks.csv", "student,file\nEve,two.rhai\n");
    assert_eq!(folder.json(ADD)["submissions"][4]["raw_score"], 9.75);
}

#[test]
fn with_its_results_alone_no_withdrawn_mark_comes_back() {
    let (folder, before) = released();
    std::fs::remove_dir_all(folder.path("grades/.class")).unwrap();
    assert_eq!(grades(&folder.json(ADD)), grades(&before));
    folder.write("grades/marks.csv", "student\n");
    let bob = &folder.json(ADD)["submissions"][1];
    assert_eq!(
        [&bob["score"], &bob["tests"][0]["score"]],
        [&before["submissions"][1]["raw_score"]; 2]
    );

    // Results are no use under other tests, and the scripts were not kept.
    folder.write(
        "inputs/assignment.toml",
        folder.read("inputs/assignment.toml").replace("= 40", "= 30"),
    );
    let results = folder.json(ADD);
    assert_eq!(results["submissions"][0]["to_decide"][0]["code"], "decide-not-kept");
    assert!(results["submissions"][0]["score"].is_null());
    assert!(folder.json(&format!("{ADD} inputs/download"))["submissions"][0]["score"].is_f64());
}

#[test]
fn it_holds_a_tournament_and_serves_as_an_archive() {
    let (folder, _) = released();
    let standings = folder.json("tournament grades --games 4");
    assert_eq!(standings["standings"].as_array().unwrap().len(), 4);
    folder.json("grade inputs/late --assignment inputs/assignment.toml --no-shipped --archive grades --out new");
    assert!(!folder.path("grades/earlier").exists());
}

#[test]
fn what_the_release_guessed_is_not_uploaded() {
    let folder = Folder::new();
    folder.copy("tests/released/choices", ".");
    // Only Ann's second exercise was late, and Bob also had `ex1_final.rhai`.
    let found = each(&folder.json(ADD), |it| json!([it["score"], it["settled"]]));
    assert_eq!(found, json!([[15.0, true], [null, false]]));
}

/// The hashes are those that the release gave.
#[test]
fn an_assignment_is_recognised_by_its_released_hash() {
    for (assignment, hash) in [
        ("every_key.toml", "3b02c5ce0ec94d8078ec772a2e8d52904662cafd29bb646bc8b26568ce9008c0"),
        ("teacher.toml", "e623a59fd9e4f0408cb6ec88496a849b44f22d1d42b2505e0c17cfd31e34b3f6"),
        ("copy.toml", "7ce29eb45780a5b90576e22612dbffdbc47608361e2b15910918984974b5c28d"),
        ("numeron", "10800c6e3aadee23242a851ddb38de26d1d99c23dda339d0b77f045dbc5aac93"),
        ("jump-steps", "ceb9b6e2653b4777fdd718692cf9427b5d5742d5a9bfddaa5087a213085da0bc"),
    ] {
        for (stored, is_changed) in [(hash, false), ("another", true)] {
            let folder = Folder::new();
            let ann = json!({ "student": "Ann", "feedback": "ann.html", "tests": [] });
            let results = json!({ "assignment_hash": stored, "submissions": [ann] });
            folder.copy("tests/data/assignments", ".");
            folder.write("grades/results.json", results.to_string());
            let run = folder.run(&format!("grade --add --no-shipped --assignment {assignment}"));
            assert_eq!(run.status, 0, "{}", run.err);
            let said = run.out + run.err.as_str();
            assert_eq!(said.contains("assignment has changed"), is_changed, "{assignment}: {said}");
        }
    }
}
