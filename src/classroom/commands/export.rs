//! `export`: the students' copy of an assignment, alone, in the page or in a zip for the class.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::class_files::ClassFiles;
use super::class_zip::ClassZip;
use crate::app::App;
use crate::app::Command;
use crate::app::CommandAnswer;
use crate::classroom::handout::{is_page, required_page};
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
        OntoProgram { path: PathBuf },
        ProgramNeedsZip,
        TooLarge { limit: u64 },
        Wrote { path: PathBuf, tests: usize },
        PageHolds { files: Message },
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExportRequest {
    pub assignment: PathBuf,
    /// The file to write. If `None`, the students' copy is only returned in the answer.
    pub out: Option<PathBuf>,
    /// Sakusen's executables, page, release archives or their folders, if `out` is a zip or a page.
    #[serde(default)]
    pub programs: Vec<PathBuf>,
}

#[derive(Default, Serialize)]
pub struct ExportAnswer {
    /// The text of the students' copy of the assignment.
    pub assignment: String,
    /// The files in the zip or the page, if one was written.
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
        let is_page = self.out.as_deref().is_some_and(is_page);
        ensure!(is_zip || is_page || self.programs.is_empty(), ExportNote::ProgramNeedsZip);
        let mut answer = ExportAnswer { assignment: copy.clone(), ..ExportAnswer::default() };
        let Some(path) = self.out.clone() else {
            answer.document.add(Block::Verbatim(copy.into()));
            return Ok(answer);
        };
        let is_out = |it: &PathBuf| path.exists() && files::same_file(&path, it);
        let mut originals = [&self.assignment].into_iter().chain(&assignment.script_paths);
        ensure!(!originals.any(is_out), ExportNote::OntoOriginal { path });
        let page = is_page.then(|| required_page(&self.programs)).transpose()?;
        let mut programs = self.programs.iter().chain(page.as_ref().map(|it| &it.path));
        ensure!(!programs.any(is_out), ExportNote::OntoProgram { path });
        let tests = assignment.secret_tests();
        answer.document.text(ExportNote::Wrote { path: path.clone(), tests });
        if !is_zip && !is_page {
            files::write(&path, &copy)?;
            return Ok(answer);
        }
        let class_files = ClassFiles::new(&assignment, &copy, language)?;
        let chosen_language = app.given_language.or(assignment.language);
        let class = class_files.for_page(&self.assignment, chosen_language);
        if let Some(page) = page {
            files::write(&path, page.filled(&class))?;
            answer.packed = class_files.all().map(|(name, _)| name.to_owned()).collect();
            let files = Message::list(answer.packed.clone());
            answer.document.text(ExportNote::PageHolds { files });
        } else {
            let mut games = Vec::new();
            for Source { name, text } in assignment.public_rules() {
                let mut info = app.game_info(&BoardRules::File(RulesFile { name, text }))?;
                assignment.narrow_to_tested_widths(&mut info);
                games.push(info);
            }
            let zip = ClassZip {
                games: &games,
                files: &class_files,
                class: &class,
                omitted_tests: assignment.omitted_tests + tests as u64,
                programs: &self.programs,
                language,
            };
            let zip = zip.write(&path)?;
            answer.document.text(zip.contents());
            zip.advice().into_iter().for_each(|it| answer.document.aside(it));
            (answer.packed, answer.warnings) = (zip.names, zip.warnings);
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
