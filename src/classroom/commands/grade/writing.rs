//! Grades a class, and stages every file of its output folder.

use super::gradebooks::{Gradebooks, IMPORTS};
use super::inputs::GradeInputs;
use crate::app::{Activity, App};
use crate::classroom::copies::{self, Copies};
use crate::classroom::gradebook::{CanvasUpload, GradeRow, ReturnedAs};
use crate::classroom::graded::Graded;
use crate::classroom::intake::PassedOver;
use crate::classroom::output::OutputFolder;
use crate::classroom::pages::class::{ClassReport, documents};
use crate::classroom::pages::copies::{self as pairs, PairsPage};
use crate::classroom::pages::feedback::StudentPage;
use crate::classroom::reference::{self, ReferenceScore};
use crate::classroom::results_file;
use crate::classroom::run::{ClassRun, StudentResult};
use crate::classroom::submission::PAGES;
use crate::desktop::files;
use crate::games::{Failure, GameFamily};
use crate::language::{Language, Result};
use crate::report::Document;

pub struct FolderWriter<'a> {
    pub app: &'a App,
    pub inputs: &'a GradeInputs,
    pub run: &'a ClassRun<'a>,
    pub folder: &'a OutputFolder<'a>,
    /// The language of the pages.
    pub language: Language,
}

pub struct WrittenClass<'a> {
    pub graded: Vec<Graded>,
    pub shipped: Vec<ReferenceScore>,
    pub copies: Copies<'a>,
    /// Sorted by file.
    pub passed_over: Vec<PassedOver>,
    /// The files written, except the students' pages.
    pub files: Vec<&'static str>,
    /// The new names of earlier gradebooks that this run did not write again.
    pub outdated: Vec<String>,
    pub gradebook_remarks: Document,
}

impl WrittenClass<'_> {
    pub fn report<'a>(&'a self, run: &ClassRun<'a>) -> ClassReport<'a> {
        let rows = run.class.in_roster_order().into_iter();
        ClassReport {
            rows: rows.map(|it| (&run.class.students[it], &self.graded[it])).collect(),
            assignment: run.assignment,
            warnings: &run.class.warnings,
            shipped: &self.shipped,
            clusters: &self.copies.clusters,
            passed_over: &self.passed_over,
        }
    }
}

impl<'a> FolderWriter<'a> {
    pub fn grade_and_stage(&self) -> Result<WrittenClass<'a>, Failure> {
        let FolderWriter { inputs, run, folder, language, .. } = *self;
        let mut graded = self.grade_students()?;
        let copies = copies::flag(&mut graded, run.class, run.assignment, &inputs.archives);
        let shipped =
            if run.record.options.no_shipped { Vec::new() } else { self.grade_shipped(&graded)? };
        let students_own = graded.iter().flat_map(|it| &it.passed_over);
        let mut passed_over: Vec<_> =
            run.class.passed_over.iter().chain(students_own).cloned().collect();
        passed_over.sort_by(|a, b| a.file.cmp(&b.file));
        passed_over.dedup();

        folder.stage_durably(results_file::FILE, |it| {
            results_file::write(it, run, &graded, &shipped, &passed_over)
        })?;
        let (mut files, gradebook_remarks) = self.stage_gradebooks(&graded)?;
        files.insert(0, results_file::FILE);
        files.push("index.html");
        let outdated = IMPORTS.into_iter().filter_map(|name| folder.outdate(name)).collect();
        let written = WrittenClass {
            graded,
            shipped,
            copies,
            passed_over,
            files,
            outdated,
            gradebook_remarks,
        };
        self.stage_documents()?;
        let page = written.report(run).page(&self.stage_further_pairs(&written)?, language);
        folder.stage("index.html", page.as_bytes())?;

