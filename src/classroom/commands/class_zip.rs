//! What `export` writes when its file ends in `.zip`.

use std::path::{Path, PathBuf};

use crate::classroom::handout::{Handout, PackedProgram};
use crate::classroom::pages::guide::Guide;
use crate::desktop::files;
use crate::games::board::GameInfo;
use crate::language::{Language, Message, Result, messages};
use crate::scoring::assignment::{self, Assignment};
use crate::script::{DEFINITIONS_FILE, definitions};

messages! {
    enum ClassZipNote in "handout-" {
        Holds { files: Message },
        NoProgram,
        NotSakusen { name: String },
    }
}

pub struct ClassZip<'a> {
    pub assignment: &'a Assignment,
    /// The games defined by the rules files that students get.
    pub games: &'a [GameInfo],
    /// The text of the students' copy of the assignment.
    pub copy: String,
    pub omitted_tests: u64,
    pub programs: &'a [PathBuf],
    pub language: Language,
}

pub struct WrittenZip {
    pub names: Vec<String>,
    pub warnings: Vec<Message>,
}

impl ClassZip<'_> {
    pub fn write(self, path: &Path) -> Result<WrittenZip> {
        let ClassZip { assignment, games, omitted_tests, language, .. } = self;
        let (starters, programs) =
            (assignment.starters(language), PackedProgram::read_all(self.programs)?);
        let guide =
            Guide { assignment, games, starters: &starters, programs: &programs, omitted_tests };
        let strangers = programs.iter().filter(|it| !it.is_sakusen);
        let strangers = strangers.map(|it| ClassZipNote::NotSakusen { name: it.name.clone() });
        let warnings = strangers.chain(programs.is_empty().then_some(ClassZipNote::NoProgram));
        let warnings = warnings.map(Message::from).collect();

        let mut handout = Handout::default();
        handout.add(&Guide::file_name(language), guide.to_html(language))?;
        handout.add(assignment::FILE, self.copy)?;
        starters
            .iter()
            .chain(&assignment.public_rules())
            .chain(&assignment.public_opponents())
            .try_for_each(|it| handout.add(&it.name, it.text.as_bytes()))?;
        handout.add(DEFINITIONS_FILE, definitions(language))?;
        programs.into_iter().try_for_each(|it| handout.add_program(it))?;
        files::write(path, handout.to_zip().map_err(files::cannot_write(path))?)?;
        Ok(WrittenZip { names: handout.names().map(String::from).collect(), warnings })
    }
}

impl WrittenZip {
    /// A message that lists the zip's top-level files and folders.
    pub fn contents(&self) -> Message {
        let outermost = self.names.iter().filter_map(|it| it.split_inclusive('/').next());
        let mut names: Vec<String> = Vec::new();
        for name in outermost {
            if !names.iter().any(|it| it == name) {
                names.push(name.to_owned());
            }
        }
        ClassZipNote::Holds { files: Message::list(names) }.into()
    }
}
