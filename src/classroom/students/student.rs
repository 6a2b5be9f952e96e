//! One row of the class: who it is, what they handed in, and what may count for each slot.

use rustc_hash::FxHashMap;

use super::choose::{Selection, choose};
use super::received::{
    Arrival, Document, FileSorter, Received, SortedFile, SubmittedScript, Timing,
};
use super::shortlist::follows;
use crate::classroom::doubt::{Doubt, DoubtKind};
use crate::classroom::intake::names::few_names;
use crate::classroom::intake::{
    Digest, HandIn, IgnoredAs, Lms, Owner, PassedOver, PassedOverKind, UnreadableUpload,
};
use crate::classroom::record::LastSeen;
use crate::games::GameFamily;
use crate::language::{Message, messages};
use crate::scoring::slot::Slot;
use crate::storage::digest;

messages! {
    enum UploadMessage in "upload-" {
        NoScript,
        NoSuchFile { file: String },
        HandInOne { wanted: String, files: Message },
        OnlyOtherFiles { files: Message },
        NotRead { file: String, cause: UnreadableUpload },
        NotKept { file: String },
        Draft { file: String },
        MayBeLate { file: String },
    }
}

#[derive(Default)]
pub(crate) struct Student {
    /// The name on the roster, or else the name in the download.
    pub(crate) name: String,
    /// The id in the LMS, or else the id on the roster.
    pub(crate) id: Option<String>,
    /// The roster's id, or else the worksheet's student number.
    pub(crate) number: Option<String>,
    /// The system that `id` belongs to.
    pub(crate) lms: Option<Lms>,
    pub(crate) roster_place: Option<usize>,
    /// The student as the latest download names them. `None` for someone who is only on the roster.
    pub(crate) owner: Option<Owner>,
    /// The path of their first entry in that download.
    pub(crate) place: String,
    /// Doubts about who they are, or about their absence. A doubt about one script is in its
    /// [`Work`].
    pub(crate) doubts: Vec<Doubt>,
    pub(crate) is_excused_in_lms: bool,
    pub(crate) scripts: Vec<SubmittedScript>,
    pub(crate) documents: Vec<Document>,
    /// If this row's work could belong to several students, the `place` of each of them.
    pub(super) possible_owners: Vec<String>,
    /// Whether the marks file sets their total, or excuses them.
    pub(super) has_total: bool,
    /// If the teacher has picked a partner's file for this student, all of that partner's scripts.
    pub(crate) partners_scripts: Vec<Digest>,
    pub(super) work: Vec<Received>,
    pub(super) arrivals: Vec<Arrival>,
    pub(super) unread: Vec<UnreadFile>,
    pub(super) ignored: Vec<PassedOver>,
    pub(super) remarks: Vec<Message>,
    /// The teacher's overrides of lateness, each for one slot or, with `None`, for all.
    pub(super) late_overrides: Vec<(Option<Slot>, bool)>,
    pub(super) selection: Selection,
}

pub(super) struct UnreadFile {
    note: Message,
    is_not_kept: bool,
    arrival: Arrival,
}

/// A student's on-time work, or their late work, for one slot.
pub(crate) struct CandidateWork<'a> {
    pub(crate) work: Work<'a>,
    pub(crate) is_late: bool,
}

pub(crate) enum Work<'a> {
    Script(&'a SubmittedScript),
    /// Nothing usable was handed in, which earns 0. The message names what was received.
    Missing(Message),
    /// We cannot tell what is meant, so there is no score.
    InDoubt(Doubt),
}

impl<'a> Work<'a> {
    pub(crate) fn script(&self) -> Option<&'a SubmittedScript> {
        if let Work::Script(script) = self { Some(script) } else { None }
    }
}

impl Student {
    pub(super) fn of(owner: Owner, place: String) -> Student {
        let Owner { name, id, number, .. } = owner.clone();
        Student {
            name,
            id,
            number,
            lms: owner.lms(),
            owner: Some(owner),
            place,
            ..Student::default()
        }
    }

