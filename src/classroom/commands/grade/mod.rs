//! `grade`: marks, pages and gradebooks for a class.

mod gradebooks;
mod inputs;
mod overrides_file;
mod request;
mod summary;
mod writing;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::app::App;
use crate::app::Command;
use crate::app::CommandAnswer;
use crate::app::Figure;
use crate::app::Status;
use crate::classroom::graded::Graded;
use crate::classroom::output::{self, Displaced, Keep, OutputFolder};
use crate::classroom::pages::points;
use crate::classroom::record::{self, ClassRecord};
use crate::classroom::run::{ClassRun, remember};
use crate::classroom::store::{Store, StoreMessage};
use crate::classroom::{appeals, overrides, results_file};
use crate::desktop::default_jobs;
use crate::desktop::files;
use crate::desktop::invocation;
use crate::games::{Failure, Limits, Verdict};
use crate::language::{Message, Result, ensure, messages};
use crate::report::{Block, Document, Tone};
use inputs::GradeInputs;
pub use request::GradeRequest;
pub(super) use summary::how_it_was_read;
use writing::{FolderWriter, WrittenClass};

messages! {
    enum GradeError in "grade-" { Interrupted }
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct GradeAnswer {
    /// The contents of `results.json`.
    results: Box<RawValue>,
    #[serde(skip)]
    status: Status,
    #[serde(skip)]
    figures: Vec<Figure>,
    #[serde(skip)]
    layout: Option<Message>,
    #[serde(skip)]
    document: Document,
}

impl CommandAnswer for GradeAnswer {
    fn into_document(self) -> Document {
        self.document
    }

    fn status(&self) -> Status {
        self.status
    }

    fn notices(&self) -> Vec<Message> {
        let notice = |block: &Block| match block {
            Block::Text(Tone::Bad, notice) => Some(notice.clone()),
            _ => None,
        };
        self.layout.iter().cloned().chain(self.document.blocks.iter().filter_map(notice)).collect()
    }

    fn figures(&self) -> Vec<Figure> {
        self.figures.clone()
    }
}

impl Command for GradeRequest {
    type Answer = GradeAnswer;

    fn run(&self, app: &mut App) -> Result<GradeAnswer, Failure> {
        // An existing output folder is locked before its record is read. A new one is not created
        // until the inputs have been validated.
        let is_known = Store::is_in(&self.out)
            || ClassRecord::is_in(&self.out)
            || output::is_half_published(&self.out);
        let store = is_known.then(|| Store::lock(&self.out)).transpose()?;
        let displaced = store.as_ref().map(output::finish_publishing).transpose()?.flatten();
        let notice = displaced.map(|it| self.notice_of(it));
        let mut answer = self.grade(store, app).map_err(|failure| match notice.clone() {
            Some(notice) => Message::lines([notice, resumable(failure).explanation()]).into(),
            None => resumable(failure),
        })?;
        notice.into_iter().for_each(|it| answer.document.say(Tone::Bad, it));
        Ok(answer)
    }
}

impl GradeRequest {
    fn grade(&self, store: Option<Store>, app: &mut App) -> Result<GradeAnswer, Failure> {
        let inputs = self.read_inputs(app)?;
        let GradeInputs { assignment, class, record, .. } = &inputs;
        app.check_assignment(assignment)?;
        let store = &store.map_or_else(|| self.lock_new_folder(), Ok)?;
        store.begin()?;

        let folder = OutputFolder::open(store, inputs.earlier.keep)?;
        let run = &ClassRun {
            class,
            record,
            assignment,
            store,
            jobs: job_count(self.jobs, &assignment.conditions.limits),
            appeals: &inputs.appeals,
            appellants: &inputs.appellants,
            overrides: &inputs.overrides,
        };
        let language =
            record.options.language.or(assignment.language).unwrap_or_else(|| app.language());
        let mut written = FolderWriter { app, inputs: &inputs, run, folder: &folder, language }
            .grade_and_stage()?;
        let mut document = summary::document(&mut written, run, inputs.has_download)?;
        let layout = class.layout_note().filter(|_| inputs.has_download);
        let is_unmarked = record.options.marks.is_none() && inputs.overrides_file.sheet.is_empty();
        let blank_marks =
            is_unmarked.then(|| overrides::blank_sheet(class, assignment)).transpose()?;

        let WrittenClass { graded, mut files, outdated, .. } = written;
        let displaced = self.commit(inputs, &graded, folder)?;
        if let Some(sheet) = blank_marks {
            files.extend(
                output::refresh(store, overrides::FILE, &sheet)?.then_some(overrides::FILE),
            );
        }
        store.end();
        document.append(summary::files(&self.out, &files, &outdated));
        displaced.into_iter().for_each(|it| document.say(Tone::Bad, self.notice_of(it)));

        let path = store.path(results_file::FILE);
        let results = std::fs::read_to_string(&path).map_err(files::cannot_read(&path))?;
        let has_failed = graded.iter().all(|it| it.submission.verdict == Verdict::GraderError);
        Ok(GradeAnswer {
            results: RawValue::from_string(results).map_err(Message::verbatim)?,
            status: if has_failed { Status::Failed } else { Status::Done },
            figures: graded.iter().map(figure).collect(),
            layout,
            document,
        })
    }

    fn lock_new_folder(&self) -> Result<Store> {
        let store = Store::lock(&self.out)?;
        // Another run may have written a class to this folder while the inputs were being read.
        ensure!(!ClassRecord::is_in(&self.out), StoreMessage::InUse { folder: self.out.clone() });
        Ok(store)
    }

    /// Stages the record and the teacher's own files beside the results, and commits them all.
    fn commit(
        &self,
        inputs: GradeInputs,
        graded: &[Graded],
        folder: OutputFolder,
    ) -> Result<Option<Displaced>> {
        let GradeInputs {
            mut record, mut appeals, has_new_appeals, overrides_file, earlier, ..
        } = inputs;
        let is_set_aside = earlier.keep == Keep::Class;
        if is_set_aside {
            folder.retire_all_in(record::FOLDER);
        }
        if appeals.add(remember(graded, &mut record)) || has_new_appeals {
            folder.adopt(appeals::FILE);
            folder.stage_durably(appeals::FILE, |it| it.write_all(appeals.to_toml().as_bytes()))?;
        } else if is_set_aside && !appeals.all.is_empty() {
            folder.stage_earlier(appeals::FILE, appeals.to_toml().as_bytes())?;
        }
        overrides_file.stage(&folder)?;
        record.stage(&folder, &self.out, is_set_aside)?;
        folder.commit()
    }

    fn notice_of(&self, displaced: Displaced) -> Message {
        summary::displaced(displaced, &self.out, invocation::of_this_program())
    }
}

fn figure(Graded { submission, .. }: &Graded) -> Figure {
    let shown = points(submission.score, submission.max_score);
    Figure::new(submission.student.clone(), shown, submission.score)
}

pub(super) fn job_count(asked: Option<usize>, limits: &Limits) -> usize {
    asked.unwrap_or_else(|| default_jobs(limits)).max(1)
}

/// Replaces an interruption's message with one that says the run can be resumed.
pub(super) fn resumable(failure: impl Into<Failure>) -> Failure {
    match failure.into() {
        Failure::Interrupted => GradeError::Interrupted.into(),
        failure => failure,
    }
}