        inputs.earlier.pages.iter().filter(|it| is_page(it)).for_each(|it| folder.retire(it));
        folder.retire_ours_in(PAGES);
        [documents::FOLDER, pairs::FOLDER].into_iter().for_each(|it| folder.retire_ours_in(it));
        Ok(written)
    }

    fn grade_students(&self) -> Result<Vec<Graded>, Failure> {
        let FolderWriter { app, run, folder, language, .. } = *self;
        let stage = app.observer.begin(Activity::Grading);
        run.grade(&*app.runner, &|share| stage.set(share), |result: StudentResult| {
            let (name, upload) = (&result.submission.feedback, CanvasUpload::of(result.student));
            let page = StudentPage { assignment: run.assignment, result };
            if upload.is_some_and(|it| it.returned_as == ReturnedAs::Text) {
                folder.hold(name, page.to_text(language).as_bytes())?;
            }
            folder.stage(name, page.to_html(language).as_bytes())
        })
    }

    fn grade_shipped(&self, graded: &[Graded]) -> Result<Vec<ReferenceScore>, Failure> {
        let ClassRun { assignment, store, jobs, .. } = *self.run;
        let stage = self.app.observer.begin(Activity::GradingShipped);
        let is_played = |game: &GameFamily| graded.iter().any(|it| it.games.contains(game));
        let games: Vec<GameFamily> = GameFamily::ALL.into_iter().filter(is_played).collect();
        reference::scores(assignment, &games, store, &*self.app.runner, jobs, &|it| stage.set(it))
    }

    /// Stages the gradebook files. Returns their names, and notes to read before uploading them.
    fn stage_gradebooks(&self, graded: &[Graded]) -> Result<(Vec<&'static str>, Document)> {
        let FolderWriter { inputs, run, folder, language, .. } = *self;
        let row = |at: usize| {
            let Graded { submission, seen, test_scores, .. } = &graded[at];
            submission.row(&run.class.students[at], seen, test_scores.clone())
        };
        let rows: Vec<GradeRow> = run.class.in_roster_order().into_iter().map(row).collect();
        let Gradebooks { files, zips, remarks } = Gradebooks::of(&rows, inputs, language)?;
        let mut names = Vec::new();
        for (name, bytes) in files {
            folder.stage(name, &bytes)?;
            names.push(name);
        }
        let read = |page: &str, returned_as| match returned_as {
            ReturnedAs::Text => std::fs::read(folder.held(page)),
            ReturnedAs::Page | ReturnedAs::Zip => std::fs::read(folder.source_of(page)),
        };
        for (name, zip) in zips {
            folder.stage_durably(name, |writer| zip.write(read, writer))?;
            names.push(name);
        }
        Ok((names, remarks))
    }

    fn stage_documents(&self) -> Result<()> {
        for readable in self.run.class.students.iter().flat_map(documents::LinkedDocument::all_of) {
            let Some((path, (_, kept))) = readable.path().zip(readable.document.contents.as_ref())
            else {
                continue;
            };
            let read = || kept.read().map_err(files::cannot_read(readable.document.file.as_ref()));
            self.folder.stage_once(&path, || Ok(readable.copy_of(read()?)))?;
        }
        Ok(())
    }

    fn stage_further_pairs(&self, written: &WrittenClass) -> Result<Vec<PairsPage>> {
        let mut pages = Vec::new();
        for (row, all) in written.copies.further_pairs() {
            let submission = &written.graded[row].submission;
            let (student, path) =
                (submission.label(), submission.feedback.replacen(PAGES, pairs::FOLDER, 1));
            self.folder
                .stage(&path, pairs::pairs_page(&student, &all, self.language).as_bytes())?;
            pages.push(PairsPage {
                student,
                path,
                others: all.into_iter().map(|it| it.names[1].clone()).collect(),
            });
        }
        Ok(pages)
    }
}

/// Whether `name` is an HTML file directly in the pages' folder. The name comes from the record,
/// which could have been edited to make the run remove some other file.
fn is_page(name: &str) -> bool {
    name.strip_prefix(PAGES)
        .and_then(|it| it.strip_prefix('/'))
        .is_some_and(|it| !it.contains(['/', '\\']) && it.ends_with(".html"))
}
