//! `autograde`: one student's marks, as Gradescope reads them.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::app::Command;
use crate::app::CommandAnswer;
use crate::classroom::gradescope::{GradescopeResults, retry_doubtful_tests};
use crate::classroom::marking::{Entry, Marker, Marks};
use crate::classroom::students::read_student;
use crate::desktop::files;
use crate::games::{Failure, GameFamily};
use crate::language::messages;
use crate::report::{Document, Tone};
use crate::scoring::assignment::{Assignment, Test};

messages! {
    enum AutogradeNote in "autograde-" { Wrote { path: PathBuf }, NoScore }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AutogradeRequest {
    /// The folder with one student's files.
    pub submission: PathBuf,
    /// The file to write.
    pub results: PathBuf,
    pub assignment: Option<PathBuf>,
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct AutogradeAnswer {
    /// In Gradescope's format.
    pub results: serde_json::Value,
    #[serde(skip)]
    document: Document,
}

impl Command for AutogradeRequest {
    type Answer = AutogradeAnswer;

    fn run(&self, app: &mut App) -> Result<AutogradeAnswer, Failure> {
        let assignment =
            app.assignment(self.assignment.as_deref())?.unwrap_or_else(Assignment::for_any_script);
        let student = read_student(&self.submission, &assignment)?;
        let entries = Entry::all_of(&student, &assignment, GameFamily::Board);
        let is_taken = |test: &&Test| entries.iter().any(|it| it.slot == test.slot());
        let results = GradescopeResults {
            assignment: &assignment,
            planned: assignment.tests.iter().filter(is_taken).collect(),
            notes: student.remarks(),
            language: app.students_language(&assignment),
        };
        let save = |marks: &Marks, is_confirmed: bool| {
            let results = results.to_json(marks, is_confirmed);
            files::write(&self.results, format!("{results:#}\n")).map(|()| results)
        };

        // The file is rewritten after every test, so that the student still sees the finished tests
        // if Gradescope's time runs out.
        save(&Marks::default(), false)?;
        let (marks, is_confirmed) =
            match mark(&assignment, &entries, app, |it| drop(save(it, false))) {
                Err(failure @ Failure::Rules(_)) => {
                    files::write(&self.results, format!("{:#}\n", results.of_broken_rules()))?;
                    return Err(failure);
                }
                marked => marked?,
            };
        let results = save(&marks, is_confirmed)?;
        let mut document = Document::default();
        document.text(AutogradeNote::Wrote { path: self.results.clone() });
        if results.get("score").is_none() {
            document.say(Tone::Bad, AutogradeNote::NoScore);
        }
        Ok(AutogradeAnswer { results, document })
    }
}

/// Returns the marks, and whether every time limit in them was confirmed by a second try.
fn mark(
    assignment: &Assignment,
    entries: &[Entry],
    app: &mut App,
    after_each: impl FnMut(&Marks),
) -> Result<(Marks, bool), Failure> {
    // Solving a game finds any fault in its rules, whether or not this script would meet it.
    if assignment.rules_files().next().is_some() {
        app.check_assignment(assignment)?;
    }
    let policy = assignment.policy;
    let mut marker = Marker { assignment, policy, worker: &mut *app.runner };
    let mut marks = marker.mark(entries, &|_| (), after_each)?;
    let is_confirmed = retry_doubtful_tests(assignment, &mut marks.tests, |assignment| {
        let mut marker = Marker { assignment, policy, worker: &mut *app.runner };
        Ok(marker.mark(entries, &|_| (), |_| ())?.tests)
    })?;
    Ok((marks, is_confirmed))
}

impl CommandAnswer for AutogradeAnswer {
    fn into_document(self) -> Document {
        self.document
    }
}
