//! From a class's record to its students, and the scripts of theirs that may count.
//!
//! This is done again on every run. `naming` resolves ambiguous names, `folders` leaves out other
//! assignments, `joining` groups the hand-ins by student, `roster_match` applies the roster,
//! `overrides` applies the teacher's choices of file, and `choose` finds the on-time and the late
//! script for each game or exercise.

mod absences;
mod choose;
mod class;
mod folders;
mod index;
mod joining;
mod naming;
mod overrides;
mod received;
mod roster_match;
mod shortlist;
mod student;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use super::intake::names::few_names;
use super::intake::{self, IntakeOptions, PassedOver};
use super::record::ClassRecord;
use crate::language::{Message, Result, messages};
use crate::scoring::assignment::Assignment;
pub(crate) use class::Class;
pub(crate) use index::StudentIndex;
pub(crate) use overrides::{HandInOverride, HandInOverrides};
use received::FileSorter;
pub(crate) use received::{Document, FEEDBACK_MARK, SubmittedScript};
pub(crate) use student::{CandidateWork, Student, Work};

messages! {
    enum DownloadNote in "enrolment-" { Strays { students: Message } }
}

impl Class {
    pub(crate) fn of(
        record: &ClassRecord,
        assignment: &Assignment,
        overrides: &HandInOverrides,
    ) -> Result<Class> {
        let (roster, sorter) = (record.roster.as_ref(), FileSorter::new(record, assignment));
        let mut downloads = received::counted(record, &sorter);
        naming::resolve(&mut downloads, roster, &record.options);
        folders::leave_out_others(&mut downloads, record)?;
        let mut class = joining::join(downloads, roster, overrides, &sorter);

        let ignored = record.counted().flat_map(|it| &it.ignored);
        class.passed_over.extend(ignored.map(|it| PassedOver::ignored(&it.path, it.reason)));
        let strays = few_names(record.counted().last().into_iter().flat_map(|it| &it.strays));
        class
            .warnings
            .extend((!strays.is_empty()).then(|| DownloadNote::Strays { students: strays }.into()));

        roster_match::apply(&mut class, record, overrides, &assignment.title);
        class.students.sort_by(|a, b| (&a.name, &a.id, &a.place).cmp(&(&b.name, &b.id, &b.place)));
        overrides.apply(&mut class, &sorter)?;
        roster_match::doubt_possible_owners(&mut class);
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
        Class::of(&record, assignment, &HandInOverrides::default())
    }
}

/// Reads everything in a folder as one student's work, for Gradescope. Doubts are worded for the
/// student, since no teacher sees them first.
pub(crate) fn read_student(folder: &Path, assignment: &Assignment) -> Result<Student> {
    let (mut record, options) = (ClassRecord::default(), IntakeOptions::of(assignment));
    let download = intake::read_one_hand_in(folder, &options, &mut record.contents)?;
    record.add(download);
    let mut student =
        Class::of(&record, assignment, &HandInOverrides::default())?.students.remove(0);
    student.address_to_the_student();
    Ok(student)
}
