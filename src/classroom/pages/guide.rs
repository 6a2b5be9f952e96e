//! The page in a class's zip that tells a beginner what to do.

use crate::classroom::handout::{PAGE_FILE, PackedProgram, System};
use crate::games::board::GameInfo;
use crate::language::{Language, Message, messages};
use crate::report::{Block, Document, task};
use crate::scoring::assignment::Assignment;
use crate::script::Source;
use crate::text::quoted;

messages! {
    enum GuideText in "guide-" {
        FileName,
        Subtitle,
        Task,
        Start,
        Unpack,
        OpenPage { page: String },
        OwnEditor,
        SeparateFiles,
        OnWindows { program: String },
        WindowsWarning,
        OnMac { program: String },
        OnLinux { program: String },
        NoProgram,
        Opens,
        Write,
        Edit { starters: Message },
        Save,
        EditInPage { starters: Message },
        BackUp,
        HandIn,
        DownloadHandIn { starters: Message },
        WhatToHandIn { starters: Message },
        Terminal,
        Commands,
        Helpers,
    }
}

pub struct Guide<'a> {
    pub assignment: &'a Assignment,
    /// The games defined by the rules files that students get.
    pub games: &'a [GameInfo],
    pub starters: &'a [Source],
    pub programs: &'a [PackedProgram],
    /// Whether the zip holds the page, which is then what the numbered steps describe.
    pub has_page: bool,
    /// How many tests the students' copy lacks.
    pub omitted_tests: u64,
}

impl Guide<'_> {
    pub fn file_name(language: Language) -> String {
        Message::from(GuideText::FileName).text(language)
    }

    pub fn to_html(&self, language: Language) -> String {
        let mut document = Document::default();
        let starters = Message::list(self.starters.iter().map(|it| format!("`{}`", it.name)));
        if let Some(description) = &self.assignment.description {
            document.heading(GuideText::Task);
            document.text(description.clone());
        }
        document.heading(GuideText::Start);
        document.text(GuideText::Unpack);
        if self.has_page {
            document.text(GuideText::OpenPage { page: PAGE_FILE.to_owned() });
            document.heading(GuideText::Write);
            document.text(GuideText::EditInPage { starters: starters.clone() });
            document.text(GuideText::BackUp);
        } else {
            self.add_program_start(&mut document);
            document.heading(GuideText::Write);
            add_editing(&starters, &mut document);
        }
        task::withheld(self.assignment).into_iter().for_each(|it| document.text(it));

        document.heading(GuideText::HandIn);
        document.text(match self.has_page {
            true => GuideText::DownloadHandIn { starters: starters.clone() },
            false => GuideText::WhatToHandIn { starters: starters.clone() },
        });
        task::grading_notes(self.assignment, self.omitted_tests).for_each(|it| document.text(it));
        task::add_rules(self.assignment, self.games, &mut document);
        let has_program = self.own_programs().next().is_some();
        if self.has_page && has_program {
            document.heading(GuideText::OwnEditor);
            self.add_program_start(&mut document);
            add_editing(&starters, &mut document);
            document.text(GuideText::SeparateFiles);
        }
        if has_program || !self.has_page {
            self.add_commands(&mut document);
        }
        document.to_html(&self.assignment.title(), &GuideText::Subtitle.into(), language)
    }

    fn own_programs(&self) -> impl Iterator<Item = &PackedProgram> {
        self.programs.iter().filter(|it| it.is_sakusen)
    }

    fn add_program_start(&self, document: &mut Document) {
        for PackedProgram { name, system, .. } in self.own_programs() {
            let program = name.clone();
            document.text(match system {
                System::Windows => GuideText::OnWindows { program },
                System::Mac => GuideText::OnMac { program },
                System::Linux => GuideText::OnLinux { program },
            });
            if *system == System::Windows {
                document.aside(GuideText::WindowsWarning);
            }
        }
        if self.own_programs().next().is_none() {
            document.text(GuideText::NoProgram);
            document.add(command_lines("sakusen", &["web"]));
        }
        document.text(GuideText::Opens);
    }

    fn add_commands(&self, document: &mut Document) {
        let program = self.own_programs().next().map_or("sakusen".to_owned(), |it| {
            let here = if it.system == System::Windows { ".\\" } else { "./" };
            format!("{here}{}", it.name)
        });
        let script = self.starters.first().map(|it| quoted(&it.name)).unwrap_or_default();
        document.heading(GuideText::Terminal);
        document.text(GuideText::Commands);
        let commands = ["check", "score", "repl"].map(|command| format!("{command} {script}"));
        document.add(command_lines(&program, &commands));
        document.aside(GuideText::Helpers);
    }
}

fn add_editing(starters: &Message, document: &mut Document) {
    document.text(GuideText::Edit { starters: starters.clone() });
    document.text(GuideText::Save);
}

fn command_lines(program: &str, commands: &[impl AsRef<str>]) -> Block {
    let line = |it: &str| format!("{program} {it} --assignment assignment.toml");
    Block::Verbatim(Message::lines(commands.iter().map(|it| line(it.as_ref()))))
}
