//! Reads all that `grade` is given, and refuses what is wrong before any script runs.

use std::path::{Path, PathBuf};

use super::GradeRequest;
use super::overrides_file::OverridesFile;
use crate::app::App;
use crate::classroom::appeals::Appeals;
use crate::classroom::commands::class_record;
use crate::classroom::copies::EarlierClass;
use crate::classroom::gradebook::Worksheet;
use crate::classroom::intake::names::few_names;
use crate::classroom::intake::{Digest, IntakeOptions};
use crate::classroom::output::Keep;
use crate::classroom::overrides::Overrides;
use crate::classroom::record::{ClassOptions, ClassRecord, Succession};
use crate::classroom::run::most_points;
use crate::classroom::students::{Class, StudentIndex};
use crate::desktop::files::{self, same_file};
use crate::language::{Message, Result, bail, ensure, messages};
use crate::scoring::assignment::Assignment;

messages! {
    enum InputNote in "grade-" {
        NothingNamed,
        NothingToAddTo { folder: PathBuf },
        OtherAssignment { folder: PathBuf },
        AssignmentChanged,
        AllHidden,
        UnusableWorksheet { path: PathBuf, cause: Message },
        ArchiveGone { path: PathBuf },
        MayLackAdd { cause: Message },
        LatenessUnknown { sources: Message },
        LateChangesNothing,
    }
}

pub struct GradeInputs {
    pub record: ClassRecord,
    /// The assignment, whose `seed` is the one that this class is graded with.
    pub assignment: Assignment,
    pub class: Class,
    pub overrides: Vec<Overrides>,
    pub overrides_file: OverridesFile,
    pub appeals: Appeals,
    /// Whether `appeals` has gained any from other output folders, and so must be saved.
    pub has_new_appeals: bool,
    pub appellants: Vec<usize>,
    pub worksheet: Option<Worksheet>,
    pub archives: Vec<EarlierClass>,
    pub earlier: Earlier,
    /// Whether the run was given a download.
    pub has_download: bool,
}

/// What the output folder held before this run.
pub struct Earlier {
    pub keep: Keep,
    /// The paths of the students' pages that the last run wrote.
    pub pages: Vec<String>,
    pub options: ClassOptions,
}

