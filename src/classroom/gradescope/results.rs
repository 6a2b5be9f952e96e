//! One student's marks, in the form of Gradescope's `results.json`.
//!
//! Gradescope posts the file's `score`, or else the sum of its tests. It has no way to say "not
//! graded", so if the total cannot be trusted the file has no `score` and no tests, only a message.

use serde_json::{Value, json};

use crate::classroom::marking::Marks;
use crate::games::numeron::MAX_GUESSES;
use crate::games::{GameFamily, Method, Printout, Verdict};
use crate::jobs::trial::Task;
use crate::language::{Language, Message, messages, to_json};
use crate::scoring::assignment::{Assignment, Measure, Test, two_places};
use crate::scoring::score::TestResult;
use crate::text::clipped;

/// The most characters of a test's printed output to include, so that Gradescope accepts the file.
const MAX_PRINTED: usize = 2000;

messages! {
    enum GradescopeNote in "gradescope-" {
        Printed { text: Message },
        PrintsWithheld,
        GraderFailed,
        AssignmentBroken,
        Undecided,
        TimeRanOut { done: usize, planned: usize },
        TimeLimitUnconfirmed,
        FinishedTest { test: Message, score: String, points: String },
        HiddenTests { count: usize },
        ManualPoints { points: String },
        LeaderboardScore,
        LeaderboardShare { test: Message },
    }
}

pub struct GradescopeResults<'a> {
    pub assignment: &'a Assignment,
    /// The tests that this student takes.
    pub planned: Vec<&'a Test>,
    /// Notes for the student about the files that they uploaded.
    pub notes: Vec<Message>,
    pub language: Language,
}

impl GradescopeResults<'_> {
    /// The results so far. `is_confirmed` says that each time limit in them was met twice.
    pub fn to_json(&self, marks: &Marks, is_confirmed: bool) -> Value {
        let hidden: Vec<&Test> = self.planned.iter().copied().filter(|it| it.hidden).collect();
        let visible = || marks.tests.iter().zip(&self.planned).filter(|(_, plan)| !plan.hidden);
        let doubt = self.doubt(marks, is_confirmed);
        let is_settled = doubt.is_none();
        let manual = self.assignment.manual_tests.iter().filter(|test| !test.hidden);
        let manual = two_places(manual.map(|test| test.points).sum());
        let remarks = [
            doubt,
            (!hidden.is_empty()).then_some(GradescopeNote::HiddenTests { count: hidden.len() }),
            (manual > 0.0).then(|| GradescopeNote::ManualPoints { points: manual.to_string() }),
        ];
        let mut output = [remarks.map(Message::from).to_vec(), self.notes.clone()].concat();
        for (file, warning) in &marks.feedback.warnings {
            output.push(warning.render(file, self.language).into());
        }
        if !is_settled {
            output.extend(visible().filter_map(|(test, plan)| in_words(test, plan, marks)));
        }
        let mut results = json!({
            "output": paragraphs(output),
            "output_format": "text",
            "visibility": "visible",
            "stdout_visibility": "hidden",
        });
        if is_settled {
            let tests = visible().map(|(test, plan)| visible_test(test, plan, marks));
            let hidden = (!hidden.is_empty()).then(|| hidden_tests(&hidden, marks));
            results["score"] = total(&marks.tests).into();
            results["tests"] = tests.chain(hidden).collect();
            if self.assignment.leaderboard {
                results["leaderboard"] = leaderboard(visible().collect());
            }
        }
        to_json(&results, self.language)
    }

    /// The results to write if a rules file is faulty. The fault itself is not shown, since the
    /// rules may belong to a hidden test.
    pub fn of_broken_rules(&self) -> Value {
        let output = Message::from(GradescopeNote::AssignmentBroken).text(self.language);
        json!({ "output_format": "text", "output": output, "stdout_visibility": "hidden" })
    }

    /// Why the total may be lower than the student deserves.
    fn doubt(&self, marks: &Marks, is_confirmed: bool) -> Option<GradescopeNote> {
        let (done, planned) = (marks.tests.len(), self.planned.len());
        match marks.tests.iter().find(|test| test.score.is_none()).map(|test| test.verdict) {
            Some(Verdict::GraderError) => Some(GradescopeNote::GraderFailed),
            Some(_) => Some(GradescopeNote::Undecided),
            None if done < planned => Some(GradescopeNote::TimeRanOut { done, planned }),
            None if !is_confirmed && marks.tests.iter().any(TestResult::deserves_a_retry) => {
                Some(GradescopeNote::TimeLimitUnconfirmed)
            }
            None => None,
        }
    }
}

