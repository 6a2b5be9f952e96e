//! What is tested, under which rules, and for how many points.

mod builtin;
mod calibrated;
mod due;
mod export;
mod hash;
mod materials;
mod measure;
mod of_game;
mod open;
mod scripts;
mod spelling;
mod starters;
mod task_entry;
mod test;
mod test_entry;
#[cfg(test)]
mod tests;
mod titles;
mod validate;
mod written;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;

use crate::games::board::{BoardRules, GameInfo, RulesFile};
use crate::games::trial::Policy;
use crate::games::{Conditions, GameFamily};
use crate::jobs::PlayerSpec;
use crate::jobs::trial::Trial;
use crate::language::{Language, Message};
use crate::scoring::slot::{Slot, exercise_of};
pub use calibrated::CalibratedAssignment;
use materials::Materials;
pub use measure::{Measure, two_places};
pub use scripts::{RulesTexts, TEACHERS_SCRIPT};
pub use spelling::one_spelling;
pub use test::{ManualTest, Test};
use written::WrittenAssignment;

/// The file name of the assignment in a student's folder.
pub const FILE: &str = "assignment.toml";

#[derive(Clone, Debug)]
pub struct Assignment {
    /// The same in every language, for JSON and gradebooks. Readers get [`title`](Self::title()).
    pub title: String,
    shown_title: Message,
    /// What the teacher tells students of the task.
    pub description: Option<Message>,
    /// The last moment that is on time, in the time zone of the download's timestamps.
    pub due: Option<DateTime>,
    /// Whether Gradescope ranks the students.
    pub leaderboard: bool,
    /// The seed of the tests' random numbers. It is not used until a test runs, so a caller may
    /// replace it after the file is read.
    pub seed: u64,
    pub policy: Policy,
    pub conditions: Conditions,
    pub tests: Vec<Test>,
    pub manual_tests: Vec<ManualTest>,
    /// The share of its score that a late submission loses.
    pub late_penalty: Option<f64>,
    /// In a students' copy, how many tests were left out.
    pub omitted_tests: u64,
    /// Whether a script takes only the tests of the games that it plays.
    pub by_game: bool,
    /// The language of students' pages and of Gradescope's output. It changes no grade.
    pub language: Option<Language>,
    /// The name of the assignment's file. The folder is left out, since students see this name.
    pub file_name: String,
    /// Where the teacher's scripts are, so that they are not taken for submissions.
    pub script_paths: Vec<PathBuf>,
    /// The names of the rules files that no longer exist, for which the copies in the class's
    /// record were used instead.
    pub gone_rules: BTreeSet<String>,
    pub materials: Materials,
    written: WrittenAssignment,
}

impl Assignment {
    /// The title in the reader's language.
    pub fn title(&self) -> Message {
        self.shown_title.clone()
    }

    /// The title of the test of this name, manual or not; or the name, if there is no such test.
    pub fn title_of(&self, name: &str) -> Message {
        let played = self.tests.iter().find(|it| it.name == name).map(Test::title);
        let manual = || self.manual_tests.iter().find(|it| it.name == name).map(ManualTest::title);
        played.or_else(manual).unwrap_or_else(|| Message::verbatim(name))
    }

    /// Whether the teacher's file gives a `seed`. If not, `seed` starts as 1, which students know.
    pub fn has_own_seed(&self) -> bool {
        self.written.seed.is_some()
    }

    pub fn games(&self) -> Vec<GameFamily> {
        GameFamily::ALL
            .into_iter()
            .filter(|&game| self.tests.iter().any(|it| it.task.game() == game))
            .collect()
    }

    /// The rules files that its tests name, each once.
    pub fn rules_files(&self) -> impl Iterator<Item = &RulesFile> {
        let mut files: Vec<&RulesFile> = Vec::new();
        for file in self.tests.iter().filter_map(|test| test.rules.file()) {
            files.extend((!files.contains(&file)).then_some(file));
        }
        files.into_iter()
    }

