//! The teacher's overrides about hand-ins: which file counts, and what was late.

use std::path::PathBuf;

use rustc_hash::{FxHashMap, FxHashSet};

use super::received::{FileSorter, Received, SubmittedScript};
use super::{Class, Student, StudentIndex};
use crate::classroom::intake::{HandIn, Owner, SubmittedFile};
use crate::classroom::roster::{People, Roster};
use crate::classroom::spreadsheet::error_at;
use crate::language::{Result, bail, messages};
use crate::scoring::slot::Slot;
use crate::text::typed;

messages! {
    enum PickError in "marks-" {
        NoSuchFile { file: String },
        SeveralFiles { file: String },
    }
}

/// One row of the marks file.
#[derive(Clone, Debug)]
pub(crate) struct HandInOverride {
    pub(crate) line: usize,
    /// An id or a name.
    pub(crate) student: String,
    /// The slot that the row is about. `None` if it is about all the student's work.
    pub(crate) slot: Option<Slot>,
    pub(crate) file: Option<String>,
    pub(crate) late: Option<bool>,
    /// Whether the row sets the student's total, or excuses them.
    pub(crate) sets_total: bool,
}

#[derive(Default)]
pub(crate) struct HandInOverrides {
    /// The path of the marks file, for error messages.
    path: PathBuf,
    all: Vec<HandInOverride>,
    /// Maps each component of a picked file's path to the indices in `all` of the overrides whose
    /// path has that component.
    by_part: FxHashMap<String, Vec<usize>>,
}

/// A path in the `file` column of the marks file, by which the teacher picks the file to grade.
struct Pick {
    path: String,
    /// The number of the download to look in, if the path ends in a suffix such as `#2`.
    download: Option<usize>,
}

/// How closely a typed path matches a file. A later variant is a closer match.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    OwnName,
    Path,
    /// With the download's own name in front.
    WholePath,
}

/// The hand-in or file that a `Pick` matches, among one student's work.
struct Picked {
    hand_in: usize,
    /// `None` for the hand-in as a whole.
    file: Option<String>,
}

impl Pick {
    fn of(text: &str) -> Pick {
        let path = tidy_path(text);
        match path.rsplit_once('#').and_then(|(path, number)| Some((path, number.parse().ok()?))) {
            Some((path, number)) => Pick { path: path.trim_end().into(), download: Some(number) },
            None => Pick { path, download: None },
        }
    }

    fn fit(&self, received: &Received, path: &str, own_name: &str) -> Option<Fit> {
        let ends = |long: &str, short: &str| format!("/{long}").ends_with(&format!("/{short}"));
        let (path, source) = (tidy_path(path), tidy_path(&received.hand_in.source));
        if self.download.is_some_and(|it| it != received.download) {
            None
        } else if self.path != path
            && [format!("{source}/{path}"), source].contains(&self.path)
            && ends(&self.path, &path)
        {
            Some(Fit::WholePath)
        } else if ends(&path, &self.path) || ends(&self.path, &path) {
            Some(Fit::Path)
        } else {
            (typed(own_name) == self.path).then_some(Fit::OwnName)
        }
    }

    /// The closest matches, in the latest download that has any.
    fn among(&self, work: &[Received]) -> Vec<Picked> {
        let mut found = Vec::new();
        for (hand_in, it) in work.iter().enumerate() {
            let of_file = |file: &SubmittedFile| {
                Some((self.fit(it, &file.path, &file.own_name)?, Some(file.path.clone())))
            };
            let mut fits: Vec<_> = it.hand_in.files.iter().filter_map(of_file).collect();
            if fits.is_empty() {
                fits.extend(self.fit(it, &it.hand_in.place, "").map(|fit| (fit, None)));
            }
            let ranked = |(fit, file)| ((fit, it.download), Picked { hand_in, file });
            found.extend(fits.into_iter().map(ranked));
        }
        let best = found.iter().map(|it| it.0).max();
        found.into_iter().filter(|it| Some(it.0) == best).map(|it| it.1).collect()
    }
}

fn tidy_path(text: &str) -> String {
    typed(text).replace('\\', "/").trim_start_matches("./").trim_end_matches('/').to_owned()
}

fn last_part(path: &str) -> String {
    tidy_path(path).rsplit('/').next().unwrap_or_default().to_owned()
}

impl HandInOverrides {
    pub(crate) fn new(path: PathBuf, all: Vec<HandInOverride>) -> HandInOverrides {
        let mut by_part = FxHashMap::<String, Vec<usize>>::default();
        for (index, file) in
            all.iter().enumerate().filter_map(|(at, it)| Some((at, it.file.as_ref()?)))
        {
            Pick::of(file)
                .path
                .split('/')
                .for_each(|it| by_part.entry(it.into()).or_default().push(index));
        }
        HandInOverrides { path, all, by_part }
    }

    /// The overrides that pick this hand-in, or a file in it.
    pub(super) fn picks_in(&self, received: &Received) -> impl Iterator<Item = &HandInOverride> {
        let HandIn { place, top_folder, .. } = &received.hand_in;
        let entry = format!("/{}/", tidy_path(place));
        // Two students may email files with the same name, so the folder and `#N` must match too.
        let is_here = move |pick: Pick| {
            let path = format!("/{}/", pick.path);
            let Some((before, _)) = path.split_once(&entry) else { return false };
            let is_in = |it: &String| before.is_empty() || before.contains(&typed(it));
            top_folder.iter().all(is_in) && pick.download.is_none_or(|it| it == received.download)
        };
        let all =
            self.by_part.get(&last_part(place)).into_iter().flatten().map(|&it| &self.all[it]);
        all.filter(move |it| it.file.iter().any(|file| is_here(Pick::of(file))))
    }