/// The fallback results, which `run_autograder` uses if the program never writes any.
pub(super) fn grader_failed(language: Language) -> Value {
    let output = Message::from(GradescopeNote::GraderFailed).text(language);
    json!({ "output_format": "text", "output": output })
}

fn visible_test(test: &TestResult, plan: &Test, marks: &Marks) -> Value {
    json!({
        "name": plan.title(),
        "score": test.score,
        "max_score": test.max_score,
        "status": if test.score >= Some(test.max_score) { "passed" } else { "failed" },
        "output": feedback(test, plan, marks),
        "output_format": "text",
        "name_format": "text",
        "visibility": "visible",
    })
}

fn in_words(test: &TestResult, plan: &Test, marks: &Marks) -> Option<Message> {
    let (score, points) = (test.score?.to_string(), test.max_score.to_string());
    let heading = GradescopeNote::FinishedTest { test: plan.title(), score, points };
    Some(Message::lines([heading.into(), feedback(test, plan, marks)]))
}

fn feedback(test: &TestResult, plan: &Test, marks: &Marks) -> Message {
    // The full message shows a position from a game, which could reveal a secret opponent's moves.
    let is_private = plan.has_secret_opponent() && test.result.is_some();
    let message = if is_private { test.summary() } else { &test.message };
    // Every upload is tested on the same random secrets and cases. Printed output is withheld
    // there, or a student could print them and hard-code the answers in the next upload.
    let would_tell_the_draw = match &plan.task {
        Task::Calls(calls) => calls.has_drawn_cases(),
        task => task.game() == GameFamily::Numeron && test.method == Method::Sampled,
    };
    let printed = marks.feedback.printed.iter().find(|(name, _)| *name == test.name);
    let printed = printed.map(|(_, it)| match would_tell_the_draw {
        true => GradescopeNote::PrintsWithheld,
        false => {
            GradescopeNote::Printed { text: Printout::in_words(&clipped(&it.text(), MAX_PRINTED)) }
        }
    });
    let hint = plan.hint.clone().filter(|_| !test.passes(plan));
    paragraphs([message.clone(), hint.into(), printed.into()])
}

/// One unnamed entry for all the hidden tests, which shows only their sum, after grades are
/// published. It avoids the visibility `hidden`, which by one version of Gradescope's specification
/// hides the total for ever.
fn hidden_tests(planned: &[&Test], marks: &Marks) -> Value {
    json!({
        "score": total(marks.tests.iter().filter(|test| test.hidden)),
        "max_score": two_places(planned.iter().map(|test| test.points).sum()),
        "output_format": "text",
        "visibility": "after_published",
    })
}

/// The student's leaderboard entry: their points, and then the raw results, which separate students
/// with full points. The whole class can read it, so hidden tests are left out.
fn leaderboard(visible: Vec<(&TestResult, &&Test)>) -> Value {
    let column = |name: Message, value: f64, order: &str| json!({ "name": name, "value": value, "order": order });
    let points = total(visible.iter().map(|it| it.0));
    let results = visible.iter().filter_map(|(test, plan)| match test.measure {
        Measure::Wins | Measure::Duel => {
            let name = GradescopeNote::LeaderboardShare { test: plan.title() };
            Some(column(
                name.into(),
                two_places(100.0 * test.earning_result().unwrap_or(0.0)),
                "desc",
            ))
        }
        Measure::Mean | Measure::Worst => {
            let guesses = test.earning_result().unwrap_or(MAX_GUESSES as f64);
            Some(column(plan.title(), (guesses * 1e4).round() / 1e4, "asc"))
        }
        _ => None,
    });
    [column(GradescopeNote::LeaderboardScore.into(), points, "desc")]
        .into_iter()
        .chain(results)
        .collect()
}

fn total<'a>(tests: impl IntoIterator<Item = &'a TestResult>) -> f64 {
    two_places(tests.into_iter().filter_map(|test| test.score).sum())
}

fn paragraphs(parts: impl IntoIterator<Item = Message>) -> Message {
    Message::joined(parts, Message::verbatim("\n\n"))
}
