//! Replays the table of the shipped scripts' results. To make it again:
//! `SAKUSEN_UPDATE=1 cargo test --test shipped -- --ignored`.

mod common;

use common::{Folder, project};

const TABLE: &str = "src/classroom/shipped_results.tsv";

fn measured(path: &str) -> String {
    let results =
        Folder::new().copy("scripts", "scripts").json(&format!("grade {path} --no-shipped"));
    let mut table = String::new();
    for submission in results["submissions"].as_array().unwrap() {
        for test in submission["tests"].as_array().unwrap() {
            assert_eq!(test["verdict"], "ok", "{}", test["message"]);
            let [file, name] = [&submission["file"], &test["name"]].map(|it| it.as_str().unwrap());
            table += &format!("{file}\t{name}\t{}\n", test["result"]);
        }
    }
    table
}

#[test]
fn a_quick_script_has_the_results_in_the_table() {
    let rows = measured("scripts/jump_2_highest_first.rhai");
    assert_eq!(rows.lines().count(), 12);
    assert!(std::fs::read_to_string(project(TABLE)).unwrap().contains(&rows));
}

#[test]
#[ignore = "grades every shipped script"]
fn every_script_has_the_results_in_the_table() {
    // Each alone, since a class would play on a seed of its own.
    let scripts = std::fs::read_dir(project("scripts")).unwrap();
    let mut names = Vec::from_iter(scripts.map(|it| it.unwrap().file_name()));
    // The searches for any board are not in the course, so no class is compared with them.
    names.retain(|it| !it.to_string_lossy().starts_with("board_"));
    names.sort();
    let table: String =
        names.iter().map(|it| measured(&format!("scripts/{}", it.display()))).collect();
    if std::env::var_os("SAKUSEN_UPDATE").is_some() {
        std::fs::write(project(TABLE), &table).unwrap();
    }
    assert_eq!(std::fs::read_to_string(project(TABLE)).unwrap(), table);
}