    pub(super) fn receive(&mut self, received: Received, sorter: &FileSorter) {
        let arrival = sorter.arrival(&received);
        for file in &received.hand_in.files {
            match sorter.sort(file, &arrival) {
                SortedFile::Script(script) => self.scripts.push(*script),
                SortedFile::Document(document) => {
                    self.ignored.push(PassedOver::ignored(&file.path, IgnoredAs::Document));
                    // A later document at the same path is a new version of it.
                    self.documents.retain(|it| it.file != document.file);
                    self.documents.push(document);
                }
                SortedFile::Ignored(reason) => {
                    self.ignored.push(PassedOver::ignored(&file.path, reason))
                }
                SortedFile::Unread(cause) => {
                    self.ignored.push(PassedOver::new(
                        &file.path,
                        PassedOverKind::Problem,
                        cause.clone(),
                    ));
                    let is_not_kept = matches!(cause, UnreadableUpload::NotKept);
                    let note = UploadMessage::NotRead { file: file.path.clone(), cause }.into();
                    self.unread.push(UnreadFile { note, is_not_kept, arrival: arrival.clone() });
                }
            }
        }
        self.doubts.extend(received.doubt.clone().filter(|it| !self.doubts.contains(it)));
        self.work.push(received);
        self.arrivals.push(arrival);
    }

    /// Records that the teacher picked `file` for `slot`. `file` is `None` if a whole hand-in was
    /// picked, which marks no script.
    pub(super) fn pick(&mut self, file: Option<&str>, download: usize, slot: Option<&Slot>) {
        let is_it =
            |it: &&mut SubmittedScript| Some(&*it.file) == file && it.arrival.download == download;
        for script in self.scripts.iter_mut().filter(is_it) {
            script.picked_for.push(slot.cloned());
            match slot {
                Some(Slot { file: Some(file), .. }) => script.exercises.push(file.clone()),
                Some(Slot { game, .. }) => script.games.push(*game),
                None if script.games.is_empty() => script.games = GameFamily::ALL.to_vec(),
                None => {}
            }
        }
    }

    /// `slots` is empty unless the assignment names files or has games from rules files.
    pub(super) fn choose(&mut self, slots: &[Slot]) {
        let mut uses = FxHashMap::<String, usize>::default();
        self.scripts.iter().for_each(|it| *uses.entry(it.file.clone()).or_default() += 1);
        for script in self.scripts.iter_mut().filter(|it| uses[&it.file] > 1) {
            script.shown = format!("{}#{}", script.file, script.arrival.download);
        }
        let is_late =
            |arrival: &Arrival, slot: Option<&Slot>| self.timing(arrival, slot) == Timing::Late;
        self.selection = choose(&self.scripts, &self.arrivals, slots, &is_late);
    }

    /// What the marks file says of this slot's lateness, or with `None` of all the work's.
    pub(crate) fn late_override(&self, slot: Option<&Slot>) -> Option<bool> {
        let told =
            |slot| self.late_overrides.iter().find(|it| it.0.as_ref() == slot).map(|it| it.1);
        told(slot).or(told(None))
    }

    fn timing(&self, arrival: &Arrival, slot: Option<&Slot>) -> Timing {
        let told =
            self.late_override(slot).map(|it| if it { Timing::Late } else { Timing::OnTime });
        told.unwrap_or(arrival.timing)
    }

    /// Whether anything came late, whatever the marks file says.
    pub(crate) fn has_late_work(&self) -> bool {
        self.arrivals.iter().any(|it| it.timing == Timing::Late)
    }

    pub(crate) fn is_all_late(&self) -> bool {
        let came_late =
            self.has_late_work() && self.arrivals.iter().all(|it| it.timing == Timing::Late);
        self.late_override(None).unwrap_or(came_late && self.late_overrides.iter().all(|it| it.1))
    }

    pub(crate) fn hand_ins(&self) -> impl DoubleEndedIterator<Item = &HandIn> {
        self.work.iter().map(|it| &it.hand_in)
    }

