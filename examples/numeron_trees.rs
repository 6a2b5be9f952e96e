//! Makes the two shipped Numeron trees from nothing.
//!
//! `cargo run --release --example numeron_trees [FOLDER]`

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use sakusen::numeron::{Goal, Search, Tree};

fn main() -> Result<()> {
    let shipped = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/numeron/trees");
    let folder = env::args_os().nth(1).map_or_else(|| shipped.into(), PathBuf::from);
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;

    let optimal = Search::new(Goal::fewest_guesses()).best_tree();
    describe("optimal", &optimal);
    save(&optimal, &folder.join("optimal.txt"))?;

    let champion = respond_until_stable(optimal);
    describe("champion", &champion);
    save(&champion, &folder.join("champion.txt"))
}

/// Replaces a tree by the best response to it, until it is its own best response.
fn respond_until_stable(mut tree: Tree) -> Tree {
    loop {
        let response = Search::new(Goal::beat(&tree.histogram())).best_tree();
        if response.histogram() == tree.histogram() {
            return response;
        }
        describe("response", &response);
        tree = response;
    }
}

fn describe(name: &str, tree: &Tree) {
    println!("{name:<8}  total {}  histogram {:?}", tree.total(), tree.histogram());
}

fn save(tree: &Tree, path: &Path) -> Result<()> {
    fs::write(path, tree.to_string()).with_context(|| format!("cannot write {}", path.display()))
}
