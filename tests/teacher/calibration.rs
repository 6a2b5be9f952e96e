//! What the built-in assignments give for the weakest and the best scripts.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::common::{Folder, project};
use crate::support::*;

fn graded(folder: &Folder, file: &str, assignment: &str) -> Value {
    let line = format!("grade {file} --assignment {assignment} --no-shipped");
    folder.json(&line)["submissions"][0].take()
}

#[test]
fn the_starters_earn_5_to_30() {
    let folder = Folder::new();
    succeed(&folder, "init");
    for game in ["jump", "numeron"] {
        let starter = graded(&folder, &format!("{game}.rhai"), game);
        assert!((5.0..=30.0).contains(&number(&starter["score"])), "{starter:#}");
    }
}

#[test]
fn highest_cell_first_beats_the_starter_and_leaves_room() {
    let folder = Folder::new();
    folder.copy("scripts/jump_2_highest_first.rhai", "a.rhai");
    let highest = graded(&folder, "a.rhai", "jump");
    assert_eq!(highest["verdict"], "ok");
    assert!((35.0..=80.0).contains(&number(&highest["score"])), "{highest:#}");
}

#[test]
fn always_minus_one_earns_nothing() {
    let folder = Folder::new();
    folder.write("a.rhai", "fn make_guess(history) { -1 }\nfn myplay(board, width) { -1 }");
    for game in ["jump", "numeron"] {
        let submission = graded(&folder, "a.rhai", game);
        assert_eq!(submission["score"], 0.0, "{submission:#}");
        assert_eq!(submission["verdict"], "illegal_move");
    }
}

fn similarity(guess: &str, secret: &str) -> u32 {
    let worth = |(mine, theirs)| if mine == theirs { 10 } else { u32::from(secret.contains(mine)) };
    guess.chars().zip(secret.chars()).map(worth).sum()
}

/// Reads a subtree, depth first, into map entries from the similarities so far to the next guess.
fn unfold<'a>(
    path: &str,
    secrets: &[&'a str],
    guesses: &mut impl Iterator<Item = &'a str>,
    entries: &mut Vec<String>,
) {
    let guess = if let [only] = secrets { only } else { guesses.next().unwrap() };
    entries.push(format!("\"{path}\": \"{guess}\""));
    let mut classes: BTreeMap<u32, Vec<&str>> = BTreeMap::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        classes.entry(similarity(guess, secret)).or_default().push(secret);
    }
    for (similarity, class) in classes {
        unfold(&format!("{path}/{similarity}"), &class, guesses, entries);
    }
}

#[test]
fn the_optimal_tree_earns_100() {
    let tree = std::fs::read_to_string(project("src/games/numeron/trees/optimal.txt")).unwrap();
    let numbers: Vec<String> = (0..10_000).map(|number| format!("{number:04}")).collect();
    let is_code = |code: &&str| code.chars().all(|digit| code.matches(digit).count() == 1);
    let secrets: Vec<&str> = numbers.iter().map(String::as_str).filter(is_code).collect();
    let mut entries = Vec::new();
    unfold("", &secrets, &mut tree.lines().skip(1).flat_map(str::split_whitespace), &mut entries);
    let script = format!(
        "const TREE = #{{\n{}\n}};\n\
         fn make_guess(history) {{\n\
         let path = \"\";\n\
         for turn in history {{ path += `/${{turn.sim}}`; }}\n\
         TREE[path] ?? -1\n\
         }}",
        entries.join(",\n")
    );
    let folder = Folder::new();
    folder.write("a.rhai", script);
    let optimal = graded(&folder, "a.rhai", "numeron");
    assert_eq!(optimal["score"], 100.0, "{optimal:#}");
    assert_has(&page(&folder, "a"), "class=\"bars\"");
}
