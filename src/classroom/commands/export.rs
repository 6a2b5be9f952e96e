//! `export`: the students' copy of an assignment, alone or in a zip for the class.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::class_zip::ClassZip;
use crate::app::App;
use crate::app::Command;
use crate::app::CommandAnswer;
use crate::desktop::Disk;
use crate::desktop::files;
use crate::games::Failure;
use crate::games::board::{BoardRules, RulesFile};
use crate::language::{Message, ensure, messages};
use crate::report::{Block, Document, Tone};
use crate::scoring::assignment::Assignment;
use crate::scoring::teachers_scripts::answer_key;
use crate::script::Source;
use crate::storage::versioned::MAX_MIB;

messages! {
    enum ExportNote in "export-" {
        OntoOriginal { path: PathBuf },
        ProgramNeedsZip,
        TooLarge { limit: u64 },
        Wrote { path: PathBuf, tests: usize },
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExportRequest {
    pub assignment: PathBuf,
    /// The file to write. If `None`, the students' copy is only returned in the answer.
    pub out: Option<PathBuf>,
    /// The Sakusen executables or release archives to include, if `out` is a zip.
    #[serde(default)]
    pub programs: Vec<PathBuf>,
}

#[derive(Default, Serialize)]
pub struct ExportAnswer {
    /// The text of the students' copy of the assignment.
    pub assignment: String,
    /// The files in the zip, if one was written.
    pub packed: Vec<String>,
    pub warnings: Vec<Message>,
    #[serde(skip)]
    document: Document,
}

impl Command for ExportRequest {
    type Answer = ExportAnswer;

    fn run(&self, app: &mut App) -> Result<ExportAnswer, Failure> {
        let assignment = Assignment::open(&Disk, &self.assignment)?;
        app.check_assignment(&assignment)?;
        let language = app.students_language(&assignment);
        let copy = assignment
            .students_copy(language, |test| answer_key(&assignment, test, &mut *app.runner))?;
        ensure!(copy.len() as u64 <= MAX_MIB << 20, ExportNote::TooLarge { limit: MAX_MIB });
        let is_zip = self.out.as_ref().is_some_and(|it| files::has_ending(it, "zip"));
        ensure!(is_zip || self.programs.is_empty(), ExportNote::ProgramNeedsZip);
        let mut answer = ExportAnswer { assignment: copy.clone(), ..ExportAnswer::default() };
        let Some(path) = self.out.clone() else {
            answer.document.add(Block::Verbatim(copy.into()));
            return Ok(answer);
        };
        let originals = [&self.assignment].into_iter().chain(&assignment.script_paths);
        let is_original = originals.chain(&self.programs).any(|it| files::same_file(&path, it));
        ensure!(!(path.exists() && is_original), ExportNote::OntoOriginal { path });
        let tests = assignment.secret_tests();
        answer.document.text(ExportNote::Wrote { path: path.clone(), tests });
        if is_zip {
            let mut games = Vec::new();
            for Source { name, text } in assignment.public_rules() {
                let mut info = app.game_info(&BoardRules::File(RulesFile { name, text }))?;
                assignment.narrow_to_tested_widths(&mut info);
                games.push(info);
            }
            let zip = ClassZip {
                games: &games,
                assignment: &assignment,
                copy,
                omitted_tests: assignment.omitted_tests + tests as u64,
                programs: &self.programs,
                language,
            };
            let zip = zip.write(&path)?;
            answer.document.text(zip.contents());
            (answer.packed, answer.warnings) = (zip.names, zip.warnings);
        } else {
            files::write(&path, &copy)?;
        }
        Ok(answer)
    }
}

impl CommandAnswer for ExportAnswer {
    fn into_document(mut self) -> Document {
        self.warnings.into_iter().for_each(|it| self.document.say(Tone::Bad, it));
        self.document
    }

    fn notices(&self) -> Vec<Message> {
        self.warnings.clone()
    }
}
