//! Opens the output folders of earlier releases.
//!
//! Format 1 of `.class` kept only the scripts that counted, and one `late` for each student. Before
//! it, a folder had only `results.json`.

mod assignment_hash;

use std::io::BufReader;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::layout::{RecordError, pack_path};
use super::{
    ClassOptions, ClassRecord, GradedWork, LastSeen, OldResults, OverrideBasis, override_key,
};
use crate::classroom::intake::{
    ChosenFor, Digest, Download, FileKind, HandIn, Layout, Lms, LmsStatus, Owner, PackedBytes,
    SubmittedFile, UnreadableUpload,
};
use crate::classroom::roster::{Person, Roster};
use crate::desktop::files;
use crate::games::GameFamily;
use crate::language::{Language, Message, Result};
use crate::scoring::assignment::{Assignment, Measure, one_spelling};
use crate::scoring::score::TestResult;
use crate::scoring::slot::Slot;

const RESULTS: &str = "results.json";
/// The seed on which earlier releases played, unless the assignment had its own.
const PUBLIC_SEED: u64 = 1;

#[derive(Deserialize)]
pub(super) struct Format1 {
    roster: Option<Vec<Person>>,
    marks: Option<PathBuf>,
    canvas_points: Option<f64>,
    #[serde(default)]
    archives: Vec<PathBuf>,
    students: Vec<KeptStudent>,
}

#[derive(Deserialize)]
struct KeptStudent {
    download: KeptOwner,
    /// The grade of a student who was added from a folder that had no scripts, only results.
    carried: Option<Grade>,
    lms: Option<Lms>,
    late: bool,
    /// A digest of each set of scripts that they had handed in, the latest last.
    #[serde(default)]
    hand_ins: Vec<String>,
    scripts: Vec<KeptScript>,
    ties: Vec<(Slot, IgnoredAny)>,
    problems: Vec<IgnoredAny>,
    #[serde(default)]
    remarks: Vec<Value>,
    received: Message,
}

#[derive(Deserialize)]
struct KeptOwner {
    name: String,
    id: Option<String>,
    #[serde(default)]
    number: Option<String>,
    #[serde(default)]
    members: Vec<KeptOwner>,
    place: String,
}

#[derive(Deserialize)]
struct KeptScript {
    file: String,
    own_name: String,
    games: Vec<GameFamily>,
    exercises: Vec<String>,
    digest: Digest,
}

#[derive(Deserialize)]
struct Results {
    #[serde(default)]
    title: String,
    assignment_hash: String,
    class_seed: Option<u64>,
    submissions: Vec<Submission>,
}

#[derive(Deserialize)]
struct Submission {
    student: String,
    id: Option<String>,
    student_number: Option<String>,
    #[serde(default)]
    late: bool,
    #[serde(default)]
    appeal: bool,
    #[serde(default)]
    adjustments: Vec<Adjustment>,
    #[serde(flatten)]
    grade: Grade,
}

#[derive(Deserialize)]
struct Grade {
    file: Option<String>,
    source_hash: Option<String>,
    feedback: String,
    tests: Vec<TestResult>,
}

#[derive(Deserialize)]
struct Adjustment {
    kind: String,
    test: Option<String>,
    value: Option<f64>,
    before: Option<f64>,
    comment: Option<String>,
    made_for: Option<String>,
    script_changed: bool,
}

impl ClassRecord {
    /// Replaces the hash that an earlier release gave this assignment, wherever the record has it.
    pub fn upgrade_hashes(&mut self, assignment: &Assignment) {
        let (old, new) = (assignment_hash::old_assignment_hash(assignment), assignment.hash());
        let of_results = self.old_results.iter_mut().map(|it| &mut it.assignment_hash);
        for hash in of_results.chain([&mut self.assignment_hash]).filter(|it| **it == old) {
            hash.clone_from(&new);
        }
    }
}

pub(super) fn has_results(folder: &Path) -> bool {
    [RESULTS, "grades.csv"].iter().all(|name| folder.join(name).is_file())
}

fn read_results(folder: &Path) -> Result<Results> {
    let path = folder.join(RESULTS);
    let file = std::fs::File::open(&path).map_err(files::cannot_read(&path))?;
    serde_json::from_reader(BufReader::new(file))
        .map_err(|cause| RecordError::Damaged { path, cause: cause.to_string() }.into())
}

