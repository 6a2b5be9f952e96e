//! The work that the last run showed the teacher, by which stale overrides are found.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::storage::digest;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LastSeen {
    /// The student's ids and names, the most reliable first.
    pub keys: Vec<String>,
    /// The path of the student's page, relative to the output folder.
    pub page: String,
    pub work: GradedWork,
    /// Every override that they have had, by its [`override_key`].
    #[serde(rename = "marks")]
    pub overrides: BTreeMap<String, OverrideBasis>,
    /// Every comment that they have had, so that a withdrawn one can be removed from Moodle's
    /// worksheet.
    pub comments: BTreeSet<String>,
}

impl LastSeen {
    /// The keys by which a student is recognised in a later run. Every id and name is a key, since
    /// the id changes from the roster's to the LMS's when their first work comes in, and the name
    /// changes when a roster is given.
    pub fn keys_of<'a>(
        number: Option<&str>,
        id: Option<&str>,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Vec<String> {
        let ids = [number.map(|it| format!("number {it}")), id.map(|it| format!("id {it}"))];
        ids.into_iter().flatten().chain(names.into_iter().map(|it| format!("name {it}"))).collect()
    }
}

pub struct SeenIndex<'a>(FxHashMap<&'a String, &'a LastSeen>);

impl<'a> SeenIndex<'a> {
    /// If two entries have the same key, the first one is used.
    pub fn of(all: &'a [LastSeen]) -> Self {
        SeenIndex(
            all.iter()
                .rev()
                .flat_map(|seen| seen.keys.iter().map(move |key| (key, seen)))
                .collect(),
        )
    }

    pub fn find(&self, keys: &[String]) -> Option<&'a LastSeen> {
        keys.iter().find_map(|key| self.0.get(key).copied())
    }
}

/// Digests of one student's work.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct GradedWork {
    /// A digest of all the student's files, whether they are graded or not.
    pub handed_in: String,
    /// A digest of the scripts that are graded.
    pub source_hash: Option<String>,
    /// The digest of each graded script, keyed by the file name of its slot.
    pub scripts: BTreeMap<String, String>,
    pub documents: Option<String>,
    /// Whether it is unknown which script counts.
    pub is_undecided: bool,
}

/// The student's work as it was when an override was made or last confirmed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct OverrideBasis {
    /// The value of `handed_in` in [`GradedWork`] at that time.
    pub handed_in: String,
    /// A digest of the script or the report that the override is about.
    pub subject: Option<String>,
}

/// Identifies an override. Changing its value, comment or confirmation makes it a new one.
pub fn override_key(
    kind: &str,
    test: Option<&str>,
    value: Option<f64>,
    comment: Option<&str>,
    confirmation: Option<&str>,
) -> String {
    digest::hex_of(&(kind, test, value, comment, confirmation))
}
