//! Grades one student's scripts.

mod entry;
mod feedback;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::games::board::BoardRules;
use crate::games::board::trial::LostGame;
use crate::games::trial::Policy;
use crate::games::{Conditions, Failure, Fault, Progress, Verdict, stretch};
use crate::jobs::PlayerSpec;
use crate::jobs::probe::{Choices, Probe};
use crate::jobs::reviews::GameReview;
use crate::jobs::reviews::ReviewGame;
use crate::jobs::runner::JobRunner;
use crate::jobs::scripts::Inspect;
use crate::jobs::scripts::Inspection;
use crate::jobs::trial::Measurement;
use crate::language::{Message, messages};
use crate::scoring::assignment::{Assignment, Measure, Test};
use crate::scoring::score::TestResult;
use crate::scoring::slot::Slot;
use crate::scoring::test_runner::TestRunner;
pub use entry::Entry;
use feedback::{Concealed, Feedback};

messages! {
    enum GraderFault in "grader-" {
        Failed { cause: Message },
        DidNotLoadAgain { verdict: Message },
    }
}

/// What the grader found, before any of the teacher's overrides.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Marks {
    pub tests: Vec<TestResult>,
    pub feedback: Feedback,
    /// One script's answers to the fixed questions of [`Probe`], for finding copies.
    pub choices: Choices,
    /// Whether a job that affects no grade failed, such as the review of a lost game.
    pub is_incomplete: bool,
}

impl Marks {
    pub fn of_tests(tests: Vec<TestResult>) -> Marks {
        Marks { tests, ..Marks::default() }
    }

    /// The marks of several scripts as one student's, with the tests in the assignment's order.
    pub fn joined(parts: Vec<Marks>, assignment: &Assignment) -> Marks {
        let mut whole = Marks::default();
        for part in parts {
            whole.tests.extend(part.tests);
            whole.feedback.extend(part.feedback);
        }
        let place = |it: &TestResult| assignment.tests.iter().position(|test| test.name == it.name);
        whole.tests.sort_by_cached_key(place);
        whole
    }
}

pub struct Marker<'a> {
    pub assignment: &'a Assignment,
    pub policy: Policy,
    pub worker: &'a mut dyn JobRunner,
}

impl<'a> Marker<'a> {
    /// Runs the tests for these entries, calling `after_each` with the marks so far as tests
    /// finish. Fails only if it is interrupted or a rules file is faulty.
    pub fn mark(
        &mut self,
        entries: &[Entry],
        progress: Progress,
        mut after_each: impl FnMut(&Marks),
    ) -> Result<Marks, Failure> {
        self.worker.clear_killed_calls();
        let (mut marks, mut lost) = (Marks::default(), None);
        let mut test_runners = Vec::new();
        for entry in entries {
            test_runners.push(self.admit(entry, &mut marks.feedback)?);
        }
        let with_entry =
            |test: &'a Test| Some((test, entries.iter().position(|it| it.slot == test.slot())?));
        let tests: Vec<(&Test, usize)> =
            self.assignment.tests.iter().filter_map(with_entry).collect();
        let limits = &self.assignment.conditions.limits;
        let is_alike = |a: &(&Test, usize), b: &(&Test, usize)| {
            a.1 == b.1 && a.0.task.is_played() == b.0.task.is_played()
        };
        for run in tests.chunk_by(is_alike) {
            let ((first, entry), done) = (run[0], marks.tests.len());
            let (assignment, loaded_under) =
                (self.assignment, self.assignment.conditions_for(&first.slot()).rules);
            let run: Vec<&Test> = run.iter().map(|it| it.0).collect();
            let admitted = test_runners[entry].as_mut().map_err(|fault| fault.clone()).and_then(
                |(test_runner, inspection)| {
                    inspection
                        .admit(&first.task)
                        .inspect_err(|fault| marks.feedback.note_fault(fault))
                        .map(|()| test_runner)
                },
            );
            let progress = &stretch(
                progress,
                done as f64 / tests.len() as f64..(done + run.len()) as f64 / tests.len() as f64,
            );
            match admitted {
                Err(fault) => {
                    let without_play = if entries[entry].is_undecided {
                        TestResult::unscored
                    } else {
                        TestResult::unplayed
                    };
                    marks.tests.extend(run.iter().map(|test| without_play(test, &fault)));
                    after_each(&marks);
                }
                Ok(test_runner) => test_runner.measure_all(
                    &run,
                    self.worker,
                    progress,
                    &mut |index, outcome| {
                        let test = run[index];
                        let result = match outcome {
                            // The script loaded under the first test's rules, but not under this
                            // test's.
                            Err(Failure::Script(fault))
                                if test.rules != loaded_under
                                    && entries[entry]
                                        .source
                                        .iter()
                                        .any(|it| it.name == fault.file()) =>
                            {
                                let fault = without_secrets(fault, &test.rules, assignment);
                                marks.feedback.note_fault(&fault);
                                TestResult::unplayed(test, &fault)
                            }
                            Err(failure) => TestResult::unplayed(test, &grader_error(failure)?),
                            Ok(measurement) => {
                                marks.feedback.note_measurement(test, &measurement);
                                lost = game_to_show(lost.take(), test, &measurement);
                                TestResult::measured(test, &measurement, limits)
                            }
                        };
                        marks.tests.push(result);
                        after_each(&marks);
                        Ok(())
                    },
                )?,
            }
        }
        if let Some(LostGame { record, .. }) = lost {
            match self.worker.run(&ReviewGame(record.widened()), &|_| ()) {
                Ok(GameReview::Board(review)) => marks.feedback.lost_game = Some(review),
                Err(failure @ (Failure::Interrupted | Failure::Rules(_))) => return Err(failure),
                // The review is only feedback, so the grade stands without it.
                Ok(GameReview::Numeron(_)) | Err(_) => marks.is_incomplete = true,
            }
        }
        Ok(marks)
    }

