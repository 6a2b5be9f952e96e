//! Puts each student's hand-ins together, within a download and across downloads.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::absences::may_be_a_group;
use super::received::{FileSorter, Received};
use super::{Class, HandInOverrides, Student};
use crate::classroom::doubt::DoubtKind;
use crate::classroom::intake::names::few_names;
use crate::classroom::intake::{
    CANVAS_ANONYMOUS, FileKind, HandIn, IgnoredAs, Layout, Lms, LmsStatus, Owner, PassedOver,
    SubmittedFile,
};
use crate::classroom::roster::{Roster, keys_within, name_key};
use crate::games::GameFamily;
use crate::language::{Message, messages};
use crate::scoring::slot::Slot;
use crate::scoring::slot::owner_in;
use crate::storage::digest;
use crate::text::typed;

messages! {
    enum JoiningNote in "enrolment-" {
        Anonymous,
        Namesake { place: String },
        FitsSeveral { place: String },
        WentBack { file: String, earlier: String, later: String },
        SeenBefore { students: Message },
    }
}

/// The hand-ins that are known to be one student's.
struct Group {
    owner: Owner,
    /// The path of the first entry with that owner.
    place: String,
    /// A lone script's name without the exercise's: `ann` for `ann_q1.rhai`.
    short_name: Option<String>,
    /// The student's index in the roster.
    person: Option<usize>,
    /// Whether this may be a Canvas group, whose entry has the id of whichever member submitted.
    is_canvas_group: bool,
    possible_owners: Vec<String>,
    work: Vec<Received>,
}

/// Two entries of one download with the same key are one student's.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum GroupKey {
    Labelled(String, Option<String>, Layout),
    Listed(usize),
    /// The script's folder, and its name with the exercise's name removed.
    Named(String, String),
    /// The folder that the teacher gave, when its scripts are named only after the exercises.
    TopFolder(String),
    Alone(usize),
}

/// A key by which a later download's student is matched to an earlier one. The most reliable come
/// first.
#[derive(Clone, PartialEq, Eq, Hash)]
enum MatchKey {
    Id(Option<Lms>, String),
    Entry(String, String),
    Person(usize),
    Name(String),
    /// The name of the student's folder, which the teacher may give as a path in a later run.
    Folder(String),
}

pub(super) fn join(
    downloads: Vec<Vec<Received>>,
    roster: Option<&Roster>,
    overrides: &HandInOverrides,
    sorter: &FileSorter,
) -> Class {
    let person = |owner: &Owner, it: &Received| overrides.owner_of(roster?, owner, it).ok();
    let (mut class, mut all, mut documents) = (Class::default(), Vec::new(), Vec::new());
    let mut seen_before = Vec::new();
    for hand_ins in downloads {
        let is_nobodys = |it: &Received| {
            it.hand_in.is_lone_document() && person(&it.hand_in.owner, it).is_none()
        };
        let (nobodys, hand_ins): (Vec<_>, Vec<_>) = hand_ins.into_iter().partition(is_nobodys);
        documents.extend(nobodys);
        let mut groups = groups_of(hand_ins, &person, &sorter.slots);
        for group in groups.iter_mut().filter(|it| it.owner.layout == Layout::Canvas) {
            let person = roster.zip(group.person).map(|(roster, it)| &roster.people()[it]);
            group.is_canvas_group = may_be_a_group(&group.owner, person);
        }
        class.layouts.clear();
        groups.iter().for_each(|it| *class.layouts.entry(it.owner.layout).or_default() += 1);
        seen_before = add_groups(&mut all, groups);
    }
    class.passed_over = assign_documents(documents, &mut all);
    let students = few_names(seen_before.iter());
    class
        .warnings
        .extend((!students.is_empty()).then(|| JoiningNote::SeenBefore { students }.into()));

    let mut uses = FxHashMap::<_, usize>::default();
    all.iter()
        .for_each(|it| *uses.entry((it.owner.name.clone(), it.owner.id.clone())).or_default() += 1);
    for Group { owner, place, work, possible_owners, .. } in all {
        let is_anonymous = owner.layout == Layout::Canvas && owner.name == CANVAS_ANONYMOUS;
        let has_namesake = uses[&(owner.name.clone(), owner.id.clone())] > 1;
        let mut student = Student::of(owner, place.clone());
        student.possible_owners = possible_owners;
        student.remarks.extend(is_anonymous.then(|| JoiningNote::Anonymous.into()));
        student.remarks.extend(has_namesake.then(|| JoiningNote::Namesake { place }.into()));
        work.into_iter().for_each(|it| student.receive(it, sorter));
        class.students.push(student);
    }
    class
}

