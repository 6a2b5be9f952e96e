//! From a class's record to its students, and the scripts of theirs that may count.
//!
//! It is worked out anew on every run, in this order: `naming` reads the names that depend on the
//! rest of the class, `folders` leaves out other assignments, `joining` puts each student's
//! hand-ins together, `seating` applies the roster, `rulings` the teacher's choices, and `choose`
//! finds the script for each game or exercise, on time and late.

mod absences;
mod choose;
mod folders;
mod index;
mod joining;
mod naming;
mod received;
mod rulings;
mod seating;
mod shortlist;
mod student;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::intake::names::few_names;
use super::intake::{self, IntakeOptions, Layout, PassedOver};
use super::record::ClassRecord;
use crate::language::{Message, Result, messages};
use crate::scoring::assignment::Assignment;
use crate::storage::digest;
pub(crate) use index::StudentIndex;
use received::FileSorter;
pub(crate) use received::{Document, FEEDBACK_MARK, HandedScript};
pub(crate) use rulings::{Ruling, Rulings};
pub(crate) use student::{Candidate, Student, Work};

messages! {
    enum LayoutNote in "layout-note-" {
        Recognised { layouts: Message },
        Students { layout: Layout, students: usize },
    }

    enum EnrolmentNote in "enrolment-" { Strays { students: Message } }
}

#[derive(Default)]
pub(crate) struct Class {
    /// Sorted by name, then id.
    pub(crate) students: Vec<Student>,
    /// The files that are nobody's.
    pub(crate) passed_over: Vec<PassedOver>,
    /// How many students the latest download has in each.
    pub(crate) layouts: BTreeMap<Layout, usize>,
    /// About the class as a whole.
    pub(crate) warnings: Vec<Message>,
}

impl Class {
    pub(crate) fn of(
        record: &ClassRecord,
        assignment: &Assignment,
        rulings: &Rulings,
    ) -> Result<Class> {
        let (roster, sorter) = (record.roster.as_ref(), FileSorter::new(record, assignment));
        let mut downloads = received::counted(record, &sorter);
        naming::settle(&mut downloads, roster, &record.options);
        folders::leave_out_others(&mut downloads, record)?;
        let mut class = joining::join(downloads, roster, rulings, &sorter);

        let ignored = record.counted().flat_map(|it| &it.ignored);
        class.passed_over.extend(ignored.map(|it| PassedOver::ignored(&it.path, it.reason)));
        let strays = few_names(record.counted().last().into_iter().flat_map(|it| &it.strays));
        class.warnings.extend(
            (!strays.is_empty()).then(|| EnrolmentNote::Strays { students: strays }.into()),
        );

        seating::seat(&mut class, record, rulings, &assignment.title);
        class.students.sort_by(|a, b| (&a.name, &a.id, &a.place).cmp(&(&b.name, &b.id, &b.place)));
        rulings.apply(&mut class, &sorter)?;
        seating::hold_possible_owners(&mut class);
        class.students.iter_mut().for_each(|it| it.choose(&sorter.slots));
        Ok(class)
    }

    /// The class in some files, folders and zips, as if they were all that it was ever given.
    pub(crate) fn read(
        paths: &[PathBuf],
        options: &IntakeOptions,
        assignment: &Assignment,
    ) -> Result<Class> {
        let mut record = ClassRecord::default();
        let download = intake::read_download(paths, options, &mut record.contents)?;
        record.add(download);
        record.options.layout = options.layout;
        Class::of(&record, assignment, &Rulings::default())
    }

    /// A seed that no student can know: it depends on everyone's scripts. `None` for a class of one.
    pub(crate) fn seed(&self) -> Option<u64> {
        let authors = self.students.iter().filter(|it| !it.scripts.is_empty());
        let mut digests: Vec<_> =
            authors.clone().flat_map(|it| &it.scripts).map(|it| &it.digest).collect();
        digests.sort();
        // 53 bits, which JSON, TOML and a spreadsheet all keep whole.
        (authors.count() > 1).then(|| digest::word_of(&digests) >> 11)
    }

    /// The students' places: in the roster's order, and then those who are not on it.
    pub(crate) fn in_roster_order(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.students.len()).collect();
        places.sort_by_key(|&it| self.students[it].roster_place.unwrap_or(usize::MAX));
        places
    }

    /// How the latest download was read; none for one student's own files.
    pub(crate) fn layout_note(&self) -> Option<Message> {
        let is_download =
            self.students.len() > 1 || self.layouts.keys().any(|&it| it != Layout::Plain);
        let each = |(&layout, &students)| LayoutNote::Students { layout, students };
        let layouts = Message::clauses(self.layouts.iter().map(each));
        (is_download && !layouts.is_empty()).then(|| LayoutNote::Recognised { layouts }.into())
    }
}

impl IntakeOptions<'_> {
    pub(crate) fn of(assignment: &Assignment) -> Self {
        IntakeOptions {
            source_bytes: assignment.conditions.limits.source_bytes,
            skip: assignment.script_paths.clone(),
            ..IntakeOptions::default()
        }
    }
}

/// Takes everything in a folder as the work of one student, who will read the result with no
/// teacher in between.
pub(crate) fn read_student(folder: &Path, assignment: &Assignment) -> Result<Student> {
    let (mut record, options) = (ClassRecord::default(), IntakeOptions::of(assignment));
    let download = intake::read_one_hand_in(folder, &options, &mut record.contents)?;
    record.add(download);
    let mut student = Class::of(&record, assignment, &Rulings::default())?.students.remove(0);
    student.address_to_the_student();
    Ok(student)
}
