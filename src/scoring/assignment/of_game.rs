//! The default assignment for a rules file, used when the teacher gives no assignment.

use std::path::Path;

use serde_json::json;

use super::measure::shares_of_a_hundred;
use super::written::FORMAT;
use super::{Assignment, validate};
use crate::games::Order;
use crate::games::board::{GameInfo, Opponent, Width};
use crate::language::Language;
use crate::storage::memory::MemoryFiles;

impl Assignment {
    /// Tests against `random` in every seat, and against `expert` on the `solved` widths. The tests
    /// share 100 points equally, and each is scored in proportion to the games won.
    pub fn of_game(info: &GameInfo, solved: &[Width]) -> Assignment {
        let file = info.rules.file().expect("Jump has a built-in assignment");
        let is_playable = |&(opponent, width): &(Opponent, Width)| {
            !opponent.needs_the_solver() || solved.contains(&width)
        };
        let on_each_width = |opponent| info.widths().map(move |width| (opponent, width));
        let pairs = Vec::from_iter(
            [Opponent::Random, Opponent::Expert]
                .into_iter()
                .flat_map(on_each_width)
                .filter(is_playable),
        );
        let seats = pairs.iter().flat_map(|&pair| Order::ALL.map(|seat| (pair, seat)));
        let points = shares_of_a_hundred(Order::ALL.len() * pairs.len());
        let tests = seats.zip(points).map(|(((opponent, width), seat), points)| {
            json!({ "game": "rules", "opponent": opponent.name(), "width": width, "seat": seat, "points": points })
        });
        let [title, title_ja] =
            [Language::English, Language::Japanese].map(|it| info.title.text(it));
        let written = json!({
            "format": FORMAT,
            "title": title,
            "title_ja": title_ja,
            "test": Vec::from_iter(tests),
            "scripts": { "rules": file.text },
        });
        let text = toml::to_string(&written).expect("it is a table");
        let mut assignment =
            validate::parse(&MemoryFiles::default(), &text, Path::new("")).expect("it is valid");
        assignment.conditions.rules = info.rules.clone();
        assignment.tests.iter_mut().for_each(|test| test.rules = info.rules.clone());
        assignment
    }
}