    /// Records the script's answers to [`Probe`], for finding copies. It is skipped if any test met
    /// a limit, since it would then be slow.
    pub fn note_choices(&mut self, entry: &Entry, marks: &mut Marks) -> Result<(), Failure> {
        let met_a_limit =
            marks.tests.iter().flat_map(|it| &it.faults).any(|it| it.verdict.is_limit());
        let (Ok(source), false) = (&entry.source, met_a_limit) else { return Ok(()) };
        let player = PlayerSpec::script(source.clone(), &self.students_conditions(&entry.slot));
        match self.worker.run(&Probe { player, game: entry.slot.game }, &|_| ()) {
            Ok(choices) => marks.choices = choices,
            Err(failure @ (Failure::Interrupted | Failure::Rules(_))) => return Err(failure),
            Err(Failure::Internal(_)) => marks.is_incomplete = true,
            Err(_) => {}
        }
        Ok(())
    }

    /// A test runner for the script, or the fault that keeps it from loading.
    fn admit(
        &mut self,
        entry: &Entry,
        feedback: &mut Feedback,
    ) -> Result<Result<(TestRunner<'a>, Inspection), Fault>, Failure> {
        let conditions = self.students_conditions(&entry.slot);
        let admitted = match &entry.source {
            Err(fault) => Err(fault.clone()),
            Ok(source) => {
                match self.worker.run(&Inspect(source.clone(), conditions.clone()), &|_| ()) {
                    Ok(inspection) => {
                        feedback.note_warnings(&source.name, &inspection.warnings);
                        Ok((PlayerSpec::script(source.clone(), &conditions), inspection))
                    }
                    Err(Failure::Script(fault)) => {
                        Err(without_secrets(fault, &conditions.rules, self.assignment))
                    }
                    Err(failure) => Err(grader_error(failure)?),
                }
            }
        };
        if let (Err(fault), false) = (&admitted, entry.is_undecided) {
            feedback.note_fault(fault);
        }
        Ok(admitted.map(|(player, it)| (TestRunner::new(self.assignment, player, self.policy), it)))
    }

    fn students_conditions(&self, slot: &Slot) -> Conditions {
        let conditions = self.assignment.conditions_for(slot);
        let assignment =
            (conditions != Conditions::default()).then(|| self.assignment.file_name.clone());
        Conditions { assignment, ..conditions }
    }
}

/// Hides a loading fault's message if the rules are secret. A script's top level controls what it
/// throws, and could use that to reveal the rules.
fn without_secrets(fault: Fault, rules: &BoardRules, assignment: &Assignment) -> Fault {
    match assignment.is_public(rules) || fault.verdict() == Verdict::CompileError {
        true => fault,
        false => fault.only_its_place(Concealed::HiddenRules),
    }
}

/// Picks the lost game to review on the student's page. The first one is kept, unless it was
/// unavoidable and a later one could have been saved by better play.
fn game_to_show(
    shown: Option<LostGame>,
    test: &Test,
    measurement: &Measurement,
) -> Option<LostGame> {
    let may_be_shown = test.measure == Measure::Wins && !test.is_secret();
    let is_better = |it: &&LostGame| {
        shown.as_ref().is_none_or(|shown| it.was_avoidable && !shown.was_avoidable)
    };
    measurement.evidence.lost.as_ref().filter(|_| may_be_shown).filter(is_better).cloned().or(shown)
}

/// Turns a failed job into a `grader_error`. Once a student's script has loaded, a failure is ours
/// or the teacher's script's. For a script only the verdict is given, so that it is not quoted.
fn grader_error(failure: Failure) -> Result<Fault, Failure> {
    let cause = match failure {
        Failure::Interrupted | Failure::Rules(_) => return Err(failure),
        Failure::Script(fault) => {
            GraderFault::DidNotLoadAgain { verdict: fault.verdict().into() }.into()
        }
        Failure::Refused(cause) | Failure::Internal(cause) => cause,
    };
    Ok(Fault::new(Verdict::GraderError, "", GraderFault::Failed { cause }))
}
