//! Solving games from their rules files, and playing in them.

use std::path::Path;

use super::measure::{Cost, cost_with_cache, median};
use super::scripts::{cpython, script};
use super::{HERE, SAKUSEN, compare};

const CONNECT_FOUR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/rules/connect_four.rhai");

pub fn run() {
    let ours = median(|| solve(CONNECT_FOUR, "0000/0000/0000/0000", &empty_cache()));
    let python = format!("{HERE}/connect_four.py");
    let python = median(|| cost_with_cache(&[&cpython(), &python], empty_cache().path()));
    compare("solving Connect Four from its rules", ours, "CPython", python.cpu);

    let folder = empty_cache();
    let jump = folder.path().join("jump.rhai").display().to_string();
    let text = include_str!("../../rules/jump.rhai");
    std::fs::write(&jump, text.replace("WIDTHS = [7, 8]", "WIDTHS = [8, 9]")).unwrap();
    let [_, cold] = [(8, "11100222/11100222"), (9, "111000222/111000222")].map(|(width, start)| {
        let it = solve(&jump, start, &folder);
        let job = format!("solving jump.rhai on width {width}");
        println!("{job:<38}{:>7.3} s{:>5.0} MiB", it.cpu, it.peak_mib);
        it
    });
    let warm = median(|| solve(&jump, "111000222/111000222", &folder));
    compare("the same, from disk", warm, "from its rules", cold.cpu);

    for (name, player) in [("random", "random".to_owned()), ("ascending", script("ascending"))] {
        let [ours, built_in] = [&jump, "jump"].map(|it| exact_match(it, &player, folder.path()));
        compare(&format!("exact odds of {name} in jump.rhai"), ours, "built-in Jump", built_in.cpu);
    }
}

fn empty_cache() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

fn solve(rules: &str, start: &str, cache: &tempfile::TempDir) -> Cost {
    cost_with_cache(&[SAKUSEN, "solve", start, "--game", rules], cache.path())
}

fn exact_match(game: &str, player: &str, cache: &Path) -> Cost {
    let settings = ["--game", game, "--exact", "--width=9", "--jobs=1"];
    median(|| {
        cost_with_cache(&[&[SAKUSEN, "match", player, "expert"], &settings[..]].concat(), cache)
    })
}
