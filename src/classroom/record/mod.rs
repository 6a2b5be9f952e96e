//! A class's record: every hand-in that an output folder was given, and what `grade` was told.
//!
//! Every score and file follows from the record, the assignment, the roster and the overrides. No
//! hand-in is ever changed or dropped from it.

mod last_run;
mod layout;
mod migration;
mod options;
mod stored;
mod succession;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::intake::{Contents, Digest, Download, HandIn, LmsStatus};
use super::roster::Roster;
use crate::scoring::assignment::RulesTexts;
use crate::scoring::score::TestResult;
use crate::storage::digest;
pub use last_run::{GradedWork, LastSeen, OverrideBasis, SeenIndex, override_key};
pub use layout::FOLDER;
pub use options::ClassOptions;
pub use succession::Succession;

/// Its JSON is format 2 of `.class/class.json`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ClassRecord {
    /// Oldest first.
    pub downloads: Vec<Download>,
    pub options: ClassOptions,
    /// A copy of the roster, in case its file is gone.
    pub roster: Option<Roster>,
    /// A copy of Moodle's worksheet, in case its file is gone.
    pub worksheet: Option<Digest>,
    /// Copies of the assignment's rules files, in case they are gone.
    #[serde(skip_serializing_if = "RulesTexts::is_empty")]
    pub rules: RulesTexts,
    /// The seed, if the assignment has none of its own. It is set once two students have scripts.
    pub seed: Option<u64>,
    /// The hash of the assignment that the class was last graded with.
    pub assignment_hash: String,
    /// Tells apart two assignments that have the same tests, and so the same hash.
    pub assignment_title: String,
    /// What the last run showed the teacher of each student.
    pub last_seen: Vec<LastSeen>,
    /// A digest for each script that has met a time limit. It also covers the assignment and slot.
    pub timed_out: BTreeSet<String>,
    pub old_results: Vec<OldResults>,
    /// Whether it was read from an earlier release's format.
    #[serde(skip)]
    pub is_migrated: bool,
    #[serde(skip)]
    pub contents: Contents,
}

/// All that is known of a script that was graded by a release that did not keep scripts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OldResults {
    pub file: String,
    pub digest: Digest,
    /// The results are valid only for the assignment with this hash.
    pub assignment_hash: String,
    pub is_appealed: bool,
    /// The tests' results, without the teacher's overrides.
    pub tests: Vec<TestResult>,
}

impl ClassRecord {
    /// The downloads that count, oldest first.
    pub fn counted(&self) -> impl Iterator<Item = &Download> {
        self.downloads.iter().filter(|it| !it.is_replaced)
    }

    pub fn counted_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut Download> {
        self.downloads.iter_mut().filter(|it| !it.is_replaced)
    }

    /// Adds a download after the others, and returns it as stored. An identical download is not
    /// added again, so that it is safe to repeat a command.
    pub fn add(&mut self, download: Download) -> &Download {
        let identities = |it: &Download| Vec::from_iter(it.hand_ins.iter().map(identity));
        let new = identities(&download);
        let is_same = |it: &Download| {
            !it.is_replaced && it.hand_ins.len() == new.len() && identities(it) == new
        };
        let Some(place) = self.downloads.iter().position(is_same) else {
            let number = self.next_number();
            return self.downloads.push_mut(Download { number, ..download });
        };
        let known = &mut self.downloads[place];
        known.folder = download.folder.or(known.folder.take());
        known
    }

    /// Copies lateness from a roster that is manaba's list onto each student's latest hand-ins. A
    /// list that was given in an earlier run (`is_new` is false) may be older than those hand-ins,
    /// so it only marks as late the ones that have no status.
    pub fn note_lateness_on_roster(&mut self, is_new: bool) {
        let Some(roster) = &self.roster else { return };
        if roster.people().iter().all(|it| it.late.is_none()) {
            return;
        }
        let mut latest = BTreeMap::new();
        for download in self.downloads.iter_mut().rev().filter(|it| !it.is_replaced) {
            for hand_in in &mut download.hand_ins {
                let Ok(person) = roster.owner_of(&hand_in.owner, &hand_in.place) else { continue };
                let is_latest = *latest.entry(person).or_insert(download.number) == download.number;
                let told = roster.people()[person]
                    .late
                    .filter(|&late| is_latest && (is_new || late && hand_in.status.is_none()));
                let status = |late| if late { LmsStatus::Late } else { LmsStatus::OnTime };
                hand_in.status = told.map(status).or(hand_in.status);
            }
        }
    }

    fn next_number(&self) -> u32 {
        self.downloads.last().map_or(1, |it| it.number + 1)
    }

    /// Merges the class of another output folder into this one. If it `was_set_aside` from this
    /// folder, its downloads return to their original order, and its seed is used. Otherwise they
    /// come last.
    pub fn take_in(&mut self, other: ClassRecord, was_set_aside: bool) {
        let own = std::mem::take(&mut self.downloads);
        let mut all: Vec<Download> = own.into_iter().chain(other.downloads).collect();
        if was_set_aside {
            all.sort_by_key(|it| it.number);
        }
        for download in all {
            let number = download.number.max(self.next_number());
            let count = self.downloads.len();
            match download.is_replaced {
                true => self.downloads.push(download),
                false => _ = self.add(download),
            }
            self.downloads[count..].iter_mut().for_each(|it| it.number = number);
        }
        self.seed = if was_set_aside { other.seed.or(self.seed) } else { self.seed.or(other.seed) };
        self.options = std::mem::take(&mut self.options).or(other.options);
        self.roster = self.roster.take().or(other.roster);
        self.worksheet = self.worksheet.take().or(other.worksheet);
        self.rules = other.rules.into_iter().chain(std::mem::take(&mut self.rules)).collect();
        if self.assignment_hash.is_empty() {
            self.assignment_hash = other.assignment_hash;
            self.assignment_title = other.assignment_title;
        }
        // The first entry for a student is the one that counts.
        let place = if was_set_aside { 0 } else { self.last_seen.len() };
        self.last_seen.splice(place..place, other.last_seen);
        self.is_migrated |= other.is_migrated;
        self.timed_out.extend(other.timed_out);
        self.old_results.extend(other.old_results);
        self.contents.extend(other.contents);
    }
}

/// A digest that stays the same if the same hand-in is read again from the same path.
fn identity(it: &HandIn) -> String {
    digest::hex_of(&(&it.source, &it.place, &it.owner.name, &it.owner.id, &it.files))
}
