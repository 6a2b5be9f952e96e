//! The requests of the one-file page's first view: what the student is asked to do, and the other
//! tasks that they may choose.

use serde::{Deserialize, Serialize};

use super::NoParams;
use crate::games::Failure;
use crate::games::board::{BoardRules, RulesFile};
use crate::language::{Message, messages};
use crate::report::{Document, task};
use crate::scoring::assignment::{Assignment, Test};
use crate::scoring::shipped;
use crate::script::Source;
use crate::workbench::call::PageCall;

messages! {
    enum TaskError in "workbench-" { NoSuchTask { name: String } }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TaskReply {
    title: Message,
    description: Option<Message>,
    starters: Vec<TextFile>,
    /// Empty for a rules file with no assignment, whose tests are known only once it is solved.
    tests: Vec<TaskTest>,
    /// The helpers that are withheld, the due date, and what else is graded.
    notes: Vec<Message>,
    /// The rules of the task's games, as HTML.
    rules: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TextFile {
    path: String,
    text: String,
}

impl From<Source> for TextFile {
    fn from(source: Source) -> TextFile {
        TextFile { path: source.name, text: source.text.to_string() }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TaskTest {
    name: String,
    title: Message,
    points: f64,
    /// In an exercise, the file that this test runs.
    file: Option<String>,
    hint: Option<Message>,
}

pub fn task(call: &mut PageCall, _: NoParams) -> Result<TaskReply, Failure> {
    let (given, game) = (call.app.assignment(None)?, call.app.default_board_game()?);
    let has_tests = given.is_some() || game.rules.is_jump();
    let assignment = given.unwrap_or_else(|| match game.rules.is_jump() {
        true => Assignment::for_any_script(),
        false => Assignment::of_game(&game, &[]),
    });
    let mut games = Vec::new();
    for file in assignment.rules_files() {
        let mut info = call.app.game_info(&BoardRules::File(file.clone()))?;
        assignment.narrow_to_tested_widths(&mut info);
        games.push(info);
    }
    let mut rules = Document::default();
    task::add_rules(&assignment, &games, &mut rules);
    let listed = |test: &Test| TaskTest {
        name: test.name.clone(),
        title: test.title(),
        points: test.points,
        file: test.file.as_ref().map(|_| test.slot().file_name()),
        hint: test.hint.clone(),
    };
    let notes = task::grading_notes(&assignment, assignment.omitted_tests);
    Ok(TaskReply {
        title: assignment.title(),
        description: assignment.description.clone(),
        starters: assignment.starters(call.app.language()).into_iter().map(Into::into).collect(),
        tests: assignment.tests.iter().filter(|_| has_tests).map(listed).collect(),
        notes: task::withheld(&assignment).into_iter().chain(notes).collect(),
        rules: call.html(&rules),
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShippedTask {
    name: &'static str,
    title: Message,
    /// Whether `name` is that of a rules file, and not of a built-in assignment.
    is_rules: bool,
}

pub fn shipped_tasks(call: &mut PageCall, _: NoParams) -> Result<Vec<ShippedTask>, Failure> {
    let of_assignment =
        |(name, it): (_, Assignment)| ShippedTask { name, title: it.title(), is_rules: false };
    let mut tasks = Vec::from_iter(Assignment::builtins(&*call.app.files).map(of_assignment));
    for name in shipped::rules_names() {
        let rules = shipped::rules(name, call.app.language()).expect("it is shipped");
        let rules = BoardRules::File(RulesFile { name: rules.name, text: rules.text });
        tasks.push(ShippedTask { name, title: call.app.game_info(&rules)?.title, is_rules: true });
    }
    Ok(tasks)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulesName {
    name: String,
}

pub fn shipped_rules(
    call: &mut PageCall,
    RulesName { name }: RulesName,
) -> Result<TextFile, Failure> {
    Ok(shipped::rules(&name, call.app.language()).ok_or(TaskError::NoSuchTask { name })?.into())
}
