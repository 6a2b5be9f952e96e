//! The hash that identifies the assignment for which stored scores were computed.
//!
//! It is taken over the keys of the assignment's file, not over this program's types, so it stays
//! the same from one release to the next.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::validate::default_limits;
use super::{Assignment, ManualTest, Test};
use crate::games::trial::Policy;
use crate::jobs::PlayerSpec;
use crate::storage::digest;

/// The keys of a test that only people read.
const PROSE_KEYS: [&str; 4] = ["title", "title_ja", "hint", "hint_ja"];

impl Assignment {
    /// Changes with anything that can change a grade, the teacher's scripts included. Comments,
    /// titles, hints, starters and the places of files leave it the same.
    pub fn hash(&self) -> String {
        digest::hex_of(&self.grading_keys())
    }

    /// The keys that can change a grade, sorted, with each script's text in place of its path.
    /// Unused keys and default limits are left out, so that a release can add new ones.
    pub fn grading_keys(&self) -> Value {
        let defaults = default_limits();
        let limits = self.written.limits.iter().map(|(key, it)| (key.get_ref(), *it.get_ref()));
        let limits = limits.filter(|&(key, it)| defaults[key].as_integer() != Some(it as i64));
        canonical(json!({
            "seed": self.seed,
            "sampled": self.policy == Policy::Sampled,
            "due": self.due.map(|it| it.to_string()),
            "late_penalty": self.late_penalty,
            "limits": Value::from_iter(limits.map(|(key, value)| (key.clone(), value))),
            "withheld": BTreeSet::from_iter(&self.conditions.withheld),
            "tests": Value::from_iter(self.tests.iter().map(test_keys)),
            "manual_tests": Value::from_iter(self.manual_tests.iter().map(manual_test_keys)),
            "omitted_tests": self.omitted_tests,
            "by_game": self.by_game,
        }))
    }
}

fn test_keys(test: &Test) -> Map<String, Value> {
    let mut keys = test.written_keys.clone();
    keys.retain(|key, _| !PROSE_KEYS.contains(&key.as_str()));
    // These keys have defaults or several spellings, so the validated value is hashed instead of
    // the text that was written.
    let checked = [
        ("name", json!(test.name)),
        ("measure", json!(test.measure)),
        ("points", json!(test.points)),
        ("none", json!(test.none)),
        ("full", json!(test.full)),
        ("hidden", json!(test.hidden)),
        ("public", json!(test.public)),
        ("file", json!(test.file)),
    ];
    keys.extend(checked.map(|(key, value)| (key.to_owned(), value)));
    keys.extend(test.rules.file().map(|file| ("game".to_owned(), json!({ "text": file.text }))));
    for (key, player) in [("opponent", test.task.opponent()), ("reference", test.task.reference())]
    {
        if let Some((source, _)) = player.and_then(PlayerSpec::as_script) {
            keys.insert(key.to_owned(), json!({ "text": source.text }));
        }
    }
    keys
}

fn manual_test_keys(test: &ManualTest) -> Value {
    json!({ "name": test.name, "points": test.points, "hidden": test.hidden, "place": test.place })
}

/// Sorts the keys of every table, and drops those that are null.
fn canonical(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(canonical).collect(),
        Value::Object(mut table) => {
            table.sort_keys();
            let used = table.into_iter().filter(|(_, value)| !value.is_null());
            used.map(|(key, value)| (key, canonical(value))).collect()
        }
        other => other,
    }
}