fn groups_of(
    hand_ins: Vec<Received>,
    person: &dyn Fn(&Owner, &Received) -> Option<usize>,
    slots: &[Slot],
) -> Vec<Group> {
    let mut groups = BTreeMap::<GroupKey, Vec<Received>>::new();
    for (index, received) in hand_ins.into_iter().enumerate() {
        let HandIn { owner, place, top_folder, .. } = &received.hand_in;
        let (folder, file) = place.rsplit_once('/').unwrap_or(("", place));
        let key = if owner.is_labelled() {
            GroupKey::Labelled(owner.name.clone(), owner.id.clone(), owner.layout)
        } else if let Some(person) = person(owner, &received) {
            GroupKey::Listed(person)
        } else if let Some(top_folder) = top_folder.as_ref().filter(|_| !slots.is_empty()) {
            match owner_in(file, slots) {
                name if name.is_empty() && folder.is_empty() => {
                    GroupKey::TopFolder(top_folder.clone())
                }
                name => GroupKey::Named(folder.into(), name),
            }
        } else {
            GroupKey::Alone(index)
        };
        groups.entry(key).or_default().push(received);
    }
    let group = |(key, work): (GroupKey, Vec<Received>)| {
        let HandIn { mut owner, place, .. } = work[0].hand_in.clone();
        let mut short_name = None;
        match key {
            GroupKey::Named(folder, name) if name.is_empty() => owner.name = folder,
            GroupKey::Named(_, name) if work.len() > 1 => owner.name = name,
            GroupKey::Named(_, name) => short_name = Some(name),
            GroupKey::TopFolder(name) => owner.name = name,
            _ => {}
        }
        let (person, possible_owners) = (person(&owner, &work[0]), Vec::new());
        Group { person, owner, place, short_name, is_canvas_group: false, possible_owners, work }
    };
    groups.into_iter().map(group).collect()
}

impl Group {
    fn match_keys(&self) -> Vec<MatchKey> {
        let Owner { name, id, .. } = &self.owner;
        let names = [Some(name), self.short_name.as_ref(), id.as_ref()].into_iter().flatten();
        let mut all = Vec::from_iter(id.clone().map(|id| MatchKey::Id(self.owner.lms(), id)));
        all.push(MatchKey::Entry(name.clone(), self.place.clone()));
        all.extend(self.person.map(MatchKey::Person));
        all.extend(names.map(|it| MatchKey::Name(typed(it))));
        let folder = match &self.work[0].hand_in.top_folder {
            Some(folder) => self.is_nameless().then_some(&**folder),
            None => self.place.trim_end_matches('/').rsplit('/').next(),
        };
        all.extend(folder.map(|it| MatchKey::Folder(it.into())));
        all.dedup();
        all
    }

    /// Whether it is a lone script that is named only after its game.
    fn is_nameless(&self) -> bool {
        let is_games = GameFamily::ALL.iter().any(|game| typed(&self.owner.name) == game.keyword());
        is_games && !self.owner.is_labelled()
    }

    fn is_same_canvas_group(&self, other: &Group) -> bool {
        let is_named = self.owner.name == other.owner.name && self.owner.name != CANVAS_ANONYMOUS;
        self.is_canvas_group && other.is_canvas_group && is_named
    }

