//! An assignment file as it is written, before its values are checked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use toml::Spanned;

use super::Measure;
use super::due::WrittenDue;
use crate::games::board::Width;
use crate::games::numeron::variety::Varied;
use crate::games::{Method, Order};
use crate::language::Language;

pub const FORMAT: i64 = 1;
/// The keys that come before any heading.
pub const TOP_KEYS: [&str; 15] = [
    "format",
    "title",
    "title_ja",
    "description",
    "description_ja",
    "due",
    "leaderboard",
    "language",
    "seed",
    "method",
    "withheld",
    "late_penalty",
    "starters",
    "solutions",
    "omitted_tests",
];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenAssignment {
    pub format: i64,
    pub title: Option<String>,
    pub title_ja: Option<String>,
    pub description: Option<String>,
    pub description_ja: Option<String>,
    pub due: Option<Spanned<WrittenDue>>,
    pub leaderboard: Option<bool>,
    pub language: Option<Language>,
    pub seed: Option<u64>,
    pub method: Option<Method>,
    pub late_penalty: Option<Spanned<f64>>,
    #[serde(default)]
    pub withheld: Vec<Spanned<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub starters: Vec<Spanned<String>>,
    /// Never serialised, so that no exported copy of the assignment reveals the solutions.
    #[serde(default, skip_serializing)]
    pub solutions: Vec<Spanned<String>>,
    #[serde(default)]
    pub omitted_tests: u64,
    #[serde(default)]
    pub limits: BTreeMap<Spanned<String>, Spanned<u64>>,
    #[serde(default, rename = "test")]
    pub tests: Vec<Spanned<WrittenTest>>,
    /// Scripts' texts by their names, so that a students' copy is one file.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub scripts: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenTest {
    pub name: Option<String>,
    pub title: Option<String>,
    pub title_ja: Option<String>,
    /// `jump`, `numeron`, or a rules file.
    pub game: Option<Spanned<String>>,
    pub measure: Option<Spanned<Measure>>,
    pub opponent: Option<Spanned<String>>,
    pub width: Option<Spanned<Width>>,
    pub seat: Option<Spanned<Order>>,
    pub start: Option<Spanned<String>>,
    pub points: Spanned<f64>,
    pub none: Option<Spanned<f64>>,
    pub full: Option<Spanned<f64>>,
    pub hidden: Option<bool>,
    pub public: Option<Spanned<bool>>,
    pub file: Option<Spanned<String>>,
    pub hint: Option<String>,
    pub hint_ja: Option<String>,
    pub of: Option<Spanned<Varied>>,
    pub reference: Option<Spanned<String>>,
    pub answers: Option<Vec<Spanned<String>>>,
    pub cases: Option<Spanned<Vec<Spanned<WrittenCase>>>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenCase {
    pub call: Option<String>,
    pub expect: Option<String>,
    pub draw: Option<String>,
    pub times: Option<usize>,
}

impl WrittenTest {
    /// The test's keys and values, named as in the file. A key that was not written is null.
    pub fn keys(&self) -> Map<String, Value> {
        serde_json::to_value(self).and_then(serde_json::from_value).expect("it is a table")
    }
}

impl WrittenAssignment {
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("it was read from TOML")
    }
}
