//! Marking, with every job run in this process.

use std::cell::RefCell;
use std::ops::Range;

use super::*;
use crate::games::GameFamily;
use crate::games::scheduler::Json;
use crate::jobs::WorkerState;
use crate::jobs::any_job::AnyJob;
use crate::jobs::runner::{Interrupt, OnEvent, Tasks};
use crate::scoring::score::Total;
use crate::script::Source;

const LOWEST: &str = "fn myplay(board, width) { moves(board, 1)[0] }";
const PLAIN: &str =
    "fn make_guess(history) { let c = candidates(history); if c.is_empty() { -1 } else { c[0] } }";

thread_local! {
    static STATE: RefCell<WorkerState> = RefCell::default();
}

/// Runs jobs here, except that those with the numbers in `failing` end in `failure`.
struct InProcess {
    jobs: usize,
    failing: Range<usize>,
    failure: Failure,
}

impl InProcess {
    fn sound() -> InProcess {
        InProcess::failing_at(0..0)
    }

    fn failing_at(failing: Range<usize>) -> InProcess {
        let failure = Failure::Internal(Message::verbatim("no memory"));
        InProcess { jobs: 0, failing, failure }
    }

    fn mark(&mut self, assignment: &Assignment, entry: Entry) -> Result<Marks, Failure> {
        Marker { assignment, policy: assignment.policy, worker: self }.mark(
            &[entry],
            &|_| (),
            |_| (),
        )
    }
}

impl JobRunner for InProcess {
    fn run_any(&mut self, job: &AnyJob, progress: Progress) -> Result<Json, Failure> {
        self.jobs += 1;
        if self.failing.contains(&(self.jobs - 1)) {
            return Err(self.failure.clone());
        }
        STATE.with_borrow_mut(|state| job.clone().run(state, progress))
    }

    fn run_tasks(&mut self, tasks: Tasks, on_event: OnEvent) -> Result<(), Failure> {
        tasks.run_in_turn(self, on_event)
    }

    fn fork(&self, _: usize) -> Box<dyn JobRunner> {
        unreachable!("one student is marked by one runner")
    }

    fn interrupt(&self) -> &Interrupt {
        unreachable!("marking leaves interruptions to its runner")
    }

    fn set_cores(&mut self, _: usize) {}

    fn clear_killed_calls(&mut self) {}
}

fn is_repeatable(marks: &Marks) -> bool {
    !marks.is_incomplete && !marks.tests.iter().any(TestResult::deserves_a_retry)
}

fn entry(game: GameFamily, text: &str) -> Entry {
    let source = Ok(Source::new("a.rhai", text));
    Entry { slot: game.into(), file: "a.rhai".to_owned(), hash: None, source, is_undecided: false }
}

/// An assignment of two short tests. Marking it takes four jobs: loading, each test, and a review.
fn jump() -> Assignment {
    let mut assignment = Assignment::builtin(GameFamily::Board);
    assignment.tests.truncate(2);
    assignment.policy = Policy::Sampled;
    assignment.conditions.limits.jump_games = 20;
    assignment
}

fn numeron(measures: &[Measure]) -> Assignment {
    let mut assignment = Assignment::builtin(GameFamily::Numeron);
    assignment.tests.retain(|test| measures.contains(&test.measure));
    assignment
}

fn tests_of(assignment: &Assignment, script: &str) -> Vec<TestResult> {
    InProcess::sound().mark(assignment, entry(GameFamily::Numeron, script)).unwrap().tests
}

#[test]
fn a_failure_in_any_job_is_no_zero_and_is_not_kept() {
    for (job, scored, is_settled) in [
        (0, [false, false], false),
        (1, [false, true], false),
        (2, [true, false], false),
        (3, [true, true], false),
        (4, [true, true], true),
    ] {
        let mut runner = InProcess::failing_at(job..job + 1);
        let marks = runner.mark(&jump(), entry(GameFamily::Board, LOWEST)).unwrap();
        for (test, is_scored) in marks.tests.iter().zip(scored) {
            let verdict = if is_scored { Verdict::Ok } else { Verdict::GraderError };
            assert_eq!((test.score.is_some(), test.verdict), (is_scored, verdict), "job {job}");
        }
        assert_eq!(Total::of(&marks.tests).score.is_some(), scored == [true; 2], "job {job}");
        assert_eq!(is_repeatable(&marks), is_settled, "job {job}");
    }
}

