//! What `export` writes when its file ends in `.zip`.

use std::path::{Path, PathBuf};

use super::class_files::ClassFiles;
use crate::classroom::handout::{Handout, PAGE_FILE, PackedProgram, PageClass};
use crate::classroom::handout::{named_page, nearby_page};
use crate::classroom::pages::guide::Guide;
use crate::desktop::files;
use crate::games::board::GameInfo;
use crate::language::{Language, Message, Result, messages};
use crate::script::{DEFINITIONS_FILE, definitions};

messages! {
    enum ClassZipNote in "handout-" {
        Holds { files: Message },
        NoProgram,
        NoPage,
        PageLeftOut { cause: Message },
        NotSakusen { name: String },
    }
}

pub struct ClassZip<'a> {
    pub files: &'a ClassFiles<'a>,
    pub class: &'a PageClass<'a>,
    /// The games defined by the rules files that students get.
    pub games: &'a [GameInfo],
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
        let ClassZip { games, omitted_tests, language, .. } = self;
        let programs = PackedProgram::read_all(self.programs)?;
        // A page that the teacher did not ask for is no reason to write no zip.
        let (page, bad_page) = match named_page(self.programs)? {
            Some(page) => (Some(page), None),
            None => match nearby_page(self.programs) {
                Ok(page) => (page, None),
                Err(cause) => (None, Some(ClassZipNote::PageLeftOut { cause })),
            },
        };
        let guide = Guide {
            assignment: self.files.assignment,
            games,
            starters: &self.files.starters,
            programs: &programs,
            has_page: page.is_some(),
            omitted_tests,
        };
        let strangers = programs.iter().filter(|it| !it.is_sakusen);
        let strangers = strangers.map(|it| ClassZipNote::NotSakusen { name: it.name.clone() });
        let no_program = (programs.is_empty() && page.is_none()).then_some(ClassZipNote::NoProgram);
        let warnings = strangers.chain(bad_page).chain(no_program);
        let warnings = warnings.map(Message::from).collect();

        let mut handout = Handout::default();
        handout.add(&Guide::file_name(language), guide.to_html(language))?;
        if let Some(page) = page {
            handout.add(PAGE_FILE, page.filled(self.class))?;
        }
        self.files.all().try_for_each(|(name, text)| handout.add(name, text))?;
        handout.add(DEFINITIONS_FILE, definitions(language))?;
        programs.into_iter().try_for_each(|it| handout.add_program(it))?;
        files::write(path, handout.to_zip().map_err(files::cannot_write(path))?)?;
        Ok(WrittenZip { names: handout.names().map(String::from).collect(), warnings })
    }
}

impl WrittenZip {
    /// How to include the page, if the zip lacks it and no warning says so.
    pub fn advice(&self) -> Option<Message> {
        let lacks_page = self.names.iter().all(|it| it != PAGE_FILE);
        (lacks_page && self.warnings.is_empty()).then(|| ClassZipNote::NoPage.into())
    }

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