    /// Their hand-ins in the latest download from this system.
    pub(crate) fn latest_hand_ins(&self, lms: Lms) -> impl Iterator<Item = &HandIn> {
        let theirs = self.work.iter().filter(move |it| {
            it.hand_in.owner.lms() == Some(lms) && it.hand_in.owner.id == self.id
        });
        let latest = theirs.clone().map(|it| it.download).max();
        theirs.filter(move |it| Some(it.download) == latest).map(|it| &it.hand_in)
    }

    /// The hand-in from which the student's name was taken. The student must have an `owner`.
    pub(super) fn naming_hand_in(&self) -> &Received {
        self.work.iter().rfind(|it| it.hand_in.place == self.place).unwrap_or(&self.work[0])
    }

    /// The members, if this row is a Moodle team's. Otherwise empty.
    pub(crate) fn team_members(&self) -> impl Iterator<Item = &Owner> {
        self.owner.iter().flat_map(|it| &it.members)
    }

    /// Whether this row is for work whose owner is unknown.
    pub(super) fn is_ownerless(&self) -> bool {
        self.doubts.iter().any(|it| matches!(it.kind, DoubtKind::WhoseWork | DoubtKind::NotInLms))
    }

    /// The keys by which the class's record recognises this student from run to run.
    pub(crate) fn keys(&self) -> Vec<String> {
        let entry = self.owner.as_ref().map(|it| format!("{}/{}", it.name, self.place));
        let names = entry.iter().chain(self.names()).map(String::as_str);
        LastSeen::keys_of(self.number.as_deref(), self.id.as_deref(), names)
    }

    /// Whether they handed in a script for `game`, even if it is not settled which one counts.
    pub(crate) fn plays(&self, game: GameFamily) -> bool {
        self.selection.choices.iter().any(|it| it.slot.game == game)
    }

    /// The ids and names by which the marks file may refer to them, the most stable first.
    pub(crate) fn labels(&self) -> impl Iterator<Item = &String> {
        let place = self.owner.as_ref().map(|_| &self.place);
        self.id.iter().chain(&self.number).chain(self.names()).chain(place)
    }

    /// Their current name, and then each name that a download had for them.
    pub(crate) fn names(&self) -> impl Iterator<Item = &String> {
        let own = self.hand_ins().filter(|it| it.owner.id.is_some() && it.owner.id == self.id);
        let owners = self.owner.iter().chain(own.map(|it| &it.owner));
        std::iter::once(&self.name).chain(owners.map(|it| &it.name))
    }