pub(super) fn from_results(folder: &Path) -> Result<Option<ClassRecord>> {
    if !folder.join(RESULTS).is_file() {
        return Ok(None);
    }
    let results = read_results(folder)?;
    let imports =
        [(Lms::Canvas, "canvas.csv"), (Lms::Moodle, "moodle.csv"), (Lms::Manaba, "manaba.csv")];
    let lms = imports.into_iter().find(|it| folder.join(it.1).exists()).map(|it| it.0);
    let lms = lms.or_else(|| results.submissions.iter().find_map(lms_in_file_name));
    let mut record = record_of(Some(&results));
    let mut hand_ins = Vec::new();
    for it in &results.submissions {
        let place = it.grade.file.clone().unwrap_or(it.student.clone());
        let layout = layout_of(lms.filter(|_| it.id.is_some()));
        let mut owner = Owner::new(layout, &it.student, it.id.as_deref());
        owner.is_in_worksheet = layout == Layout::Moodle;
        let files = Vec::from_iter(not_kept(&it.grade, Some(it), &place, &mut record));
        hand_ins.push(HandIn { files, ..hand_in(owner, place, it.late) });
    }
    record.add(Download { hand_ins, ..Download::default() });
    Ok(Some(record))
}

/// Guesses the LMS from a submitted file's name, for a folder whose import file has been removed.
/// Canvas and Moodle each put the student's id in the name in their own way.
fn lms_in_file_name(submission: &Submission) -> Option<Lms> {
    let (file, id) = (submission.grade.file.as_ref()?, submission.id.as_ref()?);
    let after_id = file.split_once(&format!("_{id}_"))?.1;
    if after_id.starts_with("assignsubmission_") {
        return Some(Lms::Moodle);
    }
    after_id.split_once('_')?.0.parse::<u64>().ok().map(|_| Lms::Canvas)
}

pub(super) fn from_format_1(kept: Format1, folder: &Path) -> ClassRecord {
    // A run that was cut short may have left no `results.json`.
    let results = read_results(folder).ok();
    let mut record = record_of(results.as_ref());
    let Format1 { roster, marks, canvas_points, archives, students } = kept;
    // Format 1 stored `late: false` even if the roster did not say, so only `true` is trusted.
    let told = |it: Person| Person { late: it.late.filter(|&late| late), ..it };
    record.roster = roster.map(|it| Roster::of_people(it.into_iter().map(told).collect()));
    record.options = ClassOptions { marks, canvas_points, archives, ..ClassOptions::default() };
    let has_worksheet = folder.join("moodle.csv").exists();
    let submissions = results.iter().flat_map(|it| &it.submissions);
    let by_page: FxHashMap<_, _> = submissions.map(|it| (&it.grade.feedback, it)).collect();
    let mut hand_ins = Vec::new();
    for mut student in students {
        let place = student.download.place.clone();
        let mut files = Vec::new();
        for script in &student.scripts {
            let pack = pack_path(folder, Path::new(&script.digest.0));
            if let Ok(length) = pack.metadata().map(|it| it.len()) {
                let packed = PackedBytes { pack, start: 0, length };
                record.contents.add_packed(script.digest.clone(), packed);
            }
            let (games, exercises) = (script.games.clone(), script.exercises.clone());
            let chosen_for = ChosenFor { games, exercises };
            for path in student.remarks.iter().filter_map(|it| beaten_by_name(it, &script.file)) {
                let kind = chosen(Digest(String::new()), chosen_for.clone());
                files.push(SubmittedFile { own_name: path.clone(), path, kind });
            }
            let kind = chosen(script.digest.clone(), chosen_for);
            files.push(SubmittedFile {
                path: script.file.clone(),
                own_name: script.own_name.clone(),
                kind,
            });
        }
        // The scripts of a tie were not kept, so an empty placeholder stands for them.
        for (Slot { game, file, .. }, _) in &student.ties {
            let games = Vec::from_iter(file.is_none().then_some(*game));
            let chosen_for = ChosenFor { games, exercises: Vec::from_iter(file.clone()) };
            files.push(named(&place, chosen(Digest(String::new()), chosen_for)));
        }
        if let Some(grade) = &student.carried {
            let submission = by_page.get(&grade.feedback).copied();
            files.extend(not_kept(grade, submission, &place, &mut record));
        } else if files.is_empty() && !student.problems.is_empty() {
            files.push(named(&place, FileKind::Unread(UnreadableUpload::NotKept)));
        } else if files.is_empty() && !student.received.is_empty() {
            files.push(named(&place, FileKind::Document(None)));
        }
        let mut owner = owner_of(student.download, layout_of(student.lms));
        owner.is_in_worksheet = has_worksheet;
        student.hand_ins.pop();
        let follows = student.hand_ins;
        // Format 1 had one `late` for each student. Canvas marks each late file with `_LATE_`, so
        // the other files are split off as an on-time hand-in.
        let is_on_time = |it: &mut SubmittedFile| !it.path.contains("_LATE_");
        if student.lms == Some(Lms::Canvas) && student.late && !files.iter_mut().all(is_on_time) {
            let files: Vec<_> = files.extract_if(.., is_on_time).collect();
            let on_time = HandIn { files, ..hand_in(owner.clone(), place.clone(), false) };
            hand_ins.extend(Some(on_time).filter(|it| !it.files.is_empty()));
        }
        hand_ins.push(HandIn { files, follows, ..hand_in(owner, place, student.late) });
    }
    record.add(Download { hand_ins, ..Download::default() });
    record
}

