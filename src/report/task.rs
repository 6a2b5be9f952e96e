//! What students are told of an assignment, both in a class's guide and in the page.

use super::Document;
use crate::games::GameFamily;
use crate::games::board::GameInfo;
use crate::games::jump::Jump;
use crate::language::{Message, messages};
use crate::scoring::assignment::{Assignment, ManualTest};

messages! {
    enum TaskText in "guide-" {
        Due { time: String },
        Withheld { helpers: Message },
        AlsoMarked { tests: Message },
        HiddenTests { count: u64 },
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

/// Which helpers students do not get, if there are any.
pub fn withheld(assignment: &Assignment) -> Option<Message> {
    let helpers = Message::list(assignment.conditions.withheld.iter().map(|it| format!("`{it}`")));
    (!helpers.is_empty()).then(|| TaskText::Withheld { helpers }.into())
}

/// What the teacher marks by hand, when the work is due, and how many tests students do not get.
pub fn grading_notes(assignment: &Assignment, omitted_tests: u64) -> impl Iterator<Item = Message> {
    let marked = assignment.manual_tests.iter().filter(|test| !test.hidden);
    let tests = Message::list(marked.map(ManualTest::title));
    let notes = [
        (!tests.is_empty()).then_some(TaskText::AlsoMarked { tests }),
        assignment.due.map(|it| TaskText::Due { time: it.strftime("%Y-%m-%d %H:%M").to_string() }),
        (omitted_tests > 0).then_some(TaskText::HiddenTests { count: omitted_tests }),
    ];
    notes.into_iter().flatten().map(Message::from)
}

/// Adds the rules of `games`, which are from rules files, and of the assignment's built-in games.
pub fn add_rules(assignment: &Assignment, games: &[GameInfo], document: &mut Document) {
    games.iter().for_each(|info| add_rules_file(info, document));
    let built_in = assignment.tests.iter().filter(|test| test.rules.is_jump());
    for game in GameFamily::ALL {
        if built_in.clone().any(|test| test.task.game() == game) {
            add_built_in_rules(game, document);
        }
    }
}

fn add_rules_file(info: &GameInfo, document: &mut Document) {
    document.heading(TaskText::RulesTitle { game: info.title.clone() });
    info.about.iter().for_each(|about| document.text(about.clone()));
    info.starts.iter().for_each(|&start| document.board(start));
    document.text(TaskText::RulesFile { file: info.rules.name().to_owned() });
    document.text(TaskText::RulesFunction);
}

fn add_built_in_rules(game: GameFamily, document: &mut Document) {
    use TaskText::*;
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