    /// The on-time work and then the late work for this slot. It is never empty.
    pub(crate) fn candidates(&self, slot: &Slot) -> Vec<CandidateWork<'_>> {
        let candidate =
            |is_late| Some(CandidateWork { work: self.work_for(slot, is_late)?, is_late });
        let candidates: Vec<_> = [false, true].into_iter().filter_map(candidate).collect();
        if !candidates.is_empty() {
            return candidates;
        }
        // There is no script for this slot. If the slot requires no file name, another of their
        // scripts is graded, so that the fault says which function is missing.
        let mut chosen = self.selection.choices.iter().flat_map(|it| it.script.as_ref().ok());
        let other = chosen.next().or(self.selection.without_a_game.as_ref());
        let work = match (other.map(|&it| &self.scripts[it]), &slot.file) {
            (Some(_), Some(_)) => {
                Work::Missing(UploadMessage::NoSuchFile { file: slot.file_name() }.into())
            }
            (Some(script), None) if script.bytes.is_some() => Work::Script(script),
            _ => Work::Missing(self.what_came_instead()),
        };
        vec![CandidateWork { work, is_late: false }]
    }

    fn work_for(&self, slot: &Slot, is_late: bool) -> Option<Work<'_>> {
        let mut choices = self.selection.choices.iter();
        let choice = choices.find(|it| it.slot == *slot && it.is_late == is_late);
        let is_here = |it: &Arrival| (self.timing(it, Some(slot)) == Timing::Late) == is_late;
        // A file that could not be opened may hold the intended script, unless newer scripts have
        // come.
        let is_followed = |unread: &Arrival| {
            self.scripts.iter().any(|it| is_here(&it.arrival) && follows(&it.arrival, unread))
        };
        let is_picked = self.scripts.iter().any(|it| it.is_picked_for(Some(slot)));
        let mut unread = self.unread.iter().rev().filter(|_| !is_picked);
        if let Some(it) = unread.find(|it| is_here(&it.arrival) && !is_followed(&it.arrival)) {
            let kind = if it.is_not_kept { DoubtKind::NotKept } else { DoubtKind::Unopened };
            return Some(Work::InDoubt(kind.about(it.note.clone())));
        }
        let script = match &choice?.script {
            Ok(index) => &self.scripts[*index],
            Err(doubt) => return Some(Work::InDoubt(doubt.clone())),
        };
        let file = script.shown.clone();
        Some(Work::InDoubt(if script.bytes.is_none() && script.old_results.is_none() {
            DoubtKind::NotKept.about(UploadMessage::NotKept { file })
        } else if script.arrival.is_draft && !script.is_picked_for(Some(slot)) {
            DoubtKind::Draft.about(UploadMessage::Draft { file })
        } else if self.timing(&script.arrival, Some(slot)) == Timing::Unclear {
            DoubtKind::Lateness.about(UploadMessage::MayBeLate { file })
        } else {
            return Some(Work::Script(script));
        }))
    }

    fn what_came_instead(&self) -> Message {
        match self.received_names() {
            files if files.is_empty() => UploadMessage::NoScript.into(),
            files => UploadMessage::OnlyOtherFiles { files }.into(),
        }
    }

    fn received_names(&self) -> Message {
        let all = self.passed_over();
        few_names(all.iter().filter(|it| it.kind != PassedOverKind::Clutter).map(|it| &it.file))
    }

    /// The student's files that cannot be graded for any slot.
    pub(crate) fn passed_over(&self) -> Vec<PassedOver> {
        let is_only_work = self.scripts.is_empty();
        let all = self.ignored.iter().chain(&self.selection.passed_over);
        all.map(|it| PassedOver { is_only_work, ..it.clone() }).collect()
    }

    /// What the student's row should say of their files, beside its doubts.
    pub(crate) fn remarks(&self) -> Vec<Message> {
        self.remarks.iter().chain(&self.selection.remarks).cloned().collect()
    }

    /// The scripts that could have counted for a slot.
    pub(crate) fn eligible(&self, slot: &Slot) -> impl Iterator<Item = &SubmittedScript> {
        let eligible = self.selection.eligible.iter().filter(move |it| it.0 == *slot);
        eligible.flat_map(|it| &it.1).map(|&it| &self.scripts[it])
    }

    /// A digest of the scripts among which the teacher has picked, if they have.
    pub(crate) fn picked_among(&self) -> Option<String> {
        let scripts =
            |indices: &[usize]| Vec::from_iter(indices.iter().map(|&it| &self.scripts[it]));
        let picked = self.selection.eligible.iter().map(|(slot, all)| (slot, scripts(all)));
        let picked = picked.filter(|(slot, all)| all.iter().any(|it| it.is_picked_for(Some(slot))));
        let own = picked.flat_map(|it| it.1).map(|it| &it.digest);
        let digests: std::collections::BTreeSet<_> = own.chain(&self.partners_scripts).collect();
        (!digests.is_empty()).then(|| digest::hex_of(&digests))
    }

    /// Rewords the doubts for Gradescope, where no teacher decides, so that they ask the student to
    /// hand in again.
    pub(super) fn address_to_the_student(&mut self) {
        let files = self.received_names();
        for choice in &mut self.selection.choices {
            if let Err(doubt) = &mut choice.script {
                let (wanted, files) = (choice.slot.file_name(), files.clone());
                doubt.detail = UploadMessage::HandInOne { wanted, files }.into();
                self.remarks.push(doubt.detail.clone());
            }
        }
        self.remarks.extend(self.unread.drain(..).map(|it| it.note));
    }
}
