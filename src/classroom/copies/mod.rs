//! Flags scripts that resemble a classmate's, a shipped script, the teacher's solution or an
//! earlier year's. The flags change no score, and are not shown on students' pages.

mod archive;
mod clusters;
mod compared;
mod fingerprint;
mod identical;
mod matching;
mod profile;
mod rare_choices;
mod shape;
mod similar;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::graded::Graded;
use super::students::Class;
use crate::language::{Language, Message};
use crate::scoring::assignment::Assignment;
use crate::scoring::shipped::{COURSE, SEARCHES, STARTERS};
use crate::scoring::slot::Slot;
pub use archive::EarlierClass;
pub use clusters::{Cluster, Copies, SimilarPair};
use compared::{ComparedScript, MatchingPair, ScriptOwner};
use matching::{MOST_MATCHES, Shapes};
pub use profile::Profile;
pub use rare_choices::RareChoices;
use rare_choices::UsualChoices;
use shape::ScriptShape;
pub use similar::Similar;
use similar::{Provenance, SimilarNote};

const NAMED_IN_A_NOTE: usize = 3;
/// Copies of a short solution are not flagged if more students than this have written it, since it
/// is then probably the obvious answer.
const FEW_STUDENTS: usize = 2;

/// Adds the flags to the submissions, and gives the pairs to show.
pub fn flag<'a>(
    graded: &mut [Graded],
    class: &'a Class,
    assignment: &'a Assignment,
    archives: &'a [EarlierClass],
) -> Copies<'a> {
    let starters = assignment.starters(Language::English);
    let starters: Vec<&str> =
        starters.iter().map(|it| &*it.text).chain(STARTERS.iter().map(|it| it.text)).collect();
    identical::flag(graded, &starters, assignment);
    let (mut all, mut pairs) = (Vec::new(), Vec::new());
    for slot in assignment.slots() {
        let (first, is_prescribed) = (all.len(), profile::is_prescribed(&slot, assignment));
        for (row, (graded, student)) in graded.iter_mut().zip(&class.students).enumerate() {
            let own = graded.profiles.extract_if(.., |it| it.slot == slot);
            let own = own.filter(|it| !(is_prescribed && it.is_small_step(assignment)));
            all.extend(own.map(|profile| ComparedScript {
                owner: ScriptOwner::Classmate(row, student),
                profile,
            }));
        }
        if all.len() == first {
            continue;
        }
        all.extend(from_outside(&slot, assignment, archives));
        let shipped = all[first..].iter().filter(|it| matches!(it.owner, ScriptOwner::Shipped(..)));
        let mut given: Vec<ScriptShape> =
            shipped.map(|it| it.profile.shape.clone()).filter(ScriptShape::is_short).collect();
        given.extend(starters.iter().map(|text| ScriptShape::of(text, slot.game)));
        pairs.extend(same_as_a_solution(&all, first));
        pairs.extend(alike(&all, first, &given, is_prescribed));
    }
    for it in &pairs {
        let [own, other] = it.pair.map(|place| &all[place]);
        let mut similar = other.as_similar(it.share, it.rare_choices);
        similar.superseded = own.superseded().or(similar.superseded);
        graded[own.row().expect("it is a classmate's")].submission.similar.push(similar);
    }
    graded.iter_mut().for_each(note_similar);
    Copies::of(all, pairs, &assignment.conditions.limits)
}

/// The scripts that a student may have found elsewhere.
fn from_outside<'a>(
    slot: &Slot,
    assignment: &'a Assignment,
    archives: &'a [EarlierClass],
) -> Vec<ComparedScript<'a>> {
    let shipped = COURSE.iter().chain(SEARCHES).filter(|it| it.game == slot.game);
    let shipped =
        shipped.map(|it| (ScriptOwner::Shipped(it.name, it.text), Profile::of(it.text, slot)));
    let solutions =
        assignment.materials.solutions.iter().filter(|it| !assignment.is_starter(&it.text));
    let solutions = solutions.map(|it| (ScriptOwner::Solution(it), Profile::of(&it.text, slot)));
    let students =
        archives.iter().flat_map(|archive| archive.students.iter().map(move |it| (archive, it)));
    let archived = students.flat_map(|(archive, student)| {
        let scripts = student.candidates(slot).into_iter().filter_map(|it| it.work.script());
        let profiles =
            scripts.map(|it| Profile::of_upload(it, slot, &assignment.conditions.limits));
        profiles.map(move |it| (ScriptOwner::Archived(archive, student), it))
    });
    let all = shipped.chain(solutions).chain(archived);
    all.filter_map(|(owner, profile)| Some(ComparedScript { owner, profile: profile? })).collect()
}

