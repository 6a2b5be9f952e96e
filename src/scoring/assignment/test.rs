//! One test of an assignment: what it measures, and what a result is worth.

use serde_json::{Map, Value};

use super::scripts::file_name;
use super::{Measure, two_places};
use crate::games::GameFamily;
use crate::games::board::BoardRules;
use crate::jobs::trial::Task;
use crate::language::Message;
use crate::scoring::slot::Slot;

#[derive(Clone, Debug)]
pub struct Test {
    /// The test's random streams derive from this name and the seed, so it is never translated.
    pub name: String,
    pub(super) title: Message,
    pub task: Task,
    /// Which board game is played. It is unused if the task is for Numeron.
    pub rules: BoardRules,
    pub measure: Measure,
    pub points: f64,
    /// A result of `none` earns no points and a result of `full` earns them all, linearly between.
    pub none: f64,
    pub full: f64,
    pub hidden: bool,
    /// The name of the student's file that this test runs, without the extension.
    pub file: Option<String>,
    /// Whether students get its opponent's script.
    pub public: bool,
    pub hint: Option<Message>,
    /// The test's index among all the assignment's tests, including the manual ones.
    pub place: usize,
    /// See [`Slot::is_strategy_file`].
    pub(super) is_for_strategy_file: bool,
    /// Its keys as the teacher wrote them, for [`Assignment::hash`](super::Assignment::hash).
    pub(super) written_keys: Map<String, Value>,
}

impl Test {
    /// A test worth one point, whose score is simply its result, a share from 0 to 1.
    pub fn of_one_point(name: String, rules: BoardRules, task: Task, measure: Measure) -> Test {
        let (points, none, full) = (1.0, 0.0, 1.0);
        Test {
            title: Message::verbatim(&name),
            name,
            task,
            rules,
            measure,
            points,
            none,
            full,
            hidden: false,
            file: None,
            public: false,
            hint: None,
            place: 0,
            is_for_strategy_file: false,
            written_keys: Map::new(),
        }
    }

    /// What a reader sees in place of its name.
    pub fn title(&self) -> Message {
        self.title.clone()
    }

    /// The title with quotation marks, for use inside a sentence.
    pub fn quoted_title(&self) -> Message {
        super::titles::quoted(self.title())
    }

    /// The points for a result, to two places.
    pub fn score(&self, result: f64) -> f64 {
        let score = two_places(self.points * self.share_earned(result).clamp(0.0, 1.0));
        // A step that is not passed must not get full points through rounding, even if only one
        // move in a hundred thousand was wrong.
        let is_nearly_done = self.is_step() && !self.is_passed(result) && score == self.points;
        if is_nearly_done { two_places((score - 0.01).max(0.0)) } else { score }
    }

    pub fn is_passed(&self, result: f64) -> bool {
        self.share_earned(result) > 1.0 - 1e-12
    }

    fn share_earned(&self, result: f64) -> f64 {
        (result - self.none) / (self.full - self.none)
    }

    /// Whether this test is a step: it checks that an exercise is done correctly, rather than how
    /// strong a strategy is.
    pub fn is_step(&self) -> bool {
        matches!(
            self.task,
            Task::Survival { .. } | Task::SameMoves(_) | Task::Calls(_) | Task::Varies(_)
        )
    }

    /// False if this is a test of a board game other than `rules`. Two rules files count as the
    /// same game if either their texts or their names match, since a file may be edited or moved.
    pub fn suits(&self, rules: &BoardRules) -> bool {
        match (self.task.game(), self.rules.file(), rules.file()) {
            (GameFamily::Numeron, ..) | (GameFamily::Board, None, None) => true,
            (GameFamily::Board, Some(own), Some(other)) => {
                own.text == other.text || own.name == file_name(&other.name)
            }
            (GameFamily::Board, ..) => false,
        }
    }

    pub fn slot(&self) -> Slot {
        Slot {
            game: self.task.game(),
            file: self.file.clone(),
            is_strategy_file: self.is_for_strategy_file,
        }
    }

    /// Whether the students' copy must leave it out.
    pub fn is_secret(&self) -> bool {
        self.hidden || self.has_secret_opponent()
    }

    pub fn has_secret_opponent(&self) -> bool {
        !self.public && self.task.opponent().is_some_and(|it| it.as_script().is_some())
    }
}

/// The rules of the first board test that students get. If all are secret, the rules of the first
/// board test.
pub(super) fn first_rules<'a>(tests: impl Iterator<Item = &'a Test>) -> BoardRules {
    let on_a_board = tests.filter(|test| test.task.game() == GameFamily::Board);
    on_a_board
        .min_by_key(|test| test.is_secret())
        .map(|test| test.rules.clone())
        .unwrap_or_default()
}

/// A test that the teacher scores by hand, such as a report.
#[derive(Clone, Debug)]
pub struct ManualTest {
    pub name: String,
    pub(super) title: Message,
    pub points: f64,
    pub hidden: bool,
    /// The test's index among all the assignment's tests, including the automatic ones.
    pub place: usize,
}

impl ManualTest {
    /// What a reader sees in place of its name.
    pub fn title(&self) -> Message {
        self.title.clone()
    }
}
