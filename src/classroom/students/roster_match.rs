//! Matches the hand-ins to the people on the roster. Work that matches nobody, or several people,
//! gets no score. Neither does a student who has no script and may be that work's author.

use rustc_hash::{FxHashMap, FxHashSet};

use super::absences::{Absences, may_be_a_team};
use super::{Class, HandInOverrides, Student};
use crate::classroom::doubt::DoubtKind;
use crate::classroom::intake::names::few_names;
use crate::classroom::intake::{Lms, Owner, PassedOver, PassedOverKind};
use crate::classroom::record::ClassRecord;
use crate::classroom::roster::Roster;
use crate::language::{Message, messages};

/// With fewer unmatched hand-ins than this, the roster is not suspected of being the wrong one.
const FEWEST_FOR_A_MISMATCH: usize = 3;

messages! {
    enum RosterNote in "roster-" {
        FitsNobody { place: String },
        FitsSeveral { place: String, people: Message },
        MayBeTheirs { places: Message },
        SamePerson { person: String, places: Message },
        NotListed,
        NotPicked,
    }
}

pub(super) fn apply(
    class: &mut Class,
    record: &ClassRecord,
    overrides: &HandInOverrides,
    title: &str,
) {
    if let Some(roster) = &record.roster {
        apply_roster(class, roster, overrides, title);
    }
    if record.roster.is_none() && class.students.iter().any(|it| it.lms.is_some()) {
        let is_unlabelled = |it: &&mut Student| it.owner.iter().any(|it| !it.is_labelled());
        for student in class.students.iter_mut().filter(is_unlabelled) {
            student.doubts.extend((!student.is_ownerless()).then(|| DoubtKind::NotInLms.into()));
        }
    }
    // Without the worksheet, a Moodle folder could be a team's, whose id may equal a student's.
    for student in
        class.students.iter_mut().filter(|it| it.owner.as_ref().is_some_and(may_be_a_team))
    {
        match (&record.worksheet, student.roster_place) {
            (Some(_), _) => student.doubts.push(DoubtKind::NotInWorksheet.into()),
            (None, None) => student.doubts.push(DoubtKind::MoodleGroups.into()),
            (None, Some(_)) => {}
        }
    }
}

/// While a script has no known owner, adds a doubt to each student who has no script, or whom its
/// name fits.
pub(super) fn doubt_possible_owners(class: &mut Class) {
    let is_stray = |it: &&Student| it.is_ownerless() && !it.has_total && !it.scripts.is_empty();
    let strays = class.students.iter().filter(is_stray);
    let places = few_names(strays.clone().map(|it| &it.place));
    let named: FxHashSet<String> = strays.flat_map(|it| it.possible_owners.clone()).collect();
    for student in class.students.iter_mut().filter(|_| !places.is_empty()) {
        let is_told = student.doubts.iter().any(|it| it.kind == DoubtKind::MayHaveWork);
        if named.contains(&student.place) || student.scripts.is_empty() && !is_told {
            let note = RosterNote::MayBeTheirs { places: places.clone() };
            student.doubts.push(DoubtKind::StrayWork.about(note));
        }
    }
}

