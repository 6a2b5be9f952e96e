//! Rows for the students who are on the roster but handed in nothing. Each scores 0, with a doubt
//! attached if the 0 may be wrong.

use super::{Class, Student};
use crate::classroom::doubt::DoubtKind;
use crate::classroom::intake::names::few_names;
use crate::classroom::intake::{Lms, Owner};
use crate::classroom::number;
use crate::classroom::roster::{AssignmentColumn, Person, Roster, name_key};
use crate::language::{Message, messages};
use crate::text::typed;

/// Words that mark a name as a group's. They are used when the roster has no name to compare it
/// with.
const GROUP_WORDS: [&str; 5] = ["group", "team", "グループ", "チーム", "班"];

messages! {
    enum AbsenceNote in "absence-" {
        MayBeInGroup { groups: Message },
        UnknownColumn { title: String },
    }
}

pub(super) struct Absences {
    /// The LMS whose ids one of the roster's columns holds, and that column.
    system: Option<(Lms, usize)>,
    is_from_canvas: bool,
    /// The names in the download that may belong to groups rather than to single students.
    groups: Message,
    column: AssignmentColumn,
    title: String,
}

impl Absences {
    /// `rows` has, for each person on the roster, the indices of their rows in `class.students`.
    pub(super) fn of(roster: &Roster, class: &Class, rows: &[Vec<usize>], title: &str) -> Absences {
        let owner = |row: usize| class.students[row].owner.as_ref().filter(|it| it.lms().is_some());
        let matched = roster.people().iter().zip(rows);
        let matched: Vec<(&Person, &Owner)> =
            matched.filter_map(|(person, rows)| Some((person, owner(*rows.first()?)?))).collect();
        let mut persons = vec![None; class.students.len()];
        for (person, rows) in roster.people().iter().zip(rows) {
            rows.iter().for_each(|&row| persons[row] = Some(person));
        }
        let owners = (0..persons.len()).filter_map(|row| Some((owner(row)?, persons[row])));
        let groups = owners.clone().filter(|&(owner, person)| may_be_a_group(owner, person));
        Absences {
            system: system_ids(&matched),
            is_from_canvas: owners.clone().any(|it| it.0.lms() == Some(Lms::Canvas)),
            groups: few_names(groups.map(|it| &it.0.name)),
            column: roster.column_of(title),
            title: title.to_owned(),
        }
    }

    pub(super) fn row_of(&self, person: &Person) -> Student {
        let (lms, id) = self.id_in_lms(person).unzip();
        let mut student = Student { id, lms, ..Student::default() };
        if !self.groups.is_empty() {
            let note = AbsenceNote::MayBeInGroup { groups: self.groups.clone() };
            student.doubts.push(DoubtKind::MayBeInGroup.about(note));
        }
        if self.column == AssignmentColumn::Unknown && self.is_from_canvas {
            let note = AbsenceNote::UnknownColumn { title: self.title.clone() };
            student.doubts.push(DoubtKind::GradedInLms.about(note));
        }
        self.grade_of(person).into_iter().for_each(|grade| student.note_grade_in_lms(grade));
        if person.number().is_none() || self.is_from_canvas && lms != Some(Lms::Canvas) {
            student.doubts.push(DoubtKind::NoId.into());
        }
        student
    }

    /// The LMS id of a student who is not in the download, such as one who sent their work by mail.
    pub(super) fn id_in_lms(&self, person: &Person) -> Option<(Lms, String)> {
        let (lms, column) = self.system?;
        Some((lms, person.ids[column].clone())).filter(|it| !it.1.is_empty())
    }

    pub(super) fn is_excused(&self, person: &Person) -> bool {
        self.grade_of(person).is_some_and(|it| typed(it) == "ex")
    }

    fn grade_of<'a>(&self, person: &'a Person) -> Option<&'a str> {
        person.grades.get(self.column.place()?).map(String::as_str)
    }
}

impl Student {
    /// Adds a doubt if the LMS already holds a grade for this student, who handed in nothing.
    pub(crate) fn note_grade_in_lms(&mut self, grade: &str) {
        let is_blank = ["", "-", "n/a"].contains(&&*typed(grade));
        if !is_blank && number::parse_decimal_comma(grade) != Some(0.0) {
            self.doubts.push(DoubtKind::GradedInLms.about(LmsGrade::Held { grade: grade.into() }));
        }
    }
}

messages! {
    enum LmsGrade in "absence-" { Held { grade: String } }
}

/// Whether an entry may be a group's. Canvas gives a group one entry, with the group's name and one
/// member's id.
pub(super) fn may_be_a_group(owner: &Owner, person: Option<&Person>) -> bool {
    let sounds_like_one = || GROUP_WORDS.iter().any(|it| name_key(&owner.name).contains(it));
    match (owner.lms(), person) {
        (Some(Lms::Canvas), Some(person)) => {
            person.is_named_in(&owner.name).map_or_else(sounds_like_one, |is_named| {
                !is_named
                    || sounds_like_one()
                        && !GROUP_WORDS.iter().any(|it| name_key(&person.name).contains(it))
            })
        }
        (Some(Lms::Canvas), None) => sounds_like_one(),
        _ => person.is_none() && may_be_a_team(owner),
    }
}

pub(super) fn may_be_a_team(owner: &Owner) -> bool {
    owner.lms() == Some(Lms::Moodle) && !owner.is_in_worksheet
}

fn system_ids(matched: &[(&Person, &Owner)]) -> Option<(Lms, usize)> {
    let (first, lms) = (matched.first()?.0, matched[0].1.lms()?);
    let is_theirs = |&column: &usize| {
        let agrees = |(person, it): &(&Person, &Owner)| it.id.as_ref() == Some(&person.ids[column]);
        matched.iter().all(|it| it.1.lms() == Some(lms) && agrees(it))
    };
    Some((lms, (0..first.ids.len()).find(is_theirs)?))
}