impl GradeRequest {
    pub(super) fn read_inputs(&self, app: &App) -> Result<GradeInputs> {
        let (mut folders, paths) = class_record::classes_and_downloads(&self.named_paths(app)?);
        // Naming the output folder itself as an input has the same effect as `--add`.
        let is_adding =
            folders.extract_if(.., |it| same_file(it, &self.out)).count() > 0 || self.add;
        let (old, is_damaged) = match ClassRecord::read(&self.out) {
            Err(error) if is_adding || ClassRecord::is_too_new(&error) => return Err(error),
            Err(_) => (None, true),
            Ok(old) => (old, false),
        };
        let mut earlier = Earlier::of(old.as_ref(), is_damaged);
        let (mut record, mut replaced) = match old {
            Some(old) if is_adding => (old, None),
            None if is_adding => bail!(InputNote::NothingToAddTo { folder: self.out.clone() }),
            old => (ClassRecord::default(), old),
        };

        let is_roster_new =
            class_record::take_in(&mut record, &folders, self.options(app), &self.out)?;
        let (mut assignment, old_hash) = self.assignment_of(&mut record, app)?;
        replaced.iter_mut().for_each(|it| it.upgrade_hashes(&assignment));
        let old_hash =
            replaced.as_ref().map(|it| &it.assignment_hash).or(is_adding.then_some(&old_hash));
        let mut warnings = Vec::from_iter(class_record::notes_on_gone_rules(&assignment));
        warnings.extend(
            record.options.assignment_name().is_none().then(|| app.unused_game()).flatten(),
        );
        if old_hash.is_some_and(|it| *it != record.assignment_hash) {
            earlier.keep = Keep::Grades;
            warnings.extend(is_adding.then(|| InputNote::AssignmentChanged.into()));
        }
        let mut added = None;
        if !paths.is_empty() {
            let is_addition = is_adding || !folders.is_empty();
            added = Some(self.add_download(&mut record, &paths, &assignment, is_addition)?);
        }
        record.note_lateness_on_roster(is_roster_new);
        let worksheet = self.apply_worksheet(&mut record, &mut warnings)?;
        let succession = replaced.map(|old| record.succeed(old));
        if succession.is_some_and(|it| it != Succession::Continues) {
            earlier.keep = Keep::Class;
        }

        let is_unrelated = succession == Some(Succession::Unrelated);
        let overrides_file =
            OverridesFile::find(self, &record.options, &folders, is_unrelated, &assignment)?;
        let mut class = Class::of(&record, &assignment, &overrides_file.sheet.for_hand_ins())?;
        worksheet.iter().for_each(|it| it.note_grades(&mut class));
        let overrides = overrides_file.sheet.by_student(&class, |it| most_points(it, &assignment));
        let overrides = overrides.map_err(|cause| match succession {
            Some(Succession::LacksWork) => InputNote::MayLackAdd { cause }.into(),
            _ => cause,
        })?;
        if !assignment.has_own_seed() {
            record.seed = record.seed.or_else(|| class.seed());
            assignment.seed = record.seed.unwrap_or(assignment.seed);
        }

        warnings.extend(overrides_file.warnings(
            self,
            &record.options,
            &earlier.options,
            &assignment,
        ));
        if !overrides_file.sheet.tells_lateness() && class.students.len() > 1 {
            warnings.extend(unknown_lateness(&record, added, &assignment));
        }
        warnings.extend(
            (self.late && !has_declared_late_work(&class, &paths))
                .then(|| InputNote::LateChangesNothing.into()),
        );
        let archives = self.archives(&mut record.options, &assignment, &mut warnings)?;
        class.warnings.append(&mut warnings);

        let index = StudentIndex::of(&class.students);
        let appellants = self.appeal.iter().map(|who| index.find(who)).collect::<Result<_>>()?;
        let (mut appeals, mut has_new_appeals) = (Appeals::read(&self.out)?, false);
        // Appeals are not taken from a class in this folder's own `earlier/`. Its appeals stayed in
        // this folder, so any that are missing now were withdrawn by the teacher.
        for folder in folders.iter().filter(|it| !class_record::was_set_aside_from(&self.out, it)) {
            has_new_appeals |= appeals.add(Appeals::read(folder)?.all);
        }
        Ok(GradeInputs {
            record,
            assignment,
            class,
            overrides,
            overrides_file,
            appeals,
            has_new_appeals,
            appellants,
            worksheet,
            archives,
            earlier,
            has_download: added.is_some(),
        })
    }

    fn named_paths(&self, app: &App) -> Result<Vec<PathBuf>> {
        Ok(match &self.paths[..] {
            [] if !self.add => {
                vec![app.loaded_for(None).ok_or(InputNote::NothingNamed)?.path.clone()]
            }
            paths => paths.to_vec(),
        })
    }

    fn options(&self, app: &App) -> ClassOptions {
        let options = ClassOptions {
            roster: self.roster.clone(),
            marks: self.marks.clone(),
            moodle: self.moodle.clone(),
            archives: self.archive.clone(),
            canvas_points: self.canvas_points,
            language: app.given_language,
            layout: self.layout,
            folder: self.folder.clone(),
            no_shipped: self.no_shipped,
            ..ClassOptions::default()
        };
        options.with_assignment(self.assignment.as_deref())
    }

    /// Opens the assignment that was given or is remembered, and stores its hash in the record.
    /// Also returns the hash that the record had before.
    fn assignment_of(&self, record: &mut ClassRecord, app: &App) -> Result<(Assignment, String)> {
        let is_named = record.options.assignment_name().is_some();
        let default = ClassOptions::default().with_assignment(app.default_assignment.as_deref());
        record.options = std::mem::take(&mut record.options).or(default);
        let assignment =
            class_record::assignment(record)?.unwrap_or_else(Assignment::for_any_script);
        record.rules = assignment.rules_texts();
        ensure!(assignment.tests.len() + assignment.manual_tests.len() > 0, InputNote::AllHidden);
        record.upgrade_hashes(&assignment);
        record.assignment_title.clone_from(&assignment.title);
        let old_hash = std::mem::replace(&mut record.assignment_hash, assignment.hash());
        // Earlier releases recorded only the assignment's hash. If no assignment is named and the
        // default one has another hash, the teacher must say which to use.
        let is_unknown = record.is_migrated && !is_named && old_hash != record.assignment_hash;
        ensure!(!is_unknown, InputNote::OtherAssignment { folder: self.out.clone() });
        Ok((assignment, old_hash))
    }

