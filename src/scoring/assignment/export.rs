//! An assignment written out again: for students, and for an autograder.

use toml::Spanned;

use super::scripts::SHIPPED;
use super::written::{WrittenCase, WrittenTest};
use super::{Assignment, Test};
use crate::games::board::{BoardRules, RulesFile};
use crate::jobs::PlayerSpec;
use crate::jobs::calls::AnsweredCall;
use crate::jobs::trial::Answers;
use crate::language::{Language, Message, messages};
use crate::script::Source;

messages! {
    enum CopyHeading in "assignment-" { HowToRehearse }
}

impl Assignment {
    /// The text of the assignment file for students. It has no comments, seed or hidden tests, and
    /// of the teacher's scripts only the public opponents. `answers` gives the expected answers
    /// that replace a test's reference script. `language` is used for the first line, a comment
    /// that says how to use the file.
    pub fn students_copy<E>(
        &self,
        language: Language,
        mut answers: impl FnMut(&Test) -> Result<Answers, E>,
    ) -> Result<String, E> {
        let mut written = self.written.clone();
        written.scripts.clear();
        let mut is_kept = vec![false; written.tests.len()];
        self.manual_tests.iter().for_each(|test| is_kept[test.place] = !test.hidden);
        let opponents = self.public_opponents();
        let has_several_games = self.tests.iter().any(|test| !test.suits(&self.conditions.rules));
        for test in self.tests.iter().filter(|test| !test.is_secret()) {
            is_kept[test.place] = true;
            let entry = written.tests[test.place].get_mut();
            // A step's default name may hold its position, which changes when tests are left out.
            if test.is_step() {
                entry.name = Some(test.name.clone());
                let [english, japanese] =
                    [Language::English, Language::Japanese].map(|it| test.title.text(it));
                entry.title_ja = Some(japanese).filter(|it| *it != english);
            }
            if let Some((file, name)) = test.rules.file().zip(entry.game.as_mut()) {
                // A default name starts with the rules file's name only if there are several games.
                // Leaving tests out could change that, so the name is written explicitly.
                entry.name =
                    entry.name.take().or(Some(test.name.clone()).filter(|_| has_several_games));
                *name.get_mut() = self.distinct_name(file);
                written.scripts.insert(name.get_ref().clone(), file.text.to_string());
            }
            if entry.reference.take().is_some() {
                entry.take_answers(answers(test)?);
            }
            if let Some(((source, _), name)) =
                test.task.opponent().and_then(PlayerSpec::as_script).zip(entry.opponent.as_mut())
                && !is_shipped(name)
            {
                let public =
                    opponents.iter().find(|it| it.text == source.text).expect("it is public");
                name.get_mut().clone_from(&public.name);
                written.scripts.insert(public.name.clone(), public.text.to_string());
            }
        }
        written.omitted_tests += is_kept.iter().filter(|&&it| !it).count() as u64;
        let mut is_kept = is_kept.into_iter();
        written.tests.retain(|_| is_kept.next() == Some(true));
        written.seed = None;
        // The starters are left out, since students overwrite those files.
        written.starters.clear();
        let heading = Message::from(CopyHeading::HowToRehearse).text(language);
        Ok(format!("# {heading}\n{}", written.to_toml()))
    }

    /// The rules file's name, with a number in front if an earlier rules file has the same name.
    fn distinct_name(&self, file: &RulesFile) -> String {
        let earlier = self.rules_files().take_while(|&it| it != file);
        match earlier.filter(|it| it.name.eq_ignore_ascii_case(&file.name)).count() {
            0 => file.name.clone(),
            namesakes => format!("{}-{}", namesakes + 1, file.name),
        }
    }

    /// The rules files of the tests that students get.
    pub fn public_rules(&self) -> Vec<Source> {
        let is_public = |file: &RulesFile| self.is_public(&BoardRules::File(file.clone()));
        let source =
            |file: &RulesFile| Source { name: self.distinct_name(file), text: file.text.clone() };
        self.rules_files().filter(|&file| is_public(file)).map(source).collect()
    }

