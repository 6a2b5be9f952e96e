//! Names that can be read in two ways, which the rest of the class or the teacher may resolve.

use std::collections::{BTreeMap, BTreeSet};

use super::received::Received;
use crate::classroom::doubt::DoubtKind;
use crate::classroom::intake::{Layout, Lms, Owner, UploadSeries};
use crate::classroom::record::ClassOptions;
use crate::classroom::roster::Roster;
use crate::language::messages;

messages! {
    enum NamingNote in "naming-" { NotInMetadata { place: String } }
}

pub(super) fn resolve(
    downloads: &mut [Vec<Received>],
    roster: Option<&Roster>,
    options: &ClassOptions,
) {
    let (mut unclear, clear): (Vec<&mut Received>, Vec<_>) =
        downloads.iter_mut().flatten().partition(|it| it.hand_in.owner.is_ambiguous);
    let known: Vec<&Owner> = clear.iter().map(|it| &it.hand_in.owner).collect();
    let mut take = |is_wanted: fn(&Owner) -> bool| {
        unclear.extract_if(.., |it| is_wanted(&it.hand_in.owner)).collect::<Vec<_>>()
    };
    let logins: BTreeSet<&str> = known.iter().filter_map(|it| it.id.as_deref()).collect();
    let is_login =
        |text: &str| logins.contains(text) || roster.is_some_and(|it| it.called(text).is_some());
    resolve_blackboard(
        take(|it| it.layout == Layout::Blackboard),
        &is_login,
        options.folder.as_deref(),
    );
    resolve_manaba(take(|it| it.lms() == Some(Lms::Manaba)), &known, roster, options.layout);
    for it in unclear {
        let place = it.hand_in.place.clone();
        it.doubt = Some(DoubtKind::WhoseWork.about(NamingNote::NotInMetadata { place }));
    }
}

/// Splits each `assignment_user` into its two parts. Entries that start with the same word are
/// taken to be of one assignment, whose name is a prefix that they share.
fn resolve_blackboard(
    all: Vec<&mut Received>,
    is_login: &dyn Fn(&str) -> bool,
    folder: Option<&str>,
) {
    let mut groups = BTreeMap::<(bool, String), Vec<&mut Received>>::new();
    for it in all {
        let name = &it.hand_in.owner.name;
        let named = folder.filter(|folder| name.starts_with(&format!("{folder}_")));
        let start = named.unwrap_or(name.split('_').next().unwrap_or_default());
        groups.entry((named.is_some(), start.to_owned())).or_default().push(it);
    }
    for ((is_named, start), group) in groups {
        let names: BTreeSet<&str> = group.iter().map(|it| &*it.hand_in.owner.name).collect();
        let (length, is_sure) =
            if is_named { (start.len(), true) } else { assignments_length(&names, is_login) };
        for Received { hand_in, doubt, .. } in group {
            let whole = std::mem::take(&mut hand_in.owner.name);
            let (assignment, user) = (&whole[..length], &whole[length + 1..]);
            hand_in.owner = Owner::new(Layout::Blackboard, user, Some(user));
            hand_in.assignment = Some(assignment.to_owned());
            for version in hand_in.version.iter_mut() {
                version.series = UploadSeries::Assignment(assignment.to_owned());
            }
            *doubt = (!is_sure).then(|| DoubtKind::WhichLogin.into());
        }
    }
}

/// The length of the assignment's name at the start of these names, and whether it is certain.
fn assignments_length(names: &BTreeSet<&str>, is_login: &dyn Fn(&str) -> bool) -> (usize, bool) {
    let first = names.first().copied().unwrap_or_default();
    let is_shared = |&at: &usize| names.iter().all(|it| it.starts_with(&first[..=at]));
    let ends: Vec<usize> = first.match_indices('_').map(|it| it.0).filter(is_shared).collect();
    let users = |at: usize| names.iter().map(move |it| &it[at + 1..]);
    let known = |at: usize| users(at).filter(|it| is_login(it)).count();
    let longest = ends.last().copied().expect("each name holds an underscore");
    let best = ends.iter().copied().max_by_key(|&at| known(at)).unwrap_or(longest);
    if known(best) > 0 {
        return (best, ends.iter().filter(|&&at| known(at) == known(best)).count() == 1);
    }
    // If some remaining login has no underscore, the assignment's name must end here. A single name
    // is not enough evidence, unless it has only one underscore.
    let is_shown = users(longest).any(|it| !it.contains('_'));
    (longest, is_shown && (names.len() > 1 || ends.len() == 1))
}

/// Decides which of manaba's two fields is the student number, when both look like one. Some sites
/// write the user's id first.
fn resolve_manaba(
    all: Vec<&mut Received>,
    known: &[&Owner],
    roster: Option<&Roster>,
    layout: Option<Layout>,
) {
    let pairs: BTreeSet<(&str, &str)> =
        known.iter().filter_map(|it| Some((&*it.name, it.id.as_deref()?))).collect();
    let is_number = |text: &str, other: &str| {
        let is_on_roster = |roster: &Roster| {
            let mut people = roster.with_id(Some(text)).into_iter();
            people.any(|it| roster.people()[it].number() == Some(text))
        };
        pairs.contains(&(text, other)) || roster.is_some_and(is_on_roster)
    };
    let fields = || {
        all.iter().filter_map(|it| Some((&it.hand_in.owner.name, it.hand_in.owner.id.as_ref()?)))
    };
    let usual = fields().filter(|(first, second)| is_number(first, second)).count();
    let swapped = fields().filter(|(first, second)| is_number(second, first)).count();
    let is_swapped = match layout {
        Some(Layout::Manaba) => Some(false),
        Some(Layout::ManabaSwapped) => Some(true),
        _ => (usual.max(swapped) > 2 * usual.min(swapped)).then_some(swapped > usual),
    };
    for Received { hand_in, doubt, .. } in all {
        let owner = &mut hand_in.owner;
        owner.layout =
            if is_swapped == Some(true) { Layout::ManabaSwapped } else { Layout::Manaba };
        if let (Some(true), Some(id)) = (is_swapped, &mut owner.id) {
            std::mem::swap(id, &mut owner.name);
        }
        *doubt = is_swapped.is_none().then(|| DoubtKind::WhichNumber.into());
    }
}
