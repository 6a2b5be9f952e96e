//! Reads from Moodle's worksheet who owns each folder, and whether it was late or a draft.
//!
//! The worksheet describes only each student's current submission. So the status is stored on their
//! latest hand-in, and stays with that hand-in when a newer one is added.

use std::collections::BTreeMap;

use super::errors::WorksheetError;
use super::matching::{FolderOwner, ParticipantIndex};
use super::{Participant, Worksheet};
use crate::classroom::intake::names::few_names;
use crate::classroom::intake::{HandIn, Layout, Lms, LmsStatus, Owner};
use crate::classroom::record::ClassRecord;
use crate::classroom::students::Class;
use crate::language::{Message, Result, bail, ensure, messages};
use crate::text::typed;

/// How the status of a draft starts, in Moodle's commoner languages.
const DRAFT: [&str; 8] =
    ["draft", "下書き", "entwurf", "borrador", "brouillon", "rascunho", "草稿", "черновик"];
const NO_SUBMISSION: [&str; 6] =
    ["no submission", "new submission", "reopened", "提出なし", "未提出", "再オープン"];

messages! {
    enum StatusWarning in "moodle-" { NewerWork { students: Message } }
}

impl Worksheet {
    /// Stores each hand-in's status in the record, or fails if the sheet is another assignment's.
    /// Unless the sheet `is_new`, it may be older than some hand-ins. Gives a warning if it lists
    /// work that the class lacks.
    pub(crate) fn apply_to(
        &self,
        record: &mut ClassRecord,
        is_new: bool,
    ) -> Result<Option<Message>> {
        // For each id: the number of the latest download that has it, its hand-ins in that
        // download, and whether an earlier download has it too.
        let mut latest = BTreeMap::<String, (u32, Vec<&mut HandIn>, bool)>::new();
        for download in record.counted_mut().rev() {
            for hand_in in
                download.hand_ins.iter_mut().filter(|it| it.owner.layout == Layout::Moodle)
            {
                let key = hand_in.owner.id.clone().unwrap_or(hand_in.owner.name.clone());
                let (number, hand_ins, has_earlier) =
                    latest.entry(key).or_insert((download.number, Vec::new(), false));
                *has_earlier |= *number != download.number;
                hand_ins.extend((*number == download.number).then_some(hand_in));
            }
        }
        let names: Vec<String> =
            latest.values().flat_map(|it| &it.1).map(|it| it.owner.name.clone()).collect();
        let index = ParticipantIndex::new(self, names.iter().map(String::as_str));
        let (mut found, mut mismatches, mut newer) = (0, Vec::new(), Vec::new());
        for (_, hand_ins, has_earlier) in latest.into_values() {
            for hand_in in hand_ins {
                let owner = &mut hand_in.owner;
                owner.is_in_worksheet = false;
                let rows: Vec<&Participant> = match index.owner(&owner.name, owner.id.as_deref()) {
                    FolderOwner::Listed(rows) => {
                        rows.into_iter().map(|it| &self.students[it]).collect()
                    }
                    FolderOwner::SomebodyElse(at) => {
                        mismatches.push((owner.name.clone(), at));
                        continue;
                    }
                    FolderOwner::Unlisted => continue,
                };
                found += 1;
                owner.is_in_worksheet = true;
                match index.is_group(&owner.name) {
                    true => owner.members = rows.iter().map(|it| self.named(it)).collect(),
                    false => owner.number = self.named(rows[0]).number,
                }
                if !self.set_status(hand_in, &rows, is_new, has_earlier) {
                    newer.push(hand_in.owner.name.clone());
                }
            }
        }
        if mismatches.len() > found {
            let (folder, at) = mismatches.swap_remove(0);
            let other = &self.students[at];
            let (id, participant) = (other.id.clone(), other.cell(self.columns.name).to_owned());
            bail!(WorksheetError::OtherNames { folder, id, participant });
        }
        // Participant ids are unique to an assignment, so a sheet with no match is for another one.
        ensure!(found > 0, WorksheetError::OtherAssignment);
        newer.dedup();
        let students = few_names(newer.iter());
        Ok((!students.is_empty()).then(|| StatusWarning::NewerWork { students }.into()))
    }

    /// Returns false, and changes nothing, if the sheet describes later work than this hand-in.
    fn set_status(
        &self,
        hand_in: &mut HandIn,
        rows: &[&Participant],
        is_new: bool,
        has_earlier: bool,
    ) -> bool {
        let statuses: Vec<Option<LmsStatus>> = rows.iter().map(|it| self.status(it)).collect();
        // `OnTime` comes before `Late`, so one member's extension makes the whole team on time.
        let order = [LmsStatus::Draft, LmsStatus::OnTime, LmsStatus::Late, LmsStatus::Unclear];
        let status = order.into_iter().find(|&it| statuses.contains(&Some(it)));
        let time = rows[0].cell(self.columns.submitted_at).replace(|c: char| !c.is_numeric(), "");
        let is_of_other_work =
            !time.is_empty() && !hand_in.status_time.is_empty() && time != hand_in.status_time;
        match (hand_in.status, status) {
            (Some(LmsStatus::OnTime), Some(LmsStatus::Late)) if is_of_other_work => return false,
            (Some(_), _) if !is_new => {}
            (_, Some(LmsStatus::OnTime)) if !is_new && has_earlier => {
                hand_in.status = Some(LmsStatus::Unclear)
            }
            _ => (hand_in.status, hand_in.status_time) = (status, time),
        }
        true
    }

    fn status(&self, student: &Participant) -> Option<LmsStatus> {
        // In a language that we do not know, any cell before the grade may be the status.
        let cells =
            (self.columns.identifier..self.columns.grade).map(|at| typed(student.line.cell(at)));
        let says_draft = |text: &String| DRAFT.iter().any(|it| text.starts_with(it));
        let is_foreign_draft =
            self.columns.status.is_none() && cells.filter(says_draft).any(|it| it.contains('('));
        let status = typed(student.cell(self.columns.status));
        // As in "Submitted for grading - 2 hours late". "Overdue" is said of work not handed in.
        let is_late = status.split(|c: char| !c.is_alphabetic()).any(|word| word == "late")
            || status.contains("遅く提出");
        match &status {
            _ if says_draft(&status) || is_foreign_draft => Some(LmsStatus::Draft),
            _ if is_late => Some(LmsStatus::Late),
            _ if NO_SUBMISSION.iter().any(|it| status.starts_with(it)) => Some(LmsStatus::Unclear),
            _ => (!status.is_empty()).then_some(LmsStatus::OnTime),
        }
    }

    fn named(&self, student: &Participant) -> Owner {
        let number = student.cell(self.columns.student_number);
        Owner {
            number: (!number.is_empty()).then(|| number.to_owned()),
            ..Owner::new(Layout::Moodle, student.cell(self.columns.name), Some(&student.id))
        }
    }

    /// Notes the grade that Moodle already holds for each student who has handed nothing in.
    pub(crate) fn note_grades(&self, class: &mut Class) {
        let grades: BTreeMap<&String, &str> =
            self.students.iter().map(|it| (&it.id, it.line.cell(self.columns.grade))).collect();
        for student in
            class.students.iter_mut().filter(|it| it.owner.is_none() && it.lms == Some(Lms::Moodle))
        {
            if let Some(grade) = student.id.as_ref().and_then(|id| grades.get(id)) {
                student.note_grade_in_lms(grade);
            }
        }
    }
}
