//! `results.json`: its keys, and the same bytes for the same inputs.

use crate::common::Folder;
use crate::support::*;

const SCRIPTS: [(&str, &str); 5] =
    [("e", RANDOM), ("b", HIGHEST), ("d", BROKEN), ("a", LOWEST), ("c", ENDLESS)];

fn two_tests(seed: u64) -> String {
    let keys = format!("seed = {seed}\nlimits.jump_operations = 10_000");
    quick(&keys) + &jump_test("random")
}

#[test]
fn the_file_has_the_public_keys_and_its_sums_add_up() {
    let folder = class(&two_tests(1), &SCRIPTS);
    let printed = folder.json(GRADE);
    assert_eq!(printed, results(&folder));
    assert_eq!(printed["format"], 1);
    assert!(printed["version"].is_string() && printed["assignment_hash"].is_string());
    let submissions = list(&printed["submissions"]);
    let names: Vec<_> = submissions.iter().map(|it| &it["student"]).collect();
    assert_eq!(names, ["a", "b", "c", "d", "e"]);
    for submission in submissions {
        assert!(submission.get("id").unwrap().is_null());
        assert!(submission["file"].is_string() && submission["source_hash"].is_string());
        assert_eq!(submission["max_score"], 20.0);
        let tests = list(&submission["tests"]);
        let sum: f64 = tests.iter().map(|test| number(&test["score"])).sum();
        assert!((sum - number(&submission["score"])).abs() < 1e-9, "{submission}");
        let keys = "name max_score verdict message method games results interval faults";
        for key in keys.split(' ') {
            assert!(tests.iter().all(|test| test.get(key).is_some()), "no {key} in {submission}");
        }
    }
}

#[test]
fn the_bytes_depend_neither_on_jobs_nor_on_the_folder() {
    let written = |jobs: usize| {
        let folder = class(&two_tests(1), &SCRIPTS);
        succeed(&folder, &format!("{GRADE} --jobs {jobs}"));
        ["results.json", "grades.csv", "index.html", "feedback/c.html", "feedback/e.html"]
            .map(|name| folder.read(&format!("grades/{name}")))
    };
    assert_eq!(written(1), written(4));
}

#[test]
fn the_seed_matters_in_a_parallel_run() {
    let scores = |seed: u64| {
        let results = class(&two_tests(seed), &SCRIPTS).json(&format!("{GRADE} --jobs 3"));
        ["a", "b", "e"].map(|name| score(&results, name))
    };
    assert_ne!(scores(1), scores(2));
}

#[test]
fn a_script_is_graded_alike_under_any_name_and_in_any_company() {
    let alone = grade(&class(&two_tests(1), &[("z", RANDOM)]));
    let in_class = grade(&class(&two_tests(1), &SCRIPTS));
    assert_eq!(student(&alone, "z")["tests"], student(&in_class, "e")["tests"]);
}

#[test]
fn without_an_assignment_each_script_gets_that_of_its_game() {
    let folder = Folder::new();
    folder.write("class/a.rhai", "fn myplay(board, width) { -1 }");
    folder.write("class/b.rhai", "fn make_guess(history) { -1 }");
    let results = folder.json("grade class --no-shipped");
    for (name, tests) in [("a", 12), ("b", 5)] {
        assert_eq!(list(&student(&results, name)["tests"]).len(), tests);
        assert_eq!(student(&results, name)["max_score"], 100.0);
    }
}
