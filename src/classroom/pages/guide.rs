//! The page in a class's zip that tells a beginner what to do.

use crate::classroom::handout::{PAGE_FILE, PackedProgram, System};
use crate::games::GameFamily;
use crate::games::board::GameInfo;
use crate::games::jump::Jump;
use crate::language::{Language, Message, messages};
use crate::report::Block;
use crate::report::Document;
use crate::scoring::assignment::{Assignment, ManualTest};
use crate::script::Source;
use crate::text::quoted;

messages! {
    enum GuideText in "guide-" {
        FileName,
        Subtitle,
        Task,
        Due { time: String },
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
        Withheld { helpers: Message },
        HandIn,
        DownloadHandIn { starters: Message },
        WhatToHandIn { starters: Message },
        AlsoMarked { tests: Message },
        HiddenTests { count: u64 },
        Terminal,
        Commands,
        Helpers,
        JumpTitle,
        JumpRules,
        JumpFunction,
        RulesTitle { game: Message },
        RulesFile { file: String },
        RulesFunction,
        NumeronTitle,
        NumeronRules,
        NumeronFunction,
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
        let withheld = &self.assignment.conditions.withheld;
        if !withheld.is_empty() {
            document.text(GuideText::Withheld {
                helpers: Message::list(withheld.iter().map(|it| format!("`{it}`"))),
            });
        }

        document.heading(GuideText::HandIn);
        document.text(match self.has_page {
            true => GuideText::DownloadHandIn { starters: starters.clone() },
            false => GuideText::WhatToHandIn { starters: starters.clone() },
        });
        let marked = self.assignment.manual_tests.iter().filter(|test| !test.hidden);
        let tests = Message::list(marked.map(ManualTest::title));
        if !tests.is_empty() {
            document.text(GuideText::AlsoMarked { tests });
        }
        if let Some(due) = self.assignment.due {
            document.text(GuideText::Due { time: due.strftime("%Y-%m-%d %H:%M").to_string() });
        }
        if self.omitted_tests > 0 {
            document.text(GuideText::HiddenTests { count: self.omitted_tests });
        }
        self.games.iter().for_each(|info| add_rules_file(info, &mut document));
        let built_in = self.assignment.tests.iter().filter(|test| test.rules.is_jump());
        for game in GameFamily::ALL {
            if built_in.clone().any(|test| test.task.game() == game) {
                add_built_in_rules(game, &mut document);
            }
        }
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

fn add_rules_file(info: &GameInfo, document: &mut Document) {
    document.heading(GuideText::RulesTitle { game: info.title.clone() });
    info.about.iter().for_each(|about| document.text(about.clone()));
    info.starts.iter().for_each(|&start| document.board(start));
    document.text(GuideText::RulesFile { file: info.rules.name().to_owned() });
    document.text(GuideText::RulesFunction);
}

fn add_built_in_rules(game: GameFamily, document: &mut Document) {
    use GuideText::*;
    let (title, rules, function) = match game {
        GameFamily::Board => (JumpTitle, JumpRules, JumpFunction),
        GameFamily::Numeron => (NumeronTitle, NumeronRules, NumeronFunction),
    };
    document.heading(title);
    document.text(rules);
    if game == GameFamily::Board {
        document.board(Jump::info().starts[0]);
    }
    document.text(function);
}
