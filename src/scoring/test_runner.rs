//! Turns one player's tests into jobs, and has them run.

use crate::games::numeron::Code;
use crate::games::trial::Policy;
use crate::games::{Failure, GameFamily, Progress, stretch};
use crate::jobs::PlayerSpec;
use crate::jobs::runner::{JobRunner, OnResult};
use crate::jobs::trial::{Measurement, Task, Trial};
use crate::scoring::assignment::{Assignment, Measure, Test};

/// Runs one player's tests, doing the sweep that several of them measure only once.
pub struct TestRunner<'a> {
    assignment: &'a Assignment,
    player: PlayerSpec,
    policy: Policy,
    sweep: Option<Measurement>,
}

impl<'a> TestRunner<'a> {
    pub fn new(assignment: &'a Assignment, player: PlayerSpec, policy: Policy) -> TestRunner<'a> {
        TestRunner { assignment, player, policy, sweep: None }
    }

    /// Tests on a board go to several workers at once. `on_result` gets them in order all the same.
    pub fn measure_all(
        &mut self,
        tests: &[&Test],
        runner: &mut dyn JobRunner,
        progress: Progress,
        on_result: OnResult<Measurement>,
    ) -> Result<(), Failure> {
        let is_on_a_board = |test: &Test| test.task.game() == GameFamily::Board;
        let (steps, mut first) = (progress_steps(tests), 0);
        let share = |step: usize| step as f64 / steps.last().map_or(1, |last| last + 1) as f64;
        for run in tests.chunk_by(|a, b| is_on_a_board(a) && is_on_a_board(b)) {
            let progress =
                &stretch(progress, share(steps[first])..share(steps[first + run.len() - 1] + 1));
            if let [test] = run {
                on_result(first, self.measure(test, runner, progress))?;
            } else {
                let trials: Vec<Trial> = run.iter().map(|test| self.trial(test)).collect();
                runner.run_all(&trials, progress, &mut |index, outcome| {
                    on_result(first + index, outcome)
                })?;
            }
            progress(1.0);
            first += run.len();
        }
        Ok(())
    }

    fn trial(&self, test: &Test) -> Trial {
        Trial { policy: self.policy, ..self.assignment.trial(test, &self.player) }
    }

    pub fn measure(
        &mut self,
        test: &Test,
        runner: &mut dyn JobRunner,
        progress: Progress,
    ) -> Result<Measurement, Failure> {
        let mut trial = self.trial(test);
        if test.task != Task::Sweep {
            return runner.run(&trial, progress);
        }
        let sweep = match &self.sweep {
            Some(sweep) => sweep,
            None => self.sweep.insert(runner.run(&trial, progress)?),
        };
        // Exact scripts meet every secret, so a sampled one must too, or sampling would pay.
        let is_spared_secrets = test.measure == Measure::Worst
            && sweep.sampled_because.is_some()
            && sweep.results.stopped.is_none()
            && sweep.evidence.secret_results.len() < Code::COUNT;
        if !is_spared_secrets {
            return Ok(sweep.clone());
        }
        trial.limits.numeron_games = Code::COUNT as u64;
        runner.run(&trial, progress)
    }
}

/// Each test's step in the work. A test that only reads an earlier sweep takes no new step.
fn progress_steps(tests: &[&Test]) -> Vec<usize> {
    let (mut steps, mut has_swept) = (0, false);
    let step = |test: &&Test| {
        let is_repeat = test.task == Task::Sweep && std::mem::replace(&mut has_swept, true);
        steps += usize::from(!is_repeat);
        steps - 1
    };
    tests.iter().map(step).collect()
}
