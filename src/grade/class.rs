//! Grades a whole class, saving each student's marks as they come.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, bail};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::assignment::Assignment;
use super::gradebook::Row;
use super::intake::{Class, Student};
use super::marking::{Entry, Marker, Marks};
use super::pool;
use super::score::{TestResult, Total, overall_verdict};
use super::shipped::{COURSE, STARTERS};
use super::similarity::{Fingerprint, fingerprint};
use super::store::Store;
use crate::arena::stats::Interval;
use crate::arena::trial::Policy;
use crate::game::Game;
use crate::script::Verdict;
use crate::text::{counted, did_you_mean, joined};
use crate::worker::Worker;
use crate::{digest, files};

/// A larger group of copies is counted, but not listed in each of its rows.
const CLASSMATES_NAMED: usize = 5;

/// A submission in `results.json`, but for its tests, which stay on disk until they are written.
#[derive(Clone, Serialize)]
pub struct Submission {
    pub student: String,
    pub id: Option<String>,
    pub file: Option<String>,
    pub source_hash: Option<String>,
    pub score: Option<f64>,
    pub max_score: f64,
    pub interval: Interval,
    pub verdict: Verdict,
    pub late: bool,
    pub appeal: bool,
    /// A time limit or a failure of ours, which the next run tries again.
    pub retry: bool,
    pub same_as_shipped: Vec<&'static str>,
    pub same_as_classmates: Vec<String>,
    pub notes: Vec<String>,
    /// The student's page, from the output folder.
    pub feedback: String,
}

pub struct Graded {
    pub submission: Submission,
    pub row: Row,
    pub games: Vec<Game>,
    /// See [`Marks::fault`].
    pub fault: Option<(Verdict, String)>,
    /// Whether it was graded in this run, rather than found saved.
    pub fresh: bool,
    key: String,
    fingerprints: Vec<Fingerprint>,
}

impl Graded {
    pub fn marks(&self, store: &Store) -> Result<Marks> {
        store.load(&self.key).context("saved marks vanished during the run")
    }
}

pub struct Run<'a> {
    pub class: &'a Class,
    pub assignment: &'a Assignment,
    pub store: &'a Store,
    pub jobs: usize,
    /// Students to grade without a budget, by their index.
    pub appeals: Vec<usize>,
}

/// The one student with this name or id.
pub fn find_student(class: &Class, who: &str) -> Result<usize> {
    let is_meant = |student: &Student| student.id.as_deref() == Some(who) || student.name == who;
    let found: Vec<usize> =
        (0..class.students.len()).filter(|&it| is_meant(&class.students[it])).collect();
    match found[..] {
        [index] => Ok(index),
        [] => {
            let near =
                did_you_mean(who, class.students.iter().map(|student| student.name.as_str()));
            bail!("no student has the name or the id `{who}`.{near}")
        }
        _ => bail!("{} are called `{who}`: give the id", counted(found.len(), "student")),
    }
}

/// How many of these students have a script for `game`.
pub fn players_of(game: Game, students: &[Student]) -> usize {
    students
        .iter()
        .filter(|it| it.scripts.iter().any(|upload| upload.games.contains(&game)))
        .count()
}

/// The game that most of them play.
pub fn usual_game(students: &[Student]) -> Game {
    let [jump, numeron] = Game::ALL.map(|game| players_of(game, students));
    if numeron > jump { Game::Numeron } else { Game::Jump }
}

impl Run<'_> {
    /// `publish` gets each student's work as soon as it is graded, on any thread.
    pub fn grade(
        &self,
        worker: &Worker,
        progress: &(dyn Fn(f64) + Sync),
        publish: impl Fn(&Submission, &[Entry], &Marks) -> Result<()> + Sync,
    ) -> Result<Vec<Graded>> {
        let students = &self.class.students;
        let (usual, pages, hash) = (
            usual_game(students),
            page_names(students),
            (self.assignment.hash(), &self.assignment.file_name),
        );
        let tests_done = AtomicUsize::new(0);
        let mut all = pool::map(students.len(), self.jobs, worker, |index, worker| {
            let entries = Entry::all_of(&students[index], self.assignment, usual);
            let [ordinary, appealed] = [false, true].map(|appeal| {
                self.store.key(&(&hash, &entries, appeal, appeal.then_some(&pages[index])))
            });
            // An appeal stands for as long as the script and the assignment do.
            let appeal = self.appeals.contains(&index) || self.store.state_path(&appealed).exists();
            let (key, policy) = if appeal {
                (appealed, Policy::WithoutBudget)
            } else {
                (ordinary, self.assignment.policy)
            };

            let (planned, mut reported) = (self.assignment.tests.len().max(1), 0);
            let mut advance_to = |tests: usize| {
                let step = tests - std::mem::replace(&mut reported, tests);
                progress(
                    (tests_done.fetch_add(step, Ordering::Relaxed) + step) as f64
                        / (planned * students.len()) as f64,
                );
            };
            let saved = self
                .store
                .load::<Marks>(&key)
                .filter(|it| !it.tests.iter().any(TestResult::deserves_a_retry));
            let fresh = saved.is_none();
            let marks = match saved {
                Some(marks) => marks,
                None => {
                    let mut marker = Marker { assignment: self.assignment, policy, worker };
                    let marks = marker.mark(&entries, |marks| advance_to(marks.tests.len()))?;
                    self.store.save(&key, &marks)?;
                    marks
                }
            };
            advance_to(planned);
            let submission =
                submission(&students[index], &entries, &marks.tests, appeal, &pages[index]);
            publish(&submission, &entries, &marks)?;
            let sources = entries.iter().filter_map(|entry| entry.source.as_ref().ok());
            let mut fingerprints: Vec<_> =
                sources.filter_map(|source| fingerprint(&source.text)).collect();
            fingerprints.dedup();
            Ok(Graded {
                row: row(&students[index], &submission, &marks.tests),
                games: entries.iter().map(|entry| entry.game).collect(),
                fault: marks.fault.clone(),
                submission,
                fresh,
                key,
                fingerprints,
            })
        })?;
        flag_copies(&mut all);
        for graded in &mut all {
            graded.row.notes = graded.submission.notes.join("; ");
        }
        Ok(all)
    }
}