    /// Whether there is at least one automatic test, and every one plays a game from a rules file.
    pub fn plays_only_own_games(&self) -> bool {
        !self.tests.is_empty() && self.tests.iter().all(|test| test.rules.file().is_some())
    }

    /// Removes from `info` the board widths that none of the students' tests uses. It does nothing
    /// for a built-in game, or if no width would be left.
    pub fn narrow_to_tested_widths(&self, info: &mut GameInfo) {
        let Some(file) = info.rules.file() else { return };
        let is_its = |test: &&Test| {
            !test.is_secret() && test.rules.file().is_some_and(|it| it.text == file.text)
        };
        let seats = self.tests.iter().filter(is_its).flat_map(|test| test.task.seats());
        let widths = BTreeSet::from_iter(seats.map(|seat| seat.width));
        if info.widths().any(|it| widths.contains(&it)) {
            info.starts.retain(|it| widths.contains(&it.width()));
        }
    }

    /// The texts of the tests' rules files, for the class's record to keep as a backup.
    pub fn rules_texts(&self) -> RulesTexts {
        let of_test = |test: &Test| {
            let name = self.written.tests[test.place].get_ref().game.as_ref()?;
            Some((name.get_ref().clone(), test.rules.file()?.text.to_string()))
        };
        self.tests.iter().filter_map(of_test).collect()
    }

    /// Whether students may see these rules: they are built in, or in a test that students get.
    pub fn is_public(&self, rules: &BoardRules) -> bool {
        rules.is_jump() || self.tests.iter().any(|test| !test.is_secret() && test.rules == *rules)
    }

    /// The limits and helpers of the script in this slot.
    pub fn conditions_for(&self, slot: &Slot) -> Conditions {
        let rules = test::first_rules(self.tests.iter().filter(|test| test.slot() == *slot));
        Conditions { rules, ..self.conditions.clone() }
    }

    /// The board game that `script` is meant for, found by matching its name to the tests' `file`.
    pub fn rules_of_file(&self, script: &Path) -> Option<BoardRules> {
        let slots = self.slots();
        let file = exercise_of(&script.file_name()?.to_string_lossy(), &slots)?;
        let is_its = |it: &&Slot| it.game == GameFamily::Board && it.file.as_deref() == Some(file);
        slots.iter().find(is_its).map(|slot| self.conditions_for(slot).rules)
    }

    pub fn only_game(&self) -> Option<GameFamily> {
        <[GameFamily; 1]>::try_from(self.games()).ok().map(|[game]| game)
    }

    pub fn trial(&self, test: &Test, player: &PlayerSpec) -> Trial {
        Trial {
            player: player.clone(),
            task: test.task.clone(),
            rules: test.rules.clone(),
            name: test.name.clone(),
            seed: self.seed,
            policy: self.policy,
            limits: self.conditions.limits.clone(),
        }
    }

    /// Each script that it asks a student for, in the order of the tests.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        for slot in self.tests.iter().map(Test::slot) {
            if !slots.contains(&slot) {
                slots.push(slot);
            }
        }
        // Results list a board game's files before Numeron's.
        slots.sort_by_key(|slot| slot.game);
        slots
    }

    /// The slot for a student's own strategy in `game`, as opposed to the preparatory exercises. It
    /// is the slot of the last test of strength against an opponent, or else of the last test of
    /// strength, or else of a step.
    pub fn slot_of_strategy(&self, game: GameFamily) -> Slot {
        let tests = self.tests.iter().filter(|test| test.task.game() == game);
        let last = tests.max_by_key(|test| (!test.is_step(), test.task.opponent().is_some()));
        last.map_or(game.into(), Test::slot)
    }

    /// The `title` key, exactly as it was typed.
    pub fn written_title(&self) -> Option<&str> {
        self.written.title.as_deref()
    }

    pub fn names_files(&self) -> bool {
        self.tests.iter().any(|test| test.file.is_some())
    }
}