/// Finds exact copies of the teacher's solutions, which may be too short to be matched by
/// structure.
fn same_as_a_solution(all: &[ComparedScript], first: usize) -> Vec<MatchingPair> {
    let mut found = Vec::new();
    for place in (first..all.len()).filter(|&it| matches!(all[it].owner, ScriptOwner::Solution(_)))
    {
        let solution = &all[place].profile;
        let is_copy = |&it: &usize| {
            all[it].row().is_some()
                && solution.fingerprint.is_some()
                && all[it].profile.fingerprint == solution.fingerprint
        };
        let copies: Vec<usize> = (first..all.len()).filter(is_copy).collect();
        if !solution.shape.is_short() || copies.len() <= FEW_STUDENTS {
            found.extend(copies.into_iter().map(|it| MatchingPair {
                pair: [it, place],
                share: 1.0,
                rare_choices: None,
            }));
        }
    }
    found
}

/// Finds the closest matches of each classmate's script, among the scripts in `all[first..]`.
fn alike(
    all: &[ComparedScript],
    first: usize,
    given: &[ScriptShape],
    is_prescribed: bool,
) -> Vec<MatchingPair> {
    let mut holders: BTreeMap<&ScriptShape, Vec<usize>> = BTreeMap::new();
    (first..all.len())
        .for_each(|place| holders.entry(&all[place].profile.shape).or_default().push(place));
    let counted = holders.iter().map(|(&shape, holders)| (shape, holders.len())).collect();
    let (shapes, holders) =
        (Shapes { counted, given, is_prescribed }, Vec::from_iter(holders.into_values()));
    let classmates =
        all[first..].iter().filter(|it| it.row().is_some() && !it.profile.is_superseded);
    let usual_choices = UsualChoices::of(classmates.map(|it| &it.profile.choices));
    let mut pairs = Vec::new();
    for (own, matches) in holders.iter().zip(matching::matches(&shapes)) {
        for &place in own.iter().filter(|&&it| all[it].row().is_some()) {
            let script = &all[place];
            // Scripts from outside the class come last. Reversing keeps a large group of copies
            // from pushing them off the list.
            let others = matches.iter().flat_map(|&(shape, share)| {
                holders[shape].iter().rev().map(move |&it| (it, share))
            });
            let is_anothers = |&(it, _): &(usize, f32)| {
                all[it].row() != script.row() && !all[it].profile.is_same_upload(&script.profile)
            };
            pairs.extend(others.filter(is_anothers).take(MOST_MATCHES).map(|(other, share)| {
                MatchingPair {
                    pair: [place, other],
                    share: (f64::from(share) * 100.0).round() / 100.0,
                    rare_choices: usual_choices
                        .rare_choices(&script.profile.choices, &all[other].profile.choices),
                }
            }));
        }
    }
    pairs
}

/// Adds a note that names the similar scripts. Identical ones are skipped: they have a note
/// already.
fn note_similar(Graded { submission, .. }: &mut Graded) {
    let order = |it: &Similar| (it.student.clone(), it.superseded.is_some());
    submission.similar.sort_by(|a, b| b.share.total_cmp(&a.share).then(order(a).cmp(&order(b))));
    let mut seen = FxHashSet::default();
    submission
        .similar
        .retain(|it| seen.insert((it.student.clone(), it.id.clone(), it.from, it.archive.clone())));
    let is_noted = |it: &Similar| match it.from {
        Provenance::Classmate => submission.same_as_classmates.contains(&it.student),
        Provenance::Shipped => submission.same_as_shipped.contains(&&*it.student),
        Provenance::Solution | Provenance::Archive => false,
    };
    let new: Vec<&Similar> = submission.similar.iter().filter(|it| !is_noted(it)).collect();
    let with_share = |it: &&Similar| {
        Message::joined(
            [it.described(), format!("{:.0}%", it.share * 100.0).into()],
            Message::verbatim(' '),
        )
    };
    let names = Message::list(new.iter().take(NAMED_IN_A_NOTE).map(with_share));
    let note = SimilarNote::Similar { names, more: new.len().saturating_sub(NAMED_IN_A_NOTE) };
    submission.notes.extend((!new.is_empty()).then(|| note.into()));
}
