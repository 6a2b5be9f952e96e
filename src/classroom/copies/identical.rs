//! Flags scripts that are identical to a shipped script or a classmate's, apart from names,
//! comments and layout.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::fingerprint::{Fingerprint, fingerprint};
use super::profile::Profile;
use crate::classroom::graded::Graded;
use crate::games::GameFamily;
use crate::language::{Message, messages};
use crate::scoring::assignment::Assignment;
use crate::scoring::shipped::{COURSE, SEARCHES};

/// The most classmates that a student's note names. The rest of a larger group are only counted.
const CLASSMATES_NAMED: usize = 5;

messages! {
    enum CopyNote in "copy-" {
        OfShipped { script: String },
        OfClassmates { names: Message },
        OfManyClassmates { names: Message, more: usize },
    }
}

pub fn flag(all: &mut [Graded], starters: &[&str], assignment: &Assignment) {
    let starters: FxHashSet<_> = starters
        .iter()
        .flat_map(|text| GameFamily::ALL.map(|game| fingerprint(text, game)))
        .flatten()
        .collect();
    let shipped: FxHashMap<_, _> = COURSE
        .iter()
        .chain(SEARCHES)
        .filter_map(|it| Some((fingerprint(it.text, it.game)?, it.name)))
        .collect();
    let mut groups: FxHashMap<Fingerprint, Vec<(usize, &Profile)>> = FxHashMap::default();
    for (row, graded) in all.iter().enumerate() {
        for (fingerprint, profile) in counted(graded, &starters) {
            groups.entry(fingerprint).or_default().push((row, profile));
        }
    }
    let matches_of = |(row, graded): (usize, &Graded)| {
        let mut matches = Matches::default();
        for (fingerprint, profile) in counted(graded, &starters) {
            let (shipped, group) = (shipped.get(&fingerprint).copied(), &groups[&fingerprint]);
            let others = group.iter().filter(|it| it.0 != row && !it.1.is_same_upload(profile));
            let named =
                others.take(CLASSMATES_NAMED).map(|it| all[it.0].submission.student.clone());
            let named: Vec<String> = named.collect();
            if !profile.is_small_step(assignment) {
                matches
                    .notes
                    .extend(shipped.map(|it| CopyNote::OfShipped { script: it.to_owned() }.into()));
                let names = Message::list(named.clone());
                let note = match group.len() - 1 - named.len() {
                    more @ 1.. if named.len() == CLASSMATES_NAMED => {
                        CopyNote::OfManyClassmates { names, more }
                    }
                    _ => CopyNote::OfClassmates { names },
                };
                // A classmate who matches in both games is named once.
                let note = Message::from(note);
                matches
                    .notes
                    .extend((!named.is_empty() && !matches.notes.contains(&note)).then_some(note));
            }
            matches.shipped.extend(shipped);
            matches.classmates.extend(named);
        }
        matches
    };
    let matches: Vec<Matches> = all.iter().enumerate().map(matches_of).collect();
    for (Graded { submission, .. }, Matches { shipped, classmates, notes }) in
        all.iter_mut().zip(matches)
    {
        submission.same_as_shipped = shipped;
        submission.same_as_classmates = classmates.into_iter().collect();
        submission.notes.extend(notes);
    }
}

#[derive(Default)]
struct Matches {
    shipped: Vec<&'static str>,
    classmates: BTreeSet<String>,
    notes: Vec<Message>,
}

/// The student's graded scripts with their fingerprints, except unchanged starters. A script that
/// is used for several exercises is listed once.
fn counted<'a>(
    graded: &'a Graded,
    starters: &FxHashSet<Fingerprint>,
) -> Vec<(Fingerprint, &'a Profile)> {
    let mut seen = FxHashSet::default();
    let counted = graded.profiles.iter().filter(|it| !it.is_superseded);
    let all = counted.filter_map(|it| Some((it.fingerprint?, it)));
    all.filter(|it| !starters.contains(&it.0) && seen.insert(it.0)).collect()
}