#[test]
fn an_interruption_gives_no_marks() {
    for job in 0..4 {
        let mut runner =
            InProcess { failure: Failure::Interrupted, ..InProcess::failing_at(job..job + 1) };
        let marks = runner.mark(&jump(), entry(GameFamily::Board, LOWEST));
        assert!(matches!(marks, Err(Failure::Interrupted)), "job {job}");
    }
}

#[test]
fn a_missing_script_earns_zero_and_an_undecided_one_has_no_score() {
    for (is_undecided, score) in [(false, Some(0.0)), (true, None)] {
        let source = Err(Fault::new(Verdict::Missing, "", String::new()));
        let entry = Entry { source, is_undecided, ..entry(GameFamily::Board, "") };
        let marks = InProcess::sound().mark(&jump(), entry).unwrap();
        assert_eq!((Total::of(&marks.tests).score, is_repeatable(&marks)), (score, true));
    }
}

#[test]
fn progress_moves_within_a_test_and_a_shared_sweep_is_run_once() {
    let assignment = numeron(&[Measure::Legal, Measure::Mean, Measure::Worst]);
    let (mut runner, heard) = (InProcess::sound(), RefCell::new(Vec::new()));
    let mut marker =
        Marker { assignment: &assignment, policy: assignment.policy, worker: &mut runner };
    let progress = |share| heard.borrow_mut().push(share);
    marker.mark(&[entry(GameFamily::Numeron, PLAIN)], &progress, |_| ()).unwrap();
    let heard = heard.into_inner();
    assert!(heard.iter().any(|share| (0.4..0.6).contains(share)) && heard.last() == Some(&1.0));
    assert_eq!(runner.jobs, 2);
}

#[test]
fn spending_the_budget_never_beats_playing_every_secret() {
    let mut assignment = numeron(&[Measure::Legal, Measure::Mean, Measure::Worst, Measure::Duel]);
    let whole = tests_of(&assignment, PLAIN);
    assert_eq!(whole[2].score, Some(7.5));
    assignment.conditions.limits.numeron_budget = 50_000;
    for (seed, fewest) in (1..=12).zip([1, 3, 10].into_iter().cycle()) {
        (assignment.seed, assignment.conditions.limits.numeron_min_games) = (seed, fewest);
        let cut_short = tests_of(&assignment, PLAIN);
        assert_eq!(cut_short[2].score, Some(0.0));
        for (part, whole) in cut_short.iter().zip(&whole) {
            assert!(part.stopped.is_some() && part.score <= whole.score, "{seed}: {part:?}");
        }
    }
}

#[test]
fn a_small_sample_does_not_spare_a_script_its_worst_secret() {
    let mut assignment = numeron(&[Measure::Mean, Measure::Worst]);
    assignment.conditions.limits.numeron_games = 20;
    let tests = tests_of(&assignment, &PLAIN.replace("let c", "rand(2); let c"));
    assert_eq!([tests[0].games, tests[1].games], [Some(20), Some(5040)]);
    assert_eq!(tests[1].result, Some(9.0));
}

#[test]
fn stopping_the_questions_on_contradictions_earns_nothing() {
    let mut assignment = numeron(&[Measure::Contradictions]);
    assignment.conditions.limits.numeron_operations = 20_000;
    let at_the_third_answer =
        |what: &str| PLAIN.replace("let c", &format!("if history.len() == 3 {{ {what} }} let c"));
    let wrong = &tests_of(&assignment, &at_the_third_answer("return 123;"))[0];
    let stalling = &tests_of(&assignment, &at_the_third_answer("loop {}"))[0];
    assert!(wrong.stopped.is_none() && stalling.stopped.is_some());
    assert!(stalling.score < wrong.score, "{stalling:?}\n{wrong:?}");
}