    /// Whether nothing shows the two to be different people.
    fn could_be(&self, other: &Group) -> bool {
        if self.is_same_canvas_group(other) {
            return true;
        }
        if self.is_nameless() && other.is_nameless() {
            let is_same_person = self.person.is_some() && self.person == other.person;
            return is_same_person
                || self.work[0].hand_in.top_folder == other.work[0].hand_in.top_folder;
        }
        let ids = self.owner.id.as_ref().zip(other.owner.id.as_ref());
        let is_same_id = ids.map(|(a, b)| a == b);
        is_same_id.or(self.person.zip(other.person).map(|(a, b)| a == b)) != Some(false)
    }

    /// Adds a later download's work. Returns true if that is only old work, given again.
    fn merge(&mut self, mut later: Group) -> bool {
        // A Canvas group keeps its first id, since the marks file may refer to it.
        if later.owner.is_labelled() && !self.is_same_canvas_group(&later) {
            (self.owner, self.place) = (later.owner, later.place);
        } else if !self.owner.is_labelled() && self.owner.name != later.owner.name {
            self.owner.name = self.short_name.take().unwrap_or(self.owner.name.clone());
        }
        self.person = self.person.or(later.person);
        for earlier in &mut self.work {
            earlier.doubt.take_if(|it| it.kind == DoubtKind::WhichFile);
        }

        let scripts = later.work.iter().flat_map(|it| &it.hand_in.files);
        let scripts = scripts.filter(|it| it.is_script());
        let set = digest::hex_of(&Vec::from_iter(scripts.map(|it| (&it.path, it.digest()))));
        let is_older = self.work.iter().any(|it| it.hand_in.follows.contains(&set));
        later.work.iter_mut().filter(|_| is_older).for_each(|it| it.download = 0);

        let earlier: FxHashMap<String, usize> =
            self.work.iter().enumerate().map(|(at, it)| (contents_of(&it.hand_in), at)).collect();
        let repeated = later.work.iter().map(|it| earlier.get(&contents_of(&it.hand_in)).copied());
        let Some(originals) = repeated.collect::<Option<Vec<usize>>>() else {
            self.work.append(&mut later.work);
            return is_older;
        };
        // The LMS may now give the same files another status. Work that was on time stays so.
        for (repeat, &at) in later.work.iter().zip(&originals) {
            let status = &mut self.work[at].hand_in.status;
            let told = repeat.hand_in.status.filter(|&it| it != LmsStatus::Unclear);
            *status = status.filter(|&it| it == LmsStatus::OnTime).or(told).or(*status);
        }
        let latest = self.work.iter().map(|it| it.download).max();
        let is_older = originals.iter().all(|&at| Some(self.work[at].download) < latest);
        if is_older {
            originals.into_iter().for_each(|at| self.doubt_if_replaced(at));
        }
        is_older
    }

    /// Adds a doubt if the hand-in at index `at` has come again after a newer script replaced it.
    /// Either the student has gone back to it, or the teacher has given an old download.
    fn doubt_if_replaced(&mut self, at: usize) {
        let (original, latest) = (&self.work[at], self.work.last().expect("it has some"));
        let is_replaced = |file: &&SubmittedFile| {
            let mut files = latest.hand_in.files.iter();
            file.is_script() && files.any(|it| it.path == file.path && it.digest() != file.digest())
        };
        if let Some(SubmittedFile { path, .. }) = original.hand_in.files.iter().find(is_replaced) {
            let [earlier, later] = [original, latest].map(|it| format!("{path}#{}", it.download));
            let note = JoiningNote::WentBack { file: path.clone(), earlier, later };
            self.work[at].doubt.get_or_insert(DoubtKind::WhichFile.about(note));
        }
    }
}

/// A digest of a hand-in's files and version, which is the same in any download that repeats them.
fn contents_of(hand_in: &HandIn) -> String {
    let is_clutter = |it: &&SubmittedFile| matches!(it.kind, FileKind::Ignored(_));
    let files = hand_in.files.iter().filter(|it| !is_clutter(it));
    let files: Vec<_> = files.map(|it| (it.name(), it.digest())).collect();
    digest::hex_of(&(files, &hand_in.version))
}

