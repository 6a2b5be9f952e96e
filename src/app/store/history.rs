//! Every saved version of a student's scripts, with its scores.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

const MAX_VERSIONS: usize = 500;
const MAX_BYTES: usize = 2 << 20;
/// When there are too many versions, this many of the latest are the last to be dropped.
const RECENT_VERSIONS: usize = 50;
/// [`SaveHistory::thin`] keeps a version that was left unchanged for this many microseconds, and
/// one version in each `TYPING_INTERVAL` of continuous typing.
const LONG_PAUSE: u64 = 60_000_000;
const TYPING_INTERVAL: u64 = 180_000_000;

/// What a file held at one moment.
#[derive(Clone)]
pub struct Save {
    pub script: String,
    pub text: Arc<str>,
    /// When it was read, in microseconds since 1970.
    pub seen_at: u64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedVersion {
    /// The version's number, counted from 1 in one sequence for all scripts.
    pub number: usize,
    pub script: String,
    pub text: Arc<str>,
    pub seen_at: u64,
    /// Whether this text is known to load. A save is stored before that is known, so that it is not
    /// lost if another save follows quickly.
    has_loaded: bool,
    /// Whether the script was replaced or deleted when it held this text. Such a version stays even
    /// if it does not load.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_kept: bool,
    /// One for each assignment that has scored it, the latest last.
    scores: Vec<VersionScore>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct VersionScore {
    /// A digest of the assignment. Two scores are comparable only if their digests are equal.
    pub assignment_hash: String,
    pub score: f64,
    pub max_score: f64,
    /// Each test's name and result.
    pub results: Vec<(String, Option<f64>)>,
}

/// One row in the list of a script's saved versions.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VersionRow {
    pub number: usize,
    pub script: String,
    pub score: Option<f64>,
    pub max_score: Option<f64>,
    /// The points gained since the script's last earlier version that was scored in the same
    /// assignment.
    pub change: Option<f64>,
    /// Whether this is the earliest version to reach the script's highest score. Always false for a
    /// score of 0.
    pub is_best: bool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SaveHistory {
    /// The oldest first.
    versions: Vec<SavedVersion>,
}

impl SavedVersion {
    pub fn score_in(&self, assignment_hash: &str) -> Option<&VersionScore> {
        self.scores.iter().find(|it| it.assignment_hash == assignment_hash)
    }

    fn is(&self, script: &str, text: &str) -> bool {
        self.script == script && *self.text == *text
    }

    fn is_same_save(&self, other: &SavedVersion) -> bool {
        self.seen_at == other.seen_at && self.is(&other.script, &other.text)
    }

    /// Takes over what is known of another version with the same text.
    fn absorb(&mut self, twin: &SavedVersion) {
        self.has_loaded |= twin.has_loaded;
        self.is_kept |= twin.is_kept;
        for score in &twin.scores {
            if self.score_in(&score.assignment_hash).is_none() {
                self.scores.push(score.clone());
            }
        }
    }

    /// Roughly its size as JSON.
    fn bytes(&self) -> usize {
        let results = self.scores.iter().flat_map(|it| &it.results);
        let results: usize = results.map(|(name, _)| name.len() + 25).sum();
        115 + self.script.len() + self.text.len() + 140 * self.scores.len() + results
    }
}

impl SaveHistory {
    pub fn versions(&self) -> &[SavedVersion] {
        &self.versions
    }

    /// The latest version of the script with this text.
    pub fn find(&self, script: &str, text: &str) -> Option<&SavedVersion> {
        self.versions.iter().rfind(|it| it.is(script, text))
    }

    /// The version of the same script that came before this one.
    pub fn previous(&self, version: &SavedVersion) -> Option<&SavedVersion> {
        self.versions.iter().rfind(|it| it.script == version.script && it.number < version.number)
    }

    /// Adds a version, unless this save has already been added. Several threads and programs may
    /// report the same save, and a report may arrive after later saves have been added.
    pub fn add(&mut self, Save { script, text, seen_at }: &Save) {
        for version in self.versions.iter().rev().filter(|it| it.script == *script) {
            if version.text == *text {
                return;
            }
            if version.seen_at < *seen_at {
                break;
            }
        }
        let twin = self.find(script, text);
        self.versions.push(SavedVersion {
            number: self.versions.last().map_or(1, |it| it.number.saturating_add(1)),
            script: script.clone(),
            text: text.clone(),
            seen_at: *seen_at,
            has_loaded: twin.is_some_and(|it| it.has_loaded),
            is_kept: false,
            scores: twin.map(|it| it.scores.clone()).unwrap_or_default(),
        });
    }

    /// Adds a text that is about to be replaced, so that it can be had back whether or not it loads.
    pub fn keep(&mut self, save: &Save) {
        self.add(save);
        self.with_text(&save.script, &save.text).last().expect("it was added").is_kept = true;
    }

    /// Makes the changes that led from `base` to `other`, which is another copy of this history.
    /// With an empty `base`, nothing is removed. Versions are renumbered where their order needs it.
    pub fn merge(&mut self, base: &SaveHistory, other: &SaveHistory) {
        self.versions.retain(|it| it.is_kept || !base.holds(it) || other.holds(it));
        for version in &other.versions {
            match self.versions.iter_mut().find(|it| it.is_same_save(version)) {
                Some(known) => known.absorb(version),
                None if version.is_kept || !base.holds(version) => self.insert(version),
                None => {}
            }
        }
        let mut last = 0usize;
        for version in &mut self.versions {
            last = version.number.max(last.saturating_add(1));
            version.number = last;
        }
    }

    fn holds(&self, version: &SavedVersion) -> bool {
        self.versions.iter().any(|it| it.is_same_save(version))
    }

    /// Puts a version in its place in time. Two tabs each record the same edit, at slightly
    /// different times, so a neighbour with the same text is taken to be the same save.
    fn insert(&mut self, version: &SavedVersion) {
        let earlier = self.versions.iter().rposition(|it| it.seen_at <= version.seen_at);
        let index = earlier.map_or(0, |it| it + 1);
        let (before, after) = self.versions.split_at_mut(index);
        let is_its = |it: &&mut SavedVersion| it.script == version.script;
        let neighbours = [before.iter_mut().rfind(is_its), after.iter_mut().find(is_its)];
        let twin = neighbours.into_iter().flatten().find(|it| it.text == version.text);
        match twin {
            Some(twin) => twin.absorb(version),
            None => self.versions.insert(index, version.clone()),
        }
    }

    /// Drops the versions that were only moments in the course of typing, for an editor that saves
    /// at every pause. These stay for each script: the first and the last, the latest with a score
    /// before the last, any that beat all earlier scores, any that [`keep`](Self::keep) added, the
    /// one before a long pause or a large deletion, and one every few minutes.
    pub fn thin(&mut self) {
        let mut by_script: HashMap<&str, Vec<&SavedVersion>> = HashMap::new();
        self.versions.iter().for_each(|it| by_script.entry(&it.script).or_default().push(it));
        let mut dropped = HashSet::new();
        for versions in by_script.values() {
            let (mut last_time, mut records) = (None, HashMap::new());
            let last_scored = versions.iter().rev().skip(1).find(|it| !it.scores.is_empty());
            for (version, next) in versions.iter().zip(&versions[1..]) {
                let mut is_record = false;
                for it in &version.scores {
                    let record = records.entry(&it.assignment_hash).or_insert(0.0);
                    is_record |= it.score > *record;
                    *record = it.score.max(*record);
                }
                let stays = is_record
                    || version.is_kept
                    || next.seen_at.saturating_sub(version.seen_at) >= LONG_PAUSE
                    || next.text.len() < version.text.len() / 2
                    || last_time
                        .is_none_or(|it| version.seen_at.saturating_sub(it) >= TYPING_INTERVAL);
                if stays {
                    last_time = Some(version.seen_at);
                } else if last_scored != Some(version) {
                    dropped.insert(version.number);
                }
            }
        }
        self.versions.retain(|it| !dropped.contains(&it.number));
    }

    pub fn note_loaded(&mut self, script: &str, text: &str) {
        self.with_text(script, text).for_each(|it| it.has_loaded = true);
    }

    /// Drops the versions with a text that failed to load. They are kept if the text has loaded
    /// before, for example under other limits.
    pub fn note_refused(&mut self, script: &str, text: &str) {
        self.versions.retain(|it| it.has_loaded || it.is_kept || !it.is(script, text));
    }

    pub fn note_score(&mut self, script: &str, text: &str, score: &VersionScore) {
        for version in self.with_text(script, text) {
            version.has_loaded = true;
            version.scores.retain(|it| it.assignment_hash != score.assignment_hash);
            version.scores.push(score.clone());
        }
    }

    /// One row for each version, with its score in the given assignment. If no assignment is given,
    /// each row has the version's latest score.
    pub fn rows(&self, assignment_hash: Option<&str>) -> Vec<VersionRow> {
        let best = self.best_numbers();
        let row = |(index, version): (usize, &SavedVersion)| {
            let shown = assignment_hash.map_or(version.scores.last(), |it| version.score_in(it));
            let hash = shown.map_or("", |it| &it.assignment_hash);
            let earlier = self.versions[..index].iter().rev();
            let mut earlier = earlier.filter(|it| it.script == version.script);
            VersionRow {
                number: version.number,
                script: version.script.clone(),
                score: shown.map(|it| it.score),
                max_score: shown.map(|it| it.max_score),
                change: shown.and_then(|now| {
                    Some(now.score - earlier.find_map(|it| it.score_in(hash))?.score)
                }),
                is_best: best.get(&(&*version.script, hash)) == Some(&version.number)
                    && shown.is_some_and(|it| it.score > 0.0),
            }
        };
        self.versions.iter().enumerate().map(row).collect()
    }

    /// Drops old versions until the history is within its size limits. For each script, the latest
    /// version that loads and the best version in each assignment are always kept. Versions with no
    /// score might be better than the best, so they are dropped after the scored ones, and those
    /// that [`keep`](Self::keep) added after both.
    pub fn trim(&mut self) {
        let mut bytes: usize = self.versions.iter().map(SavedVersion::bytes).sum();
        let mut count = self.versions.len();
        let latest = self.versions.iter().map(|it| ((&it.script, it.has_loaded), it.number));
        let latest: HashMap<_, _> = latest.collect();
        let protected: HashSet<usize> =
            latest.into_values().chain(self.best_numbers().into_values()).collect();
        let mut spare: Vec<_> = self.versions.iter().enumerate().collect();
        spare.retain(|(_, it)| !protected.contains(&it.number));
        spare.sort_by_key(|(index, it)| {
            (index + RECENT_VERSIONS >= count, it.is_kept, it.scores.is_empty())
        });
        let mut dropped = HashSet::new();
        for (_, version) in spare {
            if count <= MAX_VERSIONS && bytes <= MAX_BYTES {
                break;
            }
            (count, bytes) = (count - 1, bytes - version.bytes());
            dropped.insert(version.number);
        }
        self.versions.retain(|it| !dropped.contains(&it.number));
    }

    fn with_text(&mut self, script: &str, text: &str) -> impl Iterator<Item = &mut SavedVersion> {
        self.versions.iter_mut().filter(move |it| it.is(script, text))
    }

    /// The number of the best-scoring version, for each pair of script and assignment hash.
    fn best_numbers(&self) -> HashMap<(&str, &str), usize> {
        let mut best = HashMap::new();
        for version in &self.versions {
            for it in &version.scores {
                let this = (it.score, version.number);
                let leader = best.entry((&*version.script, &*it.assignment_hash)).or_insert(this);
                if it.score > leader.0 {
                    *leader = this;
                }
            }
        }
        best.into_iter().map(|(key, (_, number))| (key, number)).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn save(text: &str, seen_at: u64) -> Save {
        Save { script: "a.rhai".into(), text: text.into(), seen_at }
    }

    fn score(assignment_hash: &str, score: f64) -> VersionScore {
        let assignment_hash = assignment_hash.into();
        VersionScore { assignment_hash, score, max_score: 100.0, results: Vec::new() }
    }

    fn texts(history: &SaveHistory) -> Vec<&str> {
        history.versions.iter().map(|it| &*it.text).collect()
    }

    #[test]
    fn a_save_that_is_reported_twice_or_late_is_one_version_but_an_undo_is_a_new_one() {
        let mut history = SaveHistory::default();
        for (text, time) in [("a", 10), ("b", 20), ("a", 11), ("b", 21), ("b", 19), ("a", 30)] {
            history.add(&save(text, time));
        }
        assert_eq!(texts(&history), ["a", "b", "a"]);
    }

    #[test]
    fn only_a_text_that_has_never_loaded_is_dropped_when_it_is_refused() {
        let mut history = SaveHistory::default();
        history.add(&save("good", 1));
        history.note_loaded("a.rhai", "good");
        history.add(&save("broken", 2));
        ["good", "broken"].into_iter().for_each(|text| history.note_refused("a.rhai", text));
        history.add(&save("next", 3));
        assert_eq!((texts(&history), history.versions[1].number), (vec!["good", "next"], 2));
    }

    #[test]
    fn scores_are_compared_within_one_assignment() {
        let mut history = SaveHistory::default();
        for (time, text, hash, points) in
            [(1, "a", "x", 5.0), (2, "b", "y", 9.0), (3, "c", "x", 3.0)]
        {
            history.add(&save(text, time));
            history.note_score("a.rhai", text, &score(hash, points));
        }
        let shown =
            |hash| Vec::from_iter(history.rows(hash).iter().map(|it| (it.change, it.is_best)));
        assert_eq!(shown(None), [(None, true), (None, true), (Some(-2.0), false)]);
        assert_eq!(shown(Some("x")), [(None, true), (None, false), (Some(-2.0), false)]);
    }

    const SECOND: u64 = 1_000_000;

    fn history_of(saves: &[(&str, u64)]) -> SaveHistory {
        let mut history = SaveHistory::default();
        saves.iter().for_each(|(text, seconds)| history.add(&save(text, seconds * SECOND)));
        history
    }

    #[test]
    fn two_copies_merge_in_order_of_time_and_then_agree() {
        let base = history_of(&[("a", 1), ("broken", 2)]);
        let mut own = history_of(&[("a", 1), ("broken", 2), ("own", 4), ("both", 6)]);
        let mut other = history_of(&[("a", 1), ("other", 3), ("both", 5)]);
        other.note_score("a.rhai", "both", &score("x", 7.0));
        own.merge(&base, &other);
        assert_eq!(texts(&own), ["a", "other", "own", "both"]);
        let rows = Vec::from_iter(own.rows(None).iter().map(|it| (it.number, it.score)));
        assert_eq!(rows, [(1, None), (2, None), (3, None), (4, Some(7.0))]);

        other.merge(&other.clone(), &own);
        assert_eq!(texts(&other), texts(&own));
        let settled = own.clone();
        own.merge(&settled, &other);
        assert!(own == settled);
    }

    #[test]
    fn a_backup_adds_its_versions_once_and_removes_none() {
        let (backup, mut own) = (history_of(&[("a", 1), ("b", 2)]), history_of(&[("new", 9)]));
        (0..2).for_each(|_| own.merge(&SaveHistory::default(), &backup));
        assert_eq!(texts(&own), ["a", "b", "new"]);
        assert_eq!(Vec::from_iter(own.versions.iter().map(|it| it.number)), [1, 2, 3]);
    }

    #[test]
    fn thinning_leaves_the_versions_that_matter() {
        let mut history = history_of(&[("first", 0), ("typed", 1), ("record", 2), ("worse", 3)]);
        history.note_score("a.rhai", "record", &score("x", 9.0));
        history.note_score("a.rhai", "worse", &score("x", 8.0));
        history.keep(&save("replaced", 4 * SECOND));
        history.note_refused("a.rhai", "replaced");
        let later =
            [("paused", 5), ("typed 2", 70), ("long text", 71), ("x", 72), ("y", 73), ("z", 74)];
        later.iter().for_each(|(text, seconds)| history.add(&save(text, seconds * SECOND)));
        history.note_score("a.rhai", "x", &score("x", 1.0));
        for _ in 0..2 {
            history.thin();
            assert_eq!(
                texts(&history),
                ["first", "record", "replaced", "paused", "long text", "x", "z"]
            );
        }
    }

    #[test]
    fn an_hour_of_typing_leaves_a_version_every_few_minutes() {
        let mut history = SaveHistory::default();
        for second in (0..3600).step_by(2) {
            history.add(&save(&format!("{second:04}"), second * SECOND));
            history.thin();
        }
        assert_eq!((history.versions.len(), texts(&history)[1]), (21, "0180"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 6, ..crate::testing::seeded() })]

        #[test]
        fn the_history_is_bounded_and_keeps_the_best_and_the_latest(
            points in prop::collection::vec(prop::option::weighted(0.8, 0..1000u32), 520..600),
            padding in prop::sample::select(vec![0, 20_000]),
        ) {
            let text = |index: usize| format!("{index} {}", "x".repeat(padding));
            let mut history = SaveHistory::default();
            for (index, points) in points.iter().enumerate() {
                history.add(&save(&text(index), index as u64));
                if let Some(points) = points {
                    history.note_score("a.rhai", &text(index), &score("x", f64::from(*points)));
                }
                history.trim();
            }
            let best = points.iter().position(|it| Some(it) == points.iter().max()).unwrap();
            for index in (points.len() - RECENT_VERSIONS..points.len()).chain([best]) {
                prop_assert_eq!(history.find("a.rhai", &text(index)).unwrap().number, index + 1);
            }
            prop_assert!(history.versions.len() <= MAX_VERSIONS);
            prop_assert!(serde_json::to_vec(&history).unwrap().len() <= MAX_BYTES);
        }
    }
}