/// If a stored remark says that `script` was chosen over other files only for its name, returns
/// their names. They were not kept, but a name such as `jump_final.rhai` shows that the teacher has
/// to choose.
fn beaten_by_name(remark: &Value, script: &str) -> Option<String> {
    let arguments = remark["$phrase"][1].as_array()?;
    let argument = |name: &str| Some(&arguments.iter().find(|it| it[0] == name)?[1]["Words"]);
    let others = Message::deserialize(argument("others")?).ok()?;
    let is_by_name = argument("grounds")?.to_string().contains("choice-ground-named");
    (argument("file")? == script && is_by_name).then(|| others.text(Language::English))
}

/// A record with no downloads: only the assignment's hash and seed, and the work that each override
/// was made for.
fn record_of(results: Option<&Results>) -> ClassRecord {
    let seen = |it: &Submission| {
        let stale = it.adjustments.iter().filter(|mark| mark.script_changed).map(|mark| {
            let key = override_key(
                &mark.kind,
                mark.test.as_deref(),
                mark.value,
                mark.comment.as_deref(),
                None,
            );
            (key, OverrideBasis { subject: mark.made_for.clone(), ..OverrideBasis::default() })
        });
        LastSeen {
            keys: LastSeen::keys_of(it.student_number.as_deref(), it.id.as_deref(), [&*it.student]),
            page: it.grade.feedback.clone(),
            work: GradedWork { source_hash: it.grade.source_hash.clone(), ..GradedWork::default() },
            overrides: stale.collect(),
            comments: it.adjustments.iter().filter_map(|mark| mark.comment.clone()).collect(),
        }
    };
    let is_class = results.is_none_or(|it| it.submissions.len() > 1);
    ClassRecord {
        seed: is_class.then(|| results.and_then(|it| it.class_seed).unwrap_or(PUBLIC_SEED)),
        assignment_hash: results.map(|it| it.assignment_hash.clone()).unwrap_or_default(),
        assignment_title: results.map(|it| one_spelling(&it.title)).unwrap_or_default(),
        last_seen: results.iter().flat_map(|it| &it.submissions).map(seen).collect(),
        is_migrated: true,
        ..ClassRecord::default()
    }
}

/// A placeholder file for a script of which only the results are left. The teacher's overrides are
/// taken out of those results, so that deleting one from the marks file still undoes it.
fn not_kept(
    grade: &Grade,
    submission: Option<&Submission>,
    place: &str,
    record: &mut ClassRecord,
) -> Option<SubmittedFile> {
    let mut tests = grade.tests.clone();
    tests.retain(|it| it.measure != Measure::Manual);
    let marks = submission.iter().flat_map(|it| &it.adjustments).filter(|it| it.kind == "test");
    for mark in marks {
        for test in tests.iter_mut().filter(|it| Some(&it.name) == mark.test.as_ref()) {
            (test.score, test.score_interval) = (mark.before, [mark.before.unwrap_or(0.0); 2]);
        }
    }
    let Some(digest) = grade.source_hash.clone().map(Digest) else {
        let is_undecided = tests.iter().any(|it| it.score.is_none());
        return is_undecided.then(|| named(place, FileKind::Unread(UnreadableUpload::NotKept)));
    };
    let file = grade.file.clone().unwrap_or(place.to_owned());
    record.old_results.push(OldResults {
        file: file.clone(),
        digest: digest.clone(),
        assignment_hash: record.assignment_hash.clone(),
        is_appealed: submission.is_some_and(|it| it.appeal),
        tests,
    });
    Some(named(&file, FileKind::Script { digest, is_cut: false, chosen_for: None }))
}

fn hand_in(owner: Owner, place: String, is_late: bool) -> HandIn {
    let status = Some(if is_late { LmsStatus::Late } else { LmsStatus::OnTime });
    HandIn { owner, place, status, ..HandIn::default() }
}

fn owner_of(kept: KeptOwner, layout: Layout) -> Owner {
    let members = kept.members.into_iter().map(|it| owner_of(it, layout)).collect();
    Owner { number: kept.number, members, ..Owner::new(layout, &kept.name, kept.id.as_deref()) }
}

/// Earlier releases recorded only the systems that have a gradebook file. Others become `Plain`.
fn layout_of(lms: Option<Lms>) -> Layout {
    match lms {
        Some(Lms::Canvas) => Layout::Canvas,
        Some(Lms::Moodle) => Layout::Moodle,
        Some(Lms::Manaba) => Layout::Manaba,
        None => Layout::Plain,
    }
}

fn chosen(digest: Digest, chosen_for: ChosenFor) -> FileKind {
    FileKind::Script { digest, is_cut: false, chosen_for: Some(chosen_for) }
}

fn named(path: &str, kind: FileKind) -> SubmittedFile {
    let own_name = path.rsplit('/').next().unwrap_or_default().to_owned();
    SubmittedFile { path: path.to_owned(), own_name, kind }
}