/// Merges one download's groups into those of the earlier ones. Returns the names of the students
/// for whom it holds only old work that has since been replaced.
fn add_groups(all: &mut Vec<Group>, groups: Vec<Group>) -> Vec<String> {
    let mut index = FxHashMap::<MatchKey, Vec<usize>>::default();
    for (row, group) in all.iter().enumerate().filter(|_| !groups.is_empty()) {
        let match_keys: FxHashSet<MatchKey> = group.match_keys().into_iter().collect();
        match_keys.into_iter().for_each(|it| index.entry(it).or_default().push(row));
    }
    let labelled = by_name_and_id(all.iter().map(|it| it.owner.is_labelled().then_some(it)));
    let (mut taken, mut seen_before) = (FxHashSet::default(), Vec::new());
    // Match by id or path first, so that another student of the same name cannot take the row.
    let is_sure = |group: &Group| {
        let mut match_keys = group.match_keys().into_iter();
        match_keys.any(|it| {
            matches!(it, MatchKey::Id(..) | MatchKey::Entry(..)) && index.contains_key(&it)
        })
    };
    let (sure, others): (Vec<_>, Vec<_>) = groups.into_iter().partition(is_sure);
    for mut group in sure.into_iter().chain(others) {
        let fitting = |match_key: MatchKey| -> Vec<usize> {
            let rows = index.get(&match_key).into_iter().flatten().copied();
            rows.filter(|row| !taken.contains(row) && all[*row].could_be(&group)).collect()
        };
        let mut fits: Vec<Vec<usize>> = group.match_keys().into_iter().map(fitting).collect();
        // A file sent by email may have the student's name or id among other words.
        if !group.owner.is_labelled() && group.person.is_none() {
            fits.push(named_in(&group.owner.name, &labelled));
        }
        if let Some(&[row]) = fits.iter().map(Vec::as_slice).find(|it| it.len() == 1) {
            taken.insert(row);
            if all[row].merge(group) {
                seen_before.push(all[row].owner.name.clone());
            }
            continue;
        }
        if fits.iter().any(|it| !it.is_empty()) {
            let note = JoiningNote::FitsSeveral { place: group.place.clone() };
            group.work[0].doubt.get_or_insert(DoubtKind::WhoseWork.about(note));
            group.possible_owners.extend(fits.iter().flatten().map(|&it| all[it].place.clone()));
        }
        all.push(group);
    }
    seen_before
}

/// Maps the key of each name and id to the indices of the groups that have it. A `None` in `all` is
/// skipped, but still takes up an index.
fn by_name_and_id<'a>(
    all: impl Iterator<Item = Option<&'a Group>>,
) -> FxHashMap<String, Vec<usize>> {
    let mut rows = FxHashMap::<String, Vec<usize>>::default();
    for (row, it) in all.enumerate().filter_map(|(row, it)| Some((row, it?))) {
        for name in it.short_name.iter().chain(&it.owner.id).chain([&it.owner.name]) {
            rows.entry(name_key(name)).or_default().push(row);
        }
    }
    rows
}

fn named_in(text: &str, rows: &FxHashMap<String, Vec<usize>>) -> Vec<usize> {
    let keys = keys_within(text, |key| rows.contains_key(key));
    Vec::from_iter(BTreeSet::from_iter(keys.iter().flat_map(|it| &rows[it]).copied()))
}

/// Gives each lone document to the one student whose name or id it bears. Returns the others.
fn assign_documents(documents: Vec<Received>, all: &mut [Group]) -> Vec<PassedOver> {
    let rows = by_name_and_id(all.iter().map(Some));
    let mut passed_over = Vec::new();
    for document in documents {
        let HandIn { owner, place, .. } = &document.hand_in;
        match named_in(&owner.name, &rows)[..] {
            [row] => {
                let is_same =
                    |it: &Received| contents_of(&it.hand_in) == contents_of(&document.hand_in);
                if !all[row].work.iter().any(is_same) {
                    all[row].work.push(document);
                }
            }
            _ => passed_over.push(PassedOver::ignored(place, IgnoredAs::Document)),
        }
    }
    passed_over
}
