//! Disguised copies are found, and scripts that were written apart are left alone.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::common::{Folder, project};
use crate::support::*;

fn similar(results: &Value, name: &str) -> Vec<String> {
    list(&student(results, name)["similar"])
        .iter()
        .map(|it| it["student"].as_str().unwrap().to_owned())
        .collect()
}

fn brief() -> String {
    assignment("method = 'sampled'\nlimits.jump_games = 2")
}

#[test]
fn disguises_make_one_cluster_that_no_student_hears_of() {
    let folder = class(&brief(), &[("x", LOWEST), ("y", HIGHEST), ("z", HIGHEST)]);
    folder.copy("tests/data/disguises", "class");
    let results = grade(&folder);
    assert_eq!(
        similar(&results, "original"),
        ["added_return", "other_number", "swapped_lets", "unused_variable"]
    );
    assert_eq!(student(&results, "original")["similar"][0]["share"], 1.0);
    assert_eq!(similar(&results, "y"), [""; 0]);
    let index = folder.read("grades/index.html");
    ["Cluster 1, of 5", "side-by-side\"", "line marked"]
        .iter()
        .for_each(|part| assert_has(&index, part));
    assert!(!index.contains("Cluster 2") && !page(&folder, "original").contains("swapped_lets"));
}

#[test]
fn a_shipped_script_and_an_earlier_years_are_compared_and_not_graded() {
    let strongest = std::fs::read_to_string(project("scripts/jump_7_strongest.rhai")).unwrap();
    let folder = class(
        &brief(),
        &[("ann", &strongest.replacen("= 0;", "= 0 ;", 1).replacen("-1", "-2", 1))],
    );
    folder
        .copy("tests/data/disguises/original.rhai", "2025/old.rhai")
        .copy("tests/data/disguises/swapped_lets.rhai", "class/bob.rhai");
    succeed(&folder, "grade 2025 --assignment a.toml --no-shipped --out graded");
    for archive in ["2025", "graded"] {
        let results = folder.json(&format!("{GRADE} --archive {archive}"));
        assert_eq!(list(&results["submissions"]).len(), 2);
        assert_eq!(
            [similar(&results, "ann"), similar(&results, "bob")],
            [["jump_7_strongest.rhai"], ["old"]]
        );
        assert_eq!(student(&results, "bob")["similar"][0]["archive"], json!(archive));
    }
}

#[test]
fn the_starter_is_discounted() {
    let folder = class(
        &assignment("starters = ['start.rhai']\nmethod = 'sampled'\nlimits.jump_games = 2"),
        &[],
    );
    folder
        .copy("tests/data/disguises/original.rhai", "start.rhai")
        .copy("tests/data/disguises", "class");
    assert_eq!(similar(&grade(&folder), "other_number"), [""; 0]);
}

/// The class was written by models, in four parts that never saw one another, and is
/// model-labelled: `a_jump_02-1` is a disguise of `a_jump_02`. Part `d` had no part in choosing
/// the thresholds. `--nocapture` shows the figures.
#[test]
fn nine_copies_in_ten_are_flagged_and_under_one_honest_pair_in_a_hundred() {
    let folder = Folder::new();
    let sweep = "[[test]]\ngame = 'numeron'\nmeasure = 'legal'\npoints = 1";
    folder.write("a.toml", assignment("method = 'sampled'\nlimits.jump_games = 1\nlimits.numeron_games = 1\nlimits.numeron_operations = 100_000") + sweep);
    let results = grade(folder.copy("tests/data/class", "class"));
    let names: Vec<&str> =
        list(&results["submissions"]).iter().map(|it| it["student"].as_str().unwrap()).collect();
    let game = |name: &str| name.contains("jump");
    let is_flagged = |a: &str, b: &str| {
        similar(&results, a).iter().any(|it| it == b)
            || similar(&results, b).iter().any(|it| it == a)
    };
    for parts in ["d", "abcd"] {
        let is_counted = |name: &&str| parts.contains(&name[..1]);
        let copies: Vec<(&str, &str)> = names
            .iter()
            .copied()
            .filter(is_counted)
            .filter_map(|it| Some((it, it.split_once('-')?.0)))
            .collect();
        let honest: BTreeSet<&str> = names.iter().copied().filter(|it| !it.contains('-')).collect();
        let pairs = honest.iter().flat_map(|&a| honest.range(..a).map(move |&b| (a, b)));
        let pairs: Vec<_> = pairs.filter(|(a, b)| game(a) == game(b) && is_counted(a)).collect();
        let [found, accused] =
            [&copies, &pairs].map(|all| all.iter().filter(|(a, b)| is_flagged(a, b)).count());
        println!(
            "{parts}: {found} of {} copies, {accused} of {} honest pairs",
            copies.len(),
            pairs.len()
        );
        if parts == "abcd" {
            assert!(10 * found >= 9 * copies.len() && 100 * accused < pairs.len());
        }
    }
}

#[test]
fn a_copy_that_was_replaced_is_still_found_but_partners_are_not_copies() {
    let folder = class(&brief(), &[("cy", LOWEST), ("di", LOWEST)]);
    folder
        .copy("tests/data/disguises/original.rhai", "class/ann.rhai")
        .copy("tests/data/disguises/swapped_lets.rhai", "class/bob.rhai");
    grade(&folder);
    folder.write("late/bob.rhai", HIGHEST).write("grades/marks.csv", "student,file\ncy,ann.rhai");
    let results = folder.json("grade late --add");
    assert_eq!([similar(&results, "ann"), similar(&results, "cy")], [["bob"]; 2]);
    assert_eq!(student(&results, "bob")["similar"][0]["superseded"], "bob.rhai#1");
    assert_eq!(student(&results, "ann")["same_as_classmates"], json!([]));
}

#[test]
fn every_flagged_pair_can_be_opened() {
    let folder = class(&brief(), &[]);
    grade(folder.copy("tests/data/disguises", "class"));
    let further = std::fs::read_dir(folder.path("grades/similar")).unwrap();
    let names = further.map(|it| format!("similar/{}", it.unwrap().file_name().display()));
    let index = folder.read("grades/index.html");
    let pages =
        names.inspect(|it| assert_has(&index, it)).map(|it| folder.read(&format!("grades/{it}")));
    let pairs: usize =
        pages.chain([index.clone()]).map(|it| it.matches("class=\"side-by-side\"").count()).sum();
    assert_eq!(pairs, 5 * 4 / 2);
}

#[test]
fn matches_in_a_small_step_are_not_noted() {
    let step = "format = 1\nmethod = 'sampled'\nlimits.jump_games = 2\n\
                [[test]]\ngame = 'jump'\nmeasure = 'legal'\nwidth = 9\npoints = 1";
    let results = grade(&class(step, &[("a", HIGHEST), ("b", HIGHEST), ("c", HIGHEST)]));
    assert!(list(&results["submissions"]).iter().all(|it| it["notes"] == json!([])), "{results:#}");
}