    /// As [`Roster::owner_of`], but an entry that fits nobody belongs to the student for whom the
    /// teacher picked it.
    pub(super) fn owner_of(
        &self,
        roster: &Roster,
        owner: &Owner,
        received: &Received,
    ) -> Result<usize, People> {
        roster.owner_of(owner, &received.hand_in.place).or_else(|people| {
            let pickers: People =
                self.picks_in(received).filter_map(|it| roster.called(&it.student)).collect();
            // If an entry with an LMS id was picked for several students, it gets no owner, since
            // the id could belong to any of them.
            let is_clear = pickers.len() == 1 || !owner.is_labelled();
            pickers.first().copied().filter(|_| is_clear).ok_or(people)
        })
    }

    /// Applies the overrides to the class. A row whose student is not in the class is skipped here,
    /// since `OverrideSheet::by_student` reports that error.
    pub(super) fn apply(&self, class: &mut Class, sorter: &FileSorter) -> Result<()> {
        if self.all.is_empty() {
            return Ok(());
        }
        let index = StudentIndex::of(&class.students);
        let (holders, mut claimed, mut overridden) =
            (holders(&class.students), FxHashSet::default(), FxHashSet::default());
        for entry in &self.all {
            let Ok(row) = index.find(&entry.student) else { continue };
            overridden.insert(row);
            class.students[row].has_total |= entry.sets_total;
            class.students[row]
                .late_overrides
                .extend(entry.late.map(|it| (entry.slot.clone(), it)));
            let Some(file) = &entry.file else { continue };
            let (holder, picked) = find(file, row, &class.students, &holders)
                .map_err(|cause| error_at(&self.path, entry.line, cause))?;
            let received = class.students[holder].work[picked.hand_in].clone();
            let holders_scripts: Vec<_> =
                class.students[holder].scripts.iter().map(|it| it.digest.clone()).collect();
            let (student, download) = (&mut class.students[row], received.download);
            if holder != row {
                claimed.insert((holder, received.hand_in.source.clone()));
                student.partners_scripts.extend(holders_scripts);
                let own = student.scripts.len();
                student.receive(Received { doubt: None, ..received }, sorter);
                if let Some(slot) = &entry.slot {
                    let mut borrowed = student.scripts.split_off(own);
                    borrowed.retain_mut(|it| keep_for(slot, it, picked.file.as_deref()));
                    student.scripts.append(&mut borrowed);
                }
            }
            student.pick(picked.file.as_deref(), download, entry.slot.as_ref());
        }
        // Removes the rows for work of an unknown owner, if the teacher has now given that work to
        // a student.
        let mut rows = 0..;
        class.students.retain(|student| {
            let row = rows.next().expect("numbers never end");
            let is_claimed = |it: &HandIn| claimed.contains(&(row, it.source.clone()));
            !(student.is_ownerless()
                && student.hand_ins().all(is_claimed)
                && !overridden.contains(&row))
        });
        Ok(())
    }
}

/// Restricts a script from another student's hand-in to the slot that it was picked for. Returns
/// whether to keep it.
fn keep_for(slot: &Slot, script: &mut SubmittedScript, picked: Option<&str>) -> bool {
    let was_named = !script.exercises.is_empty();
    script.exercises.retain(|it| Some(it) == slot.file.as_ref());
    script.games.retain(|&it| it == slot.game);
    let Some(picked) = picked else { return !was_named || !script.exercises.is_empty() };
    script.games.clear();
    script.is_chosen_already = true;
    script.file == picked
}

/// Maps each file's or entry's name to the indices of the students who have one of that name.
fn holders(students: &[Student]) -> FxHashMap<String, Vec<usize>> {
    let mut holders = FxHashMap::<String, Vec<usize>>::default();
    for (row, student) in students.iter().enumerate() {
        let hand_ins = student.work.iter().map(|it| &it.hand_in);
        let paths = hand_ins.flat_map(|it| it.files.iter().map(|it| &it.path).chain([&it.place]));
        let names: FxHashSet<String> = paths.map(|it| last_part(it)).collect();
        names.into_iter().for_each(|name| holders.entry(name).or_default().push(row));
    }
    holders
}

/// Finds the file that the teacher picked for the student at `row`, first in their own work and
/// then in the rest of the class. Also returns the row of the student who has it.
fn find(
    file: &str,
    row: usize,
    students: &[Student],
    holders: &FxHashMap<String, Vec<usize>>,
) -> Result<(usize, Picked)> {
    let pick = Pick::of(file);
    let held_by = |row: usize| pick.among(&students[row].work).into_iter().map(move |it| (row, it));
    let mut found: Vec<_> = held_by(row).collect();
    let others = holders.get(&last_part(&pick.path)).into_iter().flatten().filter(|&&it| it != row);
    // The typed path may match the end of this student's own upload, and also be the whole path of
    // an emailed file. Both are then collected, so that it is reported as ambiguous.
    let is_whole =
        |it: &(usize, Picked)| it.1.file.as_deref().map(tidy_path).as_ref() == Some(&pick.path);
    if found.is_empty() {
        found.extend(others.copied().flat_map(held_by));
    } else if !found.iter().any(is_whole) {
        let ownerless = others.filter(|&&it| students[it].owner.iter().any(|it| !it.is_labelled()));
        found.extend(ownerless.copied().flat_map(held_by).filter(is_whole));
    }
    match found.len() {
        0 => bail!(PickError::NoSuchFile { file: file.into() }),
        1 => Ok(found.remove(0)),
        _ => bail!(PickError::SeveralFiles { file: file.into() }),
    }
}
