//! What `grade` shows when it has finished.

use std::path::{Path, PathBuf};

use super::writing::WrittenClass;
use crate::classroom::output::Displaced;
use crate::classroom::pages::feedback;
use crate::classroom::record::{ClassOptions, ClassRecord};
use crate::classroom::run::ClassRun;
use crate::classroom::students::Class;
use crate::language::{Message, Result, messages};
use crate::report::{Block, Document, Tone};
use crate::text::{PROGRAM, quoted};

messages! {
    enum GradeSummary in "grade-" {
        Done { summary: Message },
        DoneWithSaved { summary: Message, saved: usize },
        Files { folder: PathBuf, names: Message },
        Outdated { path: PathBuf },
        SetAside { folder: PathBuf, command: String },
    }
}

/// The report for the terminal. `has_download` is whether this run was given a download.
pub fn document(
    written: &mut WrittenClass,
    run: &ClassRun,
    has_download: bool,
) -> Result<Document> {
    let remarks = std::mem::take(&mut written.gradebook_remarks);
    let (report, mut document) = (written.report(run), Document::default());
    // Someone who grades a single script wants to see each test, and why it failed.
    if let [only] = &written.graded[..] {
        let marks = only.marks(run.store, run.assignment)?;
        document.blocks.extend(marks.feedback.faults.into_iter().map(Block::Fault));
        document.append(feedback::scores(&marks.tests, run.assignment));
        document.append(feedback::steps_to_do(&marks.tests, run.assignment, 1));
    }
    document.append(report.for_terminal());
    if written.graded.len() > 1 {
        report.add_shipped(&mut document);
    }
    document.blocks.extend(
        run.class.layout_note().filter(|_| has_download).map(|it| Block::Text(Tone::Aside, it)),
    );
    document.append(report.warnings());
    document.append(remarks);
    document.append(report.to_decide());

    let summary = report.summary();
    document.heading(match written.graded.iter().filter(|it| !it.is_fresh).count() {
        0 => GradeSummary::Done { summary },
        saved => GradeSummary::DoneWithSaved { summary, saved },
    });
    Ok(document)
}

/// The closing lines, which list the files written and any gradebooks that are now outdated.
pub fn files(out: &Path, names: &[&str], outdated: &[String]) -> Document {
    let mut document = Document::default();
    let names = Message::list(names.iter().map(|it| format!("`{it}`")));
    document.aside(GradeSummary::Files { folder: out.into(), names });
    outdated
        .iter()
        .for_each(|it| document.say(Tone::Bad, GradeSummary::Outdated { path: out.join(it) }));
    document
}

/// A notice of the files that were moved to `earlier/N`. If they are a whole class, it includes the
/// command that restores the class.
pub fn displaced(displaced: Displaced, out: &Path, program: Option<String>) -> Message {
    let record = displaced.is_class.then(|| ClassRecord::read(&displaced.folder).ok().flatten());
    let Some(ClassRecord { options, .. }) = record.flatten() else { return displaced.notice() };
    // Forward slashes suit every shell.
    let word =
        |path: &Path| quoted(&path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/"));
    let assignment =
        ClassOptions::assignment_name(&options).map(|it| format!(" --assignment {}", word(it)));
    let (program, assignment) = (program.unwrap_or(PROGRAM.into()), assignment.unwrap_or_default());
    let command = format!(
        "{program} grade {} --add --out {}{assignment}",
        word(&displaced.folder),
        word(out)
    );
    GradeSummary::SetAside { folder: displaced.folder, command }.into()
}

/// A note of the layout that was recognised, and the warnings about the class as a whole.
pub fn how_it_was_read(class: &Class) -> Document {
    let mut document = Document::default();
    class.layout_note().into_iter().for_each(|note| document.aside(note));
    class.warnings.iter().for_each(|warning| document.say(Tone::Bad, warning.clone()));
    document
}