/// Gives the students their names from the roster, and adds a row for each person who has no row.
fn apply_roster(class: &mut Class, roster: &Roster, overrides: &HandInOverrides, title: &str) {
    let people = roster.people();
    let mut rows: Vec<Vec<usize>> = vec![Vec::new(); people.len()];
    let (mut may_be_theirs, mut unplaced) = (vec![Vec::new(); people.len()], Vec::new());
    let (mut in_teams, has_their_ids) = (FxHashMap::default(), has_the_ids_of(roster, class));
    let mut fitting_nobody = 0;
    for (row, student) in class.students.iter_mut().enumerate() {
        let (Some(mut owner), place) = (student.owner.clone(), student.place.clone()) else {
            continue;
        };
        if !owner.members.is_empty() {
            let listed = |it: Owner| Some((roster.owner_of(&it, "").ok()?, it));
            in_teams.extend(owner.members.into_iter().filter_map(listed));
            continue;
        }
        let is_id_doubtful = has_own_ids(&owner) && !has_their_ids || may_be_a_team(&owner);
        let doubtful_id = owner.id.take_if(|_| is_id_doubtful);
        let fitting = match overrides.owner_of(roster, &owner, student.naming_hand_in()) {
            Ok(person) => {
                rows[person].push(row);
                continue;
            }
            Err(people) => people,
        };
        fitting_nobody += usize::from(fitting.is_empty());
        let possible = match fitting.is_empty() {
            true => &roster.resembling(&owner.name) | &roster.with_id(doubtful_id.as_deref()),
            false => fitting.clone(),
        };
        possible.iter().for_each(|&person| may_be_theirs[person].push(place.clone()));
        unplaced.push(place.clone());
        let names: Vec<String> = fitting.iter().map(|&it| people[it].described()).collect();
        match (names.is_empty(), owner.is_labelled()) {
            (true, true) => student.remarks.push(RosterNote::NotListed.into()),
            (true, false) => {
                student.doubts.push(DoubtKind::WhoseWork.about(RosterNote::FitsNobody { place }))
            }
            (false, _) => {
                let note = RosterNote::FitsSeveral { place, people: few_names(names.iter()) };
                student.doubts.push(DoubtKind::WhoseWork.about(note));
            }
        }
    }
    // If the roster matches less than half of the work, or has no ids, it may spell names
    // differently or use other ids. Any unmatched work could then be anyone's.
    let is_mismatch = fitting_nobody >= FEWEST_FOR_A_MISMATCH
        && 2 * fitting_nobody > class.students.len()
        || people.iter().all(|it| it.number().is_none());
    let (absences, all_unplaced) =
        (Absences::of(roster, class, &rows, title), few_names(unplaced.iter()));
    let mut dropped = Vec::new();
    for (place, (mut rows, places)) in rows.into_iter().zip(may_be_theirs).enumerate() {
        if rows.is_empty() && !in_teams.contains_key(&place) {
            rows.push(class.students.len());
            class.students.push(absences.row_of(&people[place]));
        }
        let Some(row) = only_row(&rows, class, overrides, people[place].described(), &mut dropped)
        else {
            continue;
        };
        let student = &mut class.students[row];
        let places = if places.is_empty() && is_mismatch {
            all_unplaced.clone()
        } else {
            few_names(places.iter())
        };
        if !places.is_empty() {
            student.doubts.push(DoubtKind::MayHaveWork.about(RosterNote::MayBeTheirs { places }));
        }
        let person = &people[place];
        (student.name, student.number) = (person.name.clone(), person.number().map(String::from));
        if let Some(member) = in_teams.remove(&place).filter(|_| student.lms.is_none()) {
            (student.lms, student.id) = (member.lms(), member.id.clone());
            student.owner = Some(Owner { is_in_worksheet: true, ..member });
            student.doubts.push(DoubtKind::BesideTeam.into());
        }
        if student.id.is_none() {
            (student.lms, student.id) = absences.id_in_lms(person).unzip();
        }
        student.id = student.id.take().or(student.number.clone());
        student.roster_place = Some(place);
        student.is_excused_in_lms = absences.is_excused(person);
    }
    dropped.sort_unstable();
    for row in dropped.into_iter().rev() {
        let Student { place, .. } = class.students.swap_remove(row);
        class.passed_over.push(PassedOver::new(
            &place,
            PassedOverKind::Script,
            RosterNote::NotPicked,
        ));
    }
}

/// Whether the roster lists the same ids as Canvas or Moodle, rather than student numbers that
/// happen to look alike. That is assumed if at least half are on it, and none belongs to a person
/// of another name.
fn has_the_ids_of(roster: &Roster, class: &Class) -> bool {
    let owners = class.students.iter().flat_map(|it| &it.owner);
    let owners: Vec<&Owner> =
        owners.filter(|it| has_own_ids(it) && it.members.is_empty()).collect();
    let disagrees = |it: &&Owner| {
        let named = roster.with_name(&it.name);
        !named.is_empty() && named.is_disjoint(&roster.with_id(it.id.as_deref()))
    };
    let listed = owners.iter().filter(|it| !roster.with_id(it.id.as_deref()).is_empty());
    2 * listed.count() >= owners.len() && !owners.iter().any(disagrees)
}

/// Whether the owner's id is an internal number of Canvas or Moodle, not a student number.
fn has_own_ids(owner: &Owner) -> bool {
    matches!(owner.lms(), Some(Lms::Canvas | Lms::Moodle))
}

/// Returns one person's row. If several rows match them, it is the one from which the teacher has
/// picked a file, and without such a pick all get a doubt. After a pick, each other row stays as a
/// different student's if an LMS named it, and is otherwise added to `dropped`.
fn only_row(
    rows: &[usize],
    class: &mut Class,
    overrides: &HandInOverrides,
    person: String,
    dropped: &mut Vec<usize>,
) -> Option<usize> {
    if rows.len() < 2 {
        return rows.first().copied();
    }
    let (picked, others): (Vec<usize>, Vec<usize>) = rows.iter().partition(|&&row| {
        class.students[row].work.iter().any(|it| overrides.picks_in(it).next().is_some())
    });
    if let [row] = picked[..] {
        for other in others {
            let student = &mut class.students[other];
            match student.owner.as_ref().is_some_and(Owner::is_labelled) {
                true => student.remarks.push(RosterNote::NotListed.into()),
                false => dropped.push(other),
            }
        }
        return Some(row);
    }
    let places = few_names(rows.iter().map(|&row| &class.students[row].place));
    let doubt = DoubtKind::WhoseWork.about(RosterNote::SamePerson { person, places });
    rows.iter().for_each(|&row| class.students[row].doubts.push(doubt.clone()));
    None
}