    /// How many tests the students' copy leaves out.
    pub fn secret_tests(&self) -> usize {
        let manual = self.manual_tests.iter().filter(|test| test.hidden);
        self.tests.iter().filter(|test| test.is_secret()).count() + manual.count()
    }

    /// The opponent scripts that students get, each named by its file name without the folder.
    pub fn public_opponents(&self) -> Vec<Source> {
        let mut opponents: Vec<Source> = Vec::new();
        for test in self.tests.iter().filter(|test| test.public) {
            let written = self.written.tests[test.place].get_ref().opponent.as_ref();
            let Some(((source, _), path)) = test
                .task
                .opponent()
                .and_then(PlayerSpec::as_script)
                .zip(written.filter(|it| !is_shipped(it)))
            else {
                continue;
            };
            if opponents.iter().all(|it| it.text != source.text) {
                let name = super::scripts::file_name(path.get_ref());
                let rules = self.rules_files().map(|it| &it.name);
                let is_taken = (opponents.iter().map(|it| &it.name).chain(rules))
                    .any(|it| it.eq_ignore_ascii_case(&name));
                let name = if is_taken { format!("{}-{name}", opponents.len() + 1) } else { name };
                opponents.push(Source { name, text: source.text.clone() });
            }
        }
        opponents
    }

    /// The shipped scripts that are `public` opponents: each one's name after `shipped:`, and its text.
    pub fn public_shipped_opponents(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tests.iter().filter(|test| !test.is_secret()).filter_map(|test| {
            let written = self.written.tests[test.place].get_ref().opponent.as_ref()?;
            let (source, _) = test.task.opponent()?.as_script()?;
            Some((written.get_ref().strip_prefix(SHIPPED)?, &*source.text))
        })
    }

    /// The whole assignment as files in one folder: `assignment.toml`, and the teacher's scripts.
    pub fn as_files(&self) -> Vec<(String, String)> {
        let (mut written, mut files) = (self.written.clone(), Vec::new());
        written.scripts.clear();
        written.seed = Some(self.seed);
        let mut file = |role: &str, name: &mut Spanned<String>, source: &Source| {
            *name.get_mut() = format!("{role}-{}.rhai", files.len() + 1);
            files.push((name.get_ref().clone(), source.text.to_string()));
        };
        for test in &self.tests {
            let WrittenTest { opponent, reference, .. } = written.tests[test.place].get_mut();
            let named = [
                ("opponent", opponent, test.task.opponent()),
                ("reference", reference, test.task.reference()),
            ];
            for (role, name, spec) in named {
                if let Some((name, (source, _))) =
                    name.as_mut().zip(spec.and_then(PlayerSpec::as_script))
                    && !is_shipped(name)
                {
                    file(role, name, source);
                }
            }
        }
        for test in &self.tests {
            if let Some((rules, name)) =
                test.rules.file().zip(written.tests[test.place].get_mut().game.as_mut())
            {
                *name.get_mut() = self.distinct_name(rules);
                written.scripts.insert(name.get_ref().clone(), rules.text.to_string());
            }
        }
        for (name, starter) in written.starters.iter_mut().zip(&self.materials.starters) {
            file("starter", name, starter);
        }
        files.push((super::FILE.to_owned(), written.to_toml()));
        files
    }
}

impl WrittenTest {
    fn take_answers(&mut self, answers: Answers) {
        let case = |AnsweredCall { call, expected }| {
            unplaced(WrittenCase {
                call: Some(call),
                expect: Some(expected),
                draw: None,
                times: None,
            })
        };
        match answers {
            Answers::Calls(calls) => {
                self.cases = Some(unplaced(calls.into_iter().map(case).collect()))
            }
            Answers::Games(games) => self.answers = Some(games.into_iter().map(unplaced).collect()),
        }
    }
}

/// Whether `name` refers to a script that comes with Sakusen. Such a script keeps its name in a
/// copy of the assignment, and its text need not be written out.
fn is_shipped(name: &Spanned<String>) -> bool {
    name.get_ref().starts_with(SHIPPED)
}

/// Gives an empty span to a value that was not read from a file.
fn unplaced<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}