fn submission(
    student: &Student,
    entries: &[Entry],
    tests: &[TestResult],
    appeal: bool,
    page: &str,
) -> Submission {
    let mut files: Vec<&Entry> = entries.iter().filter(|entry| !entry.file.is_empty()).collect();
    files.dedup_by_key(|entry| &entry.file);
    let source_hash = match files[..] {
        [] => None,
        [only] => only.hash.clone(),
        _ => Some(digest::hex_of(&files.iter().map(|entry| &entry.hash).collect::<Vec<_>>())),
    };
    let (total, retry) = (Total::of(tests), tests.iter().any(TestResult::deserves_a_retry));
    let flags = [
        (total.score.is_none(), "NOT GRADED: the grader failed; run the same command again"),
        (retry && total.score.is_some(), "a time limit was met; the same command tries it again"),
        (
            tests.iter().any(|it| it.opponent_forfeit > 0.0),
            "the teacher's script lost games by a fault",
        ),
        (appeal, "regraded without a budget"),
        (student.late, "late"),
    ];
    let flags = flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1.to_owned());
    Submission {
        student: student.name.clone(),
        id: student.id.clone(),
        file: (!files.is_empty()).then(|| joined(files.iter().map(|entry| &entry.file), "; ")),
        source_hash,
        score: total.score,
        max_score: total.max_score,
        interval: total.interval,
        verdict: overall_verdict(tests),
        late: student.late,
        appeal,
        retry,
        same_as_shipped: Vec::new(),
        same_as_classmates: Vec::new(),
        notes: flags.chain(student.problem.clone()).chain(student.notes.clone()).collect(),
        feedback: format!("feedback/{page}"),
    }
}

fn row(student: &Student, submission: &Submission, tests: &[TestResult]) -> Row {
    Row {
        student: student.name.clone(),
        id: student.id.clone(),
        lms: student.lms,
        file: submission.file.clone().unwrap_or_default(),
        score: submission.score,
        max_score: submission.max_score,
        verdict: submission.verdict,
        notes: String::new(),
        tests: tests.iter().map(|test| (test.name.clone(), test.score)).collect(),
    }
}

/// A file name for each student, different even where a file system ignores case.
fn page_names(students: &[Student]) -> Vec<String> {
    let mut uses: FxHashMap<String, usize> = FxHashMap::default();
    let name = |student: &Student| {
        let stem = files::safe_name(&joined([&student.name].into_iter().chain(&student.id), "_"));
        match *uses.entry(stem.to_lowercase()).and_modify(|count| *count += 1).or_insert(1) {
            1 => format!("{stem}.html"),
            count => format!("{stem}.{count}.html"),
        }
    };
    students.iter().map(name).collect()
}

/// Notes who matches a shipped script or a classmate. No score changes.
fn flag_copies(all: &mut [Graded]) {
    let starters: FxHashSet<_> = STARTERS.iter().filter_map(|it| fingerprint(it.text)).collect();
    let shipped: FxHashMap<_, _> =
        COURSE.iter().filter_map(|it| Some((fingerprint(it.text)?, it.name))).collect();
    let mut groups: FxHashMap<Fingerprint, Vec<(usize, String)>> = FxHashMap::default();
    for (index, graded) in all.iter_mut().enumerate() {
        graded.fingerprints.retain(|it| !starters.contains(it));
        for &fingerprint in &graded.fingerprints {
            groups.entry(fingerprint).or_default().push((index, graded.submission.student.clone()));
        }
    }
    for (index, Graded { submission, fingerprints, .. }) in all.iter_mut().enumerate() {
        for fingerprint in fingerprints.iter() {
            if let Some(&name) = shipped.get(fingerprint) {
                submission.same_as_shipped.push(name);
                submission.notes.push(format!("matches the shipped script {name}"));
            }
            let others = groups[fingerprint].iter().filter(|it| it.0 != index);
            let named: Vec<String> = others.take(CLASSMATES_NAMED).map(|it| it.1.clone()).collect();
            let more = match groups[fingerprint].len() - 1 - named.len() {
                0 => String::new(),
                more => format!(" and {more} more"),
            };
            submission.notes.extend(
                (!named.is_empty())
                    .then(|| format!("matches the script of {}{more}", named.join(", "))),
            );
            submission.same_as_classmates.extend(named);
        }
    }
}