    /// Reads `paths` as a download, adds it to the record, and returns its number there.
    fn add_download(
        &self,
        record: &mut ClassRecord,
        paths: &[PathBuf],
        assignment: &Assignment,
        is_addition: bool,
    ) -> Result<u32> {
        let mut intake =
            IntakeOptions { keeps_documents: true, is_addition, ..IntakeOptions::of(assignment) };
        intake.skip.push(self.out.clone());
        let mut download = class_record::read(record, paths, intake, self.layout.is_some())?;
        download.hand_ins.iter_mut().for_each(|it| it.is_declared_late = self.late);
        Ok(record.add(download).number)
    }

    /// Reads Moodle's grading worksheet, if there is one, and applies it to the record. If the file
    /// of an earlier run no longer exists, the copy in the record is used.
    fn apply_worksheet(
        &self,
        record: &mut ClassRecord,
        warnings: &mut Vec<Message>,
    ) -> Result<Option<Worksheet>> {
        let Some(path) = record.options.moodle.clone() else { return Ok(None) };
        let kept = record.worksheet.as_ref().and_then(|it| record.contents.get(it));
        let bytes = match kept.filter(|_| self.moodle.is_none() && !path.exists()) {
            Some(kept) => kept.read().map_err(files::cannot_read(&path))?,
            None => files::read_bytes(&path)?,
        };
        let sheet = Worksheet::parse(&bytes)
            .map_err(|cause| InputNote::UnusableWorksheet { path: path.clone(), cause })?;
        let is_new = self.moodle.is_some() || record.worksheet != Some(Digest::of(&bytes));
        record.worksheet = Some(record.contents.add(&bytes).map_err(files::cannot_read(&path))?);
        warnings.extend(sheet.apply_to(record, is_new)?);
        Ok(Some(sheet))
    }

    /// Reads the earlier years' classes. One that was given in an earlier run and no longer exists
    /// is dropped, with a warning.
    fn archives(
        &self,
        options: &mut ClassOptions,
        assignment: &Assignment,
        warnings: &mut Vec<Message>,
    ) -> Result<Vec<EarlierClass>> {
        let gone = options.archives.extract_if(.., |it| self.archive.is_empty() && !it.exists());
        warnings.extend(gone.map(|path| InputNote::ArchiveGone { path }.into()));
        options.archives.iter().map(|path| EarlierClass::read(path, assignment)).collect()
    }
}

impl Earlier {
    fn of(old: Option<&ClassRecord>, is_damaged: bool) -> Earlier {
        let keep = match old {
            _ if is_damaged => Keep::Class,
            // An earlier release's results hold details that migration drops, so a copy is kept.
            Some(old) if old.is_migrated => Keep::Grades,
            _ => Keep::Edits,
        };
        let pages = old.iter().flat_map(|it| &it.last_seen).map(|it| it.page.clone()).collect();
        Earlier { keep, pages, options: old.map(|it| it.options.clone()).unwrap_or_default() }
    }
}

/// A warning if the assignment has a late penalty, but the download does not show who was late.
fn unknown_lateness(
    record: &ClassRecord,
    added: Option<u32>,
    assignment: &Assignment,
) -> Option<Message> {
    assignment.late_penalty.filter(|&it| it > 0.0)?;
    let downloads = record.counted().filter(|it| added.is_none_or(|number| it.number == number));
    let hand_ins: Vec<_> = downloads.flat_map(|it| &it.hand_ins).collect();
    let has_a_time = |times: &[_]| assignment.due.is_some() && !times.is_empty();
    let can_tell = hand_ins
        .iter()
        .any(|it| it.is_declared_late || it.status.is_some() || has_a_time(&it.times));
    let mut sources: Vec<&String> = hand_ins.iter().map(|it| &it.source).collect();
    sources.dedup();
    (!can_tell)
        .then(|| InputNote::LatenessUnknown { sources: few_names(sources.into_iter()) }.into())
}

/// Whether `--late` had any effect. It does not change files that the class has already.
fn has_declared_late_work(class: &Class, paths: &[PathBuf]) -> bool {
    let mut hand_ins = class.students.iter().flat_map(|it| it.hand_ins());
    hand_ins.any(|it| it.is_declared_late && paths.iter().any(|path| Path::new(&it.source) == path))
}
